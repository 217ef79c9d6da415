#pragma once

#include "core/model/ActivityView.h"

#include <QHash>

#include "core/view/Audience.h"
#include <functional>

namespace fairteams {

using OptionsEdit = std::function<void(SplitOptions&)>;

/// A goal that could be added, in plain words.
struct GoalOffer {
    QString text;
    ColumnId column;
    OptionsEdit add;
    QString group = {}; ///< The heading under which a menu of all offers lists it, if it is one of the rarer.
};

/// Only what the roster's columns allow and the activity does not have yet, kind by kind.
std::vector<GoalOffer> goalOffers(const ShownView& data);

/// What would do more than mixing the column does: evening out a column of many numbers, or "Nobody alone" if these
/// teams leave someone alone of their kind. There may be no teams yet.
std::optional<GoalOffer> offerBesideMix(const ActivityView& data, const Column& column, const Split& split);

bool isGirlsAndBoys(const Column& column, const Roster& roster);

/// Whether mixing would treat each of many numbers as a kind of its own.
bool holdsManyNumbers(const Column& column, const Roster& roster);

} // namespace fairteams
