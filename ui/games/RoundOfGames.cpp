#include "ui/games/RoundOfGames.h"

#include "core/base/Names.h"
#include "ui/games/GameRow.h"
#include "ui/games/SideBadge.h"
#include "ui/widgets/Look.h"
#include <QBoxLayout>
#include <QLabel>
#include <algorithm>
#include <span>

namespace fairteams {

namespace {

/// The stations, or the winners with their people.
std::vector<Station> namedTeamsOf(const HandoutGames& games)
{
    if (!games.isOver())
        return games.timetable[games.now].stations;
    std::vector<Station> winners;
    for (const Winner& winner : games.winners) {
        const QString word = RoundOfGames::tr("Winner");
        winners.push_back(
            {winner.members.isEmpty() ? word : QStringLiteral("%1: %2").arg(word, joinNames(winner.members)),
             {winner.side}});
    }
    return winners;
}

} // namespace

RoundOfGames::RoundOfGames(QWidget* parent)
    : QScrollArea(parent)
    , m_column(new QVBoxLayout)
{
    setObjectName(QStringLiteral("fixtures"));
    setAccessibleName(tr("Games"));
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Maximum);
    setWidgetResizable(true);
    auto* rows = new QWidget;
    rows->setLayout(m_column);
    m_column->setContentsMargins({});
    m_column->setSpacing(0);
    m_column->addStretch();
    setWidget(rows);
}

GameRow* RoundOfGames::gameAt(int position)
{
    if (position < count(m_games))
        return m_games[position];
    auto* row = new GameRow(position);
    m_column->insertWidget(position, row);
    connect(row, &GameRow::added, this,
            [=, this](Side side, int points) { emit added(Fixture(row->fixture()), side, points); });
    connect(row, &GameRow::entered, this,
            [=, this](std::optional<GameScore> score) { emit entered(Fixture(row->fixture()), score); });
    connect(row, &GameRow::refused, this, &RoundOfGames::refused);
    connect(row, &GameRow::done, this, [=, this] {
        if (position + 1 >= m_shownGames) {
            emit done();
            return;
        }
        m_games[position + 1]->startTyping();
        ensureWidgetVisible(m_games[position + 1]);
    });
    return m_games.emplace_back(row);
}

RoundOfGames::NamedTeams RoundOfGames::namedAt(int position)
{
    if (position < count(m_named))
        return m_named[position];
    const NamedTeams named{new QWidget, plainLabel(), new SideBadge};
    named.name->setFont(scaledFont(font(), typeSize::lead, QFont::DemiBold));
    named.name->setWordWrap(true);
    named.name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    named.row->setFixedHeight(3 * fontMetrics().height());
    auto* row = new QHBoxLayout(named.row);
    row->setContentsMargins({});
    row->addWidget(named.name, 1);
    row->addWidget(named.teams, 2);
    m_column->insertWidget(m_column->count() - 1, named.row);
    return m_named.emplace_back(named);
}

void RoundOfGames::showGames(const HandoutGames& games)
{
    m_shownGames = games.isOver() ? 0 : count(games.timetable[games.now].fixtures);
    for (int at = 0; at < m_shownGames; ++at)
        gameAt(at)->showFixture(games.timetable[games.now].fixtures[at], games.pitchWord());
    for (int at = 0; at < count(m_games); ++at)
        m_games[at]->setVisible(at < m_shownGames);

    const std::vector<Station> named = namedTeamsOf(games);
    for (int at = 0; at < count(named); ++at) {
        namedAt(at).name->setText(named[at].name);
        namedAt(at).teams->setSides(named[at].teams);
    }
    for (int at = 0; at < count(m_named); ++at)
        m_named[at].row->setVisible(at < count(named));

    int mostRows = count(named);
    for (const FixtureSlot& slot : games.timetable)
        mostRows = std::max({mostRows, count(slot.fixtures), count(slot.stations)});
    m_wantedHeight = mostRows * 3 * fontMetrics().height();
    setMinimumHeight(3 * fontMetrics().height());
    updateGeometry();
}

bool RoundOfGames::startTyping()
{
    if (m_shownGames == 0)
        return false;
    const auto shown = std::span(m_games).first(m_shownGames);
    const auto open = std::ranges::find_if(shown, [](const GameRow* row) { return !row->fixture().game.score; });
    GameRow* row = open == shown.end() ? shown.front() : *open;
    row->startTyping();
    ensureWidgetVisible(row);
    return true;
}

} // namespace fairteams
