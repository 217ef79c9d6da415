#include "ui/people/table/RosterView.h"

#include "core/edit/table/TablePaste.h"
#include "core/read/list/TypedListLine.h"
#include "ui/people/PasteFilter.h"
#include "ui/people/table/ColumnHeader.h"
#include "ui/people/table/RosterDelegate.h"

#include "core/edit/people/ClassRows.h"
#include "core/read/list/TypedList.h"
#include "ui/widgets/Look.h"
#include <QApplication>
#include <QClipboard>
#include <QDropEvent>
#include <QLineEdit>

namespace fairteams {

namespace {

bool isRosterViewKey(const QKeyEvent& event)
{
    return event.matches(QKeySequence::Paste) || event.matches(QKeySequence::Delete) || event.key() == Qt::Key_F2;
}

void acceptPlainText(QDropEvent& event)
{
    event.setDropAction(Qt::CopyAction);
    event.setAccepted(holdsPlainText(event.mimeData()));
}

} // namespace

RosterView::RosterView(Document* source, RosterModel* people, QWidget* parent)
    : FrozenTable(NameColumn + 1, parent)
    , m_source(source)
    , m_people(people)
    , m_header(new ColumnHeader(this))
{
    setObjectName(QStringLiteral("rosterTable"));
    setAccessibleName(tr("People"));
    setAccessibleDescription(tr(
        "Press the space bar to mark the selected people as absent or here, and Alt+Down for the menu of a column."));
    setHorizontalHeader(m_header);
    setModel(people);
    auto* cells = new RosterDelegate(this);
    setItemDelegate(cells);
    connect(cells, &RosterDelegate::blockPasted, this, &RosterView::paste);
    setSelectionBehavior(SelectRows);
    setEditTriggers(DoubleClicked | SelectedClicked | EditKeyPressed | AnyKeyPressed);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setWordWrap(false);
    setAlternatingRowColors(true);
    setAcceptDrops(true);
    verticalHeader()->hide();
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setMinimumSectionSize(0);
    connect(people, &QAbstractItemModel::modelReset, this, &RosterView::arrangeColumns);
    connect(people, &QAbstractItemModel::headerDataChanged, this, &RosterView::arrangeColumns);
    connect(source, &Document::changed, this, [this](Changes changes) {
        if (!changes.reset)
            return;
        m_inUse.clear();
        m_fittedTo.clear();
        arrangeColumns();
    });
    // After people come or go, the selected rows may hold somebody else.
    connect(people, &QAbstractItemModel::rowsInserted, this, &RosterView::clearSelection);
    connect(people, &QAbstractItemModel::rowsRemoved, this, &RosterView::clearSelection);
}

int RosterView::keyOf(int column) const
{
    return column < FirstOtherColumn ? -column : static_cast<int>(m_people->storedColumn(column)->id);
}

bool RosterView::isPutAway(int column)
{
    const Roster& roster = m_source->shown().roster;
    const Column* stored = m_people->storedColumn(column);
    // A plain list of names has nothing else to fill in.
    const bool needed =
        column <= NameColumn || column == LeaderColumn || (column == RatingColumn && roster.columns.empty());
    if (needed || (!m_inUse.contains(keyOf(column)) && !isEmptyColumn(roster, column)))
        m_inUse.insert(keyOf(column));
    return (stored != nullptr && stored->hidden) || !m_inUse.contains(keyOf(column));
}

int RosterView::widthFor(int column) const
{
    constexpr int mostMeasured = 60;
    const int line = fontMetrics().height();
    int cells = column == NameColumn ? 11 * line : 0;
    for (int row = 0; row < qMin(mostMeasured, m_people->rowCount()); ++row)
        cells = qMax(cells, fontMetrics().horizontalAdvance(m_people->index(row, column).data().toString()) + line);
    return qMax(qMin(m_header->widthFor(column), 11 * line), qMin(cells, (column == NameColumn ? 16 : 13) * line));
}

void RosterView::arrangeColumns()
{
    const bool namesOnly = m_people->hasNamesOnly();
    m_header->setVisible(!namesOnly);
    m_header->setStretchLastSection(namesOnly);
    if (!isVisible())
        return;
    verticalHeader()->setDefaultSectionSize(qMax(fingerRowHeight, fontMetrics().height()));
    QList<int> keys;
    for (int column = 0; column < m_people->columnCount(); ++column)
        keys += keyOf(column);
    // Widths that the user has set survive sorting, finding and editing.
    const bool fresh = m_fittedTo != keys;
    m_fittedTo = keys;
    for (int column = 0; column < count(keys); ++column) {
        const bool wasAway = isColumnHidden(column);
        setColumnHidden(column, isPutAway(column));
        const int least = namesOnly ? 0 : qMin(m_header->widthFor(column), 11 * fontMetrics().height());
        if (!isColumnHidden(column) && (fresh || wasAway || columnWidth(column) < least))
            setColumnWidth(column, namesOnly ? 2 * fontMetrics().height() : widthFor(column));
    }
    m_header->viewport()->update();
    emit columnsArranged();
}

void RosterView::showEvent(QShowEvent* event)
{
    FrozenTable::showEvent(event);
    m_fittedTo.clear();
    arrangeColumns();
}

void RosterView::reveal(int column)
{
    m_inUse.insert(keyOf(column));
    arrangeColumns();
}

std::vector<int> RosterView::columnsFrom(int first) const
{
    std::vector<int> columns;
    for (int column = first; column < m_people->columnCount(); ++column) {
        if (!isColumnHidden(column))
            columns.push_back(column);
    }
    return columns;
}

People RosterView::selectedPeople() const
{
    std::vector<bool> selected(m_people->rowCount());
    for (const QItemSelectionRange& range : selectionModel()->selection())
        std::fill(selected.begin() + range.top(), selected.begin() + range.bottom() + 1, true);
    People people;
    for (int row = 0; row + 1 < count(selected); ++row) {
        if (selected[row])
            people.push_back(m_people->personAt(row)->id);
    }
    return people;
}

void RosterView::copyPeople()
{
    const People selected = selectedPeople();
    const std::set<PersonId> chosen(selected.begin(), selected.end());
    Roster copied = m_source->shown().roster;
    std::erase_if(copied.people, [&](const Participant& person) { return !chosen.contains(person.id); });
    const QString text = toTypedLines(typedRowsOf(copied)).join(u'\n') + u'\n';
    m_source->copiedPeople().remember(text, m_source->whole(), m_source->activity(), selected);
    QApplication::clipboard()->setText(text);
}

void RosterView::cutPeople()
{
    copyPeople();
    emit removalRequested();
}

void RosterView::paste()
{
    const QMimeData* source = QApplication::clipboard()->mimeData();
    if (!holdsPlainText(source))
        return;
    const QString text = source->text();
    const People selected = selectedPeople();
    const int column = currentIndex().column();
    const bool headed = isTypedHeader(text.left(200).section(u'\n', 0, 0).section(u'\t', 0, 0));
    const std::vector<QStringList> block = selected.size() > 1 ? cellsOfBlock(text) : std::vector<QStringList>();
    if (block.size() == 1 && block.front().size() == 1 && mayBeShared(column) && !m_source->copiedPeople().behind(text))
        m_people->editCells(selected, column, block.front().front());
    else if (selected.empty() || headed || m_source->copiedPeople().behind(text) ||
             isPasteOfPeople(m_source->whole(), m_source->activity(), selected, columnsFrom(NameColumn), column, text))
        emit peoplePasted(text, selected);
    else
        m_people->pasteBlock(m_people->rowOf(selected.front()), columnsFrom(column), text);
}

void RosterView::startAdding()
{
    setFocus();
    setCurrentIndex(m_people->index(m_people->rowCount() - 1, NameColumn));
    if (state() != EditingState)
        edit(currentIndex());
}

void RosterView::toggleSelected(int column)
{
    People people = selectedPeople();
    if (const Participant* current = m_people->personAt(currentIndex().row()); people.empty() && current != nullptr)
        people = {current->id};
    if (people.empty())
        return;
    const QModelIndex first = m_people->index(m_people->rowOf(people.front()), column);
    m_people->setTicked(people, column, first.data(Qt::CheckStateRole).toInt() != Qt::Checked);
}

bool RosterView::event(QEvent* event)
{
    if (event->type() != QEvent::ShortcutOverride || !isRosterViewKey(*static_cast<QKeyEvent*>(event)))
        return QTableView::event(event);
    event->accept();
    return true;
}

void RosterView::keyPressEvent(QKeyEvent* event)
{
    const QModelIndex current = currentIndex();
    const bool onTick = current.flags().testFlag(Qt::ItemIsUserCheckable);
    const bool enter = (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && state() != EditingState &&
                       !event->modifiers().testFlag(Qt::ControlModifier);
    const int selected = m_source->audience() == Audience::Teacher ? count(selectedPeople()) : 0;
    // Copy in one row takes its cell, unless that is the name.
    if (event->matches(QKeySequence::Copy) && (selected > 1 || (selected == 1 && current.column() <= NameColumn)))
        copyPeople();
    else if (event->matches(QKeySequence::Cut) && selected > 0)
        cutPeople();
    else if (event->matches(QKeySequence::Paste))
        paste();
    else if (event->matches(QKeySequence::Delete))
        emit removalRequested();
    else if (event->key() == Qt::Key_Space && (event->modifiers() == Qt::NoModifier || m_people->hasNamesOnly()))
        toggleSelected(onTick ? current.column() : HereColumn);
    else if (event->key() == Qt::Key_Down && event->modifiers() == Qt::AltModifier && m_header->isVisible())
        m_header->openMenu(current.column());
    else if (enter && current.flags().testFlag(Qt::ItemIsEditable))
        edit(current);
    else
        QTableView::keyPressEvent(event);
}

bool RosterView::clickTick(const QMouseEvent& event)
{
    const QModelIndex cell = indexAt(event.pos());
    if (!cell.isValid() || event.button() != Qt::LeftButton || event.modifiers() != Qt::NoModifier)
        return false;
    const Participant* person = m_people->personAt(cell.row());
    if (person == nullptr) {
        startAdding();
        return true;
    }
    if (!cell.flags().testFlag(Qt::ItemIsUserCheckable))
        return false;
    selectionModel()->setCurrentIndex(cell, QItemSelectionModel::Clear);
    m_people->setTicked({person->id}, cell.column(), cell.data(Qt::CheckStateRole).toInt() != Qt::Checked);
    return true;
}

void RosterView::mousePressEvent(QMouseEvent* event)
{
    if (!clickTick(*event))
        QTableView::mousePressEvent(event);
}

void RosterView::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (!clickTick(*event))
        QTableView::mouseDoubleClickEvent(event);
}

void RosterView::dragEnterEvent(QDragEnterEvent* event)
{
    acceptPlainText(*event);
}

void RosterView::dragMoveEvent(QDragMoveEvent* event)
{
    acceptPlainText(*event);
}

void RosterView::dropEvent(QDropEvent* event)
{
    acceptPlainText(*event);
    if (event->isAccepted())
        emit peoplePasted(event->mimeData()->text(), {});
}

void RosterView::commitData(QWidget* editor)
{
    // Everyone who is selected gets what is typed, but for a name or an email.
    const People selected = selectedPeople();
    const int column = currentIndex().column();
    const auto* line = qobject_cast<QLineEdit*>(editor);
    if (selected.size() < 2 || line == nullptr || !mayBeShared(column))
        QTableView::commitData(editor);
    else if (line->isModified())
        m_people->editCells(selected, column, line->text());
}

void RosterView::closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint)
{
    QTableView::closeEditor(editor, hint);
    // Enter moves down, as in a spreadsheet, so that a column of ratings can be typed in one go.
    const QModelIndex below = currentIndex().siblingAtRow(currentIndex().row() + 1);
    if (hint == QAbstractItemDelegate::SubmitModelCache && below.isValid())
        setCurrentIndex(below);
    scrollTo(currentIndex());
}

} // namespace fairteams
