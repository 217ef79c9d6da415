#include "core/plan/games/Standings.h"

#include "core/base/Tr.h"

#include "core/plan/games/Groups.h"
#include <algorithm>
#include <map>
#include <set>

namespace fairteams {

namespace {

/// A game with a score, as one side saw it.
struct SideResult {
    std::vector<int> own;
    std::vector<int> opponents;
    int scored = 0;
    int conceded = 0;

    int pointsBy(const LeaguePoints& points) const
    {
        if (scored > conceded)
            return points.win;
        return scored == conceded ? points.draw : points.loss;
    }
};

std::vector<int> entrantsOf(const Split& split, int team, bool byPerson)
{
    if (!byPerson)
        return {team};
    std::vector<int> people;
    for (const PersonId id : split.teams[team])
        people.push_back(static_cast<int>(id));
    return people;
}

void addResult(LeagueStanding& row, const SideResult& result, const LeaguePoints& points)
{
    if (result.scored > result.conceded)
        ++row.won;
    else if (result.scored == result.conceded)
        ++row.drawn;
    else
        ++row.lost;
    row.scored += result.scored;
    row.conceded += result.conceded;
    row.points += result.pointsBy(points);
}

auto ownRecord(const LeagueStanding& row)
{
    return std::tuple(row.points, row.difference(), row.scored);
}

/// The points from games against those with the same record.
std::map<int, int> pointsAmongLevel(const std::map<int, LeagueStanding>& rows, const std::vector<SideResult>& results,
                                    const LeaguePoints& points)
{
    std::map<int, int> among;
    for (const SideResult& result : results) {
        std::set<std::tuple<int, int, int>> records;
        for (const int opponent : result.opponents)
            records.insert(ownRecord(rows.at(opponent)));
        for (const int entrant : result.own) {
            if (records.contains(ownRecord(rows.at(entrant))))
                among[entrant] += result.pointsBy(points);
        }
    }
    return among;
}

std::vector<LeagueStanding> rankedRows(const std::map<int, LeagueStanding>& rows, std::map<int, int> among)
{
    const auto merit = [&](const LeagueStanding& row) {
        return std::tuple(-row.group, ownRecord(row), among[row.entrant]);
    };
    std::vector<LeagueStanding> table;
    for (const auto& [entrant, row] : rows) {
        table.push_back(row);
        table.back().entrant = entrant;
    }
    std::ranges::stable_sort(table, std::greater(), merit);
    int firstOfGroup = 0;
    for (int at = 0; at < count(table); ++at) {
        if (table[at].group != table[firstOfGroup].group)
            firstOfGroup = at;
        const bool isLevel = at > 0 && merit(table[at]) == merit(table[at - 1]);
        table[at].rank = isLevel ? table[at - 1].rank : at - firstOfGroup + 1;
    }
    return table;
}

} // namespace

bool countsByPerson(const Plan& plan)
{
    return plan.rounds.size() > 1;
}

std::vector<LeagueStanding> standingsOf(const Plan& plan, const RosterIndex& index, const LeaguePoints& points,
                                        const TeamList& teams)
{
    std::map<int, LeagueStanding> rows;
    std::vector<SideResult> results;
    for (const Split& round : plan.rounds) {
        const Split split = attending(round, index);
        for (const Game& game : split.games) {
            const std::vector<int> first = entrantsOf(split, game.first, countsByPerson(plan));
            const std::vector<int> second = entrantsOf(split, game.second, countsByPerson(plan));
            for (const std::vector<int>& side : {first, second})
                std::ranges::for_each(side, [&](int entrant) { rows.try_emplace(entrant); });
            if (game.score && !game.needsWinner()) {
                results.push_back({first, second, game.score->first, game.score->second});
                results.push_back({second, first, game.score->second, game.score->first});
            }
        }
    }
    for (const SideResult& result : results) {
        for (const int entrant : result.own)
            addResult(rows[entrant], result, points);
    }
    if (!rows.empty() && !countsByPerson(plan)) {
        const std::vector<int> groups = groupsIn(plan.rounds.front().games, count(plan.rounds.front().teams));
        for (int team = 0; team < count(groups); ++team)
            rows.try_emplace(team);
        for (auto& [team, row] : rows) {
            row.group = groups[team];
            row.extraPoints = teams.at(team).extraPoints;
            row.points += row.extraPoints;
        }
    }
    return rankedRows(rows, pointsAmongLevel(rows, results, points));
}

std::vector<LeagueStanding> standingsOf(const ActivityView& data)
{
    return standingsOf(data.plan, RosterIndex(data.roster), data.options.games.points, data.teams);
}

QString rankingRule(const LeaguePoints& points)
{
    return Tr::tr("Win %1, draw %2, loss %3. Ties go by difference, then by the most scored, then by the games "
                  "between those who are level.")
        .arg(points.win)
        .arg(points.draw)
        .arg(points.loss);
}

} // namespace fairteams
