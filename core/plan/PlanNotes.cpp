#include "core/plan/PlanNotes.h"

#include "core/base/Names.h"
#include "core/base/Tr.h"
#include "core/objective/Instance.h"

#include <algorithm>
#include <map>
#include <set>

namespace fairteams {

namespace {

/// Those who, in a round that is not played yet, come to one of the stations again before they have been to all.
std::set<PersonId> returnersIn(const Plan& plan, int stations)
{
    std::map<PersonId, std::set<int>> tours;
    std::set<PersonId> returners;
    for (int round = 0; round < count(plan.rounds); ++round) {
        const std::vector<People>& teams = plan.rounds[round].teams;
        for (int team = 0; team < std::min(count(teams), stations); ++team) {
            for (const PersonId id : teams[team]) {
                std::set<int>& tour = tours[id];
                if (!tour.insert(team).second && !plan.rounds[round].played)
                    returners.insert(id);
                if (count(tour) == stations)
                    tour.clear();
            }
        }
    }
    return returners;
}

} // namespace

std::optional<Note> hostlessNote(const ActivityView& data, int round)
{
    if (!data.options.hosts || data.plan.rounds.size() < 2 || data.plan.rounds[round].played)
        return std::nullopt;
    const RosterIndex index(data.roster);
    const Split split = attending(data.plan.rounds[round], index);
    QStringList tables;
    for (int team = 0; team < count(split.teams); ++team) {
        if (std::ranges::none_of(split.teams[team], [&](PersonId id) { return index.find(id)->leader; }))
            tables += data.teams.name(team);
    }
    if (tables.isEmpty() || count(tables) == count(split.teams))
        return std::nullopt;
    return Note{NoteKind::Hostless,
                Tr::tr("Without a host: %1. Make someone there a leader.").arg(joinNames(tables, 4))};
}

std::optional<Note> earlyReturnsNote(const ActivityView& data, bool justDrawn)
{
    if (!data.options.stations || data.plan.rounds.size() < 2 || data.options.modeFor(data.roster) == Mode::Random)
        return std::nullopt;
    const Result<Sizes> sizes = sizesFor(data.roster.presentCount(), data.options);
    const std::set<PersonId> returners =
        returnersIn(data.plan, count(data.plan.rounds.back().teams) - (sizes && sizes->lone ? 1 : 0));
    const RuleGraph graph = buildRuleGraph(data.roster, problemFor(data, count(data.plan.rounds) - 1).allRules());
    QStringList names;
    for (int at = 0; const Participant& person : data.roster.people) {
        if (graph.units[graph.unitOf[at++]].pin == unpinned && returners.contains(person.id) && !person.isOut())
            names += person.name;
    }
    if (names.isEmpty())
        return std::nullopt;
    const QString text =
        justDrawn
            ? Tr::tr(
                  "No plan was found that takes everyone to every station before they return to one. Returning early: %1.")
            : Tr::tr("Back at a station before they have been to all: %1.");
    return Note{NoteKind::EarlyReturn, text.arg(joinNames(names, 8))};
}

} // namespace fairteams
