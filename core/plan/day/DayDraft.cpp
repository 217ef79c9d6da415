#include "core/plan/day/DayDraft.h"

#include "core/objective/IncrementalCost.h"
#include "core/objective/Proof.h"
#include "core/objective/Sizes.h"
#include "core/plan/PlanSearch.h"

namespace fairteams {

namespace {

/// None where the round breaks a rule that binds people into a unit, as after "Draw anyway".
std::optional<std::vector<int>> teamsOfUnits(const Instance& instance, const Split& split)
{
    const Seating seating(split);
    std::vector<int> teamOf(instance.units.size(), noPlace);
    for (int person = 0; person < count(instance.people); ++person) {
        const int before = std::exchange(teamOf[instance.unitOf[person]], seating.places[person]);
        if (before != noPlace && before != seating.places[person])
            return std::nullopt;
    }
    return instance.contradictory ? std::nullopt : std::optional(teamOf);
}

/// The round with its own costs as its ceilings; none if it cannot be changed.
std::optional<DraftRound> draftAsItStands(const ActivityView& view, int position)
{
    const Split& split = view.plan.rounds[position];
    Sizes sizes;
    for (const People& team : split.teams)
        sizes.teams.push_back(count(team));
    if (endsWithLonePerson(sizes.teams, view.options))
        sizes.teams.pop_back();
    if (split.played || view.options.hasMatches() || sizes.teams.size() < 2 || std::ranges::min(sizes.teams) == 0 ||
        attending(split, RosterIndex(view.roster)) != split)
        return std::nullopt;

    People people;
    for (int team = 0; team < count(sizes.teams); ++team)
        people.insert(people.end(), split.teams[team].begin(), split.teams[team].end());
    const RoundProblem problem = problemFor(view, position);
    DraftRound round;
    round.split = split;
    round.instance = std::make_shared<const Instance>(
        compile(problem, people, constraintsFor(problem.allRules(), people), sizes, Scope::Round));
    const Instance& instance = *round.instance;
    const std::optional<std::vector<int>> teamOf = teamsOfUnits(instance, split);
    if (!teamOf)
        return std::nullopt;
    round.teamOf = *teamOf;
    round.ceilings = IncrementalCost(instance, *teamOf).cost();
    round.bestSpread = instance.objective.spread.in(round.ceilings);
    round.spreadProven = split.proof != Fingerprint::None;
    round.provenLines = provenLevelsOf(instance.objective, split.goalProof);
    return round;
}

/// The history, without the plans that are being made.
std::vector<Split> historyOf(const std::vector<ActivityView>& views)
{
    std::vector<Split> rounds;
    const History& history = views.front().history;
    for (const PastDraw& past : history.draws) {
        const auto isCurrent = [&](const ActivityView& view) { return past.records(view.plan.id); };
        if (history.on && std::ranges::none_of(views, isCurrent))
            std::ranges::copy(past.plan.rounds, std::back_inserter(rounds));
    }
    return rounds;
}

} // namespace

void reduceRepeats(std::vector<ActivityView>& views, const std::vector<bool>& fixed, Random& random, Progress& progress)
{
    PlanProblem problem{views.front().roster, historyOf(views), {}};
    Draft draft;
    std::vector<Split*> splits;
    for (int activity = 0; activity < count(views); ++activity) {
        ActivityView& view = views[activity];
        PlanProblem::Part& part = problem.activities.emplace_back(
            PlanProblem::Part{!view.options.tolerance, view.options.stations && view.options.rounds > 1});
        for (int position = 0; position < count(view.plan.rounds); ++position) {
            Split& split = view.plan.rounds[position];
            if (progress.stop)
                return;
            if (std::optional<DraftRound> round = fixed[activity] ? std::nullopt : draftAsItStands(view, position)) {
                round->activity = activity;
                draft.push_back(std::move(*round));
                splits.push_back(&split);
            } else {
                part.played.push_back(attending(split, RosterIndex(view.roster)));
                problem.earlier.push_back(part.played.back());
            }
        }
    }
    if (draft.empty())
        return;

    Random fast = random.fork();
    PlanSearch search(problem, fast, progress);
    search.improve(std::move(draft), budgets::shortAnnealingASeat, progress.percent);
    search.searchQuickly();
    search.searchAtLength();
    for (int round = 0; round < count(splits); ++round) {
        Split found = splitOf(search.best()[round]);
        found.games = splits[round]->games;
        *splits[round] = std::move(found);
    }
}

} // namespace fairteams
