#include "ui/games/GamesPage.h"

#include "core/base/Limits.h"
#include "core/base/Names.h"
#include "core/edit/GameEdits.h"
#include "core/plan/games/Fixtures.h"
#include "ui/games/GameActions.h"
#include "ui/games/GameRow.h"
#include "ui/games/GameSettings.h"
#include "ui/games/RoundOfGames.h"
#include "ui/games/StandingModel.h"
#include "ui/widgets/BannerSlot.h"
#include "ui/widgets/Icons.h"
#include "ui/widgets/Look.h"
#include "ui/widgets/Popover.h"
#include "ui/widgets/ShortenedLabel.h"
#include <QBoxLayout>
#include <QCoreApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QMenu>
#include <QPushButton>
#include <QSpinBox>
#include <QStyledItemDelegate>
#include <QTableView>

namespace fairteams {

namespace {

class StepperDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                          const QModelIndex& /*index*/) const override
    {
        auto* box = new QSpinBox(parent);
        box->setAccessibleName(GamesPage::tr("Extra points"));
        box->setRange(-limits::maxPoints, limits::maxPoints);
        box->setButtonSymbols(QAbstractSpinBox::PlusMinus);
        box->setAlignment(Qt::AlignCenter);
        return box;
    }

    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& /*index*/) const override
    {
        editor->setGeometry(option.rect);
    }
};

QString choiceText(FromTable choice)
{
    switch (choice) {
    case FromTable::Finals:
        return GamesPage::tr("Finals");
    case FromTable::SemiFinals:
        return GamesPage::tr("Semi-finals, then finals");
    case FromTable::WinnersUp:
        break;
    }
    return GamesPage::tr("Winners move up: neighbours in the table meet");
}

} // namespace

GamesPage::GamesPage(Document* document, DrawControl* draws, Surroundings surroundings, QWidget* parent)
    : QWidget(parent)
    , m_document(document)
    , m_draws(draws)
    , m_surroundings(std::move(surroundings))
    , m_settings(new GameSettings(document, draws))
    , m_title(new ShortenedLabel)
    , m_settingsButton(new QPushButton(icon(Glyph::Sliders), QString()))
    , m_round(new RoundOfGames)
    , m_previous(new QPushButton(icon(Glyph::Left), QString()))
    , m_next(new QPushButton)
    , m_fromTable(new QPushButton(tr("Next from the table")))
    , m_hint(new ShortenedLabel)
    , m_standings(new StandingModel(this))
    , m_table(makeTable())
{
    setObjectName(QStringLiteral("gamesPage"));
    // The page must not widen the window while the cards are shown.
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* column = new QVBoxLayout(this);
    // A notice covers no row of the table.
    column->setContentsMargins(0, 0, 0, BannerSlot::heightWithButton(*this));
    column->setSpacing(spacing::wide);
    column->addLayout(makeHeading());
    column->addWidget(m_round);
    column->addLayout(makeSteps());
    column->addWidget(m_table, 1);
    column->addStretch();
    connectScores();
    connect(m_settings, &GameSettings::refused, this, &GamesPage::refused);
}

QLayout* GamesPage::makeHeading()
{
    auto* back = new QPushButton(icon(Glyph::Left), tr("Teams"));
    back->setObjectName(QStringLiteral("backToTeams"));
    connect(back, &QPushButton::clicked, this, &GamesPage::left);
    m_title->setObjectName(QStringLiteral("gamesTitle"));
    m_title->setFont(scaledFont(font(), typeSize::title, QFont::DemiBold));
    m_settingsButton->setObjectName(QStringLiteral("gameSettings"));
    m_settingsButton->setToolTip(tr("League, matches or a circuit, with groups, pitches, time and points"));
    auto* popover = new Popover(m_settings, 22, this);
    connect(m_settingsButton, &QPushButton::clicked, this, [=, this] { popover->toggleAt(m_settingsButton); });
    connect(this, &GamesPage::left, popover, &QWidget::hide);

    auto* row = new QHBoxLayout;
    row->setSpacing(spacing::wide);
    row->addWidget(back);
    row->addWidget(m_title, 1);
    row->addWidget(m_settingsButton);
    return row;
}

