#pragma once

#include "core/objective/Instance.h"

#include <array>

namespace fairteams {

class Judging;
class Strengths;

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

// Each appends how one goal stands in a split, if it applies.
void judgeSame(Judging& judging);
void judgeNotWith(Judging& judging);
void judgeChoices(Judging& judging);
void judgeNeverAlone(Judging& judging);
void judgeFriends(Judging& judging);
void judgeMix(Judging& judging);
void judgeSimilarLevel(Judging& judging);
void judgeEvenOut(Judging& judging);

struct GoalDefinition {
    Scope scope;
    void (*add)(const GoalInput&, Objective&); ///< Null for one that is turned into rules.
    void (*judge)(Judging&) = nullptr;         ///< Null for one without a chip.
};

/// In the order of the guarantee. Those with the scope of a plan come last.
inline constexpr std::array goalDefinitions{
    GoalDefinition{Scope::Structure, addSame, judgeSame},
    GoalDefinition{Scope::Structure, nullptr, judgeNotWith},
    GoalDefinition{Scope::Structure, addPlaces},
    GoalDefinition{Scope::Structure, addChoices, judgeChoices},
    GoalDefinition{Scope::Structure, addLeaders},
    GoalDefinition{Scope::Round, addNeverAlone, judgeNeverAlone},
    GoalDefinition{Scope::Round, addFriends, judgeFriends},
    GoalDefinition{Scope::Round, addMix, judgeMix},
    GoalDefinition{Scope::Round, addStrength},
    GoalDefinition{Scope::Round, addSimilarLevel, judgeSimilarLevel},
    GoalDefinition{Scope::Round, addEvenOut, judgeEvenOut},
    GoalDefinition{Scope::Plan, addEarlierRounds},
};

/// The allowance: by so many standard deviations a gap between team averages may exceed that of the best split.
constexpr double allowedDeviations = 0.25;

/// That for the ratings, in thousandths times the weight.
qint64 allowedGap(const Roster& roster, const Strengths& strengths, qint64 weight);

/// How often each of the people was in a team that was larger than most of its round.
std::vector<int> turnsInLargerTeams(const std::vector<Split>& rounds, const People& people);
/// The term without its level. It is empty where no team is larger than most, or nobody has had a turn.
TurnTerm turnsToTake(const GoalInput& input);

} // namespace fairteams
