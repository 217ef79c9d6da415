#include "core/edit/CardEdits.h"

#include "core/base/Names.h"
#include "core/cells/CellValues.h"
#include "core/edit/Outdated.h"
#include "core/edit/PersonEdits.h"
#include "core/edit/PlanEdits.h"
#include "core/objective/Sizes.h"
#include "core/plan/games/Fixtures.h"
#include <QRegularExpression>
#include <algorithm>

namespace fairteams {
namespace {

int openTeamsOf(const Plan& plan)
{
    const auto next = std::ranges::find(plan.rounds, false, &Split::played);
    return next == plan.rounds.end() ? 0 : count(next->teams);
}

/// Choices and values say how many teams there are in their own way, which stays for the next draw.
void followCards(Class& whole, ActivityId activity, int teams)
{
    Activity& own = whole.activity(activity);
    own.info.byHand = true;
    SplitOptions& options = own.options;
    if (options.by == SplitBy::Capacities && !options.capacities.empty()) {
        options.capacities.resize(teams, std::ranges::max(options.capacities));
    } else if (options.by != SplitBy::Choices && options.by != SplitBy::Values) {
        options.by = SplitBy::TeamCount;
        options.teamCount = teams;
    }

    if (options.games.format != GameFormat::League || gamesProblem(options, teams))
        return;
    if (const std::optional<Plan> fitted = withGamesFitted(viewOf(whole, activity)))
        adoptPlan(whole, activity, *fitted);
}

/// After "Group 1" and "Group 3" comes "Group 4". Empty unless the teams before it are named like that.
QString nameInSeries(const TeamList& teams, int position)
{
    static const QRegularExpression numbered(QStringLiteral(R"(^(\D*)(\d{1,4})$)"));
    const QString stem = numbered.match(teams.name(0)).captured(1);
    int highest = 0;
    for (int team = 0; team < position; ++team) {
        const QRegularExpressionMatch match = numbered.match(teams.all[team].name);
        if (!match.hasMatch() || match.captured(1) != stem)
            return {};
        highest = std::max(highest, match.captured(2).toInt());
    }
    return position == 0 ? QString() : stem + QString::number(highest + 1);
}

void dropGamesOf(ActivityRound& round, TeamId team)
{
    std::erase_if(round.games,
                  [=](const GameBetween<TeamId>& game) { return game.first == team || game.second == team; });
    for (GameBetween<TeamId>& game : round.games) {
        if (game.referee == team)
            game.referee.reset();
    }
}

/// As many as there are, unless other sizes are asked for by now.
int teamsToStartWith(const Class& whole, const ActivityView& data)
{
    if (openTeams(data) > 0 && !whyOutdated(whole, data).sizes)
        return openTeams(data);
    const Result<Sizes> sizes = sizesFor(data.roster.presentCount(), data.options);
    return sizes && !data.options.hasRequirements() ? count(sizes->teams) : data.options.teamCount;
}

} // namespace

int openTeams(const ActivityView& data)
{
    return openTeamsOf(data.plan);
}

int addTeam(Class& whole, ActivityId activity)
{
    Activity& own = whole.activity(activity);
    const int added = openTeamsOf(planOf(own));
    own.teams.growTo(added + 1, whole.nextTeamId);
    Team& team = own.teams.all[added];
    if (team.name.isEmpty())
        team.name = nameInSeries(own.teams, added);

    for (ActivityRound& round : own.rounds) {
        if (round.played)
            continue;
        round.teams.try_emplace(team.id);
        round.forgetProofs();
    }
    followCards(whole, activity, added + 1);
    return added;
}

void removeTeam(Class& whole, ActivityId activity, int team)
{
    Activity& own = whole.activity(activity);
    const int left = openTeamsOf(planOf(own)) - 1;
    const TeamId removed = own.teams.all[team].id;

    bool hasPlayed = false;
    for (ActivityRound& round : own.rounds) {
        if (round.played) {
            hasPlayed |= round.teams.contains(removed);
            continue;
        }
        if (own.options.hosts)
            setLeader(whole, activity, round.teams[removed], false);
        round.teams.erase(removed);
        dropGamesOf(round, removed);
        round.forgetProofs();
    }
    std::erase_if(own.locks, [&](const Lock& lock) { return lock.team == removed; });

    // No later draw opens its topic again.
    if (const QString topic = own.teams.all[team].topic; own.options.by == SplitBy::Choices && !topic.isEmpty()) {
        std::erase_if(own.options.places,
                      [&](const Places& places) { return valueKey(places.topic) == valueKey(topic); });
        own.options.places.push_back({topic, {0, 0}});
    }
    // Finished rounds still show it, behind the open teams and with all that is its own.
    moveTeam(whole, activity, team, left);
    Team& closed = own.teams.all[left];
    if (!hasPlayed)
        own.teams.all.erase(own.teams.all.begin() + left);
    else if (!closed.topic.isEmpty())
        closed.name = std::exchange(closed.topic, {});
    followCards(whole, activity, left);
}

void moveTeam(Class& whole, ActivityId activity, int from, int to)
{
    Activity& own = whole.activity(activity);
    moveItem(own.teams.all, from, to);
    // These two say how many teams a draw makes, so they are settings. They are the only lists by position.
    for (std::vector<int>* sizes : {&own.options.ownSizes, &own.options.capacities}) {
        if (std::max(from, to) < count(*sizes))
            moveItem(*sizes, from, to);
    }
    own.info.byHand |= from != to;
}

void startWithEmptyTeams(Class& whole, ActivityId activity)
{
    const ActivityView view = viewOf(whole, activity);
    Plan plan{view.plan.rounds, PlanId::None, view.plan.topics};
    // As in a draw, finished rounds stay unless all are.
    if (openTeams(view) == 0)
        plan.rounds.clear();
    std::erase_if(plan.rounds, [](const Split& round) { return !round.played; });

    const int teams = teamsToStartWith(whole, view);
    plan.rounds.resize(std::max(view.options.rounds, count(plan.rounds) + 1), {std::vector<People>(teams), {}});
    adoptPlan(whole, activity, plan);

    // The way to split stays as it is, since Place the rest goes by it.
    const SplitOptions options = view.options;
    followCards(whole, activity, teams);
    whole.activity(activity).options = options;
    whole.activity(activity).drawnFor.reset();
}

} // namespace fairteams
