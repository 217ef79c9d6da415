#include "core/objective/terms/CountTerms.h"

#include <limits>
#include <numeric>
#include <utility>

namespace fairteams {

namespace {

/// Seats each holder where that costs least. This is the minimum only if every further holder in a team costs at least
/// as much as the one before.
qint64 convexFloor(const CountTerms& terms, const Trait& trait, int holders, std::span<const SizeClass> given)
{
    // Pins and stations tell teams apart, but here only their sizes matter.
    QVarLengthArray<SizeClass, 16> classes;
    for (const SizeClass& each : given) {
        if (auto* const same = std::ranges::find(classes, each.size, &SizeClass::size); same != classes.end())
            same->teams += each.teams;
        else
            classes.append(each);
    }
    QVarLengthArray<int, 16> held(count(classes));
    std::ranges::fill(held, 0);
    qint64 floor = 0;
    while (holders > 0) {
        int best = -1;
        qint64 cheapest = std::numeric_limits<qint64>::max();
        for (int at = 0; at < count(classes); ++at) {
            const int size = classes[at].size;
            const qint64 price = terms.costOf(trait, held[at] + 1, size) - terms.costOf(trait, held[at], size);
            if (classes[at].teams > 0 && held[at] < size && price < cheapest)
                std::tie(best, cheapest) = std::pair(at, price);
        }
        if (best < 0)
            return cheapest / 1'000'000;
        const int taken = qMin(holders, classes[best].teams);
        floor += taken * cheapest;
        holders -= taken;
        ++held[best];
    }
    return floor;
}

/// What so many holders cost in the teams of one size, spread evenly.
qint64 evenCost(const CountTerms& terms, const Trait& trait, int holders, SizeClass teams)
{
    const int each = holders / teams.teams;
    const int ahead = holders % teams.teams;
    return (teams.teams - ahead) * terms.costOf(trait, each, teams.size) +
           ahead * terms.costOf(trait, each + 1, teams.size);
}

/// For the values of one column, in teams of two sizes. Each value by itself may want a seat in the larger teams, but
/// together they must fill just those seats. All start in the smaller teams, and the cheapest move up one by one.
qint64 floorWithinSeats(const CountTerms& terms, int level, SizeClass larger, SizeClass smaller)
{
    qint64 least = 0;
    std::vector<qint64> moves;
    for (const Trait& trait : terms.traits) {
        if (trait.level != level)
            continue;
        const auto costWith = [&](int up) {
            return evenCost(terms, trait, up, larger) + evenCost(terms, trait, trait.holders - up, smaller);
        };
        least += costWith(0);
        for (int up = 1; up <= trait.holders; ++up)
            moves.push_back(costWith(up) - costWith(up - 1));
    }
    // Those with a blank move for nothing.
    moves.resize(std::max<qint64>(terms.people, count(moves)));
    const auto end = moves.begin() + qint64{larger.size} * larger.teams;
    std::nth_element(moves.begin(), end, moves.end());
    return std::accumulate(moves.begin(), end, least);
}

/// Twos and threes make up any number but one, so holders are alone only in teams of one, or as the odd one among
/// pairs.
qint64 aloneFloor(int holders, std::span<const SizeClass> classes)
{
    int company = 0;
    bool hasThrees = false;
    for (const auto [size, teams] : classes) {
        if (size > 1)
            company += size * teams;
        if (size > 2 && teams > 0)
            hasThrees = true;
    }
    if (holders > company)
        return holders - company;
    return holders == 1 || (!hasThrees && holders % 2 == 1) ? 1 : 0;
}

/// Each further holder in a team costs less than the one before, so they fill the largest teams.
qint64 partedFloor(const CountTerms& terms, const Trait& trait, int holders, std::span<const SizeClass> given)
{
    QVarLengthArray<SizeClass, 16> classes(given.begin(), given.end());
    std::ranges::sort(classes, std::greater(), &SizeClass::size);
    qint64 floor = 0;
    for (const auto [size, teams] : classes) {
        for (int team = 0; team < teams && holders > 0; ++team, holders -= size)
            floor += terms.costOf(trait, std::min(holders, size), size);
    }
    return floor;
}

} // namespace

void CountTerms::add(Trait trait, const std::vector<int>& holders, const RuleGraph& graph)
{
    trait.holders = count(holders);
    if (trait.holders < (trait.shape == Shape::Pairs ? 2 : 1))
        return;
    lastLevelOf.resize(graph.unitOf.size(), noLevel);
    for (const int person : holders) {
        const bool overlaps = std::exchange(lastLevelOf[person], trait.level) == trait.level;
        if (overlaps && (levelsWithOverlap.empty() || levelsWithOverlap.back() != trait.level))
            levelsWithOverlap.push_back(trait.level);
        std::vector<Holding>& own = holdings[graph.unitOf[person]];
        if (own.empty() || own.back().trait != count(traits))
            own.push_back({count(traits), 0});
        trait.pairsInsideUnits += own.back().people++;
    }
    traits.push_back(trait);
    if (trait.shape != Shape::Share)
        return;
    if (holderSquares.empty() || holderSquares.back().first != trait.level)
        holderSquares.emplace_back(trait.level, 0);
    holderSquares.back().second += qint64{trait.holders} * trait.holders;
}

Cost CountTerms::sizeCost(std::span<const int> sizes, Cost cost) const
{
    for (const auto& [level, squares] : holderSquares) {
        for (const int size : sizes)
            cost[level] += squares * size * size;
    }
    return cost;
}

qint64 CountTerms::traitFloor(const Trait& trait, int holders, std::span<const SizeClass> classes) const
{
    switch (trait.shape) {
    case Shape::Pairs:
        for (int teams = 0; const SizeClass& each : classes) {
            teams += each.teams;
            if (teams >= holders)
                return 0;
        }
        [[fallthrough]];
    case Shape::Share:
        return convexFloor(*this, trait, holders, classes);
    case Shape::Alone:
        return aloneFloor(holders, classes);
    case Shape::Parted:
        return partedFloor(*this, trait, holders, classes);
    }
    Q_UNREACHABLE();
}

void CountTerms::addTeamCost(const WholeTeam& team, Cost& cost) const
{
    for (const auto& [level, squares] : holderSquares)
        cost[level] += squares * team.size * team.size;
    QVarLengthArray<Holding, 64> held;
    for (const int unit : team.units)
        held.append(holdings[unit].data(), count(holdings[unit]));
    std::ranges::sort(held, {}, &Holding::trait);
    for (int at = 0, holders = 0; at < count(held); ++at) {
        holders += held[at].people;
        if (const Trait& trait = traits[held[at].trait];
            at + 1 == count(held) || held[at + 1].trait != held[at].trait) {
            cost[trait.level] += costOf(trait, holders, team.size);
            holders = 0;
        }
    }
}

/// Each trait is taken alone, and its holders as if they could part, though pairs within a unit always count.
qint64 CountTerms::floor(int level, const std::vector<int>& sizes) const
{
    const std::vector<SizeClass> classes = sizeClasses(sizes);
    qint64 least = 0;
    for (const auto& [shared, squares] : holderSquares) {
        if (shared != level)
            continue;
        for (const auto [size, teams] : classes)
            least += squares * size * size * teams;
        if (classes.size() == 2 && std::ranges::count(levelsWithOverlap, level) == 0)
            return least + floorWithinSeats(*this, level, classes[0], classes[1]);
    }
    for (const Trait& trait : traits) {
        if (trait.level != level)
            continue;
        const qint64 spreadOut = traitFloor(trait, trait.holders, classes);
        least += trait.shape == Shape::Pairs ? qMax(spreadOut, trait.weight * trait.pairsInsideUnits) : spreadOut;
    }
    return least;
}

void CountTerms::addKey(int unit, int lastLevel, Key& key) const
{
    for (const auto [trait, holders] : holdings[unit]) {
        if (traits[trait].level <= lastLevel)
            key.insert(key.end(), {traits[trait].level, trait, holders});
    }
}

CountTerms::Tally::Tally(const CountTerms& terms, int teams)
    : m_terms(&terms)
    , m_teams(teams)
    , m_shareWeights(terms.holderSquares.empty() ? 0 : teams * (terms.holderSquares.back().first + 1))
{
    constexpr std::size_t largestTable = 8'000'000;
    if (const std::size_t cells = teams * terms.traits.size(); cells <= largestTable) {
        m_table.resize(cells);
        return;
    }
    m_rowStart.push_back(0);
    for (const Trait& trait : terms.traits)
        m_rowStart.push_back(m_rowStart.back() + qMin(teams, trait.holders));
    m_cells.resize(m_rowStart.back());
}

/// The team's cell in the trait's row, or else a free one, or else -1.
int CountTerms::Tally::cellOf(int team, int trait) const
{
    if (m_rowStart[trait + 1] - m_rowStart[trait] == m_teams)
        return m_rowStart[trait] + team;
    int free = -1;
    for (int at = m_rowStart[trait]; at < m_rowStart[trait + 1]; ++at) {
        if (m_cells[at].held == 0)
            free = at;
        else if (m_cells[at].team == team)
            return at;
    }
    return free;
}

qint64 CountTerms::Tally::follow(const UnitMove& move, Cost& cost)
{
    const CountTerms& terms = *m_terms;
    if (terms.traits.empty())
        return 0;
    const int row = terms.holderSquares.empty() ? 0 : move.team * (terms.holderSquares.back().first + 1);
    for (const auto& [level, squares] : terms.holderSquares) {
        cost[level] += (move.sizeAfter - move.sizeBefore) *
                       (squares * (move.sizeAfter + move.sizeBefore) - 2 * terms.people * m_shareWeights[row + level]);
    }
    for (const auto [index, holders] : terms.holdings[move.unit]) {
        const Trait& trait = terms.traits[index];
        const int change = move.sign * holders;
        Cell* const cell = m_table.empty() ? &m_cells[cellOf(move.team, index)] : nullptr;
        if (cell != nullptr)
            cell->team = static_cast<qint16>(move.team);
        qint16& now = cell != nullptr ? cell->held : m_table[move.team * count(terms.traits) + index];
        now = static_cast<qint16>(now + change);
        cost[trait.level] +=
            terms.costOf(trait, now, move.sizeAfter) - terms.costOf(trait, now - change, move.sizeAfter);
        if (trait.shape == Shape::Share)
            m_shareWeights[row + trait.level] += qint64{change} * trait.holders;
    }
    return count(terms.holderSquares) + count(terms.holdings[move.unit]) * (m_table.empty() ? 8 : 1);
}

qint64 CountTerms::Tally::surplus(int team, int trait, int size) const
{
    int held = 0;
    if (!m_table.empty())
        held = m_table[team * count(m_terms->traits) + trait];
    else if (const int cell = cellOf(team, trait); cell >= 0)
        held = m_cells[cell].held;
    const Trait& counted = m_terms->traits[trait];
    return held * m_terms->people - (counted.shape == Shape::Share ? counted.holders * size : 0);
}

} // namespace fairteams
