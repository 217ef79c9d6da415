#pragma once

#include "core/view/HandoutGames.h"
#include "ui/output/paint/Ink.h"
#include <QRectF>

namespace fairteams {

/// One turn of a circuit on a screen: each station with the teams that are at it.
struct CircuitBoard {
    std::vector<Station> stations;
    QRectF box;

    QString spokenText() const;
    void paint(QPainter& painter, const Ink& ink) const;
};

} // namespace fairteams
