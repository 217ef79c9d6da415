#pragma once

#include "core/base/Problem.h"

#include <QByteArrayList>
#include <QStringList>

#include <QThread>

#include <functional>

namespace fairteams {

/// Who may use a file that is written. One that exists always keeps its permissions and its group.
struct Readers {
    /// A new file takes them from this one or, if that is missing, is for its owner only. Without a name it gets the
    /// system's default.
    QString like = {};
};

/// Replaces the file in one step: whatever goes wrong, it holds either all its old bytes or all the new ones.
/// It waits up to two seconds for another program to let go of the file. A problem names the file and the cause.
Result<Done> writeFile(const QString& path, const QByteArray& bytes, const Readers& readers = {});

using ByteSink = std::function<Result<Done>(const QByteArray&)>;
/// Hands its bytes to the sink piece by piece, and stops at the first problem.
using ByteProducer = std::function<Result<Done>(const ByteSink&)>;

/// Several need a producer that gives the same bytes again.
enum class Attempts { One, Several };

/// Waits for so many milliseconds.
using Pause = std::function<void(unsigned long)>;

/// As writeFile, for content that is too large to hold. A problem of the producer leaves the old file too.
Result<Done> streamToFile(const QString& path, const ByteProducer& produce, const Readers& readers = {},
                          Attempts attempts = Attempts::One, const Pause& pause = QThread::msleep);

#ifdef Q_OS_LINUX
/// What streamToFile() does on a share that takes no file without a name.
Result<Done> writeBesideAndRename(const QString& path, const ByteProducer& produce, const Readers& readers = {});
#endif

/// Writes each content to its path, and stops at the first failure.
Result<Done> writeFiles(const QStringList& paths, const QByteArrayList& contents);

/// The problem of a file that was not written. The cause is a part of a sentence.
Problem failedWrite(const QString& path, const QString& cause);

/// Users' text as a file name, without suffix, that every system accepts. Never empty.
QString safeFileName(const QString& text);

} // namespace fairteams
