#include "core/export/Upload.h"

#include "core/export/Csv.h"

#include <QHash>
#include <QSet>

#include <algorithm>

namespace fairteams {

namespace {

OutputTable uploadTable(const HandoutRound& round, const RosterIndex& index, const UploadShape& shape)
{
    OutputTable table{shape.header};
    QSet<QString> written{QString()};
    for (const HandoutTeam& team : round.teams) {
        for (const HandoutEntry& member : team.members) {
            const Participant& person = *index.find(member.id);
            if (const QString key = shape.keyOf(person); !written.contains(key)) {
                written += key;
                table.push_back(shape.rowOf(person, team.name));
            }
        }
    }
    return table;
}

void listUnplaceable(Upload& upload, const Handout& handout, const RosterIndex& index, const UploadShape& shape)
{
    std::vector<Route> players = routesOf(handout);
    std::erase_if(players, [](const Route& route) { return std::ranges::max(route.places) < 0; });
    QHash<QString, int> holders;
    for (const Route& route : players)
        ++holders[shape.keyOf(*index.find(route.person.id))];
    for (const Route& route : players) {
        const QString key = shape.keyOf(*index.find(route.person.id));
        if (key.isEmpty())
            upload.unknown += route.person.name;
        else if (holders[key] > 1)
            upload.sharing += route.person.name;
    }
}

} // namespace

Upload makeUpload(const Handout& handout, const Roster& roster, const UploadShape& shape)
{
    const RosterIndex index(roster);
    Upload upload;
    for (const HandoutRound& round : handout.rounds) {
        const OutputTable table = uploadTable(round, index, shape);
        upload.mostRows = std::max(upload.mostRows, count(table) - 1);
        upload.output.files += csvBytes(table);
    }
    listUnplaceable(upload, handout, index, shape);
    return upload;
}

} // namespace fairteams
