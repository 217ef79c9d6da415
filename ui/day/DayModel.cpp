#include "ui/day/DayModel.h"

#include "core/edit/ActivityEdits.h"
#include "core/edit/TeamEdits.h"
#include "ui/widgets/Icons.h"
#include "ui/widgets/Look.h"
#include <QGuiApplication>

namespace fairteams {

namespace {

/// What is refused changes nothing.
Result<fairteams::Done> typeInto(Class& whole, ActivityId activity, int column, const QString& text)
{
    if (column == DayModel::Name)
        return renameActivity(whole, activity, text);
    if (column == DayModel::Room) {
        setRooms(whole, activity,
                 whole.activity(activity).info.isBreak ? QStringList{text.simplified()} : namesInList(text));
    } else if (column == DayModel::Time) {
        const Result<QTime> time = parseTime(text);
        if (!time)
            return time.problems();
        setActivityTime(whole, activity, *time);
    } else {
        const Result<int> minutes = parseMinutes(text);
        if (!minutes)
            return minutes.problems();
        whole.activity(activity).info.minutes = *minutes;
    }
    return fairteams::Done{};
}

} // namespace

DayModel::DayModel(Document* document, QObject* parent)
    : QAbstractTableModel(parent)
    , m_document(document)
{
}

void DayModel::refresh()
{
    std::vector<DayRow> rows = dayRows(m_document->whole());
    if (rows.size() != m_rows.size()) {
        beginResetModel();
        m_rows = std::move(rows);
        endResetModel();
        return;
    }
    // The cursor and an open editor follow their activity when a time gives it another row.
    emit layoutAboutToBeChanged();
    const std::vector<DayRow> before = std::exchange(m_rows, std::move(rows));
    for (const QModelIndex& old : persistentIndexList())
        changePersistentIndex(old, index(rowOf(before[old.row()].info.id), old.column()));
    emit layoutChanged();
}

int DayModel::rowOf(ActivityId activity) const
{
    const auto found = std::ranges::find(m_rows, activity, [](const DayRow& row) { return row.info.id; });
    return found == m_rows.end() ? -1 : static_cast<int>(found - m_rows.begin());
}

QString DayModel::textOf(const DayRow& row, int column)
{
    switch (column) {
    case Time:
        return withTime(row.info.time, {});
    case Name:
        return row.info.name;
    case Length:
        if (row.info.minutes == 0)
            return {};
        return row.rounds > 1 ? tr("%1 × %2 min").arg(row.rounds).arg(row.info.minutes)
                              : tr("%1 min").arg(row.info.minutes);
    case Room:
        return row.rooms;
    case Teams:
        return row.teams;
    case State:
        return row.stateText();
    default:
        return {};
    }
}

QVariant DayModel::data(const QModelIndex& index, int role) const
{
    const DayRow& row = m_rows[index.row()];
    const int column = index.column();
    const QString text = textOf(row, column);
    const QPalette palette = QGuiApplication::palette();
    const bool needsWork = row.state >= ActivityState::Missing && row.state <= ActivityState::ToUpdate;
    switch (role) {
    case Qt::EditRole:
        return column == Length && row.info.minutes > 0 ? QString::number(row.info.minutes) : text;
    case Qt::DisplayRole:
        return text.isEmpty() && column < Teams ? QStringLiteral("–") : text;
    case Qt::CheckStateRole:
        if (column != Done || !row.hasTeams)
            return {};
        return row.state == ActivityState::Done ? Qt::Checked : Qt::Unchecked;
    case Qt::DecorationRole:
        return column == Time && row.overlaps ? icon(Glyph::Warning) : QVariant();
    case Qt::ToolTipRole:
        if (column == Time && row.overlaps)
            return tr("It starts before the activity above it ends.");
        return column == Teams && !text.isEmpty() ? tr("Click for its teams and settings") : plainToolTip(text);
    case Qt::ForegroundRole:
        if (column == Teams)
            return accentColour(palette);
        if (column == State)
            return needsWork ? warningColour(palette) : mutedColour(palette);
        return text.isEmpty() ? mutedColour(palette) : QVariant();
    default:
        return {};
    }
}

QVariant DayModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Time"), tr("Activity"), tr("Length"), tr("Room"), tr("Teams"), tr("State"), tr("Finished")}
        .value(section);
}

Qt::ItemFlags DayModel::flags(const QModelIndex& index) const
{
    Qt::ItemFlags flags = QAbstractTableModel::flags(index);
    flags.setFlag(Qt::ItemIsEditable, index.isValid() && index.column() < Teams);
    flags.setFlag(Qt::ItemIsUserCheckable, index.column() == Done && m_rows[index.row()].hasTeams);
    return flags;
}

bool DayModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    const ActivityId activity = m_rows[index.row()].info.id;
    if (role == Qt::CheckStateRole) {
        const auto finish = [&](Class& whole, ActivityId) { setDone(whole, activity, value.toInt() == Qt::Checked); };
        return m_document->edit(tr("Mark as finished"), finish, Merge::Never, Meant::Seating);
    }
    Result<fairteams::Done> typed = fairteams::Done{};
    if (value != data(index, Qt::EditRole))
        m_document->edit(tr("Edit the day"), [&](Class& whole, ActivityId) {
            typed = typeInto(whole, activity, index.column(), value.toString());
        });
    if (!typed)
        emit refused(typed.problem().text);
    return bool(typed);
}

} // namespace fairteams
