#include "core/edit/RuleEdits.h"

#include "core/base/Limits.h"
#include "core/base/Tr.h"

#include <algorithm>

namespace fairteams {

namespace {

Result<Rules> withinRuleLimit(Rules rules)
{
    if (count(rules) > limits::maxRules)
        return Problem{Tr::tr("That is more than the limit of %L1 rules. Remove some first.").arg(limits::maxRules)};
    return rules;
}

} // namespace

Result<Rules> withRulesOfGroup(const Rules& rules, RuleGroup group, const Rules& typed)
{
    Rules result;
    auto next = typed.begin();
    for (const Rule& rule : rules) {
        if (!group.holds(rule))
            result.push_back(rule);
        else if (next != typed.end())
            result.push_back(*next++);
    }
    result.insert(result.end(), next, typed.end());
    return withinRuleLimit(std::move(result));
}

Result<Rules> withRule(Rules rules, const Rule& rule)
{
    if (std::ranges::find(rules, rule) == rules.end())
        rules.push_back(rule);
    return withinRuleLimit(std::move(rules));
}

bool namesOnePerson(const Rule& rule)
{
    const auto isFirst = [&](const Mention& member) { return member.id == rule.members.front().id; };
    return !isPinRule(rule) && !rule.members.empty() && std::ranges::all_of(rule.members, isFirst);
}

QStringList sleepersIn(const Rules& rules, const RosterIndex& index)
{
    QStringList names;
    for (const Rule& rule : rules) {
        for (const Mention& member : rule.members) {
            if (!isPinRule(rule) && index.find(member.id) == nullptr)
                names += member.name;
        }
    }
    names.removeDuplicates();
    return names;
}

void forgetSleepers(Class& whole, ActivityId activity)
{
    std::set<PersonId> present;
    for (const Person& person : whole.people)
        present.insert(person.id);
    const auto sleeps = [&](const Mention& mention) { return !present.contains(mention.id); };
    Rules kept;
    for (Rule rule : whole.rules) {
        const bool losesSome = rule.holdsIn(activity) && std::ranges::any_of(rule.members, sleeps);
        if (losesSome)
            std::erase_if(rule.members, sleeps);
        if (!losesSome || rule.members.size() > 1)
            kept.push_back(std::move(rule));
    }
    whole.rules = std::move(kept);
    std::erase_if(whole.activity(activity).locks, [&](const Lock& lock) { return sleeps(lock.person); });
}

} // namespace fairteams
