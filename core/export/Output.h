#pragma once

#include <QByteArrayList>
#include <QStringList>

namespace fairteams {

/// What an export holds, before it is written anywhere.
struct Output {
    QByteArrayList files;      ///< One, or for Zoom and Canvas one a round.
    QStringList warnings = {}; ///< Who is missing from them, and why.
};

} // namespace fairteams
