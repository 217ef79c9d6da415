#pragma once

#include "core/base/Problem.h"

#include <QStringList>

#include <algorithm>

namespace fairteams {

/// Where two versions of a text differ: `removed` lines from `first` on gave way to `added` lines.
struct LineChange {
    int first = 0;
    int removed = 0;
    int added = 0;

    bool isWithinOneLine() const { return removed == 1 && added == 1; }
    /// Where a line of the new text stood in the old one; -1 if it is among the added.
    int earlierLine(int line) const
    {
        if (line < first)
            return line;
        return line < first + added ? -1 : line - added + removed;
    }
};

/// Between equal lines only the cursor tells which one changed, so the change starts no later than `latest`.
inline LineChange changeBetween(const QStringList& before, const QStringList& after, int latest)
{
    const int shorter = std::min(count(before), count(after));
    int head = 0;
    while (head < std::min(shorter, latest) && before[head] == after[head])
        ++head;
    int tail = 0;
    while (head + tail < shorter && before[count(before) - 1 - tail] == after[count(after) - 1 - tail])
        ++tail;
    while (head + tail < shorter && before[head] == after[head])
        ++head;
    return {head, count(before) - head - tail, count(after) - head - tail};
}

} // namespace fairteams
