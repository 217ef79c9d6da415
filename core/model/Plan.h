#pragma once

#include "core/model/Game.h"
#include "core/model/Roster.h"

namespace fairteams {

/// Stands for a team where someone sits out.
constexpr int benchPlace = -1;
/// Stands for a team where someone is in none, and not on the bench.
constexpr int noPlace = -2;
/// Stands for a team where someone is shown as here but not playing. No split holds it.
constexpr int sidelinePlace = -3;

/// Stands for a problem and a split of it, so that a proof ends when either changes.
enum class Fingerprint : quint64 {
    None = 0,
    Fresh = 1, ///< Proven just now. stampProofs() puts the real one in its place.
};

/// The same on every platform, so it can be stored.
Fingerprint fingerprintOf(const QByteArray& bytes);

/// Why a split is less even than the best one, within the allowance.
enum class Concession { None, NewTeamMates, OtherTeams };

/// The goals on which a split is proven best, and what it gave up.
struct GoalProof {
    Fingerprint print = Fingerprint::None;
    quint64 lines = 0; ///< A bit for each line that the judge reports on, in order of rank.

    Concession concession = Concession::None;
    std::optional<Rating> possibleSpread = {}; ///< That of the best split, where this one's is larger.

    bool operator==(const GoalProof&) const = default;
};

/// The teams of one round, by position, as planners and views work with them. It may hold people who are now absent or
/// off the roster: they keep their place in case they come back, and attending() leaves them out.
struct Split {
    std::vector<People> teams;
    People bench;
    Fingerprint proof = Fingerprint::None; ///< For what the spread is proven smallest: ask isProvenBest().
    bool played = false;                   ///< The round is over: attendance and replanning leave it alone.
    Games games = {};
    GoalProof goalProof = {};            ///< Ask goalClaims().
    std::optional<Balance> balance = {}; ///< What it was drawn by, where its sizes would say otherwise.

    /// A team from 0, benchPlace or noPlace.
    int placeOf(PersonId id) const;
    /// Takes the person from wherever they are and puts them in a team, on the bench or nowhere.
    void move(PersonId id, int place);

    bool operator==(const Split&) const = default;
};

/// Tells a plan from others through absences and moves. It gets one when its activity adopts it.
enum class PlanId : int { None = 0 };

/// One split a round; none before the first draw.
struct Plan {
    std::vector<Split> rounds;
    PlanId id = PlanId::None;
    QStringList topics = {}; ///< Where choices made the teams: the topic of each.

    bool operator==(const Plan&) const = default;
};

/// Everyone who has a place in a split, team after team and then the bench, and the place of each.
struct Seating {
    People people;
    std::vector<int> places;

    explicit Seating(const Split& split);
};

/// The split without those who are off the roster or, unless it was played, absent.
Split attending(Split split, const RosterIndex& index);

/// Those who are here but do not play, and have no place in the split as it is attended.
People notPlaying(const Split& attended, const Roster& roster);

/// Those who are present but have no place in the split, in roster order.
People unplaced(const Split& split, const Roster& roster);

/// The same team-mates and the same bench, whatever the teams are called.
bool isSameSplit(Split a, Split b);

} // namespace fairteams
