#pragma once

#include "core/view/CardContent.h"
#include <QFontMetrics>
#include <QRect>
#include <span>

namespace fairteams {

/// The sizes that all cards of a board share.
struct CardLook {
    double scale = 1; ///< Of the names, against the window's font.
    int rowHeight = 1;
    int headerHeight = 1;
    int footerLines = 0;
    int footerLineHeight = 0;
    int arrowWidth = 0;
    int ratingWidth = 0;

    double footerScale() const;
    int footerHeight() const;
    /// All of a card that is not rows.
    int frameHeight() const;

    bool operator==(const CardLook&) const = default;
};

/// Between a card's edge and its rows.
constexpr int cardInset = 4;
/// Between the arrows of one column of names and the next column.
constexpr int listColumnGap = 20;

/// Where the cards of a round lie: the teams in a grid, "+ Team" beside it, and below them, each across the whole
/// width, the trays: the bench, those who wait, and those who do not play.
struct BoardLayout {
    CardLook look;
    int teams = 0;
    int columns = 1;
    QSize cardSize = {};
    int listColumns = 1; ///< Of names within a team's card.
    int listRows = 1;    ///< What each of those has room for.
    int trayColumns = 1;
    int width = 0;
    int addWidth = 0;

    QRect teamFrame(int team) const;
    QRect addFrame() const;
    int gridHeight() const;
    int trayRows(int people) const;
    /// `top` is where the one before it ends.
    QRect trayFrame(int top, int people) const;
};

struct BoardRoom {
    QSize size;
    int bannerHeight = 0; ///< At the foot, where a message may come to float.
    int scrollBarWidth = 0;
};

/// The largest names with which all cards are in view, each with a row to spare; else a layout that scrolls.
BoardLayout chooseLayout(std::span<const CardContent> cards, const BoardRoom& room, const QFont& font);

} // namespace fairteams
