#include "core/plan/topics/WorstOff.h"

#include <algorithm>
#include <numeric>

namespace fairteams {

namespace {

/// Someone leaves one topic for another. A chain of such changes that ends where it began leaves all sizes alone, and
/// one more node, the spare seats, lets a chain end anywhere else. Each node has a potential, so that exactly those
/// chains keep the price whose every change is level with the potentials.
class LevelChains
{
public:
    LevelChains(const TopicDemand& demand, TopicSets& sets, Random& random)
        : m_demand(demand)
        , m_sets(sets)
        , m_random(random)
        , m_spare(demand.topics())
        , m_attendees(demand.topics())
    {
        for (int person = 0; person < count(sets.byPerson); ++person) {
            m_sums.push_back(demand.rankSum(person, sets.byPerson[person]));
            for (const int topic : sets.byPerson[person])
                m_attendees[topic].push_back(person);
        }
        findPotentials();
        findLevelTopics();
    }

    int largestSum() const { return std::ranges::max(m_sums); }

    /// No sets of this price leave everyone below it.
    int floor() const
    {
        const int people = count(m_sums);
        int least = (std::accumulate(m_sums.begin(), m_sums.end(), 0) + people - 1) / people;
        for (int person = 0; person < people; ++person)
            least = std::max(least, bestSumOf(person));
        return least;
    }

    /// Tries to bring everyone to this sum or below. Where no chain helps someone without taking another above it, one
    /// may, and that person is helped next.
    bool lowerTo(int most, StepBudget& budget)
    {
        std::vector<int> above;
        while (!budget.isSpent()) {
            above.clear();
            for (int person = 0; person < count(m_sums); ++person) {
                if (m_sums[person] > most)
                    above.push_back(person);
            }
            if (above.empty())
                return true;
            budget.spend(count(m_sums));
            m_random.shuffle(above);
            bool helped = false;
            for (const int person : above)
                helped |= m_sums[person] > most && !budget.isSpent() && help(person, most, budget);
            if (!helped)
                help(above.front(), most + 1 + m_random.below(2), budget);
        }
        return false;
    }

private:
    struct Change {
        int person = -1; ///< None for a step to or from the spare seats.
        int from = -1;
        int to = -1;
    };

    bool attends(int person, int topic) const { return std::ranges::count(m_sets.byPerson[person], topic) > 0; }
    bool mayJoin(int person, int topic) const { return m_sets.runs[topic] && m_demand.mayAttend(person, topic); }
    int rankOf(int person, int topic) const { return m_demand.people[person].ballot.rankOf(topic); }
    bool hasRoom(int topic) const { return count(m_attendees[topic]) < m_demand.rounds * m_demand.places[topic].most; }
    bool mayShrink(int topic) const
    {
        return count(m_attendees[topic]) > m_demand.rounds * m_demand.places[topic].least;
    }
    Price reducedPrice(int person, int topic) const
    {
        return m_demand.priceOf(person, topic).plus(m_potentials[topic], -1);
    }

    /// Shortest paths, by Bellman and Ford. The best price has no chain that gains.
    void findPotentials()
    {
        m_potentials.assign(m_spare + 1, Price());
        bool changed = true;
        const auto relax = [&](int node, const Price& price) {
            if (price < m_potentials[node]) {
                m_potentials[node] = price;
                changed = true;
            }
        };
        while (changed) {
            changed = false;
            for (int person = 0; person < count(m_sums); ++person) {
                const Price dearest = dearestOf(person);
                for (int topic = 0; topic < m_spare; ++topic) {
                    if (mayJoin(person, topic) && !attends(person, topic))
                        relax(topic, m_demand.priceOf(person, topic).plus(dearest, -1));
                }
            }
            for (int topic = 0; topic < m_spare; ++topic) {
                if (m_sets.runs[topic] && hasRoom(topic))
                    relax(m_spare, m_potentials[topic]);
                if (mayShrink(topic))
                    relax(topic, m_potentials[m_spare]);
            }
        }
    }

    Price dearestOf(int person) const
    {
        Price dearest = reducedPrice(person, m_sets.byPerson[person].front());
        for (const int topic : m_sets.byPerson[person])
            dearest = std::max(dearest, reducedPrice(person, topic));
        return dearest;
    }

    void findLevelTopics()
    {
        m_level.resize(m_sums.size());
        for (int person = 0; person < count(m_sums); ++person) {
            const Price dearest = dearestOf(person);
            for (int topic = 0; topic < m_spare; ++topic) {
                if (mayJoin(person, topic) && reducedPrice(person, topic) == dearest)
                    m_level[person].push_back(topic);
            }
        }
    }

