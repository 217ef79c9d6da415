#pragma once

#include "core/store/Backup.h"
#include "ui/common/Surroundings.h"

namespace fairteams {

// The saved classes and their copies in other folders, such as on a stick. Where both copies have changed, these ask.

/// Asks for a folder, and carries every saved class there. None if the user cancels.
std::optional<Carried> backUpAll(const Surroundings& surroundings, QWidget* window);

/// The other way.
std::optional<Carried> bringInBackup(const Surroundings& surroundings, QWidget* window);

/// Brings a saved class that is about to be opened up to date from its other copies that are within reach.
Carried catchUpWithCopies(const Surroundings& surroundings, QWidget* window, const QString& path);

/// Passes the changes to a class in another folder on to its saved copy, if that has none of its own.
void updateSavedCopy(const Surroundings& surroundings, const QString& path);

} // namespace fairteams
