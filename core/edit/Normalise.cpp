#include "core/edit/Normalise.h"

#include "core/cells/ColumnKinds.h"
#include "core/cells/NameIndex.h"
#include "core/edit/Outdated.h"
#include "core/edit/RenamedInCells.h"
#include "core/model/ActivityView.h"
#include <unordered_map>

namespace fairteams {
namespace {

using PeopleById = std::unordered_map<PersonId, const Person*>;

PeopleById indexed(const std::vector<Person>& people)
{
    PeopleById index;
    index.reserve(people.size());
    for (const Person& person : people)
        index.emplace(person.id, &person);
    return index;
}

/// Most edits meet no mention, and few meet one without a person, so each index is made when it is first needed.
class MentionBinder
{
public:
    MentionBinder(const Class& edited, const Class& before)
        : m_edited(edited)
        , m_before(before)
    {
    }

    void bind(Mention& mention)
    {
        if (m_now.empty())
            m_now = indexed(m_edited.people);
        const auto found = m_now.find(m_now.contains(mention.id) ? mention.id : personNowMeant(mention));
        if (found != m_now.end() && !found->second->name.isEmpty())
            mention = {found->first, found->second->name};
    }

private:
    PersonId personNowMeant(const Mention& mention)
    {
        if (!m_names) {
            m_roster = rosterOf(m_edited, {});
            m_names.emplace(m_roster);
            m_earlier = indexed(m_before.people);
        }
        People found;
        if (mention.id == PersonId::None) {
            found = m_names->matching(mention.name);
        } else {
            found = m_names->withFullName(mention.name);
            std::erase_if(found, [this](PersonId id) { return !hasJustTakenTheName(id); });
        }
        return found.size() == 1 ? found.front() : PersonId::None;
    }

    /// A namesake who was there all along is somebody else, and so is one who comes back as themselves.
    bool hasJustTakenTheName(PersonId id) const
    {
        const auto earlier = m_earlier.find(id);
        if (earlier == m_earlier.end())
            return static_cast<int>(id) >= m_before.nextPersonId;
        return spokenKey(earlier->second->name) != spokenKey(m_now.at(id)->name);
    }

    const Class& m_edited;
    const Class& m_before;
    PeopleById m_now;
    PeopleById m_earlier;
    Roster m_roster;
    std::optional<NameIndex> m_names; ///< Of m_roster.
};

void dropCellsOfLostColumns(Class& whole)
{
    std::set<ColumnId> columns;
    for (const Column& column : whole.columns)
        columns.insert(column.id);
    const auto isLost = [&](ColumnId column) { return !columns.contains(column); };
    for (Person& person : whole.people) {
        // Asking first keeps the cells shared with those that undo holds.
        if (std::any_of(person.cells.keyBegin(), person.cells.keyEnd(), isLost))
            person.cells.removeIf([&](const auto& cell) { return isLost(cell.key()); });
    }
}

void forgetLostColumns(Activity& activity, const Class& whole)
{
    if (std::erase_if(activity.options.goals, [&](const Goal& goal) { return whole.column(goal.column) == nullptr; }) >
        0)
        activity.options.settleWay();
    if (whole.column(activity.rating) == nullptr)
        activity.rating = ColumnId::None;
}

/// Those to a team that is gone, and the second of someone who has taken over a leaver's.
void dropSpareLocks(Activity& activity)
{
    std::set<PersonId> locked;
    std::vector<Lock> kept;
    for (const Lock& lock : activity.locks) {
        const bool isSecond = lock.person.id != PersonId::None && locked.contains(lock.person.id);
        if (isSecond || activity.teams.positionOf(lock.team) < 0)
            continue;
        locked.insert(lock.person.id);
        kept.push_back(lock);
    }
    activity.locks = std::move(kept);
}

} // namespace

void normalise(Class& edited, const Class& before)
{
    if (edited.people != before.people) {
        rebindMentions(edited, before);
        settleColumnKinds(edited, before);
    }
    if (edited.columns != before.columns || edited.people.size() > before.people.size())
        dropCellsOfLostColumns(edited);
    std::erase_if(edited.rules, [&](const Rule& rule) {
        return rule.activity != ActivityId::None && !edited.hasActivity(rule.activity);
    });
    for (Activity& activity : edited.activities) {
        forgetLostColumns(activity, edited);
        dropSpareLocks(activity);
        if (activity.options.basis && !edited.hasActivity(activity.options.basis->activity))
            activity.options.basis.reset();
        if (!before.hasActivity(activity.info.id) || before.activity(activity.info.id).teams != activity.teams)
            activity.teams.partNamesakes();
    }
    noteChangedSettings(edited, before);
}

void rebindMentions(Class& edited, const Class& before)
{
    followRenames(edited, before);
    MentionBinder binder(edited, before);
    forEachMention(edited, [&](Mention& mention) { binder.bind(mention); });
}

} // namespace fairteams
