#include "ui/output/paint/CardGrid.h"

#include "core/base/Tr.h"

#include <algorithm>
#include <limits>
#include <numeric>

namespace fairteams {

namespace {

/// Between cards, in ems.
constexpr double gridGap = 0.6;
constexpr int gridNeverFits = std::numeric_limits<int>::max();

PaintedCard partOfCard(const PaintedCard& card, const ItemRange& range)
{
    PaintedCard part{
        card.label, {card.rows.begin() + range.first, card.rows.begin() + range.end}, card.footer, card.headingLines};
    if (range.first > 0 && !part.label.name.isEmpty())
        part.label.name = Tr::tr("%1 (continued)").arg(part.label.name);
    return part;
}

} // namespace

CardGrid::CardGrid(std::vector<PaintedCard> cards, const QRectF& area, const NameSizes& sizes)
    : m_cards(std::move(cards))
    , m_area(area)
    , m_mostAir(sizes.mostAir)
{
    if (m_cards.empty())
        return;
    measure();
    const int people = std::accumulate(m_cards.begin(), m_cards.end(), 0,
                                       [](int sum, const PaintedCard& card) { return sum + count(card.rows); });
    const double smallest = std::min(sizes.smallestFor(people), widthLimit(1, 1));
    const bool onePage = people <= sizes.alwaysOnePage;
    if (!onePage)
        continueLongCards(smallest);
    m_shape = bestShape(smallest, sizes.largest, onePage ? 1 : fewestPages(smallest));
    for (const PaintedCard& card : m_cards)
        m_shape.card.headingWidth = std::max(m_shape.card.headingWidth, teamHeadingWidth(card.label));
    m_rowHeights = rowHeights(m_shape);
    m_pages = paginate(m_rowHeights, m_area.height(), gridGap * nameSize());
}

std::span<const PaintedCard> CardGrid::cardsOn(int page) const
{
    if (m_cards.empty())
        return {};
    return {m_cards.begin() + m_pages[page].first * m_shape.columns,
            m_cards.begin() + std::min(m_pages[page].end * m_shape.columns, count(m_cards))};
}

double CardGrid::bottomOf(int page) const
{
    return m_area.top() + (m_cards.empty() ? 0 : plainHeight(page) * airiness());
}

void CardGrid::paint(QPainter& painter, int page, const Ink& ink, const std::set<PersonId>& concealed) const
{
    if (m_cards.empty())
        return;
    const double air = airiness();
    const double gap = gridGap * nameSize();
    const double width = cardWidth(m_shape);
    const bool centred = ink.solid && pageCount() == 1;
    double y = m_area.top() + (centred ? (m_area.bottom() - bottomOf(page)) * 0.4 : 0);
    for (int row = m_pages[page].first; row < m_pages[page].end; ++row) {
        const int first = row * m_shape.columns;
        const int cards = std::min(m_shape.columns, count(m_cards) - first);
        const double left = m_area.left() + (centred ? (m_shape.columns - cards) * (width + gap) / 2 : 0);
        const double height = m_rowHeights[row] * air;
        for (int column = 0; column < cards; ++column) {
            paintCard(painter, {left + column * (width + gap), y, width, height}, m_cards[first + column], m_shape.card,
                      air, ink, concealed);
        }
        y += height + gap;
    }
}

void CardGrid::measure()
{
    // One endless word shrinks alone, and does not make every name small.
    constexpr double widestWord = 14;
    std::vector<double> widths;
    double narrowest = 0;
    int headingLines = 1;
    for (const PaintedCard& card : m_cards) {
        for (const NameRow& row : card.rows) {
            widths.push_back(row.width);
            narrowest = std::max(narrowest, std::min(row.narrowestWidth(), widestWord));
        }
        m_frameWidth = std::max(m_frameWidth, cardFrameWidth(card));
        m_longestCard = std::max(m_longestCard, count(card.rows));
        headingLines = std::max(headingLines, teamHeadingLines(card.label));
    }
    m_nameWidth = std::max(usualWidth(std::move(widths)), narrowest);
    for (PaintedCard& card : m_cards)
        card.headingLines = headingLines;
}

void CardGrid::continueLongCards(double size)
{
    CardSetting widest{1, size};
    while (widest.columns < m_longestCard && widthLimit(1, widest.columns + 1) >= size)
        ++widest.columns;
    const auto fits = [&](const PaintedCard& card) {
        return card.rows.size() < 2 || cardHeight(card, m_area.width(), widest) <= m_area.height();
    };
    std::vector<PaintedCard> parts;
    for (const PaintedCard& card : m_cards) {
        std::vector<PaintedCard> pieces{card};
        const int rows = count(card.rows);
        int most = std::min(rows, widest.columns * static_cast<int>(m_area.height() / size / plainRowHeight));
        for (; !std::ranges::all_of(pieces, fits); most = most * 19 / 20) {
            pieces.clear();
            for (const ItemRange& range : evenRanges(rows, std::max(most, 1)))
                pieces.push_back(partOfCard(card, range));
        }
        std::ranges::move(pieces, std::back_inserter(parts));
    }
    m_cards = std::move(parts);
}

int CardGrid::fewestPages(double size) const
{
    int fewest = gridNeverFits;
    for (int inner = 1; inner <= m_longestCard && widthLimit(1, inner) >= size; ++inner) {
        for (int columns = 1; columns <= count(m_cards) && widthLimit(columns, inner) >= size; ++columns)
            fewest = std::min(fewest, pagesNeeded({columns, {inner, size}}));
    }
    return fewest;
}

CardGrid::Shape CardGrid::bestShape(double smallest, double largest, int pages) const
{
    Shape best{1, {1, smallest}};
    double bestScore = 0;
    const auto worthTrying = [&](int columns, int inner) {
        return widthLimit(columns, inner) >= std::max(smallest, bestScore);
    };
    for (int inner = 1; inner <= m_longestCard && worthTrying(1, inner); ++inner) {
        for (int columns = 1; columns <= count(m_cards) && worthTrying(columns, inner); ++columns) {
            // Slightly smaller names are a fair price for full rows of cards and one list in each.
            const int places = (count(m_cards) + columns - 1) / columns * columns;
            const double tidiness = (inner > 1 ? 0.9 : 1) * (0.7 + 0.3 * count(m_cards) / places);
            const auto fits = [&](double size) { return pagesNeeded({columns, {inner, size}}) <= pages; };
            const double high = std::min(largest, widthLimit(columns, inner));
            const double low = std::max(smallest, bestScore / tidiness * 0.999);
            if (low > high || !fits(low))
                continue;
            best = {columns, {inner, largestWhere(low, high, fits)}};
            bestScore = best.card.size * tidiness;
        }
    }
    return best;
}

double CardGrid::widthLimit(int columns, int cardColumns) const
{
    const double card = std::max(cardWidthAround(m_nameWidth, cardColumns), m_frameWidth);
    return m_area.width() / (columns * card + (columns - 1) * gridGap);
}

double CardGrid::cardWidth(const Shape& shape) const
{
    return (m_area.width() - (shape.columns - 1) * gridGap * shape.card.size) / shape.columns;
}

std::vector<double> CardGrid::rowHeights(const Shape& shape) const
{
    std::vector<double> heights((count(m_cards) + shape.columns - 1) / shape.columns);
    for (int card = 0; card < count(m_cards); ++card) {
        double& height = heights[card / shape.columns];
        height = std::max(height, cardHeight(m_cards[card], cardWidth(shape), shape.card));
    }
    return heights;
}

int CardGrid::pagesNeeded(const Shape& shape) const
{
    const std::vector<double> heights = rowHeights(shape);
    if (std::ranges::max(heights) > m_area.height())
        return gridNeverFits;
    return count(paginate(heights, m_area.height(), gridGap * shape.card.size));
}

double CardGrid::plainHeight(int page) const
{
    const ItemRange rows = m_pages[page];
    return std::accumulate(m_rowHeights.begin() + rows.first, m_rowHeights.begin() + rows.end,
                           (rows.size() - 1) * gridGap * nameSize());
}

double CardGrid::airiness() const
{
    double air = m_mostAir;
    for (int page = 0; page < count(m_pages); ++page)
        air = std::min(air, m_area.height() / plainHeight(page));
    return air;
}

} // namespace fairteams
