#pragma once

#include "core/base/Random.h"
#include <array>

namespace fairteams {

/// The Metropolis rule, which every annealing here uses, takes a step whose rise is below a threshold drawn from the
/// exponential distribution. These are its quantiles, by sums alone, as logarithms differ between platforms.
inline constexpr auto acceptanceThresholds = [] {
    std::array<double, 4096> quantiles{};
    double quantile = 0;
    for (std::size_t at = 0; at < quantiles.size(); ++at) {
        quantile += 1.0 / static_cast<double>(quantiles.size() - at);
        quantiles[at] = quantile;
    }
    return quantiles;
}();

/// The largest rise that the next step may cause, in temperatures.
inline double riseAllowed(Random& random)
{
    return acceptanceThresholds[random.below(static_cast<int>(acceptanceThresholds.size()))];
}

} // namespace fairteams
