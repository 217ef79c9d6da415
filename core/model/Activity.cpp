#include "core/model/Activity.h"

#include <algorithm>
#include <unordered_map>

namespace fairteams {
namespace {

template <typename To, typename From, typename Convert>
std::vector<GameBetween<To>> rekeyed(const std::vector<GameBetween<From>>& games, Convert keyOf)
{
    std::vector<GameBetween<To>> result;
    result.reserve(games.size());
    for (const GameBetween<From>& game : games) {
        const std::optional<To> referee = game.referee ? std::optional(keyOf(*game.referee)) : std::nullopt;
        result.push_back({keyOf(game.first), keyOf(game.second), game.slot, game.pitch, referee, game.score, game.group,
                          game.stage, game.step, game.place, game.wonDraw});
    }
    return result;
}

/// A topic that runs again keeps its team, with the room and the colour.
void followTopics(std::vector<Team>& teams, const QStringList& topics)
{
    for (int position = 0; position < count(topics); ++position) {
        if (topics[position].isEmpty() || teams[position].topic == topics[position])
            continue;
        if (const auto had = std::ranges::find(teams, topics[position], &Team::topic); had != teams.end())
            std::swap(*had, teams[position]);
    }
}

} // namespace

int scoreCount(const Activity& activity)
{
    int scores = 0;
    for (const ActivityRound& round : activity.rounds) {
        for (const GameBetween<TeamId>& game : round.games)
            scores += game.score ? 1 : 0;
    }
    return scores;
}

Plan planOf(const Activity& activity)
{
    std::unordered_map<TeamId, int> positions;
    for (int position = 0; position < count(activity.teams.all); ++position)
        positions[activity.teams.all[position].id] = position;

    Plan plan{{}, activity.planId};
    plan.rounds.reserve(activity.rounds.size());
    for (const ActivityRound& round : activity.rounds) {
        Split split{{}, round.bench, round.proof, round.played, {}, round.goalProof, round.balance};
        for (const auto& [team, people] : round.teams) {
            split.teams.resize(std::max(count(split.teams), positions.at(team) + 1));
            split.teams[positions.at(team)] = people;
        }
        split.games = rekeyed<int>(round.games, [&](TeamId team) { return positions.at(team); });
        plan.rounds.push_back(std::move(split));
    }
    for (const Team& team : activity.teams.all)
        plan.topics += team.topic;
    while (!plan.topics.isEmpty() && plan.topics.last().isEmpty())
        plan.topics.removeLast();
    return plan;
}

void seatByPlan(Activity& activity, const Plan& plan, int& nextTeamId)
{
    activity.teams.growTo(count(plan.topics), nextTeamId);
    followTopics(activity.teams.all, plan.topics);
    const auto idAt = [&](int position) { return activity.teams.all[position].id; };
    activity.rounds.clear();
    for (const Split& split : plan.rounds) {
        activity.teams.growTo(count(split.teams), nextTeamId);
        ActivityRound round{
            {},           split.bench, split.proof, split.played, rekeyed<TeamId>(split.games, idAt), split.goalProof,
            split.balance};
        for (int position = 0; position < count(split.teams); ++position)
            round.teams[idAt(position)] = split.teams[position];
        activity.rounds.push_back(std::move(round));
    }
    for (int position = 0; position < count(activity.teams.all); ++position) {
        Team& team = activity.teams.all[position];
        // A name typed on a card was meant for the topic that it had.
        if (team.topic != plan.topics.value(position))
            team.name.clear();
        team.topic = plan.topics.value(position);
    }
}

} // namespace fairteams
