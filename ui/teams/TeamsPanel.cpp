#include "ui/teams/TeamsPanel.h"

#include "ui/common/Icons.h"
#include "ui/common/Look.h"
#include "ui/document/TeamEdits.h"
#include "ui/teams/AdviceList.h"
#include "ui/teams/CardBoard.h"
#include "ui/teams/DrawStatus.h"
#include "ui/teams/MeetingsPage.h"
#include "ui/teams/RoundBar.h"
#include "ui/teams/RouteModel.h"
#include "ui/teams/Welcome.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QStackedWidget>
#include <QTableView>

namespace fairteams {

TeamsPanel::TeamsPanel(Document* document, DrawControl* draws, const Surroundings& surroundings, QWidget* parent)
    : QWidget(parent)
    , m_document(document)
    , m_draws(draws)
    , m_summary(plainLabel())
    , m_suggest(new QPushButton(icon(Glyph::Swap), tr("Suggest a swap")))
    , m_use(new QPushButton(icon(Glyph::Check), {}))
    , m_heading(makeHeading(surroundings))
    , m_roundBar(new RoundBar(document))
    , m_pages(new QStackedWidget)
    , m_welcome(new Welcome)
    , m_board(new CardBoard(document, surroundings))
    , m_routes(new RouteModel(this))
    , m_routeTable(makeRouteTable())
    , m_meetings(new MeetingsPage)
    , m_advice(new AdviceList(document, draws))
{
    setObjectName(QStringLiteral("teamsPanel"));
    for (QWidget* page : std::initializer_list<QWidget*>{m_welcome, m_board, m_routeTable, m_meetings})
        m_pages->addWidget(page);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(10);
    column->addWidget(new DrawStatus(document, draws));
    column->addWidget(m_heading);
    column->addWidget(m_roundBar);
    column->addWidget(m_pages, 1);
    column->addWidget(m_advice);

    connect(document, &Document::changed, this, [this](Changes changes) {
        refresh();
        if (changes.reset)
            m_roundBar->showFirstUnplayed();
    });
    connect(document, &Document::ratingsHiddenChanged, this, &TeamsPanel::refresh);
    connect(draws, &DrawControl::changed, this, &TeamsPanel::refresh);
    connect(draws, &DrawControl::drawn, m_roundBar, &RoundBar::showFirstUnplayed);
    connect(m_advice, &AdviceList::slipsWanted, this, &TeamsPanel::slipsWanted);
    connect(m_roundBar, &RoundBar::choiceChanged, this, &TeamsPanel::refresh);
    refresh();
}

QWidget* TeamsPanel::makeHeading(const Surroundings& surroundings)
{
    m_summary->setObjectName(QStringLiteral("summary"));
    m_summary->setFont(scaledFont(font(), 1.2, QFont::DemiBold));
    m_summary->setWordWrap(true);
    m_suggest->setObjectName(QStringLiteral("suggestSwapButton"));
    m_use->setObjectName(QStringLiteral("useTeamsButton"));
    m_use->setToolTip(tr("Adds these teams to the history, so that later draws avoid the same team-mates."));
    auto* shuffle = new QPushButton(icon(Glyph::Shuffle), tr("Shuffle again"));
    shuffle->setObjectName(QStringLiteral("shuffleButton"));
    connect(m_suggest, &QPushButton::clicked, this, &TeamsPanel::suggestSwap);
    connect(m_use, &QPushButton::clicked, this, [this, today = surroundings.today] { useTeams(*m_document, today()); });
    connect(shuffle, &QPushButton::clicked, m_draws, &DrawControl::shuffle);

    auto* heading = new QWidget;
    auto* row = new QHBoxLayout(heading);
    row->setContentsMargins({});
    row->addWidget(m_summary, 1);
    for (QPushButton* button : {m_suggest, m_use, shuffle})
        row->addWidget(button);
    return heading;
}

QTableView* TeamsPanel::makeRouteTable()
{
    auto* table = new QTableView;
    table->setObjectName(QStringLiteral("routeTable"));
    table->setAccessibleName(tr("Everyone’s team in each round"));
    table->setModel(m_routes);
    table->setAlternatingRowColors(true);
    table->setShowGrid(false);
    table->setTabKeyNavigation(false);
    table->setSelectionBehavior(QAbstractItemView::SelectRows);
    table->verticalHeader()->hide();
    table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    table->horizontalHeader()->setMinimumSectionSize(7 * fontMetrics().height());
    table->horizontalHeader()->setStretchLastSection(true);
    return table;
}

int TeamsPanel::round() const
{
    return m_roundBar->round();
}

void TeamsPanel::suggestSwap()
{
    refresh();
    m_board->markSwap(m_advice->suggestSwapIn(round()));
}

void TeamsPanel::focusCards()
{
    m_board->focusPerson(PersonId::None);
}

void TeamsPanel::refresh()
{
    const ClassData& state = m_document->data();
    m_roundBar->refresh();
    m_heading->setVisible(!state.plan.rounds.empty());
    if (state.plan.rounds.empty()) {
        m_welcome->setPeople(count(state.roster.people));
        m_pages->setCurrentWidget(m_welcome);
        m_board->showCards(0, {});
        m_advice->showFor(0, {});
        return;
    }
    const Verdict verdict = judge(state, round());
    showRound(verdict);
    showPlan();
    m_advice->showFor(round(), verdict);
}

void TeamsPanel::showRound(const Verdict& verdict)
{
    const ClassData& state = m_document->data();
    const bool hidden = m_document->ratingsHidden();
    const bool searched = m_draws->showsSearchResult();
    m_summary->setText(summaryOf(verdict, state, searched, hidden));
    m_summary->setToolTip(verdict.spread && !hidden ? tr("The spread is the strongest team minus the weakest.")
                                                    : QString());
    m_suggest->setVisible(!hidden && !searched && !verdict.best && (verdict.spread || !verdict.brokenRules.empty()));
    const bool used = state.history.on && isRemembered(state);
    m_use->setVisible(state.history.on);
    m_use->setEnabled(!used);
    m_use->setText(used ? tr("In the history") : tr("Use these teams"));
    m_board->showCards(round(), cardsFor(state, round(), verdict, hidden));
    m_board->markSwap({});
}

void TeamsPanel::showPlan()
{
    const ClassData& state = m_document->data();
    const Repeats repeats = state.plan.rounds.size() > 1 ? findRepeats(state, m_document->ratingsHidden()) : Repeats();
    m_roundBar->setQuality(describe(repeats));
    switch (m_roundBar->view()) {
    case PlanView::Cards:
        m_pages->setCurrentWidget(m_board);
        break;
    case PlanView::ByPerson:
        m_routes->setClass(state);
        m_routeTable->resizeColumnsToContents();
        m_pages->setCurrentWidget(m_routeTable);
        break;
    case PlanView::Meetings:
        m_meetings->showPlan(state, repeats);
        m_pages->setCurrentWidget(m_meetings);
        break;
    }
}

} // namespace fairteams
