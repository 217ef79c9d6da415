#pragma once

#include <QStringList>

namespace fairteams {

/// Rewrites "Ava 8/10", "Ava ⭐⭐⭐" and "Ava, high" as a name, a colon and a rating, provided that most of the lines have
/// one of that kind. Words stay words. Tells whether those were found.
bool spellOutRatings(QStringList& lines);

} // namespace fairteams
