#include "core/edit/people/PastePeople.h"

#include "core/base/Limits.h"
#include "core/edit/people/Identity.h"
#include "core/edit/people/UpdateRoster.h"
#include "core/read/list/TypedList.h"

#include <algorithm>
#include <set>

namespace fairteams {

namespace {

/// The roster with those of the departed at its end who are among the pasted.
Roster withReturners(Roster roster, const Roster& pasted, const std::vector<Participant>& departed, Known known,
                     std::set<PersonId>& returned)
{
    std::vector<Participant> candidates = known == Known::Refresh ? roster.people : std::vector<Participant>();
    const int present = count(candidates);
    candidates.insert(candidates.end(), departed.begin(), departed.end());
    for (const int at : identify(candidates, pasted.people).known) {
        if (at < present)
            continue;
        Participant& person = roster.people.emplace_back(candidates[at]);
        person.cells.removeIf([&](const auto& cell) { return roster.column(cell.key()) == nullptr; });
        returned.insert(person.id);
    }
    return roster;
}

bool isWorthKeeping(const ActivityView& data)
{
    const auto hasMore = [](const Participant& person) { return !person.email.isEmpty(); };
    return !data.name.isEmpty() || !data.rules.empty() || !data.history.draws.empty() ||
           std::ranges::any_of(data.roster.people, hasMore) ||
           !std::ranges::all_of(data.roster.columns, &Column::isTag);
}

} // namespace

Result<PastedRoster> withPeoplePasted(const Roster& current, const Imported& pasted,
                                      const std::vector<Participant>& departed, Known known)
{
    std::set<PersonId> returned;
    const Roster all = withReturners(current, pasted.roster, departed, known, returned);
    Roster candidates = all;
    std::set<QString> emails;
    for (const Participant& person : pasted.roster.people)
        emails.insert(person.email.toCaseFolded());
    std::erase_if(candidates.people, [&](const Participant& person) {
        const bool sure =
            returned.contains(person.id) || (!person.email.isEmpty() && emails.contains(person.email.toCaseFolded()));
        return known == Known::Namesake && !sure;
    });
    const RosterUpdate update =
        updateRoster(candidates, pasted.roster, {RatingsFrom::Imported, Missing::Remove, pasted.hasAttendance});
    PastedRoster result{update.roster, {}};
    std::ranges::transform(update.roster.people, std::back_inserter(result.pasted), &Participant::id);
    const RosterIndex index(update.roster);
    auto next = update.roster.people.begin();
    result.roster.people.clear();
    for (const Participant& person : current.people)
        result.roster.people.push_back(index.find(person.id) == nullptr ? person : *next++);
    result.roster.people.insert(result.roster.people.end(), next, update.roster.people.end());
    if (count(result.roster.people) > limits::maxPeople)
        return peopleLimitProblem();
    return result;
}

bool areMostlyKnown(const Roster& current, const Roster& pasted)
{
    const auto known =
        std::ranges::count_if(identify(current.people, pasted.people).known, [](int at) { return at >= 0; });
    return known > 1 && known * 2 > count(pasted.people);
}

bool needsPreview(const ActivityView& data, const People& replaced, const Roster& pasted)
{
    if (replaced.size() < 2 || replaced.size() != data.roster.people.size() || pasted.people.size() < 2 ||
        !isWorthKeeping(data))
        return false;
    const Identities found = identify(data.roster.people, pasted.people);
    int staying = 0;
    for (int i = 0; i < count(pasted.people); ++i) {
        if (found.known[i] >= 0 && (pasted.people[i].rating || !data.roster.people[found.known[i]].rating))
            ++staying;
    }
    return !found.inDoubt.isEmpty() || staying < count(replaced);
}

bool asksForUpdate(const Roster& roster, const People& selected, const Roster& pasted)
{
    const Identities found = identify(roster.people, pasted.people);
    const auto known = std::ranges::count_if(found.known, [](int at) { return at >= 0; });
    const bool overAll = selected.size() > 1 && selected.size() == roster.people.size() && pasted.people.size() > 1;
    return !found.inDoubt.isEmpty() || (overAll && known < count(roster.people));
}

Participant personOfLine(const QString& text)
{
    const TypedEntry entry = readTypedEntry(text).value_or(TypedEntry{text});
    Participant person{.name = entry.name};
    setTypedRating(person, entry.rating);
    return faultOf(person) ? Participant{.name = text.simplified().left(limits::maxNameLength)} : person;
}

} // namespace fairteams
