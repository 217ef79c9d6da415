#include "core/plan/PlanNotes.h"

#include "core/model/Names.h"
#include "core/model/Tr.h"
#include "core/plan/Stations.h"

#include <algorithm>

namespace fairteams {

std::optional<Note> hostlessNote(const ClassData& data, int round)
{
    if (!data.options.hosts || data.plan.rounds.size() < 2 || data.plan.rounds[round].played)
        return std::nullopt;
    const RosterIndex index(data.roster);
    const Split split = attending(data.plan.rounds[round], index);
    QStringList tables;
    for (int team = 0; team < count(split.teams); ++team) {
        if (std::ranges::none_of(split.teams[team], [&](PersonId id) { return index.find(id)->leader; }))
            tables += data.style.name(team);
    }
    if (tables.isEmpty() || count(tables) == count(split.teams))
        return std::nullopt;
    return Note{NoteKind::Hostless,
                Tr::tr("Without a host: %1. Make someone there a leader.").arg(joinNames(tables, 4))};
}

std::optional<Note> earlyReturnsNote(const ClassData& data)
{
    if (!data.options.stations || data.plan.rounds.size() < 2 || data.options.modeFor(data.roster) == Mode::Random)
        return std::nullopt;
    const auto played = static_cast<int>(std::ranges::count_if(data.plan.rounds, &Split::played));
    std::set<PersonId> returners = returnersIn(data.plan, played, count(data.plan.rounds.back().teams));
    for (const Rule& rule : data.rules) {
        if (rule.kind == RuleKind::Pin)
            returners.erase(rule.members.front().id);
    }
    QStringList names;
    for (const Person& person : data.roster.people) {
        if (returners.contains(person.id) && !person.absent && !(person.leader && data.options.hosts))
            names += person.name;
    }
    if (names.isEmpty())
        return std::nullopt;
    return Note{NoteKind::AboutRules,
                Tr::tr("Back at a station before they have been to all: %1.").arg(joinNames(names, 8))};
}

} // namespace fairteams
