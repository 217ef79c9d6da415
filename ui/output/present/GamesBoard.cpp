#include "ui/output/present/GamesBoard.h"

#include "core/base/Names.h"
#include "core/base/Tr.h"
#include "core/plan/games/Fixtures.h"
#include "ui/output/paint/PaintedGames.h"
#include "ui/output/paint/TextFit.h"

#include <algorithm>

namespace fairteams {

namespace {

/// More rows could not be read across a gym.
constexpr int mostRowsOnBoard = 20;

// In ems.
constexpr double boardHeadingHeight = 1.3;
constexpr double boardGameHeight = 1.7;
constexpr double boardRemarkHeight = 0.95;
constexpr double boardBlockGap = 0.5;
constexpr double boardPitchWidth = 1.5;
constexpr double boardScoreWidth = 2.3;
constexpr double boardWidestSide = 11;

/// In ems. People's names wrap within their row, which leaves them larger than shrinking all would.
double roomFor(const HandoutSide& side)
{
    return sideWidth(side) * (side.bib ? 1.03 : 0.85);
}

/// Referees and the bench, in one line below the games.
QString remarkOn(const FixtureSlot& slot)
{
    QStringList referees;
    for (const Fixture& fixture : slot.fixtures) {
        if (fixture.game.referee) {
            referees += slot.fixtures.size() == 1
                            ? fixture.referee
                            : Tr::tr("%1 on %2").arg(fixture.referee, QString::number(fixture.game.pitch + 1));
        }
    }
    return dotted(
        {referees.isEmpty() ? QString() : Tr::tr("Referee: %1").arg(referees.join(u", ")),
         slot.sittingOut.isEmpty() ? QString() : Tr::tr("Sitting out: %1").arg(joinNames(slot.sittingOut, 12))});
}

} // namespace

GamesBoard::GamesBoard(HandoutGames games, int round, const QRectF& body)
    : m_games(std::move(games))
    , m_body(body)
{
    for (const FixtureSlot& slot : m_games.timetable) {
        m_firstSlot += slot.round() < round ? 1 : 0;
        m_pages += slot.round() == round ? 1 : 0;
    }
}

std::pair<int, int> GamesBoard::currentSlot(const HandoutGames& games)
{
    if (games.timetable.empty())
        return {};
    const auto open = std::ranges::find_if(games.timetable, &FixtureSlot::isOpen);
    const auto slot = open == games.timetable.end() ? open - 1 : open;
    const auto first = std::ranges::find(games.timetable, slot->round(), &FixtureSlot::round);
    return {slot->round(), static_cast<int>(slot - first)};
}

std::vector<GamesBoard::Block> GamesBoard::blocksOn(int page) const
{
    const int at = m_firstSlot + page;
    const FixtureSlot& now = m_games.timetable[at];
    std::vector<Block> blocks{{dotted({now.isOpen() ? Tr::tr("Now playing") : Tr::tr("Result"), now.name}), &now}};
    if (at + 1 < count(m_games.timetable))
        blocks.push_back({Tr::tr("Up next"), &m_games.timetable[at + 1], 0.72});
    return blocks;
}

QString GamesBoard::spokenText(int page) const
{
    QStringList lines;
    for (const Block& block : blocksOn(page)) {
        lines += block.heading;
        for (const Fixture& fixture : block.slot->fixtures) {
            lines += QStringLiteral("%1 %2: %3 – %4")
                         .arg(m_games.pitchWord(), QString::number(fixture.game.pitch + 1), fixture.first.name,
                              fixture.second.name);
        }
        lines += remarkOn(*block.slot);
    }
    for (const StandingRow& row : m_games.table) {
        lines += QStringLiteral("%1. %2: %3")
                     .arg(QString::number(row.standing.rank), row.side.name, QString::number(row.standing.points));
    }
    lines.removeAll(QString());
    return lines.join(u'\n');
}

void GamesBoard::paint(QPainter& painter, int page, const Ink& ink) const
{
    const std::vector<Block> blocks = blocksOn(page);
    QRectF room = m_body;
    if (!m_games.table.empty()) {
        room.setWidth(0.56 * m_body.width());
        QRectF table = m_body.adjusted(0.59 * m_body.width(), 0, 0, 0);
        // A short table leaves room for the games at hand to go across the whole screen.
        const double foot =
            std::max(0.42 * m_body.height(), (count(standingRows()) + 1) * standingRowHeight * tableSize(table));
        QRectF top = m_body.adjusted(0, 0, 0, -foot);
        if (const double wide = fixtureSize({blocks.front()}, top); wide > 1.1 * fixtureSize(blocks, room)) {
            room.setTop(top.bottom());
            table.setTop(top.bottom());
            paintBlock(painter, top, blocks.front(), wide, ink);
            if (blocks.size() > 1)
                paintBlock(painter, room, blocks.back(), std::min(0.8 * wide, fixtureSize({blocks.back()}, room)), ink);
            paintStandings(painter, table, m_games, standingRows(), tableSize(table), ink);
            return;
        }
        paintStandings(painter, table, m_games, standingRows(), tableSize(table), ink);
    }
    const double size = fixtureSize(blocks, room);
    for (const Block& block : blocks)
        paintBlock(painter, room, block, size, ink);
}

double GamesBoard::fixtureSize(const std::vector<Block>& blocks, const QRectF& box) const
{
    double height = 0;
    double side = 0;
    for (const Block& block : blocks) {
        height += boardHeadingHeight + boardBlockGap + count(block.slot->fixtures) * boardGameHeight * block.scale +
                  (remarkOn(*block.slot).isEmpty() ? 0 : boardRemarkHeight);
        for (const Fixture& fixture : block.slot->fixtures)
            side = std::max({side, roomFor(fixture.first) * block.scale, roomFor(fixture.second) * block.scale});
    }
    const double width = boardPitchWidth + boardScoreWidth + 2 * std::min(side, boardWidestSide);
    return std::min({box.height() / height, box.width() / width, m_body.height() / 9});
}

void GamesBoard::paintBlock(QPainter& painter, QRectF& room, const Block& block, double size, const Ink& ink) const
{
    const auto take = [&](double ems) {
        const QRectF row(room.topLeft(), QSizeF(room.width(), ems * size));
        room.setTop(row.bottom());
        return row;
    };
    paintText(painter, take(boardHeadingHeight), block.heading,
              {0.8 * size, block.scale == 1 ? ink.text : ink.muted, true});
    for (const Fixture& fixture : block.slot->fixtures)
        paintFixture(painter, take(boardGameHeight * block.scale), fixture, size * block.scale, ink);
    if (const QString remark = remarkOn(*block.slot); !remark.isEmpty())
        paintText(painter, take(boardRemarkHeight), remark, {0.7 * size, ink.muted});
    take(boardBlockGap);
}

void GamesBoard::paintFixture(QPainter& painter, const QRectF& row, const Fixture& fixture, double size,
                              const Ink& ink) const
{
    const double pitchWidth = m_games.options.pitches == 1 ? 0 : boardPitchWidth * size;
    if (pitchWidth > 0) {
        const QRectF badge(row.left(), row.center().y() - 0.58 * size, 1.16 * size, 1.16 * size);
        paintRoundBox(painter, badge, badge.width() / 2, ink.text);
        paintText(painter, badge, QString::number(fixture.game.pitch + 1),
                  {0.72 * size, ink.page, true, Qt::AlignHCenter});
    }
    const double side = (row.width() - pitchWidth - boardScoreWidth * size) / 2;
    const QRectF first(row.left() + pitchWidth, row.top(), side, row.height());
    const QRectF second(row.right() - side, row.top(), side, row.height());
    paintSide(painter, first, fixture.first, size, ink);
    paintText(painter, QRectF(first.topRight(), second.bottomLeft()).adjusted(0.15 * size, 0, -0.15 * size, 0),
              fixture.game.score ? scoreText(*fixture.game.score).remove(u' ') : QStringLiteral("–"),
              {0.85 * size, fixture.game.score ? ink.text : ink.muted, true, Qt::AlignHCenter});
    paintSide(painter, second, fixture.second, size, ink);
}

std::span<const StandingRow> GamesBoard::standingRows() const
{
    return std::span(m_games.table).first(std::min(count(m_games.table), mostRowsOnBoard));
}

double GamesBoard::tableSize(const QRectF& box) const
{
    double name = 0;
    for (const StandingRow& row : standingRows())
        name = std::max(name, std::min(roomFor(row.side), 8.0));
    return std::min(box.height() / ((count(standingRows()) + 1) * standingRowHeight),
                    box.width() / (standingFiguresWidth + name));
}

} // namespace fairteams
