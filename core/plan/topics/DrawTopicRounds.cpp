#include "core/plan/topics/DrawTopicRounds.h"

#include "core/base/Limits.h"
#include "core/base/Tr.h"
#include "core/base/ValueKey.h"
#include "core/cells/GoalColumns.h"
#include "core/objective/RoundProblem.h"
#include "core/plan/PlanNotes.h"
#include "core/plan/topics/TopicExchanges.h"
#include "core/plan/topics/TopicOrder.h"
#include "core/plan/topics/WorstOff.h"
#include "core/solve/feasible/DrawChecks.h"
#include <algorithm>
#include <map>

namespace fairteams {

namespace {

class TopicRoundPlanner
{
public:
    explicit TopicRoundPlanner(const DrawRequest& request)
        : m_request(request)
        , m_problem(problemOfAnyRound(request))
    {
        // The topics of the last draw come first, so that locks and finished rounds keep their meaning.
        const bool topicsStay = !request.plan.rounds.empty();
        if (!topicsStay && std::ranges::none_of(request.rules, isPinRule))
            m_problem.topics.clear();
        if (!topicsStay)
            m_problem.topics += valuesNotIn(allTopics(request.roster, request.options), m_problem.topics);
        m_problem.topicsStay = true;
        m_problem.meetings = problemFor(request, count(request.plan.rounds)).meetings;
    }

    Result<Draw> plan(Random& random, Progress& progress)
    {
        if (const std::optional<Problem> problem = obstacle())
            return *problem;
        gatherDemand(random);
        BestTopicSets best = bestTopicSets(m_demand, progress);
        if (best.sets.empty())
            return noRoom(best.proven);
        std::vector<int> worstSums;
        worstSums.reserve(best.sets.size());
        for (TopicSets& sets : best.sets)
            worstSums.push_back(helpWorstOff(m_demand, sets, random, progress));
        TopicSets& sets = best.sets[std::ranges::min_element(worstSums) - worstSums.begin()];
        orderTopics(sets.byPerson, m_demand.topics(), random);

        std::vector<Split> rounds = roundsOf(sets);
        for (int topic = 0; topic < m_demand.topics(); ++topic)
            m_demand.places[topic] = sets.runs[topic] ? m_demand.places[topic] : SizeRange{0, 0};
        if (hasMoreLines() && !exchangeTopics(m_problem, m_demand, m_movers, rounds, random, progress) &&
            !m_request.mayBreakRules) {
            return Problem{
                Tr::tr(
                    "No different topics for each round were found that keep all rules. Remove a rule, or add places."),
                0, ProblemKind::Undecided};
        }
        const QString note =
            best.proven && priceOf(rounds) <= sets.price
                ? Tr::tr(
                      "Everyone has a different topic in each round. Over all rounds, no plan does better on the choices.")
                : Tr::tr("Everyone has a different topic in each round. These are the best choices that were found.");
        Draw drawn{planOf(std::move(rounds)), {{NoteKind::AboutGoals, note}}};
        if (progress.stop)
            noteStoppedPlan(drawn.notes);
        return drawn;
    }

private:
    std::optional<Problem> obstacle() const
    {
        const int topics = count(m_problem.topics);
        if (const Result<Sizes> all = sizesFor(m_request.roster, m_request.options); !all)
            return all.problem();
        if (const Result<Sizes> sizes = checkBeforeDraw(m_problem); !sizes && !m_request.mayBreakRules)
            return sizes.problem();
        if (topics < m_request.options.rounds) {
            return Problem{
                Tr::tr(
                    "A different topic in each of %1 rounds needs at least %1 topics, but there are %2. Choose fewer rounds.")
                    .arg(m_request.options.rounds)
                    .arg(topics),
                0, ProblemKind::Impossible};
        }
        if (qint64{topics} * m_request.roster.presentCount() > limits::maxPeopleTimesTopics)
            return Problem{Tr::tr("For several rounds, people times topics may be at most %L1. Draw one round.")
                               .arg(limits::maxPeopleTimesTopics)};
        return std::nullopt;
    }

    static Problem noRoom(bool proven)
    {
        if (!proven)
            return {
                Tr::tr(
                    "The search ended before everyone had a different topic in each round. Add places, or choose fewer rounds."),
                0, ProblemKind::Undecided};
        return {
            Tr::tr(
                "The places do not give everyone a different topic in each round. Add places, or choose fewer rounds."),
            0, ProblemKind::Impossible};
    }

    /// A host takes their best choice among the topics with the fewest hosts, unless they have one already.
    int hostedTopic(PersonId host, const Ballot& ballot) const
    {
        if (const int had = m_request.plan.rounds.empty() ? noPlace : m_request.plan.rounds.back().placeOf(host);
            had >= 0)
            return had;
        const auto merit = [&](int topic) {
            return std::tuple(m_demand.places[topic].most <= count(m_staying[topic]), m_staying[topic].size(),
                              ballot.rankOf(topic));
        };
        int best = 0;
        for (int topic = 1; topic < m_demand.topics(); ++topic)
            best = merit(topic) < merit(best) ? topic : best;
        return best;
    }

