#pragma once

#include "core/base/Random.h"
#include <vector>

namespace fairteams {

/// Puts each person's topics, one for each round, into an order in which a topic's rounds differ by at most one person.
void orderTopics(std::vector<std::vector<int>>& byPerson, int topics, Random& random);

} // namespace fairteams
