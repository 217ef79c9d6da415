#include "core/plan/RoundByRound.h"

#include "core/base/Names.h"
#include "core/base/Tr.h"
#include "core/plan/StopGrace.h"
#include "core/solve/feasible/DrawChecks.h"

#include "core/plan/MeetingSchedule.h"
#include <algorithm>

namespace fairteams {

namespace {

/// Fills the draft up with its own rounds in turn. Alike units change places by chance.
void repeatRounds(Draft& draft, int rounds, Random& random)
{
    const int drawn = count(draft);
    std::vector<std::vector<std::vector<int>>> kinds;
    for (int at = 0; drawn + at < rounds; ++at) {
        if (at < drawn)
            kinds.push_back(alikeFreeUnits(*draft[at].instance));
        DraftRound copy = draft[at % drawn];
        shuffleAlike(copy, kinds[at % drawn], random);
        draft.push_back(std::move(copy));
    }
}

/// Rounds of the same people should be equally good, but a search without a proof may do better in one than in another.
void matchTheBest(Draft& draft)
{
    const auto isAhead = [&](const Round& a, const Round& b) {
        return isBetter(a.ceilings, b.ceilings, count(a.ceilings) - 1);
    };
    const DraftRound best = *std::ranges::min_element(draft, isAhead);
    for (DraftRound& round : draft) {
        if (isAhead(best, round))
            round = best;
        if (best.spreadProven)
            round.spreadProven = true;
    }
}

} // namespace

RoundByRound::RoundByRound(const DrawRequest& request, Random& random, Progress& progress)
    : m_request(request)
    , m_random(random)
    , m_progress(progress)
    , m_problem(scheduledProblem(request, random, progress))
{
}

Result<Round> RoundByRound::drawFirst()
{
    Rules& held = m_problem.hostPins;
    const Rules pins = held;
    const auto drawIt = [&] {
        return drawRound({.problem = m_problem,
                          .avoid = roundsToDraw() == 1 ? m_request.avoid : std::nullopt,
                          .mayBreakRules = m_request.mayBreakRules && held.empty(),
                          .steps = m_request.steps,
                          .isDraft = m_request.isFirstDraft && !m_problem.earlier.empty()},
                         m_random, m_progress);
    };
    Result<Round> round = drawIt();
    // The user's rules come before the tables that hosts had. One host of each clash gives way, or else all.
    while (!round && !held.empty()) {
        if (m_progress.stop)
            return undecidedProblem();
        const std::vector<int>& clash = round.problem().rules;
        if (const int pin = clash.empty() ? -1 : clash.back() - count(m_problem.rules); pin >= 0)
            held.erase(held.begin() + pin);
        else
            held.clear();
        round = drawIt();
    }
    if (!round)
        return round;
    m_keptRules = std::exchange(round->keptRules, std::nullopt);
    m_problem.topics = round->topics;
    m_problem.topicsStay = !round->topics.isEmpty();
    QStringList moved;
    for (const Rule& pin : pins) {
        if (round->split.placeOf(pin.members.front().id) != pin.team)
            moved += pin.members.front().name;
    }
    if (!moved.isEmpty())
        m_notes.push_back({NoteKind::AboutRules,
                           Tr::tr("The rules come first, so these hosts change tables: %1.").arg(joinNames(moved, 8))});
    return round;
}

Draft RoundByRound::drawRest(const DraftRound& first)
{
    // Exchanges alone part team-mates well, except where a tight balance leaves few of them.
    constexpr int mostUnitsSearched = 200;
    const Instance& instance = *first.instance;
    const bool avoidsPairs = instance.objective.spread.isOn() && count(instance.units) <= mostUnitsSearched;
    const bool drawsEach =
        avoidsPairs || setsAside(first) || isOneOfAKind(first) || instance.sizeGoal == SizeGoal::Free;
    Draft draft{first};
    RoundProblem next = m_problem;
    const int firstPercent = m_progress.percent;
    StopGrace grace(m_progress);
    if (drawsEach) {
        while (count(draft) < roundsToDraw()) {
            if ((m_progress.stop && !setsAside(draft.back())) || !grace.admits(next))
                break;
            m_progress.percent = firstPercent + 30 * count(draft) / roundsToDraw();
            draft.push_back(drawNext(draft.back(), next, avoidsPairs));
        }
    }
    repeatRounds(draft, roundsToDraw(), m_random);
    m_progress.percent = firstPercent + 30;
    if (avoidsPairs && std::ranges::none_of(draft, setsAside) && !isOneOfAKind(first))
        matchTheBest(draft);
    return draft;
}

DraftRound RoundByRound::drawNext(const DraftRound& last, RoundProblem& next, bool avoidsPairs)
{

    next.holdHostsOf(last.split, count(last.split.teams));
    next.earlier.push_back(avoidsPairs ? last.split : onlyThoseAside(last));
    ++next.planRounds;
    if (!avoidsPairs)
        next.options.stations = false;
    RoundRequest request{.problem = next, .keptRules = m_keptRules};
    // The later rounds share the budget of a few single draws, or of fewer if they have the first to fall back on.
    request.steps = std::min(m_request.steps, m_request.steps * (setsAside(last) ? 6 : 2) / roundsToDraw());
    const Result<Round> round = drawRound(request, m_random, m_progress);
    if (round)
        return draftOf(*round, next);
    const Note note{
        NoteKind::AboutRules,
        Tr::tr(
            "The search gave up on the rules in a later round. That round starts from a copy of the one before, so team-mates and those who sit out may repeat.")};
    if (std::ranges::count(m_notes, note) == 0)
        m_notes.push_back(note);
    DraftRound copy = last;
    shuffleAlike(copy, alikeFreeUnits(*copy.instance), m_random);
    return copy;
}

} // namespace fairteams
