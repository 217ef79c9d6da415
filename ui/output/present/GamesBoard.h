#pragma once

#include "core/view/HandoutGames.h"
#include "ui/output/paint/Ink.h"

#include <span>

namespace fairteams {

/// The games of one round on a screen, a page for each slot: who plays now, who is up next, and the table.
class GamesBoard
{
public:
    GamesBoard(HandoutGames games, int round, const QRectF& body);

    /// The round and the page of the first slot that lacks a score, or else of the last slot.
    static std::pair<int, int> currentSlot(const HandoutGames& games);

    int pageCount() const { return m_pages; }
    QString spokenText(int page) const;
    void paint(QPainter& painter, int page, const Ink& ink) const;

private:
    /// A heading with the games of one slot.
    struct Block {
        QString heading;
        const FixtureSlot* slot = nullptr;
        double scale = 1;
    };

    std::vector<Block> blocksOn(int page) const;
    double fixtureSize(const std::vector<Block>& blocks, const QRectF& box) const;
    void paintBlock(QPainter& painter, QRectF& room, const Block& block, double size, const Ink& ink) const;
    void paintFixture(QPainter& painter, const QRectF& row, const Fixture& fixture, double size, const Ink& ink) const;
    std::span<const StandingRow> standingRows() const;
    double tableSize(const QRectF& box) const;

    HandoutGames m_games;
    QRectF m_body;
    int m_firstSlot = 0;
    int m_pages = 0;
};

} // namespace fairteams
