#pragma once

#include "core/objective/IncrementalCost.h"

namespace fairteams {

/// An existing split in which moves can be tried. Unlike in a draw, everyone moves alone and rules may be broken
/// already. People are numbered by their position in people().
class MoveEvaluator
{
public:
    /// The `extra` people come last, and start without a place.
    MoveEvaluator(RoundProblem problem, const Split& split, const People& extra = {});
    Q_DISABLE_COPY_MOVE(MoveEvaluator)
    ~MoveEvaluator() = default;

    struct Step {
        int person;
        int place; ///< A team, benchPlace or noPlace.
    };
    using Steps = SmallArray<Step, 4>;

    struct Outcome {
        Cost cost;                      ///< Its first level is the change in the number of broken rules.
        bool breaksRule = false;        ///< One that holds now.
        bool breaksRequirement = false; ///< It mixes values that are kept the same, passes places or repeats a topic.

        bool isLegal() const { return !breaksRule && !breaksRequirement; }
    };

    Outcome consider(const Steps& steps);
    void apply(const Steps& steps);

    const People& people() const { return m_instance.people; }
    const Objective& objective() const { return m_instance.objective; }
    const Constraints& constraints() const { return m_constraints; }
    bool meetsRequirements() const { return m_now.runningCost()[conflictLevel] == 0; }
    int teams() const { return m_instance.teams(); }
    int sizeOf(int team) const { return m_now.sizes()[team]; }
    int placeOf(int person) const { return m_places[person]; }
    /// People beyond the size that the team should have. Where sizes are just even, only differences mean anything.
    int excess(int team) const;
    /// Whether sizes count at all. Choices leave them open.
    bool hasSizes() const { return m_instance.sizeGoal != SizeGoal::Free; }
    bool isBroken(const Constraint& constraint) const { return !placesBreaking(constraint, m_places).isEmpty(); }
    /// Whether the person is in a broken rule, or in the strongest or the weakest team.
    bool standsOut(int person) const;

private:
    void move(Step step);
    qint64 spreadAfter(const UnitList& changedTeams) const;

    std::set<std::pair<PersonId, int>> m_topicsHad; ///< It is made first, while the problem has all its rounds.
    Instance m_instance;
    std::vector<int> m_places;
    IncrementalCost m_now;
    Constraints m_constraints;
    std::vector<std::vector<int>> m_constraintsOf; ///< By person.
    SplitOptions m_options;
    std::vector<int> m_byStrength; ///< The teams, weakest first.
};

} // namespace fairteams
