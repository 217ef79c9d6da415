#include "ui/teams/cards/BoardLayout.h"

#include "ui/widgets/Look.h"
#include <QtMath>
#include <algorithm>
#include <array>
#include <cmath>
#include <optional>

namespace fairteams {
namespace {

constexpr int cardGap = 10;

/// The size of the names, and the height of a row in lines of them.
struct Density {
    double scale;
    double rowLines;
};

/// From the largest names to the smallest. Rows then grow into the height that is left.
constexpr std::array densities{Density{3.0, 1.4}, Density{2.6, 1.4},  Density{2.2, 1.4},   Density{2.0, 1.4},
                               Density{1.8, 1.4}, Density{1.6, 1.4},  Density{1.45, 1.35}, Density{1.3, 1.35},
                               Density{1.2, 1.3}, Density{1.1, 1.28}, Density{1.0, 1.25},  Density{0.92, 1.2}};
constexpr Density scrollingDensity{1.0, 1.6};

/// What the cards hold, measured in the window's font.
struct Needs {
    int teams = 0;
    int longestTeam = 0;
    int evenShare = 0; ///< The size of a team once nobody waits.
    std::vector<int> trays;
    int footerLines = 0;
    int line = 0;
    int nameWidth = 0;
    int ratingWidth = 0;
    int titleWidth = 0;
};

/// Measuring a thousand names would take a frame, so only the longest by their letters are measured. In a crowd, the
/// few that are longer than nineteen in twenty take two lines.
int usualTextWidth(QStringList texts, const QFontMetrics& metrics, int most)
{
    constexpr int measured = 5;
    std::ranges::sort(texts, std::greater(), &QString::size);
    int widest = 0;
    for (const QString& text : texts.mid(texts.size() / 20, measured))
        widest = std::max(widest, metrics.horizontalAdvance(text));
    // The very longest must fit on two smaller lines.
    constexpr double shareForTwoLines = 0.58;
    return std::min(std::max(widest, qRound(shareForTwoLines * metrics.horizontalAdvance(texts.value(0)))), most);
}

Needs needsOf(std::span<const CardContent> cards, const QFont& font)
{
    Needs needs;
    QStringList names;
    QStringList ratings;
    QStringList titles;
    int players = 0;
    for (const CardContent& card : cards) {
        for (const CardRow& row : card.rows) {
            // Two letters stand in for a star, and for the space before the details.
            names += row.name + (row.leader ? QStringLiteral("nn") : QString()) +
                     (row.details.isEmpty() ? QString() : QStringLiteral("nn") + row.details);
            ratings += row.rating;
        }
        players += card.isTeam() || card.place == noPlace ? count(card.rows) : 0;
        if (!card.isTeam()) {
            needs.trays.push_back(count(card.rows));
            continue;
        }
        ++needs.teams;
        titles += card.title;
        needs.longestTeam = std::max(needs.longestTeam, count(card.rows));
        needs.footerLines = std::max(needs.footerLines, count(card.footerLines()));
    }

    const QFontMetrics metrics(font);
    needs.evenShare = (players + needs.teams - 1) / std::max(1, needs.teams);
    needs.line = metrics.height();
    needs.nameWidth = std::max(usualTextWidth(names, metrics, 13 * needs.line), 4 * needs.line);
    ratings.removeDuplicates();
    for (const QString& rating : std::as_const(ratings))
        needs.ratingWidth = std::max(needs.ratingWidth, metrics.horizontalAdvance(rating));
    needs.titleWidth = usualTextWidth(titles, QFontMetrics(scaledFont(font, 1, QFont::Bold)), 11 * needs.line);
    return needs;
}

class LayoutChooser
{
public:
    LayoutChooser(Needs needs, const BoardRoom& room)
        : m_needs(std::move(needs))
        , m_room(room)
    {
    }

