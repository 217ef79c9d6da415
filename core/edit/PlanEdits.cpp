#include "core/edit/PlanEdits.h"
#include "core/edit/BasisEdits.h"

namespace fairteams {

namespace {

void startAfresh(Activity& activity)
{
    activity.info.byHand = false;
    activity.info.handedOut = false;
    activity.drawnFor.reset();
    if (std::ranges::any_of(activity.rounds, &ActivityRound::played))
        return;
    activity.info.gamesNow = 0;
    for (Team& team : activity.teams.all)
        team.extraPoints = 0;
}

} // namespace

void adoptPlan(Class& whole, ActivityId activity, const Plan& plan)
{
    Activity& own = whole.activity(activity);
    const std::vector<ActivityRound> before = own.rounds;
    seatByPlan(own, plan, whole.nextTeamId);
    if (own.rounds.empty())
        own.planId = PlanId::None;
    else if (plan.id != PlanId::None)
        own.planId = plan.id;
    else if (own.rounds != before)
        own.planId = PlanId{whole.nextPlanId++};
}

void adoptDraw(Class& whole, ActivityId activity, const Draw& drawn)
{
    adoptPlan(whole, activity, drawn.plan);
    startAfresh(whole.activity(activity));
    dressLikeBasis(whole, activity);
    whole.activity(activity).teams.partNamesakes();
    if (drawn.leaders)
        whole.activity(activity).leaders = {drawn.leaders->begin(), drawn.leaders->end()};
}

void adoptAgenda(Class& whole, const PlannedAgenda& planned)
{
    whole.hasAgenda = true;
    for (const ActivityId activity : whole.buildOrder()) {
        if (planned.draws.contains(activity))
            adoptDraw(whole, activity, planned.draws.at(activity));
    }
}

void adoptMended(Class& whole, const MendedProgramme& mended)
{
    for (const auto& [activity, plan] : mended.plans)
        adoptPlan(whole, activity, plan);
}

void clearPlan(Activity& activity)
{
    activity.rounds.clear();
    startAfresh(activity);
    activity.planId = PlanId::None;
    for (Team& team : activity.teams.all)
        team.topic.clear();
}

} // namespace fairteams
