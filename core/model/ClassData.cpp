#include "core/model/ClassData.h"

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

bool isRemembered(const ClassData& data)
{
    return !data.history.draws.empty() && data.history.draws.back().plan == planAsUsed(data);
}

} // namespace fairteams
