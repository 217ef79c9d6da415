#pragma once

#include "ui/widgets/Surroundings.h"

namespace fairteams {

/// Asks until the name is one that no saved class but the one at `ownPath` has. None if the user cancels.
std::optional<QString> askClassName(const Surroundings& surroundings, QWidget* window, const QString& title,
                                    QString suggestion, const QString& ownPath = {});

bool confirmDeletingClass(const Surroundings& surroundings, QWidget* window, const QString& name);

enum class UnsavedAnswer { Save, Discard, Cancel };

/// Asks about work that is in no file: a class that was never saved or, with `failing`, changes that could not be.
UnsavedAnswer askAboutUnsavedWork(const Surroundings& surroundings, QWidget* window, bool failing);

} // namespace fairteams
