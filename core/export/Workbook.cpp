#include "core/export/Workbook.h"

#include "core/base/Tr.h"
#include "core/export/GameExports.h"
#include "core/export/TeamTable.h"

#include <QFile>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QXmlStreamReader>

#include <xlsxwriter.h>
#include <zip.h>

#include <algorithm>
#include <clocale>
#include <cstdlib>
#include <memory>

namespace fairteams {

namespace {

double widthOfColumn(const OutputTable& table, int column)
{
    qsizetype longest = 0;
    for (const OutputRow& row : table) {
        if (const QString* text = std::get_if<QString>(&row[column]))
            longest = std::max(longest, text->size());
    }
    constexpr double roomForFilterButton = 4;
    return std::min(static_cast<double>(longest) + roomForFilterButton, 60.0);
}

/// A workbook reads _x0041_ as the letter A unless its first underscore is written that way too.
QByteArray workbookText(QString text)
{
    static const QRegularExpression escape(QStringLiteral("_(?=x[0-9A-Fa-f]{4}_)"));
    return text.replace(escape, QStringLiteral("_x005F_")).toUtf8();
}

/// libxlsxwriter leaves such a cell empty. It counts the text as it is escaped, in characters.
std::optional<Problem> overlongCell(const OutputTable& table)
{
    constexpr int longestCell = 32'767;
    for (int row = 0; row < count(table); ++row) {
        for (int column = 0; column < count(table[row]); ++column) {
            const QString* text = std::get_if<QString>(&table[row][column]);
            // Escaping at most doubles a text.
            if (text == nullptr || text->size() <= longestCell / 2 ||
                QString::fromUtf8(workbookText(*text)).size() <= longestCell)
                continue;
            return Problem{
                Tr::tr(
                    "Row %1 of the column “%2” is longer than the 32,767 characters that a workbook’s cell holds. Shorten it, or export a CSV file.")
                    .arg(QString::number(row + 1), std::get<QString>(table.front()[column]).left(40))};
        }
    }
    return std::nullopt;
}

void writeSheetCell(lxw_worksheet* sheet, int row, int column, const OutputCell& cell, lxw_format* format)
{
    if (const Rating* number = std::get_if<Rating>(&cell))
        worksheet_write_number(sheet, row, column, number->toDouble(), format);
    else
        worksheet_write_string(sheet, row, column, workbookText(std::get<QString>(cell)).constData(), format);
}

void addWorksheet(lxw_workbook* workbook, const char* name, const OutputTable& table)
{
    lxw_worksheet* sheet = workbook_add_worksheet(workbook, name);
    lxw_format* header = workbook_add_format(workbook);
    format_set_bold(header);
    format_set_bottom(header, LXW_BORDER_THIN);
    const int columns = count(table.front());
    for (int column = 0; column < columns; ++column)
        worksheet_set_column(sheet, column, column, widthOfColumn(table, column), nullptr);
    for (int row = 0; row < count(table); ++row) {
        for (int column = 0; column < columns; ++column)
            writeSheetCell(sheet, row, column, table[row][column], row == 0 ? header : nullptr);
    }
    worksheet_freeze_panes(sheet, 1, 0);
    worksheet_repeat_rows(sheet, 0, 0);
    worksheet_autofilter(sheet, 0, 0, count(table) - 1, columns - 1);
}

bool isWholeXmlPart(zip_t* archive, zip_uint64_t part)
{
    zip_stat_t facts;
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(zip_fopen_index(archive, part, 0), zip_fclose);
    if (!file || zip_stat_index(archive, part, 0, &facts) != 0)
        return false;
    QByteArray bytes(static_cast<qsizetype>(facts.size), '\0');
    zip_fread(file.get(), bytes.data(), facts.size);
    QXmlStreamReader xml(bytes);
    while (!xml.atEnd())
        xml.readNext();
    return !xml.hasError();
}

/// libxlsxwriter does not check the writes to its temporary files, so on a full disk it packs truncated parts.
bool isWholeWorkbook(const QByteArray& bytes)
{
    zip_source_t* source = zip_source_buffer_create(bytes.constData(), bytes.size(), 0, nullptr);
    const std::unique_ptr<zip_t, decltype(&zip_discard)> archive(zip_open_from_source(source, ZIP_RDONLY, nullptr),
                                                                 zip_discard);
    if (!archive) {
        zip_source_free(source);
        return false;
    }
    for (zip_int64_t part = 0; part < zip_get_num_entries(archive.get(), 0); ++part) {
        if (!isWholeXmlPart(archive.get(), part))
            return false;
    }
    return true;
}

bool fillAndClose(lxw_workbook* workbook, const std::vector<NamedTable>& sheets)
{
    for (const NamedTable& sheet : sheets)
        addWorksheet(workbook, sheet.name.constData(), sheet.table);
    return workbook_close(workbook) == LXW_NO_ERROR;
}

#if LXW_VERSION_ID >= 120

/// Empty if it fails. It gives no path to libxlsxwriter, which under MinGW cannot open one with an accent.
QByteArray packedWorkbook(const std::vector<NamedTable>& sheets)
{
    const char* buffer = nullptr;
    std::size_t size = 0;
    lxw_workbook_options options{};
    options.output_buffer = &buffer;
    options.output_buffer_size = &size;
    const bool packed = fillAndClose(workbook_new_opt(nullptr, &options), sheets);
    const QByteArray bytes = packed ? QByteArray(buffer, static_cast<qsizetype>(size)) : QByteArray();
    std::free(const_cast<char*>(buffer));
    return bytes;
}

#else

/// Empty if it fails. Debian 12's libxlsxwriter writes only to a file.
QByteArray packedWorkbook(const std::vector<NamedTable>& sheets)
{
    const QTemporaryDir folder;
    QFile file(folder.filePath(QStringLiteral("teams.xlsx")));
    const bool packed =
        folder.isValid() && fillAndClose(workbook_new(QFile::encodeName(file.fileName()).constData()), sheets);
    return packed && file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

#endif

} // namespace

Result<QByteArray> workbookOf(const std::vector<NamedTable>& sheets)
{
    for (const NamedTable& sheet : sheets) {
        if (const std::optional<Problem> problem = overlongCell(sheet.table))
            return *problem;
    }
    // Qt takes the C locale from the environment, and libxlsxwriter prints numbers with it.
    std::setlocale(LC_NUMERIC, "C");
    if (const QByteArray bytes = packedWorkbook(sheets); !bytes.isEmpty() && isWholeWorkbook(bytes))
        return bytes;
    return Problem{Tr::tr("The workbook could not be put together in the temporary folder. "
                          "Make room on the disk, or export a CSV file instead.")};
}

Result<QByteArray> teamsWorkbook(const Handout& handout)
{
    std::vector<NamedTable> sheets;
    sheets.push_back({"Teams", tableByTeam(handout)});
    if (handout.rounds.size() > 1)
        sheets.push_back({"By person", tableByPerson(handout)});
    for (int at = 0; at < count(handout.games); ++at) {
        const QByteArray number = at == 0 ? QByteArray() : ' ' + QByteArray::number(at + 1);
        sheets.push_back({"Games" + number, fixturesTable(handout.games[at])});
        if (!handout.games[at].table.empty())
            sheets.push_back({"Table" + number, standingsTable(handout.games[at])});
    }
    return workbookOf(sheets);
}

} // namespace fairteams
