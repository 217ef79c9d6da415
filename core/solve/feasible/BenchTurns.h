#pragma once

#include "core/objective/RoundProblem.h"
#include "core/objective/Sizes.h"
#include <array>
#include <map>

namespace fairteams {

/// Whose turn it is to sit out or to be left alone, and what that leaves to the rules that bend, Nobody alone and Mix.
/// People are given by their position in the lineup.
class BenchTurns
{
public:
    /// Turns in this plan, turns in all, and those who sat out in the round before. Less is better.
    using Cost = std::array<int, 3>;

    BenchTurns(const RoundProblem& problem, const People& people, const Sizes& sizes);

    Cost costOf(const std::vector<int>& aside) const;
    /// Pairs to meet, pairs together if possible, and then the goals that count values in order of rank.
    int goals() const { return count(m_partners) + m_goals; }
    /// For each of them: how far the others must miss it, going by their numbers alone.
    std::vector<qint64> missedBy(const std::vector<int>& aside) const;

private:
    struct Value {
        int goal = 0;
        int holders = 0;
    };

    void countValues(const RoundProblem& problem, const People& people);

    std::vector<Cost> m_costs;
    int m_teams;
    bool m_inPairs;
    std::array<std::multimap<int, int>, 2> m_partners; ///< Of each person: those to meet, and those to be with.
    int m_goals = 0;
    int m_aloneGoals = 0; ///< They come first.
    std::vector<Value> m_values;
    std::vector<std::vector<int>> m_held; ///< By person.
};

} // namespace fairteams
