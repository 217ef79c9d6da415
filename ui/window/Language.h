#pragma once

class QLocale;
class QMenu;
class QObject;
class QSettings;
class QWidget;

namespace fairteams {

class Banner;

/// The one picked in the menu, or else the system's display language, whatever its regional format.
QLocale chosenLanguage(const QSettings& settings);

/// Translates what is made from now on, for as long as `owner` lives, if the locale's language is one that we have.
void installLanguage(const QLocale& locale, QObject* owner);

/// A choice is stored at once, and the banner says that it takes a new start.
QMenu* makeLanguageMenu(QSettings* settings, Banner* banner, QWidget* parent);

} // namespace fairteams
