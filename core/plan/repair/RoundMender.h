#pragma once

#include "core/plan/repair/MoveEvaluator.h"

#include <set>
#include <unordered_map>

namespace fairteams {

/// What the mending of one round knows of the other rounds of the plan.
struct OtherRounds {
    std::unordered_map<PersonId, std::vector<int>> places; ///< Each person's teams, and benchPlace for each turn out.
    std::unordered_map<PersonId, int> crowded; ///< In how many of them someone from the person's team may have to move.
    std::set<PersonId> changed;                ///< Those who need a new slip anyway.
};

/// Makes one round fit the attendance with few moves.
class RoundMender
{
public:
    /// Everyone in the split is present, and the walk-ins are not in it.
    RoundMender(const AdjustRequest& request, const Split& split, const People& walkIns, const OtherRounds& others);

    Split mend(Random& random);

private:
    /// The best of the steps that were offered to it.
    struct Choice {
        std::optional<MoveEvaluator::Step> step;
        Cost rank;
    };

    PersonId idOf(int person) const { return m_evaluator.people()[person]; }
    int timesAt(int person, int place) const;
    bool hasRoom(int team) const { return !m_fullSize || m_evaluator.excess(team) < *m_fullSize; }
    bool isInGroup(int person) const { return m_groupOf.contains(idOf(person)); }
    std::vector<int> groupOf(int person) const;
    std::vector<int> brokenRules() const;
    Cost rankOf(MoveEvaluator::Step step, Cost cost) const;
    void offer(Choice& choice, MoveEvaluator::Step step, const Cost& cost) const;
    bool take(const Choice& choice);

    void seatWalkIn(int person, Random& random);
    void shareBench(int walkIn);
    void mendRules();
    void mendByOne(const std::vector<int>& people);
    void mendByGroup(const std::vector<int>& people);
    bool moveIfItMends(const std::vector<int>& group, int team);
    bool fillFromBench();
    bool evenOutOnce();
    bool benchOneTooMany();
    std::vector<int> peopleIn(const std::vector<int>& teams) const;
    Split toSplit() const;

    const AdjustRequest& m_request;
    const OtherRounds& m_others;
    MoveEvaluator m_evaluator;
    int m_firstWalkIn;
    int m_groupTriesLeft;          ///< Each try judges the whole round.
    std::optional<int> m_fullSize; ///< The size beyond which people sit out.
    std::vector<bool> m_changed;
    std::unordered_map<PersonId, int> m_groupOf;
};

} // namespace fairteams
