#include "core/plan/meetings/Tally.h"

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

Tally::Tally(int people, int highestCount)
    : m_words((people + 63) / 64)
    , m_width(std::max(1, static_cast<int>(std::bit_width(static_cast<unsigned>(highestCount)))))
    , m_digits(m_words * m_width)
{
}

void Tally::clear()
{
    std::ranges::fill(m_digits, 0);
}

void Tally::add(const PeopleBits& people, int firstWord)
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

quint64 Tally::counted(int word) const
{
    quint64 people = 0;
    for (int digit = 0; digit < m_width; ++digit)
        people |= m_digits[word * m_width + digit];
    return people;
}

} // namespace fairteams
