#include "ui/output/present/Reveal.h"

#include <algorithm>

namespace fairteams {

Reveal::Reveal(QObject* parent)
    : QObject(parent)
{
    connect(&m_pace, &QTimer::timeout, this, &Reveal::dealOne);
}

void Reveal::start(std::vector<People> teams)
{
    constexpr int wholePageMs = 5'400;
    constexpr int slowestMs = 1'200;
    std::erase(teams, People());
    std::ranges::reverse(teams);
    // A team of one does not come last alone.
    if (teams.size() > 1 && teams.front().size() == 1) {
        teams[1].push_back(teams.front().front());
        teams.erase(teams.begin());
    }
    m_waiting = std::move(teams);
    m_pace.start(std::min(wholePageMs / std::max(1, count(m_waiting)), slowestMs));
    emit changed();
}

std::set<PersonId> Reveal::concealed() const
{
    std::set<PersonId> people;
    for (const People& team : m_waiting)
        people.insert(team.begin(), team.end());
    return people;
}

void Reveal::dealOne()
{
    if (isDealing())
        m_waiting.pop_back();
    if (!isDealing())
        m_pace.stop();
    emit changed();
}

void Reveal::finish()
{
    m_waiting.clear();
    m_pace.stop();
    emit changed();
}

} // namespace fairteams
