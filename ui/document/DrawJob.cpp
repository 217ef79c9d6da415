#include "ui/document/DrawJob.h"

#include <QThread>

namespace fairteams {

DrawJob::DrawJob(QObject* parent)
    : QObject(parent)
{
    m_ticks.setInterval(200);
    connect(&m_ticks, &QTimer::timeout, this, [this] { emit progressed(m_progress->percent); });
}

DrawJob::~DrawJob()
{
    stop();
    for (QThread* thread : findChildren<QThread*>())
        thread->wait();
}

void DrawJob::start(DrawRequest request, Random random)
{
    stop();
    const auto progress = m_progress = std::make_shared<Progress>();
    const auto result = std::make_shared<std::optional<Result<Draw>>>();
    QThread* thread = QThread::create([request = std::move(request), random = std::move(random), progress,
                                       result]() mutable { *result = draw(request, random, *progress); });
    thread->setParent(this);
    thread->setStackSize(8 * 1024 * 1024);
    connect(thread, &QThread::finished, this, [this, thread, progress, result] {
        thread->deleteLater();
        if (progress == m_progress) {
            cancel();
            emit finished(**result);
        }
    });
    m_ticks.start();
    thread->start();
}

void DrawJob::stop()
{
    if (m_progress)
        m_progress->stop = true;
}

void DrawJob::cancel()
{
    stop();
    m_ticks.stop();
    if (std::exchange(m_progress, nullptr))
        emit ended();
}

} // namespace fairteams
