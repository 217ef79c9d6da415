#pragma once

#include "core/base/Random.h"
#include "core/model/ActivityView.h"
#include "core/solve/Progress.h"

#include <set>

namespace fairteams {

/// A plan that fits the attendance again, and who needs to be told. The lists are in roster order.
struct Replanned {
    Plan plan;
    People walkIns;       ///< They had no place in some round that is not played yet, and need a slip.
    People moved;         ///< Everyone else whose slip changed.
    People unseated = {}; ///< Walk-ins for whom some round has no place that keeps the rules.
};

/// Changes as little as possible. Played rounds stay, and so does the number of teams unless that leaves people alone.
/// No-shows go, walk-ins take the best seats in the order of a draw, and others move only to mend a rule or the sizes
/// or to share the bench, the same few in every round where that can be. To replan freely instead, call draw(). After
/// Stop, the rounds that it has not reached only lose their no-shows. Those who have `changed` need a new slip anyway,
/// so they are the first to move.
Replanned replanGently(const ActivityView& data, Random& random, const Progress& progress = {},
                       const std::set<PersonId>& changed = {});

/// Whether no-shows leave somebody alone in a pair, so that replanGently() would close a team.
bool leavesSomeoneAlone(const ActivityView& data);

/// Who has a new place, in whole sentences.
QString describe(const Replanned& replanned, const Roster& roster);

} // namespace fairteams
