#pragma once

#include <QString>

#include <chrono>

namespace fairteams {

/// The time left in a round. It has no clock of its own: it is told how much time has passed.
class Countdown
{
public:
    enum class State { Off, Running, Paused, Over };

    static constexpr int mostMinutes = 180;

    State state() const { return m_state; }
    int minutes() const { return m_minutes; }

    /// Sets the length. Once started, the time left changes by as much.
    void setMinutes(int minutes);
    /// Starts, pauses or resumes.
    void toggle();
    void stop() { m_state = State::Off; }
    void pass(std::chrono::milliseconds time);

    /// From 1 down to 0.
    double shareLeft() const;
    /// "4:59", or that the time is up.
    QString text() const;

private:
    void shorten(std::chrono::milliseconds time);

    State m_state = State::Off;
    int m_minutes = 10;
    std::chrono::milliseconds m_left{};
};

} // namespace fairteams
