#include "ui/present/Countdown.h"

#include "core/model/Tr.h"

#include <algorithm>

namespace fairteams {

void Countdown::setMinutes(int minutes)
{
    const int before = std::exchange(m_minutes, std::clamp(minutes, 1, mostMinutes));
    if (m_state == State::Over && m_minutes > before)
        m_state = State::Running;
    if (m_state != State::Off)
        shorten(std::chrono::minutes(before - m_minutes));
}

void Countdown::toggle()
{
    if (m_state == State::Off || m_state == State::Over)
        m_left = std::chrono::minutes(m_minutes);
    m_state = m_state == State::Running ? State::Paused : State::Running;
}

void Countdown::pass(std::chrono::milliseconds time)
{
    if (m_state == State::Running)
        shorten(time);
}

double Countdown::shareLeft() const
{
    return m_state == State::Off ? 1 : std::chrono::duration<double>(m_left) / std::chrono::minutes(m_minutes);
}

QString Countdown::text() const
{
    if (m_state == State::Over)
        return Tr::tr("Time is up");
    const qint64 seconds =
        m_state == State::Off ? 60 * m_minutes : std::chrono::ceil<std::chrono::seconds>(m_left).count();
    return QStringLiteral("%1:%2").arg(seconds / 60).arg(seconds % 60, 2, 10, QChar(u'0'));
}

void Countdown::shorten(std::chrono::milliseconds time)
{
    m_left = std::max(m_left - time, std::chrono::milliseconds::zero());
    if (m_left == std::chrono::milliseconds::zero())
        m_state = State::Over;
}

} // namespace fairteams
