#pragma once

#include "core/base/Random.h"
#include "core/objective/IncrementalCost.h"
#include "core/solve/Progress.h"

namespace fairteams {

/// A walk among the splits that have the same sizes and are within some ceilings. Each step deals the units of two
/// teams afresh, with equal chances for all deals that are within the ceilings, and so keeps equal chances equal. It
/// suits large teams, of which two have many such deals, and rosters of any size.
class PairWalk
{
public:
    PairWalk(IncrementalCost& split, const Cost& ceilings, Random& random, const Progress& progress);

    /// Takes so many steps for each team, and gives the percentage of them that changed who is with whom.
    int run(int stepsEach);

private:
    /// Some of the units that are dealt.
    struct Subset {
        qint64 weight; ///< Their people in the high bits, and their total in the low ones.
        unsigned units;
    };

    bool redraw(int a, int b);
    void pickDealt();
    qint64 weightOf(int unit) const;
    std::pair<qint64, qint64> gainsWithinCeilings() const;
    void listSubsets(int first, int end, std::vector<Subset>& subsets);
    int matchSubsets(qint64 least, qint64 most);
    unsigned anyMatch(int matches);
    void noteRivals();
    bool keepsRivalsApart(unsigned toA) const;
    void deal(unsigned toA);

    IncrementalCost& m_split;
    const Instance& m_instance;
    const Cost& m_ceilings;
    Random& m_random;
    const Progress& m_progress;
    qint64 m_gridStep;
    std::vector<qint64> m_strengths; ///< By team.
    int m_a = 0;
    int m_b = 0;
    std::vector<int> m_dealt;
    std::vector<unsigned> m_rivals; ///< For each of those: a bit for each rival, and two for those who stay in a and b.
    std::vector<Subset> m_lower;
    std::vector<Subset> m_upper;
    std::vector<Subset> m_merged;
    std::vector<int> m_firstMatch;    ///< By lower subset: the first upper one that goes with it.
    std::vector<int> m_matchesBefore; ///< By lower subset.
};

} // namespace fairteams
