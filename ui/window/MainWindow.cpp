#include "ui/window/MainWindow.h"

#include "core/base/Names.h"
#include "core/edit/ActivityEdits.h"
#include "core/edit/NewClass.h"
#include "core/read/TextShape.h"
#include "core/read/list/PastedList.h"
#include "ui/day/ActivityTabs.h"
#include "ui/document/Actions.h"
#include "ui/output/ReprintNotice.h"
#include "ui/output/Sharing.h"
#include "ui/people/RosterPanel.h"
#include "ui/teams/NextRow.h"
#include "ui/teams/TeamsPanel.h"
#include "ui/teams/Welcome.h"
#include "ui/teams/history/HistoryDialog.h"
#include "ui/teams/settings/QuickRating.h"
#include "ui/teams/settings/SettingsSentence.h"
#include "ui/teams/settings/SizeLine.h"
#include "ui/widgets/BannerSlot.h"
#include "ui/widgets/Look.h"
#include "ui/window/Commands.h"
#include "ui/window/Help.h"
#include "ui/window/Language.h"
#include "ui/window/Opening.h"
#include "ui/window/Preferences.h"
#include "ui/window/UndoKeys.h"
#include <QActionGroup>
#include <QBoxLayout>
#include <QClipboard>
#include <QCloseEvent>
#include <QGuiApplication>
#include <QScreen>
#include <QSessionManager>
#include <QSplitter>

