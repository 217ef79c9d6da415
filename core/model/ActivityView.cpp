#include "core/model/ActivityView.h"

#include <algorithm>

namespace fairteams {

Plan planAsUsed(const ActivityView& data)
{
    const RosterIndex index(data.roster);
    Plan plan{{}, data.plan.id};
    for (const Split& round : data.plan.rounds) {
        const Split used = attending(round, index);
        plan.rounds.push_back({used.teams, used.bench});
        // Later matches avoid these opponents.
        for (const Game& game : data.options.hasMatches() ? used.games : Games())
            plan.rounds.back().games.push_back({game.first, game.second, game.slot, game.pitch});
    }
    return plan;
}

std::vector<Split> pastRounds(const ActivityView& data)
{
    std::vector<Split> rounds;
    for (const PastDraw& past : data.history.draws) {
        if (data.history.on && !records(past, data.plan))
            std::ranges::copy(past.plan.rounds, std::back_inserter(rounds));
    }
    std::ranges::copy(data.agendaRounds, std::back_inserter(rounds));
    return rounds;
}

bool isRemembered(const ActivityView& data)
{
    const auto latest = std::find_if(data.history.draws.rbegin(), data.history.draws.rend(),
                                     [&](const PastDraw& past) { return records(past, data.plan); });
    return latest != data.history.draws.rend() && latest->plan == planAsUsed(data);
}

} // namespace fairteams
