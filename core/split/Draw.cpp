#include "core/split/Draw.h"

#include "core/split/DrawRound.h"

#include <algorithm>

namespace fairteams {

Result<Draw> draw(const DrawRequest& request, Random& random, Progress& progress)
{
    std::vector<Split> earlier;
    for (const PastDraw& past : request.history.draws) {
        if (request.history.on)
            earlier.insert(earlier.end(), past.plan.rounds.begin(), past.plan.rounds.end());
    }
    earlier.insert(earlier.end(), request.played.begin(), request.played.end());
    Draw result{{request.played}, {}};
    while (count(result.plan.rounds) < request.options.rounds) {
        const Result<Round> round = drawRound({request.roster, request.rules, request.options, earlier,
                                               count(result.plan.rounds), request.avoid, request.mayBreakRules},
                                              random, progress);
        if (!round)
            return round.problems();
        result.plan.rounds.push_back(round->split);
        earlier.push_back(round->split);
        result.notes = round->notes;
    }
    return result;
}

} // namespace fairteams
