#include "core/read/table/SideBySide.h"

#include "core/base/Limits.h"
#include "core/base/Tr.h"
#include "core/model/Words.h"
#include "core/read/table/ColumnProfile.h"
#include "core/read/table/TableHeader.h"
#include "core/read/table/TeamGrid.h"

#include <algorithm>

namespace fairteams {

namespace {

constexpr int mostBlocks = 12;

struct Blocks {
    int header = -1;
    std::vector<int> starts; ///< The first column of each.
    int width = 0;
};

std::optional<Blocks> blocksUnderHeader(const Worksheet& sheet, int header)
{
    QStringList keys;
    std::ranges::transform(sheet.rows[header].cells, std::back_inserter(keys), wordKey);
    const int first = static_cast<int>(std::ranges::find_if_not(keys, &QString::isEmpty) - keys.begin());
    const int second = static_cast<int>(keys.indexOf(keys.value(first), first + 1));
    // Two "Name" side by side are as likely a child and a parent.
    if (second < first + 2)
        return std::nullopt;
    Blocks blocks{header, {}, second - first};
    for (int start = first; start < count(keys); start += blocks.width) {
        for (int column = 0; column < blocks.width; ++column) {
            if (keys.value(start + column) != keys[first + column])
                return std::nullopt;
        }
        blocks.starts.push_back(start);
    }
    return blocks;
}

/// The first rows, without titles and the like.
Worksheet withoutLoneCells(const Worksheet& sheet)
{
    Worksheet sample{sheet.name, {}, sheet.width, sheet.hidden, sheet.separator};
    std::copy_if(sheet.rows.begin(), sheet.rows.begin() + std::min(count(sheet.rows), headerSearchRows),
                 std::back_inserter(sample.rows), [](const SheetRow& row) { return row.filled() > 1; });
    return sample;
}

std::optional<Blocks> blocksWithoutHeader(const Worksheet& sheet)
{
    const std::vector<ColumnProfile> columns = profileColumns(withoutLoneCells(sheet), 0);
    const auto holdsNames = [](const ColumnProfile& each) {
        return each.filled > 0 && each.texts == each.filled && each.withDigit == 0 && !each.isCategory() &&
               each.distinct * 8 > each.filled * 7;
    };
    const auto holdsNumbers = [&](int at) {
        return at >= 0 && at < count(columns) && columns[at].filled > 0 && columns[at].numbers == columns[at].filled;
    };
    std::vector<int> names;
    for (int at = 0; at < count(columns); ++at) {
        if (holdsNames(columns[at]))
            names.push_back(at);
    }
    if (names.size() < 2 || columns[names[0]].filled < 2)
        return std::nullopt;
    const int lead = holdsNumbers(names[0] - 1) ? 1 : 0;
    Blocks blocks{-1, {}, names[1] - names[0]};
    const bool numbered = blocks.width > 1 &&
                          std::ranges::all_of(names, [&](int at) { return holdsNumbers(lead > 0 ? at - 1 : at + 1); });
    // Else only whole names show that the second is no last name or town.
    const bool whole = std::ranges::all_of(names, [&](int at) { return columns[at].phrases == columns[at].filled; }) &&
                       std::ranges::count(columns, 0, &ColumnProfile::filled) + count(names) == count(columns);
    for (const int at : names) {
        if (at != names[0] + count(blocks.starts) * blocks.width)
            return std::nullopt;
        blocks.starts.push_back(at - lead);
    }
    const bool covers = blocks.starts.back() + blocks.width >= sheet.width &&
                        std::all_of(columns.begin(), columns.begin() + blocks.starts[0],
                                    [](const ColumnProfile& each) { return each.filled == 0; });
    return (numbered || (whole && sheet.separator != u',')) && covers ? std::optional(blocks) : std::nullopt;
}

SheetRow partOf(const SheetRow& row, int start, int width)
{
    SheetRow part{row.number, row.cells.mid(start, width), std::min(row.fields, width), row.hidden};
    while (!part.cells.isEmpty() && part.cells.last().isEmpty())
        part.cells.removeLast();
    return part;
}

Worksheet stacked(const Worksheet& sheet, const Blocks& blocks)
{
    Worksheet result{sheet.name, {}, 0, sheet.hidden, sheet.separator, count(blocks.starts)};
    result.hiddenColumns = sheet.hiddenColumns >> blocks.starts.front();
    for (const int start : blocks.starts) {
        const int firstRow = result.rows.empty() ? 0 : blocks.header + 1;
        for (int at = firstRow; at < count(sheet.rows); ++at) {
            SheetRow part = at < blocks.header ? sheet.rows[at] : partOf(sheet.rows[at], start, blocks.width);
            result.width = std::max(result.width, count(part.cells));
            if (!part.cells.isEmpty())
                result.rows.push_back(std::move(part));
        }
    }
    return result;
}

/// Under "Girls" and "Boys", each name gets its header as a cell.
std::optional<Worksheet> stackedByGroup(const Worksheet& sheet)
{
    const SheetRow& top = sheet.rows.front();
    const auto isGroup = [](const QString& cell) { return cell.isEmpty() || isWord(Word::Group, wordKey(cell)); };
    if (top.filled() < 2 || top.filled() > mostBlocks || count(top.cells) != sheet.width ||
        !std::ranges::all_of(top.cells, isGroup))
        return std::nullopt;
    Worksheet stack = emptyStack(sheet, top.number, top.filled());
    return stackBand(stack, sheet.rows, 0, sheet.width) ? std::optional(stack) : std::nullopt;
}

} // namespace

std::optional<Worksheet> withBlocksStacked(const Worksheet& sheet)
{
    if (sheet.width < 2 || count(sheet.rows) > limits::maxPeople)
        return std::nullopt;
    if (std::optional<Worksheet> teams = withTeamsStacked(sheet))
        return teams;
    if (std::optional<Worksheet> groups = stackedByGroup(sheet))
        return groups;
    const int header = findKnownHeader(sheet).row;
    const std::optional<Blocks> blocks = header < 0 ? blocksWithoutHeader(sheet) : blocksUnderHeader(sheet, header);
    return blocks && count(blocks->starts) <= mostBlocks ? std::optional(stacked(sheet, *blocks)) : std::nullopt;
}

} // namespace fairteams
