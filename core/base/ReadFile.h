#pragma once

#include "core/base/Problem.h"

#include <QByteArray>

class QIODevice;

namespace fairteams {

/// The bytes of a file within the size limit. Problems do not repeat the path.
Result<QByteArray> readFile(const QString& path);

/// The same from an open device, such as standard input.
Result<QByteArray> readFile(QIODevice& device);

Problem fileSizeProblem();

} // namespace fairteams
