#pragma once

#include "core/solve/Progress.h"

#include <QObject>
#include <QTimer>

#include <functional>
#include <memory>
#include <optional>

class QThreadPool;

namespace fairteams {

/// One kind of work that runs off the window's thread: drawing, or saving. All jobs of a document share one worker, so
/// only one runs at a time. Work gets a copy of its input, and newer work takes the place of older.
class BackgroundJob : public QObject
{
    Q_OBJECT

public:
    explicit BackgroundJob(QThreadPool* worker, QObject* parent = nullptr);
    ~BackgroundJob() override;
    Q_DISABLE_COPY_MOVE(BackgroundJob)

    /// Cancels what this job was doing. `work` takes a Progress, and `deliver` gets its result on the window's thread.
    template <typename Work, typename Deliver>
    void start(Work work, Deliver deliver)
    {
        const auto result = std::make_shared<std::optional<std::invoke_result_t<Work, Progress&>>>();
        enqueue([result, run = std::move(work)](Progress& progress) mutable { result->emplace(run(progress)); },
                [result, deliver] { deliver(**result); });
    }

    /// It has been started, and its result is not delivered yet.
    bool isRunning() const { return m_task != nullptr; }
    /// Ends a search early. Its best result so far is still delivered.
    void stop();
    /// Ends a search, or keeps it from beginning, and drops its result.
    void cancel();
    /// Waits for the work and delivers its result. Work that has not begun is done on this thread, ahead of other jobs.
    void finishNow();

signals:
    /// Comes only from work that has taken 200 ms, and then regularly.
    void progressed(int percent);
    /// Comes after all work, also when it is cancelled.
    void ended();

private:
    struct Task;

    void enqueue(std::function<void(Progress&)> work, std::function<void()> deliver);
    void drop();

    QThreadPool* m_worker;
    std::shared_ptr<Task> m_task;
    QTimer m_ticks;
};

} // namespace fairteams
