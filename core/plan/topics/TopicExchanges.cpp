#include "core/plan/topics/TopicExchanges.h"

#include "core/plan/MeetingSchedule.h"
#include "core/plan/repair/MoveEvaluator.h"
#include <algorithm>
#include <deque>
#include <map>

namespace fairteams {

namespace {

class TopicExchanges
{
public:
    TopicExchanges(const RoundProblem& problem, const TopicDemand& demand, const People& movers,
                   const std::vector<Split>& rounds, Random& random)
        : m_demand(demand)
        , m_random(random)
        , m_topics(movers.size())
    {
        std::map<PersonId, int> numbers;
        for (const PersonId id : movers)
            numbers.emplace(id, count(numbers));
        const std::vector<PersonPairs> meetings = dealMeetings(problem.meetings, problem, count(rounds), random);
        RoundProblem own = problem;
        for (const Split& split : rounds) {
            // Costs are added up line by line, so a round with no pair to meet has that line too.
            own.schedule[own.planRounds] = {meetings[m_sessions.size()]};
            Session& session = m_sessions.emplace_back(own, split, count(movers));
            for (int position = 0; const PersonId id : session.evaluator.people()) {
                session.moverAt.push_back(numbers.contains(id) ? numbers[id] : -1);
                if (const int mover = session.moverAt.back(); mover >= 0) {
                    session.positionOf[mover] = position;
                    m_topics[mover].push_back(session.evaluator.placeOf(position));
                    session.members[m_topics[mover].back()].push_back(mover);
                }
                ++position;
            }
        }
        for (int person = 0; person < count(movers); ++person)
            m_worstSum = std::max(m_worstSum, demand.rankSum(person, m_topics[person]));
    }

    bool keepsRules() const
    {
        return std::ranges::all_of(m_sessions, [](const Session& session) {
            const auto isBroken = [&](const Constraint& each) { return session.evaluator.isBroken(each); };
            return session.evaluator.meetsRequirements() &&
                   std::ranges::none_of(session.evaluator.constraints(), isBroken);
        });
    }

    /// Sends someone of a broken rule to a mate, or anywhere, unless that breaks more.
    void tryForRule()
    {
        const int round = m_random.below(count(m_sessions));
        const Session& session = m_sessions[round];
        const Constraints& constraints = session.evaluator.constraints();
        if (constraints.empty())
            return;
        const Constraint& rule = constraints[m_random.below(count(constraints))];
        if (!session.evaluator.isBroken(rule))
            return;
        const auto anyMember = [&] { return rule.people[m_random.below(count(rule.people))]; };
        const int person = session.moverAt[anyMember()];
        const int topic = rule.kind == RuleKind::Together ? session.evaluator.placeOf(anyMember())
                                                          : m_random.below(m_demand.topics());
        // Mostly the choices count, so that a way that costs them nothing is found first.
        if (person >= 0)
            tryMove(person, round, topic, m_random.below(16) == 0);
    }

    void tryAny()
    {
        const int person = m_random.below(count(m_topics));
        const int round = m_random.below(count(m_sessions));
        const std::vector<int>& liked =
            m_random.below(2) == 0 ? m_topics[person] : m_demand.people[person].ballot.topics;
        const int topic = liked.empty() ? -1 : liked[m_random.below(count(liked))];
        tryMove(person, round, topic >= 0 ? topic : m_random.below(m_demand.topics()), false);
    }

    void writeTo(std::vector<Split>& rounds) const
    {
        for (int round = 0; round < count(rounds); ++round) {
            const MoveEvaluator& evaluator = m_sessions[round].evaluator;
            rounds[round].teams.assign(evaluator.teams(), {});
            for (int position = 0; position < count(evaluator.people()); ++position)
                rounds[round].teams[evaluator.placeOf(position)].push_back(evaluator.people()[position]);
        }
    }

private:
    struct Session {
        Session(const RoundProblem& problem, const Split& split, int movers)
            : evaluator(problem, split)
            , cost(evaluator.consider({}).cost)
            , positionOf(movers)
            , members(split.teams.size())
        {
        }

        MoveEvaluator evaluator;
        Cost cost;
        std::vector<int> positionOf;           ///< By mover: in the evaluator.
        std::vector<int> moverAt;              ///< The other way; -1 for those who stay in one topic.
        std::vector<std::vector<int>> members; ///< The movers, by topic.
    };

    using NewTopics = std::vector<std::pair<int, std::vector<int>>>;