QLayout* GamesPage::makeSteps()
{
    m_previous->setObjectName(QStringLiteral("previousGames"));
    m_previous->setAccessibleName(tr("Previous round"));
    m_previous->setToolTip(m_previous->accessibleName());
    m_next->setObjectName(QStringLiteral("nextGames"));
    m_next->setFont(scaledFont(font(), typeSize::lead, QFont::DemiBold));
    m_next->setMinimumWidth(10 * fontMetrics().height());
    m_next->setAutoDefault(true);
    m_fromTable->setObjectName(QStringLiteral("fromTable"));
    m_fromTable->setMenu(new QMenu(m_fromTable));
    m_hint->setObjectName(QStringLiteral("gamesHint"));
    m_hint->setForegroundRole(QPalette::PlaceholderText);
    connect(m_previous, &QPushButton::clicked, this, [this] { playPreviousGames(*m_document, m_games.owner); });
    connect(m_next, &QPushButton::clicked, this, &GamesPage::goOn);
    connect(m_fromTable->menu(), &QMenu::aboutToShow, this, &GamesPage::listChoices);

    auto* row = new QHBoxLayout;
    row->setSpacing(spacing::close);
    for (QPushButton* button : {m_previous, m_next, m_fromTable}) {
        button->setFixedHeight(2 * fontMetrics().height());
        row->addWidget(button);
    }
    row->addSpacing(spacing::close);
    row->addWidget(m_hint, 1);
    return row;
}

QTableView* GamesPage::makeTable()
{
    auto* table = new QTableView;
    table->setObjectName(QStringLiteral("standings"));
    table->setAccessibleName(tr("Table of results"));
    table->setModel(m_standings);
    table->setItemDelegateForColumn(StandingModel::Extra, new StepperDelegate(table));
    table->setAlternatingRowColors(true);
    table->setShowGrid(false);
    table->setWordWrap(false);
    table->setTabKeyNavigation(false);
    table->setIconSize({14, 14});
    table->setSelectionMode(QAbstractItemView::NoSelection);
    table->setMinimumHeight(8 * fontMetrics().height());
    table->verticalHeader()->hide();
    table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + spacing::wide);
    QHeaderView* header = table->horizontalHeader();
    header->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    header->setHighlightSections(false);
    header->setSectionsClickable(false);
    header->setDefaultSectionSize(3 * fontMetrics().height());
    header->setSectionResizeMode(QHeaderView::Fixed);
    header->setSectionResizeMode(StandingModel::Name, QHeaderView::Stretch);
    connect(table, &QTableView::clicked, table, [table](const QModelIndex& cell) {
        if (cell.flags().testFlag(Qt::ItemIsEditable) && table->indexWidget(cell) == nullptr)
            table->edit(cell);
    });
    return table;
}

void GamesPage::connectScores()
{
    connect(m_round, &RoundOfGames::added, this, [this](const Fixture& fixture, Side side, int points) {
        addToScore(*m_document, m_games, fixture, side, points);
        m_draws->handingOut().handOut();
    });
    connect(m_round, &RoundOfGames::entered, this, [this](const Fixture& fixture, std::optional<GameScore> score) {
        enterScore(*m_document, m_games, fixture, score);
        if (score)
            m_draws->handingOut().handOut();
        refresh();
    });
    // A box that loses the focus would enter its score, for a game that may be gone.
    connect(m_document, &Document::leavingView, this, [this] {
        for (GameRow* row : findChildren<GameRow*>())
            row->dropTyping();
    });
    connect(m_round, &RoundOfGames::refused, this, &GamesPage::refused);
    connect(m_round, &RoundOfGames::done, m_next, qOverload<>(&QWidget::setFocus));
    // The edit resets the model, which must wait until its editor is closed.
    const auto give = [this](int team, int points) {
        m_document->edit(
            tr("Extra points"), [=](Class& whole, ActivityId open) { setExtraPoints(whole, open, team, points); },
            Merge::Never, Meant::Score);
    };
    connect(m_standings, &StandingModel::extraPointsGiven, this, give, Qt::QueuedConnection);
}

