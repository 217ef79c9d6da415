#include "core/plan/repair/Replan.h"

#include "core/base/Names.h"
#include "core/base/Tr.h"
#include "core/objective/Proof.h"
#include "core/plan/repair/RoundMender.h"

#include <algorithm>

namespace fairteams {

namespace {

/// Notes the people of the largest teams, if the walk-ins cannot fill up the smallest.
void countCrowded(OtherRounds& others, const Split& split, const Roster& roster, int sign)
{
    if (split.played || split.teams.empty())
        return;
    const int largest = count(std::ranges::max(split.teams, {}, &People::size));
    int gaps = 0;
    for (const People& team : split.teams)
        gaps += std::max(0, largest - 1 - count(team));
    if (gaps <= count(unplaced(split, roster)))
        return;
    for (const People& team : split.teams) {
        if (count(team) != largest)
            continue;
        for (const PersonId id : team)
            others.crowded[id] += sign;
    }
}

/// Where no-shows would leave people alone in their pairs, the last teams go. Gives their people, who then have no
/// place.
People closeSpareTeams(Split& split, const ActivityView& data)
{
    const SplitOptions& options = data.options;
    if (options.by != SplitBy::TeamSize || options.teamSize < 2 || options.benchesLeftovers() ||
        options.hasRequirements() || options.games.format != GameFormat::None)
        return {};
    int teams = qMax(2, (data.roster.presentCount() + (options.leftover == Leftover::Last ? 1 : 0)) / 2);
    for (const Rule& rule : data.rules) {
        if (rule.kind == RuleKind::Pin)
            teams = qMax(teams, rule.team + 1);
    }
    const RosterIndex index(data.roster);
    const auto hosts = [&](PersonId id) { return options.hosts && index.find(id)->leader; };
    People displaced;
    while (count(split.teams) > teams && std::ranges::none_of(split.teams.back(), hosts)) {
        std::ranges::copy(split.teams.back(), std::back_inserter(displaced));
        split.teams.pop_back();
    }
    return displaced;
}

/// Gives the walk-ins.
People mendRound(ActivityView& data, int round, OtherRounds& others, Random& random)
{
    Split& split = data.plan.rounds[round];
    const People walkIns = unplaced(split, data.roster);
    countCrowded(others, split, data.roster, -1);
    RoundMender mender(problemFor(data, round), split, walkIns, others);
    mender.seatNewcomers(true, random);
    mender.evenOut(true);
    mender.shareBench();
    const Seating before(split);
    for (int person = 0; person < count(before.people); ++person) {
        if (mender.placeOf(person) != before.places[person])
            others.changed.insert(before.people[person]);
    }
    others.changed.insert(walkIns.begin(), walkIns.end());
    Split mended = mender.split();
    split.teams = std::move(mended.teams);
    split.bench = std::move(mended.bench);
    return walkIns;
}

} // namespace

bool leavesSomeoneAlone(const ActivityView& data)
{
    const RosterIndex index(data.roster);
    return !data.activity.kept && std::ranges::any_of(data.plan.rounds, [&](const Split& round) {
        Split here = attending(round, index);
        if (round.played || here == round)
            return false;
        const bool hasSingle = std::ranges::count(here.teams, 1U, &People::size) > 0;
        closeSpareTeams(here, data);
        return hasSingle && here.teams.size() < round.teams.size();
    });
}

Replanned replanGently(const ActivityView& data, Random& random, const Progress& progress,
                       const std::set<PersonId>& changed)
{
    const RosterIndex index(data.roster);
    ActivityView mended = data;
    OtherRounds others{{}, changed};
    std::set<PersonId> displaced;
    for (Split& round : mended.plan.rounds) {
        if (round.played)
            continue;
        round = attending(round, index);
        std::ranges::copy(closeSpareTeams(round, data), std::inserter(displaced, displaced.end()));
        countCrowded(others, round, data.roster, 1);
    }
    std::set<PersonId> walkIns;
    std::set<PersonId> unseated;
    if (data.roster.presentCount() > 0) {
        for (int round = 0; round < count(mended.plan.rounds) && !progress.stop; ++round) {
            if (const Split& split = mended.plan.rounds[round]; !split.played && !split.teams.empty()) {
                std::ranges::copy(mendRound(mended, round, others, random), std::inserter(walkIns, walkIns.end()));
                std::ranges::copy(unplaced(split, data.roster), std::inserter(unseated, unseated.end()));
            }
        }
    }
    stampProofs(mended);
    std::set<PersonId> moved;
    for (int round = 0; round < count(data.plan.rounds); ++round) {
        const Seating before(data.plan.rounds[round]);
        for (int at = 0; at < count(before.people); ++at) {
            const PersonId id = before.people[at];
            if ((others.changed.contains(id) || displaced.contains(id)) &&
                mended.plan.rounds[round].placeOf(id) != before.places[at])
                moved.insert(id);
        }
    }
    Replanned result{std::move(mended.plan), {}, {}};
    for (const Participant& person : data.roster.people) {
        if (person.isOut())
            continue;
        if (unseated.contains(person.id))
            result.unseated.push_back(person.id);
        else if (walkIns.contains(person.id) && !displaced.contains(person.id))
            result.walkIns.push_back(person.id);
        else if (moved.contains(person.id))
            result.moved.push_back(person.id);
    }
    return result;
}

QString describe(const Replanned& replanned, const Roster& roster)
{
    const RosterIndex index(roster);
    const auto names = [&](const People& people) { return joinNames(index.names(people), 40); };
    QStringList sentences;
    if (!replanned.walkIns.empty())
        sentences += Tr::tr("Seated: %1.").arg(names(replanned.walkIns));
    if (!replanned.moved.empty())
        sentences += Tr::tr("Moved: %1.").arg(names(replanned.moved));
    sentences += sentences.isEmpty() ? Tr::tr("Nobody had to move.") : Tr::tr("All others stay where they are.");
    if (!replanned.unseated.empty())
        sentences +=
            Tr::tr(
                "No place that keeps the rules was found in every round for %1. Shuffle again, or move them by hand.")
                .arg(names(replanned.unseated));
    return sentences.join(u' ');
}

} // namespace fairteams
