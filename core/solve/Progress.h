#pragma once

#include <atomic>

namespace fairteams {

/// Shared between a running draw and whoever watches it from another thread.
struct Progress {
    std::atomic<bool> stop = false; ///< Set it to end the search with the best found so far.
    std::atomic<int> percent = 0;
};

} // namespace fairteams
