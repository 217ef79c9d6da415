#include "core/edit/HistoryEdits.h"

#include "core/edit/PlanEdits.h"
#include "core/edit/TeamEdits.h"

namespace fairteams {

void restorePastDraw(Class& whole, ActivityId activity, int position)
{
    PastDraw past = whole.history.draws[position];
    // Under the id of another activity's teams, the two would replace each other's entries.
    const auto holdsIt = [&](const Activity& other) { return other.info.id != activity && past.records(other.planId); };
    if (std::ranges::any_of(whole.activities, holdsIt))
        past.plan.id = PlanId::None;
    adoptPlan(whole, activity, past.plan);
    nameTeams(whole, activity, past.teamNames);
}

PastDraw pastDrawOf(const ActivityView& view, QDate today)
{
    PastDraw past{today, planAsUsed(view), {}, view.activity.name};
    for (const Participant& person : view.roster.people) {
        if (person.leader && !person.isOut())
            past.leaders.push_back(person.id);
    }
    for (int team = 0; team < count(past.plan.rounds.front().teams); ++team)
        past.teamNames += view.teams.name(team);
    return past;
}

void remember(Class& whole, const PastDraw& past)
{
    whole.history.on = true;
    std::erase_if(whole.history.draws,
                  [&](const PastDraw& other) { return other.date == past.date && other.records(past.plan.id); });
    whole.history.draws.push_back(past);
    whole.nextPlanId = std::max(whole.nextPlanId, static_cast<int>(past.plan.id) + 1);
}

} // namespace fairteams
