#include "ui/output/present/RoundClock.h"

#include "ui/output/paint/TextFit.h"
#include "ui/widgets/BibColours.h"

#include "ui/widgets/system/Beep.h"
#include <QPainter>

namespace fairteams {

RoundClock::RoundClock(QObject* parent)
    : QObject(parent)
{
    m_ticks.setInterval(100);
    connect(&m_ticks, &QTimer::timeout, this, [this] { pass(std::chrono::milliseconds(m_sinceTick.restart())); });
    m_bell.setInterval(1000);
    connect(&m_bell, &QTimer::timeout, this, &RoundClock::ring);
}

void RoundClock::setLength(std::chrono::seconds length)
{
    m_countdown.setLength(length);
    follow();
}

void RoundClock::pass(std::chrono::milliseconds time)
{
    const Countdown before = m_countdown;
    m_countdown.pass(time);
    int turnsEnded = before.turnsLeft() - m_countdown.turnsLeft();
    if (turnsEnded > 0 || before.isResting() != m_countdown.isResting())
        beep();
    else if (m_countdown.text() == before.text())
        return;
    if (m_countdown.state() == Countdown::State::Over) {
        ++turnsEnded;
        m_rings = 0;
        m_bell.start();
        ring();
        emit ranOut();
    }
    follow();
    for (; turnsEnded > 0; --turnsEnded)
        emit turnEnded();
}

void RoundClock::silence()
{
    if (!isRinging())
        return;
    m_bell.stop();
    emit changed();
}

void RoundClock::toggle()
{
    m_countdown.toggle();
    follow();
}

void RoundClock::stop()
{
    m_countdown.stop();
    follow();
}

void RoundClock::paint(QPainter& painter, const QRectF& box, const Ink& ink) const
{
    const double size = box.height();
    if (m_countdown.state() == Countdown::State::Over) {
        paintAlarm(painter, box, size / 5);
        return;
    }
    const QColor colour = m_countdown.state() == Countdown::State::Paused ? ink.muted : ink.text;
    const double digits = paintText(painter, box.adjusted(size, -size / 8, 0, size / 8), m_countdown.text(),
                                    {size, colour, true, Qt::AlignRight});
    const QRectF dial(box.right() - digits - size, box.top() + 0.13 * size, 0.74 * size, 0.74 * size);
    paintRoundBox(painter, dial, dial.width() / 2, ink.line);
    painter.setBrush(colour);
    painter.drawPie(dial, 90 * 16, qRound(m_countdown.shareLeft() * 360 * 16));
}

void RoundClock::paintLarge(QPainter& painter, const QRectF& box, const Ink& ink) const
{
    const double rail = box.height() / 24;
    if (m_countdown.state() == Countdown::State::Over) {
        paintAlarm(painter, box, rail);
        return;
    }
    if (m_countdown.isResting()) {
        paintRest(painter, box, rail);
        return;
    }
    const QColor colour = m_countdown.state() == Countdown::State::Running ? ink.text : ink.muted;
    // One size for all of the countdown.
    const double size = box.width() / textWidth(lengthText(m_countdown.length()) + u' ', true);
    paintText(painter, box.adjusted(0, 0, 0, -rail), m_countdown.text(), {size, colour, true, Qt::AlignHCenter});
    const QRectF track = box.adjusted(0, box.height() - rail, 0, 0);
    paintRoundBox(painter, track, rail / 2, ink.line);
    paintRoundBox(painter, track.adjusted(0, 0, (m_countdown.shareLeft() - 1) * track.width(), 0), rail / 2, colour);
}

void RoundClock::paintAlarm(QPainter& painter, const QRectF& box, double radius) const
{
    const BibColours alarm = coloursOf(Bib::Red);
    const double side = box.width() / 16;
    paintRoundBox(painter, box, radius, alarm.fill);
    paintText(painter, box.adjusted(side, 0, -side, 0), m_countdown.text(),
              {std::min(0.68 * box.height(), box.width() / 6), alarm.text, true, Qt::AlignHCenter});
}

/// In yellow, which can be seen where a beep cannot be heard.
void RoundClock::paintRest(QPainter& painter, const QRectF& box, double radius) const
{
    const BibColours rest = coloursOf(Bib::Yellow);
    const QRectF inside = box.adjusted(radius, radius, -radius, -radius);
    const QRectF word(inside.topLeft(), QSizeF(inside.width(), inside.height() / 3));
    paintRoundBox(painter, box, radius, rest.fill);
    paintText(painter, word, tr("Move on"), {inside.width() / 6, rest.text, true, Qt::AlignHCenter});
    paintText(painter, {word.bottomLeft(), inside.bottomRight()}, m_countdown.text(),
              {inside.width() / 3, rest.text, true, Qt::AlignHCenter});
}

void RoundClock::ring()
{
    constexpr int beeps = 3;
    constexpr int secondsOfAlarm = 15;
    if (++m_rings <= beeps)
        beep();
    if (m_rings > secondsOfAlarm)
        silence();
}

void RoundClock::follow()
{
    if (m_countdown.state() != Countdown::State::Over)
        m_bell.stop();
    if (m_countdown.state() != Countdown::State::Running) {
        m_ticks.stop();
    } else if (!m_ticks.isActive()) {
        m_ticks.start();
        m_sinceTick.start();
    }
    emit changed();
}

} // namespace fairteams
