#pragma once

#include "core/model/Note.h"
#include "core/model/Plan.h"
#include "core/model/Rules.h"
#include "core/model/SplitOptions.h"

namespace fairteams {

/// How many of a team have one value of a mixed column.
struct ValueCount {
    QString label; ///< The value, or the name of a tag.
    int people = 0;

    bool operator==(const ValueCount&) const = default;
};

struct TeamFigures {
    int size = 0;
    Rating total;
    Rating average;
    std::vector<ValueCount> counts;
    std::vector<int> brokenRules; ///< Positions of the rules that are broken here.

    bool operator==(const TeamFigures&) const = default;
};

struct Verdict {
    std::vector<TeamFigures> teams;
    std::optional<Rating> spread; ///< Strongest team minus weakest; none without ratings.
    bool best = false;            ///< The spread is proven smallest.
    People alone;                 ///< In a team of one, while other teams are larger.
    People outsideSpread;         ///< Whom the spread leaves out: the one person whom "people per team" left over.
    int bindingRules = 0;         ///< The together and apart rules that do not sleep.
    std::vector<int> brokenRules;
    Notes notes;
};

/// Judges any split, drawn or made by hand.
Verdict judge(const Roster& roster, const Rules& rules, const SplitOptions& options, const Split& split);

/// What a person without a rating counts as.
Rating standInRating(const Roster& roster, Unrated unrated);

/// The columns to mix, most important first: the user's, then tags A-Z.
std::vector<Column> mixedColumns(const Roster& roster, const SplitOptions& options);

} // namespace fairteams
