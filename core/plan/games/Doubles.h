#pragma once

#include "core/plan/Draft.h"

namespace fairteams {

/// Puts rounds of doubles in which everyone plays, or all but one, into a whist design, with the players placed in it
/// so that opponents are close in strength. Then team 0 plays team 1, and so on. Nothing changes where
/// there is no such design, or it would make a round worse.
void arrangeAsWhist(Draft& rounds, const MatchField& field, Random& random, const Progress& progress);

} // namespace fairteams
