#pragma once

#include "core/base/Random.h"
#include "core/model/Note.h"
#include "core/objective/IncrementalCost.h"
#include "core/solve/StepBudget.h"

#include <memory>

namespace fairteams {

struct RoundRequest {
    const RoundProblem& problem;
    std::optional<Split> avoid = {};
    bool mayBreakRules = false;
    qint64 steps = budgets::round;       ///< For the search for the best split.
    std::optional<Split> start = {};     ///< Where choices make the teams: the seats that decided the topics.
    bool startIsBest = false;            ///< No split does better on the choices than that.
    std::optional<Rules> keptRules = {}; ///< Those of an earlier round, which stand in for the problem's.
    bool isDraft = false; ///< A planner will move people on from it, so ties need not have equal chances.
};

struct Round {
    Split split;
    Notes notes;
    /// What was solved. It leaves out the bench, and a lone person with their team, which is the last.
    std::shared_ptr<const Instance> instance;
    std::vector<int> teamOf; ///< By unit of the instance.
    Cost ceilings;           ///< A split that costs no more at any level is as good. The spread has the tolerance.
    qint64 bestSpread = 0;   ///< In the units of SpreadTerm::strength.
    bool spreadProven = false;
    bool sizesProven = false;  ///< No split has sizes closer to those asked for.
    bool equalChances = false; ///< The split came from an exact method.
    qint64 stepsSpent = 0;     ///< On finding the best splits, and on counting them.
    quint64 provenLines = 0;   ///< A bit for each level at whose ceiling no split that is as good before it is better.
    QStringList topics = {};   ///< Where choices made the teams: the topic of each.
    std::optional<Rules> keptRules = {}; ///< Where rules had to be broken: what is left of them.

    /// Of the teams in teamOf.
    qint64 spread() const { return instance->objective.spread.in(IncrementalCost(*instance, teamOf).cost()); }
    Fingerprint proof() const
    {
        return spreadProven && spread() == bestSpread ? Fingerprint::Fresh : Fingerprint::None;
    }
    /// Gives a split that is within the ceilings the round's proofs.
    void stamp(Split& teams) const;
};

/// Draws one round by all seven lines of the guarantee.
Result<Round> drawRound(const RoundRequest& request, Random& random, Progress& progress);

/// The part of that which makes the teams once their number is known. It does not look for what is at fault when
/// requirements cannot be met.
Result<Round> drawTeams(const RoundRequest& request, Random& random, Progress& progress);

} // namespace fairteams
