#include "core/edit/table/RosterCells.h"

#include "core/base/Limits.h"
#include "core/base/Names.h"
#include "core/base/Tr.h"
#include "core/read/Words.h"
#include "core/read/list/TypedList.h"
#include "core/read/list/TypedListLine.h"

#include <QRegularExpression>
#include <algorithm>

namespace fairteams {

namespace {

constexpr int mostPastedColumns = 100;

bool meansTicked(const QString& text)
{
    return !text.isEmpty() && !isWord(Word::No, wordKey(text));
}

void addColumnsUpTo(Roster& roster, std::vector<int>& columns, int wanted)
{
    for (int number = 1; count(columns) < wanted; ++number) {
        if (const QString name = Tr::tr("Column %1").arg(number); roster.column(name) == nullptr) {
            columns.push_back(FirstOtherColumn + count(roster.columns));
            roster.columns.push_back({name});
        }
    }
}

void pasteRow(Roster& roster, Participant& person, std::vector<int>& columns, const QStringList& cells)
{
    addColumnsUpTo(roster, columns, count(cells));
    for (int cell = 0; cell < count(cells); ++cell)
        setCellText(roster, person, columns[cell], cells[cell]);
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
        return person.absent ? QString() : tagValue;
    case NameColumn:
        return person.name;
    case RatingColumn:
        return typedRating(person);
    case LeaderColumn:
        return person.leader ? tagValue : QString();
    case EmailColumn:
        return person.email;
    default:
        return person.cells.value(otherColumn(roster, column)->name);
    }
}

void setCellText(const Roster& roster, Participant& person, int column, const QString& text)
{
    const QString value = tidied(text);
    const Column* other = otherColumn(roster, column);
    if (column == NameColumn && !value.isEmpty())
        person.name = value;
    else if (column == RatingColumn)
        setTypedRating(person, value);
    else if (column == LeaderColumn)
        person.leader = meansTicked(value);
    else if (column == EmailColumn)
        person.email = value;
    else if (other != nullptr && (other->isTag() ? meansTicked(value) : !value.isEmpty()))
        person.cells.insert(other->name, other->isTag() ? tagValue : value);
    else if (other != nullptr)
        person.cells.remove(other->name);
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

Result<Roster> withBlockPasted(Roster roster, const People& rows, std::vector<int> columns,
                               const std::vector<QStringList>& block)
{
    const Roster before = roster;
    const RosterIndex index(before);
    for (int row = 0; row < count(block); ++row) {
        const QStringList& cells = block[row];
        if (count(cells) > mostPastedColumns)
            return Problem{Tr::tr("That is more than the limit of 100 columns. Copy only those that you need.")};
        if (row < count(rows)) {
            pasteRow(roster, roster.people[index.position(rows[row])], columns, cells);
            continue;
        }
        if (tidied(cells.join(u' ')).isEmpty())
            continue;
        if (columns.front() != NameColumn || tidied(cells.first()).isEmpty())
            return Problem{
                Tr::tr("Row %1 of the pasted cells belongs to nobody. Start higher up, or add the names first.")
                    .arg(row + 1)};
        if (count(roster.people) >= limits::maxPeople)
            return peopleLimitProblem();
        roster.add({});
        pasteRow(roster, roster.people.back(), columns, cells);
    }
    return roster;
}

} // namespace fairteams
