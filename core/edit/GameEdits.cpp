#include "core/edit/GameEdits.h"

#include "core/edit/Moves.h"
#include "core/edit/PlanEdits.h"
#include "core/plan/games/Fixtures.h"

namespace fairteams {

bool scheduleGames(Class& whole, ActivityId activity, const GameOptions& options)
{
    Activity& own = whole.activity(activity);
    if (own.options.games.format != options.format) {
        for (ActivityRound& round : own.rounds)
            round.games.clear();
    }
    own.options.games = options;
    const std::optional<Plan> plan = withGamesFitted(viewOf(whole, activity));
    if (plan)
        adoptPlan(whole, activity, *plan);
    return plan.has_value();
}

void setScore(Class& whole, ActivityId activity, int round, int game, std::optional<GameScore> score)
{
    std::vector<ActivityRound>& rounds = whole.activity(activity).rounds;
    auto& games = rounds[round].games;
    games[game].score = score;
    if (score && rounds.size() > 1 && games[game].slot == games.back().slot)
        setPlayed(whole, activity, round, true);
}

} // namespace fairteams
