#include "core/solve/optimise/TeamPool.h"

#include "core/solve/optimise/ExactSearch.h"

#include <algorithm>
#include <bit>
#include <numeric>

namespace fairteams {

namespace {

class TeamLister
{
public:
    TeamLister(const Instance& instance, TeamPool& pool, int mostTeams, StepBudget& budget)
        : m_instance(instance)
        , m_objective(instance.objective)
        , m_pool(pool)
        , m_mostTeams(mostTeams)
        , m_budget(budget)
        , m_skills(pool.balanced ? m_objective.spread.skills : std::vector<qint64>(instance.units.size()))
        , m_allSkill(std::reduce(m_skills.begin(), m_skills.end()))
        , m_rivals(instance.units.size())
        , m_held(pool.space.holdersLeft.size())
    {
        for (int unit = 0; unit < count(instance.units); ++unit) {
            if (instance.units[unit].pin == unpinned)
                m_order.push_back(unit);
            for (const int apart : instance.units[unit].aparts) {
                for (const int other : instance.aparts[apart])
                    m_rivals[unit] |= UnitSet{1} << other;
            }
        }
        const auto isGroup = [&](int unit) { return instance.units[unit].size() > 1; };
        std::ranges::stable_sort(m_order, std::greater(),
                                 [&](int unit) { return std::pair(isGroup(unit), m_skills[unit]); });
        m_groups = static_cast<int>(std::ranges::count_if(m_order, isGroup));
        for (const int unit : m_order)
            m_sums.push_back(m_sums.back() + m_skills[unit]);
    }

    bool listAll()
    {
        for (m_class = 0; m_class < count(m_pool.space.classes); ++m_class) {
            beginClass();
            if (!listClass())
                return false;
        }
        keepCosts();
        return true;
    }

    void listAmong(std::span<const UnitSet> candidates)
    {
        for (m_class = 0; m_class < count(m_pool.space.classes); ++m_class) {
            beginClass();
            UnitSet free = 0;
            UnitSet pinned = 0;
            for (int unit = 0; unit < count(m_instance.units); ++unit) {
                free |= UnitSet{m_instance.units[unit].pin == unpinned} << unit;
                pinned |= UnitSet{m_instance.units[unit].pin == teamClass().teams.front()} << unit;
            }
            m_budget.spend(count(candidates));
            for (const UnitSet units : candidates) {
                if ((units & ~free) == pinned && (m_groups > 0 || pinned != 0 || std::popcount(units) == size()))
                    offer(units);
            }
        }
        keepCosts();
    }

private:
    /// A team in the making.
    struct Part {
        int seats = 0;
        qint64 total = 0;
        UnitSet units = 0;
        UnitSet rivals = 0;
    };

    const SearchSpace::TeamClass& teamClass() const { return m_pool.space.classes[m_class]; }
    int size() const { return m_others[m_class].size; }

    void beginClass()
    {
        m_others = m_pool.space.open;
        --m_others[m_class].teams;
        std::ranges::fill(m_held, 0);
        m_members.clear();
        if (m_pool.balanced) {
            std::tie(m_leastTotal, m_mostTotal) =
                TotalGrid(m_objective.spread)
                    .totalsWithin(m_pool.reached, m_pool.ceilings[m_objective.spread.level], size(), m_allSkill,
                                  m_others);
        }
    }

    bool listClass()
    {
        Part pinned{size()};
        for (int unit = 0; unit < count(m_instance.units); ++unit) {
            if (m_instance.units[unit].pin != teamClass().teams.front())
                continue;
            if (!mayJoin(pinned, unit))
                return true;
            pinned = join(pinned, unit);
        }
        return addGroups(pinned, 0);
    }

    void offer(UnitSet units)
    {
        Part part{size()};
        for (; units != 0 && mayJoin(part, std::countr_zero(units)); units &= units - 1)
            part = join(part, std::countr_zero(units));
        if (units == 0 && part.seats == 0)
            addSingles(part, 0);
        while (!m_members.empty())
            leave();
    }

