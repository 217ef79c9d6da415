#include "core/solve/optimise/ShareSlack.h"

namespace fairteams {

ShareSlack::ShareSlack(const Objective& objective, const SearchSpace& space)
    : m_byClass(space.open.size(), objective.zeroCost())
    , m_floors(objective.zeroCost())
{
    const CountTerms& counts = objective.counts;
    for (int index = 0; index < count(space.holdersLeft); ++index) {
        const Trait& trait = counts.traits[index];
        if (trait.shape != Shape::Share)
            continue;
        const qint64 aHolder = counts.traitFloor(trait, trait.holders, space.open) -
                               counts.traitFloor(trait, trait.holders - 1, space.open);
        m_credits.push_back({index, trait.level, aHolder});
        m_floors[trait.level] += aHolder * trait.holders;
        for (int at = 0; at < count(space.open); ++at) {
            const auto [size, teams] = space.open[at];
            qint64 least = 0;
            for (int held = 1; held <= size; ++held)
                least = std::min(least, counts.costOf(trait, held, size) - aHolder * held);
            const qint64 aTeam = least + qint64{trait.holders} * trait.holders * size * size;
            m_byClass[at][trait.level] += aTeam;
            m_floors[trait.level] += aTeam * teams;
        }
    }
}

void ShareSlack::credit(int teamClass, std::span<const int> held, Cost& cost) const
{
    if (m_credits.empty())
        return;
    for (const Credit& each : m_credits)
        cost[each.level] -= each.aHolder * held[each.trait];
    std::ranges::transform(cost, m_byClass[teamClass], cost.begin(), std::minus());
}

} // namespace fairteams
