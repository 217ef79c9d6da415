#include "core/edit/GameEdits.h"

#include "core/base/Tr.h"
#include "core/edit/Moves.h"
#include "core/edit/Outdated.h"
#include "core/edit/PlanEdits.h"
#include "core/plan/games/Fixtures.h"
#include <algorithm>
#include <utility>

namespace fairteams {

namespace {

int timetableLength(const Activity& activity)
{
    return count(timetableOf(planOf(activity), activity.options.games));
}

/// The position of the first games that lack a score; the timetable's length if none do.
int firstOpenGames(const Activity& activity)
{
    const Plan plan = planOf(activity);
    const std::vector<SlotOfRound> timetable = timetableOf(plan, activity.options.games);
    const auto open = std::ranges::find_if(timetable, [&](SlotOfRound at) {
        const Games& games = plan.rounds[at.round].games;
        return games.empty() ||
               std::ranges::any_of(games, [=](const Game& game) { return game.slot == at.slot && !game.score; });
    });
    return static_cast<int>(open - timetable.begin());
}

void followTable(Class& whole, ActivityId activity, int step)
{
    const ActivityView view = viewOf(whole, activity);
    const Plan plan = planFollowingTable(view, step);
    if (plan == view.plan)
        return;
    adoptPlan(whole, activity, plan);
    Activity& own = whole.activity(activity);
    own.info.gamesNow = std::min(own.info.gamesNow, timetableLength(own) - 1);
}

/// The plan's last games are new, and are on.
Result<Done> adoptNewGames(Class& whole, ActivityId activity, const Result<Plan>& plan)
{
    if (!plan)
        return plan.problems();
    adoptPlan(whole, activity, *plan);
    Activity& own = whole.activity(activity);
    own.options.rounds = count(own.rounds);
    const Games& games = plan->rounds.back().games;
    const SlotOfRound first{count(own.rounds) - 1, std::ranges::find(games, games.back().step, &Game::step)->slot};
    const std::vector<SlotOfRound> timetable = timetableOf(*plan, own.options.games);
    own.info.gamesNow = static_cast<int>(std::ranges::find(timetable, first) - timetable.begin());
    return Done{};
}

} // namespace

GameOptions firstGamesFor(const ActivityView& data)
{
    constexpr int mostInQuickLeague = 8;
    const int teams = count(data.plan.rounds.back().teams);
    GameOptions options = data.options.games;
    options.groups = teams < 2 * options.groups ? 1 : options.groups;
    options.format = GameFormat::Matches;
    ActivityView matched = data;
    matched.options.games = options;
    const bool takesNoDraw = withGamesFitted(matched).has_value();
    const bool partnersChange =
        data.plan.rounds.size() > 1 && !staysUnlessAsked(data) && data.plan.rounds.back().teams.front().size() <= 2;
    if (!partnersChange && (teams <= mostInQuickLeague || !takesNoDraw))
        options.format = GameFormat::League;
    return options;
}

bool scheduleGames(Class& whole, ActivityId activity, const GameOptions& options)
{
    Activity& own = whole.activity(activity);
    if (own.options.games.format != options.format || own.options.games.groups != options.groups) {
        for (ActivityRound& round : own.rounds)
            round.games.clear();
    }
    own.options.games = options;
    const std::optional<Plan> plan = withGamesFitted(viewOf(whole, activity));
    if (plan)
        adoptPlan(whole, activity, *plan);
    own.info.gamesNow = firstOpenGames(own);
    return plan.has_value();
}

void setScore(Class& whole, ActivityId activity, int round, int game, std::optional<GameScore> score)
{
    std::vector<ActivityRound>& rounds = whole.activity(activity).rounds;
    auto& games = rounds[round].games;
    if (std::exchange(games[game].score, score) != score)
        games[game].wonDraw.reset();
    const int step = games[game].step;
    if (score && rounds.size() > 1 && games[game].slot == games.back().slot)
        setPlayed(whole, activity, round, true);
    if (rounds.size() == 1 || round + 1 < count(rounds))
        followTable(whole, activity, step);
}

void decideDraw(Class& whole, ActivityId activity, int game, Side winner)
{
    GameBetween<TeamId>& drawn = whole.activity(activity).rounds.front().games[game];
    drawn.wonDraw = winner;
    followTable(whole, activity, drawn.step);
}

void setExtraPoints(Class& whole, ActivityId activity, int team, int points)
{
    Activity& own = whole.activity(activity);
    own.teams.all[team].extraPoints = points;
    int lastScored = 0;
    for (const GameBetween<TeamId>& game : own.rounds.front().games)
        lastScored = game.score ? game.step : lastScored;
    followTable(whole, activity, lastScored);
}

Result<Done> goToNextGames(Class& whole, ActivityId activity)
{
    Activity& own = whole.activity(activity);
    const ActivityView view = viewOf(whole, activity);
    const int length = timetableLength(own);
    const bool isLast = own.info.gamesNow == length - 1;
    if (isLast && goesOnFromTable(view))
        return adoptNewGames(whole, activity, planGoingOn(view));
    const auto isOpen = [](const Game& game) { return game.isFinal() && !game.winningSide(); };
    if (isLast && std::ranges::any_of(view.plan.rounds.back().games, isOpen))
        return Problem{Tr::tr("The final needs a score before there is a winner.")};
    own.info.gamesNow = std::min(own.info.gamesNow + 1, length);
    return Done{};
}

void goToPreviousGames(Class& whole, ActivityId activity)
{
    Activity& own = whole.activity(activity);
    own.info.gamesNow = std::max(0, std::min(own.info.gamesNow, timetableLength(own)) - 1);
}

void goToResult(Class& whole, ActivityId activity)
{
    Activity& own = whole.activity(activity);
    own.info.gamesNow = timetableLength(own);
}

Result<Done> goOnFromTable(Class& whole, ActivityId activity, FromTable choice)
{
    const Result<Plan> plan = planFromTable(viewOf(whole, activity), choice);
    if (plan)
        whole.activity(activity).options.games.semiFinals = choice == FromTable::SemiFinals;
    return adoptNewGames(whole, activity, plan);
}

} // namespace fairteams
