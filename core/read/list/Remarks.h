#pragma once

#include "core/read/list/Signups.h"

namespace fairteams {

/// Moves what follows a name, as in "Ben (asthma)" and "Ava - paid", to the signup's note. It stays where it tells
/// namesakes apart, and where it could be a rating.
void takeRemarks(std::vector<Signup>& signups);

} // namespace fairteams
