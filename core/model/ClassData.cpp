#include "core/model/ClassData.h"

#include <algorithm>
#include <set>

namespace fairteams {

namespace {

Plan planAsUsed(const ClassData& data)
{
    const RosterIndex index(data.roster);
    Plan plan;
    for (const Split& round : data.plan.rounds) {
        const Split used = attending(round, index);
        plan.rounds.push_back({used.teams, used.bench});
    }
    return plan;
}

} // namespace

void remember(ClassData& data, QDate today)
{
    PastDraw past{today, planAsUsed(data), {}};
    if (past.plan.rounds.empty())
        return;
    for (int team = 0; team < count(past.plan.rounds.front().teams); ++team)
        past.teamNames += data.style.name(team);
    data.history.draws.push_back(std::move(past));
}

bool amendsTodaysEntry(const ClassData& data, QDate today)
{
    if (data.history.draws.empty() || data.history.draws.back().date != today)
        return false;
    const Plan now = planAsUsed(data);
    const Plan& recorded = data.history.draws.back().plan;
    int people = 0;
    int unmoved = 0;
    for (int round = 0; round < count(now.rounds) && now.rounds.size() == recorded.rounds.size(); ++round) {
        const std::vector<People>& teams = now.rounds[round].teams;
        const std::vector<People>& before = recorded.rounds[round].teams;
        for (int team = 0; team < count(teams) && teams.size() == before.size(); ++team) {
            const std::set<PersonId> mates(before[team].begin(), before[team].end());
            people += count(teams[team]);
            unmoved +=
                static_cast<int>(std::ranges::count_if(teams[team], [&](PersonId id) { return mates.contains(id); }));
        }
    }
    return people > 0 && 4 * unmoved >= 3 * people;
}

bool isRemembered(const ClassData& data)
{
    return !data.history.draws.empty() && data.history.draws.back().plan == planAsUsed(data);
}

} // namespace fairteams
