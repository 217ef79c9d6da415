#include "core/base/Names.h"
#include "core/base/Tr.h"
#include "ui/output/paint/PaintedGames.h"
#include "ui/output/paint/TextFit.h"
#include "ui/output/print/sheets/SheetTypes.h"

#include <memory>

namespace fairteams {

namespace {

// In points.
constexpr double fixtureRowHeight = 26;
constexpr double fixtureHeadHeight = 18;
constexpr double fixtureTextSize = 11;
constexpr double scoreBoxWidth = 28;
constexpr double paperTableSize = 13;
constexpr double tableRuleHeight = 30;

using SharedGames = std::shared_ptr<const HandoutGames>;
using GamePainter = std::function<void(QPainter&)>;

struct FixtureColumns {
    FixtureColumns(const QRectF& row, bool withReferee)
    {
        const double side = (row.width() - 64 - 36 - 2 * scoreBoxWidth - 30) / (withReferee ? 2.65 : 2);
        double left = row.left();
        const auto next = [&](double width) {
            return QRectF(std::exchange(left, left + width), row.top(), width, row.height());
        };
        slot = next(64).adjusted(0, 0, -6, 0);
        pitch = next(36);
        first = next(side);
        score = next(2 * scoreBoxWidth + 30);
        second = next(side);
        referee = next(row.right() - left);
    }

    QRectF slot;
    QRectF pitch;
    QRectF first;
    QRectF score;
    QRectF second;
    QRectF referee;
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
    paintText(painter, columns.referee, fixture.referee, {fixtureTextSize, ink.muted});
}

/// Fills pages from top to bottom.
class GamePageFlow
{
public:
    GamePageFlow(const HandoutGames& games, const QRectF& body)
        : m_games(std::make_shared<HandoutGames>(games))
        , m_body(body)
        , m_withReferees(games.hasReferees())
    {
        turnPage();
        addFixtureHead();
        for (const FixtureSlot& slot : m_games->timetable)
            addSlot(slot);
        if (!games.table.empty())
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

    void addFixtureHead()
    {
        add([columns = FixtureColumns(take(fixtureHeadHeight), m_withReferees), pitch = m_games->pitchWord(),
             referee = m_withReferees ? Tr::tr("Referee") : QString()](QPainter& painter) {
            const Lettering heading{9, paperInk().muted};
            paintText(painter, columns.pitch, pitch, heading);
            paintText(painter, columns.referee, referee, heading);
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
        makeRoomForFixtures(count(slot.fixtures) * fixtureRowHeight + benchHeight + 4);
        add([line = take(2)](QPainter& painter) {
            paintHairline(painter, line.topLeft(), line.topRight(), paperInk().line, 0.6);
        });
        for (const Fixture& fixture : slot.fixtures) {
            makeRoomForFixtures(fixtureRowHeight);
            const bool first = &fixture == &slot.fixtures.front() || m_pages.back().size() == 1;
            add([columns = FixtureColumns(take(fixtureRowHeight), m_withReferees), name = first ? slot.name : QString(),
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
        take(18);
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
    bool m_withReferees;
    double m_top = 0;
    std::vector<std::vector<GamePainter>> m_pages;
};

} // namespace

SheetPages gamePages(const SheetInput& input)
{
    const Handout& handout = input.handout;
    const QRectF& body = input.body;
    return handout.games.empty() ? SheetPages() : GamePageFlow(handout.games.front(), body).pages();
}

} // namespace fairteams
