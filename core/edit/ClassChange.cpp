#include "core/edit/ClassChange.h"

#include <utility>

namespace fairteams {

template <typename Item>
ClassChange::Stretch<Item>::Stretch(const std::vector<Item>& live, std::vector<Item> next)
{
    const auto [liveFirst, nextFirst] = std::ranges::mismatch(live, next);
    const auto [liveLast, nextLast] = std::mismatch(live.rbegin(), std::make_reverse_iterator(liveFirst), next.rbegin(),
                                                    std::make_reverse_iterator(nextFirst));
    m_first = static_cast<int>(liveFirst - live.begin());
    m_liveCount = static_cast<int>(liveLast.base() - liveFirst);
    m_items.assign(std::move_iterator(nextFirst), std::move_iterator(nextLast.base()));
}

template <typename Item>
void ClassChange::Stretch<Item>::swapWith(std::vector<Item>& live)
{
    const auto first = live.begin() + m_first;
    if (m_liveCount == count(m_items)) {
        std::swap_ranges(m_items.begin(), m_items.end(), first);
        return;
    }
    std::vector<Item> taken(std::make_move_iterator(first), std::make_move_iterator(first + m_liveCount));
    live.insert(live.erase(first, first + m_liveCount), std::move_iterator(m_items.begin()),
                std::move_iterator(m_items.end()));
    m_liveCount = count(m_items);
    m_items = std::move(taken);
}

ClassChange::ClassChange(const Class& live, Class next)
    : m_people(live.people, std::exchange(next.people, {}))
    , m_columns(live.columns, std::exchange(next.columns, {}))
    , m_rules(live.rules, std::exchange(next.rules, {}))
    , m_activities(live.activities, std::exchange(next.activities, {}))
    , m_draws(live.history.draws, std::exchange(next.history.draws, {}))
    , m_rest(std::move(next))
{
}

void ClassChange::swapWith(Class& live)
{
    // All that is not one of the lists changes sides, so a new field of the class needs no word here.
    std::swap(live, m_rest);
    std::swap(live.name, m_rest.name);
    std::swap(live.paper, m_rest.paper);
    live.people.swap(m_rest.people);
    live.columns.swap(m_rest.columns);
    live.rules.swap(m_rest.rules);
    live.activities.swap(m_rest.activities);
    live.history.draws.swap(m_rest.history.draws);
    m_people.swapWith(live.people);
    m_columns.swapWith(live.columns);
    m_rules.swapWith(live.rules);
    m_activities.swapWith(live.activities);
    m_draws.swapWith(live.history.draws);
}

} // namespace fairteams
