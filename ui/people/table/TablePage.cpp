#include "ui/people/table/TablePage.h"

#include "core/edit/ColumnEdits.h"
#include "core/edit/PersonEdits.h"
#include "core/edit/RuleEdits.h"
#include "ui/people/table/ColumnHeader.h"
#include "ui/people/table/ColumnMenu.h"
#include "ui/widgets/BannerSlot.h"
#include "ui/widgets/Look.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace fairteams {

TablePage::TablePage(Document* source, Surroundings surroundings, PersonMenuMaker personMenu, QWidget* parent)
    : QWidget(parent)
    , m_source(source)
    , m_surroundings(std::move(surroundings))
    , m_personMenu(std::move(personMenu))
    , m_model(new RosterModel(source, this))
    , m_view(new RosterView(source, m_model))
    , m_hint(hintLabel(tr("Click a heading to use its column. Right-click a person for their menu.")))
    , m_putAway(new QMenu(tr("Hidden columns"), this))
    , m_addColumn(addCommand("addColumn", tr("Add a column…"), [this] { addColumn(); }))
    , m_together(addCommand("keepTogether", tr("Keep together"), [this] { addRule(RuleKind::Together); }))
    , m_apart(addCommand("keepApart", tr("Keep apart"), [this] { addRule(RuleKind::Apart); }))
    , m_remove(addCommand("removePeople", tr("Remove"), [this] { removeSelected(); }))
{
    m_addColumn->setIconText(m_addColumn->text());
    m_remove->setToolTip(tr("Remove the selected people from the list"));
    m_putAway->setObjectName(QStringLiteral("hiddenColumnsMenu"));
    m_putAway->menuAction()->setObjectName(QStringLiteral("hiddenColumns"));
    m_hint->setObjectName(QStringLiteral("tableHint"));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(spacing::close);
    column->addWidget(m_view, 1);
    column->addWidget(m_hint);
    m_view->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_view, &QWidget::customContextMenuRequested, this, &TablePage::showCellMenu);
    connect(m_view->header(), &ColumnHeader::menuRequested, this, &TablePage::showColumnMenu);
    connect(m_putAway, &QMenu::aboutToShow, this, &TablePage::listPutAwayColumns);
    connect(m_view, &RosterView::removalRequested, this, &TablePage::removeSelected);
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this, &TablePage::updateCommands);
    connect(m_view, &RosterView::columnsArranged, this, &TablePage::updateCommands);
    connect(m_model, &RosterModel::refused, this, &TablePage::refused);
    updateCommands();
}

QAction* TablePage::addCommand(const char* name, const QString& text, const std::function<void()>& act)
{
    auto* action = new QAction(text, this);
    action->setObjectName(QLatin1String(name));
    connect(action, &QAction::triggered, this, act);
    return action;
}

QWidget* TablePage::makeButtons()
{
    auto* buttons = new QWidget;
    auto* row = new QHBoxLayout(buttons);
    row->setContentsMargins({});
    for (QAction* action : {m_together, m_apart, m_remove, m_addColumn, m_putAway->menuAction()}) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setObjectName(action->objectName() + QStringLiteral("Button"));
        button->setAccessibleName(action->text());
        button->setPopupMode(QToolButton::InstantPopup);
        row->addSpacing(action == m_addColumn ? 12 : 0);
        row->addWidget(button);
    }
    return buttons;
}

void TablePage::updateCommands()
{
    const int selected = count(m_view->selectedPeople());
    const bool teacher = m_source->audience() == Audience::Teacher;
    for (QAction* rule : {m_together, m_apart}) {
        rule->setVisible(teacher);
        rule->setEnabled(selected >= 2);
    }
    m_remove->setEnabled(selected > 0);
    m_putAway->setEnabled(m_view->header()->hiddenSectionCount() > 0);
    // In the wide table a banner covers the hint, and no row.
    m_hint->setMinimumHeight(BannerSlot::usualHeight(*this) - 4);
    m_hint->setVisible(!m_model->hasNamesOnly());
}

