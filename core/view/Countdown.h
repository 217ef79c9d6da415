#pragma once

#include "core/base/Problem.h"

#include <chrono>

namespace fairteams {

/// The time left in a round. It has no clock of its own: it is told how much time has passed.
class Countdown
{
public:
    enum class State { Off, Running, Paused, Over };

    static constexpr std::chrono::minutes longest{180};

    State state() const { return m_state; }
    std::chrono::seconds length() const { return m_length; }

    /// Once started, the time left changes by as much. No time at all leaves the length as it is.
    void setLength(std::chrono::seconds length);
    /// So many turns of that length are still to end, with a rest between them. One turn is a plain countdown.
    void setTurns(int turns, std::chrono::seconds rest);
    int turnsLeft() const { return m_turnsLeft; }
    bool isResting() const { return m_resting && m_state != State::Off; }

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
    std::chrono::seconds m_length = std::chrono::minutes(10);
    std::chrono::milliseconds m_left{};
    std::chrono::seconds m_rest{};
    int m_turnsLeft = 1;
    bool m_resting = false;
};

/// "7:30".
QString lengthText(std::chrono::seconds length);

/// Reads "7" and "7 min", "7:30" and "7.30", "7.5", and "90 s".
Result<std::chrono::seconds> parseLength(const QString& text);

} // namespace fairteams
