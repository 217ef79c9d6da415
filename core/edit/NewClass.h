#pragma once

#include "core/model/Class.h"

namespace fairteams {

/// An empty class for the window. It takes over what usually stays the same from class to class: the number or size of
/// the teams, the mode unless it is random sizes, the kind of team names and the colours. Nothing in it is about a
/// person.
Class newClassLike(const Activity& previous);

} // namespace fairteams