void TablePage::showCellMenu(const QPoint& position)
{
    const People people = m_view->selectedPeople();
    QMenu* menu = people.empty() ? new QMenu(this) : m_personMenu(people, this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addSeparator();
    if (people.size() > 1)
        menu->addActions({m_together, m_apart});
    menu->addSeparator();
    menu->addAction(tr("Add a person"), m_view, &RosterView::startAdding);
    if (!people.empty() && m_source->audience() == Audience::Teacher) {
        menu->addAction(tr("Cut"), m_view, &RosterView::cutPeople);
        menu->addAction(tr("Copy"), m_view, &RosterView::copyPeople);
    }
    menu->addAction(tr("Paste"), m_view, &RosterView::paste);
    menu->addAction(m_remove);
    menu->popup(m_view->viewport()->mapToGlobal(position));
}

void TablePage::showColumnMenu(int column, const QPoint& globalPosition)
{
    const Column* stored = m_model->storedColumn(column);
    // It outlives its closing, since a command may go on to ask a question.
    delete m_columnMenu;
    auto* menu = new ColumnMenu(m_source, m_surroundings, stored == nullptr ? ColumnId::None : stored->id, this);
    m_columnMenu = menu;
    connect(menu, &ColumnMenu::refused, this, &TablePage::refused);
    connect(menu, &ColumnMenu::done, this, &TablePage::done);
    menu->addSeparator();
    menu->addAction(tr("Sort &ascending"), this, [=, this] { m_model->sort(column, Qt::AscendingOrder); });
    menu->addAction(tr("Sort de&scending"), this, [=, this] { m_model->sort(column, Qt::DescendingOrder); });
    if (m_model->sortColumn() >= 0)
        menu->addAction(tr("Back to the &order of the list"), this, [this] { m_model->sort(-1, Qt::AscendingOrder); });
    menu->popup(globalPosition);
}

void TablePage::listPutAwayColumns()
{
    m_putAway->clear();
    for (int column = 0; column < m_model->columnCount(); ++column) {
        if (!m_view->isColumnHidden(column))
            continue;
        const Column* stored = m_model->storedColumn(column);
        const QString title = fontMetrics().elidedText(
            m_model->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString(), Qt::ElideRight, width() / 3);
        const QString text = stored != nullptr && stored->hidden ? tr("Show “%1”") : tr("Show “%1” (empty)");
        m_putAway->addAction(text.arg(withoutShortcut(title)), this, [=, this] { bringBack(column); });
    }
}

void TablePage::bringBack(int column)
{
    if (const Column* stored = m_model->storedColumn(column))
        m_source->edit(tr("Show a column"),
                       [id = stored->id](Class& whole, ActivityId) { whole.column(id)->hidden = false; });
    m_view->reveal(column);
    m_view->setFocus();
    m_view->setCurrentIndex(m_model->index(0, column));
}

void TablePage::addColumn()
{
    const std::optional<QString> name =
        m_surroundings.askText(this, tr("Add a column"), tr("Name of the column, such as Gender or Department:"), {});
    if (!name)
        return;
    Result<Done> added = Done{};
    m_source->edit(tr("Add a column"), [&](Class& whole, ActivityId) { added = appendColumn(whole, *name); });
    if (added)
        bringBack(m_model->columnCount() - 1);
    else
        emit refused(added.problem().text);
}

void TablePage::removeSelected()
{
    const People selected = m_view->selectedPeople();
    m_view->clearSelection();
    m_source->edit(tr("Remove people"), [&](Class& whole, ActivityId) { removePeople(whole, selected); });
}

void TablePage::addRule(RuleKind kind)
{
    const ActivityView& now = m_source->shown();
    const Rule rule = makeRule(kind, m_view->selectedPeople(), now.roster);
    const Result<Rules> rules = withRule(m_source->whole().rules, rule);
    if (!rules) {
        emit refused(rules.problem().text);
        return;
    }
    m_source->edit(tr("Edit the rules"), [&](Class& whole, ActivityId) { whole.rules = *rules; });
    emit done(tr("The rules now say: %1.").arg(describe(rule, RosterIndex(now.roster))));
}

} // namespace fairteams
