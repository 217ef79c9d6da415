#include "core/model/ClassData.h"

#include <algorithm>

namespace fairteams {

Plan planAsUsed(const ClassData& data)
{
    const RosterIndex index(data.roster);
    Plan plan{{}, data.plan.id};
    for (const Split& round : data.plan.rounds) {
        const Split used = attending(round, index);
        plan.rounds.push_back({used.teams, used.bench});
    }
    return plan;
}

std::vector<Split> pastRounds(const ClassData& data)
{
    std::vector<Split> rounds;
    for (const PastDraw& past : data.history.draws) {
        if (data.history.on && (data.plan.id == PlanId::None || past.plan.id != data.plan.id))
            std::ranges::copy(past.plan.rounds, std::back_inserter(rounds));
    }
    return rounds;
}

bool isRemembered(const ClassData& data)
{
    return !data.history.draws.empty() && data.history.draws.back().plan == planAsUsed(data);
}

} // namespace fairteams
