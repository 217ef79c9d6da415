#pragma once

#include "core/objective/Judge.h"

namespace fairteams {

/// "Totals differ by 1, the best possible.", followed by the other measure where sizes differ. Empty without ratings.
/// `searched`: the teams are as a search for the best left them.
QString balanceSentences(const Verdict& verdict, bool searched);

/// The line above the cards: the balance or else the numbers, and how many rules are broken.
QString headlineOf(const Verdict& verdict, bool searched);

/// Whether the sizes make teams that are level by one measure clearly unequal by the other.
bool measuresDisagree(const Verdict& verdict);

} // namespace fairteams
