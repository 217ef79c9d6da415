#pragma once

#include "core/objective/Instance.h"

#include <array>
#include <unordered_map>

namespace fairteams {

class Judging;
class Strengths;

/// What a goal is built from.
struct GoalInput {
    const RoundProblem& problem;
    const Instance& instance;                ///< But for its objective.
    std::vector<const Participant*> persons; ///< By position in the instance.

    /// The position of each person.
    std::unordered_map<PersonId, int> positions() const
    {
        std::unordered_map<PersonId, int> all;
        for (const Participant* person : persons)
            all.emplace(person->id, count(all));
        return all;
    }

    int rosterPosition(int person) const { return static_cast<int>(persons[person] - problem.roster.people.data()); }
};

// Each appends the lines and terms of one goal, if that applies.
void addSame(const GoalInput& input, Objective& objective);
void addPlaces(const GoalInput& input, Objective& objective);
void addAllowedTeams(const GoalInput& input, Objective& objective);
void addChoices(const GoalInput& input, Objective& objective);
void addLeaders(const GoalInput& input, Objective& objective);
void addMeet(const GoalInput& input, Objective& objective);
void addIfPossible(const GoalInput& input, Objective& objective);
void addNeverAlone(const GoalInput& input, Objective& objective);
void addFriends(const GoalInput& input, Objective& objective);
void addAcross(const GoalInput& input, Objective& objective);
void addMix(const GoalInput& input, Objective& objective);
void addStrength(const GoalInput& input, Objective& objective);
void addSimilarLevel(const GoalInput& input, Objective& objective);
void addEvenOut(const GoalInput& input, Objective& objective);
void addEarlierRounds(const GoalInput& input, Objective& objective);

// Each appends how one goal stands in a split, if it applies.
void judgeSame(Judging& judging);
void judgeNotWith(Judging& judging);
void judgeChoices(Judging& judging);
void judgeMeet(Judging& judging);
void judgeIfPossible(Judging& judging);
void judgeNeverAlone(Judging& judging);
void judgeFriends(Judging& judging);
void judgeAcross(Judging& judging);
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
    GoalDefinition{Scope::Structure, addAllowedTeams},
    GoalDefinition{Scope::Structure, addChoices, judgeChoices},
    GoalDefinition{Scope::Structure, addLeaders},
    GoalDefinition{Scope::Bending, addMeet, judgeMeet},
    GoalDefinition{Scope::Bending, addIfPossible, judgeIfPossible},
    GoalDefinition{Scope::Round, addNeverAlone, judgeNeverAlone},
    GoalDefinition{Scope::Round, addFriends, judgeFriends},
    GoalDefinition{Scope::Round, addAcross, judgeAcross},
    GoalDefinition{Scope::Round, addMix, judgeMix},
    GoalDefinition{Scope::Round, addStrength},
    GoalDefinition{Scope::Round, addSimilarLevel, judgeSimilarLevel},
    GoalDefinition{Scope::Round, addEvenOut, judgeEvenOut},
    GoalDefinition{Scope::Plan, addEarlierRounds},
};

/// Whether the firm rules and the values that stay the same allow it, as far as the two units alone show.
bool mayShareTeam(const Instance& instance, const Objective& objective, int first, int second);

/// So many of the pairs never meet, at least, if nobody has more than `mates` team-mates in all.
int leastMissedMeetings(const PersonPairs& pairs, int mates);
/// The pairs without those whom a firm rule keeps apart.
PersonPairs withoutRivals(PersonPairs pairs, const RoundProblem& problem);

/// The allowance: by so many standard deviations a gap between team averages may exceed that of the best split.
constexpr double allowedDeviations = 0.25;

/// That for the ratings, in thousandths times the weight.
qint64 allowedGap(const Roster& roster, const Strengths& strengths, qint64 weight);

/// How often each of the people was in a team that was larger than most of its round.
std::vector<int> turnsInLargerTeams(const std::vector<Split>& rounds, const People& people);
/// The term without its level. It is empty where no team is larger than most, or nobody has had a turn.
TurnTerm turnsToTake(const GoalInput& input);

} // namespace fairteams
