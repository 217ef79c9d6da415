#include "core/plan/ForcedRepeats.h"

#include "core/base/Limits.h"
#include "core/base/Tr.h"
#include "core/plan/anneal/Anneal.h"

#include <algorithm>
#include <limits>

namespace fairteams {

namespace {

/// What a search with a tolerance came to.
struct LooserPlan {
    qint64 repeats = 0;
    Rating tolerance; ///< The least that its rounds need, and some even for freeing the teams in the middle.
};

LooserPlan planLooser(Draft draft, Rating tolerance, qint64 goal, const RoundProblem& problem, Random& random,
                      Progress& progress)
{
    const Instance& first = *draft.front().instance;
    for (Round& round : draft) {
        const Objective& objective = round.instance->objective;
        round.ceilings[objective.spread.level] = round.bestSpread + objective.spread.toStrength(tolerance);
        if (objective.variance.isOn())
            round.ceilings[objective.variance.level()] = std::numeric_limits<qint64>::max();
    }
    StepBudget budget(std::clamp<qint64>(budgets::looserPlanASeat * count(first.people) * count(draft),
                                         budgets::leastLooserPlan, budgets::looserPlan),
                      progress);
    LooserPlan plan{anneal(draft, problem, goal, Aim::Repeats, random, budget, progress, progress.percent).repeats,
                    first.objective.spread.leastTolerance()};
    for (const Round& round : draft)
        plan.tolerance =
            std::max(plan.tolerance, round.instance->objective.spread.toRating(round.spread() - round.bestSpread));
    return plan;
}

} // namespace

std::optional<Note> forcedRepeatsNote(const Draft& draft, const RoundProblem& problem, Random& random,
                                      Progress& progress)
{
    constexpr qint64 mostPricingSteps = 2'000'000;
    if (draft.empty() || !draft.front().instance->objective.spread.isOn() || progress.stop ||
        PairPrices::stepsFor(problem, draft) > mostPricingSteps)
        return std::nullopt;
    const qint64 repeats = PairPrices(problem, draft).score().repeats;
    const qint64 least = leastCostOf(draft);
    const auto isClearlyFewer = [&](qint64 fewer) { return fewer < repeats && fewer <= repeats * 4 / 5; };
    if (!isClearlyFewer(least))
        return std::nullopt;
    LooserPlan offer = planLooser(draft, Rating::whole(limits::maxRating), least, problem, random, progress);
    if (!isClearlyFewer(offer.repeats))
        return std::nullopt;

    // Halve the range in which the least tolerance lies that does about as well.
    const qint64 enough = offer.repeats == 0 ? 0 : offer.repeats + (repeats - offer.repeats) / 4;
    const qint64 given = problem.options.tolerance.milli;
    qint64 tooLittle = given;
    for (int tries = 0; tries < 8 && offer.tolerance.milli - tooLittle > offer.tolerance.milli / 5; ++tries) {
        const Rating middle{(tooLittle + offer.tolerance.milli) / 2};
        if (const LooserPlan plan = planLooser(draft, middle, enough, problem, random, progress);
            plan.repeats <= enough)
            offer = plan;
        else
            tooLittle = middle.milli;
    }
    if (offer.tolerance.milli <= given)
        return std::nullopt;
    const QString text =
        offer.repeats == 0
            ? Tr::tr(
                  "The best balance brings some people together again. Allow a spread up to %1 above the best to avoid that.")
            : Tr::tr(
                  "The best balance brings some people together again. Allow a spread up to %1 above the best to have fewer repeats.");
    return Note{NoteKind::ForcedRepeats, text.arg(toDisplayText(offer.tolerance)), offer.tolerance};
}

} // namespace fairteams
