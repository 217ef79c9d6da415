#pragma once

#include "core/plan/Draw.h"
#include "core/plan/PairPrices.h"

#include <set>

namespace fairteams {

/// Where the first teams have more seats over a tour of the stations than there are people to fill them once, lets the
/// larger teams be any, so that nobody need return.
void freeLargerTeams(Draft& draft, const EarlierRounds& before);

/// The first round with everyone but the pinned moving on each round, which has no returns. Team-mates part where
/// every team has someone alike. Empty if the limits do not allow it.
Draft carousel(const Draft& draft, Random& random);

/// Those who, after the rounds that were played, come to one of the stations again before they have been to all.
std::set<PersonId> returnersIn(const Plan& plan, int played, int stations);

/// Says who goes back to a station too early in the rounds that were drawn, the first of which is given.
std::optional<Note> returnsNote(const Plan& plan, const DrawRequest& request, const Round& first);

} // namespace fairteams
