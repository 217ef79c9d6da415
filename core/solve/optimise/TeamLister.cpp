#include "core/solve/optimise/TeamLister.h"

#include "core/solve/optimise/ShareSlack.h"
#include "core/solve/optimise/WishMasks.h"
#include "core/solve/topics/ChoiceRegrets.h"
#include <bit>
#include <numeric>
#include <unordered_map>

namespace fairteams {

namespace {

/// Grows each team from its pinned units. While a member has an open wish it tries each of those friends, and then none
/// of them. Else it takes units in their order, so every set comes up once.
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
        , m_rivals(rivalSetsOf(instance))
        , m_wishes(instance, pool.lastLevel)
        , m_slack(m_objective, pool.space)
        , m_held(std::ranges::count_if(m_objective.counts.traits,
                                       [&](const Trait& trait) { return trait.level <= pool.lastLevel; }))
    {
        for (int unit = 0; unit < count(instance.units); ++unit) {
            m_everyone |= UnitSet{1} << unit;
            if (instance.units[unit].pin == unpinned)
                m_order.push_back(unit);
        }
        const auto isGroup = [&](int unit) { return instance.units[unit].size() > 1; };
        std::ranges::stable_sort(m_order, std::greater(),
                                 [&](int unit) { return std::pair(isGroup(unit), m_skills[unit]); });
        m_groups = static_cast<int>(std::ranges::count_if(m_order, isGroup));
        for (const int unit : m_order)
            m_sums.push_back(m_sums.back() + m_skills[unit]);

        if (const int level = m_objective.friends.level; level != noLevel && level <= pool.lastLevel)
            m_mostFriendless = pool.ceilings[level];
        if (pool.anySizes)
            m_regrets.emplace(instance, pool.ceilings, pool.lastLevel, budget);
    }

    bool listAll()
    {
        for (m_class = 0; m_class < count(m_pool.space.classes); ++m_class) {
            if (!listClass())
                return false;
        }
        keepCosts();
        return true;
    }

    void listAmong(const std::vector<UnitSet>& candidates)
    {
        for (m_class = 0; m_class < count(m_pool.space.classes); ++m_class) {
            beginClass();
            UnitSet pinned = 0;
            UnitSet pinnedHere = 0;
            for (int unit = 0; unit < count(m_instance.units); ++unit) {
                pinned |= UnitSet{m_instance.units[unit].pin != unpinned} << unit;
                pinnedHere |= UnitSet{m_instance.units[unit].pin == team()} << unit;
            }
            m_budget.spend(count(candidates));
            for (const UnitSet units : candidates) {
                if ((units & pinned) == pinnedHere)
                    offer(units);
            }
        }
        keepCosts();
    }

private:
    /// A team in the making.
    struct Part {
        int people = 0;
        qint64 total = 0;
        UnitSet units = 0;
        UnitSet open = 0; ///< The free units that may still join.
        qint64 regret = 0;
    };

    const SearchSpace::TeamClass& teamClass() const { return m_pool.space.classes[m_class]; }
    int team() const { return teamClass().teams.front(); }
    qint64 regretOf(int unit) const { return m_regrets ? m_regrets->ofUnit(unit, team()) : 0; }
    qint64 mostRegret() const { return m_regrets ? m_regrets->room() : 0; }

    void beginClass()
    {
        m_others = m_pool.space.open;
        --m_others[m_class].teams;
        const int size = m_others[m_class].size;
        m_sizes = m_pool.anySizes ? m_instance.ranges[team()] : SizeRange{size, size};
        std::ranges::fill(m_held, 0);
        m_members.clear();
        if (m_pool.balanced && !m_pool.anySizes) {
            std::tie(m_leastTotal, m_mostTotal) =
                TotalGrid(m_objective.spread)
                    .totalsWithin(m_pool.reached, m_pool.ceilings[m_objective.spread.level], size, m_allSkill,
                                  m_others);
        }
    }

    /// Like the functions that grow a team, it is false once the listing has given up.
    bool listClass()
    {
        beginClass();
        Part pinned{.open = m_everyone};
        for (int unit = 0; unit < count(m_instance.units); ++unit) {
            const int pin = m_instance.units[unit].pin;
            if (pin == team() && !mayJoin(pinned, unit))
                return true;
            if (pin == team())
                pinned = join(pinned, unit);
            else if (pin != unpinned || !m_instance.units[unit].mayJoin(team()) || regretOf(unit) > mostRegret())
                pinned.open &= ~(UnitSet{1} << unit);
        }
        return grow(pinned, 0);
    }

