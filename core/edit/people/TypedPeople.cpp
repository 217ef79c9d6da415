#include "core/edit/people/TypedPeople.h"

#include "core/edit/ColumnEdits.h"
#include "core/edit/PersonEdits.h"
#include "core/edit/people/ClassRows.h"
#include "core/model/ActivityView.h"
#include "core/read/NameTails.h"
#include <QHash>
#include <QSet>

namespace fairteams {
namespace {

bool hasSameMark(const ImportedRow& row, const Participant& person)
{
    if (row.mark.isEmpty() && person.mark.isEmpty())
        return row.rating == person.rating && row.unreadRating == person.unreadRating;
    return row.ratingCell() == ratingCellOf(person);
}

void writeTypedTags(const Class& whole, const ImportedRow& row, Person& person)
{
    for (const Column& column : whole.columns) {
        if (column.isTag() && person.cells.contains(column.id))
            person.cells.remove(column.id);
    }
    for (auto name = row.cells.keyBegin(); name != row.cells.keyEnd(); ++name) {
        // A tag may have the name of a column that the list does not show. It fills a blank there, but never a mark.
        const Column& column = *whole.column(*name);
        if (column.kind != ColumnKind::Number && !person.cells.contains(column.id))
            person.cells.insert(column.id, tagValue);
    }
}

void writeTypedRow(Class& whole, ActivityId activity, const ImportedRow& row, Person& person)
{
    person.name = row.name;
    if (!row.email.isEmpty())
        person.email = row.email;
    if (row.nameParts != NameParts())
        person.nameParts = row.nameParts;
    setLeader(whole, activity, {person.id}, row.leader);
    writeTypedTags(whole, row, person);
    setRatingIfOther(whole, activity, person, row.ratingCell());
}

/// A tag goes with its last holder, unless something was chosen for it: its people may only be on the clipboard.
void dropUnusedTags(Class& whole, const ImportedTable& typed)
{
    QSet<QString> held;
    for (const Column& tag : typed.columns)
        held += tag.name.toCaseFolded();
    std::set<ColumnId> inGoals;
    for (const Activity& activity : whole.activities) {
        for (const Goal& goal : activity.options.goals)
            inGoals.insert(goal.column);
    }
    std::erase_if(whole.columns, [&](const Column& column) {
        const bool isPlainTag = column == Column{column.name, ColumnKind::Tag, column.id};
        return isPlainTag && !held.contains(column.name.toCaseFolded()) && !inGoals.contains(column.id);
    });
}

} // namespace

void applyTypedList(Class& whole, ActivityId activity, const ImportedTable& typed,
                    const std::vector<LineIdentities::Earlier>& earlier)
{
    for (const Column& tag : typed.columns) {
        if (whole.column(tag.name) == nullptr)
            addColumn(whole, tag);
    }
    whole.people.clear();
    for (int at = 0; at < count(typed.people); ++at) {
        const ImportedRow& row = typed.people[at];
        const auto [known, knownRow] = earlier[at];
        if (known == nullptr)
            addPerson(whole, row.name);
        else
            whole.people.push_back(*known);
        Person& person = whole.people.back();
        if (knownRow == nullptr || *knownRow != row)
            writeTypedRow(whole, activity, row, person);
    }
    dropUnusedTags(whole, typed);
}

void readLooseRatings(Class& whole, ActivityId activity)
{
    const ImportedTable read = withLooseRatingsRead(typedRowsOf(rosterOf(whole, whole.activity(activity))));
    for (int at = 0; at < count(read.people); ++at) {
        if (read.people[at].name != whole.people[at].name)
            writeTypedRow(whole, activity, read.people[at], whole.people[at]);
    }
}

void moveNameTailsToNotes(Class& whole, ActivityId /*activity*/)
{
    QStringList names;
    std::ranges::transform(whole.people, std::back_inserter(names), &Person::name);
    const Column* known = std::as_const(whole).column(noteColumnName());
    const bool isPrivateText = known != nullptr && known->mayBeShown() && !known->isTag() && !known->shownToEveryone;
    const ColumnId notes = isPrivateText ? known->id : addColumn(whole, {noteColumnName()});
    for (const NameTail& each : tailsOf(names)) {
        Person& person = whole.people[each.person];
        const QString earlier = person.cells.value(notes);
        person.name = each.name;
        person.nameParts = {};
        person.setCell(notes, earlier.isEmpty() ? each.tail : earlier + QStringLiteral("; ") + each.tail);
    }
}

bool isTypedAlike(const ImportedTable& typed, const Roster& roster)
{
    QHash<QString, ColumnId> tagsByName;
    std::set<ColumnId> tags;
    for (const Column& column : roster.columns) {
        if (column.isTag()) {
            tagsByName.insert(column.name.toCaseFolded(), column.id);
            tags.insert(column.id);
        }
    }
    const auto hasSameTags = [&](const ImportedRow& row, const Participant& person) {
        std::set<ColumnId> typedTags;
        std::set<ColumnId> ownTags;
        for (auto name = row.cells.keyBegin(); name != row.cells.keyEnd(); ++name)
            typedTags.insert(tagsByName.value(name->toCaseFolded()));
        typedTags.erase(ColumnId::None);
        std::copy_if(person.cells.keyBegin(), person.cells.keyEnd(), std::inserter(ownTags, ownTags.end()),
                     [&](ColumnId column) { return tags.contains(column); });
        return typedTags == ownTags;
    };
    return std::ranges::equal(typed.people, roster.people, [&](const ImportedRow& row, const Participant& person) {
        return row.name == person.name && hasSameMark(row, person) && row.leader == person.leader &&
               (tags.empty() || hasSameTags(row, person));
    });
}

} // namespace fairteams
