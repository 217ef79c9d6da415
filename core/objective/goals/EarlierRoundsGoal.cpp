#include "core/objective/goals/Goals.h"

namespace fairteams {

/// Returns to a station, and then team-mates who meet again.
void addEarlierRounds(const GoalInput& input, Objective& objective)
{
    // One more meeting outweighs any difference in how recent the meetings were.
    constexpr qint64 meetingCost = 1 << 20;
    const auto& [problem, instance, persons] = input;
    const int rounds = count(problem.earlier);
    if (rounds == 0)
        return;
    const int visits = problem.options.stations ? problem.planRounds : 0;
    if (visits > 0)
        objective.seats.levels.push_back(objective.add({LineId::Stations}));
    const int repeats = objective.add({LineId::Repeats});
    std::unordered_map<PersonId, int> positions;
    for (int at = 0; at < count(persons); ++at)
        positions.emplace(persons[at]->id, at);
    const int oldest = qMax(0, rounds - RoundProblem::mostRemembered);
    for (int round = oldest; round < rounds; ++round) {
        const std::vector<People>& teams = problem.earlier[round].teams;
        for (int team = 0; team < count(teams); ++team) {
            std::vector<int> holders;
            for (const PersonId id : teams[team]) {
                if (const auto found = positions.find(id); found != positions.end())
                    holders.push_back(found->second);
            }
            objective.counts.add({repeats, Shape::Pairs, meetingCost + round - oldest}, holders, instance);
            for (const int person : holders) {
                if (const int unit = instance.unitOf[person];
                    round >= rounds - visits && team < instance.teams() && instance.units[unit].pin == unpinned)
                    objective.seats.prices[unit].push_back({objective.seats.levels.back(), team, 1});
            }
        }
    }
}

} // namespace fairteams
