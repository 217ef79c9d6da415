#pragma once

#include <ctime>

namespace fairteams {

inline double msSince(std::clock_t start)
{
    return 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

} // namespace fairteams
