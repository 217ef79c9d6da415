#include "core/base/Limits.h"
#include "core/objective/goals/Goals.h"
#include "core/objective/goals/Judging.h"

namespace fairteams {

namespace {

constexpr std::array kindsIfPossible{RuleKind::PreferTogether, RuleKind::PreferApart};

/// The rules' players, in groups that name each pair once. A whole group gives a better floor than its pairs do.
std::vector<std::vector<int>> groupsOfPairs(RuleKind kind, const GoalInput& input)
{
    const std::unordered_map<PersonId, int> positions = input.positions();
    std::vector<std::vector<int>> groups;
    std::set<std::pair<int, int>> named;
    for (const Rule& rule : input.problem.rules) {
        std::set<int> players;
        for (const Mention& member : rule.members) {
            if (rule.kind == kind && positions.contains(member.id))
                players.insert(positions.at(member.id));
        }
        std::vector<std::vector<int>> fresh;
        for (auto first = players.begin(); first != players.end() && count(named) <= limits::maxPairsThatBend;
             ++first) {
            for (auto second = std::next(first); second != players.end(); ++second) {
                if (named.emplace(*first, *second).second)
                    fresh.push_back({*first, *second});
            }
        }
        if (count(fresh) == count(players) * (count(players) - 1) / 2 && !fresh.empty())
            groups.emplace_back(players.begin(), players.end());
        else
            std::ranges::move(fresh, std::back_inserter(groups));
    }
    return groups;
}

} // namespace

void addIfPossible(const GoalInput& input, Objective& objective)
{
    const bool gathers = hasRuleOf(RuleKind::PreferTogether, input.problem.rules);
    if (!gathers && !hasRuleOf(RuleKind::PreferApart, input.problem.rules))
        return;
    const Instance& instance = input.instance;
    const int level = objective.add(
        {.id = LineId::IfPossible, .reported = true, .gathers = gathers, .aboutCompany = true, .comparable = true});
    for (const std::vector<int>& group : groupsOfPairs(RuleKind::PreferApart, input))
        objective.counts.add({level, Shape::Pairs, 2}, group, instance);
    for (const std::vector<int>& group : groupsOfPairs(RuleKind::PreferTogether, input)) {
        // A pair that every split parts would only keep the line from its floor.
        if (group.size() > 2 || mayShareTeam(instance, objective, instance.unitOf[group[0]], instance.unitOf[group[1]]))
            objective.counts.add({level, Shape::Parted}, group, instance);
    }
}

void judgeIfPossible(Judging& judging)
{
    for (const RuleKind kind : kindsIfPossible) {
        const PersonPairs pairs = pairsOf(kind, judging.problem.rules, judging.index);
        if (pairs.empty())
            continue;
        RuleStanding standing{kind, {}, judging.areAllProven(LineId::IfPossible)};
        for (const auto& [first, second] : pairs) {
            // As with the firm rules, the bench keeps people together, and apart too.
            const bool inOnePlace = judging.teamOf(first) == judging.teamOf(second);
            const bool isMissed =
                kind == RuleKind::PreferTogether ? !inOnePlace : inOnePlace && judging.teamOf(first) != noPlace;
            if (isMissed && !judging.waits(first) && !judging.waits(second))
                standing.missed.push_back({first, second});
        }
        judging.verdict.rules.push_back(std::move(standing));
    }
}

} // namespace fairteams
