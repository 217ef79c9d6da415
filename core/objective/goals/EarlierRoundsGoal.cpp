#include "core/objective/goals/Goals.h"

namespace fairteams {

namespace {

/// Calls visit(round, team, people) for each team that is remembered, with the oldest round as 0.
template <typename Visit>
void forEachEarlierTeam(const GoalInput& input, Visit visit)
{
    const std::vector<Split>& earlier = input.problem.earlier;
    const std::unordered_map<PersonId, int> positions = input.positions();
    const int oldest = qMax(0, count(earlier) - RoundProblem::mostRemembered);
    std::vector<int> people;
    for (int round = oldest; round < count(earlier); ++round) {
        for (int team = 0; team < count(earlier[round].teams); ++team) {
            people.clear();
            for (const PersonId id : earlier[round].teams[team]) {
                if (const auto found = positions.find(id); found != positions.end())
                    people.push_back(found->second);
            }
            visit(round - oldest, team, people);
        }
    }
}

void addStations(const GoalInput& input, Objective& objective)
{
    const Instance& instance = input.instance;
    const int level = objective.seats.levels.emplace_back(objective.add({LineId::Stations}));
    const int first = qMin(count(input.problem.earlier), RoundProblem::mostRemembered) - input.problem.planRounds;
    forEachEarlierTeam(input, [&](int round, int team, const std::vector<int>& people) {
        for (const int person : people) {
            if (const int unit = instance.unitOf[person];
                round >= first && team < instance.teams() && instance.units[unit].pin == unpinned)
                objective.seats.prices[unit].push_back({level, team, 1});
        }
    });
}

/// Team-mates who meet again pay `price`, and `lately` more for each round by which their meeting is more recent.
void addMeetings(const GoalInput& input, Objective& objective, LineId id, qint64 price, qint64 lately)
{
    const int level = objective.add({.id = id, .comparable = price > 0});
    forEachEarlierTeam(input, [&](int round, int /*team*/, const std::vector<int>& people) {
        objective.counts.add({level, Shape::Pairs, price + lately * round}, people, input.instance);
    });
}

} // namespace

/// Returns to a station, team-mates who meet again, turns in the larger teams, and how lately those team-mates met.
void addEarlierRounds(const GoalInput& input, Objective& objective)
{
    // One more meeting outweighs any difference in how recent the meetings were, so one line can hold both.
    constexpr qint64 meetingCost = 1 << 20;
    if (input.problem.earlier.empty())
        return;
    if (input.problem.options.stations && input.problem.planRounds > 0)
        addStations(input, objective);
    objective.turns = turnsToTake(input);
    const bool takesTurns = !objective.turns.byUnit.empty();
    addMeetings(input, objective, LineId::Repeats, meetingCost, takesTurns ? 0 : 1);
    if (takesTurns) {
        objective.turns.level = objective.add({LineId::Turns});
        addMeetings(input, objective, LineId::Recency, 0, 1);
    }
}

} // namespace fairteams
