#pragma once

#include "core/model/ClassData.h"
#include "core/objective/Judge.h"

#include <functional>

namespace fairteams {

using OptionsEdit = std::function<void(SplitOptions&)>;

/// A goal that could be added, in plain words.
struct GoalOffer {
    QString text;
    ColumnId column;
    OptionsEdit add;
};

/// Only what the roster's columns allow and the activity does not have yet, column by column.
std::vector<GoalOffer> goalOffers(const ClassData& data);

enum class Standing { NotDrawn, Met, Unmet };

/// A goal, or the rules, and how it stands.
struct GoalChip {
    QString label;
    Standing standing = Standing::NotDrawn;
    QString explanation = {};
    People concerned = {};    ///< Those for whom it is not met.
    OptionsEdit remove = {};  ///< None for a tag, which is mixed for as long as it is typed.
    OptionsEdit promote = {}; ///< Ranks it before the goal of its kind that precedes it, if there is one.
};

/// In order of rank. `verdict` is that of the round; null before the first draw.
std::vector<GoalChip> goalChips(const ClassData& data, int round, const Verdict* verdict);

GoalChip rulesChip(const ClassData& data, const Verdict* verdict);

} // namespace fairteams
