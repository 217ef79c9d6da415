#include "core/read/Source.h"

#include "core/base/Limits.h"
#include "core/base/ReadFile.h"
#include "core/base/Tr.h"
#include "core/read/Decode.h"
#include "core/read/TextShape.h"
#include "core/read/table/Delimited.h"
#include "core/read/table/SideBySide.h"
#include "core/read/workbook/Ods.h"
#include "core/read/workbook/Xlsx.h"

#include <QRegularExpression>

namespace fairteams {

namespace {

Problem foreignDocument()
{
    return {Tr::tr("This kind of document cannot be opened. Copy the names in it and paste them, or save it as .xlsx, "
                   ".ods or CSV.")};
}

/// Old Office files and workbooks with a password share one container, which names its parts in UTF-16.
Problem oldOfficeProblem(const QByteArray& bytes)
{
    if (bytes.contains(QByteArrayLiteral("E\0n\0c\0r\0y\0p\0t\0e\0d\0P\0a\0c\0k\0a\0g\0e")))
        return lockedWorkbook();
    return {Tr::tr("This is an old Office file, such as an .xls workbook. Save it as .xlsx or CSV, or copy its cells "
                   "and paste them.")};
}

Source sourceOf(std::vector<Worksheet> sheets)
{
    for (Worksheet& sheet : sheets) {
        if (std::optional<Worksheet> stacked = withBlocksStacked(sheet)) {
            stacked->wasOpen = sheet.wasOpen;
            sheet = std::move(*stacked);
        }
    }
    return {.sheets = std::move(sheets)};
}

Result<Source> openWorkbook(const QByteArray& bytes)
{
    Result<ZipArchive> archive = ZipArchive::open(bytes);
    if (!archive)
        return archive.problems();
    const bool xlsx = isXlsx(*archive);
    if (!xlsx && !isOds(*archive))
        return foreignDocument();
    Result<std::vector<Worksheet>> sheets = xlsx ? readXlsx(*archive) : readOds(*archive);
    if (!sheets)
        return sheets.problems();
    if (sheets->empty())
        return nobodyProblem();
    return sourceOf(std::move(*sheets));
}

} // namespace

Problem nobodyProblem()
{
    return {Tr::tr("There are no people in it. Put one person on each line or row.")};
}

Result<Source> openSource(const QByteArray& bytes, const QString& encoding, TextAs textAs)
{
    if (bytes.size() > limits::maxFileBytes)
        return fileSizeProblem();
    if (bytes.startsWith("PK\x03\x04") || bytes.startsWith("PK\x05\x06"))
        return openWorkbook(bytes);
    if (bytes.startsWith("\xD0\xCF\x11\xE0"))
        return oldOfficeProblem(bytes);
    if (bytes.startsWith("%PDF-"))
        return Problem{Tr::tr("A PDF cannot be opened. Select the names in it, copy them and paste them.")};
    const Result<QString> text = decodeText(bytes, encoding);
    return text ? openTextSource(*text, textAs) : text.problems();
}

Result<Source> openTextSource(const QString& text, TextAs textAs)
{
    static const QRegularExpression markup(QStringLiteral(R"(^\s*+(<(\?xml|!doctype|html|table)\b|\{\\rtf))"),
                                           QRegularExpression::CaseInsensitiveOption);
    if (const std::optional<Problem> limit = textLimitProblem(text))
        return *limit;
    if (text.left(1000).contains(markup))
        return foreignDocument();
    const TextShape shape = textAs == TextAs::Table ? TextShape{separatorOf(text)} : shapeOf(text);
    if (!shape.separator) {
        PastedList list = readPastedList(text, shape.headerLine);
        if (list.table.people.empty())
            return list.tooLong ? list.problems.front() : nobodyProblem();
        return Source{.list = std::move(list)};
    }
    Result<Worksheet> sheet = splitDelimited(text, *shape.separator);
    if (!sheet)
        return sheet.problems();
    if (sheet->rows.empty())
        return nobodyProblem();
    std::vector<Worksheet> sheets;
    sheets.push_back(std::move(*sheet));
    return sourceOf(std::move(sheets));
}

} // namespace fairteams