    bool mayJoin(const Part& part, int unit) const
    {
        return (part.rivals >> unit & 1U) == 0 && m_instance.units[unit].size() <= part.seats &&
               std::ranges::none_of(m_objective.counts.holdings[unit], [&](Holding holding) {
                   return holding.trait < count(m_held) &&
                          m_held[holding.trait] + holding.people > teamClass().mostHeld[holding.trait];
               });
    }

    void countHeld(int unit, int sign)
    {
        m_budget.spend(1 + count(m_objective.counts.holdings[unit]));
        for (const auto [trait, people] : m_objective.counts.holdings[unit]) {
            if (trait < count(m_held))
                m_held[trait] += sign * people;
        }
    }

    Part join(const Part& part, int unit)
    {
        countHeld(unit, 1);
        m_members.push_back(unit);
        return {part.seats - m_instance.units[unit].size(), part.total + m_skills[unit],
                part.units | UnitSet{1} << unit, part.rivals | m_rivals[unit]};
    }

    void leave()
    {
        countHeld(m_members.back(), -1);
        m_members.pop_back();
    }

    /// Like the next two, it is false once the listing has given up.
    bool addGroups(const Part& part, int from)
    {
        // Groups alone can fill a team in countless ways, and then no single person comes to look at the budget.
        if (m_budget.isOverrun())
            return false;
        for (int at = from; at < m_groups; ++at) {
            if (!mayJoin(part, m_order[at]))
                continue;
            if (!addGroups(join(part, m_order[at]), at + 1))
                return false;
            leave();
        }
        return addSingles(part, m_groups);
    }

    bool addSingles(const Part& part, int from)
    {
        if (part.seats == 0) {
            if (part.total < m_leastTotal || part.total > m_mostTotal)
                return true;
            return finish(part);
        }
        const int end = count(m_order);
        if (from + part.seats > end)
            return true;
        const qint64 room = m_mostTotal - part.total - (m_sums[end] - m_sums[end - part.seats + 1]);
        int at = from;
        for (; at + part.seats <= end && part.total + m_sums[at + part.seats] - m_sums[at] >= m_leastTotal; ++at) {
            if (m_sums[at + 1] - m_sums[at] > room || !mayJoin(part, m_order[at]))
                continue;
            if (!addSingles(join(part, m_order[at]), at + 1))
                return false;
            leave();
        }
        m_budget.spend(2 + (at - from) / 2);
        return !m_budget.isSpent();
    }

    bool finish(const Part& part)
    {
        m_budget.spend(count(m_held) / 2);
        if (!std::ranges::equal(m_held, teamClass().leastHeld, std::greater_equal()))
            return true;
        m_budget.spend(30);
        Cost cost = m_objective.zeroCost();
        forEachKind(m_objective, [&](const auto& kind) {
            kind.addTeamCost({teamClass().teams.front(), size(), m_members}, cost);
        });
        Cost least = cost;
        if (const VarianceTerm& variance = m_objective.variance;
            variance.isOn() && variance.level() <= m_pool.lastLevel)
            least[variance.level()] += varianceOfOthers(part.total);
        EvenTerm::Totals numbers;
        if (EvenTerm::Reaches reaches = m_pool.reaches; !reaches.isEmpty()) {
            m_budget.spend(10 * count(reaches));
            numbers = m_objective.even.totalsOf(m_members);
            m_objective.even.reach(numbers, size(), reaches, least);
        }
        for (int level = 0; level <= m_pool.lastLevel; ++level) {
            if (least[level] > m_pool.ceilings[level] && level != orderLevel)
                return true;
        }
        m_pool.teams.push_back({part.units, m_class, part.total, m_objective.spread.strength(part.total, size())});
        m_pool.numbers.insert(m_pool.numbers.end(), numbers.begin(), numbers.end());
        m_costs.insert(m_costs.end(), cost.begin(), cost.begin() + m_pool.lastLevel + 1);
        return count(m_pool.teams) <= m_mostTeams;
    }

    qint64 varianceOfOthers(qint64 total)
    {
        const auto [entry, isNew] = m_floors.try_emplace(total * count(m_others) + m_class);
        if (isNew)
            entry->second = m_objective.variance.floorFor(m_allSkill - total, m_others);
        return entry->second;
    }

