#include "core/plan/PlanNotes.h"

#include "core/base/Names.h"
#include "core/base/Tr.h"
#include "core/objective/Instance.h"

#include <algorithm>

namespace fairteams {

namespace {

/// By position in the roster: whether someone, in a round that is not played yet, comes to one of the stations again
/// before they have been to all.
std::vector<bool> returnersIn(const Plan& plan, const Roster& roster, int stations)
{
    const RosterIndex index(roster);
    std::vector<std::vector<int>> tours(roster.people.size());
    std::vector<bool> returners(roster.people.size());
    for (const Split& round : plan.rounds) {
        for (int team = 0; team < std::min(count(round.teams), stations); ++team) {
            for (const PersonId id : round.teams[team]) {
                const int person = index.position(id);
                if (person < 0)
                    continue;
                std::vector<int>& tour = tours[person];
                if (std::ranges::find(tour, team) == tour.end())
                    tour.push_back(team);
                else if (!round.played)
                    returners[person] = true;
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
    const std::vector<bool> returners =
        returnersIn(data.plan, data.roster, count(data.plan.rounds.back().teams) - (sizes && sizes->lone ? 1 : 0));
    const RuleGraph graph = buildRuleGraph(data.roster, problemFor(data, count(data.plan.rounds) - 1).allRules());
    QStringList names;
    for (int at = 0; at < count(data.roster.people); ++at) {
        const Participant& person = data.roster.people[at];
        if (returners[at] && !graph.units[graph.unitOf[at]].isTied() && !person.isOut())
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

void noteStoppedPlan(Notes& notes)
{
    std::erase_if(notes, [](const Note& note) { return note.kind == NoteKind::Stopped; });
    notes.push_back({NoteKind::Stopped, Tr::tr("The search was stopped. This is the best plan found so far.")});
}

} // namespace fairteams
