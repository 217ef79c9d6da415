#pragma once

#include "core/base/Problem.h"

#include <cmath>
#include <map>

namespace fairteams::testing {

/// Pearson's test against equal chances for `outcomes` outcomes, at a level of about 1 in 30,000.
template <typename Outcome>
bool looksUniform(int outcomes, Outcome next)
{
    const int each = qMax(12, 900 / outcomes);
    std::map<decltype(next(0)), int> seen;
    for (int draw = 0; draw < outcomes * each; ++draw)
        ++seen[next(draw)];
    double statistic = static_cast<double>(outcomes - count(seen)) * each;
    for (const auto& [outcome, times] : seen)
        statistic += static_cast<double>(times - each) * (times - each) / each;
    // The Wilson-Hilferty approximation of the quantile, four standard deviations out.
    const double freedom = outcomes - 1;
    const double limit = freedom * std::pow(1 - 2 / (9 * freedom) + 4 * std::sqrt(2 / (9 * freedom)), 3);
    return count(seen) <= outcomes && statistic < limit;
}

} // namespace fairteams::testing
