#include "core/solve/topics/TopicFlow.h"

namespace fairteams {

namespace {

/// The first line of a price counts seats beyond the smallest sizes, so that those are filled first.
constexpr int spareSeatLine = 0;

/// People flow to the topics that they chose, or through one hub to any other.
class TopicNetwork
{
public:
    TopicNetwork(const Instance& instance, const TopicDecisions& decisions)
        : m_instance(instance)
        , m_decisions(decisions)
        , m_people(count(instance.people))
        , m_hub(m_people + instance.teams())
        , m_flow(m_hub + 3)
    {
    }

    std::optional<TopicSeats> solve(StepBudget& budget)
    {
        // Where rules bar many people from a topic each, the network has millions of arcs.
        m_flow.reserveArcs(mostWays() + m_people + 3 * m_instance.teams());
        m_ways.reserve(mostWays());
        for (int unit = 0; unit < count(m_instance.units); ++unit) {
            if (budget.isStopped())
                return std::nullopt;
            for (int at = 0; at < m_instance.units[unit].size(); ++at)
                addPerson(unit, m_instance.units[unit].people[at], m_instance.objective.choices.byUnit[unit][at]);
        }
        for (int topic = 0; topic < m_instance.teams(); ++topic)
            addTopic(topic);
        if (m_flow.run(source(), sink(), budget).value_or(0) < m_people)
            return std::nullopt;
        TopicSeats seats{std::vector<int>(m_people), std::vector<int>(m_instance.teams()), {}};
        std::vector<int> hubSeats;
        for (int topic = 0; topic < m_instance.teams(); ++topic)
            hubSeats.insert(hubSeats.end(), m_flow.flowOn(m_fromHub[topic]), topic);
        for (int taken = 0; const Way& way : m_ways) {
            if (m_flow.flowOn(way.arc) == 0)
                continue;
            int topic = way.topic;
            if (topic < 0)
                topic = hubSeats[taken++];
            seats.topicOf[way.person] = topic;
            ++seats.sizes[topic];
            seats.price = seats.price.plus(priceOf(*way.ballot, topic));
        }
        for (int topic = 0; topic < m_instance.teams(); ++topic) {
            if (seats.sizes[topic] < leastOf(topic))
                return std::nullopt;
        }
        return seats;
    }

private:
    struct Way {
        int arc;
        int person;
        int topic; ///< -1 for the hub.
        const Ballot* ballot;
    };

    int source() const { return m_hub + 1; }
    int sink() const { return m_hub + 2; }
    int leastOf(int topic) const
    {
        return m_decisions.running[topic] == Running::Yes ? m_instance.ranges[topic].least : 0;
    }

    static Price priceAt(const Ballot& ballot, int rank)
    {
        const int line = lineOf(ballot, rank);
        return line == 0 ? Price() : Price::onLine(line);
    }
    static Price priceOf(const Ballot& ballot, int topic) { return priceAt(ballot, ballot.rankOf(topic)); }

    qint64 mostWays() const
    {
        qint64 ways = qint64{m_people} * (1 + m_instance.objective.choices.lines);
        for (const auto& [unit, topics] : m_decisions.barred)
            ways += qint64{m_instance.units[unit].size()} * m_instance.teams();
        return ways;
    }

    void addTopic(int topic)
    {
        const int most = m_decisions.running[topic] == Running::No ? 0 : m_instance.ranges[topic].most;
        m_fromHub.push_back(m_flow.addArc(m_hub, m_people + topic, m_people));
        m_flow.addArc(m_people + topic, sink(), qMax(0, most - leastOf(topic)), Price::onLine(spareSeatLine));
        m_flow.addArc(m_people + topic, sink(), qMin(most, leastOf(topic)));
    }

    void addPerson(int unit, int person, const Ballot& ballot)
    {
        const auto addWay = [&](int topic) {
            if (topic >= 0 && m_decisions.allows(unit, topic))
                m_ways.push_back(
                    {m_flow.addArc(person, m_people + topic, 1, priceOf(ballot, topic)), person, topic, &ballot});
        };
        m_flow.addArc(source(), person, 1);
        if (m_decisions.sent.contains(unit)) {
            addWay(m_decisions.sent.at(unit));
        } else if (m_decisions.barred.contains(unit)) {
            for (int topic = 0; topic < m_instance.teams(); ++topic)
                addWay(topic);
        } else {
            m_ways.push_back({m_flow.addArc(person, m_hub, 1, priceAt(ballot, ballot.ranks())), person, -1, &ballot});
            std::ranges::for_each(ballot.topics, addWay);
        }
    }

    const Instance& m_instance;
    const TopicDecisions& m_decisions;
    int m_people; ///< The nodes are the people, the topics, the hub, the source and the sink.
    int m_hub;
    MinCostFlow m_flow;
    std::vector<Way> m_ways;
    std::vector<int> m_fromHub; ///< By topic.
};

} // namespace

bool TopicDecisions::allows(int unit, int topic) const
{
    const auto bars = barred.find(unit);
    return running[topic] != Running::No && (bars == barred.end() || !bars->second.contains(topic));
}

std::optional<TopicSeats> seatByFlow(const Instance& instance, const TopicDecisions& decisions, StepBudget& budget)
{
    return TopicNetwork(instance, decisions).solve(budget);
}

} // namespace fairteams
