#pragma once

#include "core/model/ActivityView.h"
#include <vector>

namespace fairteams {

/// The group of each team of a split, from 1, or 0 for all where the league has none. Teams that have one in the
/// split's games keep it, and new ones join the smallest. Otherwise the groups are level in size and in strength.
std::vector<int> groupsOf(const ActivityView& data, const Split& split);

/// The group in which each of so many teams plays these games.
std::vector<int> groupsIn(const Games& games, int teams);

/// "A" for the first.
QString groupLetter(int group);

} // namespace fairteams
