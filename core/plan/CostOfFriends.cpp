#include "core/plan/CostOfFriends.h"

#include "core/base/Tr.h"
#include "core/cells/GoalColumns.h"
#include "core/cells/Numbers.h"
#include "core/objective/Judge.h"
#include "core/objective/goals/Goals.h"
#include "core/plan/meetings/Repeats.h"

namespace fairteams {

namespace {

/// Fewer repeats than this are not worth a word.
constexpr int fewestRepeatsNamed = 4;

/// What the allowance would let the spread of this round be above the best.
Rating allowanceIn(const ActivityView& data, const Verdict& verdict)
{
    const int size = std::ranges::min(verdict.teams, {}, &TeamFigures::size).size;
    return {allowedGap(data.roster, Strengths(data.roster, data.options.unrated),
                       verdict.balance == Balance::Total ? size : 1)};
}

QString balanceCost(const Verdict& with, const Verdict& without, Rating allowance)
{
    if (!with.spread || !without.spread || with.balance != without.balance ||
        with.spread->milli - without.spread->milli <= allowance.milli)
        return {};
    const QString text = with.balance == Balance::Total
                             ? Tr::tr("Without “A friend each”, totals could differ by %1 instead of %2.")
                             : Tr::tr("Without “A friend each”, averages could differ by %1 instead of %2.");
    return text.arg(toDisplayText(*without.spread, 2), toDisplayText(*with.spread, 2));
}

} // namespace

std::optional<Note> costOfFriendsNote(const DrawRequest& request, const ActivityView& drawn, Random& random,
                                      Progress& progress)
{
    const Mode mode = request.options.modeFor(request.roster);
    if (request.isFirstDraft || !hasWishes(request.options) || mode == Mode::Random || progress.stop)
        return std::nullopt;
    const int last = count(drawn.plan.rounds) - 1;
    const Verdict verdict = judge(drawn, last);
    const Rating allowance = allowanceIn(drawn, verdict);
    const bool isUneven = mode == Mode::Skill && verdict.spread > allowance;
    const qint64 repeats = findRepeats(drawn, false).repeats;
    if (!isUneven && repeats < fewestRepeatsNamed)
        return std::nullopt;

    DrawRequest unbound = request;
    std::erase_if(unbound.options.goals, [](const Goal& goal) { return goal.kind == GoalKind::Friends; });
    unbound.options.wishes.clear();
    unbound.avoid.reset();
    unbound.steps = budgets::firstDraft;
    unbound.isFirstDraft = true;
    const auto drawnWithout = [&](const DrawRequest& asked) -> std::optional<ActivityView> {
        const Result<Draw> result = draw(asked, random, progress);
        if (!result || progress.stop)
            return std::nullopt;
        ActivityView view = asked;
        goOnFrom(view, *result);
        return view;
    };

    QStringList sentences;
    std::optional<ActivityView> other = drawnWithout(unbound);
    if (other && isUneven)
        sentences += balanceCost(verdict, judge(*other, last), allowance);
    // The best balance may stand in the way of new team-mates too, unless it has the allowance.
    if (repeats >= fewestRepeatsNamed && verdict.spread && !unbound.options.tolerance) {
        unbound.options.tolerance = allowance;
        other = drawnWithout(unbound);
    }
    if (const qint64 fewer = other ? findRepeats(*other, false).repeats : repeats;
        repeats >= fewestRepeatsNamed && 2 * fewer <= repeats)
        sentences += Tr::tr("Without “A friend each”, team-mates would meet again %L1 times instead of %L2.")
                         .arg(fewer)
                         .arg(repeats);
    sentences.removeAll(QString());
    return sentences.isEmpty() ? std::nullopt : std::optional(Note{NoteKind::AboutGoals, sentences.join(u' ')});
}

} // namespace fairteams
