#pragma once

#include "core/cells/NameIndex.h"

namespace fairteams {

/// Whether a wish says whom its writer does not want: "not Ben or Cy", "anyone except Ben".
bool isNegated(const QString& text);

/// The people whom free text names, in its order: "Ben Okoro Cy Marsh", "Ava L.", "I would like to be with Dev please".
/// Empty if a name in it fits several, or goes on as nobody's does. The writer is never meant.
People peopleInText(const QString& text, const NameIndex& index, PersonId writer);

} // namespace fairteams
