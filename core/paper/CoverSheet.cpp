#include "core/paper/CoverSheet.h"

#include "core/display/CardContent.h"
#include "core/model/Names.h"
#include "core/model/Tr.h"
#include "core/write/Handout.h"

#include <algorithm>

namespace fairteams {

namespace {

/// One column of the register.
struct CoverColumn {
    QString heading;
    std::function<QString(const Person&)> cell;
};

CoverColumn laterRoundsColumn(const Handout& handout)
{
    std::unordered_map<PersonId, QString> ways;
    for (const Route& route : routesOf(handout)) {
        QStringList stops;
        for (int round = 1; round < count(route.places); ++round) {
            if (const int place = route.places[round]; place != noPlace) {
                const QString name = place < 0 ? placeName({}, place) : handout.rounds[round].teams[place].name;
                stops += QStringLiteral("%1: %2").arg(QString::number(round + 1), name);
            }
        }
        ways[route.person.id] = stops.join(u", ");
    }
    return {Tr::tr("Later rounds"),
            [ways](const Person& person) { return ways.contains(person.id) ? ways.at(person.id) : QString(); }};
}

std::vector<CoverColumn> registerColumns(const ClassData& data, const Handout& handout,
                                         const std::set<ColumnId>& chosen)
{
    std::vector<CoverColumn> columns{
        {Tr::tr("Role"), [&data](const Person& person) { return data.activity.wordsFor(person.id, person.leader); }},
        laterRoundsColumn(handout)};
    std::erase_if(columns, [&](const CoverColumn& column) {
        return std::ranges::all_of(data.roster.people, &QString::isEmpty, column.cell);
    });
    for (const Column& column : coverColumnsOf(data.roster)) {
        const auto cell = [column](const Person& person) {
            return column.isTag() ? cellsText(person, {column}) : person.cells.value(column.name);
        };
        if (chosen.contains(column.id))
            columns.push_back({column.name, cell});
    }
    return columns;
}

QStringList keptApart(const ClassData& data, const RosterIndex& index)
{
    QStringList lines;
    for (const Rule& rule : data.rules) {
        // Those marked absent count too, since they may turn up.
        People people;
        std::ranges::transform(rule.members, std::back_inserter(people), &RuleMember::id);
        if (const QStringList names = index.names(people); rule.kind == RuleKind::Apart && names.size() > 1)
            lines += joinNames(names, count(names));
    }
    lines.removeDuplicates();
    return lines;
}

} // namespace

std::vector<Column> coverColumnsOf(const Roster& roster)
{
    std::vector<Column> columns;
    std::ranges::copy_if(roster.columns, std::back_inserter(columns), &Column::mayBeShown);
    return columns;
}

CoverSheet coverSheetOf(const ClassData& data, const std::set<ColumnId>& columns, const QString& instructions)
{
    const Handout handout = makeHandout(data, Audience::Pupils);
    if (handout.rounds.empty())
        return {};
    const RosterIndex index(data.roster);
    const std::vector<CoverColumn> shown = registerColumns(data, handout, columns);
    CoverSheet cover{.instructions = instructions, .apart = keptApart(data, index)};
    std::ranges::transform(shown, std::back_inserter(cover.headings), &CoverColumn::heading);
    std::set<PersonId> listed;
    const auto add = [&](CoverGroup group, const std::vector<HandoutMember>& members) {
        for (const HandoutMember& member : members) {
            listed.insert(member.id);
            group.rows.push_back({member.name, member.leader, {}});
            for (const CoverColumn& column : shown)
                group.rows.back().cells += column.cell(*index.find(member.id));
        }
        if (!members.empty())
            cover.groups.push_back(std::move(group));
    };
    const auto addRest = [&](const QString& name, bool absent) {
        People rest;
        for (const Person& person : data.roster.people) {
            if (person.absent == absent && !listed.contains(person.id))
                rest.push_back(person.id);
        }
        add({name, {}, {}, {}}, handoutMembers(rest, index, Audience::Pupils));
    };
    const HandoutRound& first = handout.rounds.front();
    for (const HandoutTeam& team : first.teams)
        add({team.name, dotted({bibLabel(team.bib, team.name), team.room}), team.bib, {}}, team.members);
    add({placeName({}, benchPlace), {}, {}, {}}, first.bench);
    add({placeName({}, sidelinePlace), {}, {}, {}}, first.notPlaying);
    addRest(placeName({}, noPlace), false);
    addRest(Tr::tr("Absent"), true);
    return cover;
}

} // namespace fairteams