    /// Someone who has that topic in another round attends the two the other way round.
    std::vector<int> withTopic(int person, int round, int topic) const
    {
        std::vector<int> topics = m_topics[person];
        std::ranges::replace(topics, topic, topics[round]);
        topics[round] = topic;
        return topics;
    }

    void tryMove(int person, int round, int topic, bool forRulesOnly)
    {
        const int own = m_topics[person][round];
        if (topic == own || !m_demand.mayAttend(person, topic))
            return;
        NewTopics change{{person, withTopic(person, round, topic)}};
        const std::vector<int>& there = m_sessions[round].members[topic];
        if (!there.empty() && (!keepsPlaces(change) || m_random.below(2) == 0)) {
            const int other = there[m_random.below(count(there))];
            if (!m_demand.mayAttend(other, own))
                return;
            change.emplace_back(other, withTopic(other, round, own));
        }
        if (keepsPlaces(change) && isWorthIt(change, forRulesOnly))
            make(change);
    }

    bool keepsPlaces(const NewTopics& change) const
    {
        for (int round = 0; round < count(m_sessions); ++round) {
            std::map<int, int> growth;
            for (const auto& [person, topics] : change) {
                --growth[m_topics[person][round]];
                ++growth[topics[round]];
            }
            for (const auto& [topic, people] : growth) {
                const int size = count(m_sessions[round].members[topic]) + people;
                if (size > m_demand.places[topic].most || size < m_demand.places[topic].least)
                    return false;
            }
        }
        return true;
    }

    MoveEvaluator::Steps stepsIn(int round, const NewTopics& change) const
    {
        MoveEvaluator::Steps steps;
        for (const auto& [person, topics] : change) {
            if (topics[round] != m_topics[person][round])
                steps.append({m_sessions[round].positionOf[person], topics[round]});
        }
        return steps;
    }

    bool isWorthIt(const NewTopics& change, bool forRulesOnly)
    {
        std::vector<qint64> rise(m_sessions.front().cost.size());
        for (int round = 0; round < count(m_sessions); ++round) {
            if (const MoveEvaluator::Steps steps = stepsIn(round, change); !steps.isEmpty()) {
                const Cost cost = m_sessions[round].evaluator.consider(steps).cost;
                for (int level = 0; level < count(rise); ++level)
                    rise[level] += cost[level] - m_sessions[round].cost[level];
            }
        }
        const auto first = std::ranges::find_if(rise, [](qint64 each) { return each != 0; });
        if (forRulesOnly || first == rise.begin())
            return rise[conflictLevel] <= 0;
        const auto& choices = m_sessions.front().evaluator.objective().choices;
        const bool harmsWorstOff = std::ranges::any_of(
            change, [this](const auto& each) { return m_demand.rankSum(each.first, each.second) > m_worstSum; });
        if (harmsWorstOff && first - rise.begin() >= choices.level + choices.lines)
            return false;
        return first == rise.end() || *first < 0;
    }

    void make(const NewTopics& change)
    {
        for (int round = 0; round < count(m_sessions); ++round) {
            Session& session = m_sessions[round];
            session.evaluator.apply(stepsIn(round, change));
            session.cost = session.evaluator.consider({}).cost;
            for (const auto& [person, topics] : change) {
                std::erase(session.members[m_topics[person][round]], person);
                session.members[topics[round]].push_back(person);
            }
        }
        for (const auto& [person, topics] : change)
            m_topics[person] = topics;
    }

    const TopicDemand& m_demand;
    Random& m_random;
    std::deque<Session> m_sessions;
    std::vector<std::vector<int>> m_topics; ///< By mover and round.
    int m_worstSum = 0;
};

} // namespace

bool exchangeTopics(const RoundProblem& problem, const TopicDemand& demand, const People& movers,
                    std::vector<Split>& rounds, Random& random, const Progress& progress)
{
    constexpr int triesASeat = 100;
    constexpr int fewestTries = 20'000;
    constexpr int mostTries = 1'000'000;
    TopicExchanges exchanges(problem, demand, movers, rounds, random);
    const int tries =
        movers.empty() ? 0 : std::clamp(triesASeat * count(movers) * count(rounds), fewestTries, mostTries);
    for (int tried = 0; tried < tries && !progress.stop; ++tried) {
        exchanges.tryForRule();
        exchanges.tryAny();
    }
    exchanges.writeTo(rounds);
    return exchanges.keepsRules();
}

} // namespace fairteams
