#pragma once

#include "app/cli/Flags.h"
#include "core/model/ActivityView.h"

namespace fairteams::cli {

/// Reads --league, --matches and the flags that go with them, on top of what a class file says.
void applyGames(SplitOptions& options, Flags& flags);

/// Refuses --saved without teams, or with flags that only a draw could follow.
void checkSaved(Flags& flags, const ActivityView& saved, const ActivityView& requested);

/// Sets the length of a game from --minutes, once the games are known.
std::optional<Problem> applyMinutes(Activity& activity, int minutesLeft);

} // namespace fairteams::cli
