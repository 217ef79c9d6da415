#include "ui/output/present/GamesBoard.h"

#include "core/base/Names.h"
#include "core/base/Tr.h"
#include "core/plan/games/Fixtures.h"
#include "ui/output/paint/PaintedGames.h"
#include "ui/output/paint/TextFit.h"
#include "ui/output/present/WinnerBoard.h"
#include <QPainter>
#include <algorithm>
#include <array>
#include <utility>

namespace fairteams {

namespace {

/// More rows could not be read across a gym.
constexpr int mostRowsOnBoard = 20;

// In ems.
constexpr double boardHeadingHeight = 1.1;
constexpr double boardGameHeight = 1.6;
constexpr double boardRemarkHeight = 0.7;
constexpr double boardColumnGap = 1;
constexpr double boardPitchWidth = 1.5;
constexpr double boardScoreWidth = 2.6;
constexpr double boardButtonWidth = 0.85;
constexpr double boardWidestSide = 9;

/// In ems. People's names wrap within their row, which leaves them larger than shrinking all would.
double roomFor(const HandoutSide& side)
{
    return std::min(sideWidth(side) * 1.03, boardWidestSide);
}

QString lineBelow(const Fixture& fixture)
{
    return dotted({fixture.stakes(), fixture.remark()});
}

QString benchLine(const FixtureSlot& slot)
{
    return slot.sittingOut.isEmpty() ? QString() : Tr::tr("Sitting out: %1").arg(joinNames(slot.sittingOut, 12));
}

/// The parts of a game's row.
struct FixtureBoxes {
    FixtureBoxes(const QRectF& row, double size, bool withButtons)
        : pitch(row.left(), row.top() + 0.22 * size, 1.16 * size, 1.16 * size)
    {
        const double button = withButtons ? boardButtonWidth * size : 0;
        const double side = (row.width() - (boardPitchWidth + boardScoreWidth) * size - 4 * button) / 2;
        double left = row.left() + boardPitchWidth * size;
        const auto next = [&](double width) {
            return QRectF(std::exchange(left, left + width), row.top(), width, boardGameHeight * size);
        };
        first = next(side).adjusted(0, 0, -0.12 * size, 0);
        buttons[0] = next(button);
        buttons[1] = next(button);
        score = next(boardScoreWidth * size);
        buttons[2] = next(button);
        buttons[3] = next(button);
        second = next(side).adjusted(0.12 * size, 0, 0, 0);
        below = {QPointF(first.left(), first.bottom() - 0.12 * size), row.bottomRight()};
    }

