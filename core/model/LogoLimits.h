#pragma once

#include "core/base/Problem.h"

#include <QSize>

namespace fairteams {

/// The size at which a picture is stored as a logo: never larger than it was. A huge picture is a problem.
Result<QSize> logoSizeFor(const QSize& picture);

/// Whether the bytes are a JPEG that lacks its end, which decoders quietly fill with grey.
bool isCutShortJpeg(const QByteArray& bytes);

/// Whether the bytes begin as a PNG does, and are within the limits in size and in pixels.
bool isStorableLogo(const QByteArray& png);

} // namespace fairteams
