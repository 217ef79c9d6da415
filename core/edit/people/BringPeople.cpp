#include "core/edit/people/BringPeople.h"

#include "core/base/Limits.h"
#include "core/base/Tr.h"
#include "core/edit/ColumnEdits.h"
#include "core/edit/Normalise.h"
#include "core/edit/PersonEdits.h"
#include "core/model/RuleKinds.h"
#include <algorithm>
#include <map>
#include <set>

namespace fairteams {

namespace {

Activity* activityNamed(Class& whole, const QString& name)
{
    const auto found = std::ranges::find_if(
        whole.activities, [&](const Activity& each) { return each.info.name.compare(name, Qt::CaseInsensitive) == 0; });
    return found == whole.activities.end() ? nullptr : &*found;
}

/// The target's column of the same name, which is made if there is none.
ColumnId counterpartOf(ColumnId column, const Class& source, Class& target)
{
    const Column* own = source.column(column);
    if (own == nullptr)
        return ColumnId::None;
    const Column* found = target.column(own->name);
    return found != nullptr ? found->id : addColumn(target, *own);
}

class PeopleBringer
{
public:
    PeopleBringer(Class& target, const Class& source)
        : m_target(target)
        , m_source(source)
    {
    }

    void bring(const std::set<PersonId>& people, bool mayBeThere)
    {
        for (const Person& person : m_source.people) {
            if (people.contains(person.id))
                addCopyOf(person, mayBeThere);
        }
        for (const Rule& rule : m_source.rules)
            bringRule(rule);
        for (const Activity& activity : m_source.activities) {
            if (Activity* same = activityNamed(m_target, activity.info.name))
                bringParts(activity, *same);
        }
    }

private:
    void addCopyOf(const Person& person, bool mayBeThere)
    {
        Person copy = person;
        copy.cells.clear();
        for (const auto& [column, cell] : person.cells.asKeyValueRange())
            copy.setCell(counterpartOf(column, m_source, m_target), cell);
        const auto isTheSame = [&](const Person& other) {
            return other.name == copy.name && other.email == copy.email && other.cells == copy.cells;
        };
        if (mayBeThere && std::ranges::any_of(m_target.people, isTheSame))
            return;
        Person& added = addPerson(m_target, person.name);
        copy.id = added.id;
        added = copy;
        m_ids[person.id] = copy.id;
        m_brought.insert(person.id);
    }

    /// Someone who stays behind gets an id that nobody has, as if they had left the target.
    Mention mentionThere(const Mention& mention)
    {
        if (!m_ids.contains(mention.id))
            m_ids[mention.id] = PersonId{m_target.nextPersonId++};
        return {m_ids[mention.id], mention.name};
    }

    std::vector<Mention> mentionsThere(const std::vector<Mention>& mentions)
    {
        std::vector<Mention> there;
        for (const Mention& mention : mentions) {
            if (mention.id != PersonId::None)
                there.push_back(mentionThere(mention));
        }
        return there;
    }

    void bringRule(Rule rule)
    {
        const auto isBrought = [this](const Mention& member) { return m_brought.contains(member.id); };
        const auto isInSource = [this](const Mention& member) { return m_source.person(member.id) != nullptr; };
        if (std::ranges::none_of(rule.members, isBrought) ||
            std::ranges::count_if(rule.members, isInSource) < definitionOf(rule.kind).fewestPeople())
            return;
        if (rule.activity != ActivityId::None) {
            const Activity* same = activityNamed(m_target, m_source.activity(rule.activity).info.name);
            if (same == nullptr)
                return;
            rule.activity = same->info.id;
        }
        rule.members = mentionsThere(rule.members);
        m_target.rules.push_back(std::move(rule));
    }

    void bringParts(const Activity& from, Activity& to)
    {
        if (to.rating == ColumnId::None)
            to.rating = counterpartOf(from.rating, m_source, m_target);
        for (const PersonId id : m_brought) {
            if (from.leaders.contains(id))
                to.leaders.insert(m_ids[id]);
            if (from.info.roles.contains(id))
                to.info.roles[m_ids[id]] = from.info.roles[id];
        }
        for (const Wish& wish : from.options.wishes) {
            if (m_brought.contains(wish.person.id))
                to.options.wishes.push_back({mentionThere(wish.person), mentionsThere(wish.friends)});
        }
    }

    Class& m_target;
    const Class& m_source;
    std::set<PersonId> m_brought;       ///< By their ids in the source.
    std::map<PersonId, PersonId> m_ids; ///< From those to the ids in the target.
};

std::optional<Problem> pastLimits(const Class& whole)
{
    if (count(whole.people) <= limits::maxPeople && count(whole.rules) <= limits::maxRules &&
        count(whole.columns) <= limits::maxColumns && count(whole.activities) <= limits::maxActivities)
        return std::nullopt;
    return Problem{Tr::tr("That is more than one class can hold. The limit is %L1 people.").arg(limits::maxPeople)};
}

/// The first class that has an activity gives its settings, and each gives its goals. Times, and so breaks, stay
/// behind.
void addActivitiesOf(const Class& source, Class& combined)
{
    const std::size_t known = combined.activities.size();
    for (const Activity& activity : source.activities) {
        if (activity.info.isBreak)
            continue;
        Activity* same = activityNamed(combined, activity.info.name);
        if (same == nullptr) {
            same = &combined.activities.emplace_back();
            same->info = {.id = ActivityId{combined.nextActivityId++},
                          .name = activity.info.name,
                          .leaderWord = activity.info.leaderWord};
            same->teams.style = activity.teams.style;
            same->options = activity.options;
            same->options.goals.clear();
            same->options.wishes.clear();
        }
        for (Goal goal : activity.options.goals) {
            goal.column = counterpartOf(goal.column, source, combined);
            if (std::ranges::count(same->options.goals, goal) == 0)
                same->options.goals.push_back(goal);
        }
    }
    for (Activity& added : std::span(combined.activities).subspan(known)) {
        if (std::optional<Basis>& basis = added.options.basis)
            basis->activity = activityNamed(combined, source.activity(basis->activity).info.name)->info.id;
    }
}

} // namespace

Result<Done> bringPeople(Class& target, const Class& source, const People& people)
{
    Class grown = target;
    PeopleBringer(grown, source).bring({people.begin(), people.end()}, true);
    if (const std::optional<Problem> problem = pastLimits(grown))
        return *problem;
    normalise(grown, target);
    target = std::move(grown);
    return Done{};
}

Result<Class> combinedClass(std::span<const Class> classes, QDate today)
{
    Class combined;
    combined.activities.clear();
    QStringList origins;
    for (const Class& source : classes) {
        addActivitiesOf(source, combined);
        std::set<PersonId> everyone;
        for (const Person& person : source.people)
            everyone.insert(person.id);
        PeopleBringer(combined, source).bring(everyone, false);
        for (Person& person : std::span(combined.people).subspan(origins.size())) {
            origins += source.name;
            if (source.attendanceDate != today)
                person.attendance = Attendance::Here;
        }
    }
    const ColumnId origin = addColumn(
        combined,
        {.name = Tr::tr("Class"), .kind = ColumnKind::Category, .shownToEveryone = true, .kindIsChosen = true});
    for (int at = 0; at < count(origins); ++at)
        combined.people[at].setCell(origin, origins[at]);
    for (Activity& activity : combined.activities)
        activity.options.goals.push_back({GoalKind::Mix, origin});
    if (std::ranges::any_of(combined.people, &Person::isOut))
        combined.attendanceDate = today;
    if (const std::optional<Problem> problem = pastLimits(combined))
        return *problem;
    return combined;
}

} // namespace fairteams
