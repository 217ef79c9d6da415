#include "ui/output/present/WallGames.h"

#include "core/edit/GameEdits.h"
#include "ui/games/GameActions.h"
#include "ui/output/present/RoundClock.h"
#include "ui/widgets/Icons.h"
#include <QWidget>
#include <algorithm>
#include <tuple>
#include <utility>

namespace fairteams {

WallGames::WallGames(Document* document, Surroundings surroundings, RoundClock* clock, QWidget* wall)
    : QObject(wall)
    , m_document(document)
    , m_surroundings(std::move(surroundings))
    , m_clock(clock)
    , m_wall(wall)
{
    connect(clock, &RoundClock::turnEnded, this, &WallGames::endTurn);
    connect(document, &Document::changed, this, [this](Changes changes) {
        if (changes.reset)
            follow({}, false);
    });
}

void WallGames::follow(const HandoutGames& games, bool shown)
{
    const HandoutGames before = std::exchange(m_games, games);
    const bool isNew = !std::exchange(m_shown, shown) || before.now != games.now || before.options != games.options;
    const bool isOver = m_clock->countdown().state() == Countdown::State::Over;
    if (shown && before.now != games.now && isOver && !(games.isCircuit() && games.isOver()))
        m_clock->stop();
    if (!games.isCircuit() || !m_clock->isShown())
        m_timesCircuit = shown && games.isCircuit();
    m_clock->setTurns(m_timesCircuit ? count(games.timetable) - games.now : 1,
                      std::chrono::seconds(games.options.restSeconds));
    if (shown && isNew && !m_clock->isShown())
        m_clock->setLength(
            std::chrono::seconds(games.isCircuit() ? games.options.workSeconds : 60 * games.options.minutes));
}

void WallGames::endTurn()
{
    if (m_timesCircuit && m_document->whole().activity(m_games.owner).options.games.format == GameFormat::Circuit)
        m_document->edit(tr("Next round"), [owner = m_games.owner](Class& whole, ActivityId) {
            std::ignore = goToNextGames(whole, owner);
        });
}

void WallGames::click(const std::vector<ScoreButton>& buttons, const QPointF& point)
{
    const auto hit =
        std::ranges::find_if(buttons, [&](const ScoreButton& button) { return button.box.contains(point); });
    if (hit != buttons.end())
        addToScore(*m_document, m_games, hit->fixture, hit->side, hit->points);
}

void WallGames::paintButtons(QPainter& painter, const std::vector<ScoreButton>& buttons, const Ink& ink)
{
    for (const ScoreButton& button : buttons) {
        const double side = 0.84 * button.box.width();
        const QRectF round(button.box.center() - QPointF(side, side) / 2, QSizeF(side, side));
        paintRoundBox(painter, round, side / 2, ink.card, ink.line, 1.5);
        paintGlyph(painter, button.points > 0 ? Glyph::Plus : Glyph::Minus,
                   round.adjusted(side / 6, side / 6, -side / 6, -side / 6), ink.muted);
    }
}

void WallGames::enter(GameScore score)
{
    if (m_games.isOver())
        return;
    const std::vector<Fixture> fixtures = m_games.timetable[m_games.now].fixtures;
    const auto open = std::ranges::find_if(fixtures, [](const Fixture& fixture) { return !fixture.game.score; });
    if (open != fixtures.end())
        enterScore(*m_document, m_games, *open, score);
    else
        emit refused(tr("These games have their scores. Change one with − and +, or go on."));
}

void WallGames::goOn()
{
    if (const std::optional<Problem> problem = playNextGames(*m_document, m_games, m_surroundings, m_wall))
        emit refused(problem->text);
}

void WallGames::goBack()
{
    playPreviousGames(*m_document, m_games.owner);
}

} // namespace fairteams
