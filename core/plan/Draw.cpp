#include "core/plan/Draw.h"

#include "core/base/Limits.h"
#include "core/base/Tr.h"
#include "core/objective/Proof.h"
#include "core/plan/CostOfFriends.h"
#include "core/plan/LeaderTurns.h"
#include "core/plan/PlanNotes.h"
#include "core/plan/Planner.h"
#include "core/plan/games/DrawGames.h"
#include "core/plan/games/Fixtures.h"

#include "core/model/LockedTeams.h"
#include "core/objective/Sizes.h"
#include "core/plan/repair/PlaceTheRest.h"
#include "core/plan/topics/DrawTopicRounds.h"
#include <algorithm>
#include <set>

namespace fairteams {

namespace {

/// A single round takes the allowance where that saves repeats.
Split withFewerRepeats(const Round& drawn, const RoundProblem& problem, Concession concession, Random& random,
                       Progress& progress)
{
    if (problem.earlier.empty() || progress.stop)
        return drawn.split;
    const Draft draft{draftOf(drawn, problem)};
    const PlanProblem planProblem = planProblemOf(problem);
    if (!hasAllowance(draft, planProblem))
        return drawn.split;

    Random fast = random.fork();
    PlanSearch search(planProblem, fast, progress);
    search.improve(draft, budgets::shortAnnealingASeat, progress.percent);
    search.redrawFromPools(budgets::shortRedrawASeat);
    search.tryAllowance(concession);
    if (search.best().front().best) {
        search.searchAtLength();
        return splitOf(search.best().front());
    }
    // The draw has given all best splits the same chance, which only fewer repeats are worth giving up.
    const std::optional<Score>& score = search.score();
    const bool isBetter = score && !progress.stop && score->repeats < PairPrices(planProblem, draft).score().repeats;
    return isBetter ? splitOf(search.best().front()) : drawn.split;
}

/// Shuffle again takes the allowance too, where the best split is or was the only one.
Split singleRound(const Round& drawn, const DrawRequest& request, const RoundProblem& problem, Random& random,
                  Progress& progress)
{
    if (request.isFirstDraft)
        return drawn.split;
    Split split = withFewerRepeats(drawn, problem, Concession::NewTeamMates, random, progress);
    if (!request.avoid)
        return split;
    const Split onScreen = attending(*request.avoid, RosterIndex(problem.roster));
    const bool isOnScreen = isSameSplit(split, onScreen);
    if (!isOnScreen && onScreen.goalProof.concession != Concession::OtherTeams)
        return split;

    RoundProblem avoiding = problem;
    avoiding.earlier.insert(avoiding.earlier.end() - avoiding.planRounds, {onScreen, split});
    const Split other = withFewerRepeats(drawn, avoiding, Concession::OtherTeams, random, progress);
    return isSameSplit(other, onScreen) ? split : other;
}

/// The rounds from `first` on.
std::vector<Split> roundsFrom(const Round& first, RoundByRound& drawer, const DrawRequest& request, Random& random,
                              Progress& progress)
{
    const RoundProblem& problem = drawer.problem();
    if (drawer.roundsToDraw() == 1)
        return {singleRound(first, request, problem, random, progress)};
    const DraftRound start = draftOf(first, problem);
    if (problem.mode() != Mode::Random)
        return Planner(drawer, start, request.isFirstDraft, random, progress).plan();
    std::vector<Split> rounds;
    std::ranges::transform(drawer.drawRest(start), std::back_inserter(rounds), splitOf);
    return rounds;
}

void replaceLeaders(ActivityView& data, const People& leaders)
{
    const std::set<PersonId> chosen(leaders.begin(), leaders.end());
    for (Participant& person : data.roster.people)
        person.leader = chosen.contains(person.id);
}

Result<Draw> drawWithLeadersInTurn(DrawRequest request, Random& random, Progress& progress)
{
    const People leaders = leadersInTurn(request, random);
    replaceLeaders(request, leaders);
    request.options.leadersTakeTurns = false;
    Result<Draw> drawn = draw(request, random, progress);
    if (drawn)
        drawn->leaders = leaders;
    return drawn;
}

/// Whoever has no place in those teams is seated as a latecomer would be.
Draw teamsOfBasis(const DrawRequest& request, const Split& basis, Random& random, Progress& progress)
{
    ActivityView again = request;
    const RosterIndex index(request.roster);
    Split split = attending({basis.teams, basis.bench}, index);
    split = placeTheRest(problemFor(again, count(again.plan.rounds)), split, random, progress);
    again.plan.rounds.resize(std::max(request.options.rounds, count(again.plan.rounds)), split);
    return {again.plan, {}};
}

/// The others share those who are left. Empty where the sizes that the settings give will do.
std::vector<int> sizesAroundLockedTeams(const ActivityView& data)
{
    if (data.plan.rounds.empty() || std::ranges::none_of(data.rules, isPinRule) || data.options.hasRequirements() ||
        data.options.isBuiltOn(Relation::Again) || data.options.by == SplitBy::OwnSizes ||
        data.options.mode == Mode::Random || data.options.hasMatches())
        return {};
    const Result<Sizes> asked = sizesFor(data.roster, data.options);
    if (!asked || asked->bench > 0)
        return {};

    const Split cards = attending(data.plan.rounds.back(), RosterIndex(data.roster));
    const std::vector<bool> locked = lockedTeams(cards, data.rules);
    std::vector<int> sizes(asked->teams.size());
    int people = data.roster.presentCount();
    bool differs = false;
    for (int team = 0; team < std::min(count(sizes), count(locked)); ++team) {
        if (!locked[team])
            continue;
        sizes[team] = count(cards.teams[team]);
        people -= sizes[team];
        differs |= sizes[team] != asked->teams[team];
    }
    int open = static_cast<int>(std::ranges::count(sizes, 0));
    if (!differs || open == 0 || people < open)
        return {};
    for (int& size : sizes) {
        if (size > 0 || open == 0)
            continue;
        size = (people + open - 1) / open;
        people -= size;
        --open;
    }
    return sizes;
}

} // namespace

void goOnFrom(ActivityView& data, const Draw& drawn)
{
    data.plan = drawn.plan;
    if (drawn.leaders)
        replaceLeaders(data, *drawn.leaders);
}

bool keepsPlayedRounds(const ActivityView& data)
{
    const auto played = std::ranges::count_if(data.plan.rounds, &Split::played);
    return played > 0 && played < data.options.rounds;
}

DrawRequest requestFor(const ActivityView& data, bool shuffle, bool mayBreakRules)
{
    DrawRequest request{data, {}, mayBreakRules};
    if (std::vector<int> sizes = sizesAroundLockedTeams(data); !sizes.empty()) {
        request.options.by = SplitBy::OwnSizes;
        request.options.ownSizes = std::move(sizes);
    }
    if (keepsPlayedRounds(data))
        std::erase_if(request.plan.rounds, [](const Split& round) { return !round.played; });
    else
        request.plan = {.rounds = {}, .topics = data.options.by == SplitBy::Choices ? data.plan.topics : QStringList()};
    if (shuffle && request.plan.rounds.size() < data.plan.rounds.size())
        request.avoid = data.plan.rounds[request.plan.rounds.size()];
    return request;
}

Result<Draw> draw(const DrawRequest& request, Random& random, Progress& progress)
{
    if (request.options.rounds < 1)
        return Problem{Tr::tr("There must be at least one round.")};
    if (request.options.rounds > limits::maxRounds)
        return Problem{Tr::tr("That is more than the limit of %1 rounds. Choose fewer rounds.").arg(limits::maxRounds)};
    if (request.basis && request.basis->split.teams.empty())
        return Problem{
            Tr::tr(
                "These teams are built on those of “%1”, which has none yet. Create those first, or all teams of the day.")
                .arg(request.basis->activity)};
    if (request.options.leadersTakeTurns && request.plan.rounds.empty())
        return drawWithLeadersInTurn(request, random, progress);
    if (request.options.games.format != GameFormat::None)
        return drawWithGames(request, random, progress);
    if (request.basis && request.options.isBuiltOn(Relation::Again))
        return teamsOfBasis(request, request.basis->split, random, progress);
    if (request.options.changesTopics())
        return drawTopicRounds(request, random, progress);
    RoundByRound drawer(request, random, progress);
    if (drawer.roundsToDraw() < 1)
        return Draw{request.plan, {}};
    const Result<Round> first = drawer.drawFirst();
    if (!first)
        return first.problems();

    ActivityView drawn = request;
    drawn.plan.topics = first->topics;
    Notes notes = first->notes;
    std::ranges::move(roundsFrom(*first, drawer, request, random, progress), std::back_inserter(drawn.plan.rounds));
    if (!isSameSplit(drawn.plan.rounds.back(), first->split))
        std::erase_if(notes, [](const Note& note) { return note.kind == NoteKind::OnlyBest; });
    stampProofs(drawn);
    std::ranges::copy(drawer.notes(), std::back_inserter(notes));
    if (progress.stop && drawer.roundsToDraw() > 1)
        noteStoppedPlan(notes);
    for (const std::optional<Note>& note :
         {costOfFriendsNote(request, drawn, random, progress), earlyReturnsNote(drawn, true)}) {
        if (note)
            notes.push_back(*note);
    }
    progress.percent = 100;
    return Draw{std::move(drawn.plan), std::move(notes)};
}

} // namespace fairteams
