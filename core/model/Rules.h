#pragma once

#include "core/model/Roster.h"
#include "core/model/Team.h"

namespace fairteams {

/// Follows an activity through renames. Never reused within a class.
enum class ActivityId : int { None = 0 };

enum class RuleKind { Together, Apart, Pin };

/// The naming of a person in a rule, a wish or a lock.
struct Mention {
    PersonId id = PersonId::None; ///< None while the name is unknown or ambiguous, which blocks the draw.
    QString name = {};            ///< As typed, or as last known for someone who has left the roster.

    bool operator==(const Mention&) const = default;
};

/// Binds only those of its people who are on the roster and present. A class holds no pins: a view makes one of each
/// of its activity's locks.
struct Rule {
    RuleKind kind = RuleKind::Together;
    std::vector<Mention> members;
    int team = 0;                           ///< For a pin, which has one member: the team, counted from 0.
    ActivityId activity = ActivityId::None; ///< The only one in which it holds; None for all.

    bool holdsIn(ActivityId id) const { return activity == ActivityId::None || activity == id; }

    bool operator==(const Rule&) const = default;
};

using Rules = std::vector<Rule>;

inline bool isPinRule(const Rule& rule)
{
    return rule.kind == RuleKind::Pin;
}

/// No draw takes this person out of this team.
struct Lock {
    Mention person;
    TeamId team = TeamId::None;

    bool operator==(const Lock&) const = default;
};

Rule makeRule(RuleKind kind, const People& people, const Roster& roster, int team = 0);

/// Those that hold in an activity.
Rules rulesOf(const Rules& rules, ActivityId activity);

/// The people whom the rule binds now, each once. Empty if it sleeps.
People boundPeople(const Rule& rule, const RosterIndex& index);

/// The rule in the user's words: "keep Ava and Ben apart".
QString describe(const Rule& rule, const RosterIndex& index);
/// The same, but a lock gives its team's name, where that is not the one of its position.
QString describe(const Rule& rule, const RosterIndex& index, const TeamList& teams);

} // namespace fairteams
