#pragma once

#include "core/solve/optimise/CoverSearch.h"

namespace fairteams {

/// A walk among the splits of a pool. Each step draws some teams afresh, with equal chances for all ways to make them
/// of the same people, and so keeps equal chances equal. It takes as many teams at once as is quick.
class PoolWalk
{
public:
    PoolWalk(const Instance& instance, TeamPool pool, const std::vector<int>& start, Random& random,
             const Progress& progress);

    /// Before the first draw: counts all splits, if that is quick enough, whatever a step of few teams takes.
    void tryAllAtOnce();
    /// A team for each unit.
    std::vector<int> next();
    /// Whether it draws all teams at once, which makes the chances exactly equal.
    bool isExact() const { return m_atOnce == count(m_cover); }

private:
    struct Step {
        qint64 work = 0;
        int changedTeams = 0;
        bool ended = false;
    };

    Step redraw(int teams, qint64 mostWork);
    void tune();

    CoverSearch m_search;
    Cover m_cover;
    Random& m_random;
    const Progress& m_progress;
    int m_atOnce = 0;
    int m_steps = 0;
};

} // namespace fairteams