namespace fairteams {

MainWindow::MainWindow(const Surroundings& surroundings)
    : m_surroundings(surroundings)
    , m_document(surroundings.random)
    , m_draws(&m_document, surroundings)
    , m_commands(new Commands(&m_document, this))
    , m_keeper(new ClassKeeper(&m_document, surroundings, this))
    , m_banner(new Banner)
    , m_openingBanner(new Banner)
    , m_sharingBanner(new Banner)
    , m_opening(new Opening(&m_document, m_keeper, surroundings, m_openingBanner, this))
    , m_sharing(new Sharing(&m_document, surroundings, m_sharingBanner, this))
    , m_roster(new RosterPanel(&m_document, surroundings, [this] { return m_teams->round(); }))
    , m_teams(new TeamsPanel(&m_document, &m_draws, surroundings))
    , m_splitter(new QSplitter)
{
    setWindowIcon(programIcon());
    new UndoKeys(this);
    layOut();
    connectEditing();
    connectTeams();
    connectActivities();
    connectSharing();
    connectViews();
    connectSession();
    restorePreferences();
    m_roster->focusEditor();
}

MainWindow::~MainWindow()
{
    // The children use the document, which as a member would go before them.
    m_document.undoGroup()->disconnect();
    while (!children().isEmpty())
        delete children().last();
}

QWidget* MainWindow::makeTeamsPane()
{
    auto* activities = new ActivityTabs(&m_document);
    connect(activities, &ActivityTabs::dayWanted, this, [this] { m_teams->showDay(m_commands->planDay); });
    connect(m_commands->addActivity, &QAction::triggered, activities, &ActivityTabs::addActivity);
    connect(activities, &ActivityTabs::refused, this,
            [this](const QString& reason) { m_banner->showMessage(Banner::Tone::Error, reason); });
    auto* settings = new SettingsSentence(&m_document, m_commands->create);
    connect(settings, &SettingsSentence::quickRatingWanted, this, [this] {
        QuickRating dialog(&m_document, this);
        if (!m_document.shown().roster.people.empty() && m_document.audience() == Audience::Teacher)
            m_surroundings.run(dialog);
    });
    auto* pane = new QWidget;
    pane->setContentsMargins(spacing::wide, spacing::close, spacing::wide, spacing::close);
    auto* column = new QVBoxLayout(pane);
    column->setContentsMargins({});
    column->setSpacing(spacing::close);
    auto* sizes = new SizeLine(&m_document);
    auto* ofDraw = new QWidget;
    auto* rows = new QVBoxLayout(ofDraw);
    rows->setContentsMargins({});
    rows->setSpacing(spacing::close);
    for (QWidget* row : std::initializer_list<QWidget*>{activities, settings, sizes})
        rows->addWidget(row);
    column->addWidget(ofDraw);
    column->addWidget(m_teams, 1);
    connect(m_teams, &TeamsPanel::settingsReplaced, ofDraw, &QWidget::setHidden);
    connect(&m_document, &Document::changed, this, [=, this] {
        for (QWidget* row : std::initializer_list<QWidget*>{settings, sizes})
            row->setVisible(!m_document.whole().people.empty());
    });
    return pane;
}

void MainWindow::layOut()
{
    QWidget* teamsPane = makeTeamsPane();
    m_roster->setContentsMargins(spacing::wide, spacing::close, spacing::wide, spacing::close);
    m_splitter->setChildrenCollapsible(false);
    m_splitter->addWidget(m_roster);
    m_splitter->addWidget(teamsPane);
    m_splitter->setStretchFactor(1, 1);
    m_splitter->setSizes({18 * fontMetrics().height(), 1});
    setCentralWidget(m_splitter);
    addBars();
    placeNotices(teamsPane);
}

void MainWindow::placeNotices(QWidget* teamsPane)
{
    for (Banner* banner : {m_banner, m_openingBanner, m_sharingBanner}) {
        banner->makeClosable();
        connect(&m_document, &Document::changed, banner, &Banner::clear);
        connect(&m_document, &Document::ratingsHiddenChanged, banner, &Banner::clear);
    }
    auto* slot = new BannerSlot(this);
    slot->add(m_sharingBanner, Qt::RightEdge);
    slot->add(m_banner);
    slot->add(m_openingBanner, Qt::LeftEdge);
    m_teams->addAnswersTo(*slot);
    m_roster->addAnswersTo(*slot);
    slot->add(m_keeper->banner());
    auto* reprints = new ReprintNotice(&m_document, this);
    connect(reprints, &ReprintNotice::printingWanted, this,
            [this](const SheetRequest& request) { m_sharing->print(request); });
    m_teams->addAdviceTo(*slot);
    slot->add(reprints);
    m_roster->addNotesTo(*slot);
    slot->floatOver(m_teams->noticeArea());
    slot->setSidePane(m_roster);
    slot->setToolBarGap(m_commands->toolBarGap());
    connect(slot, &BannerSlot::sideCovered, this,
            [this](int height) { m_roster->layout()->setContentsMargins(0, 0, 0, height); });
    connect(m_roster, &RosterPanel::tableOpened, this, [=, this](bool open) {
        teamsPane->setHidden(open);
        slot->floatOver(open ? m_roster : m_teams->noticeArea());
    });
}

void MainWindow::addBars()
{
    m_commands->addMenus(*this, m_keeper->actions(), makeLanguageMenu(m_surroundings.settings, m_banner, this));
    m_commands->addToolBar(*this, m_keeper->switcher());
    const auto showClass = [this] {
        // QWidget would take [*] in a title for the place of its "modified" mark, unless it is doubled.
        const QString name = QString(m_document.shown().name).replace("[*]", "[*][*]");
        setWindowTitle((name.isEmpty() ? name : name + QStringLiteral(" – ")) + QStringLiteral("Fair Teams"));
    };
    connect(m_keeper, &ClassKeeper::stateChanged, this, showClass);
    showClass();
}

void MainWindow::connectEditing()
{
    m_roster->setPasteFilter([this](const QString& text) {
        const bool opens = isTable(text) || listsTeams(text);
        if (opens)
            QTimer::singleShot(0, this, [this, text] { m_opening->openText(text); });
        return opens;
    });
    connect(m_roster, &RosterPanel::previewRequested, m_opening, &Opening::openText, Qt::QueuedConnection);
    connect(m_opening, &Opening::listRead, m_roster, &RosterPanel::showReport);
    connect(m_roster, &RosterPanel::importRequested, m_opening, &Opening::chooseFile);
    connect(m_teams->welcome(), &Welcome::openRequested, m_opening, &Opening::chooseFile);
    connect(m_teams->welcome(), &Welcome::exampleRequested, this, [this] {
        m_opening->openExample();
        m_draws.create();
    });
    connect(m_teams->welcome(), &Welcome::pasteRequested, this, [this] {
        if (QGuiApplication::clipboard()->text().trimmed().isEmpty())
            m_banner->showMessage(
                Banner::Tone::Info,
                tr("Nothing is copied yet. Select the names where you have them, press Ctrl+C, and come back."));
        else
            m_roster->paste();
    });
    connect(m_roster, &RosterPanel::clearingExampleRequested, m_opening, &Opening::clearExample);
    connect(&m_document, &Document::changed, this, [this](Changes changes) {
        m_roster->setShowsExample(m_opening->showsExample());
        // A stray key must not add a person to a class that was just opened.
        if (changes.reset && !m_document.whole().people.empty())
            m_splitter->setFocus();
    });
    connect(m_commands->open, &QAction::triggered, m_opening, &Opening::chooseFile);
    connect(m_commands->quit, &QAction::triggered, this, &QWidget::close);
    connect(m_commands->undo, &QAction::triggered, m_document.undoGroup(), &QUndoGroup::undo);
    connect(m_commands->redo, &QAction::triggered, m_document.undoGroup(), &QUndoGroup::redo);
    connect(m_commands->find, &QAction::triggered, m_roster, &RosterPanel::focusSearch);
    connect(m_roster, &RosterPanel::sought, m_teams, &TeamsPanel::findPeople);
    for (const QAction* action : {m_commands->create, m_commands->update, m_commands->suggestSwap,
                                  m_commands->goToTeams, m_commands->addTeam, m_commands->emptyTeams})
        connect(action, &QAction::triggered, m_roster, &RosterPanel::closeTable);

    const auto refresh = [this] { m_commands->refresh(); };
    connect(m_document.undoGroup(), &QUndoGroup::indexChanged, this, refresh);
    connect(&m_document, &Document::changed, this, refresh);
    connect(&m_document, &Document::ratingsHiddenChanged, this, refresh);
}

void MainWindow::connectTeams()
{
    connect(m_commands->create, &QAction::triggered, &m_draws, &DrawControl::shuffle);
    connect(m_commands->update, &QAction::triggered, this, [this] {
        if (m_draws.outdated().any())
            m_draws.update();
    });
    connect(m_commands->redraw, &QAction::toggled, &m_draws, &DrawControl::setUpdatesAutomatically);
    connect(m_teams->nextRow(), &NextRow::activityWanted, m_commands->addActivity, &QAction::trigger);
    connect(m_teams->nextRow(), &NextRow::dayWanted, this, [this] {
        m_document.edit(tr("Plan a day"), nameIfUnnamed);
        m_teams->showDay(m_commands->planDay);
    });
    connect(m_teams->nextRow(), &NextRow::pastTeamsWanted, m_commands->history, &QAction::trigger);
    connect(m_commands->suggestSwap, &QAction::triggered, m_teams, &TeamsPanel::suggestSwap);
    connect(m_commands->addTeam, &QAction::triggered, this, [this] { addTeam(m_document); });
    connect(m_commands->emptyTeams, &QAction::triggered, this, [this] { startWithEmptyTeams(m_document); });
    connect(m_roster, &RosterPanel::draggedOut, m_teams, &TeamsPanel::dragPeople);
    connect(m_commands->history, &QAction::triggered, this, [this] {
        HistoryDialog dialog(&m_document, this);
        m_surroundings.run(dialog);
    });
}

void MainWindow::connectActivities()
{
    m_document.confirm = [this](const QString& question, const QString& action) {
        return m_surroundings.choose(this, question, {action, tr("Cancel")}) == 0;
    };
    connect(m_commands->keepTeams, &QAction::triggered, this, [this](bool kept) { setKept(m_document, kept); });
    connect(m_commands->planDay, &QAction::triggered, &m_draws, &DrawControl::planDay);
    connect(m_commands->newYear, &QAction::triggered, this,
            [this] { m_document.edit(tr("Start a new year"), [](Class& whole, ActivityId) { startNewYear(whole); }); });
}

void MainWindow::connectSharing()
{
    const auto on = [this](QAction* action, const std::function<void()>& act) {
        connect(action, &QAction::triggered, this, act);
    };
    const auto round = [this] { return m_document.programme().positionOf(m_document.activity(), m_teams->round()); };
    const CsvDialect dialect = csvDialectFor(QLocale());
    connect(m_commands->includeRatings, &QAction::toggled, m_sharing, &Sharing::setIncludeRatings);
    connect(m_sharing, &Sharing::handedOut, this, [this] { m_draws.handingOut().handOut(); });
    on(m_commands->present, [=, this] {
        m_sharing->present(round(), m_teams->showsGames());
        if (m_document.programme().roundCount() == 0)
            m_draws.create();
    });
    connect(&m_draws, &DrawControl::drawn, m_sharing, &Sharing::handOutIfPresenting);
    connect(&m_draws, &DrawControl::refused, this, [this] {
        if (m_document.programme().roundCount() == 0)
            m_sharing->stopPresenting();
    });
    on(m_commands->print, [this] { m_sharing->print(); });
    on(m_commands->copyText, [this] { m_sharing->copyText(); });
    on(m_commands->copyPicture, [=, this] { m_sharing->copyPicture(round(), m_teams->showsGames()); });
    on(m_commands->savePicture, [=, this] { m_sharing->savePicture(round(), m_teams->showsGames()); });
    on(m_commands->savePdf, [this] { m_sharing->savePdf(); });
    on(m_commands->exportPeople, [this] { m_sharing->exportPeople(); });
    for (const auto& entry : m_commands->exports)
        on(entry.second, [this, format = entry.first] { m_sharing->exportAs(format); });
    on(m_commands->exportCsv, [=, this] { m_sharing->exportAs(ExportFormat::Csv, dialect); });
    on(m_commands->exportOtherCsv,
       [=, this] { m_sharing->exportAs(ExportFormat::Csv, dialect == commaCsv ? semicolonCsv : commaCsv); });
}

void MainWindow::connectViews()
{
    connect(m_commands->hideRatings, &QAction::triggered, &m_document, &Document::setRatingsHidden);
    connect(&m_document, &Document::ratingsHiddenChanged, this,
            [this] { Preferences::saveRatingsHidden(*m_surroundings.settings, m_document.ratingsHidden()); });
    connect(m_commands->previousRound, &QAction::triggered, this, [this] { m_teams->stepRound(-1); });
    connect(m_commands->nextRound, &QAction::triggered, this, [this] { m_teams->stepRound(1); });
    connect(m_commands->goToPeople, &QAction::triggered, m_roster, &RosterPanel::focusEditor);
    connect(m_commands->goToTeams, &QAction::triggered, m_teams, &TeamsPanel::focusCards);
    connect(m_commands->themes, &QActionGroup::triggered, this,
            [this](QAction* chosen) { applyTheme(static_cast<Theme>(m_commands->themes->actions().indexOf(chosen))); });
    connect(m_commands->guide, &QAction::triggered, this, [this] {
        auto* guide = findChild<GuideDialog*>();
        if (guide == nullptr)
            guide = new GuideDialog(this);
        guide->show();
        guide->activateWindow();
    });
    connect(m_commands->about, &QAction::triggered, this, [this] {
        AboutDialog dialog(this);
        m_surroundings.run(dialog);
    });
}

void MainWindow::connectSession()
{
    connect(&m_document, &Document::changed, this, [this] { m_mayClose = false; });
    connect(m_keeper, &ClassKeeper::aboutToClose, this, [this] { m_draws.handingOut().recordOnClosing(); });
#if QT_CONFIG(sessionmanager)
    // By the time that the windows are closed, Windows no longer waits for an answer.
    connect(
        qGuiApp, &QGuiApplication::commitDataRequest, this,
        [this](QSessionManager& session) {
            if (!mayEndSession(session.allowsInteraction()))
                session.cancel();
        },
        Qt::DirectConnection);
#endif
}

void MainWindow::restorePreferences()
{
    const Preferences kept = Preferences::load(*m_surroundings.settings);
    if (!restoreGeometry(kept.geometry))
        resize(QSize(1366, 800).boundedTo(screen()->availableSize() * 0.95));
    m_splitter->restoreState(kept.splitter);
    m_commands->themes->actions()[static_cast<int>(kept.theme)]->setChecked(true);
    m_commands->redraw->setChecked(kept.updatesAutomatically);
    m_document.setRatingsHidden(kept.ratingsHidden);
    m_document.reset(newClassLike(kept.blankClass));
}

void MainWindow::savePreferences()
{
    // The splitter has its sizes only while both sides show.
    m_roster->closeTable();
    const auto theme = static_cast<Theme>(m_commands->themes->actions().indexOf(m_commands->themes->checkedAction()));
    Preferences{saveGeometry(),
                m_splitter->saveState(),
                theme,
                m_document.ratingsHidden(),
                m_commands->redraw->isChecked(),
                m_document.whole().activity(m_document.activity())}
        .save(*m_surroundings.settings);
}

void MainWindow::openFile(const QString& path)
{
    m_opening->openFile(path);
}

void MainWindow::reopenLastClass()
{
    m_keeper->reopenLast();
}

bool MainWindow::isOpeningClass() const
{
    return m_keeper->isOpening();
}

bool MainWindow::mayEndSession(bool mayAsk)
{
    savePreferences();
    if (!mayAsk) {
        m_draws.handingOut().recordOnClosing();
        m_keeper->flush();
        return true;
    }
    m_mayClose = m_keeper->mayClose();
    return m_mayClose;
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(m_mayClose || m_opening->showsExample() || m_keeper->mayClose());
    if (event->isAccepted()) {
        m_draws.job().cancel();
        m_sharing->stopPresenting();
        savePreferences();
    }
}

} // namespace fairteams
