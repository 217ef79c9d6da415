#include "core/plan/day/PlanAgenda.h"

#include "core/base/Limits.h"
#include "core/base/Tr.h"
#include "core/objective/Proof.h"
#include "core/objective/Sizes.h"
#include "core/plan/Draw.h"
#include "core/plan/day/DayDraft.h"
#include "core/plan/games/Fixtures.h"

#include "core/objective/RoundProblem.h"
#include "core/plan/PlanNotes.h"
#include "core/plan/repair/Newcomers.h"
#include "core/plan/repair/PlaceTheRest.h"
#include <algorithm>

namespace fairteams {

namespace {

bool isKept(const ActivityView& view)
{
    return view.activity.kept || scoreCount(view.plan) > 0;
}

bool isSettled(const ActivityView& view)
{
    const std::vector<Split>& rounds = view.plan.rounds;
    const bool allPlayed = count(rounds) >= view.options.rounds && std::ranges::all_of(rounds, &Split::played);
    return !rounds.empty() && (isKept(view) || allPlayed);
}

/// How many pairs the activity brings together. Those with the most have the least freedom, and are drawn first.
qint64 pairsBroughtTogether(const ActivityView& view)
{
    const Result<Sizes> sizes = sizesFor(view.roster.presentCount(), view.options);
    // Where only the columns tell the sizes, they tell the teams too.
    if (!sizes)
        return std::numeric_limits<qint64>::max();
    qint64 pairs = 0;
    for (const qint64 size : sizes->teams)
        pairs += size * (size - 1) / 2;
    return pairs * view.options.rounds;
}

std::optional<Problem> problemWith(const Class& whole)
{
    int rounds = 0;
    for (const Activity* activity : whole.agendaOrder())
        rounds += activity->info.isBreak ? 0 : activity->options.rounds;
    if (rounds == 0)
        return Problem{Tr::tr("This class has no named activities to plan. Add some first.")};
    if (rounds > limits::maxRounds) {
        return Problem{Tr::tr("The activities have %1 rounds in all, more than the limit of %2. Choose fewer rounds.")
                           .arg(rounds)
                           .arg(limits::maxRounds)};
    }
    return std::nullopt;
}

QString about(const ActivityView& view, const QString& text)
{
    return QStringLiteral("%1: %2").arg(view.activity.name, text);
}

/// Its teams do not change once they are drawn, as it shares them with another activity.
bool sharesTeams(const ActivityView& view, const std::vector<ActivityView>& day)
{
    return view.options.isBuiltOn(Relation::Again) || std::ranges::any_of(day, [&](const ActivityView& other) {
               return other.options.basis && other.options.basis->activity == view.activity.id;
           });
}

Result<Draw> drawActivity(const ActivityView& view, int activities, bool isFinal, bool mayBreakRules, Random& random,
                          Progress& progress)
{
    DrawRequest request = requestFor(view, false, mayBreakRules);
    request.isFirstDraft = !isFinal && !view.options.hasMatches();
    // The activities share the steps of one draw, or of several for a crowd.
    request.steps =
        std::min(request.steps, std::max(request.steps, budgets::dayAPerson * count(view.roster.people)) / activities);
    Result<Draw> drawn = draw(request, random, progress);
    if (!drawn)
        return Problem{about(view, drawn.problem().text), 0, drawn.problem().kind};
    std::erase_if(drawn->notes, [](const Note& note) { return note.kind == NoteKind::Stopped; });
    for (Note& note : drawn->notes)
        note.text = about(view, note.text);
    return drawn;
}

/// A day's views, and what there is to say about them.
struct DrawnDay {
    std::vector<ActivityView> views;
    PlannedAgenda planned = {};
};

/// Each is drawn beside the teams that the others have by then.
Result<DrawnDay> drawInTurn(std::vector<ActivityView> views, const std::vector<int>& toDraw, bool mayBreakRules,
                            Random& random, Progress& progress)
{
    DrawnDay day{std::move(views)};
    for (const int at : toDraw) {
        ActivityView& view = day.views[at];
        shareRounds(day.views, at);
        const Result<Draw> drawn =
            drawActivity(view, count(toDraw), sharesTeams(view, day.views), mayBreakRules, random, progress);
        if (!drawn)
            return drawn.problems();
        goOnFrom(view, *drawn);
        day.planned.draws[view.activity.id].leaders = drawn->leaders;
        std::ranges::copy(drawn->notes, std::back_inserter(day.planned.notes));
    }
    return day;
}

int missedMeetings(std::vector<ActivityView>& day)
{
    PersonPairs missed;
    for (int at = 0; at < count(day); ++at) {
        if (!hasRuleOf(RuleKind::Meet, day[at].rules))
            continue;
        shareRounds(day, at);
        missed.merge(problemFor(day[at], count(day[at].plan.rounds)).meetings);
    }
    return count(missed);
}

/// An activity that is drawn early cannot know which pairs only it can bring together, but it does the next time.
void redrawForMeetings(DrawnDay& best, const std::vector<int>& toDraw, bool mayBreakRules, Random& random,
                       Progress& progress)
{
    constexpr int mostRedraws = 4;
    int missed = missedMeetings(best.views);
    for (int redraws = 0; redraws < mostRedraws && missed > 0 && !progress.stop; ++redraws) {
        Result<DrawnDay> next = drawInTurn(best.views, toDraw, mayBreakRules, random, progress);
        if (next && !progress.stop && missedMeetings(next->views) <= missed) {
            best = std::move(*next);
            missed = missedMeetings(best.views);
        }
    }
}

void seatNewcomersInKeptTeams(std::vector<ActivityView>& day, const Class& whole, Random& random)
{
    for (const int at : inBuildOrder(day, whole)) {
        if (!day[at].activity.kept)
            continue;
        shareRounds(day, at);
        if (Seated seated = placeTheRest(day[at], random, {}); !seated.people.empty())
            day[at].plan = std::move(seated.plan);
    }
}

void improveTogether(std::vector<ActivityView>& day, const std::set<ActivityId>& stay, Random& random,
                     Progress& progress)
{
    std::vector<bool> fixed;
    for (int at = 0; at < count(day); ++at) {
        shareRounds(day, at);
        fixed.push_back(isKept(day[at]) || stay.contains(day[at].activity.id) || day[at].options.changesTopics() ||
                        sharesTeams(day[at], day));
    }
    reduceRepeats(day, fixed, random, progress);
    std::ranges::for_each(day, stampProofs);
}

} // namespace

Result<PlannedAgenda> planAgenda(const Class& whole, bool mayBreakRules, Random& random, Progress& progress,
                                 const std::set<ActivityId>& stay)
{
    if (const std::optional<Problem> problem = problemWith(whole))
        return *problem;
    std::vector<ActivityView> day = viewsOf(whole, whole.agendaOrder());
    std::vector<int> toDraw;
    for (int at = 0; at < count(day); ++at) {
        if (!isSettled(day[at]) && !stay.contains(day[at].activity.id))
            toDraw.push_back(at);
    }
    std::ranges::stable_sort(toDraw, {}, [&](int at) {
        return std::pair(whole.basesOf(day[at].activity.id).size(), -pairsBroughtTogether(day[at]));
    });
    // Teams that are about to be replaced must not be avoided.
    for (const int at : toDraw)
        day[at].plan = requestFor(day[at], false, false).plan;

    Result<DrawnDay> drawn = drawInTurn(std::move(day), toDraw, mayBreakRules, random, progress);
    if (!drawn)
        return drawn.problems();
    redrawForMeetings(*drawn, toDraw, mayBreakRules, random, progress);
    seatNewcomersInKeptTeams(drawn->views, whole, random);
    improveTogether(drawn->views, stay, random, progress);

    PlannedAgenda planned = std::move(drawn->planned);
    for (ActivityView& view : drawn->views)
        planned.draws[view.activity.id].plan = std::move(view.plan);
    if (progress.stop)
        noteStoppedPlan(planned.notes);
    return planned;
}

} // namespace fairteams
