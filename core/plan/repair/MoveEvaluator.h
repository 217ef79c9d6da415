#pragma once

#include "core/objective/IncrementalCost.h"
#include "core/plan/repair/Adjust.h"

namespace fairteams {

/// An existing split in which moves can be tried. Unlike in a draw, everyone moves alone and rules may be broken
/// already. People are numbered by their position in people().
class MoveEvaluator
{
public:
    /// The `extra` people start without a place.
    MoveEvaluator(const AdjustRequest& request, const Split& split, const People& extra = {});
    Q_DISABLE_COPY_MOVE(MoveEvaluator)
    ~MoveEvaluator() = default;

    struct Outcome {
        Cost cost;          ///< Its first level is the change in the number of broken rules.
        bool breaksNewRule; ///< A rule that holds now would not.
    };

    using Step = std::pair<int, int>; ///< A person and the team, or benchPlace, that they go to.

    /// What these steps would lead to, if they touch at most two teams.
    Outcome consider(std::initializer_list<Step> steps);
    void apply(Step step);

    const People& people() const { return m_instance.people; }
    int teams() const { return m_instance.teams(); }
    int teamOf(int person) const { return m_now.teamOf()[person]; }
    /// People beyond the size that the team should have. Where sizes are just even, only differences mean anything.
    int excess(int team) const;
    bool isBetterCost(const Cost& a, const Cost& b) const { return isBetter(a, b, m_instance.repeatLevel()); }
    /// Whether a pin, or a team-mate whom they must join, calls the person into a team.
    bool hasTies(int person) const;
    /// Whether the person is in a broken rule, or in the strongest or the weakest team.
    bool standsOut(int person) const;

private:
    bool isBroken(const Constraint& constraint) const;
    void rankTeams();
    qint64 spreadAfter(const UnitList& changedTeams) const;

    void move(int person, int place);

    Instance m_instance;
    std::vector<int> m_places;
    IncrementalCost m_now;
    Constraints m_constraints;
    std::vector<std::vector<int>> m_constraintsOf; ///< By person.
    std::vector<int> m_byStrength;                 ///< The teams that count for the spread, weakest first.
};

} // namespace fairteams
