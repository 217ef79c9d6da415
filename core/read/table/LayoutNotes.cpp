#include "core/read/table/LayoutNotes.h"

#include "core/base/Names.h"
#include "core/base/Tr.h"
#include "core/read/Import.h"
#include "core/read/table/ColumnProfile.h"
#include "core/read/table/TableHeader.h"

namespace fairteams {

namespace {

QString quotedTitles(const QStringList& titles, const std::vector<int>& columns)
{
    QStringList quoted;
    for (const int column : columns)
        quoted += Tr::tr("“%1”").arg(titles[column]);
    return joinNames(quoted, 20);
}

QString namesNote(const Worksheet& sheet, const TableLayout& layout, const QStringList& titles)
{
    const QString read = quotedTitles(titles, layout.lastName < 0 ? std::vector{layout.name}
                                                                  : std::vector{layout.name, layout.lastName});
    if (const std::vector<int> others = otherNameColumns(sheet, layout); !others.empty())
        return Tr::tr("The names are read from %1, not from %2. Choose the name column if that is wrong.")
            .arg(read, quotedTitles(titles, others));
    if (headingOf(titles[layout.name]).topic == Topic::Id)
        return Tr::tr("No names were found, so people go by their ids in %1.").arg(read);
    const bool surnamesGuessed = layout.lastName >= 0 && !headingOf(titles[layout.lastName]).isOfNames();
    const bool guessed = surnamesGuessed || !headingOf(titles[layout.name]).isOfNames();
    return sheet.width > 1 && (guessed || !layout.legalNames.empty()) ? Tr::tr("The names are read from %1.").arg(read)
                                                                      : QString();
}

QString ratingsNote(const Worksheet& sheet, const TableLayout& layout, const QStringList& titles)
{
    if (layout.rating >= 0) {
        const bool plain = layout.header < 0 || headingOf(titles[layout.rating]).match == Match::Plain;
        return plain || guessLayout(sheet, layout.header).rating != layout.rating
                   ? QString()
                   : Tr::tr("The ratings are read from %1.").arg(quotedTitles(titles, {layout.rating}));
    }
    const std::vector<int> candidates = ratingCandidates(sheet, layout);
    const QString named = quotedTitles(titles, candidates);
    if (candidates.size() != 1)
        return candidates.empty()
                   ? QString()
                   : Tr::tr("No ratings are read. To use some, choose the rating column among %1.").arg(named);
    if (layout.header < 0 && profileColumns(sheet, 0)[candidates.front()].yearsOrIds)
        return Tr::
            tr("Are the numbers in %1 ratings? They look like years or ids, so they are not read as ratings. If they are, choose it as the rating column.")
                .arg(named);
    return Tr::tr("No ratings are read. If %1 holds them, choose it as the rating column.").arg(named);
}

QString hiddenColumnsNote(const Worksheet& sheet, const TableLayout& layout, const QStringList& titles)
{
    std::vector<int> hidden;
    for (int column = 0; column < sheet.width; ++column) {
        if (sheet.hides(column) && !layout.uses(column) && column != layout.team)
            hidden.push_back(column);
    }
    if (hidden.empty())
        return {};
    return Tr::tr("Hidden columns are left out: %1. To read one, choose it or unhide it.")
        .arg(quotedTitles(titles, hidden));
}

} // namespace

QStringList layoutNotes(const Worksheet& sheet, const TableLayout& layout)
{
    const QStringList titles = columnTitles(sheet, layout.header);
    QStringList notes{namesNote(sheet, layout, titles)};
    if (sheet.blocks > 1)
        notes += Tr::tr("The blocks that stand side by side are read as one list.");
    if (layout.header >= 0 && findKnownHeader(sheet).row != layout.header)
        notes += Tr::tr("Row %1 is read as the header.").arg(sheet.rows[layout.header].number);
    if (layout.leader < 0) {
        for (int column = 0; column < sheet.width; ++column) {
            if (headingOf(titles[column]).topic == Topic::Leader && !layout.uses(column))
                notes += Tr::tr("No leaders are read from “%1”. Mark leaders there with yes or x.").arg(titles[column]);
        }
    }
    notes << ratingsNote(sheet, layout, titles) << hiddenColumnsNote(sheet, layout, titles);
    notes.removeAll(QString());
    return notes;
}

QString attendanceNote(const Worksheet& sheet, const TableLayout& layout, const TableAttendance& attendance,
                       const ImportedTable& table)
{
    const QStringList titles = columnTitles(sheet, layout.header);
    if (attendance.column >= 0 && table.presentCount() < count(table.people))
        return Tr::tr("Marked absent, going by the column “%1”: %2.")
            .arg(titles[attendance.column], joinNames(absentNames(table)));
    if (attendance.passedOver.empty())
        return {};
    return Tr::tr("Everyone is read as here, as it is not clear from %1 who is coming.")
        .arg(quotedTitles(titles, attendance.passedOver));
}

} // namespace fairteams
