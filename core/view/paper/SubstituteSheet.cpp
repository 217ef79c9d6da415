#include "core/view/paper/SubstituteSheet.h"

#include "core/base/Names.h"
#include "core/base/Tr.h"
#include "core/view/CardContent.h"
#include "core/view/Handout.h"

#include "core/model/RuleKinds.h"
#include <algorithm>

namespace fairteams {

namespace {

/// One column of the register.
struct SubstituteColumn {
    QString heading;
    std::function<QString(const Participant&)> cell;
};

SubstituteColumn laterRoundsColumn(const Handout& handout)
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
            [ways](const Participant& person) { return ways.contains(person.id) ? ways.at(person.id) : QString(); }};
}

std::vector<SubstituteColumn> registerColumns(const ActivityView& data, const Handout& handout,
                                              const std::set<ColumnId>& chosen)
{
    std::vector<SubstituteColumn> columns{
        {Tr::tr("Role"),
         [&data](const Participant& person) { return data.activity.wordsFor(person.id, person.leader); }},
        laterRoundsColumn(handout)};
    std::erase_if(columns, [&](const SubstituteColumn& column) {
        return std::ranges::all_of(data.roster.people, &QString::isEmpty, column.cell);
    });
    for (const Column& column : substituteColumnsOf(data.roster)) {
        const auto cell = [column](const Participant& person) {
            return column.isTag() ? cellsText(person, {column}) : person.cells.value(column.id);
        };
        if (chosen.contains(column.id))
            columns.push_back({column.name, cell});
    }
    return columns;
}

QStringList keptApart(const ActivityView& data, const RosterIndex& index)
{
    QStringList lines;
    for (const Rule& rule : data.rules) {
        // Those marked absent count too, since they may turn up.
        People people;
        std::ranges::transform(rule.members, std::back_inserter(people), &Mention::id);
        if (const QStringList names = index.names(people);
            definitionOf(rule.kind).box() == RuleKind::Apart && names.size() > 1)
            lines += joinNames(names, count(names));
    }
    lines.removeDuplicates();
    return lines;
}

} // namespace

std::vector<Column> substituteColumnsOf(const Roster& roster)
{
    std::vector<Column> columns;
    std::ranges::copy_if(roster.columns, std::back_inserter(columns), &Column::mayBeShown);
    return columns;
}

SubstituteSheet substituteSheetOf(const ActivityView& data, const std::set<ColumnId>& columns,
                                  const QString& instructions)
{
    const Handout handout = makeHandout(ShownView(data, Audience::Pupils));
    if (handout.rounds.empty())
        return {};
    const RosterIndex index(data.roster);
    const std::vector<SubstituteColumn> shown = registerColumns(data, handout, columns);
    SubstituteSheet sheet{.instructions = instructions, .apart = keptApart(data, index)};
    std::ranges::transform(shown, std::back_inserter(sheet.headings), &SubstituteColumn::heading);
    std::set<PersonId> listed;
    const auto add = [&](SubstituteGroup group, const std::vector<HandoutEntry>& members) {
        for (const HandoutEntry& member : members) {
            listed.insert(member.id);
            group.rows.push_back({member.name, member.leader, {}});
            for (const SubstituteColumn& column : shown)
                group.rows.back().cells += column.cell(*index.find(member.id));
        }
        if (!members.empty())
            sheet.groups.push_back(std::move(group));
    };
    const auto addRest = [&](const QString& name, bool absent) {
        People rest;
        for (const Participant& person : data.roster.people) {
            if (person.isOut() == absent && !listed.contains(person.id))
                rest.push_back(person.id);
        }
        add({name, {}, {}, {}}, handoutEntries(rest, index, Audience::Pupils));
    };
    const HandoutRound& first = handout.rounds.front();
    for (const HandoutTeam& team : first.teams)
        add({team.name, dotted({bibLabel(team.bib, team.name), team.room}), team.bib, {}}, team.members);
    add({placeName({}, benchPlace), {}, {}, {}}, first.bench);
    add({placeName({}, sidelinePlace), {}, {}, {}}, first.notPlaying);
    addRest(placeName({}, noPlace), false);
    addRest(Tr::tr("Absent"), true);
    return sheet;
}

} // namespace fairteams
