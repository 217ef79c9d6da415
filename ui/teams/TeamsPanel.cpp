#include "ui/teams/TeamsPanel.h"

#include "core/view/FindPeople.h"
#include "core/view/Headline.h"
#include "ui/document/Actions.h"
#include "ui/document/PrivateBox.h"
#include "ui/rules/ChipBar.h"
#include "ui/teams/AdviceList.h"
#include "ui/teams/DrawStatus.h"
#include "ui/teams/RoundBar.h"
#include "ui/teams/RouteModel.h"
#include "ui/teams/Welcome.h"
#include "ui/teams/cards/CardBoard.h"
#include "ui/teams/cards/TeamMenu.h"
#include "ui/teams/history/MeetingsPage.h"
#include "ui/widgets/BannerSlot.h"
#include "ui/widgets/Icons.h"
#include "ui/widgets/Look.h"

#include "core/view/OutdatedText.h"
#include "ui/games/GamesPage.h"
#include "ui/teams/NextRow.h"
#include <QBoxLayout>
#include <QEvent>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QStackedWidget>
#include <QTableView>

namespace fairteams {

namespace {

/// The one sign that warnings are held back. It is the same whatever they are.
QWidget* makePrivateMark()
{
    QLabel* mark = plainLabel();
    mark->setObjectName(QStringLiteral("privateMark"));
    mark->setPixmap(icon(Glyph::Info).pixmap(QSize(20, 20), mark->devicePixelRatioF(), QIcon::Disabled));
    mark->setToolTip(
        TeamsPanel::tr("There is a note for you. To read it, turn off “Hide ratings” when nobody is watching."));
    mark->setAccessibleName(mark->toolTip());
    return mark;
}

} // namespace

TeamsPanel::TeamsPanel(Document* document, DrawControl* draws, const Surroundings& surroundings, QWidget* parent)
    : QWidget(parent)
    , m_document(document)
    , m_draws(draws)
    , m_surroundings(surroundings)
    , m_chips(new ChipBar(document))
    , m_summary(plainLabel())
    , m_privateMark(makePrivateMark())
    , m_suggest(new QPushButton(icon(Glyph::Swap), tr("Suggest a swap")))
    , m_update(new QPushButton(tr("Update teams")))
    , m_buttons(new QHBoxLayout)
    , m_heading(makeHeading())
    , m_roundBar(new RoundBar(document))
    , m_pages(new QStackedWidget)
    , m_welcome(new Welcome)
    , m_board(new CardBoard(document, surroundings))
    , m_routes(new RouteModel(this))
    , m_routeTable(makeRouteTable())
    , m_meetings(new MeetingsPage)
    , m_next(new NextRow(document))
    , m_drawStatus(new DrawStatus(document, draws, this))
    , m_found(new Banner(this))
    , m_advice(new AdviceList(document, draws, this))
{
    setObjectName(QStringLiteral("teamsPanel"));
    for (QWidget* page : std::initializer_list<QWidget*>{m_welcome, m_board, m_routeTable, m_meetings})
        m_pages->addWidget(page);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(spacing::close);
    column->addWidget(m_chips);
    column->addWidget(m_heading);
    column->addWidget(m_roundBar);
    column->addWidget(m_pages, 1);
    column->addWidget(m_next);
    m_found->setObjectName(QStringLiteral("foundBanner"));

    connect(document, &Document::changed, this, [this](Changes changes) {
        // A draw starts afresh, where moves by hand keep the cards in their places.
        if (changes.roster || changes.options || changes.teams || changes.activity || changes.undoOrRedo ||
            (changes.plan && m_draws->isUntouched()))
            m_board->forgetLayout();
        if (changes.reset || changes.activity) {
            m_markIsSettled = false;
            m_board->select({});
            setPage(m_page == Page::OfDay && !changes.reset ? Page::OfDay : Page::OfTeams);
        }
        refresh();
        if (changes.reset || changes.activity)
            m_roundBar->showFirstUnplayed();
    });
    connect(document, &Document::ratingsHiddenChanged, this, [this] {
        m_board->forgetLayout();
        m_markIsSettled = false;
        refresh();
        if (m_draws->problem())
            m_chips->pointOut(*m_draws->problem());
    });
    connectParts();
    refresh();
}

void TeamsPanel::connectParts()
{
    connect(m_next, &NextRow::gamesWanted, this, &TeamsPanel::openGames);
    connect(m_draws, &DrawControl::refused, m_chips, &ChipBar::pointOut);
    connect(m_chips, &ChipBar::bendWanted, m_draws, &DrawControl::bendAndCreate);
    connect(m_chips, &ChipBar::pointedAt, this,
            [this](const People& people) { m_board->mark(people, RowMark::Found); });
    connect(m_draws, &DrawControl::changed, this, &TeamsPanel::refresh);
    connect(m_draws, &DrawControl::drawn, m_roundBar, &RoundBar::showFirstUnplayed);
    connect(m_board, &CardBoard::teamMenuRequested, this, [this](int team, const QPoint& point) {
        auto* menu = new TeamMenu(m_document, m_draws, m_surroundings, team, this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        menu->popup(point);
    });
    connect(m_board, &CardBoard::placeRestWanted, m_draws, &DrawControl::placeTheRest);
    connect(m_board, &CardBoard::refused, this, &TeamsPanel::refuse);
    connect(m_welcome, &Welcome::emptyTeamsRequested, this, [this] { startWithEmptyTeams(*m_document); });
    connect(m_roundBar, &RoundBar::choiceChanged, this, &TeamsPanel::refresh);
}

QWidget* TeamsPanel::noticeArea() const
{
    return m_pages;
}

QWidget* TeamsPanel::makeHeading()
{
    m_summary->setObjectName(QStringLiteral("summary"));
    m_summary->setFont(scaledFont(font(), typeSize::lead, QFont::DemiBold));
    m_summary->setWordWrap(true);
    m_suggest->setObjectName(QStringLiteral("suggestSwapButton"));
    m_update->setObjectName(QStringLiteral("updateButton"));
    setButtonRole(m_update, ButtonRole::Main);
    connect(m_suggest, &QPushButton::clicked, this, &TeamsPanel::suggestSwap);
    connect(m_update, &QPushButton::clicked, m_draws, &DrawControl::update);

    auto* heading = new QWidget;
    auto* row = new QHBoxLayout(heading);
    row->setContentsMargins({});
    row->addWidget(m_summary, 1);
    row->addLayout(m_buttons);
    m_buttons->addStretch();
    m_buttons->addWidget(m_privateMark);
    m_buttons->addWidget(new PrivateBox(m_document, m_suggest));
    m_buttons->addWidget(m_update);
    // Two lines, whatever it says, so that it never pushes the cards down.
    m_summary->setFixedHeight(2 * m_summary->fontMetrics().lineSpacing() + 2);
    m_summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_summary->installEventFilter(this);
    return heading;
}

void TeamsPanel::resizeEvent(QResizeEvent* /*event*/)
{
    // Beside the rounds, a small screen has no room to say how many meet again.
    const bool narrow = width() < 45 * fontMetrics().height();
    if (m_narrow == narrow)
        return;
    m_narrow = narrow;
    refresh();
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
    // Behind the day, the bar does not follow the plan.
    const int last = std::max(0, count(m_document->shown().plan.rounds) - 1);
    return showsGames() ? m_games->round() : std::min(m_roundBar->round(), last);
}

void TeamsPanel::addAnswersTo(BannerSlot& slot)
{
    slot.add(m_found);
    slot.add(m_advice->answer());
    slot.add(m_drawStatus, Qt::TopEdge);
}

void TeamsPanel::addAdviceTo(BannerSlot& slot)
{
    m_advice->addTo(slot);
}

void TeamsPanel::stepRound(int step)
{
    m_roundBar->step(step);
}

void TeamsPanel::findPeople(const QString& text)
{
    m_sought = text.trimmed();
    showFound();
}

void TeamsPanel::showFound()
{
    const ActivityView& shown = m_document->shown();
    const bool seeking = !m_sought.isEmpty() && !shown.plan.rounds.empty();
    const People found = seeking ? peopleMatching(shown.roster, m_sought) : People();
    m_board->mark(found, RowMark::Found);
    if (seeking)
        m_found->showMessage(Banner::Tone::Info, routesText(m_document->programme(), found));
    else
        m_found->clear();
}

void TeamsPanel::suggestSwap()
{
    refresh();
    m_board->mark(m_advice->suggestSwapIn(round()), RowMark::Swap);
}

void TeamsPanel::focusCards()
{
    if (m_page != Page::OfTeams) {
        setPage(Page::OfTeams);
        refresh();
    }
    m_board->focusPerson(PersonId::None);
}

void TeamsPanel::refresh()
{
    const ActivityView& state = m_document->shown();
    const bool hasGames = !state.plan.rounds.empty() && state.options.games.format != GameFormat::None;
    if ((showsGames() && !hasGames) || (m_page == Page::OfDay && m_document->whole().agendaOrder().empty()))
        setPage(Page::OfTeams);
    if (m_page != Page::OfTeams) {
        showOtherPage();
        return;
    }
    m_roundBar->refresh();
    m_heading->setVisible(!state.plan.rounds.empty());
    m_next->setVisible(!state.plan.rounds.empty());
    if (state.plan.rounds.empty()) {
        m_welcome->setPeople(count(state.roster.people));
        m_pages->setCurrentWidget(m_welcome);
        m_board->showCards(0, {});
        m_chips->showStandings(0, nullptr);
        m_advice->showFor(0, {});
        showFound();
        return;
    }
    const Verdict verdict = judge(m_document->unfiltered(), round());
    showRound(m_document->ratingsHidden() ? judge(state, round()) : verdict);
    showPlan();
    m_advice->showFor(round(), verdict);
    // A mark that came and went with a move would tell whom a rule is about.
    if (m_draws->isUntouched() || !m_markIsSettled)
        m_privateMark->setVisible(m_advice->withholds());
    m_markIsSettled = true;
}

void TeamsPanel::showRound(const Verdict& verdict)
{
    const ShownView& state = m_document->shown();
    const bool searched = m_draws->showsSearchResult();
    m_headline = headlineOf(verdict, searched);
    m_headlineHint = verdict.spread && !verdict.opponentGap && !verdict.similar
                         ? tr("The strongest team is compared with the weakest.")
                         : QString();
    const bool balanceMayGain = !searched && !verdict.best && !(verdict.similar && verdict.similar->best) &&
                                ((verdict.spread && !verdict.opponentGap) || !verdict.brokenRules.empty());
    m_suggest->setVisible(balanceMayGain ||
                          (!m_draws->isUntouched() && !std::ranges::all_of(verdict.goals, &GoalStanding::best)));
    m_board->showCards(round(), cardsFor(state, round(), verdict));
    showFound();
    m_chips->showStandings(round(), &verdict, m_draws->isUntouched());
}

/// It takes the place of the verdict, which would be on teams that the user no longer wants.
void TeamsPanel::showOutdated()
{
    const QString why = outdatedText(m_draws->outdated(), m_document->shown());
    m_update->setVisible(!why.isEmpty());
    QPalette colours;
    if (!why.isEmpty()) {
        m_headline = why;
        m_headlineHint.clear();
        m_suggest->hide();
        colours.setColor(QPalette::WindowText, warningColour(palette()));
    }
    m_summary->setPalette(colours);
}

/// What two lines do not hold is set smaller. The whole of it is also in the tool tip.
void TeamsPanel::showSummary()
{
    const auto fitsAt = [this](const QFont& font) {
        const QRect needed = QFontMetrics(font).boundingRect(m_summary->rect(), Qt::TextWordWrap, m_headline);
        return needed.height() <= m_summary->height();
    };
    QFont chosen;
    for (const double factor : {typeSize::lead, 1.0, typeSize::note, 0.72}) {
        chosen = scaledFont(font(), factor, QFont::DemiBold);
        if (fitsAt(chosen))
            break;
    }
    m_summary->setFont(chosen);
    m_summary->setText(m_headline);
    m_summary->setToolTip(plainToolTip(fitsAt(chosen) ? m_headlineHint : m_headline));
}

bool TeamsPanel::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Resize)
        showSummary();
    return false;
}

