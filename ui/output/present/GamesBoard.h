#pragma once

#include "core/view/HandoutGames.h"
#include "ui/output/paint/Ink.h"
#include <QRectF>
#include <span>

namespace fairteams {

/// A − or a + beside a score on the wall.
struct ScoreButton {
    QRectF box;
    Fixture fixture;
    Side side = Side::First;
    int points = 0;
};

/// Games on a screen: who plays now and who is up next, or at the end the winner, and the table.
class GamesBoard
{
public:
    /// The games have a timetable, and are no circuit.
    GamesBoard(HandoutGames games, const QRectF& body);

    QString spokenText() const;
    std::vector<ScoreButton> scoreButtons() const;
    void paint(QPainter& painter, const Ink& ink) const;

private:
    /// A heading with the games of one slot, in as many columns as make them largest.
    struct Block {
        QString heading;
        int slot = 0;
        QRectF box = {};
        double size = 0;
        int columns = 1;
    };

    void layOut();
    Block fitted(Block block, const QRectF& box, double largest) const;
    bool isOn(const Block& block) const { return block.slot == m_games.now; }
    double rowHeight(const Block& block) const;
    double heightOf(const Block& block) const;
    QRectF rowOf(const Block& block, int game) const;
    void paintBlock(QPainter& painter, const Block& block, const Ink& ink) const;
    void paintFixture(QPainter& painter, const Block& block, int game, const Ink& ink) const;
    std::span<const StandingRow> standingRows() const;
    double tableSize(const QRectF& box) const;

    HandoutGames m_games;
    QRectF m_body;
    std::vector<Block> m_blocks;
    QRectF m_table;
};

} // namespace fairteams
