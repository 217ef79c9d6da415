#include "core/plan/games/Doubles.h"

#include "core/plan/games/Whist.h"

#include <algorithm>

namespace fairteams {

namespace {

/// Which person is which player of the design.
class WhistCast
{
public:
    WhistCast(const Whist& whist, const Draft& rounds, const MatchField& field)
        : m_whist(whist)
        , m_rounds(rounds)
        , m_field(field)
        , m_people(field.numbers.size())
    {
        for (const auto& [id, number] : field.numbers)
            m_people[number] = id;
    }

    /// The best of several random casts, each improved by exchanges until none helps.
    void balance(Random& random)
    {
        m_numbers = random.permutation(count(m_people));
        std::pair best(gaps(), m_numbers);
        for (int start = 0; start < 12 && best.first > 0; ++start) {
            random.shuffle(m_numbers);
            if (const double reached = descend(); reached < best.first)
                best = {reached, m_numbers};
        }
        m_numbers = best.second;
    }

    std::vector<People> teamsOf(int round) const
    {
        const std::vector<int>& seats = seatsOf(round);
        std::vector<People> teams(seats.size() / 2);
        for (int seat = 0; seat < count(seats); ++seat)
            teams[seat / 2].push_back(m_people[m_numbers[seats[seat]]]);
        return teams;
    }

private:
    /// Who sits out has been drawn, and decides which round of the design this is.
    const std::vector<int>& seatsOf(int round) const
    {
        const People& bench = m_rounds[round].split.bench;
        if (bench.empty())
            return m_whist[round % count(m_whist)];
        return m_whist[std::ranges::find(m_numbers, m_field.numbers.at(bench.front())) - m_numbers.begin()];
    }

    double gaps() const
    {
        double squares = 0;
        for (int round = 0; round < count(m_rounds); ++round) {
            const std::vector<int>& seats = seatsOf(round);
            const auto rating = [&](int seat) { return m_field.ratings[m_numbers[seats[seat]]]; };
            for (int seat = 0; seat < count(seats); seat += 4) {
                const auto gap =
                    static_cast<double>(rating(seat) + rating(seat + 1) - rating(seat + 2) - rating(seat + 3));
                squares += gap * gap;
            }
        }
        return squares;
    }

    double descend()
    {
        double least = gaps();
        bool improved = true;
        while (improved) {
            improved = false;
            for (int a = 0; a < count(m_numbers); ++a) {
                for (int b = 0; b < a; ++b) {
                    std::swap(m_numbers[a], m_numbers[b]);
                    if (const double now = gaps(); now < least) {
                        least = now;
                        improved = true;
                    } else {
                        std::swap(m_numbers[a], m_numbers[b]);
                    }
                }
            }
        }
        return least;
    }

    const Whist& m_whist;
    const Draft& m_rounds;
    const MatchField& m_field;
    People m_people;            ///< By number.
    std::vector<int> m_numbers; ///< By player of the design.
};

bool isFullDoubles(const Round& round, int people)
{
    return count(round.split.bench) == people % 4 &&
           std::ranges::all_of(round.instance->targets, [](int size) { return size == 2; });
}

} // namespace

void arrangeAsWhist(Draft& rounds, const MatchField& field, Random& random, const Progress& progress)
{
    const int people = count(field.numbers);
    // A few rounds leave so much room that the general search does better without a design.
    if (field.byLevel || 3 * count(rounds) < people ||
        !std::ranges::all_of(rounds, [=](const Round& round) { return isFullDoubles(round, people); }))
        return;
    const Whist whist = searchWhist(people, random, progress);
    if (whist.empty())
        return;
    WhistCast cast(whist, rounds, field);
    cast.balance(random);
    Draft arranged = rounds;
    for (int round = 0; round < count(rounds); ++round) {
        if (!seatAs(arranged[round], cast.teamsOf(round)))
            return;
    }
    rounds = std::move(arranged);
}

} // namespace fairteams
