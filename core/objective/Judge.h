#pragma once

#include "core/objective/GoalStandings.h"

namespace fairteams {

struct TeamFigures {
    int size = 0;
    Rating total;
    Rating average;
    std::vector<int> brokenRules; ///< Positions of the rules that are broken here.

    bool operator==(const TeamFigures&) const = default;
};

struct Verdict {
    std::vector<TeamFigures> teams;
    std::optional<Rating> spread;      ///< Strongest team minus weakest; none without ratings.
    bool best = false;                 ///< The spread is proven smallest.
    std::optional<Rating> opponentGap; ///< With matches and ratings: the widest gap between two who play each other.
    People alone;                      ///< In a team of one, while other teams are larger.
    People outsideSpread;              ///< Whom the spread leaves out: the one person whom "people per team" left over.
    std::vector<int> brokenRules;
    std::vector<GoalStanding> goals; ///< In order of rank.
    std::vector<RuleStanding> bendingRules;
    std::optional<LevelStanding> similar;
    Notes notes;
    MarkKind markKind = MarkKind::Number;
    Balance balance = Balance::Total; ///< What the spread compares.
    Concession concession = Concession::None;
    std::optional<Rating> possibleSpread; ///< That of the best split, where the concession made it larger.
};

/// Judges any split, drawn or made by hand.
Verdict judge(const RoundProblem& problem, const Split& split);
/// A round of the class's plan.
inline Verdict judge(const ActivityView& data, int round)
{
    return judge(problemFor(data, round), data.plan.rounds[round]);
}

} // namespace fairteams
