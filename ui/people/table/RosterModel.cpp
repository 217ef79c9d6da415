#include "ui/people/table/RosterModel.h"

#include "core/read/list/TypedList.h"
#include "core/view/ColumnUses.h"
#include "ui/people/AttendanceLook.h"
#include "ui/widgets/Look.h"

#include "core/edit/people/ApplyImport.h"
#include "core/edit/people/ClassRows.h"
#include <QGuiApplication>

namespace fairteams {

RosterModel::RosterModel(Document* source, QObject* parent)
    : QAbstractTableModel(parent)
    , m_source(source)
{
    connect(source, &Document::changed, this, &RosterModel::follow);
    connect(source, &Document::ratingsHiddenChanged, this, &RosterModel::reload);
    reload();
}

const Participant* RosterModel::personAt(int row) const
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
    if (m_choice.search == text)
        return;
    m_choice.search = text;
    reload();
}

void RosterModel::setRegister(bool isRegister)
{
    if (std::exchange(m_isRegister, isRegister) != isRegister)
        reload();
}

void RosterModel::sort(int column, Qt::SortOrder order)
{
    m_choice.sortColumn = column;
    m_choice.order = order;
    reload();
}

void RosterModel::reload()
{
    beginResetModel();
    m_namesOnly = m_isRegister || m_source->audience() != Audience::Teacher;
    adopt(m_source->shown().roster);
    m_rows = rowsToShow(m_roster);
    endResetModel();
}

void RosterModel::adopt(const Roster& roster)
{
    m_roster = roster;
    m_index.emplace(m_roster);
    m_question = questionOnRatings(typedRowsOf(m_roster));
}

void RosterModel::follow(Changes changes)
{
    const Roster& roster = m_source->shown().roster;
    const bool sameColumns = std::ranges::equal(roster.columns, m_roster.columns, {}, &Column::id, &Column::id);
    if (changes.reset || (!sameColumns && m_choice.sortColumn >= RatingColumn))
        m_choice.sortColumn = -1;
    if (changes.reset || !sameColumns) {
        reload();
        return;
    }
    if (changes.roster)
        takePeople(roster);
    emit headerDataChanged(Qt::Horizontal, 0, columnCount() - 1);
}

const Column* RosterModel::storedColumn(int column) const
{
    const Class& whole = m_source->whole();
    if (column == RatingColumn)
        return whole.column(whole.activity(m_source->activity()).rating);
    const Column* other = otherColumn(m_roster, column);
    return other == nullptr ? nullptr : whole.column(other->id);
}

void RosterModel::takePeople(const Roster& roster)
{
    // Rows stay where they are while their cells are edited, even if they are then out of order.
    const bool samePeople = std::ranges::equal(roster.people, m_roster.people, {}, &Participant::id, &Participant::id);
    const std::vector<int> rows = samePeople && !m_namesOnly ? m_rows : rowsToShow(roster);
    // Rows come and go at the end and the rest change in place, so that an open editor survives.
    const int common = std::min(count(rows), count(m_rows));
    if (common < count(m_rows)) {
        beginRemoveRows({}, common, count(m_rows) - 1);
        m_rows.resize(common);
        endRemoveRows();
    }
    adopt(roster);
    m_rows.assign(rows.begin(), rows.begin() + common);
    if (common < count(rows)) {
        beginInsertRows({}, common, count(rows) - 1);
        m_rows = rows;
        endInsertRows();
    }
    emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
}

std::vector<int> RosterModel::rowsToShow(const Roster& roster) const
{
    // The order of the list could tell a ranking.
    if (m_namesOnly)
        return tableRows(roster, {m_choice.search, columnCount(), NameColumn});
    return tableRows(roster, {m_choice.search, columnCount(), m_choice.sortColumn, m_choice.order});
}

void RosterModel::addTyped(const QString& text)
{
    const TypedList list = readTypedList(text);
    if (list.tooLong) {
        emit refused(list.problems.front().text);
        return;
    }
    Result<ImportReport> added = ImportReport();
    m_source->edit(tr("Add people"), [&](Class& whole, ActivityId open) {
        added = applyImport(whole, open, {{list.table}, ImportMode::Add});
    });
    if (!added)
        emit refused(added.problem().text);
}

void RosterModel::pasteBlock(int firstRow, const std::vector<int>& columns, const QString& text)
{
    People rows;
    for (int row = firstRow; row < count(m_rows); ++row)
        rows.push_back(personAt(row)->id);
    Result<Done> pasted = Done{};
    m_source->edit(tr("Paste into the table"), [&](Class& whole, ActivityId open) {
        pasted = fairteams::pasteBlock(whole, open, rows, columns, cellsOfBlock(text));
    });
    if (!pasted)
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
    m_source->edit(tr("Edit the table"),
                   [&](Class& whole, ActivityId open) { setCellText(whole, open, people, column, text); });
}

int RosterModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : count(m_rows) + 1;
}

int RosterModel::columnCount(const QModelIndex& parent) const
{
    if (parent.isValid())
        return 0;
    return m_namesOnly ? NameColumn + 1 : FirstOtherColumn + count(m_roster.columns);
}

QVariant RosterModel::data(const QModelIndex& index, int role) const
{
    const int column = index.column();
    const Participant* person = personAt(index.row());
    if (person == nullptr)
        return addRowData(column, role);
    const QString text = cellText(m_roster, *person, column);
    const bool ticks = holdsTicks(m_roster, column);
    const bool asked = column == RatingColumn && m_question && m_question->person == m_rows[index.row()];
    switch (role) {
    case AttendanceRole:
        return column == HereColumn ? QVariant(static_cast<int>(person->attendance)) : QVariant();
    case Qt::DisplayRole:
        return ticks ? QVariant() : shownText(*person, column);
    case Qt::EditRole:
        return ticks ? QVariant() : text;
    case Qt::CheckStateRole:
        if (!ticks)
            return {};
        return text.isEmpty() ? Qt::Unchecked : Qt::Checked;
    case Qt::AccessibleTextRole:
        return spokenCell(*person, column);
    case Qt::ToolTipRole:
        if (asked)
            return plainToolTip(m_question->text);
        return plainToolTip(faultIn(*person, column).value_or(ticks ? spokenCell(*person, column) : text));
    case Qt::DecorationRole:
        return asked || faultIn(*person, column) ? icon(Glyph::Warning) : QVariant();
    case Qt::ForegroundRole:
        if (faultIn(*person, column))
            return errorColour(QGuiApplication::palette());
        return person->isOut() ? mutedColour(QGuiApplication::palette()) : QVariant();
    case Qt::FontRole: {
        QFont font;
        font.setStrikeOut(person->attendance == Attendance::Absent && column == NameColumn);
        font.setItalic(looksOn(person->attendance));
        return font;
    }
    default:
        return {};
    }
}

QString RosterModel::shownText(const Participant& person, int column) const
{
    if (column != NameColumn)
        return cellText(m_roster, person, column);
    return looksOn(person.attendance) ? spokenCell(person, column) : m_index->nameOf(person.id);
}

QVariant RosterModel::addRowData(int column, int role) const
{
    if (column == NameColumn && (role == Qt::DisplayRole || role == Qt::AccessibleTextRole))
        return m_roster.people.empty() ? tr("Type or paste names…") : tr("Add a name…");
    return role == Qt::ForegroundRole ? mutedColour(QGuiApplication::palette()) : QVariant();
}

QString RosterModel::spokenCell(const Participant& person, int column) const
{
    if (column <= NameColumn)
        return QStringLiteral("%1, %2").arg(m_index->nameOf(person.id), attendanceWords(person.attendance));
    const QString value = holdsTicks(m_roster, column) ? QString() : cellText(m_roster, person, column);
    return QStringLiteral("%1, %2 %3").arg(m_index->nameOf(person.id), title(column), value);
}

std::optional<QString> RosterModel::faultIn(const Participant& person, int column) const
{
    if (column == NameColumn)
        return faultOf(person.name);
    return column == RatingColumn && !person.unreadRating.isEmpty() ? faultOf(person) : std::nullopt;
}

bool RosterModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    const Participant* person = personAt(index.row());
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
    if (const Column* other = storedColumn(column))
        return other->isTag() ? u'#' + other->name : other->name;
    return QStringList{tr("Here"), tr("Name"), tr("Rating"), tr("Leader"), tr("Email")}.value(column);
}

QString RosterModel::uses(int column) const
{
    const Column* stored = storedColumn(column);
    QStringList words =
        stored == nullptr ? QStringList() : columnUses(*stored, m_source->whole().activity(m_source->activity()));
    if (stored != nullptr)
        words.prepend(kindWord(m_source->whole(), *stored));
    if (column == m_choice.sortColumn && !m_namesOnly)
        words.prepend(m_choice.order == Qt::AscendingOrder ? tr("sorted ↑") : tr("sorted ↓"));
    return words.join(u" · ");
}

QVariant RosterModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Vertical || section < 0 || section >= columnCount())
        return {};
    switch (role) {
    case Qt::DisplayRole:
    case Qt::AccessibleTextRole:
        return title(section);
    case UsesRole:
    case Qt::AccessibleDescriptionRole:
        return uses(section);
    case Qt::ToolTipRole:
        return plainToolTip((title(section) + u'\n' + uses(section)).trimmed());
    default:
        return {};
    }
}

} // namespace fairteams
