#include "ui/classes/ClassReading.h"

#include <QFileInfo>
#include <QPromise>
#include <thread>

namespace fairteams {

ClassReading::ClassReading(const QString& path)
    : m_path(path)
{
    QPromise<Outcome> promise;
    promise.start();
    m_future = promise.future();
    // Not one of a pool, since the program would wait for that before it ends.
    std::thread([path, ended = m_ended, reading = std::move(promise)]() mutable {
        reading.addResult(QFileInfo::exists(path) ? std::optional(loadClass(path)) : std::nullopt);
        reading.finish();
        ended->release();
    }).detach();
}

} // namespace fairteams
