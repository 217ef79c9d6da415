#include "core/solve/feasible/BenchTurns.h"

#include "core/cells/HeldValues.h"
#include <unordered_map>

namespace fairteams {

BenchTurns::BenchTurns(const RoundProblem& problem, const People& people, const Sizes& sizes)
    : m_teams(count(sizes.teams) - (sizes.lone ? 1 : 0))
    , m_inPairs(std::ranges::max(sizes.teams) == 2)
    , m_held(people.size())
{
    std::unordered_map<PersonId, Cost> costs;
    for (int round = 0; round < count(problem.earlier); ++round) {
        const Split& split = problem.earlier[round];
        const bool alone = sizes.lone && !split.teams.empty() && split.teams.back().size() == 1;
        const int age = count(problem.earlier) - round;
        for (const PersonId id : alone ? split.teams.back() : split.bench) {
            auto& [inPlan, inAll, running] = costs[id];
            inPlan += age <= problem.planRounds ? 1 : 0;
            ++inAll;
            running = age == 1 ? 1 : 0;
        }
    }
    for (const PersonId id : people)
        m_costs.push_back(costs[id]);
    if (problem.mode() != Mode::Random)
        countValues(problem, people);
    const std::array wanted{problem.meetings,
                            pairsOf(RuleKind::PreferTogether, problem.rules, RosterIndex(problem.roster))};
    std::unordered_map<PersonId, int> positions;
    for (const PersonId id : people)
        positions.emplace(id, count(positions));
    for (int line = 0; line < count(wanted); ++line) {
        for (const auto& [first, second] : wanted.at(line))
            m_partners.at(line).insert({{positions[first], positions[second]}, {positions[second], positions[first]}});
    }
}

void BenchTurns::countValues(const RoundProblem& problem, const People& people)
{
    // Thousands of choices are weighed, and there may be thousands of tags.
    constexpr int mostGoals = 8;
    std::vector<GoalColumn> columns = columnsFor(GoalKind::NeverAlone, problem.roster, problem.options);
    m_aloneGoals = count(columns);
    std::ranges::move(mixedColumns(problem.roster, problem.options), std::back_inserter(columns));
    m_goals = std::min(count(columns), mostGoals);
    columns.resize(m_goals);

    const HeldValues values(problem.roster, columns);
    const RosterIndex index(problem.roster);
    std::map<HeldValue, int> numbers;
    for (int person = 0; person < count(people); ++person) {
        for (const HeldValue& value : values.of(*index.find(people[person]))) {
            const auto [entry, isNew] = numbers.try_emplace(value, count(m_values));
            if (isNew)
                m_values.push_back({value.goal});
            ++m_values[entry->second].holders;
            m_held[person].push_back(entry->second);
        }
    }
}

BenchTurns::Cost BenchTurns::costOf(const std::vector<int>& aside) const
{
    Cost sum{};
    for (const int person : aside)
        std::ranges::transform(sum, m_costs[person], sum.begin(), std::plus());
    return sum;
}

std::vector<qint64> BenchTurns::missedBy(const std::vector<int>& aside) const
{
    std::vector<Value> playing = m_values;
    for (const int person : aside) {
        for (const int value : m_held[person])
            --playing[value].holders;
    }
    std::vector<qint64> missed(m_goals);
    for (const auto [goal, holders] : playing) {
        if (goal < m_aloneGoals) {
            missed[goal] += holders == 1 || (m_inPairs && holders % 2 == 1) ? 1 : 0;
        } else {
            // So many teams have one holder more than the others.
            const qint64 ahead = holders % m_teams;
            missed[goal] += ahead * (m_teams - ahead);
        }
    }
    // Two on the bench are together, but do not meet.
    std::array<qint64, 2> parted{};
    for (const int person : aside) {
        parted[0] += static_cast<qint64>(m_partners[0].count(person));
        for (auto [entry, end] = m_partners[1].equal_range(person); entry != end; ++entry)
            parted[1] += std::ranges::count(aside, entry->second) == 0 ? 1 : 0;
    }
    missed.insert(missed.begin(), parted.begin(), parted.end());
    return missed;
}

} // namespace fairteams
