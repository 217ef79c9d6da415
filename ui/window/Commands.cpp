#include "ui/window/Commands.h"

#include "core/base/Limits.h"
#include "core/edit/CardEdits.h"
#include "core/export/Csv.h"
#include "ui/widgets/Icons.h"

#include "core/plan/Draw.h"
#include <QActionGroup>
#include <QMainWindow>
#include <QMenuBar>
#include <QToolBar>
#include <QToolButton>

namespace fairteams {

namespace {

QString csvLabel(bool semicolons)
{
    return semicolons ? Commands::tr("CSV with &semicolons…") : Commands::tr("CSV with &commas…");
}

/// A null action stands for a separator.
void fillMenu(QMenu* menu, std::initializer_list<QAction*> actions)
{
    for (QAction* action : actions) {
        if (action == nullptr)
            menu->addSeparator();
        else
            menu->addAction(action);
    }
}

/// Gives its place in the bar, which can be hidden without the action.
QAction* addToolButton(QToolBar& bar, QAction* action, Qt::ToolButtonStyle style = Qt::ToolButtonTextBesideIcon)
{
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setAccessibleName(action->iconText());
    button->setAutoRaise(true);
    button->setIconSize(bar.iconSize());
    button->setToolButtonStyle(style);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setFocusPolicy(Qt::TabFocus);
    // The pointer leaves through the menu, which the button is not told, so it would stay lit.
    if (const QMenu* menu = action->menu())
        QObject::connect(menu, &QMenu::aboutToHide, button, [=] { button->setAttribute(Qt::WA_UnderMouse, false); });
    return bar.addWidget(button);
}

/// Once an entry of its menu was chosen, the button itself repeats that, and an arrow beside it opens the menu. What is
/// `tooPrivate` always takes the menu.
void repeatLastChoice(QToolButton& button, QMenu& menu, const QAction* tooPrivate)
{
    QObject::connect(&menu, &QMenu::triggered, &button, [&button, &menu, tooPrivate](QAction* chosen) {
        if (chosen == tooPrivate)
            return;
        menu.setDefaultAction(chosen);
        menu.menuAction()->setToolTip(chosen->iconText());
        button.setPopupMode(QToolButton::MenuButtonPopup);
    });
    QObject::connect(menu.menuAction(), &QAction::triggered, &menu, [&menu] {
        if (menu.defaultAction() != nullptr)
            menu.defaultAction()->trigger();
    });
}

} // namespace

Commands::Commands(Document* document, QObject* parent)
    : QObject(parent)
    , open(make("open", tr("&Open…"), {QKeySequence::Open}))
    , quit(make("quit", tr("&Quit"), {Qt::CTRL | Qt::Key_Q}))
    , undo(make("undo", tr("&Undo"), {QKeySequence::Undo}))
    , redo(make("redo", tr("&Redo"), {Qt::CTRL | Qt::Key_Y, Qt::CTRL | Qt::SHIFT | Qt::Key_Z}))
    , find(make("find", tr("&Find a person"), {QKeySequence::Find}))
    , create(make("create", {}, {Qt::CTRL | Qt::Key_Return, Qt::CTRL | Qt::Key_Enter, Qt::CTRL | Qt::Key_R}))
    , update(make("update", tr("&Update teams"), {Qt::CTRL | Qt::Key_U}))
    , suggestSwap(make("suggestSwap", tr("Suggest a s&wap")))
    , addTeam(make("addTeam", tr("Add a tea&m"), {Qt::CTRL | Qt::SHIFT | Qt::Key_T}))
    , emptyTeams(make("emptyTeams", tr("Start with &empty teams")))
    , history(make("history", tr("&Past teams…")))
    , keepTeams(make("keepTeams", tr("Loc&k all teams")))
    , addActivity(make("addActivity", tr("Another acti&vity"), {Qt::CTRL | Qt::Key_T}))
    , planDay(make("planDay", tr("Create all teams")))
    , newYear(make("newYear", tr("Start a new &year")))
    , redraw(make("redraw", tr("Update &automatically")))
    , hideRatings(make("hideRatings", tr("&Hide ratings"), {Qt::CTRL | Qt::Key_H}))
    , present(make("present", tr("&Present"), {Qt::Key_F5}))
    , goToPeople(make("goToPeople", tr("Go to the p&eople"), {Qt::CTRL | Qt::Key_1}))
    , goToTeams(make("goToTeams", tr("Go to the &teams"), {Qt::CTRL | Qt::Key_2}))
    , previousRound(make("previousRound", tr("Pre&vious round"), {Qt::CTRL | Qt::Key_PageUp}))
    , nextRound(make("nextRound", tr("&Next round"), {Qt::CTRL | Qt::Key_PageDown}))
    , print(make("print", tr("&Print…"), {QKeySequence::Print}))
    , copyText(make("copyText", tr("&Copy teams as text"), {Qt::CTRL | Qt::SHIFT | Qt::Key_C}))
    , includeRatings(make("includeRatings", tr("&Include ratings in text and PDF")))
    , copyPicture(make("copyPicture", tr("Copy teams as a &picture")))
    , savePdf(make("savePdf", tr("Team sheet as &PDF…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_P}))
    , savePicture(make("savePicture", tr("P&icture for slides…")))
    , exportPeople(make("exportPeople", tr("Your whole spreadsheet with the &teams, for you only…")))
    , exportCsv(make("exportCsv", csvLabel(csvDialectFor(QLocale()).separator == ';')))
    , exportOtherCsv(make("exportOtherCsv", csvLabel(csvDialectFor(QLocale()).separator != ';')))
    , guide(make("guide", tr("&User guide"), {Qt::Key_F1}))
    , about(make("about", tr("&About Fair Teams")))
    , themes(new QActionGroup(this))
    , m_document(document)
{
    for (const auto& [action, glyph] : std::initializer_list<std::pair<QAction*, Glyph>>{{undo, Glyph::Undo},
                                                                                         {redo, Glyph::Redo},
                                                                                         {suggestSwap, Glyph::Swap},
                                                                                         {history, Glyph::History},
                                                                                         {hideRatings, Glyph::Hide},
                                                                                         {present, Glyph::Present},
                                                                                         {print, Glyph::Print},
                                                                                         {copyText, Glyph::Copy}})
        action->setIcon(icon(glyph));
    for (const ExportKind& kind : exportKinds()) {
        if (!kind.menuText.isEmpty())
            exports[kind.format] = make("export-" + kind.word, kind.menuText);
    }
    for (QAction* action : {keepTeams, redraw, hideRatings, includeRatings})
        action->setCheckable(true);
    for (const QString& label : {tr("Colours of the &system"), tr("&Light colours"), tr("&Dark colours")})
        themes->addAction(label)->setCheckable(true);
    keepTeams->setToolTip(tr(
        "For a season: absentees come back to their team, newcomers are seated, and nothing is redrawn without a question"));
    redraw->setToolTip(
        tr("Other sizes or another mode redraw the teams at once, until you hand them out or move someone"));
    addActivity->setToolTip(tr("Another way to split the same people, with its own settings and teams"));
    planDay->setToolTip(tr("Draws what is missing or out of date, so that people meet as many others as they can"));
    hideRatings->setIconVisibleInMenu(false);
    hideRatings->setToolTip(tr("Takes ratings and rules off the screen and out of every export"));
    print->setIconText(tr("Print"));
    copyText->setIconText(tr("Copy"));
}

QAction* Commands::make(const QString& name, const QString& text, const QList<QKeySequence>& keys)
{
    auto* action = new QAction(text, this);
    action->setObjectName(name);
    action->setShortcuts(keys);
    return action;
}

QMenu* Commands::makeExportMenu(QWidget* parent) const
{
    auto* menu = new QMenu(tr("&Export"), parent);
    menu->menuAction()->setIconVisibleInMenu(false);
    menu->setIcon(icon(Glyph::Export));
    const auto addExports = [&](bool uploads) {
        for (const auto& [format, action] : exports) {
            if ((kindOf(format).shape == ExportShape::Upload) == uploads)
                menu->addAction(action);
        }
    };
    // What anyone may see comes first, and what holds every private column last.
    fillMenu(menu, {savePdf, savePicture, nullptr});
    addExports(false);
    fillMenu(menu, {exportCsv, exportOtherCsv, nullptr});
    addExports(true);
    fillMenu(menu, {nullptr, exportPeople});
    menu->menuAction()->setEnabled(print->isEnabled());
    connect(print, &QAction::enabledChanged, menu->menuAction(), &QAction::setEnabled);
    return menu;
}

void Commands::addMenus(QMainWindow& window, const ClassActions& classes, QMenu* languages) const
{
    QMenuBar* bar = window.menuBar();
    fillMenu(bar->addMenu(tr("&File")),
             {classes.newClass, open, nullptr, classes.save, classes.saveAs, newYear, nullptr, classes.backUp,
              classes.bringIn, nullptr, makeExportMenu(bar)->menuAction(), print, nullptr, classes.privacy, quit});
    fillMenu(bar->addMenu(tr("&Edit")), {undo, redo, nullptr, copyText, copyPicture, includeRatings});
    QMenu* teams = bar->addMenu(tr("&Teams"));
    teams->setToolTipsVisible(true);
    fillMenu(teams, {create, redraw, nullptr, emptyTeams, suggestSwap, keepTeams, nullptr, addActivity, history});
    QMenu* view = bar->addMenu(tr("&View"));
    fillMenu(view, {hideRatings, nullptr});
    view->addActions(themes->actions());
    fillMenu(view, {nullptr, languages->menuAction()});
    fillMenu(bar->addMenu(tr("&Help")), {guide, about});
    window.addActions({present, update, find, addTeam, goToPeople, goToTeams, previousRound, nextRound});
}

void Commands::addToolBar(QMainWindow& window, QWidget* switcher)
{
    QToolBar* bar = window.addToolBar(tr("Toolbar"));
    bar->setMovable(false);
    bar->setIconSize({20, 20});
    bar->toggleViewAction()->setVisible(false);
    bar->addWidget(switcher);
    bar->addSeparator();
    addToolButton(*bar, undo, Qt::ToolButtonIconOnly);
    addToolButton(*bar, redo, Qt::ToolButtonIconOnly);
    m_toolBarGap = new QWidget;
    m_toolBarGap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(m_toolBarGap);
    addToolButton(*bar, hideRatings);
    m_waysOut += bar->addSeparator();
    for (QAction* action : {present, print, copyText})
        m_waysOut += addToolButton(*bar, action);
    QMenu* exportMenu = makeExportMenu(bar);
    m_waysOut += addToolButton(*bar, exportMenu->menuAction());
    repeatLastChoice(*static_cast<QToolButton*>(bar->widgetForAction(m_waysOut.last())), *exportMenu, exportPeople);
}

void Commands::refresh()
{
    const ActivityView& state = m_document->shown();
    const Class& whole = m_document->whole();
    const bool hasTeams = !state.plan.rounds.empty();
    const bool hidden = m_document->audience() == Audience::Pupils;
    const bool mayHandOut =
        hasTeams || (whole.isOnAgenda(m_document->activity()) && m_document->programme().roundCount() > 0);
    for (QAction* action :
         {exportPeople, print, copyText, copyPicture, savePdf, savePicture, exportCsv, exportOtherCsv})
        action->setEnabled(mayHandOut);
    for (const auto& [format, action] : exports)
        action->setEnabled(mayHandOut);
    for (QAction* action : {goToTeams, keepTeams})
        action->setEnabled(hasTeams);
    for (QAction* place : m_waysOut)
        place->setVisible(!whole.people.empty());
    update->setEnabled(hasTeams);
    present->setEnabled(mayHandOut || state.roster.presentCount() > 1);
    present->setToolTip((mayHandOut ? tr("Shows the teams full screen, without ratings or rules")
                                    : tr("Creates the teams, and reveals them full screen")) +
                        QStringLiteral(" (F5)"));
    planDay->setEnabled(!whole.agendaOrder().empty());
    keepTeams->setChecked(state.activity.kept);
    newYear->setEnabled(!whole.people.empty());
    for (QAction* action : {previousRound, nextRound})
        action->setEnabled(state.plan.rounds.size() > 1);
    addTeam->setEnabled(openTeams(state) > 0 && openTeams(state) < limits::maxTeams);
    emptyTeams->setEnabled(state.roster.presentCount() > 1);
    suggestSwap->setEnabled(hasTeams && !hidden);
    includeRatings->setEnabled(!hidden);
    hideRatings->setChecked(hidden);
    create->setText(hasTeams ? tr("&Shuffle again") : tr("&Create teams"));
    create->setToolTip(keepsPlayedRounds(state) ? tr("Rounds that are finished stay as they are.")
                                                : create->iconText());

    const QUndoStack& stack = *m_document->undoStack();
    undo->setEnabled(stack.canUndo());
    redo->setEnabled(stack.canRedo());
    // Even the name of a step can tell that there are rules.
    undo->setToolTip(stack.canUndo() && !hidden ? tr("Undo: %1").arg(stack.undoText()) : undo->iconText());
    redo->setToolTip(stack.canRedo() && !hidden ? tr("Redo: %1").arg(stack.redoText()) : redo->iconText());
}

} // namespace fairteams
