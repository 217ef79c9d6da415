#include "core/edit/UpdateTeams.h"

#include "core/edit/CardEdits.h"
#include "core/edit/Moves.h"
#include "core/edit/PlanEdits.h"
#include "core/objective/Judge.h"
#include "core/objective/Sizes.h"
#include "core/plan/repair/Adjust.h"
#include "core/plan/repair/Newcomers.h"
#include <algorithm>

namespace fairteams {

namespace {

bool yieldsToSwaps(const Goal& goal)
{
    return goal.kind == GoalKind::Mix || goal.kind == GoalKind::NeverAlone || goal.kind == GoalKind::Friends;
}

/// As after one move or swap there, which a few moves here can follow.
bool isCloseToBasis(const ActivityView& view)
{
    const Verdict verdict = judge(view, count(view.plan.rounds) - 1);
    int missed = count(verdict.brokenRules);
    for (const RuleStanding& standing : verdict.bendingRules)
        missed += standing.kind == RuleKind::Across ? count(standing.missed) : 0;
    return missed <= 2 && !view.options.isBuiltOn(Relation::Again);
}

Result<Done> fitNumberOfTeams(Class& whole, ActivityId activity)
{
    const ActivityView view = viewOf(whole, activity);
    const Result<Sizes> sizes = sizesFor(view.roster, view.options);
    if (!sizes)
        return sizes.problems();
    for (int teams = openTeams(view); teams < count(sizes->teams); ++teams)
        addTeam(whole, activity);
    for (int teams = openTeams(view); teams > count(sizes->teams); --teams)
        removeTeam(whole, activity, teams - 1);
    whole.activity(activity).options = view.options;
    return Done{};
}

Result<Done> fitNumberOfRounds(Class& whole, ActivityId activity, Random& random, Progress& progress)
{
    const ActivityView view = viewOf(whole, activity);
    Plan plan = view.plan;
    if (view.options.rounds > count(plan.rounds)) {
        // A draw goes on from the rounds that are played.
        ActivityView soFar = view;
        const RosterIndex index(view.roster);
        for (Split& round : soFar.plan.rounds) {
            round = attending(round, index);
            round.played = true;
        }
        const Result<Draw> drawn = draw(requestFor(soFar, false, false), random, progress);
        if (!drawn)
            return drawn.problems();
        plan.rounds.insert(plan.rounds.end(), drawn->plan.rounds.begin() + count(view.plan.rounds),
                           drawn->plan.rounds.end());
    }
    plan.rounds.resize(view.options.rounds);
    adoptPlan(whole, activity, plan);
    return Done{};
}

/// Swaps for as long as that helps a goal. Gives those who moved.
std::set<PersonId> swapForGoals(Class& whole, ActivityId activity, const Progress& progress)
{
    std::set<PersonId> moved;
    for (int round = 0; round < count(whole.activity(activity).rounds); ++round) {
        while (!whole.activity(activity).rounds[round].played && !progress.stop) {
            const ActivityView view = viewOf(whole, activity);
            const std::optional<Swap> swap = suggestSwap(problemFor(view, round), view.plan.rounds[round]);
            if (!swap || swap->helps > LineId::Mix)
                break;
            swapPeople(whole, activity, round, swap->first, swap->second);
            moved.insert({swap->first, swap->second});
        }
    }
    return moved;
}

Replanned mendRounds(Class& whole, ActivityId activity, const Outdated& why, Random& random, const Progress& progress,
                     const std::set<PersonId>& needNewSlips)
{
    const ActivityView view = viewOf(whole, activity);
    // This leaves alone a rule that the user broke by hand.
    if (view.plan.rounds.size() == 1 && !whole.isOnAgenda(activity) && why == Outdated{.attendance = true} &&
        !leavesSomeoneAlone(view)) {
        const std::vector<Move> moves = movesAfterLeaving(view);
        applyMoves(whole, activity, 0, moves);
        Replanned mended;
        std::ranges::transform(moves, std::back_inserter(mended.moved), &Move::person);
        return mended;
    }
    const MendedProgramme mended = mendProgramme(whole, activity, random, progress, needNewSlips);
    adoptMended(whole, mended);
    return mended.people;
}

} // namespace

bool needsNewDraw(const ActivityView& view, const Outdated& why)
{
    const SplitOptions& options = view.options;
    const bool isOfSettings = why.sizes || why.rounds || why.goals || why.rules || why.basis;
    if (why.way || (why.basis && !isCloseToBasis(view)) || (isOfSettings && !staysUnlessAsked(view)))
        return true;
    if (why.sizes && (options.hasRequirements() || options.hasMatches() || options.mode == Mode::Random))
        return true;
    if (why.rounds && options.by == SplitBy::Choices)
        return true;
    const bool hasPast = view.history.on && !pastRounds(view).empty();
    return why.goals && (hasPast || !std::ranges::all_of(options.goals, yieldsToSwaps));
}

Result<Replanned> updateTeams(Class& whole, ActivityId activity, Random& random, Progress& progress,
                              const std::set<PersonId>& needNewSlips)
{
    const Outdated why = whyOutdated(whole, viewOf(whole, activity));
    const bool wasByHand = whole.activity(activity).info.byHand;
    if (why.sizes) {
        if (const Result<Done> fitted = fitNumberOfTeams(whole, activity); !fitted)
            return fitted.problems();
    }
    Replanned mended;
    if (why.attendance || why.sizes || why.rules || why.basis || !why.any())
        mended = mendRounds(whole, activity, why, random, progress, needNewSlips);
    if (why.goals || (why.basis && whole.activity(activity).options.isBuiltOn(Relation::Across))) {
        for (const PersonId id : swapForGoals(whole, activity, progress)) {
            if (std::ranges::count(mended.moved, id) + std::ranges::count(mended.walkIns, id) == 0)
                mended.moved.push_back(id);
        }
    }
    if (why.rounds) {
        if (const Result<Done> fitted = fitNumberOfRounds(whole, activity, random, progress); !fitted)
            return fitted.problems();
    }
    whole.activity(activity).info.byHand = wasByHand;
    whole.activity(activity).drawnFor.reset();
    return mended;
}

} // namespace fairteams
