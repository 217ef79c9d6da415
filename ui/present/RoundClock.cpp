#include "ui/present/RoundClock.h"

#include "ui/common/BibColours.h"
#include "ui/paint/TextFit.h"

#include <QApplication>
#include <QPainter>

namespace fairteams {

RoundClock::RoundClock(QObject* parent)
    : QObject(parent)
{
    m_ticks.setInterval(100);
    connect(&m_ticks, &QTimer::timeout, this, &RoundClock::tick);
}

void RoundClock::setMinutes(int minutes)
{
    m_countdown.setMinutes(minutes);
    follow();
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
        const BibColours alarm = coloursOf(Bib::Red);
        paintRoundBox(painter, box, size / 5, alarm.fill);
        paintText(painter, box.adjusted(size / 4, 0, -size / 4, 0), m_countdown.text(),
                  {0.68 * size, alarm.text, true, Qt::AlignHCenter});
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

void RoundClock::tick()
{
    const QString before = m_countdown.text();
    m_countdown.pass(std::chrono::milliseconds(m_sinceTick.restart()));
    if (m_countdown.state() == Countdown::State::Over)
        QApplication::beep();
    if (m_countdown.text() != before)
        follow();
}

void RoundClock::follow()
{
    if (m_countdown.state() != Countdown::State::Running) {
        m_ticks.stop();
    } else if (!m_ticks.isActive()) {
        m_ticks.start();
        m_sinceTick.start();
    }
    emit changed();
}

} // namespace fairteams