    void offer(UnitSet units)
    {
        Part part{.open = m_everyone};
        for (; units != 0 && mayJoin(part, std::countr_zero(units)); units &= units - 1)
            part = join(part, std::countr_zero(units));
        if (units == 0 && part.people >= m_sizes.least)
            finish(part);
        for (; !m_members.empty(); m_members.pop_back())
            countHeld(m_members.back(), -1);
    }

    bool mayJoin(const Part& part, int unit) const
    {
        return (part.open >> unit & 1U) != 0 && part.people + m_instance.units[unit].size() <= m_sizes.most &&
               part.regret + regretOf(unit) <= mostRegret() &&
               std::ranges::none_of(m_objective.counts.holdings[unit], [&](Holding holding) {
                   return holding.trait < count(teamClass().mostHeld) &&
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
        const UnitSet own = UnitSet{1} << unit;
        return {part.people + m_instance.units[unit].size(), part.total + m_skills[unit], part.units | own,
                part.open & ~own & ~m_rivals[unit], part.regret + regretOf(unit)};
    }

    /// Lists the teams with the unit, and then bars it.
    bool tryWith(Part& part, int unit, int from)
    {
        if (mayJoin(part, unit)) {
            if (!grow(join(part, unit), from))
                return false;
            countHeld(unit, -1);
            m_members.pop_back();
        }
        part.open &= ~(UnitSet{1} << unit);
        return true;
    }

    /// Whether single people from that place in the order on could fill the seats within the totals.
    bool canReachTotal(const Part& part, int from) const
    {
        if (m_pool.anySizes || from < m_groups)
            return true;
        const int seats = m_sizes.most - part.people;
        const int end = count(m_order);
        return from + seats <= end && part.total + m_sums[from + seats] - m_sums[from] >= m_leastTotal &&
               part.total + m_sums[end] - m_sums[end - seats] <= m_mostTotal;
    }

    /// No unit before `from` in the order is open.
    bool grow(Part part, int from)
    {
        if (!canReachTotal(part, from))
            return true;
        const bool isFull = part.people == m_sizes.most;
        const WishMasks::Progress wishes = m_wishes.progressOf(part.units, isFull ? 0 : part.open);
        m_budget.spend(2 + (m_mostFriendless ? count(m_members) / 2 : 0));
        if (m_mostFriendless && wishes.lost + m_wishes.hopeless() > *m_mostFriendless)
            return true;
        if (m_budget.isSpent())
            return false;

        if (wishes.wanted != 0) {
            for (UnitSet friends = wishes.wanted; friends != 0; friends &= friends - 1) {
                if (!tryWith(part, std::countr_zero(friends), from))
                    return false;
            }
            return grow(part, from);
        }
        if (part.people >= m_sizes.least && !finish(part))
            return false;
        return isFull || growInOrder(part, from);
    }

    bool growInOrder(Part part, int from)
    {
        const int end = count(m_order);
        const int seats = m_sizes.most - part.people;
        // What the next single person may bring, with the weakest in the other seats.
        const bool isBounded = !m_pool.anySizes && end - seats >= m_groups;
        const qint64 room = isBounded ? m_mostTotal - part.total - (m_sums[end] - m_sums[end - seats + 1]) : m_allSkill;
        int at = from;
        for (; at < end && canReachTotal(part, at); ++at) {
            if (at >= m_groups && m_skills[m_order[at]] > room)
                part.open &= ~(UnitSet{1} << m_order[at]);
            else if (!tryWith(part, m_order[at], at + 1))
                return false;
        }
        m_budget.spend(1 + at - from);
        return true;
    }

    bool finish(const Part& part)
    {
        const qint64 regret = part.regret + (m_regrets ? m_regrets->ofSize(team(), part.people) : 0);
        const std::vector<int>& least = teamClass().leastHeld;
        m_budget.spend(count(least) / 2);
        if (part.total < m_leastTotal || part.total > m_mostTotal || regret > mostRegret() ||
            !std::equal(least.begin(), least.end(), m_held.begin(), std::less_equal()) || !isNearTheMean(part))
            return true;
        UnitSet friendless = 0;
        if (m_mostFriendless) {
            m_budget.spend(count(m_order) / 4);
            friendless = m_wishes.friendlessAmong(part.units);
            if (std::popcount(friendless | m_wishes.friendlessAmong(m_everyone & ~part.units)) > *m_mostFriendless)
                return true;
        }

        m_budget.spend(20 + count(m_held));
        const Cost cost = costOf(part);
        const EvenTerm::Totals numbers =
            m_pool.reaches.isEmpty() ? EvenTerm::Totals() : m_objective.even.totalsOf(m_members);
        if (!leavesRoom(part, cost, numbers))
            return true;

        m_pool.teams.push_back({part.units, friendless, m_class, part.people, part.total,
                                m_objective.spread.strength(part.total, part.people)});
        m_pool.numbers.insert(m_pool.numbers.end(), numbers.begin(), numbers.end());
        m_costs.insert(m_costs.end(), cost.begin(), cost.begin() + m_pool.lastLevel + 1);
        m_costs.push_back(regret);
        return count(m_pool.teams) <= m_mostTeams;
    }

    /// Beyond the floors of the mixed columns. Counts and wishes are known already.
    Cost costOf(const Part& part) const
    {
        const CountTerms& counts = m_objective.counts;
        Cost cost = counts.sizeCost(std::array{part.people}, m_objective.zeroCost());
        for (int trait = 0; trait < count(m_held); ++trait)
            cost[counts.traits[trait].level] += counts.costOf(counts.traits[trait], m_held[trait], part.people);
        m_slack.credit(m_class, m_held, cost);
        if (m_mostFriendless)
            cost[m_objective.friends.level] = m_wishes.lostIn(part.units);
        forEachKind(m_objective, [&]<typename Kind>(const Kind& kind) {
            if constexpr (!std::same_as<Kind, CountTerms> && !std::same_as<Kind, FriendTerm>)
                kind.addTeamCost({team(), part.people, m_members}, cost);
        });
        return cost;
    }

    bool isNearTheMean(const Part& part) const
    {
        const qint64 strength = m_objective.spread.strength(part.total, part.people);
        return !m_pool.balanced ||
               qMax(m_pool.reached.strongestAtLeast, strength) - qMin(m_pool.reached.weakestAtMost, strength) <=
                   m_pool.ceilings[m_objective.spread.level];
    }

    /// Whether the team's cost and the least of the others are within every ceiling.
    bool leavesRoom(const Part& part, Cost least, const EvenTerm::Totals& numbers)
    {
        if (const VarianceTerm& variance = m_objective.variance;
            variance.isOn() && variance.level() <= m_pool.lastLevel && !m_pool.anySizes)
            least[variance.level()] += varianceOfOthers(part.total);
        if (EvenTerm::Reaches reaches = m_pool.reaches; !reaches.isEmpty()) {
            m_budget.spend(10 * count(reaches));
            m_objective.even.reach(numbers, part.people, reaches, least);
        }
        for (int level = 0; level <= m_pool.lastLevel; ++level) {
            if (least[level] + m_slack.floors()[level] > m_pool.ceilings[level] && level != orderLevel)
                return false;
        }
        return true;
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
        const int width = m_pool.lastLevel + 2;
        std::vector<int> kept;
        for (int at = 0; at < width; ++at) {
            int listed = 0;
            while (listed < count(m_pool.teams) && m_costs[listed * width + at] == 0)
                ++listed;
            const bool isRegret = at > m_pool.lastLevel;
            if (listed == count(m_pool.teams) && (isRegret || m_slack.floors()[at] == 0))
                continue;
            kept.push_back(at);
            m_pool.accounts.push_back(isRegret ? TeamPool::Account{noLevel, -mostRegret()}
                                               : TeamPool::Account{at, m_slack.floors()[at]});
        }
        for (int listed = 0; listed < count(m_pool.teams); ++listed) {
            for (const int at : kept)
                m_pool.costs.push_back(m_costs[listed * width + at]);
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
    WishMasks m_wishes;
    std::optional<qint64> m_mostFriendless;
    ShareSlack m_slack;
    std::optional<ChoiceRegrets> m_regrets;
    UnitSet m_everyone = 0;
    std::vector<int> m_order; ///< The free units: groups, and then single people from the strongest down.
    int m_groups = 0;
    std::vector<qint64> m_sums{0}; ///< Of the skills in that order.

    int m_class = 0;
    std::vector<SizeClass> m_others;
    SizeRange m_sizes;
    qint64 m_leastTotal = 0;
    qint64 m_mostTotal = std::numeric_limits<qint64>::max();
    std::vector<int> m_members;
    std::vector<int> m_held;     ///< By trait.
    std::vector<qint64> m_costs; ///< Team after team: its levels, and its regret.
    std::unordered_map<qint64, qint64> m_floors;
};

} // namespace

bool listAllTeams(TeamPool& pool, const Instance& instance, int mostTeams, StepBudget& budget)
{
    return TeamLister(instance, pool, mostTeams, budget).listAll();
}

void listTeamsAmong(const std::vector<UnitSet>& candidates, TeamPool& pool, const Instance& instance,
                    StepBudget& budget)
{
    TeamLister(instance, pool, std::numeric_limits<int>::max(), budget).listAmong(candidates);
}

} // namespace fairteams
