#include "core/read/Source.h"

#include "core/io/ReadFile.h"
#include "core/model/Limits.h"
#include "core/model/Tr.h"
#include "core/read/Decode.h"
#include "core/read/TextShape.h"
#include "core/read/list/TypedListLine.h"
#include "core/read/table/Delimited.h"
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

Result<Source> openWorkbook(const QByteArray& bytes)
{
    Result<ZipArchive> archive = ZipArchive::open(bytes);
    if (!archive)
        return archive.problems();
    if (!isXlsx(*archive) && !isOds(*archive))
        return foreignDocument();
    Result<std::vector<Worksheet>> sheets = isXlsx(*archive) ? readXlsx(*archive) : readOds(*archive);
    if (!sheets)
        return sheets.problems();
    if (sheets->empty())
        return nobodyProblem();
    return Source{.sheets = std::move(*sheets)};
}

/// Reads a typed list without its header and what stands above that.
TypedList listBelowHeader(const QString& text, int headerLine)
{
    TypedList list = readTypedList(text);
    if (headerLine == 0 || list.headerLine == headerLine)
        return list;
    QStringList lines = typedLines(text);
    std::fill_n(lines.begin(), std::min(headerLine, count(lines)), QString());
    list = readTypedList(lines);
    list.notes.prepend(Tr::tr("The list is read from below its header in line %1.").arg(headerLine));
    return list;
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
    if (text.size() > limits::maxFileBytes)
        return fileSizeProblem();
    if (text.left(1000).contains(markup))
        return foreignDocument();
    const TextShape shape = textAs == TextAs::Table ? TextShape{separatorOf(text)} : shapeOf(text);
    if (!shape.separator) {
        TypedList list = listBelowHeader(text, shape.headerLine);
        if (list.roster.people.empty())
            return list.tooLong ? list.problems.front() : nobodyProblem();
        return Source{.list = std::move(list)};
    }
    Result<Worksheet> sheet = splitDelimited(text, *shape.separator);
    if (!sheet)
        return sheet.problems();
    if (sheet->rows.empty())
        return nobodyProblem();
    Source source;
    source.sheets.push_back(std::move(*sheet));
    return source;
}

} // namespace fairteams
