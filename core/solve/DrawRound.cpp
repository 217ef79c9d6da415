#include "core/solve/DrawRound.h"

#include "core/model/Limits.h"
#include "core/model/Tr.h"
#include "core/solve/Bench.h"
#include "core/solve/DrawChecks.h"
#include "core/solve/rules/Clash.h"
#include "core/solve/sample/Sampler.h"
#include "core/solve/search/InitialSplit.h"

#include <algorithm>

namespace fairteams {

namespace {

/// For each question about the rules: deciding them, naming a clash, and breaking the fewest.
constexpr qint64 ruleSteps = 900'000'000;

Problem undecided()
{
    return {
        Tr::tr(
            "It is undecided whether these rules can all be kept: the search ended without an answer. Remove some rules, or allow more teams."),
        0, ProblemKind::Undecided};
}

/// The same team-mates and the same bench, whatever the teams are called.
bool isSameSplit(Split a, Split b)
{
    for (Split* split : {&a, &b}) {
        for (People& team : split->teams)
            std::ranges::sort(team);
        std::ranges::sort(split->teams);
        std::ranges::sort(split->bench);
    }
    return a.teams == b.teams && a.bench == b.bench;
}

class RoundDrawer
{
public:
    RoundDrawer(const RoundRequest& request, const Sizes& sizes, Random& source, Progress& progress)
        : m_request(request)
        , m_progress(progress)
        , m_lineup{request.roster, request.earlier, {}, {}, sizes}
        , m_random(source.fork())
    {
        for (const Person& person : request.roster.people) {
            if (!person.absent)
                m_lineup.people.push_back(person.id);
        }
        // From here on nothing knows the order of the roster.
        source.shuffle(m_lineup.people);
        m_lineup.constraints = constraintsFor(request.rules, m_lineup.people);
        if (request.avoid)
            m_avoid = attending(*request.avoid, RosterIndex(request.roster));
    }

    Result<Round> draw()
    {
        if (const std::optional<Problem> problem = settleRules())
            return *problem;
        Result<Round> round = drawAvoiding(m_request.options);
        if (round && repeatsScreen(*round) && !m_progress.stop)
            round->notes.push_back(onlyBestNote(*round));
        if (round)
            addNotes(*round);
        return round;
    }

private:
    bool repeatsScreen(const Round& round) const { return m_avoid && isSameSplit(round.split, *m_avoid); }

