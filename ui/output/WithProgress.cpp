#include "ui/output/WithProgress.h"

#include "core/base/Tr.h"
#include <QEventLoop>
#include <QProgressDialog>

namespace fairteams {

void awaitWithProgress(BackgroundJob& job, QWidget* window)
{
    QProgressDialog dialog(Tr::tr("One moment…"), {}, 0, 0, window);
    dialog.setObjectName(QStringLiteral("busyDialog"));
    dialog.setWindowTitle(QStringLiteral("Fair Teams"));
    dialog.setWindowModality(Qt::WindowModal);

    QEventLoop loop;
    QObject::connect(&job, &BackgroundJob::progressed, &dialog, &QWidget::show);
    QObject::connect(&job, &BackgroundJob::ended, &loop, &QEventLoop::quit);
    loop.exec(QEventLoop::ExcludeUserInputEvents);
    // The loop also ends when the program is told to quit.
    job.finishNow();
}

} // namespace fairteams
