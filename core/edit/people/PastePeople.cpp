#include "core/edit/people/PastePeople.h"

#include "core/edit/people/MergeRows.h"
#include "core/read/TextLimits.h"
#include "core/read/list/TypedList.h"
#include <algorithm>

namespace fairteams {
namespace {

int countKnown(const KnownPeople& found)
{
    return count(found.ids) - static_cast<int>(std::ranges::count(found.ids, PersonId::None));
}

/// Whether the class holds more than a typed list could bring back.
bool isWorthKeeping(const Class& whole, ActivityId activity)
{
    const Activity& own = whole.activity(activity);
    const auto hasEmail = [](const Person& person) { return !person.email.isEmpty(); };
    const auto isTyped = [&](const Column& column) { return column.isTag() || column.id == own.rating; };
    return !whole.name.isEmpty() || !whole.rules.empty() || !own.locks.empty() || !whole.history.draws.empty() ||
           std::ranges::any_of(whole.people, hasEmail) || !std::ranges::all_of(whole.columns, isTyped);
}

} // namespace

Result<People> pastePeople(Class& whole, ActivityId activity, const Imported& pasted,
                           const std::vector<Person>& departed, Known known)
{
    std::set<QString> emails;
    for (const ImportedRow& row : pasted.table.people)
        emails.insert(row.email.toCaseFolded());
    std::vector<Person> candidates;
    std::ranges::copy_if(whole.people, std::back_inserter(candidates), [&](const Person& person) {
        return known == Known::Refresh || (!person.email.isEmpty() && emails.contains(person.email.toCaseFolded()));
    });
    candidates.insert(candidates.end(), departed.begin(), departed.end());
    const People found = findKnown(whole, activity, candidates, pasted.table).ids;

    Class next = whole;
    const std::set<PersonId> matched(found.begin(), found.end());
    std::ranges::copy_if(departed, std::back_inserter(next.people),
                         [&](const Person& person) { return matched.contains(person.id); });
    const People ids = mergeRows(next, activity, withRatingsMatched(pasted.table, whole, activity), found,
                                 {Replaces::All, pasted.hasAttendance});
    if (count(next.people) > limits::maxPeople)
        return peopleLimitProblem();
    orderPeople(next, ids);
    whole = std::move(next);
    return ids;
}

bool areMostlyKnown(const Class& whole, ActivityId activity, const ImportedTable& pasted)
{
    const int known = countKnown(findKnown(whole, activity, whole.people, pasted));
    return known > 1 && known * 2 > count(pasted.people);
}

bool needsPreview(const Class& whole, ActivityId activity, const People& replaced, const ImportedTable& pasted)
{
    if (replaced.size() < 2 || replaced.size() != whole.people.size() || pasted.people.size() < 2 ||
        !isWorthKeeping(whole, activity))
        return false;
    const KnownPeople found = findKnown(whole, activity, whole.people, pasted);
    const Roster roster = rosterOf(whole, whole.activity(activity));
    const RosterIndex index(roster);
    int staying = 0;
    for (int at = 0; at < count(pasted.people); ++at) {
        if (const Participant* person = index.find(found.ids[at]);
            person != nullptr && (pasted.people[at].rating || !person->rating))
            ++staying;
    }
    return !found.inDoubt.isEmpty() || staying < count(replaced);
}

bool asksForUpdate(const Class& whole, ActivityId activity, const People& selected, const ImportedTable& pasted)
{
    const KnownPeople found = findKnown(whole, activity, whole.people, pasted);
    const bool overAll = selected.size() > 1 && selected.size() == whole.people.size() && pasted.people.size() > 1;
    return !found.inDoubt.isEmpty() || (overAll && countKnown(found) < count(whole.people));
}

ImportedRow personOfLine(const QString& text)
{
    const TypedEntry entry = readTypedEntry(text).value_or(TypedEntry{text});
    ImportedRow person{.name = entry.name};
    setTypedRating(person, entry.rating);
    return faultOf(person) ? ImportedRow{.name = text.simplified().left(limits::maxNameLength)} : person;
}

} // namespace fairteams
