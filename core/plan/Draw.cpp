#include "core/plan/Draw.h"

#include "core/model/Limits.h"
#include "core/model/Tr.h"
#include "core/plan/ForcedRepeats.h"
#include "core/plan/Planner.h"
#include "core/plan/Stations.h"

#include <algorithm>

namespace fairteams {

namespace {

std::optional<Problem> roundsProblem(int rounds)
{
    if (rounds < 1)
        return Problem{Tr::tr("There must be at least one round.")};
    if (rounds > limits::maxRounds)
        return Problem{Tr::tr("That is more than the limit of 50 rounds. Choose fewer rounds.")};
    return std::nullopt;
}

/// Adds the rounds from `first` on to the plan. Gives their draft, if there is one whose repeats could be fewer.
Draft addRounds(Plan& plan, const DrawRequest& request, RoundByRound& drawer, const Round& first, Random& random,
                Progress& progress)
{
    if (drawer.roundsToDraw() == 1) {
        plan.rounds.push_back(first.split);
        const bool mayRepeat = first.instance->balanced && !drawer.earlierRounds().earlier.empty();
        return mayRepeat ? Draft{draftOf(first, request.roster, request.options.hosts)} : Draft{};
    }
    const Round start = draftOf(first, request.roster, request.options.hosts);
    if (request.options.modeFor(request.roster) == Mode::Random) {
        std::ranges::transform(drawer.drawRest(start), std::back_inserter(plan.rounds), splitOf);
        return {};
    }
    Planner planner(request, drawer, start, random, progress);
    std::ranges::move(planner.plan(), std::back_inserter(plan.rounds));
    return planner.draft();
}

} // namespace

Result<Draw> draw(const DrawRequest& request, Random& random, Progress& progress)
{
    if (const std::optional<Problem> problem = roundsProblem(request.options.rounds))
        return *problem;
    RoundByRound drawer(request, random, progress);
    if (drawer.roundsToDraw() < 1)
        return Draw{{request.played, request.planId}, {}};
    const Result<Round> first = drawer.drawFirst();
    if (!first)
        return first.problems();

    Draw result{{request.played, request.planId}, first->notes};
    const Draft draft = addRounds(result.plan, request, drawer, *first, random, progress);
    std::ranges::copy(drawer.notes(), std::back_inserter(result.notes));
    if (progress.stop && drawer.roundsToDraw() > 1) {
        std::erase_if(result.notes, [](const Note& note) { return note.kind == NoteKind::Stopped; });
        result.notes.push_back(
            {NoteKind::Stopped, Tr::tr("The search was stopped. This is the best plan found so far.")});
    }
    if (const std::optional<Note> note =
            draft.empty() ? std::nullopt : forcedRepeatsNote(draft, drawer.earlierRounds(), random, progress))
        result.notes.push_back(*note);
    if (drawer.earlierRounds().stations && request.options.modeFor(request.roster) != Mode::Random) {
        if (const std::optional<Note> note =
                returnsNote(result.plan, request, draftOf(*first, request.roster, request.options.hosts)))
            result.notes.push_back(*note);
    }
    progress.percent = 100;
    return result;
}

} // namespace fairteams
