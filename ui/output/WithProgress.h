#pragma once

#include "ui/document/BackgroundJob.h"
#include <QWidget>
#include <vector>

namespace fairteams {

/// Returns when the job has delivered. Meanwhile the window is painted but takes no input, and shows that it is busy if
/// that takes 200 ms.
void awaitWithProgress(BackgroundJob& job, QWidget* window);

/// Does work that may take long on another thread, and gives its result. It must use no widget, and no part of the
/// document, which timers go on changing.
template <typename Work>
auto withProgress(QWidget* window, Work work)
{
    using Outcome = std::invoke_result_t<Work>;
    std::vector<Outcome> outcome;
    BackgroundJob job;
    job.start([&work](Progress& /*progress*/) { return work(); },
              [&outcome](const Outcome& result) { outcome.push_back(result); });
    awaitWithProgress(job, window);
    return outcome.front();
}

} // namespace fairteams
