#include "core/plan/day/PlanAgenda.h"

#include "core/base/Limits.h"
#include "core/base/Tr.h"
#include "core/objective/Proof.h"
#include "core/objective/Sizes.h"
#include "core/plan/Draw.h"
#include "core/plan/day/DayDraft.h"
#include "core/plan/games/Fixtures.h"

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
qint64 pairsOf(const ActivityView& view)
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

Result<Draw> drawActivity(const ActivityView& view, int activities, bool mayBreakRules, Random& random,
                          Progress& progress)
{
    DrawRequest request = requestFor(view, false, mayBreakRules);
    request.isFirstDraft = !view.options.hasMatches();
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

void seatNewcomersInKeptTeams(std::vector<ActivityView>& day, Random& random)
{
    for (int at = 0; at < count(day); ++at) {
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
        fixed.push_back(isKept(day[at]) || stay.contains(day[at].activity.id) || day[at].options.changesTopics());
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
    Class allNamed = whole;
    allNamed.hasAgenda = true;
    std::vector<ActivityView> day = viewsOfDay(allNamed);
    std::vector<std::pair<qint64, int>> toDraw;
    for (int at = 0; at < count(day); ++at) {
        if (!isSettled(day[at]) && !stay.contains(day[at].activity.id))
            toDraw.emplace_back(pairsOf(day[at]), at);
    }
    std::ranges::stable_sort(toDraw, std::greater(), [](const auto& entry) { return entry.first; });
    // Teams that are about to be replaced must not be avoided.
    for (const auto& [pairs, at] : toDraw)
        day[at].plan = requestFor(day[at], false, false).plan;

    PlannedAgenda planned;
    for (const auto& [pairs, at] : toDraw) {
        shareRounds(day, at);
        const Result<Draw> drawn = drawActivity(day[at], count(toDraw), mayBreakRules, random, progress);
        if (!drawn)
            return drawn.problems();
        goOnFrom(day[at], *drawn);
        planned.draws[day[at].activity.id].leaders = drawn->leaders;
        std::ranges::copy(drawn->notes, std::back_inserter(planned.notes));
    }
    seatNewcomersInKeptTeams(day, random);
    improveTogether(day, stay, random, progress);
    for (ActivityView& view : day)
        planned.draws[view.activity.id].plan = std::move(view.plan);
    if (progress.stop)
        planned.notes.push_back(
            {NoteKind::Stopped, Tr::tr("The search was stopped. This is the best plan found so far.")});
    return planned;
}

} // namespace fairteams
