#include "core/view/Countdown.h"

#include "core/base/Tr.h"

#include <QRegularExpression>

#include <algorithm>

namespace fairteams {

void Countdown::setLength(std::chrono::seconds length)
{
    if (length.count() <= 0)
        return;
    const std::chrono::seconds before = std::exchange(m_length, std::min<std::chrono::seconds>(length, longest));
    if (m_state == State::Over && m_length > before)
        m_state = State::Running;
    if (m_state != State::Off && !m_resting)
        shorten(before - m_length);
}

void Countdown::setTurns(int turns, std::chrono::seconds rest)
{
    m_turnsLeft = std::max(1, turns);
    m_rest = rest;
}

void Countdown::toggle()
{
    if (m_state == State::Off || m_state == State::Over) {
        m_left = m_length;
        m_resting = false;
    }
    m_state = m_state == State::Running ? State::Paused : State::Running;
}

void Countdown::pass(std::chrono::milliseconds time)
{
    if (m_state == State::Running)
        shorten(time);
}

double Countdown::shareLeft() const
{
    return m_state == State::Off ? 1
                                 : std::chrono::duration<double>(m_left) /
                                       (m_resting ? std::max(m_rest, std::chrono::seconds(1)) : m_length);
}

QString Countdown::text() const
{
    if (m_state == State::Over)
        return Tr::tr("Time is up");
    return lengthText(m_state == State::Off ? m_length : std::chrono::ceil<std::chrono::seconds>(m_left));
}

void Countdown::shorten(std::chrono::milliseconds time)
{
    m_left -= time;
    while (m_left.count() <= 0 && (m_resting || m_turnsLeft > 1)) {
        m_resting = !m_resting;
        m_turnsLeft -= m_resting ? 1 : 0;
        m_left += m_resting ? m_rest : m_length;
    }
    m_left = std::max(m_left, std::chrono::milliseconds::zero());
    if (m_left == std::chrono::milliseconds::zero())
        m_state = State::Over;
}

QString lengthText(std::chrono::seconds length)
{
    return QStringLiteral("%1:%2").arg(length.count() / 60).arg(length.count() % 60, 2, 10, QChar(u'0'));
}

Result<std::chrono::seconds> parseLength(const QString& text)
{
    static const QRegularExpression form(
        QStringLiteral(R"(^(?:(?<minutes>\d{1,4})(?:[:.,](?<seconds>[0-5]\d)|[.,](?<tenths>\d))? ?(?:m|min)?)"
                       R"(|(?<alone>\d{1,5}) ?(?:s|se[ckg]))$)"),
        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = form.match(text.trimmed());
    const auto part = [&](QStringView name) { return match.captured(name).toInt(); };
    const std::chrono::seconds length(60 * part(u"minutes") + 6 * part(u"tenths") + part(u"seconds") + part(u"alone"));
    if (length.count() == 0 || length > Countdown::longest)
        return Problem{Tr::tr("Type a time of up to %1 minutes, such as 7 or 2:30.").arg(Countdown::longest.count())};
    return length;
}

} // namespace fairteams
