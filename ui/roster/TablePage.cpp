#include "ui/roster/TablePage.h"

#include "core/model/Limits.h"
#include "core/model/Names.h"
#include "ui/common/Look.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QMenu>
#include <QToolButton>

#include <set>

namespace fairteams {

namespace {

/// A button that comes and goes with its command.
QToolButton* commandButton(QAction* action, Qt::ToolButtonStyle style, QWidget* parent)
{
    auto* button = new QToolButton(parent);
    button->setDefaultAction(action);
    button->setObjectName(action->objectName() + QStringLiteral("Button"));
    button->setAccessibleName(action->text());
    button->setToolButtonStyle(style);
    button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    QObject::connect(action, &QAction::visibleChanged, button, [=] { button->setVisible(action->isVisible()); });
    return button;
}

} // namespace

TablePage::TablePage(Document* source, Surroundings surroundings, QWidget* parent)
    : QWidget(parent)
    , m_source(source)
    , m_surroundings(std::move(surroundings))
    , m_model(new RosterModel(source, this))
    , m_view(new RosterView(source, m_model))
    , m_addColumn(addCommand("addColumn", tr("Add a column…"), [this] { addColumn(); }))
    , m_together(addCommand("keepTogether", tr("Keep together"), [this] { addRule(RuleKind::Together); }))
    , m_apart(addCommand("keepApart", tr("Keep apart"), [this] { addRule(RuleKind::Apart); }))
    , m_remove(addCommand("removePeople", tr("Remove"), [this] { removeSelected(); }))
{
    m_addColumn->setIconText(m_addColumn->text());
    m_remove->setToolTip(tr("Remove the selected people from the list"));
    layOut();
    setFocusProxy(m_view);
    m_view->setContextMenuPolicy(Qt::CustomContextMenu);
    m_view->horizontalHeader()->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_view, &QWidget::customContextMenuRequested, this, &TablePage::showCellMenu);
    connect(m_view->horizontalHeader(), &QWidget::customContextMenuRequested, this, &TablePage::showHeaderMenu);
    connect(m_view, &RosterView::removalRequested, this, &TablePage::removeSelected);
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this, &TablePage::updateCommands);
    connect(m_model, &QAbstractItemModel::modelReset, this, &TablePage::updateCommands);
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

void TablePage::layOut()
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addWidget(m_view);
    auto* buttons = new QHBoxLayout;
    column->addLayout(buttons);
    for (QAction* action : {m_addColumn, m_together, m_apart})
        buttons->addWidget(commandButton(action, Qt::ToolButtonTextOnly, this));
    buttons->addStretch();
    buttons->addWidget(commandButton(m_remove, Qt::ToolButtonTextOnly, this));
}

void TablePage::updateCommands()
{
    const int selected = count(m_view->selectedPeople());
    const bool hidden = m_source->ratingsHidden();
    m_addColumn->setVisible(!hidden && selected < 2);
    m_together->setVisible(!hidden && selected >= 2);
    m_apart->setVisible(!hidden && selected >= 2);
    m_remove->setEnabled(selected > 0);
}

void TablePage::showCellMenu(const QPoint& position)
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (const People people = m_view->selectedPeople(); !people.empty()) {
        const bool absent = m_source->data().roster.find(people.front())->absent;
        menu->addAction(absent ? tr("Mark as here") : tr("Mark as absent"), m_view,
                        [this] { m_view->toggleSelected(HereColumn); });
    }
    menu->addActions({m_together, m_apart});
    menu->addSeparator();
    menu->addAction(tr("Add a person"), m_view, &RosterView::startAdding);
    menu->addAction(tr("Paste"), m_view, &RosterView::paste);
    menu->addAction(m_remove);
    menu->addSeparator();
    addColumnCommands(*menu, m_view->currentIndex().column());
    menu->popup(m_view->viewport()->mapToGlobal(position));
}

void TablePage::showHeaderMenu(const QPoint& position)
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    addColumnCommands(*menu, m_view->horizontalHeader()->logicalIndexAt(position));
    menu->popup(m_view->horizontalHeader()->mapToGlobal(position));
}

void TablePage::addColumnCommands(QMenu& menu, int column)
{
    if (m_source->ratingsHidden())
        return;
    if (column >= 0)
        menu.addAction(tr("Sort by this column"), m_view,
                       [=, this] { m_view->sortByColumn(column, Qt::AscendingOrder); });
    menu.addAction(m_addColumn);
    const Column* other = otherColumn(m_source->data().roster, column);
    if (other == nullptr)
        return;
    const QString name = other->name;
    if (!other->isTag()) {
        QAction* mix = menu.addAction(tr("Mix teams by this column"), this, [=, this](bool on) {
            m_model->setHeaderData(column, Qt::Horizontal, on ? Qt::Checked : Qt::Unchecked, Qt::CheckStateRole);
        });
        mix->setCheckable(true);
        mix->setChecked(m_model->headerData(column, Qt::Horizontal, Qt::CheckStateRole).toInt() == Qt::Checked);
        menu.addAction(tr("Rename this column…"), this, [=, this] {
            if (const std::optional<QString> to = askColumnName(tr("Rename the column"), name))
                m_source->edit(tr("Rename a column"), [&](ClassData& next) { renameColumn(next, name, *to); });
        });
    }
    menu.addAction(tr("Remove this column"), this, [=, this] {
        m_source->edit(tr("Remove a column"), [&](ClassData& next) { renameColumn(next, name, {}); });
    });
}

std::optional<QString> TablePage::askColumnName(const QString& title, const QString& oldName)
{
    const QString label = tr("Name of the column, such as Gender or Department:");
    const QString name = tidied(m_surroundings.askText(this, title, label, oldName).value_or(QString()));
    if (name.isEmpty())
        return std::nullopt;
    if (const Column* taken = m_source->data().roster.column(name); taken != nullptr && taken->name != oldName) {
        emit refused(tr("There is a column called “%1” already. Choose another name.").arg(name));
        return std::nullopt;
    }
    return name;
}

void TablePage::addColumn()
{
    const std::optional<QString> name = askColumnName(tr("Add a column"), {});
    if (!name)
        return;
    m_source->edit(tr("Add a column"), [&](ClassData& next) { next.roster.columns.push_back({*name}); });
    m_view->setFocus();
    m_view->setCurrentIndex(m_model->index(0, m_model->columnCount() - 1));
}

void TablePage::removeSelected()
{
    const People selected = m_view->selectedPeople();
    const std::set<PersonId> leaving(selected.begin(), selected.end());
    m_view->clearSelection();
    m_source->edit(tr("Remove people"), [&](ClassData& next) {
        std::erase_if(next.roster.people, [&](const Person& person) { return leaving.contains(person.id); });
    });
}

void TablePage::addRule(RuleKind kind)
{
    const ClassData& now = m_source->data();
    if (count(now.rules) >= limits::maxRules) {
        emit refused(tr("That is more than the limit of 10,000 rules. Remove some first."));
        return;
    }
    const Rule rule = makeRule(kind, m_view->selectedPeople(), now.roster);
    if (std::ranges::find(now.rules, rule) == now.rules.end())
        m_source->edit(tr("Edit the rules"), [&](ClassData& next) { next.rules.push_back(rule); });
    emit done(tr("The rules now say: %1.").arg(describe(rule, RosterIndex(now.roster))));
}

} // namespace fairteams
