#pragma once

#include "core/objective/Instance.h"

namespace fairteams {

/// For similar level: puts the teams in an order, and has units that no earlier line tells apart take their seats in
/// order of rating. The earlier lines cost what they did. With none of those and no rules, it is the best split.
std::vector<int> sortedCut(const Instance& instance, std::vector<int> teamOf);

} // namespace fairteams
