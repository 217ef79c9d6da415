#include "core/export/Upload.h"

#include "core/export/Csv.h"

#include <QHash>
#include <QSet>

#include <QRegularExpression>
#include <algorithm>

namespace fairteams {

namespace {

/// The service takes a cell as it stands, so none can be guarded against a spreadsheet's formulas. An address or an id
/// may start with a sign, as long as nothing follows with which a formula could do harm.
QString usableKey(const UploadShape& shape, const Participant& person)
{
    static const QRegularExpression harmless(QStringLiteral(R"(^[-+][-+\w.]*(@[-\w.]+)?$)"));
    for (const OutputCell& cell : shape.rowOf(person, {})) {
        if (const QString& text = std::get<QString>(cell); needsFormulaGuard(text) && !text.contains(harmless))
            return {};
    }
    return shape.keyOf(person);
}

OutputTable uploadTable(const HandoutRound& round, const RosterIndex& index, const UploadShape& shape)
{
    OutputTable table;
    QSet<QString> written{QString()};
    for (const HandoutTeam& team : round.teams) {
        for (const HandoutEntry& member : team.members) {
            const Participant& person = *index.find(member.id);
            if (const QString key = usableKey(shape, person); !written.contains(key)) {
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
        ++holders[usableKey(shape, *index.find(route.person.id))];
    for (const Route& route : players) {
        const QString key = usableKey(shape, *index.find(route.person.id));
        if (key.isEmpty())
            upload.unknown += route.person.name;
        else if (holders[key] > 1)
            upload.sharing += route.person.name;
    }
}

} // namespace

Upload makeUpload(const ExportJob& job, const UploadShape& shape)
{
    const Handout& handout = job.handout;
    const RosterIndex index(job.programme.roster());
    Upload upload;
    for (const HandoutRound& round : handout.rounds) {
        const OutputTable table = uploadTable(round, index, shape);
        upload.mostRows = std::max(upload.mostRows, count(table));
        upload.output.files +=
            kindOf(job.options.format).uploadHeader + "\r\n" + csvBytes(table, commaCsv, FormulaGuard::Off);
    }
    listUnplaceable(upload, handout, index, shape);
    return upload;
}

} // namespace fairteams
