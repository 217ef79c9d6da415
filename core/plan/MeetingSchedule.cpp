#include "core/plan/MeetingSchedule.h"

#include "core/cells/Numbers.h"
#include "core/model/RuleKinds.h"
#include "core/objective/Sizes.h"
#include "core/objective/goals/Goals.h"
#include "core/plan/Draft.h"
#include <map>

namespace fairteams {

namespace {

/// Draws one round after another for its share of the pairs and those still left over, and then each again.
class MeetingScheduler
{
public:
    MeetingScheduler(const RoundProblem& problem, const DrawRequest& request, Random& random, Progress& progress)
        : m_problem(problem)
        , m_bare(problem.withRulesOnly())
        , m_request(request)
        , m_random(random)
        , m_progress(progress)
        , m_rounds(request.options.rounds - problem.planRounds)
        , m_wanted(withoutRivals(problem.meetings, problem))
    {
        m_bare.options.stations = false;
        // Those rank later, and would break every tie the same way.
        std::erase_if(m_bare.rules,
                      [](const Rule& rule) { return !definitionOf(rule.kind).isFirm && rule.kind != RuleKind::Meet; });
    }

    /// Empty where the rules allow no round at all.
    std::map<int, Appointments> run()
    {
        const Result<Sizes> sizes = sizesFor(m_problem.roster, m_problem.options, m_problem.topics);
        if (!sizes)
            return {};
        const int mates =
            m_problem.mode() == Mode::Random ? count(m_wanted) : m_rounds * (std::ranges::max(sizes->teams) - 1);
        m_fewestLeft = leastMissedMeetings(m_wanted, mates);
        m_drawsLeft = budgets::meetingRedraws(m_problem.roster.presentCount());
        std::optional<Attempt> best = attempt();
        while (best && mayImprove(*best)) {
            if (std::optional<Attempt> next = attempt(); next && next->left.size() < best->left.size())
                best = std::move(next);
        }
        std::map<int, Appointments> schedule;
        for (int round = 0; best && round < m_rounds; ++round)
            schedule[m_problem.planRounds + round] = {best->met[round], Seating(best->aside[round]).people};
        return schedule;
    }

private:
    struct Attempt {
        std::vector<PersonPairs> met = {}; ///< By round.
        std::vector<Split> aside = {};     ///< Likewise.
        std::vector<std::vector<People>> teams = {};
        PersonPairs left = {};
        Rules hostPins = {};
    };

    bool mayImprove(const Attempt& now) const
    {
        return count(now.left) > m_fewestLeft && m_drawsLeft > 0 && !m_progress.stop;
    }

    std::optional<Attempt> attempt()
    {
        Attempt now{dealMeetings(m_wanted, m_problem, m_rounds, m_random),
                    std::vector<Split>(m_rounds),
                    std::vector<std::vector<People>>(m_rounds),
                    {},
                    m_problem.hostPins};
        --m_drawsLeft;
        for (int round = 0; round < m_rounds; ++round) {
            if (!redraw(now, round))
                return std::nullopt;
        }
        // A round that trades one pair for another may make room for it in the next.
        for (int idle = 0, round = 0; idle < 3 * m_rounds && mayImprove(now); round = (round + 1) % m_rounds) {
            --m_drawsLeft;
            Attempt next = now;
            handOver(next, round);
            const bool drawn = redraw(next, round);
            idle = drawn && next.left.size() < now.left.size() ? 0 : idle + 1;
            if (drawn && next.left.size() <= now.left.size())
                now = std::move(next);
        }
        return now;
    }

    /// Frees the round of the pairs who happen to meet in another.
    void handOver(Attempt& now, int round) const
    {
        now.left.merge(now.met[round]);
        for (int other = 0; other < m_rounds; ++other) {
            if (other != round)
                book(now, other);
        }
    }

    /// Those left over who are together in the round meet there.
    static void book(Attempt& now, int round)
    {
        now.met[round].merge(pairsTogether(now.left, now.teams[round]));
        std::erase_if(now.left, [&](const PersonPair& pair) { return now.met[round].contains(pair); });
    }

    bool redraw(Attempt& now, int round)
    {
        m_bare.earlier = m_problem.earlier;
        for (Split& split : m_bare.earlier) {
            if (endsAlone(split))
                split.teams = {split.teams.back()};
            else
                split.teams.clear();
        }
        // The round before it comes last, so that nobody sits out twice running.
        for (int other = round + 1; other < round + m_rounds; ++other)
            m_bare.earlier.push_back(now.aside[other % m_rounds]);
        m_bare.planRounds = m_problem.planRounds + m_rounds - 1;
        m_bare.hostPins = now.hostPins;
        now.left.merge(now.met[round]);
        m_bare.meetings = now.left;

        const RoundRequest request{.problem = m_bare,
                                   .mayBreakRules = m_request.mayBreakRules,
                                   .steps = budgets::meetingRound,
                                   .isDraft = true};
        const Result<Round> drawn = drawRound(request, m_random, m_progress);
        if (!drawn)
            return false;
        now.teams[round] = drawn->split.teams;
        book(now, round);
        now.aside[round] = onlyThoseAside(*drawn);
        m_bare.holdHostsOf(drawn->split, count(drawn->split.teams));
        now.hostPins = m_bare.hostPins;
        return true;
    }

    static bool endsAlone(const Split& split) { return !split.teams.empty() && split.teams.back().size() == 1; }

    const RoundProblem& m_problem;
    RoundProblem m_bare;
    const DrawRequest& m_request;
    Random& m_random;
    Progress& m_progress;
    int m_rounds;
    PersonPairs m_wanted;
    int m_fewestLeft = 0;
    int m_drawsLeft = 0;
};

} // namespace

std::vector<PersonPairs> dealMeetings(const PersonPairs& pairs, const RoundProblem& problem, int rounds, Random& random)
{
    const RosterIndex index(problem.roster);
    const Strengths strengths(problem.roster, problem.options.unrated);
    const auto strengthOf = [&](const PersonPair& pair) {
        const bool counts = problem.mode() == Mode::Skill;
        return counts ? strengths.of(*index.find(pair.first)).milli + strengths.of(*index.find(pair.second)).milli : 0;
    };
    std::vector<PersonPair> order(pairs.begin(), pairs.end());
    random.shuffle(order);
    std::ranges::stable_sort(order, std::greater(), strengthOf);

    struct Load {
        int partners = 0;
        qint64 strength = 0;
    };
    std::map<std::pair<PersonId, int>, Load> loads;
    std::vector<PersonPairs> dealt(rounds);
    for (const PersonPair& pair : order) {
        const int round = std::ranges::min(random.permutation(rounds), {}, [&](int each) {
            const Load first = loads[{pair.first, each}];
            const Load second = loads[{pair.second, each}];
            return std::pair(first.partners + second.partners, first.strength + second.strength);
        });
        dealt[round].insert(pair);
        for (const PersonId id : {pair.first, pair.second}) {
            Load& load = loads[{id, round}];
            load = {load.partners + 1, load.strength + strengthOf(pair)};
        }
    }
    return dealt;
}

RoundProblem scheduledProblem(const DrawRequest& request, Random& random, Progress& progress)
{
    RoundProblem problem = problemFor(request, count(request.plan.rounds));
    if (!problem.meetings.empty() && request.options.rounds - problem.planRounds > 1)
        problem.schedule = MeetingScheduler(problem, request, random, progress).run();
    return problem;
}

} // namespace fairteams