    BoardLayout choose() const
    {
        // Before the board scrolls, it gives up the room for a message, unless that would cover a tray; then a part of
        // the longer names; and last the spare row and all but one line of the footer.
        const int clear = m_room.size.height() - m_room.bannerHeight;
        const int whole = m_needs.trays.empty() ? m_room.size.height() : clear;
        std::vector attempts{Attempt{rowsNeeded() + 1, 1, clear}, Attempt{rowsNeeded() + 1, 1, whole},
                             Attempt{rowsNeeded() + 1, 0.8, whole}, Attempt{rowsNeeded(), 0.8, whole, true}};
        // Those who wait must be in view to be dragged, even if the cards then have to grow as they come.
        if (const int rows = m_needs.longestTeam + 2; rows < rowsNeeded())
            attempts.insert(attempts.end(), {{rowsNeeded(), 0.6, whole, true}, {rows, 0.6, whole, true}});
        for (const Attempt& attempt : attempts) {
            for (const Density& density : densities) {
                if (const std::optional<BoardLayout> layout = fitting(density, attempt))
                    return stretched(*layout, attempt.height);
            }
        }
        return scrolling();
    }

private:
    struct Attempt {
        int rows;
        double nameShare;
        int height;
        bool isTight = false;
    };

    /// With room for those who wait, so that the cards need not grow as they come.
    int rowsNeeded() const { return std::max({1, m_needs.longestTeam, m_needs.evenShare}); }

    CardLook lookAt(Density density) const
    {
        const double line = m_needs.line * density.scale;
        CardLook look{density.scale, qRound(line * density.rowLines)};
        look.headerHeight = std::max(look.rowHeight + 2, qRound(line) + 10);
        look.footerLines = m_needs.footerLines;
        look.footerLineHeight = qCeil(m_needs.line * look.footerScale());
        look.arrowWidth = std::clamp(look.rowHeight * 9 / 10, 26, 56);
        look.ratingWidth = qCeil(m_needs.ratingWidth * density.scale);
        return look;
    }

    static CardLook tightened(CardLook look)
    {
        look.headerHeight = look.rowHeight + 3;
        look.footerLines = std::min(look.footerLines, 1);
        look.arrowWidth = std::max(22, look.rowHeight * 9 / 10);
        return look;
    }

    int listWidth(const CardLook& look, double nameShare) const
    {
        const int rating = look.ratingWidth > 0 ? look.ratingWidth + 10 : 0;
        return qCeil(m_needs.nameWidth * look.scale * nameShare * 1.03) + rating + 2 * look.arrowWidth + 16;
    }

    int leastCardWidth(const CardLook& look, double nameShare, int listColumns) const
    {
        // Beside the title are the size and the menu.
        const int header =
            qCeil((m_needs.titleWidth * nameShare * 1.03 + 2.2 * m_needs.line) * look.scale) + look.arrowWidth + 22;
        return std::max(header, listColumns * (listWidth(look, nameShare) + (listColumns > 1 ? listColumnGap : 0)) +
                                    2 * cardInset);
    }

    BoardLayout gridOf(const CardLook& look, int width, int listColumns, const Attempt& attempt) const
    {
        BoardLayout layout{look, m_needs.teams};
        layout.width = width;
        layout.addWidth = qRound(3.4 * m_needs.line);
        layout.listColumns = listColumns;
        layout.listRows = (attempt.rows + listColumns - 1) / listColumns;
        layout.trayColumns =
            std::max(1, (width - 2 * cardInset) / (listWidth(look, attempt.nameShare) + listColumnGap));

        // As few rows as cards of this width need, and those about equally full.
        const int space = width - layout.addWidth;
        const int most = std::max(1, space / (leastCardWidth(look, attempt.nameShare, listColumns) + cardGap));
        const int rows = std::max(1, (m_needs.teams + most - 1) / most);
        layout.columns = std::max(1, (m_needs.teams + rows - 1) / rows);
        const int widest = 2 * leastCardWidth(look, 1, listColumns);
        layout.cardSize = {std::min(space / layout.columns - cardGap, widest),
                           look.frameHeight() + layout.listRows * look.rowHeight};
        return layout;
    }

