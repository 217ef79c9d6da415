#pragma once

#include "core/model/Problem.h"

namespace fairteams {

enum class Readers {
    Usual,     ///< A file keeps its permissions, and a new one gets the system's default.
    OwnerOnly, ///< Where the file system has permissions.
};

/// Replaces the file in one step: whatever goes wrong, it holds either all its old bytes or all the new ones.
/// A problem names the file and the cause.
Result<Done> writeFile(const QString& path, const QByteArray& bytes, Readers readers = Readers::Usual);

/// Users' text as a file name, without suffix, that every system accepts. Never empty.
QString safeFileName(const QString& text);

} // namespace fairteams
