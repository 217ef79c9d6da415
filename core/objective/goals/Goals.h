#pragma once

#include "core/objective/Instance.h"

#include <array>

namespace fairteams {

/// What a goal is built from.
struct GoalInput {
    const RoundProblem& problem;
    const Instance& instance;                ///< But for its objective.
    std::vector<const Participant*> persons; ///< By position in the instance.

    int rosterPosition(int person) const { return static_cast<int>(persons[person] - problem.roster.people.data()); }
};

// Each appends the lines and terms of one goal, if that applies.
void addSame(const GoalInput& input, Objective& objective);
void addPlaces(const GoalInput& input, Objective& objective);
void addChoices(const GoalInput& input, Objective& objective);
void addLeaders(const GoalInput& input, Objective& objective);
void addNeverAlone(const GoalInput& input, Objective& objective);
void addFriends(const GoalInput& input, Objective& objective);
void addMix(const GoalInput& input, Objective& objective);
void addStrength(const GoalInput& input, Objective& objective);
void addSimilarLevel(const GoalInput& input, Objective& objective);
void addEvenOut(const GoalInput& input, Objective& objective);
void addEarlierRounds(const GoalInput& input, Objective& objective);

struct GoalBuilder {
    void (*add)(const GoalInput&, Objective&);
    Scope scope;
};

/// In the order of the guarantee. Those with the scope of a plan come last.
inline constexpr std::array goalBuilders{
    GoalBuilder{addSame, Scope::Structure},     GoalBuilder{addPlaces, Scope::Structure},
    GoalBuilder{addChoices, Scope::Structure},  GoalBuilder{addLeaders, Scope::Structure},
    GoalBuilder{addNeverAlone, Scope::Round},   GoalBuilder{addFriends, Scope::Round},
    GoalBuilder{addMix, Scope::Round},          GoalBuilder{addStrength, Scope::Round},
    GoalBuilder{addSimilarLevel, Scope::Round}, GoalBuilder{addEvenOut, Scope::Round},
    GoalBuilder{addEarlierRounds, Scope::Plan},
};

/// How often each of the people was in a team that was larger than most of its round.
std::vector<int> turnsInLargerTeams(const std::vector<Split>& rounds, const People& people);
/// The term without its level. It is empty where no team is larger than most, or nobody has had a turn.
TurnTerm turnsToTake(const GoalInput& input);

} // namespace fairteams
