// The games and the day, which take the place of the cards.

#include "ui/day/DayPage.h"
#include "ui/games/GamesPage.h"
#include "ui/rules/ChipBar.h"
#include "ui/teams/AdviceList.h"
#include "ui/teams/NextRow.h"
#include "ui/teams/RoundBar.h"
#include "ui/teams/TeamsPanel.h"

#include <QStackedWidget>

namespace fairteams {

void TeamsPanel::openGames()
{
    if (m_games == nullptr) {
        m_games = new GamesPage(m_document, m_draws, m_surroundings);
        m_pages->addWidget(m_games);
        connect(m_games, &GamesPage::left, this, &TeamsPanel::focusCards);
        connect(m_games, &GamesPage::refused, this, &TeamsPanel::refuse);
    }
    m_games->start();
    if (m_document->shown().options.games.format == GameFormat::None)
        return;
    setPage(Page::OfGames);
    refresh();
    m_games->startTyping();
}

void TeamsPanel::showDay(QAction* createAll)
{
    if (m_day == nullptr) {
        m_day = new DayPage(m_document, createAll);
        m_pages->addWidget(m_day);
        connect(m_day, &DayPage::left, this, &TeamsPanel::focusCards);
        connect(m_day, &DayPage::refused, this, &TeamsPanel::refuse);
    }
    setPage(Page::OfDay);
    refresh();
    m_day->setFocus();
}

void TeamsPanel::setPage(Page page)
{
    if (std::exchange(m_page, page) != page)
        emit settingsReplaced(page != Page::OfTeams);
}

void TeamsPanel::showOtherPage()
{
    for (QWidget* ofTeams : std::initializer_list<QWidget*>{m_chips, m_heading, m_roundBar, m_next})
        ofTeams->hide();
    if (showsGames()) {
        m_games->refresh();
        m_pages->setCurrentWidget(m_games);
    } else {
        m_day->refresh();
        m_pages->setCurrentWidget(m_day);
    }
    m_advice->showFor(round(), {});
}

void TeamsPanel::refuse(const QString& reason)
{
    m_advice->answer()->showMessage(Banner::Tone::Error, reason);
}

} // namespace fairteams
