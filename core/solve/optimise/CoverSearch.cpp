#include "core/solve/optimise/CoverSearch.h"

#include <algorithm>
#include <array>
#include <bit>
#include <limits>
#include <numeric>

namespace fairteams {

namespace {

/// Counts how many sets hold each unit, all units at once: a word for each binary digit, and one for "very many".
class UnitCounter
{
public:
    void add(UnitSet units)
    {
        for (UnitSet& digit : m_digits)
            std::tie(digit, units) = std::pair(digit ^ units, digit & units);
        m_many |= units;
    }

    /// The first of these units that the fewest sets hold.
    UnitSet rarest(UnitSet units) const
    {
        const auto prefer = [&](UnitSet without) {
            if ((units & ~without) != 0)
                units &= ~without;
        };
        prefer(m_many);
        std::for_each(m_digits.rbegin(), m_digits.rend(), prefer);
        return UnitSet{1} << std::countr_zero(units);
    }

private:
    std::array<UnitSet, 6> m_digits{};
    UnitSet m_many = 0;
};

int accountOf(const TeamPool& pool, int level)
{
    const auto found = std::ranges::find(pool.accounts, level, &TeamPool::Account::level);
    return level == noLevel ? count(pool.accounts) : static_cast<int>(found - pool.accounts.begin());
}

} // namespace

CoverSearch::CoverSearch(const Instance& instance, TeamPool pool)
    : m_instance(instance)
    , m_pool(std::move(pool))
    , m_wishes(instance, m_pool.lastLevel)
    , m_varianceAt(accountOf(m_pool, m_pool.anySizes ? noLevel : instance.objective.variance.level()))
    , m_friendsAt(accountOf(m_pool, instance.objective.friends.level))
{
    for (int team = 0; team < poolSize(); ++team)
        m_entries.push_back({m_pool.teams[team].units, team});
}

std::optional<bool> CoverSearch::findOne(StepBudget& budget)
{
    const std::optional<qint64> splits = run({}, nullptr, budget);
    return splits ? std::optional(*splits > 0) : std::nullopt;
}

std::optional<qint64> CoverSearch::pickAmongAll(const Cover& kept, Random& random, StepBudget& budget)
{
    return run(kept, &random, budget);
}

bool CoverSearch::findCheapest(std::vector<qint64> prices, qint64 most, StepBudget& budget)
{
    m_prices = std::move(prices);
    m_priceLeft = most;
    run({}, nullptr, budget);
    m_prices.clear();
    return m_splits > 0;
}

std::optional<bool> CoverSearch::findWithin(std::vector<qint64> prices, qint64 most, StepBudget& budget)
{
    m_prices = std::move(prices);
    m_priceLeft = most;
    m_anyPriceWillDo = true;
    const std::optional<bool> found = findOne(budget);
    m_anyPriceWillDo = false;
    m_prices.clear();
    return found;
}

std::optional<qint64> CoverSearch::run(const Cover& kept, Random* random, StepBudget& budget)
{
    m_random = random;
    m_budget = &budget;
    m_splits = 0;
    m_open = m_pool.space.open;
    m_room.clear();
    for (const TeamPool::Account& account : m_pool.accounts)
        m_room.push_back(m_pool.roomIn(account));
    m_chosen.clear();
    const std::vector<qint64>& skills = m_instance.objective.spread.skills;
    Rest rest{~UnitSet{0} >> (TeamPool::mostUnits - count(m_instance.units)),
              m_pool.balanced ? std::reduce(skills.begin(), skills.end()) : 0, m_pool.reached, m_pool.reaches};
    for (const int team : kept)
        rest = take(rest, team);
    const bool ended = search(rest, 0, poolSize());
    m_budget = nullptr;
    return ended || (random == nullptr && m_splits > 0) ? std::optional(m_splits) : std::nullopt;
}

CoverSearch::Rest CoverSearch::take(const Rest& rest, int team)
{
    const TeamPool::Team& taken = m_pool.teams[team];
    m_chosen.push_back(team);
    --m_open[taken.teamClass].teams;
    m_priceLeft -= priceOf(team);
    for (int at = 0; at < count(m_room); ++at)
        m_room[at] -= m_pool.costs[team * count(m_room) + at];
    Rest next{rest.units & ~taken.units,
              rest.total - taken.total,
              {qMin(rest.reached.weakestAtMost, taken.strength), qMax(rest.reached.strongestAtLeast, taken.strength)},
              rest.reaches};
    if (!next.reaches.isEmpty())
        staysEven(next.reaches, team);
    return next;
}

void CoverSearch::takeBack()
{
    const int team = m_chosen.back();
    m_chosen.pop_back();
    ++m_open[m_pool.teams[team].teamClass].teams;
    m_priceLeft += priceOf(team);
    for (int at = 0; at < count(m_room); ++at)
        m_room[at] += m_pool.costs[team * count(m_room) + at];
}

bool CoverSearch::fits(const Rest& rest, int team) const
{
    const TeamPool::Team& offered = m_pool.teams[team];
    const qint64 spread =
        qMax(rest.reached.strongestAtLeast, offered.strength) - qMin(rest.reached.weakestAtMost, offered.strength);
    if (m_open[offered.teamClass].teams <= 0 || (!m_prices.empty() && m_prices[team] > m_priceLeft))
        return false;
    if (m_pool.balanced && spread > m_pool.ceilings[m_instance.objective.spread.level])
        return false;
    for (int at = 0; at < count(m_room); ++at) {
        if (m_pool.costs[team * count(m_room) + at] > m_room[at])
            return false;
    }
    if (rest.reaches.isEmpty())
        return true;
    m_budget->spend(8 * count(rest.reaches));
    EvenTerm::Reaches reaches = rest.reaches;
    return staysEven(reaches, team);
}

/// Takes the team into the reaches, and tells whether the gaps are still within their ceilings.
bool CoverSearch::staysEven(EvenTerm::Reaches& reaches, int team) const
{
    const EvenTerm& even = m_instance.objective.even;
    Cost gaps(m_pool.ceilings.size());
    even.reach(std::span(m_pool.numbers).subspan(team * reaches.size()), m_pool.teams[team].size, reaches, gaps);
    const int end = qMin(even.level + count(reaches), m_pool.lastLevel + 1);
    return std::equal(gaps.begin() + even.level, gaps.begin() + end, m_pool.ceilings.begin() + even.level,
                      std::less_equal());
}

/// Whether teams like these could hold everyone who is left, and their total.
bool CoverSearch::canAddUp(const Rest& rest, std::span<const Entry> entries)
{
    m_totals.assign(m_open.size(), {rest.total + 1, -1});
    UnitSet held = 0;
    for (const Entry& entry : entries) {
        const TeamPool::Team& team = m_pool.teams[entry.team];
        auto& [least, most] = m_totals[team.teamClass];
        least = qMin(least, team.total);
        most = qMax(most, team.total);
        held |= entry.units;
    }
    qint64 least = 0;
    qint64 most = 0;
    for (int at = 0; at < count(m_open); ++at) {
        if (m_open[at].teams > 0 && m_totals[at].second < 0)
            return false;
        least += m_open[at].teams * m_totals[at].first;
        most += m_open[at].teams * m_totals[at].second;
    }
    return held == rest.units && least <= rest.total && rest.total <= most;
}

/// Each open team costs at least as much as the cheapest of its class, and whoever has a friend in no team that is left
/// will have none. Drops the teams that would then pass a ceiling, and gives the new end.
int CoverSearch::dropTooDear(const Rest& rest, int first, int end)
{
    const int accounts = count(m_room);
    const int width = accounts + 1; // With the prices.
    const auto costOf = [&](int team, int at) {
        return at < accounts ? m_pool.costs[team * accounts + at] : priceOf(team);
    };
    m_cheapest.assign(m_open.size() * width, Line::unbounded / TeamPool::mostUnits);
    UnitSet friendless = rest.units;
    for (int entry = first; entry < end; ++entry) {
        const int team = m_entries[entry].team;
        friendless &= ~m_entries[entry].units | m_pool.teams[team].friendless;
        for (int at = 0; at < width; ++at) {
            qint64& cheapest = m_cheapest[m_pool.teams[team].teamClass * width + at];
            cheapest = qMin(cheapest, costOf(team, at));
        }
    }
    SmallArray<qint64, 12> slack(m_room.begin(), m_room.end());
    slack.append(m_prices.empty() ? 0 : m_priceLeft);
    for (int teamClass = 0; teamClass < count(m_open); ++teamClass) {
        for (int at = 0; at < width; ++at)
            slack[at] -= m_open[teamClass].teams * m_cheapest[teamClass * width + at];
    }
    m_budget->spend((end - first) * width);

    const auto isTooDear = [&](const Entry& entry) {
        const TeamPool::Team& team = m_pool.teams[entry.team];
        for (int at = 0; at < width; ++at) {
            if (costOf(entry.team, at) - m_cheapest[team.teamClass * width + at] > slack[at])
                return true;
        }
        return m_friendsAt < accounts && friendless != 0 &&
               std::popcount(friendless | team.friendless) > m_room[m_friendsAt];
    };
    return static_cast<int>(std::remove_if(m_entries.begin() + first, m_entries.begin() + end, isTooDear) -
                            m_entries.begin());
}

/// The entries from `first` to `end` include all teams that fit. False ends the search.
bool CoverSearch::search(const Rest& rest, int first, int end)
{
    // With any sizes, people may run out before the topics do.
    if (rest.units == 0 && count(m_chosen) < m_instance.teams())
        return true;
    if (rest.units == 0 && !m_prices.empty()) {
        if (m_priceLeft >= 0) {
            ++m_splits;
            m_found = m_chosen;
            // From here on only a cheaper split will do.
            m_priceLeft = -1;
        }
        return !m_anyPriceWillDo;
    }
    if (rest.units == 0) {
        if (++m_splits == 1 || m_random->below(static_cast<int>(m_splits)) == 0)
            m_found = m_chosen;
        return m_random != nullptr;
    }
    if (m_budget->isSpent())
        return false;
    if (m_friendsAt < count(m_room) && std::popcount(m_wishes.friendlessAmong(rest.units)) > m_room[m_friendsAt]) {
        m_budget->spend(20);
        return true;
    }

    m_entries.resize(qMax(count(m_entries), 2 * end - first));
    Entry* const entries = m_entries.data();
    int last = end;
    UnitSet held = 0;
    for (int at = first; at < end; ++at) {
        const bool isFree = (entries[at].units & ~rest.units) == 0;
        held |= isFree ? entries[at].units : 0;
        entries[last] = entries[at];
        last += isFree ? 1 : 0;
    }
    m_budget->spend(8 + (end - first) / 3);
    if (held != rest.units)
        return true;
    m_budget->spend(10 + 3 * (last - end));
    last = static_cast<int>(
        std::remove_if(entries + end, entries + last, [&](const Entry& entry) { return !fits(rest, entry.team); }) -
        entries);
    if (!m_room.empty() || !m_prices.empty())
        last = dropTooDear(rest, end, last);
    const std::span<const Entry> left(entries + end, entries + last);
    if (!canAddUp(rest, left) || (m_varianceAt < count(m_room) && count(left) > 4 &&
                                  m_instance.objective.variance.floorFor(rest.total, m_open) > m_room[m_varianceAt]))
        return true;
    UnitCounter counter;
    for (const Entry& entry : left)
        counter.add(entry.units);
    const UnitSet unit = counter.rarest(rest.units);
    for (int at = end; at < last; ++at) {
        if ((m_entries[at].units & unit) == 0)
            continue;
        if (!search(take(rest, m_entries[at].team), end, last))
            return false;
        takeBack();
    }
    return true;
}

Cover CoverSearch::coverOf(const std::vector<int>& teamOf) const
{
    const std::vector<UnitSet> members = unitSetsOf(teamOf, m_instance.teams());
    Cover cover;
    for (int at = 0; at < poolSize(); ++at) {
        const TeamPool::Team& team = m_pool.teams[at];
        if (const int place = teamOf[std::countr_zero(team.units)];
            members[place] == team.units && std::ranges::count(m_pool.space.classes[team.teamClass].teams, place) > 0)
            cover.push_back(at);
    }
    return cover;
}

std::vector<int> CoverSearch::teamOf(const Cover& cover, Random& random) const
{
    std::vector<std::vector<int>> labels;
    for (const SearchSpace::TeamClass& teamClass : m_pool.space.classes)
        random.shuffle(labels.emplace_back(teamClass.teams));
    std::vector<int> places(m_instance.units.size());
    for (const int team : cover) {
        std::vector<int>& free = labels[m_pool.teams[team].teamClass];
        for (UnitSet units = m_pool.teams[team].units; units != 0; units &= units - 1)
            places[std::countr_zero(units)] = free.back();
        free.pop_back();
    }
    return places;
}

} // namespace fairteams
