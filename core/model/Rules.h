#pragma once

#include "core/model/Roster.h"

namespace fairteams {

enum class RuleKind { Together, Apart, Pin };

/// A person named in a rule.
struct RuleMember {
    PersonId id = PersonId::None; ///< None while the name is unknown or ambiguous, which blocks the draw.
    QString name = {};            ///< As typed, or as last known for someone who has left the roster.

    bool operator==(const RuleMember&) const = default;
};

/// Binds only those of its people who are on the roster and present.
struct Rule {
    RuleKind kind = RuleKind::Together;
    std::vector<RuleMember> members;
    int team = 0; ///< For a pin, which has one member: the team, counted from 0.

    bool operator==(const Rule&) const = default;
};

using Rules = std::vector<Rule>;

Rule makeRule(RuleKind kind, const People& people, const Roster& roster, int team = 0);

/// The people whom the rule binds now, each once. Empty if it sleeps.
People boundPeople(const Rule& rule, const RosterIndex& index);

/// The rule in the user's words: "keep Ava and Ben apart".
QString describe(const Rule& rule, const RosterIndex& index);

} // namespace fairteams
