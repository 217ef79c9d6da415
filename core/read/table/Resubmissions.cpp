#include "core/read/table/Resubmissions.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>

namespace fairteams {

namespace {

using Moment = std::array<int, 6>;

/// The first date with a time in the row. "3/4/2026" is read with the day first, or the month.
std::optional<Moment> momentIn(const SheetRow& row, bool dayFirst)
{
    static const QRegularExpression stamp(
        QStringLiteral(R"(^(\d{1,4})[-./](\d\d?)[-./](\d{1,4})[ T,]+(\d\d?):(\d\d)(?::(\d\d))? ?(?i:([ap])m)?)"));
    for (const QString& cell : row.cells) {
        const QRegularExpressionMatch match = stamp.match(cell);
        if (!match.hasMatch())
            continue;
        const auto part = [&](int group) { return match.capturedView(group).toInt(); };
        int hour = part(4);
        if (match.hasCaptured(7))
            hour = hour % 12 + (match.captured(7).toLower() == u"p" ? 12 : 0);
        if (match.capturedLength(1) == 4)
            return Moment{part(1), part(2), part(3), hour, part(5), part(6)};
        const bool day = part(1) > 12 || (dayFirst && part(2) <= 12);
        return Moment{part(3), part(day ? 2 : 1), part(day ? 1 : 2), hour, part(5), part(6)};
    }
    return std::nullopt;
}

std::vector<int> sortedByMoment(const Worksheet& sheet, std::vector<int> rows, bool dayFirst)
{
    std::vector<std::pair<Moment, int>> moments;
    for (const int at : rows) {
        const std::optional<Moment> moment = momentIn(sheet.rows[at], dayFirst);
        if (!moment)
            return rows;
        moments.emplace_back(*moment, at);
    }
    std::ranges::sort(moments);
    std::ranges::transform(moments, rows.begin(), &std::pair<Moment, int>::second);
    return rows;
}

} // namespace

std::vector<int> inOrderOfSending(const Worksheet& sheet, std::vector<int> rows)
{
    if (rows.size() < 2)
        return rows;
    std::vector<int> sorted = sortedByMoment(sheet, rows, true);
    return sorted == sortedByMoment(sheet, rows, false) ? sorted : rows;
}

SheetRow latestAnswers(const Worksheet& sheet, const TableLayout& layout, const std::vector<int>& rows)
{
    SheetRow merged = sheet.rows[rows.front()];
    if (rows.size() == 1)
        return merged;
    for (const int at : inOrderOfSending(sheet, rows)) {
        const SheetRow& row = sheet.rows[at];
        for (int column = 0; column < count(row.cells); ++column) {
            if (row.cells[column].isEmpty() || column == layout.name || column == layout.lastName ||
                column == layout.email)
                continue;
            merged.cells.resize(std::max(count(merged.cells), column + 1));
            merged.cells[column] = row.cells[column];
        }
    }
    return merged;
}

} // namespace fairteams
