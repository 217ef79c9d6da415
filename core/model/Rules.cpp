#include "core/model/Rules.h"

#include "core/base/Names.h"
#include "core/base/Tr.h"

#include <algorithm>

namespace fairteams {

Rule makeRule(RuleKind kind, const People& people, const Roster& roster, int team)
{
    Rule rule{kind, {}, team};
    for (const PersonId id : people)
        rule.members.push_back({id, roster.find(id)->name});
    return rule;
}

Rules rulesOf(const Rules& rules, ActivityId activity)
{
    Rules holding = rules;
    std::erase_if(holding, [&](const Rule& rule) { return !rule.holdsIn(activity); });
    return holding;
}

People boundPeople(const Rule& rule, const RosterIndex& index)
{
    People people;
    for (const Mention& member : rule.members) {
        if (index.isPresent(member.id))
            people.push_back(member.id);
    }
    std::ranges::sort(people);
    people.erase(std::unique(people.begin(), people.end()), people.end());
    if (rule.kind != RuleKind::Pin && people.size() < 2)
        people.clear();
    return people;
}

QString describe(const Rule& rule, const RosterIndex& index)
{
    QStringList names;
    for (const Mention& member : rule.members)
        names += index.find(member.id) != nullptr ? index.nameOf(member.id) : member.name;
    switch (rule.kind) {
    case RuleKind::Together:
        return Tr::tr("keep %1 together").arg(joinNames(names));
    case RuleKind::Apart:
        return Tr::tr("keep %1 apart").arg(joinNames(names));
    case RuleKind::Pin:
        break;
    }
    return Tr::tr("lock %1 in team %2").arg(joinNames(names), QString::number(rule.team + 1));
}

QString describe(const Rule& rule, const RosterIndex& index, const TeamList& teams)
{
    if (rule.kind != RuleKind::Pin || teams.name(rule.team) == TeamList().name(rule.team))
        return describe(rule, index);
    const Mention& member = rule.members.front();
    const QString name = index.find(member.id) == nullptr ? member.name : index.nameOf(member.id);
    return Tr::tr("lock %1 in “%2”").arg(name, teams.name(rule.team));
}

} // namespace fairteams
