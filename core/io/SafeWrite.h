#pragma once

#include "core/model/Problem.h"

#include <QByteArrayList>
#include <QStringList>

namespace fairteams {

enum class Readers {
    Usual,     ///< A file keeps its permissions, and a new one gets the system's default.
    OwnerOnly, ///< Where the file system has permissions.
};

/// Replaces the file in one step: whatever goes wrong, it holds either all its old bytes or all the new ones.
/// A problem names the file and the cause.
Result<Done> writeFile(const QString& path, const QByteArray& bytes, Readers readers = Readers::Usual);

/// Writes each content to its path, and stops at the first failure.
Result<Done> writeFiles(const QStringList& paths, const QByteArrayList& contents);

/// The problem of a file that was not written. The cause is a part of a sentence.
Problem failedWrite(const QString& path, const QString& cause);

/// Users' text as a file name, without suffix, that every system accepts. Never empty.
QString safeFileName(const QString& text);

} // namespace fairteams
