#include "core/edit/StoreView.h"

#include "core/base/Tr.h"
#include "core/cells/ColumnKinds.h"

#include <QHash>
#include <QSet>

#include <algorithm>

namespace fairteams {

namespace {

/// Gives the columns of a view their ids.
class ColumnMatcher
{
public:
    ColumnMatcher(Class& whole, const Roster& roster)
        : m_nextId(whole.nextColumnId)
    {
        std::set<ColumnId> known{ColumnId::None};
        for (const Column& column : roster.columns)
            known.insert(column.id);
        m_nextId = std::max(m_nextId, static_cast<int>(*known.rbegin()) + 1);
        for (const Column& column : whole.columns) {
            if (!known.contains(column.id))
                m_unclaimed.insert(column.name, column);
        }
    }

    Column matched(Column column)
    {
        if (column.id != ColumnId::None)
            return column;
        if (!m_unclaimed.contains(column.name)) {
            column.id = ColumnId{m_nextId++};
            return column;
        }
        Column stored = m_unclaimed.take(column.name);
        stored.kind = column.kind;
        return stored;
    }

private:
    int& m_nextId;
    QHash<QString, Column> m_unclaimed;
};

/// The roster's columns, and one for each name that only cells use.
std::vector<Column> columnsInUse(const Roster& roster)
{
    std::vector<Column> columns = roster.columns;
    QSet<QString> names;
    for (const Column& column : columns)
        names += column.name;
    for (const Participant& person : roster.people) {
        for (auto name = person.cells.keyBegin(); name != person.cells.keyEnd(); ++name) {
            if (!names.contains(*name)) {
                names += *name;
                columns.push_back({*name});
            }
        }
    }
    return columns;
}

QString ratingText(const Participant& person)
{
    return person.rating && person.unreadRating.isEmpty() ? toText(*person.rating) : person.unreadRating;
}

/// Ratings that come without a heading, as in a typed list, go into the column that held the ratings before.
std::optional<Column> ratingColumnOf(const Roster& roster, const Column* before, const std::vector<Column>& others)
{
    Column column{roster.ratingName};
    if (column.name.isEmpty() && before != nullptr && std::ranges::count(others, before->id, &Column::id) == 0)
        column = *before;
    const auto isRated = [](const Participant& person) { return person.rating || !person.unreadRating.isEmpty(); };
    if (column.name.isEmpty() && std::ranges::none_of(roster.people, isRated))
        return std::nullopt;
    column.name = freeColumnName(others, column.name.isEmpty() ? Tr::tr("Rating") : column.name);
    column.kind = ColumnKind::Number;
    return column;
}

void storeColumns(Class& whole, Activity& activity, const Roster& roster)
{
    ColumnMatcher matcher(whole, roster);
    std::vector<Column> columns = columnsInUse(roster);
    for (Column& column : columns)
        column = matcher.matched(column);
    const std::optional<Column> rating = ratingColumnOf(roster, whole.column(activity.rating), columns);
    activity.rating = ColumnId::None;
    if (rating) {
        const Column stored = matcher.matched(*rating);
        const auto place = std::ranges::find(whole.columns, stored.id, &Column::id);
        const int position = place == whole.columns.end() ? 0 : static_cast<int>(place - whole.columns.begin());
        columns.insert(columns.begin() + std::min(position, count(columns)), stored);
        activity.rating = stored.id;
    }
    whole.columns = std::move(columns);
}

void storePeople(Class& whole, Activity& activity, const Roster& roster)
{
    QHash<QString, ColumnId> ids;
    for (const Column& column : whole.columns)
        ids.insert(column.name, column.id);
    whole.nextPersonId = roster.nextId;
    // Being back in the class is not being back in an activity that they miss anyway.
    std::set<PersonId> wasHere;
    for (const Person& member : activity.away.empty() ? std::vector<Person>() : whole.members) {
        if (member.attendance == Attendance::Here)
            wasHere.insert(member.id);
    }
    whole.members.clear();
    activity.leaders.clear();
    for (const Participant& person : roster.people) {
        Person member{person.id, person.name, person.email, person.attendance(), {}, person.nameParts};
        if (member.attendance == Attendance::Elsewhere) {
            member.attendance = Attendance::Here;
            activity.away.insert(person.id);
        } else if (member.attendance == Attendance::Here && wasHere.contains(person.id)) {
            activity.away.erase(person.id);
        }
        for (const auto& [name, text] : person.cells.asKeyValueRange())
            member.cells.insert(ids[name], text);
        if (const QString rating = ratingText(person); !rating.isEmpty())
            member.cells.insert(activity.rating, rating);
        if (person.leader)
            activity.leaders.insert(person.id);
        whole.members.push_back(std::move(member));
    }
}

void storeRules(Class& whole, ActivityId activity, const Rules& rules)
{
    std::erase_if(whole.rules, [&](const Rule& rule) { return rule.holdsIn(activity); });
    for (Rule rule : rules) {
        // A team's number means something in one activity only.
        rule.activity = rule.kind == RuleKind::Pin ? activity : rule.activity;
        whole.rules.push_back(std::move(rule));
    }
}

} // namespace

void storeView(Class& whole, ActivityId activity, const ActivityView& before, const ActivityView& after)
{
    Activity& stored = whole.activity(activity);
    whole.name = after.name;
    whole.logo = after.logo;
    whole.history = after.history;
    whole.attendanceDate = after.attendanceDate;
    const ActivityId id = stored.info.id;
    stored.info = after.activity;
    stored.info.id = id;
    stored.options = after.options;
    stored.style = after.style;
    stored.style.topics.clear();
    stored.plan = after.plan;
    if (after.rules != before.rules)
        storeRules(whole, stored.info.id, after.rules);
    if (after.roster != before.roster) {
        storeColumns(whole, stored, after.roster);
        storePeople(whole, stored, after.roster);
        forgetLostColumns(whole);
        settleColumnKinds(whole);
    }
}

Class asClass(const ActivityView& view)
{
    Class whole;
    storeView(whole, ActivityId::None, {}, view);
    return whole;
}

void forgetLostColumns(Class& whole)
{
    for (Activity& activity : whole.activities) {
        std::erase_if(activity.options.goals, [&](const Goal& goal) { return whole.column(goal.column) == nullptr; });
        activity.options.settleWay();
        if (whole.column(activity.rating) == nullptr)
            activity.rating = ColumnId::None;
    }
}

} // namespace fairteams
