#pragma once

#include "ui/paint/Ink.h"
#include "ui/present/Countdown.h"

#include <QElapsedTimer>
#include <QTimer>

namespace fairteams {

/// Runs a countdown in real time, and paints it.
class RoundClock : public QObject
{
    Q_OBJECT

public:
    explicit RoundClock(QObject* parent = nullptr);

    const Countdown& countdown() const { return m_countdown; }
    bool isShown() const { return m_countdown.state() != Countdown::State::Off; }

    void setMinutes(int minutes);
    void toggle();
    void stop();

    void paint(QPainter& painter, const QRectF& box, const Ink& ink) const;

signals:
    void changed();

private:
    void tick();
    void follow();

    Countdown m_countdown;
    QTimer m_ticks;
    QElapsedTimer m_sinceTick;
};

} // namespace fairteams
