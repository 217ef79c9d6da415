#include "core/objective/Sizes.h"
#include "core/objective/goals/Goals.h"
#include "core/objective/goals/Judging.h"

namespace fairteams {

namespace {

/// By counting alone, for all rounds of an activity. It needs sizes that no rule has forced.
int leastMissedInPlan(const Judging& judging)
{
    const RoundProblem& problem = judging.problem;
    const Result<Sizes> sizes = sizesFor(problem.roster, problem.options, problem.topics);
    if (!sizes || sizes->free || problem.mode() == Mode::Random || problem.meetsInOtherActivities)
        return 0;
    const int largest = std::ranges::max(sizes->teams);
    const auto fits = [&](const People& team) { return count(team) <= largest; };
    const auto allFit = [&](const Split& round) { return std::ranges::all_of(round.teams, fits); };
    if (!std::ranges::all_of(judging.teams, fits) ||
        !std::ranges::all_of(std::span(problem.earlier).last(problem.planRounds), allFit))
        return 0;
    const PersonPairs pairs = pairsOf(RuleKind::Meet, problem.rules, judging.index);
    const PersonPairs inReach = withoutRivals(pairs, problem);
    return count(pairs) - count(inReach) + leastMissedMeetings(inReach, (problem.planRounds + 1) * (largest - 1));
}

} // namespace

int leastMissedMeetings(const PersonPairs& pairs, int mates)
{
    std::map<PersonId, People> partners;
    for (const auto& [first, second] : pairs) {
        partners[first].push_back(second);
        partners[second].push_back(first);
    }
    std::multimap<int, PersonId, std::greater<>> byPartners;
    for (const auto& [id, own] : partners)
        byPartners.emplace(count(own), id);
    // No pair may count twice, so those who count are no partners of each other.
    std::set<PersonId> covered;
    int missed = 0;
    for (const auto& [wanted, id] : byPartners) {
        if (wanted <= mates || covered.contains(id))
            continue;
        missed += wanted - mates;
        covered.insert(partners[id].begin(), partners[id].end());
    }
    return missed;
}

PersonPairs withoutRivals(PersonPairs pairs, const RoundProblem& problem)
{
    const RuleGraph graph = buildRuleGraph(problem.roster, problem.allRules());
    const RosterIndex index(problem.roster);
    std::erase_if(pairs, [&](const PersonPair& pair) {
        const Unit& a = graph.units[graph.unitOf[index.position(pair.first)]];
        const Unit& b = graph.units[graph.unitOf[index.position(pair.second)]];
        return &a != &b && std::ranges::find_first_of(a.aparts, b.aparts) != a.aparts.end();
    });
    return pairs;
}

void addMeet(const GoalInput& input, Objective& objective)
{
    const RoundProblem& problem = input.problem;
    const Instance& instance = input.instance;
    if (problem.meetings.empty())
        return;
    const int level = objective.add({.id = LineId::Meet,
                                     .reported = true,
                                     .gathers = true,
                                     .aboutCompany = true,
                                     .comparable = true,
                                     .ofThisRound = true});
    const std::unordered_map<PersonId, int> positions = input.positions();
    PersonPairs priced;
    for (const auto& [first, second] :
         problem.appointments() != nullptr ? problem.appointments()->pairs : problem.meetings) {
        if (!positions.contains(first) || !positions.contains(second))
            continue;
        const std::vector<int> pair{positions.at(first), positions.at(second)};
        if (!mayShareTeam(instance, objective, instance.unitOf[pair[0]], instance.unitOf[pair[1]]))
            continue;
        objective.counts.add({level, Shape::Parted}, pair, instance);
        priced.emplace(first, second);
    }
    Line& line = objective.lines[level];
    line.leastUpToSize = std::ranges::max(instance.targets);
    line.least = 2 * leastMissedMeetings(priced, line.leastUpToSize - 1);
}

void judgeMeet(Judging& judging)
{
    const RoundProblem& problem = judging.problem;
    if (pairsOf(RuleKind::Meet, problem.rules, judging.index).empty())
        return;
    RuleStanding standing{RuleKind::Meet};
    for (const auto& [first, second] : problem.meetings) {
        const bool meet = judging.teamOf(first) != noPlace && judging.teamOf(first) == judging.teamOf(second);
        if (!meet && !judging.waits(first) && !judging.waits(second))
            standing.missed.push_back({first, second});
    }
    standing.best = standing.missed.empty() || judging.areAllProven(LineId::Meet) ||
                    count(standing.missed) == leastMissedInPlan(judging);
    judging.verdict.rules.push_back(std::move(standing));
}

} // namespace fairteams
