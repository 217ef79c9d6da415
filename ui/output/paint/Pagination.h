#pragma once

#include <functional>
#include <vector>

namespace fairteams {

/// The items from `first` up to, but without, `end`.
struct ItemRange {
    int first = 0;
    int end = 0;

    int size() const { return end - first; }
    bool operator==(const ItemRange&) const = default;
};

/// Fills pages with whole items in their order, with a gap between neighbours. An item higher than a page gets a page
/// to itself.
std::vector<ItemRange> paginate(const std::vector<double>& heights, double pageHeight, double gap = 0);

/// The fewest ranges of at most `most` items, as equal as can be.
std::vector<ItemRange> evenRanges(int items, int most);

/// The largest value between two positive ones that passes a test which all smaller values pass too, to within a fifth
/// of a per cent. It is `low` if none does.
double largestWhere(double low, double high, const std::function<bool(double)>& passes);

} // namespace fairteams
