#pragma once

#include "core/model/ActivityView.h"
#include "core/model/RuleKinds.h"

namespace fairteams {

/// The typed rules of one box in the editor that hold for the whole class, or for one activity only.
struct RuleGroup {
    RuleKind kind = RuleKind::Together;
    ActivityId activity = ActivityId::None;

    bool holds(const Rule& rule) const
    {
        return definitionOf(rule.kind).box() == kind && rule.activity == activity && !rule.isInherited;
    }
};

/// Puts `typed` in the places of the group's rules, so that all others keep their order. Fails past the limit.
Result<Rules> withRulesOfGroup(const Rules& rules, RuleGroup group, const Rules& typed);

/// Adds a rule unless it is there. Fails past the limit.
Result<Rules> withRule(Rules rules, const Rule& rule);

/// Of the rules of a view at these positions, the one that was typed last and could hold "if possible".
std::optional<Rule> ruleToBend(const Rules& rules, const std::vector<int>& clash);
void bendRule(Class& whole, const Rule& rule);

/// The names in typed rules of those who are no longer on the roster.
QStringList sleepersIn(const Rules& rules, const RosterIndex& index);
/// Takes them out of the rules that hold in the activity, along with the rules that then bind nobody.
void forgetSleepers(Class& whole, ActivityId activity);

} // namespace fairteams
