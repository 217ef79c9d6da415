#include "core/base/Names.h"
#include "core/base/Tr.h"
#include "ui/output/paint/PaintedGames.h"
#include "ui/output/paint/TextFit.h"
#include "ui/output/print/sheets/SheetTypes.h"

#include "core/base/Limits.h"
#include "ui/output/paint/CardGrid.h"
#include <memory>

namespace fairteams {

namespace {

// In points.
constexpr double lowestFixtureRow = 19;
constexpr double highestFixtureRow = 32;
constexpr double fieldSectionGap = 12;
constexpr double fixtureHeadHeight = 18;
constexpr double fixtureTextSize = 11;
constexpr double scoreBoxWidth = 28;
constexpr double paperTableSize = 11;
constexpr double tableRuleHeight = 24;

using SharedGames = std::shared_ptr<const HandoutGames>;
using GamePainter = std::function<void(QPainter&)>;

struct FixtureColumns {
    FixtureColumns(const QRectF& row, bool withRemarks)
    {
        const double side = (row.width() - 64 - 36 - 2 * scoreBoxWidth - 30) / (withRemarks ? 3 : 2);
        double left = row.left();
        const auto next = [&](double width) {
            return QRectF(std::exchange(left, left + width), row.top(), width, row.height());
        };
        slot = next(64).adjusted(0, 0, -6, 0);
        pitch = next(36);
        first = next(side);
        score = next(2 * scoreBoxWidth + 30);
        second = next(side);
        remark = next(row.right() - left);
    }

    QRectF slot;
    QRectF pitch;
    QRectF first;
    QRectF score;
    QRectF second;
    QRectF remark;
};

void paintScoreBoxes(QPainter& painter, const QRectF& box, const std::optional<GameScore>& score, const Ink& ink)
{
    const QRectF first(box.left() + 6, box.top() + 3, scoreBoxWidth, box.height() - 6);
    const QRectF second = first.translated(scoreBoxWidth + 12, 0);
    const Lettering figure{fixtureTextSize + 1, ink.text, true, Qt::AlignHCenter};
    for (const QRectF& side : {first, second})
        paintRoundBox(painter, side, 3, {}, ink.muted, 0.7);
    if (score)
        paintText(painter, first, QString::number(score->first), figure);
    paintText(painter, first.united(second), QStringLiteral(":"), figure);
    if (score)
        paintText(painter, second, QString::number(score->second), figure);
}

void paintFixtureRow(QPainter& painter, const FixtureColumns& columns, const QString& slot, const Fixture& fixture)
{
    const Ink ink = paperInk();
    paintText(painter, columns.slot, slot, {fixtureTextSize, ink.text});
    paintText(painter, columns.pitch, QString::number(fixture.game.pitch + 1), {fixtureTextSize, ink.text});
    paintSide(painter, columns.first, fixture.first, fixtureTextSize, ink);
    paintScoreBoxes(painter, columns.score, fixture.game.score, ink);
    paintSide(painter, columns.second, fixture.second, fixtureTextSize, ink);
    paintText(painter, columns.remark,
              unbroken({fixture.stakes(), fixture.remark()})
                  .join(fixture.game.group > 0 && fixture.game.referee ? u", " : u" ")
                  .trimmed(),
              {9, ink.muted});
}

void paintCircuitRow(QPainter& painter, const QRectF& row, const QString& heading, const QStringList& cells, bool bold)
{
    constexpr double headingWidth = 64;
    const Ink ink = paperInk();
    const double width = (row.width() - headingWidth) / count(cells);
    paintText(painter, {row.topLeft(), QSizeF(headingWidth, row.height())}, heading, {fixtureTextSize, ink.muted});
    for (int at = 0; at < count(cells); ++at)
        paintText(painter, {row.left() + headingWidth + at * width, row.top(), width - 4, row.height()}, cells[at],
                  {fixtureTextSize, ink.text, bold});
    paintHairline(painter, row.bottomLeft(), row.bottomRight(), ink.line, 0.6);
}

/// Fills pages from top to bottom.
class GamePageFlow
{
public:
    GamePageFlow(const Handout& handout, const QRectF& body)
        : m_games(std::make_shared<HandoutGames>(handout.games.front()))
        , m_body(body)
        , m_withRemarks(m_games->hasRemarks())
    {
        turnPage();
        // Teams that change with each round have a sheet of their own.
        const int round = m_games->timetable.front().round;
        if (round == m_games->timetable.back().round)
            addTeams(handout.rounds[round]);
        m_rowHeight = std::clamp((room() - heightWith(0)) / rowCount(), lowestFixtureRow, highestFixtureRow);
        if (m_games->isCircuit()) {
            addCircuit();
            return;
        }
        addFixtureHead();
        for (const FixtureSlot& slot : m_games->timetable)
            addSlot(slot);
        if (!m_games->table.empty())
            addTable();
    }

    SheetPages pages() const
    {
        SheetPages result;
        for (const std::vector<GamePainter>& painters : m_pages) {
            // The painters point into the games.
            result.push_back({dotted({Tr::tr("Games"), m_games->lengthText()}),
                              [painters, games = m_games](QPainter& painter, const Letterhead&) {
                                  for (const GamePainter& paint : painters)
                                      paint(painter);
                              }});
        }
        return result;
    }

private:
    double room() const { return m_body.bottom() - m_top; }
    QRectF take(double height) { return {m_body.left(), std::exchange(m_top, m_top + height), m_body.width(), height}; }
    void add(GamePainter painter) { m_pages.back().push_back(std::move(painter)); }

