#include "core/model/Roster.h"

#include "core/model/Limits.h"
#include "core/model/Tr.h"

#include <algorithm>

namespace fairteams {

PersonId Roster::add(Person person)
{
    person.id = PersonId{nextId++};
    people.push_back(std::move(person));
    return people.back().id;
}

const Person* Roster::find(PersonId id) const
{
    const auto found = std::ranges::find(people, id, &Person::id);
    return found == people.end() ? nullptr : &*found;
}

Person* Roster::find(PersonId id)
{
    return const_cast<Person*>(std::as_const(*this).find(id));
}

const Column* Roster::column(const QString& name) const
{
    const auto found = std::ranges::find_if(
        columns, [&](const Column& each) { return each.name.compare(name, Qt::CaseInsensitive) == 0; });
    return found == columns.end() ? nullptr : &*found;
}

const Column* Roster::column(ColumnId id) const
{
    const auto found = std::ranges::find(columns, id, &Column::id);
    return found == columns.end() ? nullptr : &*found;
}

int Roster::presentCount() const
{
    return static_cast<int>(std::ranges::count(people, false, &Person::absent));
}

bool Roster::hasRatings() const
{
    return std::ranges::any_of(people, [](const Person& person) { return person.rating && !person.absent; });
}

RosterIndex::RosterIndex(const Roster& roster)
    : m_roster(&roster)
{
    m_positions.reserve(roster.people.size());
    for (int i = 0; i < count(roster.people); ++i)
        m_positions.emplace(roster.people[i].id, i);
}

int RosterIndex::position(PersonId id) const
{
    const auto found = m_positions.find(id);
    return found == m_positions.end() ? -1 : found->second;
}

const Person* RosterIndex::find(PersonId id) const
{
    const int at = position(id);
    return at < 0 ? nullptr : &m_roster->people[at];
}

bool RosterIndex::isPresent(PersonId id) const
{
    const Person* person = find(id);
    return person != nullptr && !person->absent;
}

QStringList RosterIndex::names(const People& people) const
{
    QStringList result;
    for (const PersonId id : people) {
        if (const Person* person = find(id))
            result += person->name;
    }
    return result;
}

std::optional<QString> faultOf(const Person& person)
{
    if (person.name.isEmpty())
        return Tr::tr("The name is missing. Type one, or remove this person.");
    if (person.name.size() > limits::maxNameLength && person.name.toUcs4().size() > limits::maxNameLength)
        return Tr::tr("This name is longer than the limit of 200 characters. Shorten it.");
    if (!person.unreadRating.isEmpty()) {
        if (const Result<Rating> rating = parseRating(person.unreadRating); !rating)
            return rating.problem().text;
        // A valid number stays unread only where the other ratings put its point in doubt.
        return Tr::tr("Beside the other ratings, the point in “%1” could mark thousands. Type %2 or %3.")
            .arg(person.unreadRating, QString(person.unreadRating).remove(u'.'), person.unreadRating + u'0');
    }
    return std::nullopt;
}

} // namespace fairteams
