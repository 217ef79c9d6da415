#pragma once

#include <QString>

namespace fairteams {

// What Qt 6.4 does not take over from Windows by itself.

/// The first language in which the user wants programs, such as "de-CH".
QString displayLanguage();

/// Call it before there is an application.
void followSystemDarkMode();

/// The user needs the system's own colours.
bool wantsHighContrast();

} // namespace fairteams
