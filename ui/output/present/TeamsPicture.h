#pragma once

#include "core/view/Handout.h"

#include <QImage>

namespace fairteams {

/// The teams of one round, counted from 0, as a 16:9 picture for slides. It is 1920 by 1080 pixels, or up to four times
/// that where the names would otherwise be too small to read. With `games` it shows those
/// that are on instead.
QImage teamsPicture(const Handout& handout, int round, bool games = false);

} // namespace fairteams
