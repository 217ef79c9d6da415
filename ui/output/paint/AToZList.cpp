#include "ui/output/paint/AToZList.h"

#include <algorithm>
#include <limits>

namespace fairteams {

namespace {

// In ems.
constexpr double indexSide = 0.4;
constexpr double indexColumnGap = 0.9;
constexpr double indexCellGap = 0.6;
constexpr double indexChipSize = 0.85;
constexpr double indexRowAir = 0.1;
/// A column grows no further than this beyond its content, so that the eye finds its way from name to team.
constexpr double indexMostSlack = 9;
constexpr int indexShortestColumn = 8;

std::vector<TeamLabel> labelsOfEveryPlace(const HandoutRound& round)
{
    std::vector<TeamLabel> labels;
    labels.reserve(round.teams.size() - sidelinePlace);
    for (int place = sidelinePlace; place < count(round.teams); ++place)
        labels.push_back(labelOf(round, place));
    return labels;
}

double widestChip(const std::vector<TeamLabel>& labels)
{
    double widest = 0;
    for (const TeamLabel& label : labels)
        widest = std::max(widest, teamChipWidth(label) * indexChipSize);
    return widest;
}

} // namespace

AToZList::AToZList(const Handout& handout, const std::vector<Route>& routes, int rounds, const QRectF& area,
                   const NameSizes& sizes, TextWidths& widths, bool tickBoxes)
    : m_rounds(rounds)
    , m_headed(handout.rounds.size() > 1)
    , m_area(area)
    , m_tickWidth(tickBoxes ? 1.4 : 0)
{
    for (int round = 0; round < rounds; ++round) {
        m_labels.push_back(labelsOfEveryPlace(handout.rounds[round]));
        m_headings += handout.roundName(round);
        m_chipWidth = std::max(m_chipWidth, widestChip(m_labels.back()));
    }
    std::vector<double> nameWidths;
    for (const Route& route : routes) {
        std::vector places(route.places.begin(), route.places.begin() + rounds);
        if (std::ranges::count(places, noPlace) == rounds)
            continue;
        m_entries.push_back({nameRowOf(route.person, widths), std::move(places)});
        nameWidths.push_back(m_entries.back().person.width);
    }
    m_nameWidth = usualWidth(std::move(nameWidths));
    if (m_entries.empty())
        return;
    arrange(sizes);
    spreadRows();
}

int AToZList::roundsThatFit(const Handout& handout, double width, double size)
{
    constexpr double roomForNames = 11;
    double cell = 0;
    for (const HandoutRound& round : handout.rounds)
        cell = std::max(cell, widestChip(labelsOfEveryPlace(round)) + indexCellGap);
    return std::max(1, static_cast<int>((width / size - roomForNames) / cell));
}

std::span<const AToZList::Entry> AToZList::entriesOn(int page) const
{
    if (m_entries.empty())
        return {};
    const int last = std::min((page + 1) * m_columnsAPage, count(m_columns)) - 1;
    return {m_entries.begin() + m_columns[page * m_columnsAPage].first, m_entries.begin() + m_columns[last].end};
}

void AToZList::paint(QPainter& painter, int page, const Ink& ink) const
{
    const double step = columnWidth(m_columnsAPage, m_size) + indexColumnGap * m_size;
    const double spare = m_area.width() + indexColumnGap * m_size - m_columnsAPage * step;
    const double left = m_area.left() + (ink.solid ? spare / 2 : 0);
    for (int nth = 0; nth < m_columnsAPage && page * m_columnsAPage + nth < count(m_columns); ++nth)
        paintColumn(painter, left + nth * step, m_columns[page * m_columnsAPage + nth], ink);
}

void AToZList::arrange(const NameSizes& sizes)
{
    const double height = m_area.height();
    const double smallest = std::min(sizes.smallestFor(count(m_entries)), widthLimit(1));
    int pages = count(m_entries) <= sizes.alwaysOnePage ? 1 : std::numeric_limits<int>::max();
    for (int columns = 1; pages > 1 && widthLimit(columns) >= smallest; ++columns)
        pages = std::min(pages, pagesFor(columns, smallest, height));
    for (int columns = 1; columns <= count(m_entries) && widthLimit(columns) >= std::max(smallest, m_size); ++columns) {
        const auto fits = [&](double size) { return pagesFor(columns, size, height) <= pages; };
        const double size = largestWhere(smallest, std::min(sizes.largest, widthLimit(columns)), fits);
        const bool better = size > m_size || (size == m_size && count(m_entries) >= columns * indexShortestColumn);
        if (better && fits(size)) {
            m_size = size;
            m_columnsAPage = columns;
        }
    }
    // The shortest columns that need no more pages are the most even ones.
    const double shortening =
        largestWhere(1, 50, [&](double by) { return pagesFor(m_columnsAPage, m_size, height / by) <= pages; });
    m_columns = columnsFor(m_columnsAPage, m_size, height / shortening);
}

void AToZList::spreadRows()
{
    const double width = columnWidth(m_columnsAPage, m_size);
    m_airiness = 1.25;
    for (const ItemRange& column : m_columns) {
        double height = 0;
        for (int entry = column.first; entry < column.end; ++entry)
            height += entryHeight(m_entries[entry], width, m_size);
        m_airiness = std::min(m_airiness, (m_area.height() - headHeight() * m_size) / height);
    }
}

double AToZList::widthLimit(int columnsAPage) const
{
    const double column = m_nameWidth + besideName() + 2 * indexSide;
    return m_area.width() / (columnsAPage * column + (columnsAPage - 1) * indexColumnGap);
}

double AToZList::columnWidth(int columnsAPage, double size) const
{
    const double share = (m_area.width() - (columnsAPage - 1) * indexColumnGap * size) / columnsAPage;
    return std::min(share, (m_nameWidth + besideName() + indexMostSlack) * size);
}

double AToZList::besideName() const
{
    return m_rounds * (m_chipWidth + indexCellGap) + m_tickWidth;
}

double AToZList::headHeight() const
{
    return m_headed ? 1.3 : 0;
}

double AToZList::entryHeight(const Entry& entry, double columnWidth, double size) const
{
    const double room = columnWidth / size - besideName() - 2 * indexSide;
    return (rowHeightFor(entry.person.width, room) + indexRowAir) * size;
}

std::vector<ItemRange> AToZList::columnsFor(int columnsAPage, double size, double height) const
{
    const double width = columnWidth(columnsAPage, size);
    std::vector<double> heights;
    heights.reserve(m_entries.size());
    for (const Entry& entry : m_entries)
        heights.push_back(entryHeight(entry, width, size));
    return paginate(heights, height - headHeight() * size);
}

int AToZList::pagesFor(int columnsAPage, double size, double height) const
{
    return (count(columnsFor(columnsAPage, size, height)) + columnsAPage - 1) / columnsAPage;
}

QRectF AToZList::teamCell(const QRectF& row, int nth) const
{
    const double fromRight = indexSide + (m_rounds - nth) * (m_chipWidth + indexCellGap) - indexCellGap;
    return {row.right() - fromRight * m_size, row.top(), m_chipWidth * m_size, row.height()};
}

void AToZList::paintHead(QPainter& painter, const QRectF& head, const Ink& ink) const
{
    for (int nth = 0; nth < m_rounds; ++nth)
        paintText(painter, teamCell(head, nth), m_headings[nth], {0.72 * m_size, ink.muted, true});
    paintHairline(painter, head.bottomLeft(), head.bottomRight(), ink.muted, 0.05 * m_size);
}

void AToZList::paintColumn(QPainter& painter, double left, const ItemRange& entries, const Ink& ink) const
{
    QRectF row(left, m_area.top(), columnWidth(m_columnsAPage, m_size), headHeight() * m_size);
    if (m_headed)
        paintHead(painter, row, ink);
    for (int index = entries.first; index < entries.end; ++index) {
        const Entry& entry = m_entries[index];
        row = {left, row.bottom(), row.width(), entryHeight(entry, row.width(), m_size) * m_airiness};
        if (ink.solid)
            paintRoundBox(painter, row.adjusted(0, 0.05 * m_size, 0, -0.05 * m_size), 0.3 * m_size, ink.card);
        else
            paintHairline(painter, row.bottomLeft(), row.bottomRight(), ink.line, 0.4);
        const QRectF name = row.adjusted(indexSide * m_size, 0, -(besideName() + indexSide) * m_size, 0);
        if (m_tickWidth > 0)
            paintBoxToTick(painter, {name.left(), name.center().y()}, m_size, ink);
        paintNameRow(painter, name.translated(m_tickWidth * m_size, 0), entry.person, m_size, ink);
        for (int nth = 0; nth < m_rounds; ++nth)
            paintTeamChip(painter, teamCell(row, nth), teamOf(entry, nth), indexChipSize * m_size, ink);
    }
}

} // namespace fairteams
