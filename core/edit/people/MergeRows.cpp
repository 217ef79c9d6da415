#include "core/edit/people/MergeRows.h"

#include "core/edit/ColumnEdits.h"
#include "core/edit/PersonEdits.h"
#include "core/edit/people/ClassRows.h"
#include "core/edit/people/Identity.h"
#include <QHash>
#include <unordered_map>

namespace fairteams {
namespace {

std::unordered_map<PersonId, int> positionsOf(const Class& whole)
{
    std::unordered_map<PersonId, int> positions;
    for (int at = 0; at < count(whole.people); ++at)
        positions[whole.people[at].id] = at;
    return positions;
}

bool hasCellsIn(const Class& whole, ColumnId column)
{
    return std::ranges::any_of(whole.people, [&](const Person& person) { return person.cells.contains(column); });
}

/// Knows the class's column for each of a table's.
class RowWriter
{
public:
    RowWriter(Class& whole, ActivityId activity, const ImportedTable& table)
    {
        for (const Column& column : table.columns)
            m_columns.insert(column.name, columnFor(whole, column));
        const auto isRated = [](const ImportedRow& row) { return !row.ratingCell().isEmpty(); };
        if (!table.ratingName.isEmpty())
            m_ratings = namedRatingColumn(whole, table.ratingName);
        else if (std::ranges::any_of(table.people, isRated))
            m_ratings = ratingColumnFor(whole, activity);
        ColumnId& own = whole.activity(activity).rating;
        if (m_ratings != ColumnId::None && !hasCellsIn(whole, own))
            own = m_ratings;
        m_own = own;
    }

    void write(const ImportedRow& row, Person& person, MergeChoices choices) const
    {
        const bool replaces = choices.replaces != Replaces::Nothing;
        if (replaces)
            person.name = row.name;
        if (row.nameParts != NameParts() && (replaces || person.nameParts == NameParts()))
            person.nameParts = row.nameParts;
        if (!row.email.isEmpty() && (replaces || person.email.isEmpty()))
            person.email = row.email;
        if (choices.takeAttendance && row.absent != person.isOut())
            person.attendance = row.absent ? Attendance::Absent : Attendance::Here;
        for (const auto& [header, cell] : row.cells.asKeyValueRange())
            writeCell(person, m_columns.value(header), cell, choices.replaces);
        writeCell(person, m_ratings, row.ratingCell(), choices.replaces);
    }

private:
    static ColumnId columnFor(Class& whole, const Column& imported)
    {
        const Column* known = whole.column(imported.name);
        // A tick in a column of marks would spoil them.
        if (known == nullptr || (imported.isTag() && known->kind == ColumnKind::Number))
            return addColumn(whole, imported);
        const bool rates = std::ranges::count(whole.activities, known->id, &Activity::rating) > 0;
        if (known->isTag() || (imported.kindIsChosen && !rates)) {
            whole.column(known->id)->kind = imported.kind;
            whole.column(known->id)->kindIsChosen = imported.kindIsChosen;
        }
        return known->id;
    }

    static ColumnId namedRatingColumn(Class& whole, const QString& name)
    {
        const Column* known = whole.column(name);
        if (known == nullptr || known->isTag())
            return addRatingColumn(whole, name);
        whole.column(known->id)->kind = ColumnKind::Number;
        return known->id;
    }

    void writeCell(Person& person, ColumnId column, const QString& cell, Replaces replaces) const
    {
        const QString before = person.cells.value(column);
        if (cell.isEmpty() || cell == before)
            return;
        if (column != m_own && column != m_ratings) {
            if (before.isEmpty() || replaces != Replaces::Nothing)
                person.cells.insert(column, cell);
            return;
        }
        // A mark gives way only to another mark, and stays as it was written if that is the same.
        const std::optional<Rating> earlier = readMark(before).rating;
        const std::optional<Rating> rating = readMark(cell).rating;
        const bool mayReplace = replaces == Replaces::All || (replaces == Replaces::AllButRating && column != m_own);
        if (!earlier || (mayReplace && rating && *rating != *earlier))
            person.cells.insert(column, cell);
    }

    QHash<QString, ColumnId> m_columns;
    ColumnId m_ratings = ColumnId::None; ///< Where the table's ratings go.
    ColumnId m_own = ColumnId::None;     ///< The activity's rating.
};

} // namespace

People mergeRows(Class& whole, ActivityId activity, const ImportedTable& table, const People& known,
                 MergeChoices choices)
{
    const RowWriter writer(whole, activity, table);
    const std::unordered_map<PersonId, int> positions = positionsOf(whole);
    People ids;
    for (int at = 0; at < count(table.people); ++at) {
        const ImportedRow& row = table.people[at];
        const bool isNew = known[at] == PersonId::None;
        if (isNew)
            addPerson(whole, row.name);
        Person& person = isNew ? whole.people.back() : whole.people[positions.at(known[at])];
        writer.write(row, person, isNew ? MergeChoices{Replaces::All, true} : choices);
        if (row.leader && (isNew || choices.replaces != Replaces::Nothing))
            whole.activity(activity).leaders.insert(person.id);
        ids.push_back(person.id);
    }
    return ids;
}

ImportedTable withRatingsMatched(ImportedTable table, const Class& whole, ActivityId activity)
{
    const Column* own = whole.column(whole.activity(activity).rating);
    if (own == nullptr || whole.column(table.ratingName) != nullptr)
        return table;
    const auto isOwn = [&](const Column& column) { return column.name.compare(own->name, Qt::CaseInsensitive) == 0; };
    const bool oneIsPlain = own->name == defaultRatingName() || table.ratingName == defaultRatingName();
    if (oneIsPlain && std::ranges::none_of(table.columns, isOwn))
        table.ratingName.clear();
    return table;
}

KnownPeople findKnown(const Class& whole, ActivityId activity, const std::vector<Person>& among,
                      const ImportedTable& table)
{
    // Cells tell namesakes apart, so they need the spelling of the class's headers.
    std::vector<ImportedRow> listed = table.people;
    for (const Column& column : table.columns) {
        const Column* own = whole.column(column.name);
        if (own == nullptr || own->name == column.name)
            continue;
        for (ImportedRow& row : listed) {
            if (row.cells.contains(column.name))
                row.cells.insert(own->name, row.cells.take(column.name));
        }
    }
    const Identities found = identify(rowsOf(whole, activity, among).people, listed);
    KnownPeople known{{}, found.inDoubt};
    for (const int position : found.known)
        known.ids.push_back(position < 0 ? PersonId::None : among[position].id);
    return known;
}

void orderPeople(Class& whole, const People& order)
{
    const std::unordered_map<PersonId, int> positions = positionsOf(whole);
    std::vector<int> places;
    std::vector<Person> people;
    for (const PersonId id : order) {
        places.push_back(positions.at(id));
        people.push_back(std::move(whole.people[places.back()]));
    }
    std::ranges::sort(places);
    for (int at = 0; at < count(places); ++at)
        whole.people[places[at]] = std::move(people[at]);
}

} // namespace fairteams
