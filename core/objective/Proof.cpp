#include "core/objective/Proof.h"

#include "core/cells/NamedPeople.h"
#include "core/objective/Instance.h"

#include "core/base/ValueKey.h"
#include <algorithm>
#include <bit>

namespace fairteams {

namespace {

/// The same on every platform, as it is stored.
template <typename Values>
quint64 hashed(quint64 hash, const Values& values)
{
    for (const auto value : values)
        hash = (std::rotl(hash, 29) ^ static_cast<quint64>(value)) * 0x9e3779b97f4a7c15U + 1;
    return hash + values.size();
}

constexpr int bitsOfProof = 64;

/// A proof of the choices also speaks of the topics that do not run.
RoundProblem withClosedTopics(RoundProblem problem)
{
    problem.topics += valuesNotIn(allTopics(problem.roster, problem.options), problem.topics);
    return problem;
}

/// It is taken from the compiled problem, so it covers every goal and nothing that the draw does not read.
class ProblemPrint
{
public:
    explicit ProblemPrint(const RoundProblem& problem)
        : m_people(unplaced({}, problem.roster))
        , m_tolerance(problem.options.tolerance.value_or(Rating()).milli)
    {
        std::ranges::sort(m_people);
        const std::optional<RoundProblem> open =
            problem.options.by == SplitBy::Choices ? std::optional(withClosedTopics(problem)) : std::nullopt;
        const Result<Sizes> sizes = sizesFor(problem.roster, problem.options, open ? open->topics : QStringList());
        if (!sizes)
            return;
        const Objective objective = compile(open ? *open : problem, m_people, {}, *sizes, Scope::Round).objective;
        std::ranges::copy_if(objective.lines, std::back_inserter(m_reported), &Line::reported);
        quint64 hash = hashed(hashed(0, m_people), sizes->teams);
        hash = hashed(hash, std::array{sizes->even, sizes->lone, problem.options.hosts});
        for (const SizeRange& range : sizes->ranges)
            hash = hashed(hash, std::array{range.least, range.most});
        for (const Line& line : objective.lines) {
            // The variance comes and goes with the tolerance.
            if (line.id != LineId::Variance)
                hash = hashed(hash, std::array{line.id});
        }
        for (int person = 0; person < count(m_people); ++person)
            hash = hashed(hash, objective.keyOf(person, objective.lastLevel()));
        Rules rules = notWithRules(problem.roster, problem.options);
        rules.insert(rules.end(), problem.rules.begin(), problem.rules.end());
        m_constraints = constraintsFor(rules, m_people);
        std::ranges::stable_sort(m_constraints, {}, [](const Constraint& each) { return each.kind == RuleKind::Pin; });
        m_hashes = {hash};
        for (const Constraint& each : m_constraints)
            m_hashes.push_back(
                hashed(hashed(hashed(m_hashes.back(), each.people), std::array{static_cast<int>(each.kind), each.team}),
                       each.teams));
    }

    const std::vector<Line>& reportedLines() const { return m_reported; }

    /// The split's fingerprint if its proof holds, or else None.
    Fingerprint renewed(const Split& split) const { return renewed(split, split.proof, 0); }

    /// A tolerance leaves later lines more to choose from, so it is part of their proof.
    GoalProof renewedGoals(const Split& split) const
    {
        const Fingerprint print =
            renewed(split, split.goalProof.print, hashed(split.goalProof.lines, std::array{m_tolerance}));
        GoalProof proof = split.goalProof;
        proof.print = print;
        return print == Fingerprint::None ? GoalProof() : proof;
    }

private:
    Fingerprint renewed(const Split& split, Fingerprint proof, quint64 claim) const
    {
        std::vector<int> places(m_people.size(), noPlace);
        const Seating seating(split);
        for (int at = 0; at < count(seating.people); ++at) {
            const auto found = std::ranges::lower_bound(m_people, seating.people[at]);
            if (found != m_people.end() && *found == seating.people[at])
                places[found - m_people.begin()] = seating.places[at];
        }
        const quint64 teams = hashed(claim, places);
        const auto print = [&](int rules) { return Fingerprint{(m_hashes[rules] ^ teams) | 2U}; };
        for (int rules = count(m_hashes) - 1; rules >= 0; --rules) {
            if (proof == Fingerprint::Fresh || proof == print(rules))
                return print(count(m_constraints));
            if (rules > 0 && (m_constraints[rules - 1].kind != RuleKind::Pin ||
                              !placesBreaking(m_constraints[rules - 1], places).isEmpty()))
                break;
        }
        return Fingerprint::None;
    }

    People m_people;
    qint64 m_tolerance;
    std::vector<Line> m_reported;
    Constraints m_constraints;     ///< Pins last.
    std::vector<quint64> m_hashes; ///< With none of them, with the first, and so on.
};

} // namespace

bool isProvenBest(const RoundProblem& problem, const Split& split)
{
    return split.proof != Fingerprint::None && ProblemPrint(problem).renewed(split) != Fingerprint::None;
}

GoalClaims goalClaims(const RoundProblem& problem, const Split& split)
{
    if (split.goalProof.print == Fingerprint::None)
        return {};
    const ProblemPrint print(problem);
    const GoalProof proof = print.renewedGoals(split);
    GoalClaims claims{{}, proof.concession, proof.possibleSpread};
    for (quint64 bits = proof.lines; const Line& line : print.reportedLines()) {
        claims.proven[line.id].push_back((bits & 1U) != 0);
        bits >>= 1U;
    }
    return claims;
}

GoalProof goalProofOf(const Objective& objective, quint64 provenLevels)
{
    quint64 lines = 0;
    for (int level = 0, bit = 0; level < qMin(count(objective.lines), bitsOfProof); ++level) {
        if (objective.lines[level].reported)
            lines |= ((provenLevels >> level) & 1U) << bit++;
    }
    return {lines == 0 ? Fingerprint::None : Fingerprint::Fresh, lines};
}

quint64 provenLevelsOf(const Objective& objective, const GoalProof& proof)
{
    quint64 levels = 0;
    for (int level = 0, bit = 0; level < qMin(count(objective.lines), bitsOfProof); ++level) {
        if (objective.lines[level].reported)
            levels |= ((proof.lines >> bit++) & 1U) << level;
    }
    return levels;
}

void stampProofs(ActivityView& data)
{
    std::optional<ProblemPrint> print;
    const bool provesNothing = meetingsSpanRounds(data);
    for (Split& round : data.plan.rounds) {
        if (provesNothing) {
            round.proof = Fingerprint::None;
            round.goalProof.lines = 0;
            round.goalProof.possibleSpread.reset();
        }
        if (round.proof == Fingerprint::None && round.goalProof.print == Fingerprint::None)
            continue;
        if (!print)
            print.emplace(problemOfAnyRound(data));
        round.proof = print->renewed(round);
        round.goalProof = print->renewedGoals(round);
    }
}

} // namespace fairteams
