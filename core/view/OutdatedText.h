#pragma once

#include "core/edit/Outdated.h"
#include "core/view/Audience.h"

namespace fairteams {

/// Why the cards are out of date, in one sentence. Empty if they are not, or only in what the audience may not know.
QString outdatedText(const Outdated& why, const ShownView& data);

} // namespace fairteams
