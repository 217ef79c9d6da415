#include "core/solve/sample/PairWalk.h"

#include <algorithm>
#include <limits>

namespace fairteams {

namespace {

constexpr int mostDealt = 12;
constexpr unsigned staysInA = 1U << mostDealt;
constexpr unsigned staysInB = 2U << mostDealt;

/// The largest number from 0 to `most` that passes the test, which all smaller ones do too.
template <typename Test>
qint64 lastPassing(qint64 most, Test passes)
{
    qint64 found = 0;
    qint64 stride = 1;
    for (; found + stride <= most && passes(found + stride); stride *= 2)
        found += stride;
    for (stride /= 2; stride > 0; stride /= 2) {
        if (found + stride <= most && passes(found + stride))
            found += stride;
    }
    return found;
}

} // namespace

PairWalk::PairWalk(IncrementalCost& split, const Cost& ceilings, Random& random, const Progress& progress)
    : m_split(split)
    , m_instance(split.instance())
    , m_ceilings(ceilings)
    , m_random(random)
    , m_progress(progress)
    , m_gridStep(TotalGrid(m_instance.objective.spread).step())
{
}

int PairWalk::run(int stepsEach)
{
    const int teams = m_instance.teams();
    m_strengths.resize(teams);
    for (int team = 0; team < teams; ++team)
        m_strengths[team] = m_split.strength(team);
    if (teams < 2)
        return 0;
    const int steps = stepsEach * qMax(teams, 2 * count(m_instance.units) / mostDealt);
    int changes = 0;
    for (int step = 0; step < steps && !m_progress.stop; ++step) {
        const int a = m_random.below(teams);
        if (redraw(a, (a + 1 + m_random.below(teams - 1)) % teams))
            ++changes;
    }
    return 100 * changes / steps;
}

/// Neither the deals on offer nor the number of tries depends on how the units are dealt now.
bool PairWalk::redraw(int a, int b)
{
    m_a = a;
    m_b = b;
    pickDealt();
    unsigned before = 0;
    qint64 weight = 0;
    for (int at = 0; at < count(m_dealt); ++at) {
        if (m_split.teamOf()[m_dealt[at]] == a) {
            before |= 1U << at;
            weight += weightOf(m_dealt[at]);
        }
    }
    listSubsets(0, count(m_dealt) / 2, m_lower);
    listSubsets(count(m_dealt) / 2, count(m_dealt), m_upper);
    const auto [least, most] = gainsWithinCeilings();
    const int matches = matchSubsets(weight + least, weight + most);
    noteRivals();
    for (int effort = 0; effort < qMin(200, 24 * (matches - 1)); ++effort) {
        const unsigned toA = anyMatch(matches);
        if (!keepsRivalsApart(toA))
            continue;
        deal(toA);
        if (isWithin(m_split.runningCost(), m_ceilings)) {
            m_strengths[a] = m_split.strength(a);
            m_strengths[b] = m_split.strength(b);
            return toA != before && (toA ^ before) != (1U << count(m_dealt)) - 1;
        }
        effort += 7;
    }
    deal(before);
    return false;
}

void PairWalk::pickDealt()
{
    const std::vector<int>& first = m_split.members(m_a);
    const std::vector<int>& second = m_split.members(m_b);
    const int units = count(first) + count(second);
    m_dealt.clear();
    for (int at = 0; count(m_dealt) < qMin(units, mostDealt); ++at) {
        const int seat = units > mostDealt ? m_random.below(units) : at;
        const int unit = seat < count(first) ? first[seat] : second[seat - count(first)];
        if (units <= mostDealt || std::ranges::find(m_dealt, unit) == m_dealt.end())
            m_dealt.push_back(unit);
    }
    std::erase_if(m_dealt, [&](int unit) { return m_instance.units[unit].pin != unpinned; });
}

qint64 PairWalk::weightOf(int unit) const
{
    const SpreadTerm& spread = m_instance.objective.spread;
    return (qint64{m_instance.units[unit].size()} << 44) + (spread.isOn() ? spread.skills[unit] : 0);
}

/// The least and the most that the total of team a may gain from team b.
std::pair<qint64, qint64> PairWalk::gainsWithinCeilings() const
{
    const SpreadTerm& spread = m_instance.objective.spread;
    const VarianceTerm& variance = m_instance.objective.variance;
    if (!spread.isOn())
        return {0, 0};
    qint64 weakest = std::numeric_limits<qint64>::max();
    qint64 strongest = 0;
    for (int team = 0; team < count(m_strengths); ++team) {
        if (team != m_a && team != m_b) {
            weakest = qMin(weakest, m_strengths[team]);
            strongest = qMax(strongest, m_strengths[team]);
        }
    }
    const auto varianceWith = [&](qint64 gain) {
        return variance.teamCost(m_split.total(m_a) + gain, m_split.sizes()[m_a]) +
               variance.teamCost(m_split.total(m_b) - gain, m_split.sizes()[m_b]);
    };
    const qint64 ofOthers = variance.isOn() ? m_split.runningCost()[variance.level()] - varianceWith(0) : 0;
    const auto isAllowed = [&](qint64 gain) {
        const qint64 first = spread.strength(m_split.total(m_a) + gain, m_split.sizes()[m_a]);
        const qint64 second = spread.strength(m_split.total(m_b) - gain, m_split.sizes()[m_b]);
        return std::max({strongest, first, second}) - std::min({weakest, first, second}) <= m_ceilings[spread.level] &&
               (!variance.isOn() || ofOthers + varianceWith(gain) <= m_ceilings[variance.level()]);
    };
    const auto farthest = [&](int giver, qint64 step) {
        return step *
               lastPassing(m_split.total(giver) / m_gridStep, [&](qint64 steps) { return isAllowed(steps * step); });
    };
    return {farthest(m_a, -m_gridStep), farthest(m_b, m_gridStep)};
}

/// By rising weight.
void PairWalk::listSubsets(int first, int end, std::vector<Subset>& subsets)
{
    subsets.assign(1, {0, 0});
    for (int at = first; at < end; ++at) {
        const qint64 weight = weightOf(m_dealt[at]);
        m_merged.resize(2 * subsets.size());
        // The heaviest subset with the unit comes last, so only those without it can run out.
        subsets.push_back({std::numeric_limits<qint64>::max(), 0});
        for (int out = 0, without = 0, with = 0; out < count(m_merged); ++out) {
            const Subset added{subsets[with].weight + weight, subsets[with].units | 1U << at};
            const bool isLighter = added.weight < subsets[without].weight;
            m_merged[out] = isLighter ? added : subsets[without];
            with += isLighter ? 1 : 0;
            without += isLighter ? 0 : 1;
        }
        std::swap(subsets, m_merged);
    }
}

/// Counts the pairs of a lower and an upper subset whose weights add up to between the two.
int PairWalk::matchSubsets(qint64 least, qint64 most)
{
    m_firstMatch.resize(m_lower.size());
    m_matchesBefore.resize(m_lower.size());
    int matches = 0;
    for (int at = 0, first = count(m_upper), end = first; at < count(m_lower); ++at) {
        while (first > 0 && m_lower[at].weight + m_upper[first - 1].weight >= least)
            --first;
        while (end > 0 && m_lower[at].weight + m_upper[end - 1].weight > most)
            --end;
        m_firstMatch[at] = first;
        m_matchesBefore[at] = matches;
        matches += end - first;
    }
    return matches;
}

unsigned PairWalk::anyMatch(int matches)
{
    const int ticket = m_random.below(matches);
    const auto at = std::ranges::upper_bound(m_matchesBefore, ticket) - m_matchesBefore.begin() - 1;
    return m_lower[at].units | m_upper[m_firstMatch[at] + ticket - m_matchesBefore[at]].units;
}

void PairWalk::noteRivals()
{
    m_rivals.assign(m_dealt.size(), 0);
    for (int at = 0; at < count(m_dealt); ++at) {
        for (const int apart : m_instance.units[m_dealt[at]].aparts) {
            for (const int other : m_instance.aparts[apart]) {
                const int team = m_split.teamOf()[other];
                if (other == m_dealt[at] || (team != m_a && team != m_b))
                    continue;
                const auto found = std::ranges::find(m_dealt, other);
                if (found != m_dealt.end())
                    m_rivals[at] |= 1U << (found - m_dealt.begin());
                else
                    m_rivals[at] |= team == m_a ? staysInA : staysInB;
            }
        }
    }
}

bool PairWalk::keepsRivalsApart(unsigned toA) const
{
    const unsigned inA = toA | staysInA;
    unsigned clashes = 0;
    for (int at = 0; at < count(m_rivals); ++at)
        clashes |= m_rivals[at] & ((inA >> at & 1U) != 0 ? inA : ~inA);
    return clashes == 0;
}

void PairWalk::deal(unsigned toA)
{
    for (int at = 0; at < count(m_dealt); ++at) {
        if (const int team = (toA >> at & 1U) != 0 ? m_a : m_b; m_split.teamOf()[m_dealt[at]] != team)
            m_split.move(m_dealt[at], team);
    }
}

} // namespace fairteams
