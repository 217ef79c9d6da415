#include "core/plan/RoundByRound.h"

#include "core/model/Names.h"
#include "core/model/Tr.h"
#include "core/plan/Hosts.h"

#include <algorithm>

namespace fairteams {

namespace {

/// What the next round needs to know to let others sit out.
Split onlyThoseAside(const Round& round)
{
    Split aside{{}, round.split.bench};
    if (count(round.split.teams) > round.instance->teams())
        aside.teams.push_back(round.split.teams.back());
    return aside;
}

/// Rounds of the same people should be equally good, but a search without a proof may do better in one than in another.
void matchTheBest(Draft& draft)
{
    const int spreadLevel = draft.front().instance->spreadLevel;
    const auto isAhead = [&](const Round& a, const Round& b) { return isBetter(a.limits, b.limits, spreadLevel); };
    const Round best = *std::ranges::min_element(draft, isAhead);
    for (Round& round : draft) {
        if (isAhead(best, round))
            round = best;
        round.spreadProven = round.spreadProven || best.spreadProven;
    }
}

} // namespace

RoundByRound::RoundByRound(const DrawRequest& request, Random& random, Progress& progress)
    : m_request(request)
    , m_random(random)
    , m_progress(progress)
    , m_rules(request.rules)
{
    for (const PastDraw& past : request.history.draws) {
        if (request.history.on && (request.planId == PlanId::None || past.plan.id != request.planId))
            std::ranges::copy(past.plan.rounds, std::back_inserter(m_earlier));
    }
    std::ranges::copy(request.played, std::back_inserter(m_earlier));
}

EarlierRounds RoundByRound::earlierRounds() const
{
    return {m_request.roster, m_earlier, count(m_request.played),
            m_request.options.stations && m_request.options.rounds > 1};
}

Result<Round> RoundByRound::drawFirst()
{
    const auto drawIt = [&](bool mayBreakRules) {
        return drawRound({m_request.roster, m_rules, m_request.options, m_earlier, count(m_request.played),
                          roundsToDraw() == 1 ? m_request.avoid : std::nullopt, mayBreakRules},
                         m_random, m_progress);
    };
    std::for_each(m_request.played.rbegin(), m_request.played.rend(), [&](const Split& split) { keepHostsOf(split); });
    const int own = count(m_request.rules);
    const Rules pins(m_rules.begin() + own, m_rules.end());
    Result<Round> round = drawIt(m_request.mayBreakRules && pins.empty());
    // The user's rules come before the tables that hosts had. One host of each clash gives way, or else all.
    while (!round && count(m_rules) > own) {
        const std::vector<int>& clash = round.problem().rules;
        const bool oneWillDo = !clash.empty() && clash.back() >= own;
        m_rules.erase(m_rules.begin() + (oneWillDo ? clash.back() : own),
                      oneWillDo ? m_rules.begin() + clash.back() + 1 : m_rules.end());
        round = drawIt(m_request.mayBreakRules && count(m_rules) == own);
    }
    QStringList moved;
    for (const Rule& pin : pins) {
        if (round && round->split.placeOf(pin.members.front().id) != pin.team)
            moved += pin.members.front().name;
    }
    if (!moved.isEmpty())
        m_notes.push_back({NoteKind::AboutRules,
                           Tr::tr("The rules come first, so these hosts change tables: %1.").arg(joinNames(moved, 8))});
    return round;
}

Draft RoundByRound::drawRest(const Round& first)
{
    // Exchanges alone part team-mates well, except where a tight balance leaves few of them.
    constexpr int mostUnitsSearched = 200;
    const Instance& instance = *first.instance;
    const bool avoidsPairs = instance.balanced && count(instance.units) <= mostUnitsSearched;
    const bool drawsEach = avoidsPairs || setsAside(first) || instance.sizeGoal == SizeGoal::Free;
    Draft draft{first};
    std::vector<Split> earlier = m_earlier;
    const int firstPercent = m_progress.percent;
    while (count(draft) < roundsToDraw()) {
        m_progress.percent = firstPercent + 30 * count(draft) / roundsToDraw();
        draft.push_back(drawsEach ? drawNext(draft.back(), earlier, avoidsPairs) : first);
        if (draft.back().instance == draft[draft.size() - 2].instance)
            shuffleAlike(draft.back(), m_random);
    }
    if (avoidsPairs && std::ranges::none_of(draft, setsAside))
        matchTheBest(draft);
    return draft;
}

Round RoundByRound::drawNext(const Round& last, std::vector<Split>& earlier, bool avoidsPairs)
{
    if (m_progress.stop && !setsAside(last))
        return last;
    keepHostsOf(last.split);
    earlier.push_back(avoidsPairs ? last.split : onlyThoseAside(last));
    const int stationRounds = avoidsPairs ? count(m_request.played) + count(earlier) - count(m_earlier) : 0;
    RoundRequest request{m_request.roster, m_rules, m_request.options,      earlier,
                         stationRounds,    {},      m_request.mayBreakRules};
    // The later rounds share the budget of a few single draws, or of fewer if they have the first to fall back on.
    request.steps = std::min(request.steps, request.steps * (setsAside(last) ? 6 : 2) / roundsToDraw());
    const Result<Round> round = drawRound(request, m_random, m_progress);
    if (round)
        return draftOf(*round, m_request.roster, m_request.options.hosts);
    const Note note{
        NoteKind::AboutRules,
        Tr::tr(
            "The search gave up on the rules in a later round. That round starts from a copy of the one before, so team-mates and those who sit out may repeat.")};
    if (std::ranges::count(m_notes, note) == 0)
        m_notes.push_back(note);
    return last;
}

void RoundByRound::keepHostsOf(const Split& split)
{
    if (!m_request.options.hosts)
        return;
    if (const Result<Sizes> sizes = sizesFor(m_request.roster.presentCount(), m_request.options))
        pinHosts(m_rules, split, count(sizes->teams), m_request.roster);
}

} // namespace fairteams
