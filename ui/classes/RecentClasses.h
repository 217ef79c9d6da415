#pragma once

#include "core/model/Rules.h"
#include "core/store/Library.h"
#include "ui/widgets/Surroundings.h"

namespace fairteams {

/// The class that was open last, or an empty path.
QString lastClassPath(const Surroundings& surroundings);

/// Notes the class that is open now; an empty path for none.
void noteOpenClass(const Surroundings& surroundings, const QString& path);

/// The tab on which a class was left; None if that is not known.
ActivityId lastOpenActivity(const Surroundings& surroundings, const QString& path);
void noteOpenActivity(const Surroundings& surroundings, const QString& path, ActivityId activity);

/// Takes a file off the recent ones.
void forgetClass(const Surroundings& surroundings, const QString& path);

/// Classes outside the data folder that were used lately, the latest first. They may be out of reach now.
QStringList recentClassPaths(const Surroundings& surroundings);

/// Empties the data folder and the settings, and the folders that Qt's own file dialog remembers.
Result<Done> deleteEverything(const Surroundings& surroundings);

} // namespace fairteams