    void gatherDemand(Random& random)
    {
        m_demand.rounds = m_request.options.rounds - count(m_request.plan.rounds);
        m_demand.places = placesOf(m_problem.topics, m_request.options);
        m_staying.resize(m_problem.topics.size());
        std::map<PersonId, int> locks;
        for (const Rule& rule : m_request.rules) {
            if (isPinRule(rule) && rule.team < m_demand.topics())
                locks[rule.members.front().id] = rule.team;
        }
        const BallotReader ballots(m_request.roster, m_request.options, m_problem.topics);
        const RosterIndex index(m_request.roster);
        People people = unplaced({}, m_request.roster);
        random.shuffle(people);
        for (const PersonId id : people) {
            const Ballot ballot = ballots.of(*index.find(id));
            if (locks.contains(id) || (m_request.options.hosts && index.find(id)->leader)) {
                m_staying[locks.contains(id) ? locks[id] : hostedTopic(id, ballot)].push_back(id);
                continue;
            }
            m_movers.push_back(id);
            m_demand.people.push_back({ballot});
            for (const Split& played : m_request.plan.rounds) {
                if (const int topic = played.placeOf(id); topic >= 0)
                    m_demand.people.back().attended.push_back(topic);
            }
        }
        for (int topic = 0; topic < m_demand.topics(); ++topic) {
            const int staying = count(m_staying[topic]);
            SizeRange& places = m_demand.places[topic];
            // A topic without a smallest size may be empty in a round.
            places = {places.least > 1 ? std::max(0, places.least - staying) : 0, std::max(0, places.most - staying)};
            m_demand.mustRun.push_back(staying > 0);
        }
    }

    std::vector<Split> roundsOf(const TopicSets& sets) const
    {
        std::vector<Split> rounds(m_demand.rounds, Split{m_staying, {}});
        for (int person = 0; person < count(m_movers); ++person) {
            for (int round = 0; round < m_demand.rounds; ++round)
                rounds[round].teams[sets.byPerson[person][round]].push_back(m_movers[person]);
        }
        return rounds;
    }

    bool hasMoreLines() const
    {
        const Roster& roster = m_request.roster;
        const auto isOther = [](const Goal& goal) { return goal.kind != GoalKind::Choices; };
        return !m_request.rules.empty() || m_problem.mode() != Mode::Equal || !m_request.options.wishes.empty() ||
               std::ranges::any_of(m_request.options.goals, isOther) ||
               std::ranges::any_of(roster.columns, &Column::isTag) ||
               std::ranges::any_of(roster.people, &Participant::leader);
    }

    Price priceOf(const std::vector<Split>& rounds) const
    {
        std::map<PersonId, int> numbers;
        for (const PersonId id : m_movers)
            numbers.emplace(id, count(numbers));
        Price price;
        for (const Split& round : rounds) {
            const Seating seating(round);
            for (int at = 0; at < count(seating.people); ++at) {
                if (numbers.contains(seating.people[at]))
                    price = price.plus(m_demand.priceOf(numbers[seating.people[at]], seating.places[at]));
            }
        }
        return price;
    }

    /// A topic that nobody attends gets no team, unless a lock or a finished round counts on its position.
    Plan planOf(std::vector<Split> rounds) const
    {
        Plan plan = m_request.plan;
        plan.topics = m_problem.topics;
        int fixed = plan.rounds.empty() ? 0 : count(plan.topics);
        for (const Rule& rule : m_request.rules)
            fixed = isPinRule(rule) ? std::max(fixed, rule.team + 1) : fixed;
        for (int topic = count(plan.topics) - 1; topic >= fixed; --topic) {
            if (!std::ranges::all_of(rounds, [=](const Split& round) { return round.teams[topic].empty(); }))
                continue;
            plan.topics.removeAt(topic);
            for (Split& round : rounds)
                round.teams.erase(round.teams.begin() + topic);
        }
        std::ranges::move(rounds, std::back_inserter(plan.rounds));
        return plan;
    }

    const DrawRequest& m_request;
    RoundProblem m_problem;
    TopicDemand m_demand;
    People m_movers;
    std::vector<People> m_staying; ///< By topic.
};

} // namespace

Result<Draw> drawTopicRounds(const DrawRequest& request, Random& random, Progress& progress)
{
    if (count(request.plan.rounds) >= request.options.rounds)
        return Draw{request.plan, {}};
    Random fast = random.fork();
    return TopicRoundPlanner(request).plan(fast, progress);
}

} // namespace fairteams
