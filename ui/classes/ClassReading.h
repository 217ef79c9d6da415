#pragma once

#include "core/store/ClassFile.h"
#include <QFuture>
#include <QSemaphore>
#include <memory>

namespace fairteams {

/// Reads a class file on a thread of its own, so that a drive that does not answer holds up nothing.
class ClassReading
{
public:
    /// Nothing where the file is missing.
    using Outcome = std::optional<Result<StoredClass>>;

    explicit ClassReading(const QString& path);

    const QString& path() const { return m_path; }
    QFuture<Outcome> future() const { return m_future; }
    bool endsWithin(int milliseconds) const { return m_ended->tryAcquire(1, milliseconds); }

private:
    QString m_path;
    QFuture<Outcome> m_future;
    std::shared_ptr<QSemaphore> m_ended = std::make_shared<QSemaphore>();
};

} // namespace fairteams
