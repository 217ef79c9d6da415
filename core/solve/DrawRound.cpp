#include "core/solve/DrawRound.h"

#include "core/base/Limits.h"
#include "core/base/Tr.h"
#include "core/objective/Proof.h"
#include "core/solve/feasible/Bench.h"
#include "core/solve/feasible/Clash.h"
#include "core/solve/feasible/DrawChecks.h"
#include "core/solve/feasible/FewBreaks.h"
#include "core/solve/feasible/LegalStart.h"
#include "core/solve/feasible/RequirementClash.h"
#include "core/solve/sample/Sampler.h"

#include "core/solve/Gather.h"
#include "core/solve/optimise/GoalSearch.h"
#include <algorithm>

namespace fairteams {

namespace {

Rules rulesToKeep(const RoundRequest& request)
{
    if (!request.keptRules)
        return request.problem.allRules();
    Rules rules = *request.keptRules;
    std::ranges::copy(request.problem.hostPins, std::back_inserter(rules));
    return rules;
}

class RoundDrawer
{
public:
    RoundDrawer(const RoundRequest& request, const Sizes& sizes, Random& source, Progress& progress)
        : m_request(request)
        , m_problem(request.problem)
        , m_rules(rulesToKeep(request))
        , m_progress(progress)
        , m_lineup{m_problem, unplaced({}, m_problem.roster), {}, sizes}
        , m_random(source.fork())
    {
        // From here on nothing knows the order of the roster.
        source.shuffle(m_lineup.people);
        m_lineup.constraints = constraintsFor(m_rules, m_lineup.people);
        if (request.avoid)
            m_avoid = attending(*request.avoid, RosterIndex(m_problem.roster));
    }

    Result<Round> draw()
    {
        if (const std::optional<Problem> problem = settleRules())
            return *problem;
        Result<Round> round = drawAvoiding();
        if (round && repeatsScreen(*round) && !m_progress.stop)
            round->notes.push_back(onlyBestNote(*round));
        if (round)
            addNotes(*round);
        return round;
    }

private:
    bool repeatsScreen(const Round& round) const { return m_avoid && isSameSplit(round.split, *m_avoid); }

    /// Easy rules are decided even after Stop, so that there are teams to show.
    StepBudget budgetForRules() const
    {
        return {budgets::rules, m_progress, budgets::rulesGrace(count(m_lineup.people))};
    }

    Rules asRules(const Constraints& constraints) const
    {
        Rules rules;
        for (const Constraint& constraint : constraints) {
            rules.push_back({constraint.kind, {}, constraint.team});
            for (const int person : constraint.people)
                rules.back().members.push_back({m_lineup.people[person], {}});
            for (const int team : constraint.teams)
                rules.back().teams.push_back({.position = team});
        }
        return rules;
    }

    /// A class should never have to wait, even if that leaves a rare one without its proof.
    qint64 stepsFor(const Instance& instance) const
    {
        constexpr int largestClass = 40;
        if (count(instance.units) <= alwaysExactUnits) {
            // Topics tell teams apart and leave their sizes open, which gives even few units millions of splits.
            return instance.objective.choices.isOn() ? m_request.steps : budgets::fewUnits;
        }
        // Whole teams are then all but given, which no floor of the later lines sees, so more steps seldom end in a
        // proof.
        if (count(instance.people) <= largestClass && instance.objective.levelsThatAre(&Line::gathers) != 0)
            return qMin(m_request.steps, budgets::gatheredClass / (m_problem.schedule.empty() ? 1 : 3));
        return count(instance.people) <= largestClass
                   ? qMin(m_request.steps,
                          budgets::round / (GoalSearch::suits(instance, instance.objective.roundLevels - 1) ? 2 : 3))
                   : m_request.steps;
    }

    std::optional<Problem> settleRules()
    {
        const SeatCounts room = m_lineup.room();
        StepBudget budget = budgetForRules();
        m_feasibility = decideRules(buildRuleGraph(room.people, m_lineup.constraints), room, m_random, budget);
        if (m_feasibility.answer == Answer::Found)
            return std::nullopt;
        StepBudget more(budgets::rules / 2, m_progress);
        if (m_request.mayBreakRules) {
            const bool anySizes = m_problem.mode() == Mode::Random || m_lineup.sizes.free;
            m_lineup.constraints = keepMost(m_lineup.constraints, room,
                                            anySizes ? std::vector<int>() : m_lineup.sizes.teams, m_random, more);
            m_keptRules = asRules(m_lineup.constraints);
            StepBudget again = budgetForRules();
            m_feasibility = decideRules(buildRuleGraph(room.people, m_lineup.constraints), room, m_random, again);
            return m_feasibility.answer == Answer::Found ? std::nullopt : std::optional(undecidedProblem());
        }
        if (m_feasibility.answer == Answer::Undecided)
            return undecidedProblem();
        return clashProblem(
            findClash(constraintsAmong(m_feasibility.rivals, m_lineup.constraints), room, m_random, more),
            m_problem.roster, m_rules, room.teams);
    }

    /// Who is set aside is drawn afresh while the result is the split on screen, so that the others keep their odds.
    Result<Round> drawAvoiding()
    {
        const bool setsAside = m_lineup.sizes.bench > 0 || m_lineup.sizes.lone;
        if (!setsAside || !m_avoid)
            return drawOnce(m_problem, true);
        for (int attempt = 0; attempt < 20; ++attempt) {
            Result<Round> round = drawOnce(m_problem, false);
            if (!round || !repeatsScreen(*round) || m_progress.stop)
                return round;
        }
        return drawOnce(m_problem, true);
    }

