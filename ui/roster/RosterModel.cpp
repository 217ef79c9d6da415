#include "ui/roster/RosterModel.h"

#include "core/edit/UpdateRoster.h"
#include "core/model/Names.h"
#include "core/read/list/TypedList.h"
#include "ui/common/Look.h"

#include <QGuiApplication>

#include <numeric>

namespace fairteams {

namespace {

/// Blank cells come last in either direction.
void sortRosterRows(std::vector<int>& rows, const Roster& roster, int column, Qt::SortOrder order)
{
    std::vector<QString> keys(roster.people.size());
    for (const int row : rows) {
        const Person& person = roster.people[row];
        const QString text = column == RatingColumn && person.rating
                                 ? QString::number(person.rating->milli).rightJustified(9, u'0')
                                 : cellText(roster, person, column);
        keys[row] = text.isEmpty() || column == RatingColumn ? text : sortKey(text);
    }
    const bool ticks = holdsTicks(roster, column);
    std::ranges::stable_sort(rows, [&](int a, int b) {
        if (!ticks && keys[a].isEmpty() != keys[b].isEmpty())
            return keys[b].isEmpty();
        return order == Qt::AscendingOrder ? keys[a] < keys[b] : keys[b] < keys[a];
    });
}

} // namespace

RosterModel::RosterModel(Document* source, QObject* parent)
    : QAbstractTableModel(parent)
    , m_source(source)
{
    connect(source, &Document::changed, this, &RosterModel::follow);
    connect(source, &Document::ratingsHiddenChanged, this, &RosterModel::reload);
    reload();
}

const Person* RosterModel::personAt(int row) const
{
    return row >= 0 && row < count(m_rows) ? &m_roster.people[m_rows[row]] : nullptr;
}

int RosterModel::rowOf(PersonId id) const
{
    const auto found = std::ranges::find(m_rows, id, [this](int position) { return m_roster.people[position].id; });
    return found == m_rows.end() ? -1 : static_cast<int>(found - m_rows.begin());
}

void RosterModel::setSearch(const QString& text)
{
    m_search = looseKey(text);
    reload();
}

void RosterModel::sort(int column, Qt::SortOrder order)
{
    m_sortColumn = column;
    m_sortOrder = order;
    reload();
}

void RosterModel::reload()
{
    beginResetModel();
    m_hidden = m_source->ratingsHidden();
    m_roster = m_source->data().roster;
    m_question = questionOnRatings(m_roster);
    m_rows = rowsToShow(m_roster);
    endResetModel();
}

void RosterModel::follow(Changes changes)
{
    const Roster& roster = m_source->data().roster;
    if (changes.reset || roster.columns != m_roster.columns) {
        reload();
        return;
    }
    if (changes.options)
        emit headerDataChanged(Qt::Horizontal, 0, columnCount() - 1);
    if (changes.roster)
        takePeople(roster);
}

void RosterModel::takePeople(const Roster& roster)
{
    // Rows stay where they are while their cells are edited, even if they are then out of order.
    const bool samePeople = std::ranges::equal(roster.people, m_roster.people, {}, &Person::id, &Person::id);
    const std::vector<int> rows = samePeople && !m_hidden ? m_rows : rowsToShow(roster);
    // Rows come and go at the end and the rest change in place, so that an open editor survives.
    const int common = std::min(count(rows), count(m_rows));
    if (common < count(m_rows)) {
        beginRemoveRows({}, common, count(m_rows) - 1);
        m_rows.resize(common);
        endRemoveRows();
    }
    m_roster = roster;
    m_question = questionOnRatings(m_roster);
    m_rows.assign(rows.begin(), rows.begin() + common);
    if (common < count(rows)) {
        beginInsertRows({}, common, count(rows) - 1);
        m_rows = rows;
        endInsertRows();
    }
    emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    emit headerDataChanged(Qt::Vertical, 0, rowCount() - 1);
}

std::vector<int> RosterModel::rowsToShow(const Roster& roster) const
{
    std::vector<int> rows(roster.people.size());
    std::iota(rows.begin(), rows.end(), 0);
    if (!m_search.isEmpty())
        std::erase_if(rows, [&](int row) { return !isFound(roster, roster.people[row]); });
    if (m_hidden)
        sortRosterRows(rows, roster, NameColumn, Qt::AscendingOrder);
    else if (m_sortColumn >= 0 && m_sortColumn < columnCount())
        sortRosterRows(rows, roster, m_sortColumn, m_sortOrder);
    return rows;
}

bool RosterModel::isFound(const Roster& roster, const Person& person) const
{
    for (int column = NameColumn; column < columnCount(); ++column) {
        if (!holdsTicks(roster, column) && looseKey(cellText(roster, person, column)).contains(m_search))
            return true;
    }
    return false;
}

void RosterModel::addTyped(const QString& text)
{
    const TypedList list = readTypedList(text);
    const Result<RosterUpdate> update = list.tooLong ? list.problems : addToRoster(m_roster, list.roster);
    if (update)
        m_source->edit(tr("Add people"), [&](ClassData& next) { next.roster = update->roster; });
    else
        emit refused(update.problem().text);
}

void RosterModel::pasteBlock(const QModelIndex& start, const QString& text)
{
    People rows;
    for (int row = start.row(); row < count(m_rows); ++row)
        rows.push_back(personAt(row)->id);
    const Result<Roster> pasted =
        withBlockPasted(m_roster, rows, std::max<int>(start.column(), NameColumn), cellsOfBlock(text));
    if (pasted)
        m_source->edit(tr("Paste into the table"), [&](ClassData& next) { next.roster = *pasted; });
    else
        emit refused(pasted.problem().text);
}

void RosterModel::setTicked(const People& people, int column, bool ticked)
{
    if (column == HereColumn)
        emit attendanceRequested(people, !ticked);
    else
        editCells(people, column, ticked ? tagValue : QString());
}

void RosterModel::editCells(const People& people, int column, const QString& text)
{
    m_source->edit(tr("Edit the table"), [&](ClassData& next) {
        const RosterIndex positions(m_roster);
        for (const PersonId id : people)
            setCellText(m_roster, next.roster.people[positions.position(id)], column, text);
    });
}

int RosterModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : count(m_rows) + 1;
}

