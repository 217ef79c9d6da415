#include "core/read/list/BrokenCells.h"

#include "core/base/Problem.h"

#include <algorithm>

namespace fairteams {

namespace {

/// The line that closes a cell which opens at `first`, or -1.
int lastLineOfCell(const QStringList& lines, int first)
{
    // Quotes around more lines than a name has stand around a list.
    constexpr int mostLines = 3;
    if (!lines[first].startsWith(u'"') || lines[first].count(u'"') > 1)
        return -1;
    for (int at = first + 1; at < std::min(count(lines), first + mostLines); ++at) {
        if (lines[at].contains(u'"'))
            return lines[at].endsWith(u'"') && lines[at].count(u'"') == 1 ? at : -1;
    }
    return -1;
}

} // namespace

void joinBrokenCells(QStringList& lines)
{
    for (int at = 0; at < count(lines); ++at) {
        const int last = lastLineOfCell(lines, at);
        if (last < 0)
            continue;
        const QString cell = lines.sliced(at, last - at + 1).join(u' ').remove(u'"');
        std::fill(lines.begin() + at, lines.begin() + last + 1, QString());
        lines[at] = cell;
    }
}

} // namespace fairteams