    Result<Round> drawOnce(const RoundProblem& problem, bool skipScreen)
    {
        const auto [aside, asideProven] = pickAside(m_lineup, m_feasibility, m_random, m_progress);
        Lineup players = without(m_lineup, aside);
        const std::optional<Gathered> gathered = gatherGroupsThatFit(players, m_random, m_progress);
        if (gathered)
            players.constraints = gathered->constraints;
        Round round;
        round.instance =
            std::make_shared<Instance>(compile(problem, players.people, players.constraints, players.sizes));
        const Instance& instance = *round.instance;
        StepBudget ruleBudget = budgetForRules();
        const Feasibility feasibility =
            aside.empty() && !gathered ? m_feasibility : decideRules(instance, players.room(), m_random, ruleBudget);
        if (feasibility.answer != Answer::Found)
            return undecidedProblem();
        const Start start = legalStart(instance, players.sizes, feasibility, m_request.start, m_random, ruleBudget);
        if (start.answer != Answer::Found)
            return requirementsProblem(m_problem, aside.empty() ? start.answer : Answer::Undecided);

        StepBudget budget(stepsFor(instance), m_progress);
        const Optimum optimum = optimise(instance, start.teamOf, m_random, budget, m_request.startIsBest);
        Sampler sampler(instance, optimum, m_random, m_progress, budget.left());
        if (m_request.isDraft)
            sampler.walkBriefly();
        for (int attempts = 1;; ++attempts) {
            round.teamOf = sampler.next();
            round.split = withAside(toSplit(instance, round.teamOf), aside);
            const int mostAttempts = sampler.isExact() ? 100 : 5;
            if (!skipScreen || !repeatsScreen(round) || attempts >= mostAttempts || m_progress.stop)
                break;
        }

        // Rules may force sizes that differ, and then averages count.
        const bool isByTotals = instance.objective.spread.isOn() && instance.balance == Balance::Total;
        if (isByTotals && problem.options.balanceFor(instance.sizesOf(round.teamOf)) == Balance::Average) {
            RoundProblem byAverages = problem;
            byAverages.options.balance = Balance::Average;
            return drawOnce(byAverages, skipScreen);
        }
        round.stepsSpent = stepsFor(instance) - budget.left() + sampler.stepsCounting();
        round.keptRules = m_keptRules;
        round.ceilings = optimum.ceilings;
        round.bestSpread = optimum.bestSpread;
        round.sizesProven = optimum.sizesProven && asideProven;
        round.spreadProven = optimum.spreadProven;
        round.equalChances = sampler.isExact() && optimum.allProven;
        round.provenLines =
            optimum.provenLines & ~(aside.empty() ? 0 : instance.objective.levelsThatAre(&Line::aboutCompany));
        if (gathered && !gathered->losesNothing) {
            round.spreadProven = round.bestSpread == 0 && round.spreadProven;
            round.equalChances = false;
            round.provenLines = 0;
        }
        round.stamp(round.split);
        return round;
    }

    Split withAside(Split split, const std::vector<int>& aside) const
    {
        People& people = m_lineup.sizes.lone && !aside.empty() ? split.teams.emplace_back() : split.bench;
        for (const int person : aside)
            people.push_back(m_lineup.people[person]);
        std::ranges::sort(people);
        return split;
    }

    static Note onlyBestNote(const Round& round)
    {
        return {NoteKind::OnlyBest, round.equalChances
                                        ? Tr::tr("This is the only best split, so shuffling gives the same teams.")
                                        : Tr::tr("No other split this good was found.")};
    }

    void addNotes(Round& round) const
    {
        if (round.instance->sizeGoal != SizeGoal::Free) {
            if (const std::optional<Note> note = sizeNote(round.split, m_lineup.sizes, round.sizesProven, m_problem))
                round.notes.push_back(*note);
        }
        if (m_progress.stop)
            round.notes.push_back(
                {NoteKind::Stopped, Tr::tr("The search was stopped. These are the best teams found so far.")});
    }

    const RoundRequest& m_request;
    const RoundProblem& m_problem;
    Rules m_rules;
    Progress& m_progress;
    Lineup m_lineup;
    Random m_random;
    std::optional<Split> m_avoid;
    Feasibility m_feasibility;
    std::optional<Rules> m_keptRules;
};

} // namespace

void Round::stamp(Split& teams) const
{
    teams.proof = proof();
    teams.goalProof = goalProofOf(instance->objective, provenLines);
}

Result<Round> drawRound(const RoundRequest& request, Random& random, Progress& progress)
{
    const RoundProblem& problem = request.problem;
    Result<Round> round = problem.options.hasRequirements() ? drawWithRequirements(request, random, progress)
                                                            : drawTeams(request, random, progress);
    if (round)
        return round;
    // The pairs of "Not with" are named in the text, but are no rules that anyone could point to.
    Problems problems = round.problems();
    std::erase_if(problems.front().rules,
                  [&](int rule) { return rule >= count(problem.rules) + count(problem.hostPins); });
    return problems;
}

Result<Round> drawTeams(const RoundRequest& request, Random& random, Progress& progress)
{
    Result<Sizes> sizes = checkBeforeDraw(request.problem);
    if (!sizes)
        return sizes.problems();
    return RoundDrawer(request, *sizes, random, progress).draw();
}

} // namespace fairteams
