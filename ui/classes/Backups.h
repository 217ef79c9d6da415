#pragma once

#include "core/store/Backup.h"
#include "ui/widgets/Surroundings.h"

namespace fairteams {

// The saved classes and their copies in other folders, such as on a stick. Where both copies have changed, these ask.

/// Asks for a folder, and carries every saved class there. None if the user cancels.
std::optional<Carried> backUpAll(const Surroundings& surroundings, QWidget* window);

/// The other way.
std::optional<Carried> bringInBackup(const Surroundings& surroundings, QWidget* window);

} // namespace fairteams
