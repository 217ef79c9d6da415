#pragma once

#include "core/model/Roster.h"
#include "core/model/Team.h"
#include <algorithm>
#include <set>

namespace fairteams {

/// Follows an activity through renames. Never reused within a class.
enum class ActivityId : int { None = 0 };

/// Each has a row in RuleKinds.cpp.
enum class RuleKind {
    Together,
    Apart,
    Pin,
    PreferTogether, ///< Each pair, if possible. Groups that overlap do not merge.
    PreferApart,
    Meet,   ///< The first shares a team with each of the others, in some round of the activity or the day.
    OnlyIn, ///< Each is in one of the rule's teams, or sits out.
    Across, ///< They are spread over the teams. Only a view has such rules.
};

/// The naming of a person in a rule, a wish or a lock.
struct Mention {
    PersonId id = PersonId::None; ///< None while the name is unknown or ambiguous, which blocks the draw.
    QString name = {};            ///< As typed, or as last known for someone who has left the roster.

    bool operator==(const Mention&) const = default;
};

/// The naming of a team in a rule.
struct TeamMention {
    int number = 0;    ///< Team::number, which a team keeps through renames and moves. 0 where the name says which.
    QString name = {}; ///< Without a number: a topic, or a text that fits no team. With one, a view keeps it current.
    int position = -1; ///< Of its card, which a view fills in. -1 for a team that is not there.

    bool operator==(const TeamMention& other) const
    {
        return number == other.number && (number != 0 || name == other.name);
    }
};

/// Binds only those of its people who are on the roster and present. A class holds no pins: a view makes one of each
/// of its activity's locks.
struct Rule {
    RuleKind kind = RuleKind::Together;
    std::vector<Mention> members;
    int team = 0;                           ///< For a pin, which has one member: the team, counted from 0.
    ActivityId activity = ActivityId::None; ///< The only one in which it holds; None for all.
    std::vector<TeamMention> teams = {};    ///< For OnlyIn.
    bool isInherited = false;               ///< A view made it of a team of the activity that this one is built on.

    bool holdsIn(ActivityId id) const { return activity == ActivityId::None || activity == id; }

    bool operator==(const Rule&) const = default;
};

using Rules = std::vector<Rule>;

inline bool isPinRule(const Rule& rule)
{
    return rule.kind == RuleKind::Pin;
}

inline bool hasRuleOf(RuleKind kind, const Rules& rules)
{
    return std::ranges::find(rules, kind, &Rule::kind) != rules.end();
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

/// The lower id first.
using PersonPair = std::pair<PersonId, PersonId>;
using PersonPairs = std::set<PersonPair>;

/// The pairs that the rules of a kind name among those who are present. It ends once they pass the limit.
PersonPairs pairsOf(RuleKind kind, const Rules& rules, const RosterIndex& index);
/// Those of the pairs who share a team.
PersonPairs pairsTogether(const PersonPairs& pairs, const std::vector<People>& teams);

/// Fills in the position of each team that a rule names by its topic.
void findTopics(Rules& rules, const QStringList& topics);

/// The rule in the user's words: "keep Ava and Ben apart".
QString describe(const Rule& rule, const RosterIndex& index);
/// The same, but a lock gives its team's name, where that is not the one of its position.
QString describe(const Rule& rule, const RosterIndex& index, const TeamList& teams);

} // namespace fairteams
