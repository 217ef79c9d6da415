#include "core/store/Migrations.h"

#include "core/cells/ColumnKinds.h"
#include "core/edit/Invariants.h"
#include "core/edit/Normalise.h"
#include "core/edit/PlanEdits.h"
#include "core/objective/Proof.h"

namespace fairteams {
namespace {

/// Whether at least three people in four have the same place in both.
bool isMuchTheSame(const Plan& now, const Plan& recorded)
{
    if (now.rounds.size() != recorded.rounds.size())
        return false;
    int people = 0;
    int unmoved = 0;
    for (int round = 0; round < count(now.rounds); ++round) {
        const std::vector<People>& teams = now.rounds[round].teams;
        const std::vector<People>& before = recorded.rounds[round].teams;
        if (teams.size() != before.size())
            continue;
        for (int team = 0; team < count(teams); ++team) {
            const std::set<PersonId> mates(before[team].begin(), before[team].end());
            people += count(teams[team]);
            unmoved +=
                static_cast<int>(std::ranges::count_if(teams[team], [&](PersonId id) { return mates.contains(id); }));
        }
    }
    return people > 0 && 4 * unmoved >= 3 * people;
}

/// Version 1 has no ids of plans. The current plan is that of the newest entry if it is much the same.
void identifyPlans(Class& whole)
{
    std::vector<PastDraw>& draws = whole.history.draws;
    for (PastDraw& past : draws)
        past.plan.id = PlanId{whole.nextPlanId++};
    if (!draws.empty() && isMuchTheSame(planAsUsed(viewOf(whole)), draws.back().plan))
        whole.activities.front().planId = draws.back().plan.id;
}

/// Version 2 gave a plan its id only when it was remembered, and sometimes one that another activity's plan had.
void separatePlans(Class& whole)
{
    std::set<PlanId> taken{PlanId::None};
    for (Activity& activity : whole.activities) {
        const PlanId stored = activity.planId;
        const auto isAnothers = [&](const PastDraw& past) {
            const auto isNamed = [&](const Activity& other) {
                return &other != &activity && other.info.name == past.activity;
            };
            return past.records(stored) && past.activity != activity.info.name &&
                   std::ranges::any_of(whole.activities, isNamed);
        };
        if (activity.rounds.empty()) {
            activity.planId = PlanId::None;
        } else if (taken.contains(stored) || std::ranges::any_of(whole.history.draws, isAnothers)) {
            activity.planId = PlanId{whole.nextPlanId++};
            for (PastDraw& past : whole.history.draws) {
                if (past.records(stored) && past.activity == activity.info.name)
                    past.plan.id = activity.planId;
            }
        }
        taken.insert(activity.planId);
    }
}

/// Earlier versions called every column text that held no numbers or names.
void settleTextColumns(Class& whole)
{
    const std::vector<Column> stored = whole.columns;
    settleColumnKinds(whole);
    for (int at = 0; at < count(stored); ++at) {
        if (stored[at].kind != ColumnKind::Text)
            whole.columns[at].kind = stored[at].kind;
    }
}

/// Totals and no tolerance were the defaults, and become automatic. Teams that were drawn by totals keep their figures.
void adoptNewDefaults(Activity& activity)
{
    SplitOptions& options = activity.options;
    if (options.tolerance == Rating())
        options.tolerance.reset();
    if (options.balance == Balance::Average)
        return;
    options.balance.reset();
    for (ActivityRound& round : activity.rounds)
        round.balance = Balance::Total;
}

void stampVersion1Proofs(Class& whole)
{
    ActivityView view = viewOf(whole);
    view.options.balance = view.options.balance.value_or(Balance::Total);
    stampProofs(view);
    adoptPlan(whole, view.activity.id, view.plan);
}

} // namespace

void completeUpgrade(Class& whole, int fromVersion)
{
    settleTextColumns(whole);
    if (fromVersion == 1)
        identifyPlans(whole);
    separatePlans(whole);
    // A rename in one activity left the old name in the rules of the others.
    rebindMentions(whole, whole);
    // A breach is for the reader to report, and no view can be made of such a class.
    if (fromVersion == 1 && !checkInvariants(whole))
        stampVersion1Proofs(whole);
    for (Activity& activity : whole.activities) {
        adoptNewDefaults(activity);
        // Nothing says whether they were, and teams that people know must not change by themselves.
        activity.info.handedOut = !activity.rounds.empty();
    }
}

} // namespace fairteams
