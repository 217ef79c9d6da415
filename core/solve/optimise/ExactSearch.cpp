#include "core/solve/optimise/ExactSearch.h"

#include <algorithm>
#include <bit>
#include <limits>
#include <map>
#include <numeric>

namespace fairteams {

bool ExactSearch::canSearch(const Instance& instance, int lastLevel)
{
    constexpr int mostUnits = 400;
    const auto isKnown = [](const Line& line) { return line.summed || line.followed; };
    // With many people and many earlier teams, setting the search up would take longer than it may run.
    const qint64 traits = std::ranges::count_if(instance.objective.counts.traits,
                                                [&](const Trait& trait) { return trait.level <= lastLevel; });
    return count(instance.units) <= mostUnits && (count(instance.units) <= 64 || traits * instance.teams() <= 2'000) &&
           std::ranges::all_of(std::span(instance.objective.lines).first(lastLevel + 1), isKnown);
}

ExactSearch::ExactSearch(const Instance& instance, const std::vector<int>& sizes, const Cost& ceilings, int lastLevel,
                         Goal goal)
    : m_instance(instance)
    , m_counts(instance.objective.counts)
    , m_spread(instance.objective.spread)
    , m_ceilings(ceilings)
    , m_lastLevel(lastLevel)
    , m_repeatLevel(instance.objective.levelOf(LineId::Repeats))
    , m_goal(goal)
    , m_balanced(m_spread.isOn() && lastLevel >= m_spread.level)
    , m_grid(m_spread)
    , m_space(searchSpaceFor(instance, sizes, m_ceilings, lastLevel))
    , m_frames(sizes.size())
    , m_skillLeft(std::reduce(m_spread.skills.begin(), m_spread.skills.end()))
    , m_reached(m_balanced ? m_spread.bounds(sizes) : StrengthBounds())
    , m_spent(m_counts.sizeCost(sizes, instance.objective.zeroCost()))
    , m_reaches(instance.objective.even.firstReaches(lastLevel))
{
    for (Frame& frame : m_frames) {
        frame.held.resize(m_space.holdersLeft.size());
        frame.blocked.resize(instance.aparts.size());
    }
    const ChoiceTerm& choices = instance.objective.choices;
    if (choices.isOn() && choices.level <= lastLevel && count(instance.units) <= alwaysExactUnits)
        m_choiceFloor.emplace(instance, m_space, m_ceilings, lastLevel);
}

std::optional<long double> ExactSearch::run(StepBudget& budget)
{
    m_budget = &budget;
    m_gaveUp = false;
    budget.spend(100 * count(m_instance.units) + 20 * count(m_space.holdersLeft) * count(m_space.classes));
    const long double found = countRest();
    m_budget = nullptr;
    return m_gaveUp ? std::nullopt : std::optional(found);
}

std::vector<int> ExactSearch::pick(Random& random)
{
    // This only retraces a search that has ended, along the counts that it kept.
    const Progress ended;
    StepBudget budget(std::numeric_limits<qint64>::max(), ended);
    m_budget = &budget;
    for (Kind& kind : m_space.kinds)
        random.shuffle(kind.units);
    for (SearchSpace::TeamClass& teamClass : m_space.classes)
        random.shuffle(teamClass.teams);

    std::vector<int> teamOf(m_instance.units.size(), noPlace);
    const std::function<void()> descend = [&] {
        // A hair below the count, so that rounding in a very large sum cannot carry the ticket past the last team.
        long double ticket = m_goal == Goal::CountAll ? random.fraction() * countRest() * (1 - 1e-13L) : 0;
        forEachTeam([&](long double ways) {
            ticket -= ways * countRest();
            if (ticket >= 0)
                return true;
            const Frame& frame = m_frames[m_depth - 1];
            std::map<int, int> seated;
            for (const int kind : frame.kinds) {
                teamOf[m_space.kinds[kind].units[m_space.kinds[kind].left + seated[kind]++]] =
                    m_space.classes[frame.teamClass].teams[m_space.open[frame.teamClass].teams];
            }
            if (m_depth < count(m_frames))
                descend();
            return false;
        });
    };
    descend();
    m_budget = nullptr;
    return teamOf;
}

long double ExactSearch::countRest()
{
    if (!restCanFit())
        return 0;
    if (m_depth == count(m_frames))
        return 1;
    const bool worthKeeping = m_depth + 1 < count(m_frames);
    std::string key;
    if (worthKeeping) {
        key = stateKey();
        m_budget->spend(60 + count(m_space.kinds));
        if (const auto found = m_known.find(key); found != m_known.end())
            return found->second;
    }
    long double splits = 0;
    forEachTeam([this, &splits](long double ways) {
        splits += ways * countRest();
        return !m_gaveUp && (m_goal == Goal::CountAll || splits == 0);
    });
    if (worthKeeping && !m_gaveUp)
        m_known.emplace(std::move(key), splits);
    return splits;
}

bool ExactSearch::restCanFit()
{
    if (m_balanced && m_reached.strongestAtLeast - m_reached.weakestAtMost > m_ceilings[m_spread.level])
        return false;
    if (m_choiceFloor) {
        m_budget->spend(count(m_space.kinds) * count(m_space.open));
        if (!m_choiceFloor->restCanFit(m_space, m_spent))
            return false;
    }
    Cost least = m_spent;
    m_budget->spend(8 + 6 * count(m_space.holdersLeft) * count(m_space.open));
    for (int index = 0; index < count(m_space.holdersLeft); ++index) {
        const Trait& trait = m_counts.traits[index];
        least[trait.level] += m_counts.traitFloor(trait, m_space.holdersLeft[index], m_space.open);
    }
    if (const VarianceTerm& variance = m_instance.objective.variance;
        variance.isOn() && variance.level() <= m_lastLevel) {
        m_budget->spend(20 * count(m_space.open));
        least[variance.level()] += variance.floorFor(m_skillLeft, m_space.open);
    }
    for (int level = firstGoalLevel; level <= m_lastLevel; ++level) {
        if (least[level] > m_ceilings[level])
            return false;
    }
    return true;
}

std::string ExactSearch::stateKey() const
{
    std::string key;
    key.reserve(m_space.kinds.size() + m_space.open.size() + sizeof(qint64) * m_lastLevel);
    const auto addCount = [&](int number) {
        for (; number >= 127; number -= 127)
            key += '\x7f';
        key += static_cast<char>(number);
    };
    const auto addValue = [&](qint64 value) { key.append(reinterpret_cast<const char*>(&value), sizeof value); };
    for (int kind = 0; kind < m_space.freeKinds; ++kind)
        addCount(m_space.kinds[kind].left);
    for (const SizeClass& open : m_space.open)
        addCount(open.teams);
    for (int level = firstGoalLevel; level <= m_lastLevel; ++level)
        addValue(level == m_spread.level ? m_reached.weakestAtMost : m_spent[level]);
    addValue(m_reached.strongestAtLeast);
    for (const EvenTerm::Reach& reach : m_reaches) {
        addValue(std::bit_cast<qint64>(reach.extent.lowest));
        addValue(std::bit_cast<qint64>(reach.extent.highest));
    }
    return key;
}

bool ExactSearch::forEachTeam(const Visit& visit)
{
    if (m_depth < count(m_space.classes) && !m_space.classes[m_depth].pinnedKinds.empty())
        return beginTeam(m_depth, m_space.classes[m_depth].pinnedKinds, visit);
    const std::vector<int> first{static_cast<int>(
        std::ranges::find_if(m_space.kinds, [](const Kind& kind) { return kind.left > 0; }) - m_space.kinds.begin())};
    for (int teamClass = 0; teamClass < count(m_space.classes); ++teamClass) {
        if (m_space.open[teamClass].teams > 0 && !beginTeam(teamClass, first, visit))
            return false;
    }
    return true;
}

bool ExactSearch::beginTeam(int teamClass, const std::vector<int>& firstKinds, const Visit& visit)
{
    Frame& frame = m_frames[m_depth];
    frame.teamClass = teamClass;
    const int ways = m_space.open[teamClass].teams--;
    boundTotal(frame);
    int seats = m_space.open[teamClass].size;
    bool fits = frame.leastTotal <= frame.mostTotal;
    for (int at = 0; fits && at < count(firstKinds); ++at) {
        seats -= m_space.kinds[firstKinds[at]].unit->size();
        fits = seats >= 0 && mayJoin(frame, m_space.kinds[firstKinds[at]]);
        if (fits)
            account(frame, firstKinds[at], 1);
    }
    bool goOn = true;
    if (fits) {
        listOpenKinds(frame);
        goOn = fillTeam(frame, 0, 0, seats, ways, visit);
    }
    while (!frame.kinds.empty())
        account(frame, frame.kinds.back(), -1);
    ++m_space.open[teamClass].teams;
    return goOn;
}

void ExactSearch::boundTotal(Frame& frame)
{
    frame.leastTotal = 0;
    frame.mostTotal = std::numeric_limits<qint64>::max();
    if (!m_balanced)
        return;
    m_budget->spend(20 * count(m_space.open));
    std::tie(frame.leastTotal, frame.mostTotal) = m_grid.totalsWithin(
        m_reached, m_ceilings[m_spread.level], m_space.open[frame.teamClass].size, m_skillLeft, m_space.open);
}

void ExactSearch::listOpenKinds(Frame& frame)
{
    frame.openKinds.clear();
    frame.seatStart.clear();
    frame.mostSkill.assign(1, 0);
    frame.leastSkill.assign(1, 0);
    for (int kind = 0; kind < m_space.freeKinds; ++kind) {
        const Unit& unit = *m_space.kinds[kind].unit;
        if (m_space.kinds[kind].left == 0 || !mayJoin(frame, m_space.kinds[kind]))
            continue;
        frame.openKinds.push_back(kind);
        frame.seatStart.push_back(count(frame.mostSkill) - 1);
        const qint64 skill = m_space.kinds[kind].skill;
        const qint64 least = unit.size() == 1 ? skill : skill / unit.size();
        const qint64 most = least * unit.size() == skill ? least : least + 1;
        for (int seat = m_space.kinds[kind].left * unit.size(); seat > 0; --seat) {
            frame.mostSkill.push_back(frame.mostSkill.back() + most);
            frame.leastSkill.push_back(frame.leastSkill.back() + least);
        }
    }
    m_budget->spend(20 + m_space.freeKinds + 2 * count(frame.mostSkill));
}

/// Takes kinds in rising order from `from`, of which it has `taken` already, so each set of kinds comes up once, and
/// `ways` counts its choices of units. Kinds are strongest first: once the strongest people left cannot bring the team
/// to its least total, no later kind can.
bool ExactSearch::fillTeam(Frame& frame, int from, int taken, int seats, long double ways, const Visit& visit)
{
    // A full team is still finished when the budget is spent. But where every team is full with its first unit, this is
    // the only check on the way down.
    const bool isOutOfSteps = seats == 0 ? m_budget->isOverrun() : m_budget->isSpent();
    if (isOutOfSteps) {
        m_gaveUp = true;
        return false;
    }
    if (seats == 0) {
        const bool totalFits = frame.total >= frame.leastTotal && frame.total <= frame.mostTotal;
        if (!totalFits)
            return true;
        return finishTeam(frame, ways, visit);
    }
    const int people = count(frame.mostSkill) - 1;
    for (int at = from; at < count(frame.openKinds); ++at, taken = 0) {
        m_budget->spend(2);
        const int kind = frame.openKinds[at];
        const Unit& unit = *m_space.kinds[kind].unit;
        const int start = frame.seatStart[at] + taken * unit.size();
        if (start + seats > people ||
            frame.total + frame.mostSkill[start + seats] - frame.mostSkill[start] < frame.leastTotal)
            break;
        const int seatsAfter = seats - unit.size();
        if (m_space.kinds[kind].left == 0 || seatsAfter < 0 ||
            frame.total + m_space.kinds[kind].skill + frame.leastSkill[people] - frame.leastSkill[people - seatsAfter] >
                frame.mostTotal ||
            !mayJoin(frame, m_space.kinds[kind]))
            continue;
        const long double moreWays = ways * m_space.kinds[kind].left / (taken + 1);
        account(frame, kind, 1);
        bool goOn = true;
        if (m_repeatLevel == noLevel || m_spent[m_repeatLevel] <= m_ceilings[m_repeatLevel])
            goOn = fillTeam(frame, at, taken + 1, seatsAfter, moreWays, visit);
        account(frame, kind, -1);
        if (!goOn)
            return false;
    }
    return true;
}

bool ExactSearch::finishTeam(Frame& frame, long double ways, const Visit& visit)
{
    const StrengthBounds before = m_reached;
    if (m_balanced) {
        const qint64 strength = m_spread.strength(frame.total, m_space.open[frame.teamClass].size);
        m_reached = {qMin(before.weakestAtMost, strength), qMax(before.strongestAtLeast, strength)};
    }
    // Counts were followed unit by unit. Every other kind is priced now that the team is whole.
    const Cost spent = m_spent;
    frame.units.clear();
    for (const int kind : frame.kinds)
        frame.units.push_back(m_space.kinds[kind].units.front());
    const WholeTeam team{m_space.classes[frame.teamClass].teams.front(), m_space.open[frame.teamClass].size,
                         frame.units};
    forEachKind(m_instance.objective, [&]<typename Terms>(const Terms& terms) {
        if constexpr (!std::same_as<Terms, CountTerms>)
            terms.addTeamCost(team, m_spent);
    });
    const EvenTerm::Reaches reaches = m_reaches;
    if (const EvenTerm& even = m_instance.objective.even; !m_reaches.isEmpty())
        even.reach(even.totalsOf(team.units), team.size, m_reaches, m_spent);
    if (m_instance.objective.friends.isOn() || m_instance.objective.ranges.isOn() || !m_reaches.isEmpty())
        m_budget->spend(count(frame.units) * (6 + count(m_reaches)) + 10 * count(m_reaches));
    ++m_depth;
    const bool goOn = m_spent[conflictLevel] > 0 || visit(ways);
    --m_depth;
    m_reaches = reaches;
    m_spent = spent;
    m_reached = before;
    return goOn;
}

bool ExactSearch::mayJoin(const Frame& frame, const Kind& kind) const
{
    const Unit& unit = *kind.unit;
    const std::vector<int>& most = m_space.classes[frame.teamClass].mostHeld;
    m_budget->spend((count(unit.aparts) + count(*kind.holdings)) / 2);
    if (!unit.mayJoin(m_space.classes[frame.teamClass].teams.front()))
        return false;
    if (const SameTerm& same = m_instance.objective.same; same.isOn()) {
        m_budget->spend(2 * count(frame.kinds));
        const auto agrees = [&](int other) {
            return same.agree(kind.units.front(), m_space.kinds[other].units.front());
        };
        if (!std::ranges::all_of(frame.kinds, agrees))
            return false;
    }
    return std::ranges::none_of(unit.aparts, [&](int apart) { return frame.blocked[apart] != 0; }) &&
           std::ranges::none_of(*kind.holdings, [&](Holding holding) {
               return holding.trait < count(most) && frame.held[holding.trait] + holding.people > most[holding.trait];
           });
}

void ExactSearch::account(Frame& frame, int kind, int sign)
{
    const Unit& unit = *m_space.kinds[kind].unit;
    m_budget->spend(3 + count(unit.aparts) / 2 + count(*m_space.kinds[kind].holdings));
    if (sign > 0)
        frame.kinds.push_back(kind);
    else
        frame.kinds.pop_back();
    m_space.kinds[kind].left -= sign;
    frame.total += sign * m_space.kinds[kind].skill;
    m_skillLeft -= sign * m_space.kinds[kind].skill;
    for (const int apart : unit.aparts)
        frame.blocked[apart] = sign > 0 ? 1 : 0;
    const int size = m_space.open[frame.teamClass].size;
    for (const auto [index, people] : *m_space.kinds[kind].holdings) {
        if (index >= count(m_space.holdersLeft))
            break;
        const Trait& trait = m_counts.traits[index];
        m_spent[trait.level] -= m_counts.costOf(trait, frame.held[index], size);
        frame.held[index] += sign * people;
        m_spent[trait.level] += m_counts.costOf(trait, frame.held[index], size);
        m_space.holdersLeft[index] -= sign * people;
    }
}

} // namespace fairteams
