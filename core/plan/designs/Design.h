#pragma once

#include <vector>

namespace fairteams {

/// Rounds on bare positions, 0 to teams × size - 1: for each round, the team of each position.
using Design = std::vector<std::vector<int>>;

/// What a design without repeats is wanted for.
struct DesignShape {
    int teams = 0;
    int size = 0;
    int rounds = 0;
    int strangers = 0; ///< The first so many positions never meet each other. At most one for each team.

    int positions() const { return teams * size; }
};

/// The design in which these positions sit side by side, team after team and round after round.
inline Design designOfSeats(const std::vector<int>& seats, int positions, int size)
{
    Design design(seats.size() / positions, std::vector<int>(positions));
    for (int seat = 0; seat < static_cast<int>(seats.size()); ++seat)
        design[seat / positions][seats[seat]] = seat % positions / size;
    return design;
}

} // namespace fairteams