    /// Easy rules are decided even after Stop, so that there are teams to show.
    StepBudget budgetForRules() const { return {ruleSteps, m_progress, 20'000 + 400 * count(m_lineup.people)}; }

    std::optional<Problem> settleRules()
    {
        const SeatCounts room = m_lineup.room();
        StepBudget budget = budgetForRules();
        m_feasibility = decideRules(buildRuleGraph(room.people, m_lineup.constraints), room, m_random, budget);
        if (m_feasibility.answer == Answer::Found)
            return std::nullopt;
        StepBudget more(ruleSteps / 2, m_progress);
        if (m_request.mayBreakRules) {
            m_lineup.constraints = dropFewest(m_lineup.constraints, room, m_random, more);
            StepBudget again = budgetForRules();
            m_feasibility = decideRules(buildRuleGraph(room.people, m_lineup.constraints), room, m_random, again);
            return m_feasibility.answer == Answer::Found ? std::nullopt : std::optional(undecided());
        }
        if (m_feasibility.answer == Answer::Undecided)
            return undecided();
        return clashProblem(
            findClash(constraintsAmong(m_feasibility.rivals, m_lineup.constraints), room, m_random, more),
            m_request.roster, m_request.rules, room.teams);
    }

    /// Who is set aside is drawn afresh while the result is the split on screen, so that the others keep their odds.
    Result<Round> drawAvoiding(const SplitOptions& options)
    {
        const bool setsAside = m_lineup.sizes.bench > 0 || m_lineup.sizes.lone;
        for (int attempt = 0; setsAside && m_avoid && attempt < 20; ++attempt) {
            Result<Round> round = drawOnce(options, false);
            if (!round || !repeatsScreen(*round))
                return round;
        }
        return drawOnce(options, true);
    }

    Result<Round> drawOnce(const SplitOptions& options, bool skipScreen)
    {
        const auto [aside, asideProven] = pickAside(m_lineup, m_feasibility, m_random, m_progress);
        const Lineup players = without(m_lineup, aside);
        Round round;
        round.instance =
            std::make_shared<Instance>(compile({m_request.roster, options, m_request.earlier, m_request.stationRounds},
                                               players.people, players.constraints, players.sizes));
        const Instance& instance = *round.instance;
        StepBudget ruleBudget = budgetForRules();
        const Feasibility feasibility =
            aside.empty() ? m_feasibility : decideRules(ruleGraphOf(instance), players.room(), m_random, ruleBudget);
        if (feasibility.answer != Answer::Found)
            return undecided();

        StepBudget budget(count(instance.units) <= alwaysExactUnits ? fewUnitSteps : m_request.steps, m_progress);
        const Optimum optimum = optimise(instance, firstSplit(instance, feasibility), m_random, budget);
        Sampler sampler(instance, optimum, m_random, m_progress);
        int attempts = 0;
        do {
            round.teamOf = sampler.next();
            round.split = withAside(toSplit(instance, round.teamOf), aside);
        } while (skipScreen && repeatsScreen(round) && ++attempts < (sampler.isExact() ? 100 : 5));

        round.limits = optimum.limits;
        round.bestSpread = optimum.bestSpread;
        round.sizesProven = optimum.sizesProven && asideProven;
        round.spreadProven = optimum.spreadProven;
        round.equalChances = sampler.isExact() && optimum.allProven;
        round.split.provenBest = optimum.spreadProven && drawnSpread(round) == optimum.bestSpread;
        return round;
    }

    static qint64 drawnSpread(const Round& round)
    {
        return IncrementalCost(*round.instance, round.teamOf).cost()[round.instance->spreadLevel];
    }

    Split withAside(Split split, const std::vector<int>& aside) const
    {
        People& people = m_lineup.sizes.lone && !aside.empty() ? split.teams.emplace_back() : split.bench;
        for (const int person : aside)
            people.push_back(m_lineup.people[person]);
        std::ranges::sort(people);
        return split;
    }

    /// A tolerance with which a draw has been seen to give another split.
    std::optional<Rating> helpfulTolerance(const Round& best)
    {
        const Instance& instance = *best.instance;
        SplitOptions options = m_request.options;
        const qint64 widest =
            qMin(std::ranges::max(instance.ratings) * count(instance.people), limits::maxRating * Rating::scale);
        for (qint64 more = qMax<qint64>(1, widest / 4096); instance.balanced && more < 2 * widest && !m_progress.stop;
             more *= 2) {
            options.tolerance.milli = qMin(m_request.options.tolerance.milli + more, widest);
            if (const Result<Round> other = drawOnce(options, true); other && !repeatsScreen(*other)) {
                const Rating needed = instance.toRating(drawnSpread(*other) - best.bestSpread);
                return needed > m_request.options.tolerance ? std::optional(needed) : std::nullopt;
            }
        }
        return std::nullopt;
    }

    Note onlyBestNote(const Round& round)
    {
        return {NoteKind::OnlyBest,
                round.equalChances ? Tr::tr("This is the only best split, so shuffling gives the same teams.")
                                   : Tr::tr("No other split this good was found."),
                helpfulTolerance(round)};
    }

    void addNotes(Round& round) const
    {
        const Roster& roster = m_request.roster;
        if (m_request.options.modeFor(roster) != Mode::Random) {
            if (const std::optional<Note> note =
                    sizeNote(round.split, m_lineup.sizes, round.sizesProven, roster, m_request.rules))
                round.notes.push_back(*note);
        }
        if (m_progress.stop)
            round.notes.push_back(
                {NoteKind::Stopped, Tr::tr("The search was stopped. These are the best teams found so far.")});
    }

    const RoundRequest& m_request;
    Progress& m_progress;
    Lineup m_lineup;
    Random m_random;
    std::optional<Split> m_avoid;
    Feasibility m_feasibility;
};

} // namespace

Result<Round> drawRound(const RoundRequest& request, Random& random, Progress& progress)
{
    Result<Sizes> sizes = checkBeforeDraw(request.roster, request.rules, request.options);
    if (!sizes)
        return sizes.problems();
    return RoundDrawer(request, *sizes, random, progress).draw();
}

} // namespace fairteams
