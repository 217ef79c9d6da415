#pragma once

#include <QPalette>

namespace fairteams {

/// Paints a tick box in the middle of an area: the same in the list's gutter, the table and the forms.
void paintTickBox(QPainter& painter, const QRectF& area, bool ticked, const QPalette& palette);

} // namespace fairteams
