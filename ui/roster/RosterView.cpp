#include "ui/roster/RosterView.h"

#include "core/read/list/TypedListLine.h"
#include "ui/roster/MixHeader.h"
#include "ui/roster/PasteFilter.h"
#include "ui/roster/RosterDelegate.h"
#include "ui/roster/TablePaste.h"

#include <QApplication>
#include <QClipboard>
#include <QDropEvent>
#include <QScrollBar>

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
    : QTableView(parent)
    , m_source(source)
    , m_people(people)
{
    setObjectName(QStringLiteral("rosterTable"));
    setAccessibleName(tr("People"));
    setAccessibleDescription(tr("Press the space bar to mark the selected people as absent or here."));
    setHorizontalHeader(new MixHeader(this));
    setModel(people);
    auto* cells = new RosterDelegate(this);
    setItemDelegate(cells);
    connect(cells, &RosterDelegate::blockPasted, this, &RosterView::paste);
    setSelectionBehavior(SelectRows);
    setEditTriggers(DoubleClicked | SelectedClicked | EditKeyPressed | AnyKeyPressed);
    setHorizontalScrollMode(ScrollPerPixel);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setWordWrap(false);
    setAlternatingRowColors(true);
    setAcceptDrops(true);
    verticalHeader()->hide();
    verticalHeader()->setFixedWidth(14 * fontMetrics().averageCharWidth());
    verticalHeader()->setTextElideMode(Qt::ElideRight);
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setMinimumSectionSize(0);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 4);
    QHeaderView* header = horizontalHeader();
    header->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    header->setSectionsClickable(true);
    header->setSortIndicator(-1, Qt::AscendingOrder);
    header->setSortIndicatorClearable(true);
    setSortingEnabled(true);
    connect(people, &QAbstractItemModel::modelReset, this, &RosterView::fitColumns);
    // After people come or go, the selected rows may hold somebody else.
    connect(people, &QAbstractItemModel::rowsInserted, this, &RosterView::clearSelection);
    connect(people, &QAbstractItemModel::rowsRemoved, this, &RosterView::clearSelection);
    // Once the names scroll out of view, the row headers show them.
    connect(
        horizontalScrollBar(), &QScrollBar::valueChanged, this,
        [this](int offset) { verticalHeader()->setVisible(offset > columnWidth(HereColumn) + 8); },
        Qt::QueuedConnection);
    fitColumns();
}

void RosterView::fitColumns()
{
    QStringList titles;
    for (int column = 0; column < m_people->columnCount(); ++column)
        titles += m_people->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString();
    horizontalHeader()->setVisible(!m_source->ratingsHidden());
    horizontalHeader()->setStretchLastSection(m_source->ratingsHidden());
    const auto hasEmail = [](const Person& person) { return !person.email.isEmpty(); };
    const bool emails = std::ranges::any_of(m_source->data().roster.people, hasEmail);
    // Widths that the user has set survive sorting and finding.
    if (std::exchange(m_fittedTo, {titles, emails}) == std::pair(titles, emails))
        return;
    const int letter = fontMetrics().averageCharWidth();
    for (int column = 0; column < count(titles); ++column) {
        const int title = std::min(fontMetrics().horizontalAdvance(titles[column]), 24 * letter);
        const int room = column >= FirstOtherColumn ? MixHeader::tickWidth + 22 : column == RatingColumn ? 22 : 12;
        setColumnWidth(column, column == NameColumn || (column == EmailColumn && emails) ? 21 * letter : title + room);
    }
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

void RosterView::paste()
{
    const QMimeData* source = QApplication::clipboard()->mimeData();
    if (!holdsPlainText(source))
        return;
    const QString text = source->text();
    const People selected = selectedPeople();
    const int column = currentIndex().column();
    const bool headed = isTypedHeader(text.left(200).section(u'\n', 0, 0).section(u'\t', 0, 0));
    if (selected.empty() || headed || isPasteOfPeople(m_source->data().roster, selected, column, text))
        emit peoplePasted(text, selected);
    else
        m_people->pasteBlock(m_people->index(m_people->rowOf(selected.front()), column), text);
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
    if (const Person* current = m_people->personAt(currentIndex().row()); people.empty() && current != nullptr)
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
    if (event->matches(QKeySequence::Paste))
        paste();
    else if (event->matches(QKeySequence::Delete))
        emit removalRequested();
    else if (event->key() == Qt::Key_Space && event->modifiers() == Qt::NoModifier)
        toggleSelected(onTick ? current.column() : HereColumn);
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
    const Person* person = m_people->personAt(cell.row());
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
