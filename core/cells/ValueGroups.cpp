#include "core/cells/ValueGroups.h"

#include "core/base/Limits.h"
#include "core/base/Names.h"
#include "core/base/Tr.h"

#include <algorithm>
#include <map>

namespace fairteams {

namespace {

struct Combination {
    QStringList values;
    std::vector<int> people = {};
};

bool agreeWhereFilled(const QStringList& a, const QStringList& b)
{
    return std::ranges::equal(a, b, [](const QString& one, const QString& other) {
        return one.isEmpty() || other.isEmpty() || one == other;
    });
}

void joinAny(std::vector<Combination>& groups, const Combination& partial)
{
    Combination* largest = nullptr;
    for (int at = 0; at < qMin(count(groups), limits::maxTeams); ++at) {
        if (agreeWhereFilled(groups[at].values, partial.values) &&
            (largest == nullptr || groups[at].people.size() > largest->people.size()))
            largest = &groups[at];
    }
    if (largest == nullptr) {
        groups.push_back(partial);
        return;
    }
    largest->people.insert(largest->people.end(), partial.people.begin(), partial.people.end());
    for (int column = 0; column < count(partial.values); ++column)
        largest->values[column] = std::max(largest->values[column], partial.values[column]);
}

} // namespace

ValueGroups valueGroups(const Roster& roster, const std::vector<GoalColumn>& columns)
{
    ValueGroups result{std::vector(roster.people.size(), anyGroup), {}};
    std::map<QStringList, std::vector<int>> holders;
    for (int at = 0; at < count(roster.people); ++at) {
        QStringList values;
        for (const GoalColumn& column : columns)
            values += column.keyOf(roster.people[at]);
        if (!roster.people[at].isOut())
            holders[values].push_back(at);
    }
    std::vector<Combination> groups;
    for (const auto& [values, people] : holders) {
        if (!values.contains(QString()))
            groups.push_back({values, people});
    }
    result.surelyApart = count(groups);
    for (const auto& [values, people] : holders) {
        if (values.count(QString()) == values.size())
            result.blanks = count(people);
        else if (values.contains(QString()))
            joinAny(groups, {values, people});
    }
    for (const Combination& group : groups) {
        for (const int person : group.people)
            result.groupOf[person] = count(result.sizes);
        result.sizes.push_back(count(group.people));
    }
    return result;
}

QString quotedNames(const std::vector<GoalColumn>& columns)
{
    QStringList names;
    for (const GoalColumn& column : columns)
        names += Tr::tr("“%1”").arg(column.column.name);
    return joinNames(names, 4);
}

} // namespace fairteams