int RosterModel::columnCount(const QModelIndex& parent) const
{
    if (parent.isValid())
        return 0;
    return m_hidden ? NameColumn + 1 : FirstOtherColumn + count(m_roster.columns);
}

QVariant RosterModel::data(const QModelIndex& index, int role) const
{
    const int column = index.column();
    const Person* person = personAt(index.row());
    if (person == nullptr)
        return addRowData(column, role);
    const QString text = cellText(m_roster, *person, column);
    const bool ticks = holdsTicks(m_roster, column);
    const bool asked = column == RatingColumn && m_question && m_question->person == m_rows[index.row()];
    switch (role) {
    case Qt::DisplayRole:
    case Qt::EditRole:
        return ticks ? QVariant() : text;
    case Qt::CheckStateRole:
        return ticks ? QVariant(text.isEmpty() ? Qt::Unchecked : Qt::Checked) : QVariant();
    case Qt::AccessibleTextRole:
        return spokenCell(*person, column);
    case Qt::ToolTipRole:
        return plainToolTip(asked ? m_question->text : faultIn(*person, column).value_or(ticks ? title(column) : text));
    case Qt::DecorationRole:
        return asked || faultIn(*person, column) ? icon(Glyph::Warning) : QVariant();
    case Qt::ForegroundRole:
        if (faultIn(*person, column))
            return errorColour(QGuiApplication::palette());
        return person->absent ? mutedColour(QGuiApplication::palette()) : QVariant();
    case Qt::FontRole: {
        QFont font;
        font.setStrikeOut(person->absent && column == NameColumn);
        return font;
    }
    default:
        return {};
    }
}

QVariant RosterModel::addRowData(int column, int role) const
{
    if (column == NameColumn && (role == Qt::DisplayRole || role == Qt::AccessibleTextRole))
        return m_roster.people.empty() ? tr("Type or paste names…") : tr("Add a name…");
    return role == Qt::ForegroundRole ? mutedColour(QGuiApplication::palette()) : QVariant();
}

QString RosterModel::spokenCell(const Person& person, int column) const
{
    if (column <= NameColumn)
        return (person.absent ? tr("%1, absent") : tr("%1, here")).arg(person.name);
    const QString value = holdsTicks(m_roster, column) ? QString() : cellText(m_roster, person, column);
    return QStringLiteral("%1, %2 %3").arg(person.name, title(column), value);
}

std::optional<QString> RosterModel::faultIn(const Person& person, int column) const
{
    if (column == NameColumn)
        return faultOf({.name = person.name});
    return column == RatingColumn && !person.unreadRating.isEmpty() ? faultOf(person) : std::nullopt;
}

bool RosterModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    const Person* person = personAt(index.row());
    if (role == Qt::CheckStateRole && flags(index).testFlag(Qt::ItemIsUserCheckable))
        setTicked({person->id}, index.column(), value.toInt() == Qt::Checked);
    else if (role != Qt::EditRole || !flags(index).testFlag(Qt::ItemIsEditable))
        return false;
    else if (person != nullptr)
        editCells({person->id}, index.column(), value.toString());
    else
        addTyped(value.toString());
    return true;
}

Qt::ItemFlags RosterModel::flags(const QModelIndex& index) const
{
    const Qt::ItemFlags plain = QAbstractTableModel::flags(index);
    if (personAt(index.row()) == nullptr)
        return index.column() == NameColumn ? plain | Qt::ItemIsEditable : plain;
    return plain | (holdsTicks(m_roster, index.column()) ? Qt::ItemIsUserCheckable : Qt::ItemIsEditable);
}

QString RosterModel::title(int column) const
{
    if (const Column* other = otherColumn(m_roster, column))
        return other->isTag() ? u'#' + other->name : other->name;
    return QStringList{tr("Here"), tr("Name"), tr("Rating"), tr("Leader"), tr("Email")}.value(column);
}

QVariant RosterModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Vertical)
        return role == Qt::DisplayRole && personAt(section) != nullptr ? personAt(section)->name : QVariant();
    if (section >= columnCount())
        return {};
    if (role == Qt::DisplayRole || role == Qt::AccessibleTextRole)
        return title(section);
    const Column* other = otherColumn(m_roster, section);
    if (other != nullptr && role == Qt::ToolTipRole)
        return other->isTag() ? tr("Tags are always spread evenly over the teams.")
                              : tr("Tick to spread each value of this column evenly over the teams.");
    if (other != nullptr && !other->isTag() && role == Qt::CheckStateRole)
        return std::ranges::count(m_source->data().options.goals, other->id, &Goal::column) > 0 ? Qt::Checked
                                                                                                : Qt::Unchecked;
    return {};
}

bool RosterModel::setHeaderData(int section, Qt::Orientation orientation, const QVariant& value, int role)
{
    if (role != Qt::CheckStateRole || !headerData(section, orientation, role).isValid())
        return false;
    const Goal goal{GoalKind::Mix, otherColumn(m_roster, section)->id};
    m_source->edit(tr("Change the options"), [&](ClassData& next) {
        std::erase(next.options.goals, goal);
        if (value.toInt() == Qt::Checked)
            next.options.goals.push_back(goal);
    });
    return true;
}

} // namespace fairteams