    int heightOf(const BoardLayout& layout) const
    {
        int bottom = layout.gridHeight();
        for (const int people : m_needs.trays)
            bottom = layout.trayFrame(bottom, people).bottom() + 1;
        return bottom;
    }

    std::optional<BoardLayout> fitting(Density density, const Attempt& attempt) const
    {
        // A short team in two columns would be harder to read than smaller names are.
        const int shortestColumn = attempt.isTight ? 3 : 6;
        CardLook look = lookAt(density);
        if (attempt.isTight)
            look = tightened(look);
        for (int listColumns = 1; listColumns <= std::max(1, attempt.rows / shortestColumn); ++listColumns) {
            const BoardLayout layout = gridOf(look, m_room.size.width(), listColumns, attempt);
            if (layout.cardSize.width() < leastCardWidth(look, attempt.nameShare, listColumns))
                break;
            if (heightOf(layout) <= attempt.height)
                return layout;
        }
        return std::nullopt;
    }

    /// Height that is left over goes to the rows, and then to room for more of them.
    BoardLayout stretched(BoardLayout layout, int height) const
    {
        const auto grow = [&](int most, const auto& step) {
            for (int steps = 0; steps < most; ++steps) {
                BoardLayout larger = layout;
                step(larger);
                larger.cardSize.setHeight(larger.look.frameHeight() + larger.listRows * larger.look.rowHeight);
                if (heightOf(larger) > height)
                    break;
                layout = larger;
            }
        };
        grow(qRound(m_needs.line * layout.look.scale * 2) - layout.look.rowHeight,
             [](BoardLayout& larger) { ++larger.look.rowHeight; });
        if (layout.listColumns == 1)
            grow(2, [](BoardLayout& larger) { ++larger.listRows; });
        return layout;
    }

    BoardLayout scrolling() const
    {
        const CardLook look = lookAt(scrollingDensity);
        const int width = m_room.size.width() - m_room.scrollBarWidth;
        const Attempt attempt{rowsNeeded() + 1, 0.85, 0};
        // A few long teams use the width for several columns each.
        const int lists = (width - qRound(3.4 * m_needs.line)) / (leastCardWidth(look, 1, 1) + cardGap);
        return gridOf(look, width, std::max(1, lists / std::max(1, m_needs.teams)), attempt);
    }

    Needs m_needs;
    BoardRoom m_room;
};

} // namespace

double CardLook::footerScale() const
{
    return 0.9 * std::sqrt(scale);
}

int CardLook::footerHeight() const
{
    return footerLines == 0 ? 0 : footerLines * footerLineHeight + 6;
}

int CardLook::frameHeight() const
{
    return headerHeight + 2 * cardInset + footerHeight();
}

QRect BoardLayout::teamFrame(int team) const
{
    const QSize step = cardSize + QSize(cardGap, cardGap);
    return {QPoint(team % columns * step.width(), team / columns * step.height()), cardSize};
}

QRect BoardLayout::addFrame() const
{
    // At the far edge, so that it stays under the pointer while teams are added.
    return {width - addWidth, 0, addWidth, std::min(cardSize.height(), addWidth * 3 / 2)};
}

int BoardLayout::gridHeight() const
{
    return teamFrame(std::max(0, teams - 1)).bottom() + 1;
}

int BoardLayout::trayRows(int people) const
{
    return std::max(1, (people + trayColumns - 1) / trayColumns);
}

QRect BoardLayout::trayFrame(int top, int people) const
{
    return {0, top + cardGap, width, look.headerHeight + 2 * cardInset + trayRows(people) * look.rowHeight};
}

BoardLayout chooseLayout(std::span<const CardContent> cards, const BoardRoom& room, const QFont& font)
{
    return LayoutChooser(needsOf(cards, font), room).choose();
}

} // namespace fairteams
