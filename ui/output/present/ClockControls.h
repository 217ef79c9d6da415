#pragma once

#include <QObject>

#include "core/model/Game.h"
#include <chrono>

class QKeyEvent;
class QSettings;

namespace fairteams {

class PresenterBar;
class RoundClock;

/// Lets the bar's buttons and its field for a time work the clock, and remembers the length.
class ClockControls : public QObject
{
    Q_OBJECT

public:
    ClockControls(PresenterBar* bar, RoundClock* clock, QSettings* settings);

    /// A digit begins a time in the field, Enter starts it and Escape drops it. False if the key is for something else.
    bool pressKey(const QKeyEvent& event);

    /// While games are on, the field takes scores too.
    void setTakesScores(bool takes) { m_takesScores = takes; }

signals:
    /// What was typed in the field is a score, such as 21-15.
    void scoreTyped(fairteams::GameScore score);

private:
    void setLength(std::chrono::seconds length);
    void startTyped();
    void leaveField();
    void showClock();

    PresenterBar* m_bar;
    RoundClock* m_clock;
    QSettings* m_settings;
    bool m_takesScores = false;
};

} // namespace fairteams