void GamesPage::start()
{
    const ActivityView& state = m_document->unfiltered();
    if (timetableOf(state.plan, state.options.games).empty())
        m_settings->reschedule(firstGamesFor(state));
}

void GamesPage::refresh()
{
    m_games = handoutGames(m_document->shown());
    m_settings->refresh();
    m_settingsButton->setText(m_settings->summary());
    m_title->setText(m_games.timetable.empty() ? QString()
                                               : dotted({m_document->shown().activity.name, m_games.nowText()}));
    m_round->showGames(m_games);
    m_previous->setEnabled(m_games.now > 0);
    m_next->setEnabled(!m_games.isOver());
    m_next->setText(nextGamesText(m_games));
    setButtonRole(m_next, m_games.isOver() ? ButtonRole::Plain : ButtonRole::Main);
    m_fromTable->setVisible(!m_games.isCircuit());
    m_fromTable->setEnabled(!choicesFromTable(m_document->shown()).empty());
    m_hint->setText(hint());
    m_standings->setGames(m_games);
    m_table->setVisible(!m_games.table.empty());
    m_table->setToolTip(rankingRule(m_games.options.points));
    m_table->setColumnHidden(StandingModel::Extra, m_games.byPerson);
    m_table->setColumnWidth(StandingModel::Extra, 2 * stepButtonWidth + 2 * fontMetrics().height());
}

QString GamesPage::hint() const
{
    if (m_games.isCircuit())
        return tr("Present has the timer, which moves the teams on.");
    if (!m_games.isOver() && !m_games.timetable[m_games.now].sittingOut.isEmpty())
        return tr("Sitting out: %1").arg(joinNames(m_games.timetable[m_games.now].sittingOut));
    if (m_games.table.empty() && !m_games.timetable.empty())
        return tr("The table ranks people, so it is hidden with the ratings.");
    if (!m_games.hasScores())
        return tr("Use − and +, or type a score such as 21-15.");
    if (m_games.now + 1 >= count(m_games.timetable) && m_fromTable->isEnabled() && !m_games.byPerson)
        return m_games.goesOn ? QString() : tr("For finals, choose “Next from the table”.");
    return m_games.byPerson ? QString() : tr("For fair play, click a team’s figure under “Extra”.");
}

void GamesPage::startTyping()
{
    if (!m_round->startTyping())
        (m_next->isEnabled() ? m_next : m_previous)->setFocus();
}

int GamesPage::round() const
{
    return m_games.timetable.empty() ? 0 : m_games.current().round;
}

void GamesPage::listChoices()
{
    QMenu* menu = m_fromTable->menu();
    menu->clear();
    for (const FromTable choice : choicesFromTable(m_document->shown()))
        menu->addAction(choiceText(choice), this, [=, this] { choose(choice); });
    if (m_games.isOver())
        return;
    menu->addSeparator();
    menu->addAction(tr("Show the winner"), this, [this] { m_document->edit(tr("Show the winner"), goToResult); });
}

void GamesPage::goOn()
{
    if (const std::optional<Problem> problem = playNextGames(*m_document, m_games, m_surroundings, this))
        emit refused(problem->text);
    startTyping();
}

void GamesPage::choose(FromTable choice)
{
    Result<Done> gone = Done{};
    m_document->edit(choiceText(choice),
                     [&](Class& whole, ActivityId open) { gone = goOnFromTable(whole, open, choice); });
    if (!gone)
        emit refused(gone.problem().text);
    startTyping();
}

void GamesPage::keyPressEvent(QKeyEvent* event)
{
    // A digit begins a score, whichever button was pressed last.
    const bool isDigit = event->key() >= Qt::Key_0 && event->key() <= Qt::Key_9;
    if (isDigit && qobject_cast<QPushButton*>(focusWidget()) != nullptr && m_round->startTyping())
        QCoreApplication::sendEvent(focusWidget(), event);
    else
        QWidget::keyPressEvent(event);
}

} // namespace fairteams
