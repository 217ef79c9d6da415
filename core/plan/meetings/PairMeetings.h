#pragma once

#include "core/model/Plan.h"

namespace fairteams {

/// A set of people as the 64-bit words of its bitmap that are not empty, last word first. A small team takes a word a
/// member and a large one a word for 64.
struct PeopleBits {
    struct Word {
        int at;
        quint64 bits;
    };
    std::vector<Word> words;

    explicit PeopleBits(std::vector<int> people);
};

/// A counter for each person, stored as one bitmap for each binary digit so that 64 people are counted at once.
class BitCounters
{
public:
    BitCounters(int people, int highestCount);

    int wordCount() const { return m_words; }
    void clear();
    /// Counts each of these people once more. Words before `firstWord` are skipped.
    void add(const PeopleBits& people, int firstWord);
    /// The people of a word who were counted at all.
    quint64 counted(int word) const;

    /// Calls visit(count, people) for each count that some of `people`, who are of one word, have.
    template <typename Visit>
    void forEachCount(int word, quint64 people, const Visit& visit) const
    {
        divide(&m_digits[word * m_width], m_width, 0, people, visit);
    }

private:
    template <typename Visit>
    static void divide(const quint64* digits, int left, int value, quint64 people, const Visit& visit)
    {
        for (; left > 0 && people != 0; --left) {
            if (const quint64 set = people & digits[left - 1]; set != 0) {
                divide(digits, left - 1, value | 1 << (left - 1), set, visit);
                people ^= set;
            }
        }
        if (people != 0)
            visit(value, people);
    }

    int m_words;
    int m_width;
    std::vector<quint64> m_digits;
};

/// Of those who are on the roster.
std::vector<int> rosterPositions(const People& people, const RosterIndex& index);

/// How often people shared a team. It is counted for one person at a time, so that it needs no room for every pair.
class PairMeetings
{
public:
    /// People are known by their position in the roster.
    PairMeetings(const Roster& roster, const std::vector<Split>& splits);

    void addTeam(const std::vector<int>& members);
    bool hasPlayed(int person) const { return !m_teamsOf[person].empty(); }
    /// Counters that are wide enough for anyone's meetings.
    BitCounters counters() const { return {count(m_teamsOf), m_mostTeams}; }
    /// Counts the person's meetings with everyone from `firstWord` on, and with themselves.
    void countMates(int person, int firstWord, BitCounters& counters) const;

private:
    std::vector<PeopleBits> m_teams;
    std::vector<std::vector<int>> m_teamsOf;
    int m_mostTeams = 0;
};

} // namespace fairteams