    int bestSumOf(int person) const
    {
        std::vector<int> ranks;
        int sum = m_sums[person];
        int held = 0;
        for (const int topic : m_level[person]) {
            ranks.push_back(rankOf(person, topic));
            sum -= attends(person, topic) ? ranks.back() : 0;
            held += attends(person, topic) ? 1 : 0;
        }
        std::ranges::sort(ranks);
        return std::accumulate(ranks.begin(), ranks.begin() + held, sum);
    }

    bool help(int person, int mostForOthers, StepBudget& budget)
    {
        std::vector<int> level = m_level[person];
        m_random.shuffle(level);
        for (const int from : level) {
            for (const int to : level) {
                if (attends(person, from) && !attends(person, to) && rankOf(person, to) < rankOf(person, from) &&
                    closeChain({person, from, to}, mostForOthers, budget))
                    return true;
            }
        }
        return false;
    }

    /// A search by breadth from the topic that gains someone to the one that loses them.
    bool closeChain(const Change& first, int mostForOthers, StepBudget& budget)
    {
        std::vector<Change> arrival(m_spare + 1);
        arrival[first.to] = first;
        std::vector<int> queue{first.to};
        const auto reach = [&](const Change& change) {
            if (arrival[change.to].to < 0) {
                arrival[change.to] = change;
                queue.push_back(change.to);
            }
        };
        for (int at = 0; at < count(queue) && arrival[first.from].to < 0; ++at) {
            const int node = queue[at];
            for (const Change& change :
                 node == m_spare ? changesFromSpare() : changesFrom(node, mostForOthers, budget)) {
                if (change.person < 0 || !isOnChain(change.person, node, arrival, first))
                    reach(change);
            }
        }
        if (arrival[first.from].to < 0)
            return false;
        for (int node = first.from; node != first.to; node = arrival[node].from)
            make(arrival[node]);
        make(first);
        return true;
    }

    static bool isOnChain(int person, int node, const std::vector<Change>& arrival, const Change& first)
    {
        while (node != first.to && arrival[node].person != person)
            node = arrival[node].from;
        return arrival[node].person == person;
    }

    std::vector<Change> changesFromSpare() const
    {
        std::vector<Change> changes;
        for (int topic = 0; topic < m_spare; ++topic) {
            if (mayShrink(topic) && m_potentials[topic] == m_potentials[m_spare])
                changes.push_back({-1, m_spare, topic});
        }
        return changes;
    }

    std::vector<Change> changesFrom(int topic, int most, StepBudget& budget)
    {
        std::vector<Change> changes;
        for (const int person : m_attendees[topic]) {
            budget.spend(count(m_level[person]) + 1);
            if (std::ranges::count(m_level[person], topic) == 0)
                continue;
            for (const int other : m_level[person]) {
                const int sum = m_sums[person] + rankOf(person, other) - rankOf(person, topic);
                if (!attends(person, other) && sum <= std::max(most, m_sums[person]))
                    changes.push_back({person, topic, other});
            }
        }
        m_random.shuffle(changes);
        if (hasRoom(topic) && m_potentials[topic] == m_potentials[m_spare])
            changes.push_back({-1, topic, m_spare});
        return changes;
    }

    void make(const Change& change)
    {
        if (change.person < 0)
            return;
        std::ranges::replace(m_sets.byPerson[change.person], change.from, change.to);
        std::erase(m_attendees[change.from], change.person);
        m_attendees[change.to].push_back(change.person);
        m_sums[change.person] += rankOf(change.person, change.to) - rankOf(change.person, change.from);
    }

    const TopicDemand& m_demand;
    TopicSets& m_sets;
    Random& m_random;
    int m_spare;
    std::vector<std::vector<int>> m_attendees; ///< By topic.
    std::vector<int> m_sums;                   ///< By person, as is the next.
    std::vector<std::vector<int>> m_level;     ///< The topics among which they can change for free.
    std::vector<Price> m_potentials;
};

} // namespace

int helpWorstOff(const TopicDemand& demand, TopicSets& sets, Random& random, const Progress& progress)
{
    // For each sum that is tried.
    constexpr qint64 stepsASeat = 1'000;
    if (demand.people.empty())
        return 0;
    TopicSets tried = sets;
    LevelChains chains(demand, tried, random);
    const int floor = chains.floor();
    int largest = chains.largestSum();
    while (largest > floor) {
        StepBudget budget(stepsASeat * count(demand.people) * demand.rounds, progress);
        if (!chains.lowerTo(largest - 1, budget))
            break;
        largest = chains.largestSum();
        sets = tried;
    }
    return largest;
}

} // namespace fairteams
