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

namespace {

void record(Class& whole, const PastDraw& past)
{
    std::erase_if(whole.history.draws,
                  [&](const PastDraw& other) { return other.date == past.date && other.records(past.plan.id); });
    whole.history.draws.push_back(past);
    whole.nextPlanId = std::max(whole.nextPlanId, static_cast<int>(past.plan.id) + 1);
}

void recordIfWanted(Class& whole, const Activity& activity, QDate today)
{
    if (activity.rounds.empty() || !(whole.history.on || activity.options.leadersTakeTurns))
        return;
    if (const ActivityView view = viewOf(whole, activity.info.id); !isRemembered(view))
        record(whole, pastDrawOf(view, today));
}

} // namespace

void remember(Class& whole, const PastDraw& past)
{
    whole.history.on = true;
    record(whole, past);
}

void handOut(Class& whole, ActivityId activity, QDate today)
{
    for (Activity& each : whole.activities) {
        if (each.info.id != activity && !(whole.isOnAgenda(activity) && whole.isOnAgenda(each.info.id)))
            continue;
        each.info.handedOut = !each.rounds.empty();
        recordIfWanted(whole, each, today);
    }
}

void recordOnClosing(Class& whole, QDate today)
{
    for (const Activity& activity : whole.activities) {
        const auto isEarlier = [&](const PastDraw& past) {
            return past.records(activity.planId) && past.date != today;
        };
        if (std::ranges::none_of(whole.history.draws, isEarlier))
            recordIfWanted(whole, activity, today);
    }
}

} // namespace fairteams
