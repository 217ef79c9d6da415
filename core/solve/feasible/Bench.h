#pragma once

#include "core/objective/Instance.h"
#include "core/solve/feasible/Feasibility.h"

namespace fairteams {

/// Everyone who is present, before anyone is set aside.
struct Lineup {
    const RoundProblem& problem;
    People people;
    Constraints constraints;
    Sizes sizes;

    SeatCounts room() const { return {count(people), count(sizes.teams), sizes.bench}; }
};

/// The lineup without some people, given by position. With Sizes::lone, the last team goes with the one person.
Lineup without(const Lineup& lineup, const std::vector<int>& aside);

struct Aside {
    std::vector<int> people;
    bool sizesProven = true; ///< No other choice gives sizes closer to those asked for.
};

/// Picks the positions of those who sit out, or of the one who is left alone, before any balancing. All choices that
/// do best on rules, sizes and leaders, then on taking turns and then on letting the goals hold, are equally likely. It
/// may pick fewer than asked where groups do not fit. `feasibility` is the Found answer for the lineup's rules.
Aside pickAside(const Lineup& lineup, const Feasibility& feasibility, Random& random, const Progress& progress);

} // namespace fairteams
