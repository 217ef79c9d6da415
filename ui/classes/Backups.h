#pragma once

#include "core/store/Backup.h"
#include "ui/widgets/Surroundings.h"

namespace fairteams {

/// Asks for a folder, such as on a stick, and copies every saved class there. None if the user cancels.
std::optional<Carried> backUpAll(const Surroundings& surroundings, QWidget* window);

/// The other way. It shows what differs, and takes only what the user ticks.
std::optional<Carried> bringInBackup(const Surroundings& surroundings, QWidget* window);

} // namespace fairteams