    QRectF pitch;
    QRectF first;
    QRectF score;
    QRectF second;
    QRectF below;
    std::array<QRectF, 4> buttons; ///< − and + of the first side, and then of the second.
};

} // namespace

GamesBoard::GamesBoard(HandoutGames games, const QRectF& body)
    : m_games(std::move(games))
    , m_body(body)
{
    layOut();
}

/// The table stands beside the games or, where that makes them larger, below them beside those that are up next.
void GamesBoard::layOut()
{
    const double largest = m_body.height() / 9;
    const bool hasTable = !m_games.table.empty();
    const QRectF left = hasTable ? m_body.adjusted(0, 0, -0.44 * m_body.width(), 0) : m_body;
    m_table = m_body.adjusted(0.59 * m_body.width(), 0, 0, 0);
    if (m_games.isOver()) {
        m_body = left;
        return;
    }
    const Block now{Tr::tr("Now playing"), m_games.now};
    const bool hasNext = m_games.now + 1 < count(m_games.timetable);
    const Block beside = fitted(now, left.adjusted(0, 0, 0, hasNext ? -0.36 * left.height() : 0), largest);
    const double foot =
        std::max(0.42 * m_body.height(), (count(standingRows()) + 1) * standingRowHeight * tableSize(m_table));
    const Block above = fitted(now, m_body.adjusted(0, 0, 0, -foot), largest);
    const bool isAbove = hasTable && above.size > 1.1 * beside.size;
    m_blocks = {isAbove ? above : beside};
    const Block shown = m_blocks.front();
    const double top = isAbove ? shown.box.bottom() : shown.box.top() + (heightOf(shown) + 0.4) * shown.size;
    if (isAbove)
        m_table.setTop(top);
    if (hasNext)
        m_blocks.push_back(fitted({Tr::tr("Up next"), m_games.now + 1}, {QPointF(left.left(), top), left.bottomRight()},
                                  0.75 * shown.size));
}

GamesBoard::Block GamesBoard::fitted(Block block, const QRectF& box, double largest) const
{
    constexpr int mostColumns = 4;
    double side = 0;
    for (const Fixture& fixture : m_games.timetable[block.slot].fixtures)
        side = std::max({side, roomFor(fixture.first), roomFor(fixture.second)});
    const double width = boardPitchWidth + boardScoreWidth + 2 * side + (isOn(block) ? 4 * boardButtonWidth : 0);
    block.box = box;
    Block best = block;
    for (; block.columns <= mostColumns; ++block.columns) {
        block.size = std::min({box.height() / heightOf(block), largest,
                               box.width() / (block.columns * (width + boardColumnGap) - boardColumnGap)});
        if (block.size > best.size)
            best = block;
    }
    return best;
}

/// In ems, as is the next.
double GamesBoard::rowHeight(const Block& block) const
{
    const auto hasLine = [](const Fixture& fixture) { return !lineBelow(fixture).isEmpty(); };
    return boardGameHeight +
           (std::ranges::any_of(m_games.timetable[block.slot].fixtures, hasLine) ? boardRemarkHeight : 0);
}

double GamesBoard::heightOf(const Block& block) const
{
    const FixtureSlot& slot = m_games.timetable[block.slot];
    const int rows = (count(slot.fixtures) + block.columns - 1) / block.columns;
    return boardHeadingHeight + rows * rowHeight(block) + (slot.sittingOut.isEmpty() ? 0 : boardHeadingHeight);
}

QRectF GamesBoard::rowOf(const Block& block, int game) const
{
    const int rows = (count(m_games.timetable[block.slot].fixtures) + block.columns - 1) / block.columns;
    const int column = game / rows;
    const double gap = boardColumnGap * block.size;
    const double width = (block.box.width() + gap) / block.columns;
    return {block.box.left() + column * width,
            block.box.top() + (boardHeadingHeight + game % rows * rowHeight(block)) * block.size, width - gap,
            rowHeight(block) * block.size};
}

QString GamesBoard::spokenText() const
{
    QStringList lines;
    for (const Winner& winner : m_games.winners)
        lines += dotted({Tr::tr("Winner: %1").arg(winner.side.name), winner.members.join(u", ")});
    for (const Block& block : m_blocks) {
        const FixtureSlot& slot = m_games.timetable[block.slot];
        lines += dotted({block.heading, slot.name});
        for (const Fixture& fixture : slot.fixtures) {
            const QString game = QStringLiteral("%1 %2: %3 – %4")
                                     .arg(m_games.pitchWord(), QString::number(fixture.game.pitch + 1),
                                          fixture.first.name, fixture.second.name);
            lines +=
                dotted({game, fixture.game.score ? scoreText(*fixture.game.score) : QString(), lineBelow(fixture)});
        }
        lines += benchLine(slot);
    }
    for (const StandingRow& row : m_games.table)
        lines += QStringLiteral("%1. %2: %3").arg(row.rankText(), row.side.name, QString::number(row.standing.points));
    lines.removeAll(QString());
    return lines.join(u'\n');
}

std::vector<ScoreButton> GamesBoard::scoreButtons() const
{
    if (m_blocks.empty())
        return {};
    std::vector<ScoreButton> buttons;
    const Block& now = m_blocks.front();
    for (int game = 0; const Fixture& fixture : m_games.timetable[now.slot].fixtures) {
        const FixtureBoxes boxes(rowOf(now, game++), now.size, true);
        for (int at = 0; at < count(boxes.buttons); ++at)
            buttons.push_back({boxes.buttons[at], fixture, at < 2 ? Side::First : Side::Second, at % 2 == 0 ? -1 : 1});
    }
    return buttons;
}

void GamesBoard::paint(QPainter& painter, const Ink& ink) const
{
    if (m_games.isOver())
        paintWinners(painter, m_body, m_games.winners, ink);
    for (const Block& block : m_blocks)
        paintBlock(painter, block, ink);
    if (!m_games.table.empty())
        paintStandings(painter, m_table, m_games, standingRows(), tableSize(m_table), ink);
}

void GamesBoard::paintBlock(QPainter& painter, const Block& block, const Ink& ink) const
{
    const FixtureSlot& slot = m_games.timetable[block.slot];
    const QRectF heading(block.box.topLeft(), QSizeF(block.box.width(), boardHeadingHeight * block.size));
    paintText(painter, heading, block.heading, {0.7 * block.size, ink.muted, true});
    for (int game = 0; game < count(slot.fixtures); ++game)
        paintFixture(painter, block, game, ink);
    paintText(painter, heading.translated(0, (heightOf(block) - boardHeadingHeight) * block.size), benchLine(slot),
              {0.7 * block.size, ink.muted});
}

void GamesBoard::paintFixture(QPainter& painter, const Block& block, int game, const Ink& ink) const
{
    const Fixture& fixture = m_games.timetable[block.slot].fixtures[game];
    const double size = block.size;
    const FixtureBoxes boxes(rowOf(block, game), size, isOn(block));
    paintRoundBox(painter, boxes.pitch, boxes.pitch.width() / 2, ink.text);
    paintText(painter, boxes.pitch, QString::number(fixture.game.pitch + 1),
              {0.72 * size, ink.page, true, Qt::AlignHCenter});
    paintSide(painter, boxes.first, fixture.first, size, ink);
    paintText(painter, boxes.score.adjusted(0.1 * size, 0, -0.1 * size, 0),
              fixture.game.score ? scoreText(*fixture.game.score).remove(u' ') : QStringLiteral("–"),
              {size, fixture.game.score ? ink.text : ink.muted, true, Qt::AlignHCenter});
    paintSide(painter, boxes.second, fixture.second, size, ink);
    paintText(painter, boxes.below, lineBelow(fixture), {0.55 * size, ink.muted, false, Qt::AlignHCenter});
}

std::span<const StandingRow> GamesBoard::standingRows() const
{
    return std::span(m_games.table).first(std::min(count(m_games.table), mostRowsOnBoard));
}

double GamesBoard::tableSize(const QRectF& box) const
{
    double name = 0;
    for (const StandingRow& row : standingRows())
        name = std::max(name, roomFor(row.side));
    return std::min(box.height() / ((count(standingRows()) + 1) * standingRowHeight),
                    box.width() / (standingFiguresWidth(m_games, lightInk()) + name));
}

} // namespace fairteams
