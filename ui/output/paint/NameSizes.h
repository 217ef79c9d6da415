#pragma once

namespace fairteams {

/// How large names may be. A layout takes the fewest pages at the readable size, then the largest names that need no
/// more.
struct NameSizes {
    double readable = 0;
    double largest = 0;
    int alwaysOnePage = 0; ///< Up to this many names share one page, however small they must be.
    double mostAir = 1.2;  ///< How far rows may be spread to fill the height.

    /// The size below which the names of this many people never go.
    double smallestFor(int people) const { return people <= alwaysOnePage ? readable / 100 : readable; }
};

} // namespace fairteams
