#include "core/plan/topics/TopicSets.h"

#include "core/cells/Topics.h"
#include "core/solve/topics/TopicFlow.h"

namespace fairteams {

namespace {

class TopicSetSearch
{
public:
    TopicSetSearch(const TopicDemand& demand, const Progress& progress)
        : m_demand(demand)
        , m_progress(progress)
        , m_budget(mostSteps, progress, stepsAfterStop)
        , m_wanted(demand.topics(), true)
    {
    }

    BestTopicSets run()
    {
        std::vector<Running> running;
        running.reserve(m_demand.topics());
        for (int topic = 0; topic < m_demand.topics(); ++topic)
            running.push_back(m_demand.mustRun[topic] || m_demand.places[topic].least == 0 ? Running::Yes
                                                                                           : Running::Undecided);
        m_best.proven = true;
        branch(running);
        if (m_best.sets.empty() && !m_best.proven)
            settleForAnyPlan();
        return m_best;
    }

private:
    /// About two seconds.
    static constexpr qint64 mostSteps = 100'000'000;
    static constexpr qint64 stepsAfterStop = 8'000'000;
    static constexpr int mostTies = 8;

    int leastOf(int topic) const { return m_demand.rounds * m_demand.places[topic].least; }

    /// An undecided topic may stay below its smallest size.
    std::optional<TopicSets> flow(const std::vector<Running>& running)
    {
        const int people = count(m_demand.people);
        const int source = people + m_demand.topics();
        MinCostFlow network(source + 2);
        std::vector<std::array<int, 3>> ways;
        for (int person = 0; person < people; ++person) {
            network.addArc(source, person, m_demand.rounds);
            for (int topic = 0; topic < m_demand.topics(); ++topic) {
                if (running[topic] != Running::No && m_demand.mayAttend(person, topic))
                    ways.push_back(
                        {network.addArc(person, people + topic, 1, m_demand.priceOf(person, topic)), person, topic});
            }
        }
        std::vector<std::pair<int, int>> needed;
        for (int topic = 0; topic < m_demand.topics(); ++topic) {
            const int least = running[topic] == Running::Yes ? leastOf(topic) : 0;
            // The first line of a price counts seats beyond the smallest sizes, so that those are filled first.
            network.addArc(people + topic, source + 1,
                           std::max(0, m_demand.rounds * m_demand.places[topic].most - least), Price::onLine(0));
            needed.emplace_back(network.addArc(people + topic, source + 1, least), least);
        }
        const bool seatsAll = network.run(source, source + 1, m_budget).value_or(0) == people * m_demand.rounds;
        if (!seatsAll ||
            std::ranges::any_of(needed, [&](const auto& arc) { return network.flowOn(arc.first) < arc.second; }))
            return std::nullopt;
        TopicSets sets{std::vector<std::vector<int>>(people), {}};
        for (const auto& [arc, person, topic] : ways) {
            if (network.flowOn(arc) == 0)
                continue;
            sets.byPerson[person].push_back(topic);
            sets.price = sets.price.plus(m_demand.priceOf(person, topic));
        }
        return sets;
    }

    void branch(std::vector<Running> running)
    {
        if (m_budget.isSpent() && (!m_best.sets.empty() || m_budget.isOverrun())) {
            m_best.proven = false;
            return;
        }
        std::optional<TopicSets> sets = flow(running);
        m_best.proven &= !m_budget.isStopped();
        if (!sets || isNeedless(sets->price))
            return;
        std::vector<int> seats(m_demand.topics());
        for (const std::vector<int>& own : sets->byPerson)
            std::ranges::for_each(own, [&](int topic) { ++seats[topic]; });
        int emptiest = -1;
        for (int topic = 0; topic < m_demand.topics(); ++topic) {
            m_wanted[topic] = 2 * seats[topic] >= leastOf(topic);
            sets->runs.push_back(seats[topic] > 0 || running[topic] == Running::Yes);
            if (seats[topic] > 0 && seats[topic] < leastOf(topic) && (emptiest < 0 || seats[topic] < seats[emptiest]))
                emptiest = topic;
        }
        if (emptiest < 0) {
            keep(std::move(*sets));
            return;
        }
        const bool isNearlyFull = m_wanted[emptiest];
        for (const bool runs : {isNearlyFull, !isNearlyFull}) {
            running[emptiest] = runs ? Running::Yes : Running::No;
            branch(running);
        }
    }

    /// Decides all topics at once, for a search that ended before its first plan.
    void settleForAnyPlan()
    {
        const std::optional<std::vector<bool>> runs = topicsToHold(count(m_demand.people), m_demand.places, m_wanted);
        if (!runs)
            return;
        std::vector<Running> running;
        running.reserve(runs->size());
        for (int topic = 0; topic < m_demand.topics(); ++topic)
            running.push_back((*runs)[topic] || m_demand.mustRun[topic] ? Running::Yes : Running::No);
        m_budget = StepBudget(mostSteps, m_progress, stepsAfterStop);
        branch(running);
    }

    bool isNeedless(const Price& bound) const
    {
        if (m_best.sets.empty())
            return false;
        return m_best.sets.front().price < bound ||
               (m_best.sets.front().price == bound && count(m_best.sets) >= mostTies);
    }

    void keep(TopicSets sets)
    {
        if (!m_best.sets.empty() && sets.price < m_best.sets.front().price)
            m_best.sets.clear();
        m_best.sets.push_back(std::move(sets));
    }

    const TopicDemand& m_demand;
    const Progress& m_progress;
    StepBudget m_budget;
    std::vector<bool> m_wanted; ///< The topics that the last flow filled to half of their smallest size.
    BestTopicSets m_best;
};

} // namespace

Price TopicDemand::priceOf(int person, int topic) const
{
    const Ballot& ballot = people[person].ballot;
    const int line = lineOf(ballot, ballot.rankOf(topic));
    return line == 0 ? Price() : Price::onLine(line);
}

int TopicDemand::rankSum(int person, const std::vector<int>& topics) const
{
    int sum = 0;
    for (const std::vector<int>* part : {&people[person].attended, &topics}) {
        for (const int topic : *part)
            sum += people[person].ballot.rankOf(topic);
    }
    return sum;
}

BestTopicSets bestTopicSets(const TopicDemand& demand, const Progress& progress)
{
    return TopicSetSearch(demand, progress).run();
}

} // namespace fairteams
