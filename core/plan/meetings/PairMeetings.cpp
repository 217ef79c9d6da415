#include "core/plan/meetings/PairMeetings.h"

#include <algorithm>
#include <bit>

namespace fairteams {

PeopleBits::PeopleBits(std::vector<int> people)
{
    std::ranges::sort(people, std::greater{});
    for (const int person : people) {
        if (words.empty() || words.back().at != person / 64)
            words.push_back({person / 64, 0});
        words.back().bits |= quint64{1} << (person % 64);
    }
}

BitCounters::BitCounters(int people, int highestCount)
    : m_words((people + 63) / 64)
    , m_width(std::max(1, static_cast<int>(std::bit_width(static_cast<unsigned>(highestCount)))))
    , m_digits(m_words * m_width)
{
}

void BitCounters::clear()
{
    std::ranges::fill(m_digits, 0);
}

void BitCounters::add(const PeopleBits& people, int firstWord)
{
    for (const PeopleBits::Word& word : people.words) {
        if (word.at < firstWord)
            break;
        quint64* digits = &m_digits[word.at * m_width];
        quint64 carry = word.bits;
        for (int digit = 0; digit < m_width; ++digit) {
            digits[digit] ^= carry;
            carry &= ~digits[digit];
        }
    }
}

quint64 BitCounters::counted(int word) const
{
    quint64 people = 0;
    for (int digit = 0; digit < m_width; ++digit)
        people |= m_digits[word * m_width + digit];
    return people;
}

PairMeetings::PairMeetings(const Roster& roster, const std::vector<Split>& splits)
    : m_teamsOf(roster.people.size())
{
    const RosterIndex index(roster);
    for (const Split& split : splits) {
        for (const People& team : split.teams)
            addTeam(rosterPositions(team, index));
    }
}

void PairMeetings::addTeam(const std::vector<int>& members)
{
    for (const int person : members) {
        m_teamsOf[person].push_back(count(m_teams));
        m_mostTeams = std::max(m_mostTeams, count(m_teamsOf[person]));
    }
    m_teams.emplace_back(members);
}

void PairMeetings::countMates(int person, int firstWord, BitCounters& counters) const
{
    counters.clear();
    for (const int team : m_teamsOf[person])
        counters.add(m_teams[team], firstWord);
}

std::vector<int> rosterPositions(const People& people, const RosterIndex& index)
{
    std::vector<int> positions(people.size());
    std::ranges::transform(people, positions.begin(), [&](PersonId id) { return index.position(id); });
    std::erase(positions, -1);
    return positions;
}

} // namespace fairteams
