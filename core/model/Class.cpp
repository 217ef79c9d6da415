#include "core/model/Class.h"

#include <utility>

namespace fairteams {

const Activity& Class::activity(ActivityId id) const
{
    auto found = std::ranges::find_if(activities, [&](const Activity& each) { return each.info.id == id; });
    if (found == activities.end())
        found = std::ranges::find_if(activities, [](const Activity& each) { return each.info.name.isEmpty(); });
    if (found == activities.end())
        found = std::ranges::find_if(activities, [](const Activity& each) { return !each.info.isBreak; });
    return found == activities.end() ? activities.front() : *found;
}

Activity& Class::activity(ActivityId id)
{
    return const_cast<Activity&>(std::as_const(*this).activity(id));
}

std::vector<const Activity*> Class::agendaOrder() const
{
    std::vector<const Activity*> named;
    for (const Activity& each : activities) {
        if (!each.info.name.isEmpty())
            named.push_back(&each);
    }
    std::ranges::stable_sort(named, {}, [](const Activity* each) {
        return std::pair(each->info.time.isNull(), each->info.time.msecsSinceStartOfDay());
    });
    return named;
}

std::vector<const Activity*> Class::dayOrder() const
{
    std::vector<const Activity*> day = agendaOrder();
    std::erase_if(day, [this](const Activity* each) { return !hasAgenda && each->info.time.isNull(); });
    return day;
}

bool Class::isOnAgenda(ActivityId id) const
{
    const ActivityInfo& info = activity(id).info;
    return !info.name.isEmpty() && (hasAgenda || !info.time.isNull());
}

std::vector<ActivityId> Class::basesOf(ActivityId id) const
{
    std::vector<ActivityId> bases;
    std::optional<Basis> basis = activity(id).options.basis;
    while (basis && hasActivity(basis->activity) && std::ranges::count(bases, basis->activity) == 0) {
        bases.push_back(basis->activity);
        basis = activity(basis->activity).options.basis;
    }
    return bases;
}

std::vector<ActivityId> Class::buildOrder() const
{
    std::vector<ActivityId> order(activities.size());
    std::ranges::transform(activities, order.begin(), [](const Activity& each) { return each.info.id; });
    std::ranges::stable_sort(order, {}, [this](ActivityId id) { return basesOf(id).size(); });
    return order;
}

const Column* Class::column(ColumnId id) const
{
    const auto found = std::ranges::find(columns, id, &Column::id);
    return found == columns.end() ? nullptr : &*found;
}

Column* Class::column(ColumnId id)
{
    return const_cast<Column*>(std::as_const(*this).column(id));
}

const Column* Class::column(const QString& columnName) const
{
    const auto found = std::ranges::find_if(
        columns, [&](const Column& each) { return each.name.compare(columnName, Qt::CaseInsensitive) == 0; });
    return found == columns.end() ? nullptr : &*found;
}

const Person* Class::person(PersonId id) const
{
    const auto found = std::ranges::find(people, id, &Person::id);
    return found == people.end() ? nullptr : &*found;
}

Person* Class::person(PersonId id)
{
    return const_cast<Person*>(std::as_const(*this).person(id));
}

QString heldAs(SourceRole role, const Person& person)
{
    switch (role) {
    case SourceRole::Name:
        return person.name;
    case SourceRole::FirstName:
        return person.nameParts.first;
    case SourceRole::LastName:
        return person.nameParts.last;
    case SourceRole::Email:
        return person.email;
    case SourceRole::Other:
        break;
    }
    return {};
}

} // namespace fairteams
