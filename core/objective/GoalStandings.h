#pragma once

#include "core/model/Note.h"
#include "core/objective/RoundProblem.h"

namespace fairteams {

/// How one goal stands in a split.
struct GoalStanding {
    Goal goal;      ///< The first, where several columns make one goal. Typed wishes alone have no column.
    QString column; ///< Its name.
    /// The figure of its line: teams for Same and Nobody alone, pairs for Not with, people for friends and for those
    /// with none of their choices, squared distances from the shares for Mix, standard deviations for Even out.
    double cost = 0;
    bool best = false;              ///< No split that does as well on the earlier lines is better.
    People concerned = {};          ///< Those for whom it is not met.
    int asked = 0;                  ///< For friends and choices: the people in teams who named any.
    std::vector<int> byRank = {};   ///< For choices: those with their first, their second, and so on.
    double lowest = 0, highest = 0; ///< For Even out: the extreme team averages.
    bool conceded = false;          ///< For Even out: the allowance was used.

    bool isPerfect() const { return byRank.empty() ? cost == 0 : byRank.front() == asked; }
};

/// How the rules of a kind that bends stand. It has none while they all sleep.
struct RuleStanding {
    RuleKind kind;
    std::vector<People> missed = {}; ///< Mostly pairs.
    bool best = false;               ///< As for a goal.

    bool mayImprove() const { return !missed.empty() && !best; }
};

/// How near in level the members of each team are.
struct LevelStanding {
    Rating sum;    ///< Over the teams, of the highest rating minus the lowest.
    Rating widest; ///< The largest of those.
    bool best = false;
    People concerned = {}; ///< The ends of the teams in which it is that large.
};

struct GoalVerdict {
    std::vector<GoalStanding> goals; ///< In order of rank.
    std::vector<RuleStanding> rules;
    std::optional<LevelStanding> similar;
    Notes notes;
    Concession concession = Concession::None;
    std::optional<Rating> possibleSpread;
};

/// `split` is the round as it is attended.
GoalVerdict judgeGoals(const RoundProblem& problem, const Split& split);

} // namespace fairteams
