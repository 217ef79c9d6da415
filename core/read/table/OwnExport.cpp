#include "core/read/table/OwnExport.h"

#include "core/base/Limits.h"
#include "core/base/Tr.h"
#include "core/read/TextLimits.h"

#include <QHash>

#include "core/model/Plan.h"
#include "core/read/TeamNames.h"
#include <algorithm>

namespace fairteams {

namespace {

/// People whom an export cannot tell apart. In each round the first such row is the first of them, and so on.
struct Lookalikes {
    std::vector<int> positions;
    std::map<int, int> seenInRound;
};

int exportedPosition(QHash<QString, Lookalikes>& known, const ImportedRow& person, int round, ImportedTable& table)
{
    const QString rating = person.rating ? QString::number(person.rating->milli) : person.unreadRating;
    Lookalikes& alike = known[person.name + u'\n' + rating + (person.leader ? u'*' : u'\n')];
    const int occurrence = alike.seenInRound[round]++;
    if (occurrence == count(alike.positions)) {
        alike.positions.push_back(count(table.people));
        table.people.push_back(person);
    }
    return alike.positions[occurrence];
}

} // namespace

std::optional<OwnExport> asOwnExport(const Worksheet& sheet, const TableLayout& layout)
{
    if (layout.header != 0 || layout.lastName >= 0 || layout.email >= 0)
        return std::nullopt;
    const QStringList& header = sheet.rows.front().cells;
    const auto column = [&](QStringView title) {
        const auto found = std::ranges::find_if(
            header, [&](const QString& cell) { return cell.compare(title, Qt::CaseInsensitive) == 0; });
        return found == header.end() ? -1 : static_cast<int>(found - header.begin());
    };
    const OwnExport ours{column(u"Team"), column(u"Round")};
    const bool headed = ours.team >= 0 && layout.name == column(u"Name") && layout.leader >= 0 &&
                        layout.leader == column(u"Leader") && layout.rating == column(u"Rating") &&
                        sheet.width == 3 + int{layout.rating >= 0} + int{ours.round >= 0};
    const auto fits = [&](const SheetRow& row) {
        const bool counted = ours.round < 0 || row.cell(ours.round).toInt() > 0;
        return counted && !faultOf(row.cell(layout.name));
    };
    return headed && std::all_of(sheet.rows.begin() + 1, sheet.rows.end(), fits) ? std::optional(ours) : std::nullopt;
}

Result<Done> readOwnExport(const Worksheet& sheet, OwnExport columns,
                           const std::function<ImportedRow(const SheetRow&)>& personOf, TableReading& reading)
{
    Imported& imported = reading.imported;
    QHash<QString, Lookalikes> known;
    TeamNames teams;
    for (int at = 0; at < count(sheet.rows); ++at) {
        const SheetRow& row = sheet.rows[at];
        if (reading.verdicts[at].skip != Skip::None)
            continue;
        const int round = columns.round < 0 ? 0 : row.cell(columns.round).toInt() - 1;
        if (round >= limits::maxRounds)
            return Problem{Tr::tr("That is more than the limit of 50 rounds. Remove the later ones."), row.number};
        imported.teams.rounds.resize(std::max(count(imported.teams.rounds), round + 1));
        reading.persons[at] = exportedPosition(known, personOf(row), round, imported.table);
        std::vector<int>& places = imported.teams.rounds[round];
        places.resize(imported.table.people.size(), noPlace);
        places[reading.persons[at]] = teams.placeOf(row.cell(columns.team));
        imported.teams.names = teams.all();
        if (count(imported.table.people) > limits::maxPeople)
            return peopleLimitProblem(row.number);
        if (count(imported.teams.names) > limits::maxTeams)
            return Problem{Tr::tr("That is more than the limit of 1,000 teams. Remove the Team column."), row.number};
    }
    std::erase_if(imported.teams.rounds, [](const std::vector<int>& places) {
        return std::ranges::none_of(places, [](int place) { return place >= 0; });
    });
    for (std::vector<int>& places : imported.teams.rounds)
        places.resize(imported.table.people.size(), noPlace);
    return Done();
}

} // namespace fairteams
