#include "core/plan/day/PlanAgenda.h"

#include "core/base/Limits.h"
#include "core/base/Tr.h"
#include "core/edit/Attendance.h"
#include "core/edit/StoreView.h"
#include "core/objective/Proof.h"
#include "core/objective/Sizes.h"
#include "core/plan/Draw.h"
#include "core/plan/day/JointSearch.h"
#include "core/plan/games/Fixtures.h"

#include <algorithm>

namespace fairteams {

namespace {

bool isKept(const Activity& activity)
{
    return activity.info.kept || scoreCount(activity.plan) > 0;
}

bool isSettled(const Activity& activity)
{
    const std::vector<Split>& rounds = activity.plan.rounds;
    return !rounds.empty() && (isKept(activity) || (count(rounds) >= activity.options.rounds &&
                                                    std::ranges::all_of(rounds, &Split::played)));
}

/// How many pairs the activity brings together. Those with the most have the least freedom, and are drawn first.
qint64 pairsOf(const Class& whole, ActivityId id)
{
    const ActivityView view = viewOf(whole, id);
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
        rounds += activity->options.rounds;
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

Result<Notes> drawActivity(Class& whole, ActivityId id, bool mayBreakRules, Random& random, Progress& progress)
{
    const ActivityView before = viewOf(whole, id);
    Result<Draw> drawn = draw(requestFor(before, false, mayBreakRules), random, progress);
    if (!drawn) {
        Problem problem = drawn.problem();
        return Problem{about(before, problem.text), 0, problem.kind};
    }
    ActivityView after = before;
    adopt(after, *drawn);
    storeView(whole, id, before, after);
    // What a draw says of its repeats is out of date once the others are drawn.
    std::erase_if(drawn->notes, [](const Note& note) { return note.tolerance || note.kind == NoteKind::Stopped; });
    for (Note& note : drawn->notes)
        note.text = about(before, note.text);
    return drawn->notes;
}

void seatNewcomersInKeptTeams(Class& whole, Random& random)
{
    for (const Activity* activity : whole.agendaOrder()) {
        if (ActivityView view = viewOf(whole, activity->info.id);
            view.activity.kept && !seatNewcomers(view, random).empty())
            whole.activity(view.activity.id).plan = view.plan;
    }
}

void improveTogether(Class& whole, Random& random, Progress& progress)
{
    std::vector<ActivityView> views;
    std::vector<bool> fixed;
    for (const Activity* activity : whole.agendaOrder()) {
        views.push_back(viewOf(whole, activity->info.id));
        fixed.push_back(isKept(*activity));
    }
    reduceRepeats(views, fixed, random, progress);
    for (ActivityView& view : views) {
        refreshProofs(view);
        whole.activity(view.activity.id).plan = std::move(view.plan);
    }
}

} // namespace

Result<PlannedAgenda> planAgenda(Class whole, bool mayBreakRules, Random& random, Progress& progress)
{
    if (const std::optional<Problem> problem = problemWith(whole))
        return *problem;
    whole.hasAgenda = true;
    std::vector<std::pair<qint64, ActivityId>> toDraw;
    for (const Activity* activity : whole.agendaOrder()) {
        if (!isSettled(*activity))
            toDraw.emplace_back(pairsOf(whole, activity->info.id), activity->info.id);
    }
    std::ranges::stable_sort(toDraw, std::greater(), [](const auto& entry) { return entry.first; });
    // Teams that are about to be replaced must not be avoided.
    for (const auto& [pairs, id] : toDraw)
        whole.activity(id).plan = requestFor(viewOf(whole, id), false, false).plan;
    Notes notes;
    for (const auto& [pairs, id] : toDraw) {
        const Result<Notes> drawn = drawActivity(whole, id, mayBreakRules, random, progress);
        if (!drawn)
            return drawn.problems();
        std::ranges::copy(*drawn, std::back_inserter(notes));
    }
    seatNewcomersInKeptTeams(whole, random);
    improveTogether(whole, random, progress);
    if (progress.stop)
        notes.push_back({NoteKind::Stopped, Tr::tr("The search was stopped. This is the best plan found so far.")});
    return PlannedAgenda{std::move(whole), std::move(notes)};
}

} // namespace fairteams
