#include "core/edit/table/RosterCells.h"

#include "core/base/Limits.h"
#include "core/base/Names.h"
#include "core/base/Tr.h"
#include "core/model/Words.h"
#include "core/read/list/TypedList.h"
#include "core/read/list/TypedListLine.h"

#include "core/edit/ColumnEdits.h"
#include "core/edit/PersonEdits.h"
#include "core/model/ActivityView.h"
#include <QRegularExpression>
#include <algorithm>

namespace fairteams {

namespace {

constexpr int mostPastedColumns = 100;

/// The class's columns at the positions of the table from FirstOtherColumn on.
std::vector<ColumnId> otherColumnsOf(const Class& whole, ActivityId activity)
{
    std::vector<ColumnId> ids;
    for (const Column& column : whole.columns) {
        if (column.id != whole.activity(activity).rating)
            ids.push_back(column.id);
    }
    return ids;
}

void addColumnsUpTo(Class& whole, ActivityId activity, std::vector<int>& columns, int wanted)
{
    const auto numbered = [](int number) { return Tr::tr("Column %1").arg(number); };
    const auto isTaken = [&](const QString& name) { return whole.column(name) != nullptr; };
    while (count(columns) < wanted) {
        columns.push_back(FirstOtherColumn + count(otherColumnsOf(whole, activity)));
        addColumn(whole, {freeNumberedName(numbered, 1, isTaken)});
    }
}

void setRatingCell(Class& whole, ActivityId activity, Person& person, const QString& typed)
{
    ImportedRow row;
    setTypedRating(row, typed);
    setRatingIfOther(whole, activity, person, row.ratingCell());
}

void setCell(Class& whole, ActivityId activity, Person& person, int column, const QString& text)
{
    const QString value = tidied(text);
    if (column == NameColumn && !value.isEmpty()) {
        person.name = value;
    } else if (column == RatingColumn) {
        setRatingCell(whole, activity, person, value);
    } else if (column == LeaderColumn) {
        setLeader(whole, activity, {person.id}, meansTicked(value));
    } else if (column == EmailColumn) {
        person.email = value;
    } else if (column >= FirstOtherColumn) {
        const Column& other = *whole.column(otherColumnsOf(whole, activity)[column - FirstOtherColumn]);
        const QString tick = meansTicked(value) ? tagValue : QString();
        person.setCell(other.id, other.isTag() ? tick : value);
    }
}

void pasteRow(Class& whole, ActivityId activity, Person& person, std::vector<int>& columns, const QStringList& cells)
{
    addColumnsUpTo(whole, activity, columns, count(cells));
    for (int cell = 0; cell < count(cells); ++cell)
        setCell(whole, activity, person, columns[cell], cells[cell]);
}

} // namespace

const Column* otherColumn(const Roster& roster, int column)
{
    const int position = column - FirstOtherColumn;
    return position >= 0 && position < count(roster.columns) ? &roster.columns[position] : nullptr;
}

bool isEmptyColumn(const Roster& roster, int column)
{
    return std::ranges::all_of(roster.people,
                               [&](const Participant& person) { return cellText(roster, person, column).isEmpty(); });
}

bool holdsTicks(const Roster& roster, int column)
{
    const Column* other = otherColumn(roster, column);
    return column == HereColumn || column == LeaderColumn || (other != nullptr && other->isTag());
}

QString cellText(const Roster& roster, const Participant& person, int column)
{
    switch (column) {
    case HereColumn:
        return person.isOut() ? QString() : tagValue;
    case NameColumn:
        return person.name;
    case RatingColumn:
        return typedRating(person);
    case LeaderColumn:
        return person.leader ? tagValue : QString();
    case EmailColumn:
        return person.email;
    default:
        return person.cells.value(otherColumn(roster, column)->id);
    }
}

void setCellText(Class& whole, ActivityId activity, const People& people, int column, const QString& text)
{
    const std::set<PersonId> chosen(people.begin(), people.end());
    for (Person& person : whole.people) {
        if (chosen.contains(person.id))
            setCell(whole, activity, person, column, text);
    }
}

std::vector<QStringList> cellsOfBlock(const QString& text)
{
    // Only a cell with a line break is quoted; other quotes are literal.
    static const QRegularExpression broken(
        QStringLiteral(R"re((?<![^\t\n])"((?:[^"\t\n]|"")*+\n(?:[^"\t]|"")*+)"(?![^\t\n]))re"));
    const QString whole = typedLines(text).join(u'\n');
    QString flat;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : broken.globalMatch(whole)) {
        flat += whole.sliced(done, match.capturedStart() - done);
        flat += match.captured(1).simplified().replace(QStringLiteral("\"\""), QStringLiteral("\""));
        done = match.capturedEnd();
    }
    flat += whole.sliced(done);
    if (flat.endsWith(u'\n'))
        flat.chop(1);
    std::vector<QStringList> rows;
    std::ranges::transform(flat.split(u'\n'), std::back_inserter(rows),
                           [](const QString& row) { return row.split(u'\t'); });
    return rows;
}

Result<Done> pasteBlock(Class& whole, ActivityId activity, const People& rows, std::vector<int> columns,
                        const std::vector<QStringList>& block)
{
    Class next = whole;
    const Roster before = rosterOf(whole, whole.activity(activity));
    const RosterIndex index(before);
    for (int row = 0; row < count(block); ++row) {
        const QStringList& cells = block[row];
        if (count(cells) > mostPastedColumns)
            return Problem{Tr::tr("That is more than the limit of 100 columns. Copy only those that you need.")};
        if (row < count(rows)) {
            pasteRow(next, activity, next.people[index.position(rows[row])], columns, cells);
            continue;
        }
        if (tidied(cells.join(u' ')).isEmpty())
            continue;
        if (columns.front() != NameColumn || tidied(cells.first()).isEmpty())
            return Problem{
                Tr::tr("Row %1 of the pasted cells belongs to nobody. Start higher up, or add the names first.")
                    .arg(row + 1)};
        if (count(next.people) >= limits::maxPeople)
            return peopleLimitProblem();
        pasteRow(next, activity, addPerson(next, {}), columns, cells);
    }
    whole = std::move(next);
    return Done{};
}

} // namespace fairteams
