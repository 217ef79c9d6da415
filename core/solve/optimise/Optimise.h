#pragma once

#include "core/solve/optimise/LocalSearch.h"
#include "core/solve/optimise/SizeChoices.h"

namespace fairteams {

struct Optimum {
    Candidate best;
    Cost ceilings;       ///< Every split within these is as good: the best cost, with the tolerance on the spread.
    SizeChoices choices; ///< The sizes that such splits can have.
    qint64 bestSpread = 0;
    bool spreadProven = false; ///< No split that is as good on the earlier levels has a smaller spread.
    bool sizesProven = false;  ///< No split has sizes closer to those asked for.
    bool allProven = true;
    quint64 provenLines = 0; ///< A bit for each level on which no split that is as good on the earlier ones is better.
};

/// Settles the levels one after another, starting from a split that keeps the rules and fills every team. At each,
/// local and exact search take turns with growing budget until a bound or a finished search shows that it is the best.
/// With `choicesAreBest`, the start is known to be the best on the lines of the choices.
Optimum optimise(const Instance& instance, const std::vector<int>& start, Random& random, StepBudget& budget,
                 bool choicesAreBest = false);

} // namespace fairteams
