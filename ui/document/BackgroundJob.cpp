#include "ui/document/BackgroundJob.h"

#include <utility>

namespace fairteams {

BackgroundJob::BackgroundJob(QObject* parent)
    : QObject(parent)
{
    m_worker.setMaxThreadCount(1);
    // The exact search recurses.
    m_worker.setStackSize(8 * 1024 * 1024);
    m_ticks.setInterval(200);
    connect(&m_ticks, &QTimer::timeout, this, [this] { emit progressed(m_progress->percent); });
    connect(&m_watcher, &QFutureWatcherBase::finished, this, &BackgroundJob::finishNow);
}

BackgroundJob::~BackgroundJob()
{
    drop();
}

void BackgroundJob::watch(const QFuture<void>& future, std::function<void()> deliver)
{
    drop();
    m_progress = std::make_shared<Progress>();
    m_deliver = std::move(deliver);
    m_watcher.setFuture(future);
    if (!m_ticks.isActive())
        m_ticks.start();
}

void BackgroundJob::stop()
{
    m_progress->stop = true;
}

void BackgroundJob::drop()
{
    stop();
    m_deliver = nullptr;
    m_worker.clear();
}

void BackgroundJob::cancel()
{
    const bool wasRunning = isRunning();
    drop();
    m_ticks.stop();
    if (wasRunning)
        emit ended();
}

void BackgroundJob::finishNow()
{
    if (!isRunning())
        return;
    m_watcher.waitForFinished();
    const std::function<void()> deliver = m_deliver;
    cancel();
    deliver();
}

} // namespace fairteams
