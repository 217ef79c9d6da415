#include "core/plan/games/FromTable.h"

#include "core/base/Limits.h"
#include "core/base/Tr.h"
#include "core/plan/games/Finals.h"
#include "core/plan/games/Fixtures.h"
#include "core/plan/games/WinnersUp.h"
#include <algorithm>

namespace fairteams {

namespace {

bool hasScore(const Games& games)
{
    return std::ranges::any_of(games, [](const Game& game) { return game.score.has_value(); });
}

Stage lastStage(const Plan& plan)
{
    return plan.rounds.empty() || plan.rounds.back().games.empty() ? Stage::Scheduled
                                                                   : plan.rounds.back().games.back().stage;
}

/// Those that came from the table together.
Games lastGames(const Plan& plan)
{
    Games games = plan.rounds.back().games;
    std::erase_if(games, [step = games.back().step](const Game& game) { return game.step != step; });
    return games;
}

/// Puts the games of a step after the others, the best on the first pitch. The final comes last.
void appendStep(Games& games, Games step, int atOnce)
{
    const int firstSlot = games.empty() ? 0 : games.back().slot + 1;
    const int lastSlot = firstSlot + (count(step) - 1) / atOnce;
    for (int at = 0; Game & game : step) {
        game.slot = game.stage == Stage::Placement ? lastSlot - at / atOnce : firstSlot + at / atOnce;
        game.pitch = at++ % atOnce;
        game.step = games.empty() ? 1 : games.back().step + 1;
    }
    std::ranges::stable_sort(step, {}, &Game::slot);
    games.insert(games.end(), step.begin(), step.end());
}

/// For teams that stay as they are.
Result<Plan> withStep(const ActivityView& data, Stage stage)
{
    Plan plan = data.plan;
    Split& round = plan.rounds.front();
    const std::vector<LeagueStanding> table = standingsOf(data);
    const std::optional<Games> step = stage == Stage::WinnersUp ? neighbourGames(seedsOf(table), round.games)
                                                                : finalsGames(stage, table, round.games);
    if (!step || step->empty())
        return Problem{Tr::tr("Each of these games needs a score before the next round.")};
    if (count(round.games) + count(*step) > limits::maxGames)
        return Problem{Tr::tr("That is more than the limit of %L1 games.").arg(limits::maxGames)};
    appendStep(round.games, *step, data.options.games.gamesAtOnce(count(round.teams)));
    return plan;
}

/// For partners who change.
Result<Plan> withNextRound(const ActivityView& data)
{
    if (count(data.plan.rounds) >= limits::maxRounds)
        return Problem{Tr::tr("That is more than the limit of %1 rounds. Choose fewer rounds.").arg(limits::maxRounds)};
    const Result<Split> round = winnersUpRound(data);
    if (!round)
        return round.problems();
    Plan plan = data.plan;
    plan.rounds.push_back(*round);
    return plan;
}

Result<Plan> replacingLaterRounds(ActivityView data)
{
    std::vector<Split>& rounds = data.plan.rounds;
    while (rounds.size() > 1 && !rounds.back().played && !hasScore(rounds.back().games))
        rounds.pop_back();
    return withNextRound(data);
}

void keepScores(Games& games, const Games& before)
{
    for (Game& game : games) {
        for (const Game& old : before) {
            if (!old.score || old.step != game.step || old.place != game.place || game.score)
                continue;
            if (old.first == game.second && old.second == game.first)
                std::swap(game.first, game.second);
            if (old.first == game.first && old.second == game.second) {
                game.score = old.score;
                game.wonDraw = old.wonDraw;
            }
        }
    }
}

} // namespace

std::vector<FromTable> choicesFromTable(const ActivityView& data)
{
    if (scoreCount(data.plan) == 0 || lastStage(data.plan) > Stage::WinnersUp)
        return {};
    if (countsByPerson(data.plan))
        return data.options.hasMatches() ? std::vector{FromTable::WinnersUp} : std::vector<FromTable>();
    const std::vector<LeagueStanding> table = standingsOf(data);
    const int mayHaveRested = data.options.hasMatches() ? count(table) % 2 : 0;
    if (std::ranges::count(table, 0, &LeagueStanding::played) > mayHaveRested)
        return {};
    if (table.size() < 4)
        return {FromTable::Finals, FromTable::WinnersUp};
    return {FromTable::Finals, FromTable::SemiFinals, FromTable::WinnersUp};
}

Result<Plan> planFromTable(ActivityView data, FromTable choice)
{
    if (countsByPerson(data.plan))
        return replacingLaterRounds(std::move(data));
    Games& games = data.plan.rounds.front().games;
    int lastScored = 0;
    for (const Game& game : games)
        lastScored = game.score ? game.slot : lastScored;
    std::erase_if(games, [=](const Game& game) { return game.slot > lastScored; });
    if (choice == FromTable::WinnersUp)
        return withStep(data, Stage::WinnersUp);
    const std::optional<Stage> first =
        nextFinalsStage(Stage::Scheduled, count(standingsOf(data)), choice == FromTable::SemiFinals);
    return withStep(data, first.value_or(Stage::Placement));
}

bool goesOnFromTable(const ActivityView& data)
{
    if (lastStage(data.plan) != Stage::Scheduled)
        return lastStage(data.plan) != Stage::Placement;
    return data.options.games.format == GameFormat::League && data.options.games.groups > 1 &&
           !choicesFromTable(data).empty();
}

Result<Plan> planGoingOn(const ActivityView& data)
{
    const Stage last = lastStage(data.plan);
    if (last != Stage::WinnersUp) {
        const std::optional<Stage> next =
            nextFinalsStage(last, count(standingsOf(data)), last != Stage::Scheduled && data.options.games.semiFinals);
        return next ? withStep(data, *next) : data.plan;
    }
    if (!hasScore(lastGames(data.plan)))
        return Problem{Tr::tr("Enter the scores first, since the next round comes from the table.")};
    return countsByPerson(data.plan) ? withNextRound(data) : withStep(data, last);
}

Plan planFollowingTable(ActivityView data, int step)
{
    if (lastStage(data.plan) == Stage::Scheduled)
        return data.plan;
    if (countsByPerson(data.plan)) {
        if (data.plan.rounds.back().played || hasScore(data.plan.rounds.back().games))
            return data.plan;
        ActivityView earlier = data;
        earlier.plan.rounds.pop_back();
        const Result<Plan> redrawn = withNextRound(earlier);
        return redrawn ? *redrawn : data.plan;
    }

    Games& games = data.plan.rounds.front().games;
    const Games before = games;
    std::erase_if(games, [=](const Game& game) { return game.step > step; });
    while (games.size() < before.size()) {
        const Game& next = before[games.size()];
        Games old;
        std::ranges::copy_if(before, std::back_inserter(old), [&](const Game& game) { return game.step == next.step; });
        if (next.stage == Stage::WinnersUp && hasScore(old)) {
            games.insert(games.end(), old.begin(), old.end());
            continue;
        }
        const Result<Plan> redrawn = withStep(data, next.stage);
        if (!redrawn || redrawn->rounds.front().games.size() != games.size() + old.size())
            break;
        games = redrawn->rounds.front().games;
        keepScores(games, old);
    }
    return data.plan;
}

} // namespace fairteams
