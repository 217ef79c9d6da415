#pragma once

class QLocale;
class QObject;

namespace fairteams {

/// Translates what is made from now on, for as long as `owner` lives, if the locale's language is one that we have.
void installLanguage(const QLocale& locale, QObject* owner);

} // namespace fairteams
