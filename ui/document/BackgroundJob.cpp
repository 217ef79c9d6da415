#include "ui/document/BackgroundJob.h"

#include <QMutex>
#include <QThreadPool>

#include <utility>

namespace fairteams {

struct BackgroundJob::Task {
    std::function<void(Progress&)> work;
    std::function<void()> deliver;
    Progress progress = {};
    QMutex running = {};

    /// Does the work, unless it is done or dropped. While another thread is at it, waits for that.
    void run()
    {
        const QMutexLocker lock(&running);
        if (const auto once = std::exchange(work, {}))
            once(progress);
    }
};

BackgroundJob::BackgroundJob(QThreadPool* worker, QObject* parent)
    : QObject(parent)
    , m_worker(worker)
{
    m_ticks.setInterval(200);
    connect(&m_ticks, &QTimer::timeout, this, [this] { emit progressed(m_task->progress.percent); });
}

BackgroundJob::~BackgroundJob()
{
    drop();
    m_worker->waitForDone();
}

void BackgroundJob::enqueue(std::function<void(Progress&)> work, std::function<void()> deliver)
{
    drop();
    m_task = std::make_shared<Task>();
    m_task->work = std::move(work);
    m_task->deliver = std::move(deliver);
    m_worker->start([this, task = m_task] {
        task->run();
        QMetaObject::invokeMethod(this, [this, task] {
            if (task == m_task)
                finishNow();
        });
    });
    if (!m_ticks.isActive())
        m_ticks.start();
}

void BackgroundJob::stop()
{
    if (m_task)
        m_task->progress.stop = true;
}

void BackgroundJob::drop()
{
    stop();
    // Work that still waits lets go of its input at once.
    if (const std::shared_ptr<Task> task = std::exchange(m_task, nullptr); task && task->running.tryLock()) {
        task->work = {};
        task->running.unlock();
    }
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
    if (const std::shared_ptr<Task> task = m_task) {
        task->run();
        cancel();
        task->deliver();
    }
}

} // namespace fairteams
