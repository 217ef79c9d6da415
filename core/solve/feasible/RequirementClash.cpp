#include "core/solve/feasible/RequirementClash.h"

#include "core/base/Names.h"
#include "core/base/Tr.h"
#include "core/cells/ValueGroups.h"
#include "core/solve/topics/DrawTopics.h"

#include "core/solve/feasible/Clash.h"
#include <numeric>

namespace fairteams {

namespace {

/// Leaving out each rule in turn takes a draw for each.
constexpr int mostRulesTested = 40;

Result<Round> drawAsAsked(const RoundRequest& request, Random& random, Progress& progress)
{
    return request.problem.options.by == SplitBy::Choices ? drawTopics(request, random, progress)
                                                          : drawTeams(request, random, progress);
}

QString requirementsInWords(const RoundProblem& problem)
{
    QStringList requirements;
    if (const auto same = columnsFor(GoalKind::Same, problem.roster, problem.options); !same.empty())
        requirements += Tr::tr("the same %1 in each team").arg(quotedNames(same));
    if (const auto notWith = columnsFor(GoalKind::NotWith, problem.roster, problem.options); !notWith.empty())
        requirements += Tr::tr("nobody with their %1").arg(quotedNames(notWith));
    if (problem.options.by == SplitBy::Choices)
        requirements += Tr::tr("the places of the topics");
    if (problem.options.by == SplitBy::Capacities)
        requirements += Tr::tr("the capacities");
    return joinNames(requirements);
}

/// Tests sets of the user's rules against the requirements, without the goals that can always give way.
class RuleTrials
{
public:
    RuleTrials(const RoundProblem& problem, Random& random, Progress& progress)
        : m_rules(problem.rules)
        , m_bare(problem.withRulesOnly())
        , m_random(random)
        , m_progress(progress)
    {
    }

    Rules rulesAt(const std::vector<int>& positions) const
    {
        Rules rules(positions.size());
        std::ranges::transform(positions, rules.begin(), [&](int at) { return m_rules[at]; });
        return rules;
    }

    Answer answerFor(const std::vector<int>& positions)
    {
        m_bare.rules = rulesAt(positions);
        const Result<Round> round = drawAsAsked({m_bare, {}, false, budgets::counting}, m_random, m_progress);
        if (round)
            return Answer::Found;
        return round.problem().kind == ProblemKind::Impossible ? Answer::Impossible : Answer::Undecided;
    }

    /// Leaves out each rule without which the others are still proven impossible.
    std::vector<int> clashAmong(std::vector<int> positions)
    {
        for (int at = count(positions) - 1; at >= 0 && !m_progress.stop; --at) {
            std::vector<int> rest = positions;
            rest.erase(rest.begin() + at);
            if (answerFor(rest) == Answer::Impossible)
                positions = std::move(rest);
        }
        return positions;
    }

    /// All but one if that is enough, and else each that still fits.
    std::vector<int> keptAmong(std::vector<int> positions)
    {
        m_random.shuffle(positions);
        for (int at = 0; at < count(positions) && count(positions) <= mostRulesTested && !m_progress.stop; ++at) {
            std::vector<int> rest = positions;
            rest.erase(rest.begin() + at);
            if (answerFor(rest) == Answer::Found)
                return rest;
        }
        std::vector<int> kept;
        keepWhatFits(
            kept, positions, [this](const std::vector<int>& all) { return answerFor(all) == Answer::Found; },
            [this] { return m_progress.stop.load(); });
        return kept;
    }

private:
    Rules m_rules;
    RoundProblem m_bare;
    Random& m_random;
    Progress& m_progress;
};

Problem blamed(const RoundProblem& problem, const std::vector<int>& clash)
{
    const RosterIndex index(problem.roster);
    QStringList rules;
    for (const int at : clash)
        rules += describe(problem.rules[at], index);
    return {Tr::tr("With %1 it is not possible to %2. Change one of these.")
                .arg(requirementsInWords(problem), rules.join(u"; ")),
            0, ProblemKind::Impossible, clash};
}

} // namespace

Problem requirementsProblem(const RoundProblem& problem, Answer answer)
{
    if (answer == Answer::Impossible) {
        return {Tr::tr("No split has %1, and keeps the rules. Allow more room or more teams, or remove a rule.")
                    .arg(requirementsInWords(problem)),
                0, ProblemKind::Impossible};
    }
    return {
        Tr::tr(
            "The search found no split that has %1, and keeps the rules, but there may be one. Allow more room or more teams, or remove a rule.")
            .arg(requirementsInWords(problem)),
        0, ProblemKind::Undecided};
}

Result<Round> drawWithRequirements(const RoundRequest& request, Random& random, Progress& progress)
{
    const RoundProblem& problem = request.problem;
    Result<Round> round = drawAsAsked(request, random, progress);
    if (round || round.problem().kind == ProblemKind::BadInput || !round.problem().rules.empty() ||
        (!request.mayBreakRules && count(problem.rules) > mostRulesTested))
        return round;
    RuleTrials trials(problem, random, progress);
    std::vector<int> all(problem.rules.size());
    std::iota(all.begin(), all.end(), 0);
    if (request.mayBreakRules) {
        RoundProblem looser = problem;
        looser.rules = trials.rulesAt(trials.keptAmong(all));
        round = drawAsAsked({looser, request.avoid, false, request.steps}, random, progress);
        if (round && !round->keptRules)
            round->keptRules = looser.allRules();
        return round ? round : Problem{round.problem().text, 0, round.problem().kind};
    }
    const std::vector<int> clash =
        round.problem().kind == ProblemKind::Impossible ? trials.clashAmong(all) : std::vector<int>();
    return clash.empty() ? round : blamed(problem, clash);
}

} // namespace fairteams
