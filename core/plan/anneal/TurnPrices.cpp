#include "core/plan/anneal/TurnPrices.h"

#include "core/base/Limits.h"
#include "core/objective/goals/Goals.h"

#include <algorithm>

namespace fairteams {

static_assert(limits::maxRounds <= 64);

TurnPrices::TurnPrices(const PlanProblem& problem, const Draft& draft, const std::vector<std::vector<int>>& positions)
{
    const auto hasLargerTeams = [](const Round& round) {
        return std::ranges::max(round.instance->targets) > usualSize(round.instance->targets);
    };
    if (std::ranges::none_of(draft, hasLargerTeams))
        return;
    People everyone(problem.roster.people.size());
    std::ranges::transform(problem.roster.people, everyone.begin(), &Participant::id);
    m_had = turnsInLargerTeams(problem.earlier, everyone);
    m_rounds.resize(m_had.size());
    std::vector<bool> isFree(m_had.size());
    for (int round = 0; round < count(draft); ++round) {
        const Instance& instance = *draft[round].instance;
        m_usual.push_back(usualSize(instance.targets));
        for (int person = 0; person < count(instance.people); ++person) {
            if (instance.units[instance.unitOf[person]].pin == unpinned)
                isFree[positions[round][person]] = true;
        }
    }
    std::vector<int> had;
    for (int person = 0; person < count(m_had); ++person) {
        if (isFree[person])
            had.push_back(m_had[person]);
    }
    shareOut(draft, std::move(had));
    for (int person = 0; person < count(m_had); ++person) {
        if (isFree[person])
            m_faults += faultsOf(person, 0);
    }
}

/// Gives the larger teams' free seats of each round to those with the fewest turns.
void TurnPrices::shareOut(const Draft& draft, std::vector<int> had)
{
    std::ranges::sort(had);
    for (int round = 0; round < count(draft); ++round) {
        const Instance& instance = *draft[round].instance;
        const std::vector<int> sizes = instance.sizesOf(draft[round].teamOf);
        int seats = 0;
        for (int unit = 0; unit < count(instance.units); ++unit) {
            if (instance.units[unit].pin == unpinned && isLarger(round, sizes[draft[round].teamOf[unit]]))
                seats += instance.units[unit].size();
        }
        std::for_each_n(had.begin(), seats, [](int& turns) { ++turns; });
        std::inplace_merge(had.begin(), had.begin() + seats, had.end());
        m_due.push_back(had.empty() ? 0 : had.front());
    }
}

int TurnPrices::faultsOf(int person, quint64 rounds) const
{
    int faults = 0;
    int turns = m_had[person];
    for (const int due : m_due) {
        turns += static_cast<int>(rounds & 1U);
        rounds >>= 1U;
        faults += std::max({0, due - turns, turns - std::max(due + 1, m_had[person])});
    }
    return faults;
}

int TurnPrices::change(int person, int round) const
{
    return faultsOf(person, m_rounds[person] | quint64{1} << round) - faultsOf(person, m_rounds[person]);
}

void TurnPrices::account(int person, int round, int sign)
{
    m_rounds[person] &= ~(quint64{1} << round);
    m_faults += sign * change(person, round);
    m_rounds[person] |= quint64{sign > 0 ? 1U : 0U} << round;
}

} // namespace fairteams