void TeamsPanel::dragPeople(const People& people)
{
    m_board->dragPeople(people);
}

void TeamsPanel::showPlan()
{
    const Programme programme = m_document->programme();
    const History& history = m_document->shown().history;
    const bool single = programme.roundCount() == 1 && !programme.isAgenda();
    const bool counted = !single || (history.on && !pastRounds(m_document->shown()).empty());
    const Repeats repeats = counted ? programme.repeats(m_document->audience(), true) : Repeats();
    const QString meetings = programme.isAgenda() ? tr("Whole day: %1").arg(describe(repeats)) : describe(repeats);
    // A sentence may end in a figure, and the next begins with one.
    if (counted && (single || m_narrow))
        m_headline += u'\n' + (single ? describeAsMetBefore(repeats) : meetings);
    showOutdated();
    showSummary();
    m_roundBar->setQuality(m_narrow ? QString() : meetings);
    switch (m_roundBar->view()) {
    case PlanView::Cards:
        m_pages->setCurrentWidget(m_board);
        break;
    case PlanView::ByPerson:
        m_routes->setHandout(programme.handout(Audience::Pupils));
        m_routeTable->resizeColumnsToContents();
        m_pages->setCurrentWidget(m_routeTable);
        break;
    case PlanView::Meetings:
        m_meetings->showPlan(m_document->shown().roster, programme.plan(), repeats);
        m_pages->setCurrentWidget(m_meetings);
        break;
    }
}

} // namespace fairteams
