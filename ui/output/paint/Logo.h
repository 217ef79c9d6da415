#pragma once

#include "core/base/Problem.h"
#include "ui/output/paint/Ink.h"

#include <QImage>

namespace fairteams {

/// A PNG or JPEG file as the PNG that a class stores: scaled down, upright, and without the file's notes.
Result<QByteArray> logoFromPicture(const QByteArray& file);

/// Paints a logo as large as fits, at the right end of the box, and on white where the page is dark. Returns the width
/// used, which is 0 without a logo.
double paintLogo(QPainter& painter, const QRectF& box, const QImage& logo, const Ink& ink);

/// The width that paintLogo uses.
double logoWidth(const QImage& logo, const QSizeF& room);

} // namespace fairteams
