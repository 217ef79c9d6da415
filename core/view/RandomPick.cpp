#include "core/view/RandomPick.h"

#include "core/base/Problem.h"

namespace fairteams {

PersonId RandomPick::next(const People& here, Random& random)
{
    if (here.empty())
        return PersonId::None;
    People waiting = here;
    std::erase_if(waiting, [this](PersonId id) { return m_picked.contains(id); });
    if (waiting.empty()) {
        m_picked.clear();
        waiting = here;
        if (waiting.size() > 1)
            std::erase(waiting, m_last);
    }
    m_last = waiting[random.below(count(waiting))];
    m_picked.insert(m_last);
    return m_last;
}

} // namespace fairteams
