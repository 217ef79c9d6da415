#pragma once

#include "core/edit/Outdated.h"
#include "core/plan/repair/Replan.h"

namespace fairteams {

/// Whether Update teams draws afresh: where moves cannot follow the change, or nobody minds who moves.
bool needsNewDraw(const ActivityView& view, const Outdated& why);

/// Otherwise it does this: brings the cards up to date with few moves, and gives who needs to be told. Rounds that are
/// added are drawn after those that exist. Those who need new slips anyway are the first to move.
Result<Replanned> updateTeams(Class& whole, ActivityId activity, Random& random, Progress& progress,
                              const std::set<PersonId>& needNewSlips = {});

} // namespace fairteams
