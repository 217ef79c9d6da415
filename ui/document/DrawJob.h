#pragma once

#include "core/plan/Draw.h"

#include <QObject>
#include <QTimer>

#include <memory>

class QThread;

namespace fairteams {

/// Runs draws off the window's thread. Each gets a copy of its input, and only the newest one's result counts.
class DrawJob : public QObject
{
    Q_OBJECT

public:
    explicit DrawJob(QObject* parent = nullptr);
    ~DrawJob() override;
    Q_DISABLE_COPY_MOVE(DrawJob)

    void start(DrawRequest request, Random random);
    bool isRunning() const { return m_progress != nullptr; }
    /// Ends the search early. Its best result so far is still delivered.
    void stop();
    /// Ends the search and drops its result.
    void cancel();

signals:
    /// Comes only from a draw that has run for 200 ms, and then regularly.
    void progressed(int percent);
    /// Comes after every draw, also a cancelled one.
    void ended();
    void finished(const fairteams::Result<fairteams::Draw>& result);

private:
    std::shared_ptr<Progress> m_progress;
    QTimer m_ticks;
};

} // namespace fairteams
