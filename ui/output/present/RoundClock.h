#pragma once

#include "core/view/Countdown.h"
#include "ui/output/paint/Ink.h"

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

    /// Whether the time ran out just now, and nobody has reacted.
    bool isRinging() const { return m_bell.isActive(); }

    void setLength(std::chrono::seconds length);
    void setTurns(int turns, std::chrono::seconds rest) { m_countdown.setTurns(turns, rest); }
    /// As the ticks do.
    void pass(std::chrono::milliseconds time);
    void silence();
    void toggle();
    void stop();

    void paint(QPainter& painter, const QRectF& box, const Ink& ink) const;
    /// For a box that is most of the screen.
    void paintLarge(QPainter& painter, const QRectF& box, const Ink& ink) const;
    /// That the time is up, in red over all of the box.
    void paintAlarm(QPainter& painter, const QRectF& box, double radius) const;

signals:
    void changed();
    void ranOut();

    /// The work of one turn is done, also of the last.
    void turnEnded();

private:
    void paintRest(QPainter& painter, const QRectF& box, double radius) const;
    void ring();
    void follow();

    Countdown m_countdown;
    QTimer m_ticks;
    QElapsedTimer m_sinceTick;
    QTimer m_bell;
    int m_rings = 0;
};

} // namespace fairteams
