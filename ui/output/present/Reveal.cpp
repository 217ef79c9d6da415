#include "ui/output/present/Reveal.h"

#include <algorithm>

namespace fairteams {

Reveal::Reveal(QObject* parent)
    : QObject(parent)
{
    connect(&m_pace, &QTimer::timeout, this, &Reveal::dealOne);
}

void Reveal::start(People people, Random random)
{
    constexpr int wholePageMs = 18'000;
    constexpr int slowestMs = 900;
    random.shuffle(people);
    m_waiting = std::move(people);
    m_pace.start(std::min(wholePageMs / std::max(1, count(m_waiting)), slowestMs));
    emit changed();
}

void Reveal::dealOne()
{
    if (isDealing())
        m_waiting.pop_back();
    if (!isDealing())
        m_pace.stop();
    emit changed();
}

void Reveal::finish()
{
    m_waiting.clear();
    m_pace.stop();
    emit changed();
}

} // namespace fairteams
