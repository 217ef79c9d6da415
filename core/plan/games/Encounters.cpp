#include "core/plan/games/Encounters.h"

#include <algorithm>

namespace fairteams {

Encounters::Encounters(int people)
    : m_meetings(qint64{people} * (people - 1) / 2)
{
}

qint64 Encounters::fewestRepeats() const
{
    const qint64 pairs = std::ssize(m_meetings);
    const qint64 each = m_total / pairs;
    return pairs * each * (each - 1) / 2 + m_total % pairs * each;
}

void Encounters::settleFairShare()
{
    const qint64 pairs = std::ssize(m_meetings);
    m_fairShare = std::max(2, static_cast<int>((m_total + pairs - 1) / pairs));
    m_excess = 0;
    for (const int meetings : m_meetings)
        m_excess += std::max(0, meetings - m_fairShare);
}

} // namespace fairteams
