#pragma once

#include "core/view/HandoutGames.h"
#include "ui/output/paint/Ink.h"
#include <QRectF>

namespace fairteams {

/// Fills the box with those who came first: each team on its colour, with its people.
void paintWinners(QPainter& painter, const QRectF& box, const std::vector<Winner>& winners, const Ink& ink);

} // namespace fairteams
