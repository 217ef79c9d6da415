#include "ui/output/paint/Pagination.h"

#include "core/base/Problem.h"

#include <cmath>

namespace fairteams {

std::vector<ItemRange> paginate(const std::vector<double>& heights, double pageHeight, double gap)
{
    std::vector<ItemRange> pages;
    double used = 0;
    for (int item = 0; item < count(heights); ++item) {
        if (pages.empty() || used + heights[item] > pageHeight) {
            pages.push_back({item, item});
            used = 0;
        }
        ++pages.back().end;
        used += heights[item] + gap;
    }
    return pages;
}

std::vector<ItemRange> evenRanges(int items, int most)
{
    const int parts = (items + most - 1) / most;
    std::vector<ItemRange> ranges;
    ranges.reserve(parts);
    for (int part = 0, first = 0; part < parts; ++part) {
        ranges.push_back({first, first + items / parts + (part < items % parts ? 1 : 0)});
        first = ranges.back().end;
    }
    return ranges;
}

double largestWhere(double low, double high, const std::function<bool(double)>& passes)
{
    if (passes(high))
        return high;
    while (high > low * 1.002) {
        const double middle = std::sqrt(low * high);
        (passes(middle) ? low : high) = middle;
    }
    return low;
}

} // namespace fairteams
