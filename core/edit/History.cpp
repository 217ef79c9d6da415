#include "core/edit/History.h"

#include <algorithm>
#include <set>

namespace fairteams {

void restorePastDraw(ActivityView& data, int position)
{
    const PastDraw& past = data.history.draws[position];
    data.plan = past.plan;
    data.style.topics.clear();
    for (int team = 0; team < count(past.teamNames); ++team)
        data.style.setName(team, past.teamNames[team]);
}

void remember(ActivityView& data, QDate today)
{
    if (data.plan.rounds.empty())
        return;
    std::vector<PastDraw>& draws = data.history.draws;
    if (data.plan.id == PlanId::None) {
        for (const PastDraw& draw : draws)
            data.plan.id = std::max(data.plan.id, draw.plan.id);
        data.plan.id = PlanId{static_cast<int>(data.plan.id) + 1};
    }
    std::erase_if(draws, [&](const PastDraw& draw) { return draw.date == today && draw.plan.id == data.plan.id; });
    PastDraw past{today, planAsUsed(data), {}, data.activity.name};
    for (const Participant& person : data.roster.people) {
        if (person.leader && !person.absent)
            past.leaders.push_back(person.id);
    }
    for (int team = 0; team < count(past.plan.rounds.front().teams); ++team)
        past.teamNames += data.style.name(team);
    draws.push_back(std::move(past));
}

void identifyPlans(ActivityView& data)
{
    if (data.history.draws.empty())
        return;
    for (int id = 0; PastDraw & past : data.history.draws)
        past.plan.id = PlanId{++id};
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
    data.plan.id = people > 0 && 4 * unmoved >= 3 * people ? data.history.draws.back().plan.id : PlanId::None;
}

} // namespace fairteams
