#pragma once

#include "core/solve/Progress.h"
#include <QFutureWatcher>
#include <QPromise>
#include <QThreadPool>
#include <QTimer>
#include <functional>
#include <memory>

namespace fairteams {

/// One kind of work that runs off the window's thread: drawing, or saving. Work gets a copy of its input, and newer
/// work takes the place of older, so a job never uses more than one thread.
class BackgroundJob : public QObject
{
    Q_OBJECT

public:
    explicit BackgroundJob(QObject* parent = nullptr);
    ~BackgroundJob() override;
    Q_DISABLE_COPY_MOVE(BackgroundJob)

    /// Cancels what this job was doing. `work` takes a Progress, and `deliver` gets its result on the window's thread.
    template <typename Work, typename Deliver>
    void start(Work work, Deliver deliver)
    {
        const auto promise = std::make_shared<QPromise<std::invoke_result_t<Work, Progress&>>>();
        promise->start();
        watch(QFuture<void>(promise->future()), [future = promise->future(), deliver] { deliver(future.result()); });
        m_worker.start([promise, progress = m_progress, run = std::move(work)]() mutable {
            promise->addResult(run(*progress));
            promise->finish();
        });
    }

    /// It has been started, and its result is not delivered yet.
    bool isRunning() const { return m_deliver != nullptr; }
    /// Ends a search early. Its best result so far is still delivered.
    void stop();
    /// Ends a search, or keeps it from beginning, and drops its result.
    void cancel();
    /// Waits for the work and delivers its result.
    void finishNow();

signals:
    /// Comes only from work that has taken 200 ms, and then regularly.
    void progressed(int percent);
    /// Comes after all work, also when it is cancelled.
    void ended();

private:
    void watch(const QFuture<void>& future, std::function<void()> deliver);
    void drop();

    std::shared_ptr<Progress> m_progress = std::make_shared<Progress>();
    std::function<void()> m_deliver;
    QFutureWatcher<void> m_watcher;
    QTimer m_ticks;
    QThreadPool m_worker;
};

} // namespace fairteams
