#pragma once

#include "core/base/Problem.h"
#include "core/base/Random.h"
#include "core/model/Class.h"
#include "core/model/Note.h"
#include "core/plan/Draw.h"
#include <map>
#include <set>

namespace fairteams {

enum class ActivityState {
    Break,
    Missing,
    ToRedraw, ///< Out of date in a way that takes a new draw.
    ToUpdate, ///< A few moves will do.
    Ready,
    Locked,
    Done,
};

/// Of every named activity.
std::map<ActivityId, ActivityState> activityStates(const Class& whole);

/// Updates and draws what those states ask for, so that people meet as many others as they can. All else stays.
Result<Notes> createAllTeams(Class& whole, bool mayBreakRules, Random& random, Progress& progress,
                             const std::set<PersonId>& needNewSlips = {});

} // namespace fairteams
