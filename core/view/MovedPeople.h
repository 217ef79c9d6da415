#pragma once

#include "core/view/CardContent.h"
#include <set>
#include <vector>

namespace fairteams {

/// Those who are on another card than before. A team that has only changed its place moves nobody.
std::set<PersonId> movedPeople(const std::vector<CardContent>& before, const std::vector<CardContent>& after);

} // namespace fairteams