    void turnPage()
    {
        m_pages.emplace_back();
        m_top = m_body.top();
    }

    int rowCount() const
    {
        int rows = 0;
        for (const FixtureSlot& slot : m_games->timetable)
            rows += std::max(1, count(slot.fixtures));
        return rows;
    }

    /// Of all that stands below the teams.
    double heightWith(double rowHeight) const
    {
        double height = fixtureHeadHeight + rowCount() * rowHeight + 1;
        for (const FixtureSlot& slot : m_games->timetable)
            height += 4 + (slot.sittingOut.isEmpty() ? 0 : fixtureHeadHeight);
        if (!m_games->table.empty())
            height +=
                fieldSectionGap + (count(m_games->table) + 1) * standingRowHeight * paperTableSize + tableRuleHeight;
        return height;
    }

    /// They take the room that the games leave, within reason.
    void addTeams(const HandoutRound& round)
    {
        // Where the games need another page anyway, the names need not be small.
        const bool fitsPage = heightWith(lowestFixtureRow) < 0.8 * room();
        const double height = !fitsPage ? 0.45 * room()
                                        : std::clamp(room() - heightWith(highestFixtureRow - 6) - fieldSectionGap,
                                                     0.2 * room(), 0.5 * room());
        TextWidths widths;
        const auto grid = std::make_shared<const CardGrid>(cardsOf(round, widths),
                                                           QRectF(m_body.topLeft(), QSizeF(m_body.width(), height)),
                                                           NameSizes{9, 16, limits::maxPeople});
        add([grid](QPainter& painter) { grid->paint(painter, 0, paperInk()); });
        m_top = grid->bottomOf(0) + fieldSectionGap;
    }

    /// A column for each station, and a row for each turn.
    void addCircuit()
    {
        const auto addRow = [this](const QString& heading, const QStringList& cells, bool bold) {
            if (room() < m_rowHeight)
                turnPage();
            add([=, row = take(m_rowHeight)](QPainter& painter) {
                paintCircuitRow(painter, row, heading, cells, bold);
            });
        };
        addRow({}, m_games->options.stations, true);
        for (const FixtureSlot& slot : m_games->timetable) {
            QStringList cells;
            for (const Station& station : slot.stations)
                cells += station.teamNames();
            addRow(slot.name, cells, false);
        }
    }

    void addFixtureHead()
    {
        add([columns = FixtureColumns(take(fixtureHeadHeight), m_withRemarks),
             pitch = m_games->pitchWord()](QPainter& painter) {
            paintText(painter, columns.pitch, pitch, {9, paperInk().muted});
        });
    }

    void makeRoomForFixtures(double height)
    {
        if (room() < height && height <= m_body.height() - fixtureHeadHeight) {
            turnPage();
            addFixtureHead();
        }
    }

    void addSlot(const FixtureSlot& slot)
    {
        const double benchHeight = slot.sittingOut.isEmpty() ? 0 : fixtureHeadHeight;
        makeRoomForFixtures(count(slot.fixtures) * m_rowHeight + benchHeight + 4);
        add([line = take(2)](QPainter& painter) {
            paintHairline(painter, line.topLeft(), line.topRight(), paperInk().line, 0.6);
        });
        for (const Fixture& fixture : slot.fixtures) {
            makeRoomForFixtures(m_rowHeight);
            const bool first = &fixture == &slot.fixtures.front() || m_pages.back().size() == 1;
            add([columns = FixtureColumns(take(m_rowHeight), m_withRemarks), name = first ? slot.name : QString(),
                 &fixture](QPainter& painter) { paintFixtureRow(painter, columns, name, fixture); });
        }
        makeRoomForFixtures(benchHeight);
        if (benchHeight > 0)
            addNote(take(benchHeight).adjusted(100, 0, 0, 0),
                    Tr::tr("Sitting out: %1").arg(joinNames(slot.sittingOut, 12)));
        take(2);
    }

    void addNote(const QRectF& box, const QString& text)
    {
        add([=](QPainter& painter) { paintText(painter, box, text, {9, paperInk().muted}); });
    }

    void addTable()
    {
        constexpr double rowHeight = standingRowHeight * paperTableSize;
        take(fieldSectionGap);
        for (std::span<const StandingRow> rest = m_games->table; !rest.empty();) {
            if (room() < (count(rest) + 1) * rowHeight + tableRuleHeight)
                turnPage();
            const int rows = std::min(count(rest), static_cast<int>((room() - tableRuleHeight) / rowHeight) - 1);
            add([box = take((rows + 1) * rowHeight), games = m_games.get(), part = rest.first(rows)](
                    QPainter& painter) { paintStandings(painter, box, *games, part, paperTableSize, paperInk()); });
            rest = rest.subspan(rows);
        }
        addNote(take(tableRuleHeight), rankingRule(m_games->options.points));
    }

    SharedGames m_games;
    QRectF m_body;
    bool m_withRemarks;
    double m_rowHeight = lowestFixtureRow;
    double m_top = 0;
    std::vector<std::vector<GamePainter>> m_pages;
};

} // namespace

SheetPages gamePages(const SheetInput& input)
{
    const Handout& handout = input.handout;
    const QRectF& body = input.body;
    return handout.games.empty() ? SheetPages() : GamePageFlow(handout, body).pages();
}

} // namespace fairteams
