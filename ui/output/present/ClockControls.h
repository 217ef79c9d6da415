#pragma once

#include <QObject>

#include <chrono>

class QKeyEvent;
class QSettings;

namespace fairteams {

class PresenterBar;
class RoundClock;

/// Lets the bar's buttons and its field for a time work the clock, and remembers the length.
class ClockControls : public QObject
{
public:
    ClockControls(PresenterBar* bar, RoundClock* clock, QSettings* settings);

    /// A digit begins a time in the field, Enter starts it and Escape drops it. False if the key is for something else.
    bool pressKey(const QKeyEvent& event);

private:
    void setLength(std::chrono::seconds length);
    void startTyped();
    void leaveField();
    void showClock();

    PresenterBar* m_bar;
    RoundClock* m_clock;
    QSettings* m_settings;
};

} // namespace fairteams
