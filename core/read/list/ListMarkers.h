#pragma once

#include <QStringList>

#include <vector>

namespace fairteams {

enum class Marker { None, Number, Bullet };

/// A line of a pasted text that is not blank.
struct MarkedLine {
    int line = 0;  ///< Counted from 1.
    QString whole; ///< Tidied.
    QString text;  ///< Without its marker; empty for a place that nobody has taken.
    Marker marker = Marker::None;
    int number = 0;
    bool opensBlock = false; ///< It is the first line, or follows a blank one.
};

/// Tells list markers from the starts of "19:30", "5-a-side" and "50 Cent" by the lines around them. Numbered names
/// that share a line are parted.
std::vector<MarkedLine> markLines(const QStringList& lines);

/// Whether the marked lines are the list, so that the others only stand around it.
bool isMarkedList(const std::vector<MarkedLine>& lines);

/// Whether the line holds what looks like a name, with or without a rating.
bool holdsName(const MarkedLine& line);

} // namespace fairteams
