#include "ui/teams/history/HistoryDialog.h"

#include "core/base/Names.h"
#include "core/edit/HistoryEdits.h"
#include "ui/teams/history/HeatMap.h"
#include "ui/widgets/Look.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QTabWidget>
#include <QTextBrowser>

#include <algorithm>

namespace fairteams {

namespace {

QPushButton* historyButton(const char* name, const QString& text)
{
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setAutoDefault(false);
    return button;
}

/// From a day's second draw on, the label carries the draw's number within that day.
QString pastDrawLabel(const PastDraw& past, int numberInDay)
{
    QString day = QLocale().toString(past.date);
    if (numberInDay > 1)
        day += QStringLiteral(" (%L1)").arg(numberInDay);
    day = dotted({day, past.activity});
    const int teams = past.plan.rounds.empty() ? 0 : count(past.plan.rounds.front().teams);
    if (past.plan.rounds.size() > 1)
        return HistoryDialog::tr("%1 – %2 rounds").arg(day).arg(past.plan.rounds.size());
    return HistoryDialog::tr("%1 – %n team(s)", nullptr, teams).arg(day);
}

QString pastTeamHtml(const QString& team, const People& people, const RosterIndex& index)
{
    QStringList names = index.names(people);
    std::ranges::sort(names, {}, sortKey);
    return QStringLiteral("<p><b>%1</b><br>%2</p>")
        .arg(team.toHtmlEscaped(), joinNames(names, count(names)).toHtmlEscaped());
}

QString pastDrawHtml(const PastDraw& past, const Roster& roster)
{
    const RosterIndex index(roster);
    const TeamList teams{{}, {Naming::Own, past.teamNames}};
    QString html = past.leaders.empty() ? QString() : pastTeamHtml(HistoryDialog::tr("Leaders"), past.leaders, index);
    for (int round = 0; round < count(past.plan.rounds); ++round) {
        const Split& split = past.plan.rounds[round];
        if (past.plan.rounds.size() > 1)
            html += QStringLiteral("<h3>%1</h3>").arg(HistoryDialog::tr("Round %1").arg(round + 1));
        for (int team = 0; team < count(split.teams); ++team)
            html += pastTeamHtml(teams.name(team), split.teams[team], index);
        if (!split.bench.empty())
            html += pastTeamHtml(HistoryDialog::tr("Bench"), split.bench, index);
    }
    return html;
}

} // namespace

HistoryDialog::HistoryDialog(Document* document, QWidget* parent)
    : QDialog(parent)
    , m_document(document)
    , m_tabs(new QTabWidget)
    , m_draws(new QListWidget)
    , m_teams(new QTextBrowser)
    , m_heatMap(new HeatMap)
    , m_restore(historyButton("restoreDraw", tr("&Restore these teams")))
    , m_delete(historyButton("deleteDraw", tr("&Delete")))
    , m_deleteAll(historyButton("deleteAllDraws", tr("Delete &all")))
    , m_undo(historyButton("undoHistory", tr("Undo")))
{
    setObjectName("historyDialog");
    setWindowTitle(tr("Past teams"));
    m_tabs->setObjectName("historyTabs");
    m_tabs->setAccessibleName(windowTitle());
    m_tabs->addTab(makeDrawsPage(), tr("&Past draws"));
    m_tabs->addTab(makeHeatMapPage(), tr("&Who has played with whom"));

    auto* column = new QVBoxLayout(this);
    column->addWidget(m_tabs, 1);
    column->addWidget(makeButtons());
    resize(860, 690);

    connect(document, &Document::changed, this, &HistoryDialog::refresh);
    refresh();
}

QWidget* HistoryDialog::makeDrawsPage()
{
    m_draws->setObjectName("pastDraws");
    m_draws->setAccessibleName(tr("Past draws, the latest first"));
    m_draws->setSpacing(spacing::tight);
    m_draws->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_teams->setObjectName("pastTeams");
    m_teams->setAccessibleName(tr("The teams of the chosen draw"));
    m_teams->setPlaceholderText(
        tr("No teams are recorded yet. With the rule “New team-mates”, those that you hand out are."));
    m_teams->document()->setDocumentMargin(12);
    connect(m_draws, &QListWidget::currentRowChanged, this, &HistoryDialog::showChosenDraw);
    connect(m_restore, &QPushButton::clicked, this, &HistoryDialog::restoreChosen);
    connect(m_delete, &QPushButton::clicked, this, [this] {
        editHistory(tr("Delete a past draw"),
                    [this](History& past) { past.draws.erase(past.draws.begin() + chosenDraw()); });
    });
    connect(m_deleteAll, &QPushButton::clicked, this,
            [this] { editHistory(tr("Delete all past draws"), [](History& past) { past.draws.clear(); }); });

    auto* lists = new QHBoxLayout;
    lists->addWidget(m_draws, 2);
    lists->addWidget(m_teams, 3);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(m_delete);
    buttons->addWidget(m_deleteAll);
    buttons->addStretch();
    buttons->addWidget(m_restore);
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->addLayout(lists, 1);
    column->addLayout(buttons);
    return page;
}

QWidget* HistoryDialog::makeHeatMapPage()
{
    auto* page = new QWidget;
    (new QVBoxLayout(page))->addWidget(m_heatMap);
    return page;
}

QWidget* HistoryDialog::makeButtons()
{
    auto* buttons = new QDialogButtonBox;
    m_undo->setIcon(icon(Glyph::Undo));
    m_undo->setShortcut(QKeySequence::Undo);
    buttons->addButton(m_undo, QDialogButtonBox::ResetRole);
    buttons->addButton(historyButton("closeHistory", tr("Close")), QDialogButtonBox::RejectRole);
    connect(m_undo, &QPushButton::clicked, this, &HistoryDialog::undoLast);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    return buttons;
}

void HistoryDialog::refresh()
{
    const ActivityView& state = m_document->shown();
    const int row = m_draws->currentRow();
    const QSignalBlocker whileRefilling(m_draws);
    m_draws->clear();
    QHash<QDate, int> drawsOfDay;
    QStringList labels;
    for (const PastDraw& past : state.history.draws)
        labels.prepend(pastDrawLabel(past, ++drawsOfDay[past.date]));
    m_draws->addItems(labels);
    m_draws->setCurrentRow(std::min(std::max(row, 0), m_draws->count() - 1));
    m_draws->setVisible(m_draws->count() > 0);
    m_deleteAll->setEnabled(m_draws->count() > 0);
    m_undo->setEnabled(m_undoable > 0);
    m_heatMap->setHistory(state.roster, state.history);
    showChosenDraw();
}

void HistoryDialog::showChosenDraw()
{
    const ActivityView& state = m_document->shown();
    const bool chosen = m_draws->currentRow() >= 0;
    m_restore->setEnabled(chosen);
    m_delete->setEnabled(chosen);
    m_teams->setHtml(chosen ? pastDrawHtml(state.history.draws[chosenDraw()], state.roster) : QString());
}

int HistoryDialog::chosenDraw() const
{
    return m_draws->count() - 1 - m_draws->currentRow();
}

void HistoryDialog::editHistory(const QString& undoText, const std::function<void(History&)>& change)
{
    ++m_undoable;
    m_document->edit(
        undoText, [&](Class& whole, ActivityId) { change(whole.history); }, Merge::Never, Meant::Forget);
}

void HistoryDialog::restoreChosen()
{
    const int chosen = chosenDraw();
    if (m_document->edit(tr("Restore past teams"),
                         [&](Class& whole, ActivityId open) { restorePastDraw(whole, open, chosen); }))
        accept();
}

void HistoryDialog::undoLast()
{
    --m_undoable;
    m_document->undoStack()->undo();
}

} // namespace fairteams
