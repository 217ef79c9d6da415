#pragma once

#include "core/base/Random.h"
#include "core/plan/repair/MoveEvaluator.h"

#include <set>
#include <unordered_map>

namespace fairteams {

/// What the mending of one round knows of the mending of the others.
struct OtherRounds {
    std::unordered_map<PersonId, int> crowded; ///< In how many of them someone from the person's team may have to move.
    std::set<PersonId> changed;                ///< Those who need a new slip anyway.
};

/// Makes one round fit the attendance with few moves. No step leaves a rule broken that held, or moves a host.
class RoundMender
{
public:
    /// Everyone in the split is present, and the newcomers are not in it.
    RoundMender(const RoundProblem& problem, const Split& split, const People& newcomers = {},
                const OtherRounds& others = {});

    /// Gives each newcomer the best place, and none where every place breaks a rule. With `othersMayMove`, others make
    /// way for a rule, and rules that were broken before are mended too.
    void seatNewcomers(bool othersMayMove, Random& random);
    /// Fills gaps from the bench, and evens out the sizes. With `mayBench`, those too many in a team sit out.
    void evenOut(bool mayBench);
    /// A newcomer who has sat out already takes the place of someone who has done so less often.
    void shareBench();

    Split split() const;
    /// By position in the first split's Seating, with the newcomers last.
    int placeOf(int person) const { return m_evaluator.placeOf(person); }

private:
    using Steps = MoveEvaluator::Steps;

    /// The best of the steps that were offered to it.
    struct Choice {
        Steps steps;
        Cost rank;
    };

    bool hasRoom(int team, int people) const { return !m_fullSize || m_evaluator.excess(team) + people <= *m_fullSize; }
    Steps withMates(int person, int place) const;
    void offer(Choice& choice, const Steps& steps, Cost cost) const;
    void offerIfLegal(Choice& choice, const Steps& steps);
    bool take(const Choice& choice);
    void seat(int person, bool mayBreakRules, Random& random);
    void mendRules();
    void mendSameValues();
    Choice moveToMend(const Constraint& constraint, qint64& stepsLeft);
    bool fillFromBench();
    bool evenOutOnce();
    void offerChains(Choice& choice, const std::vector<int>& givers, int team);
    bool benchOneTooMany();

    MoveEvaluator m_evaluator;
    RuleGraph m_graph;
    int m_people;
    int m_firstNewcomer;
    bool m_keepsSizes;
    bool m_keepsValues;
    std::vector<bool> m_lockedTeams;
    std::optional<int> m_fullSize; ///< The size beyond which people sit out.
    std::vector<bool> m_changed;   ///< By person, as are the next two.
    std::vector<int> m_benchTurns;
    std::vector<int> m_crowded;
};

} // namespace fairteams
