#pragma once

#include <QtGlobal>

#include <vector>

namespace fairteams {

/// How often each pair of people has met in one way, as partners or as opponents. People are numbered from 0.
class Encounters
{
public:
    explicit Encounters(int people);

    /// `change` is 1 or -1.
    void add(int a, int b, int change)
    {
        quint8& meetings = m_meetings[a > b ? qint64{a} * (a - 1) / 2 + b : qint64{b} * (b - 1) / 2 + a];
        const quint8 before = meetings;
        meetings = static_cast<quint8>(before + change);
        const int fewer = change > 0 ? before : meetings;
        m_total += change;
        m_repeats += qint64{change} * fewer;
        if (fewer >= m_fairShare)
            m_excess += change;
    }

    /// The sum over pairs of C(meetings, 2).
    qint64 repeats() const { return m_repeats; }
    /// What repeats() would be if the same meetings were spread evenly.
    qint64 fewestRepeats() const;
    /// The meetings of each pair past two, or past the average if that is more. It counts from settleFairShare().
    qint64 excess() const { return m_excess; }
    void settleFairShare();

private:
    std::vector<quint8> m_meetings;
    qint64 m_total = 0;
    qint64 m_repeats = 0;
    qint64 m_excess = 0;
    int m_fairShare = 0;
};

} // namespace fairteams