    void keepCosts()
    {
        const int levels = m_pool.lastLevel + 1;
        for (int level = 0; level < levels; ++level) {
            int team = 0;
            while (team < count(m_pool.teams) && m_costs[team * levels + level] == 0)
                ++team;
            if (team < count(m_pool.teams))
                m_pool.levels.push_back(level);
        }
        for (int team = 0; team < count(m_pool.teams); ++team) {
            for (const int level : m_pool.levels)
                m_pool.costs.push_back(m_costs[team * levels + level]);
        }
    }

    const Instance& m_instance;
    const Objective& m_objective;
    TeamPool& m_pool;
    int m_mostTeams;
    StepBudget& m_budget;
    std::vector<qint64> m_skills;
    qint64 m_allSkill;
    std::vector<UnitSet> m_rivals;
    std::vector<int> m_order; ///< The free units: groups, and then single people from the strongest down.
    int m_groups = 0;
    std::vector<qint64> m_sums{0}; ///< Of the skills in that order.
    int m_class = 0;
    std::vector<SizeClass> m_others;
    qint64 m_leastTotal = 0;
    qint64 m_mostTotal = 0;
    std::vector<int> m_members;
    std::vector<int> m_held; ///< By trait.
    std::vector<qint64> m_costs;
    std::unordered_map<qint64, qint64> m_floors;
};

TeamPool emptyPool(const Instance& instance, const std::vector<int>& sizes, const Cost& ceilings, int lastLevel,
                   StepBudget& budget)
{
    const SpreadTerm& spread = instance.objective.spread;
    TeamPool pool;
    pool.space = searchSpaceFor(instance, sizes, ceilings, lastLevel);
    pool.ceilings = ceilings;
    pool.lastLevel = lastLevel;
    pool.balanced = spread.isOn() && lastLevel >= spread.level;
    pool.reached = pool.balanced ? spread.bounds(sizes) : StrengthBounds();
    pool.reaches = instance.objective.even.firstReaches(lastLevel);
    budget.spend(100 * count(instance.units) + 20 * count(pool.space.holdersLeft) * count(pool.space.classes));
    return pool;
}

} // namespace

std::vector<UnitSet> unitSetsOf(const std::vector<int>& teamOf, int teams)
{
    std::vector<UnitSet> members(teams);
    for (int unit = 0; unit < count(teamOf); ++unit)
        members[teamOf[unit]] |= UnitSet{1} << unit;
    return members;
}

bool TeamPool::canList(const Instance& instance, int lastLevel)
{
    return count(instance.units) <= mostUnits && ExactSearch::canSearch(instance, lastLevel);
}

TeamPool TeamPool::narrowedTo(std::span<const int> kept) const
{
    TeamPool pool{space, ceilings, lastLevel, balanced, reached, reaches, {}, {}, levels, {}};
    for (const int team : kept) {
        pool.teams.push_back(teams[team]);
        std::copy_n(numbers.begin() + team * reaches.size(), reaches.size(), std::back_inserter(pool.numbers));
        std::copy_n(costs.begin() + qsizetype{team} * count(levels), levels.size(), std::back_inserter(pool.costs));
    }
    return pool;
}

std::optional<TeamPool> listTeams(const Instance& instance, const std::vector<int>& sizes, const Cost& ceilings,
                                  int lastLevel, int mostTeams, StepBudget& budget)
{
    TeamPool pool = emptyPool(instance, sizes, ceilings, lastLevel, budget);
    if (!TeamLister(instance, pool, mostTeams, budget).listAll())
        return std::nullopt;
    return pool;
}

TeamPool teamsAmong(std::span<const UnitSet> candidates, const Instance& instance, const std::vector<int>& sizes,
                    const Cost& ceilings, int lastLevel, StepBudget& budget)
{
    TeamPool pool = emptyPool(instance, sizes, ceilings, lastLevel, budget);
    TeamLister(instance, pool, count(candidates), budget).listAmong(candidates);
    return pool;
}

} // namespace fairteams
