#pragma once

#include "core/plan/anneal/PairPrices.h"
#include "core/plan/designs/Design.h"

#include <optional>

namespace fairteams {

/// Puts the people of a drawn round on the positions of a design, by chance as far as the round's lines allow.
///
/// The first positions, which never meet, go to anchors: whoever or whatever belongs to one team in every round. That
/// is someone pinned, the empty seat of a smaller team, or a station.
class Placement
{
public:
    /// None where no design can hold the round: with unlike sizes, or two anchors in one team.
    static std::optional<Placement> of(const Round& round, const RoundProblem& problem);

    DesignShape shape(int rounds) const;

    /// The design's rounds with people on them, which the caller must check against the round's ceilings. Rounds past
    /// the design's last go through it again.
    std::vector<Split> place(const Design& design, int rounds, Random& random) const;

private:
    struct Anchor {
        int team = 0;
        PersonId person = PersonId::None;
    };

    bool addAnchors(const std::vector<int>& sizes, const Instance& instance, bool stations);
    void addGuests(const Round& round);
    void addAvoidances(const Instance& instance, const RoundProblem& problem);
    std::vector<int> seatGuests(const Design& design, Random& random) const;
    std::vector<int> labelTeams(const std::vector<int>& round, Random& random) const;

    int m_teams = 0;
    int m_size = 0;
    int m_strangers = 0;
    bool m_lastIsBench = false;
    std::vector<Anchor> m_anchors;
    People m_people;                        ///< The anchors' people, then the guests with those of a kind side by side.
    std::vector<int> m_kindStart;           ///< For each of them, where their kind starts,
    std::vector<int> m_kindEnd;             ///< and where it ends.
    std::vector<std::vector<int>> m_avoids; ///< For each of them, the others whom they should not meet.
};

/// A design knows no groups. This swaps the others of each into the team of its first person, as far as there is room.
void gatherGroups(Split& split, const Instance& instance, Random& random);

} // namespace fairteams
