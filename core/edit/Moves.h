#pragma once

#include "core/plan/repair/Adjust.h"
#include "core/plan/repair/MoveEvaluator.h"

namespace fairteams {

/// Moves a person to a team or the bench. In a plan of one round, their lock goes with them.
void movePerson(ClassData& data, int round, PersonId person, int place);
/// The same for several. Whoever did not play now does.
void movePeople(ClassData& data, int round, const People& people, int place);
void swapPeople(ClassData& data, int round, PersonId first, PersonId second);
/// Those who left lose their places, which others now fill.
void applyMoves(ClassData& data, int round, const std::vector<Move>& moves);
/// Pins the people to the teams that they have in the round, or frees them.
void setLocked(ClassData& data, int round, const People& people, bool locked);
/// Played rounds come first, so this also marks those before, or unmarks those after.
void setPlayed(ClassData& data, int round, bool played);
/// A blank name brings back the one that the naming gives.
void renameTeam(ClassData& data, int team, const QString& name);

/// What a move would lead to.
struct MoveVerdict {
    std::optional<Rating> spread; ///< None without ratings.
    std::vector<int> breaks;      ///< Positions of the rules that hold now and would not.
    bool movesHost = false;       ///< For a host who is locked, the lock breaks instead.
};

/// Judges moves in one round before they are made. Making it costs about as much as judge(), and each question then
/// takes microseconds. It answers for the class as it was when it was made.
class MovePreview
{
public:
    MovePreview(const ClassData& data, int round);

    /// The people are present. A place is a team or benchPlace.
    MoveVerdict ofMove(PersonId person, int place) { return verdictOn({{numberOf(person), place}}); }
    MoveVerdict ofSwap(PersonId first, PersonId second);

private:
    int numberOf(PersonId person) const;
    MoveVerdict verdictOn(const MoveEvaluator::Steps& steps);

    MoveEvaluator m_evaluator;
    Rules m_rules;
    bool m_locksFollow;
};

} // namespace fairteams
