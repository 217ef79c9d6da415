#pragma once

#include "core/model/ActivityView.h"
#include "ui/window/Theme.h"

class QSettings;

namespace fairteams {

/// What the window remembers from one start to the next. It holds nothing about a person.
struct Preferences {
    QByteArray geometry;
    QByteArray splitter;
    Theme theme = Theme::System;
    bool ratingsHidden = false;
    bool updatesAutomatically = true;
    Activity blankClass; ///< Only what newClassLike() takes from it is kept.

    static Preferences load(const QSettings& settings);
    /// All but `ratingsHidden`, which is saved when it is switched: a second window that closes later must not turn
    /// it off again.
    void save(QSettings& settings) const;
    static void saveRatingsHidden(QSettings& settings, bool hidden);
};

} // namespace fairteams
