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

std::optional<Rule> ruleToBend(const Rules& rules, const std::vector<int>& clash)
{
    std::optional<int> last;
    for (const int at : clash) {
        if (at < count(rules) && bentKindOf(rules[at].kind) && !rules[at].isInherited)
            last = std::max(last.value_or(at), at);
    }
    return last ? std::optional(rules[*last]) : std::nullopt;
}

void bendRule(Class& whole, const Rule& rule)
{
    Rule bent = rule;
    bent.kind = bentKindOf(rule.kind).value_or(rule.kind);
    std::ranges::replace(whole.rules, rule, bent);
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
        const RuleDefinition& definition = definitionOf(rule.kind);
        if (losesSome && definition.form == RuleForm::OneWithOthers && sleeps(rule.members.front()))
            continue;
        if (losesSome)
            std::erase_if(rule.members, sleeps);
        if (!losesSome || count(rule.members) >= definition.fewestPeople())
            kept.push_back(std::move(rule));
    }
    whole.rules = std::move(kept);
    std::erase_if(whole.activity(activity).locks, [&](const Lock& lock) { return sleeps(lock.person); });
}

} // namespace fairteams
