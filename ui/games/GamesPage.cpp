#include "ui/games/GamesPage.h"

#include "core/plan/games/Fixtures.h"
#include "ui/games/GameModels.h"
#include "ui/games/GameSettings.h"
#include "ui/games/ScorePad.h"
#include "ui/widgets/Look.h"

#include <QGridLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>
#include <QTableView>

#include "core/edit/GameEdits.h"
#include <algorithm>

namespace fairteams {

namespace {

QTableView* gameTableView(const char* objectName, const QString& name, QAbstractItemModel* model)
{
    auto* table = new QTableView;
    table->setObjectName(QLatin1String(objectName));
    table->setAccessibleName(name);
    table->setModel(model);
    table->setAlternatingRowColors(true);
    table->setShowGrid(false);
    table->setWordWrap(false);
    table->setTabKeyNavigation(false);
    table->setIconSize({12, 12});
    table->setSelectionBehavior(QAbstractItemView::SelectRows);
    table->setSelectionMode(QAbstractItemView::SingleSelection);
    table->verticalHeader()->hide();
    table->verticalHeader()->setDefaultSectionSize(table->fontMetrics().height() + 10);
    table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    table->horizontalHeader()->setHighlightSections(false);
    table->horizontalHeader()->setSectionsClickable(false);
    return table;
}

Games gamesOfAllRounds(const Plan& plan)
{
    Games games;
    for (const Split& round : plan.rounds)
        games.insert(games.end(), round.games.begin(), round.games.end());
    return games;
}

} // namespace

GamesPage::GamesPage(Document* document, DrawControl* draws, QWidget* parent)
    : QStackedWidget(parent)
    , m_document(document)
    , m_draws(draws)
    , m_settings(new GameSettings(document, draws))
    , m_fixtures(new FixtureModel(this))
    , m_standings(new StandingModel(this))
    , m_fixtureList(gameTableView("fixtures", tr("Games"), m_fixtures))
    , m_table(gameTableView("standings", tr("Table of results"), m_standings))
    , m_rule(hintLabel())
    , m_refusal(plainLabel())
    , m_pad(new ScorePad)
{
    setObjectName(QStringLiteral("gamesPage"));
    // The page must not widen the window while the cards are shown.
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    addWidget(makeOffer());
    addWidget(makeBoard());
    m_fixtureList->installEventFilter(this);
    connect(m_fixtureList->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &GamesPage::showCurrent);
    connect(m_pad, &ScorePad::entered, this, &GamesPage::enter);
    connect(m_settings, &GameSettings::refused, this, [this](const QString& reason) {
        QLabel* label = currentIndex() == 0 ? m_refusal : m_rule;
        label->setText(reason);
    });
}

QWidget* GamesPage::makeOffer()
{
    auto* page = new QWidget;
    auto* grid = new QGridLayout(page);
    grid->setHorizontalSpacing(spacing::page);
    grid->setVerticalSpacing(spacing::wide);
    QLabel* heading = plainLabel(tr("Who plays whom?"));
    heading->setFont(scaledFont(font(), typeSize::title, QFont::DemiBold));
    grid->addWidget(heading, 1, 1, 1, 2, Qt::AlignHCenter);
    const auto offer = [&](GameFormat format, const char* objectName, const QString& name, const QString& text) {
        auto* button = new QPushButton(name);
        button->setObjectName(QLatin1String(objectName));
        button->setAccessibleDescription(text);
        button->setFont(scaledFont(font(), typeSize::lead, QFont::DemiBold));
        button->setMinimumSize(14 * fontMetrics().height(), 5 * fontMetrics().height() / 2);
        QLabel* hint = hintLabel(text);
        hint->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
        grid->addWidget(button, 2, static_cast<int>(format));
        grid->addWidget(hint, 3, static_cast<int>(format));
        connect(button, &QPushButton::clicked, this, [=, this] {
            m_settings->chooseFormat(format);
            m_fixtureList->setFocus();
        });
    };
    offer(GameFormat::League, "leagueButton", tr("League"),
          tr("Every team plays every other. The teams stay as they are."));
    offer(GameFormat::Matches, "matchesButton", tr("Matches"),
          tr("One opponent in each round, as in doubles with changing partners. The teams may be drawn again."));
    m_refusal->setObjectName(QStringLiteral("gamesRefusal"));
    m_refusal->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
    grid->addWidget(m_refusal, 4, 0, 1, 4);
    grid->setRowStretch(0, 2);
    grid->setRowStretch(4, 3);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(3, 1);
    return page;
}

QWidget* GamesPage::makeBoard()
{
    auto* page = new QWidget;
    auto* grid = new QGridLayout(page);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(spacing::wide);
    grid->addWidget(m_settings, 0, 0, 1, 2);
    grid->addWidget(m_pad, 1, 0, 1, 2);
    grid->addWidget(m_fixtureList, 2, 0, 2, 1);
    grid->addWidget(m_table, 2, 1);
    grid->addWidget(m_rule, 3, 1);
    grid->setRowStretch(2, 1);
    grid->setColumnStretch(0, 3);
    grid->setColumnStretch(1, 2);
    m_table->setSelectionMode(QAbstractItemView::NoSelection);
    return page;
}

void GamesPage::refresh()
{
    const HandoutGames games = handoutGames(m_document->shown());
    m_refusal->clear();
    m_fixtures->setGames(games);
    m_standings->setGames(games);
    setCurrentIndex(games.timetable.empty() ? 0 : 1);
    const Games before = std::exchange(m_shownGames, gamesOfAllRounds(m_document->shown().plan));
    if (games.timetable.empty())
        return;
    m_settings->refresh();
    m_rule->setText(games.table.empty() ? tr("The table ranks people, so it is hidden with the ratings.")
                                        : rankingRule(games.options.points));
    m_fixtureList->setColumnHidden(FixtureModel::Referee, !games.hasReferees());
    sizeColumns();
    // After an undo the game that it changed is the one to look at.
    const auto changed = std::ranges::mismatch(m_shownGames, before).in1 - m_shownGames.begin();
    if (!m_fixtureList->currentIndex().isValid() || before.size() != m_shownGames.size())
        m_fixtureList->selectRow(std::max(0, m_fixtures->openRowFrom(0)));
    else if (changed < fairteams::count(m_shownGames))
        m_fixtureList->selectRow(static_cast<int>(changed));
    showCurrent();
}

void GamesPage::sizeColumns()
{
    const int line = fontMetrics().height();
    QHeaderView* games = m_fixtureList->horizontalHeader();
    for (const int column : {FixtureModel::When, FixtureModel::Pitch, FixtureModel::Referee})
        m_fixtureList->resizeColumnToContents(column);
    games->resizeSection(FixtureModel::Referee, std::min(games->sectionSize(FixtureModel::Referee), 7 * line));
    games->resizeSection(FixtureModel::Score, 4 * line);
    games->setSectionResizeMode(FixtureModel::First, QHeaderView::Stretch);
    games->setSectionResizeMode(FixtureModel::Second, QHeaderView::Stretch);
    QHeaderView* table = m_table->horizontalHeader();
    table->setMinimumSectionSize(3 * line / 2);
    m_table->resizeColumnsToContents();
    table->setSectionResizeMode(StandingModel::Name, QHeaderView::Stretch);
}

void GamesPage::showCurrent()
{
    if (const QModelIndex current = m_fixtureList->currentIndex(); current.isValid())
        m_pad->showFixture(m_fixtures->fixture(current.row()));
}

void GamesPage::enter(std::optional<GameScore> score)
{
    const int row = m_fixtureList->currentIndex().row();
    const Fixture fixture = m_fixtures->fixture(row);
    m_document->edit(
        score ? tr("Enter a score") : tr("Clear a score"),
        [&](Class& whole, ActivityId open) { setScore(whole, open, fixture.round, fixture.position, score); },
        Merge::Never, Meant::Score);
    if (score)
        m_draws->handingOut().handOut();
    if (const int next = m_fixtures->openRowFrom(row); next >= 0)
        m_fixtureList->selectRow(next);
    showCurrent();
    m_fixtureList->setFocus();
}

bool GamesPage::eventFilter(QObject* watched, QEvent* event)
{
    if (watched != m_fixtureList || event->type() != QEvent::KeyPress)
        return false;
    const auto* press = static_cast<QKeyEvent*>(event);
    const int key = press->key();
    if (press->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier))
        return false;
    if (key >= Qt::Key_0 && key <= Qt::Key_9)
        m_pad->typeDigit(key - Qt::Key_0);
    else if (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_F2)
        m_pad->focusTyping();
    else if (key == Qt::Key_Delete || key == Qt::Key_Backspace)
        enter(std::nullopt);
    else if (key == Qt::Key_Escape)
        showCurrent();
    else
        return false;
    return true;
}

} // namespace fairteams
