#include "core/solve/optimise/ChoiceFloor.h"

#include <algorithm>

namespace fairteams {

ChoiceFloor::ChoiceFloor(const Instance& instance, const SearchSpace& space, const Cost& ceilings, int lastLevel)
    : m_firstLevel(instance.objective.choices.level)
    , m_lastLevel(qMin(lastLevel, m_firstLevel + instance.objective.choices.lines - 1))
    , m_classes(count(space.classes))
    , m_ceiling(priceOf(ceilings))
    , m_cheapest(space.kinds.size())
{
    for (const SearchSpace::Kind& kind : space.kinds) {
        for (int teamClass = 0; teamClass < m_classes; ++teamClass) {
            // The choices tell teams apart, so each class is one team.
            const int team = space.classes[teamClass].teams.front();
            const int size = space.open[teamClass].size;
            const bool fits = kind.unit->size() <= size && (kind.unit->pin == unpinned || kind.unit->pin == team);
            Cost cost = instance.objective.zeroCost();
            instance.objective.choices.addTeamCost({team, size, std::span(kind.units).first(1)}, cost);
            m_prices.push_back(fits ? priceOf(cost) : barred);
        }
    }
}

qint64 ChoiceFloor::priceOf(const Cost& cost) const
{
    // With the most columns of choices and the most people, the sum stays far within 64 bits.
    constexpr qint64 weightOverNextLine = 16;
    qint64 sum = 0;
    for (int level = m_firstLevel; level <= m_lastLevel; ++level)
        sum = sum * weightOverNextLine + cost[level];
    return sum;
}

/// Each unit pays at least the price of its cheapest team, and each team must be filled even if that costs more.
bool ChoiceFloor::restCanFit(const SearchSpace& space, const Cost& spent)
{
    qint64 least = priceOf(spent);
    for (int kind = 0; kind < count(space.kinds); ++kind) {
        if (space.kinds[kind].left == 0)
            continue;
        qint64& cheapest = m_cheapest[kind];
        cheapest = barred;
        for (int teamClass = 0; teamClass < m_classes; ++teamClass) {
            const qint64 there = space.open[teamClass].teams > 0 ? price(kind, teamClass) : barred;
            if (there != barred && (cheapest == barred || there < cheapest))
                cheapest = there;
        }
        if (cheapest == barred)
            return false;
        least += cheapest * space.kinds[kind].left;
    }
    for (int teamClass = 0; teamClass < m_classes && least <= m_ceiling; ++teamClass) {
        if (space.open[teamClass].teams == 0)
            continue;
        const std::optional<qint64> surcharge = leastSurcharge(space, teamClass);
        if (!surcharge)
            return false;
        least += *surcharge;
    }
    return least <= m_ceiling;
}

/// What the team's people pay beyond their cheapest teams, if groups could part. Nothing if too few may join it.
std::optional<qint64> ChoiceFloor::leastSurcharge(const SearchSpace& space, int teamClass)
{
    m_offers.clear();
    for (int kind = 0; kind < count(space.kinds); ++kind) {
        const SearchSpace::Kind& each = space.kinds[kind];
        if (const int people = each.unit->size(); each.left > 0 && price(kind, teamClass) != barred)
            m_offers.emplace_back((price(kind, teamClass) - m_cheapest[kind]) / people, each.left * people);
    }
    std::ranges::sort(m_offers);
    qint64 sum = 0;
    int seats = space.open[teamClass].size;
    for (const auto& [surcharge, people] : m_offers) {
        const int taken = qMin(seats, people);
        sum += surcharge * taken;
        seats -= taken;
    }
    if (seats > 0)
        return std::nullopt;
    return sum;
}

} // namespace fairteams
