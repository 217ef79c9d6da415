#include "ui/teams/cards/CardLayout.h"

#include "ui/teams/cards/TeamCard.h"

#include <algorithm>

namespace fairteams {

namespace {

using Cards = std::span<TeamCard* const>;

constexpr int cardGap = 10;

/// Wide enough for nine rows in ten, within reason. The others take two lines, or are shortened.
int wantedCardWidth(Cards cards)
{
    QStringList rows{QString()};
    for (const TeamCard* card : cards) {
        for (const CardRow& row : card->content().rows)
            rows += row.name + row.details + row.rating;
    }
    const auto longRow = rows.begin() + rows.size() * 9 / 10;
    std::nth_element(rows.begin(), longRow, rows.end(),
                     [](const QString& a, const QString& b) { return a.size() < b.size(); });
    const QFontMetrics metrics = cards.front()->fontMetrics();
    const int line = metrics.height();
    return qBound(10 * line, metrics.horizontalAdvance(*longRow) + 4 * line, 20 * line);
}

/// As few rows as cards of this width need, and those about equally full.
int columnsFor(int cards, int space, int cardWidth)
{
    const int most = qMax(1, (space + cardGap) / (cardWidth + cardGap));
    const int rows = (cards + most - 1) / most;
    return (cards + rows - 1) / rows;
}

/// Calls `visit` with each card and its frame, and gives the height of all.
template <typename Visit>
int forEachFrame(Cards cards, int space, CardLayout layout, Visit visit)
{
    const int width = qMin((space + cardGap) / layout.columns - cardGap, 26 * cards.front()->fontMetrics().height());
    int top = 0;
    for (int first = 0; first < count(cards); first += layout.columns) {
        const Cards row = cards.subspan(first, qMin(layout.columns, count(cards) - first));
        int height = 0;
        for (const TeamCard* card : row)
            height = qMax(height, card->heightFor(width, layout.rowPadding));
        for (int column = 0; column < count(row); ++column)
            visit(*row[column], QRect(column * (width + cardGap), top, width, height));
        top += height + cardGap;
    }
    return top - cardGap;
}

bool fits(Cards cards, QSize space, CardLayout layout)
{
    // A header and one name for each row of cards settle it for large plans, without measuring any text.
    const int rows = (count(cards) + layout.columns - 1) / layout.columns;
    return 2 * rows * cards.front()->fontMetrics().height() <= space.height() &&
           forEachFrame(cards, space.width(), layout, [](TeamCard&, const QRect&) {}) <= space.height();
}

} // namespace

CardLayout chooseLayout(Cards cards, const CardRoom& room, std::optional<CardLayout> current)
{
    if (cards.empty())
        return {};
    if (current && fits(cards, room.size, *current))
        return *current;
    const int wanted = wantedCardWidth(cards);
    const QSize clear = room.size - QSize(0, room.bannerHeight);
    for (const auto& [width, space] : {std::pair(wanted, clear), {wanted, room.size}, {wanted * 7 / 10, room.size}}) {
        const int columns = columnsFor(count(cards), space.width(), width);
        for (const int padding : {11, 8, 5, 3, 1, 0}) {
            if (fits(cards, space, {columns, padding}))
                return {columns, padding};
        }
    }
    return {columnsFor(count(cards), room.size.width() - room.scrollBarWidth, wanted), 5};
}

QSize placeCards(Cards cards, const CardRoom& room, CardLayout layout)
{
    if (cards.empty())
        return {0, 0};
    const bool scrolls = !fits(cards, room.size, layout);
    const int space = room.size.width() - (scrolls ? room.scrollBarWidth : 0);
    const int height = forEachFrame(cards, space, layout, [&](TeamCard& card, const QRect& frame) {
        card.setRowPadding(layout.rowPadding);
        card.setGeometry(frame);
    });
    return {space, height + (scrolls ? room.bannerHeight : 0)};
}

} // namespace fairteams
