#pragma once

#include <QWidget>

namespace fairteams {

/// Lets a name fly from one row to another, both in the coordinates of the board's window.
void flyName(const QString& name, const QRect& from, const QRect& to, QWidget& board);

} // namespace fairteams
