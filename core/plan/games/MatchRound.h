#pragma once

#include "core/solve/DrawRound.h"

namespace fairteams {

/// A round of matches while it is planned. It starts as the solver drew it, and may become any split of the same
/// players that is as good on every line that judges a round by itself.
class MatchRound
{
public:
    /// `fixed` stay in their teams, as those who are pinned do.
    MatchRound(const Round& drawn, const People& fixed);

    const Instance& instance() const { return *m_instance; }
    const People& bench() const { return m_bench; }
    const std::vector<int>& teamOf() const { return m_cost.teamOf(); }
    bool mayExchange(int unit, int other) const;

    /// Two units change teams. False, and nothing changes, if that would make the round worse.
    bool exchange(int unit, int other);
    /// The same for a whole split of the players.
    bool adopt(const std::vector<People>& teams);

    /// With the bench, and without games.
    Split split() const;

private:
    bool keepsCeilings() const;

    std::shared_ptr<const Instance> m_instance;
    IncrementalCost m_cost;
    Cost m_ceilings;
    People m_bench;
    std::vector<bool> m_fixed; ///< By unit.
};

} // namespace fairteams
