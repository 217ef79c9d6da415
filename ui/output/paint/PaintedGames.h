#pragma once

#include "core/view/HandoutGames.h"
#include "ui/output/paint/Ink.h"

#include <span>

namespace fairteams {

/// Paints a team with its colour, or people by their names, as one cell of a list.
void paintSide(QPainter& painter, const QRectF& box, const HandoutSide& side, double size, const Ink& ink);

/// The same for several, each in an equal part of the box.
void paintSides(QPainter& painter, const QRectF& box, const std::vector<HandoutSide>& sides, double size,
                const Ink& ink);

/// The width that paintSide needs, in ems.
double sideWidth(const HandoutSide& side);

/// The height of a row of the table, in ems.
constexpr double standingRowHeight = 1.6;
/// The width that the table needs beside the names, in ems.
double standingFiguresWidth(const HandoutGames& games, const Ink& ink);

/// Paints a heading and some rows of the table from the top of the box. Before the first score, paper gets empty cells
/// to write in.
void paintStandings(QPainter& painter, const QRectF& box, const HandoutGames& games, std::span<const StandingRow> rows,
                    double size, const Ink& ink);

} // namespace fairteams
