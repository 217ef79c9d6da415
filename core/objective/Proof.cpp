#include "core/objective/Proof.h"

#include "core/objective/Instance.h"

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

/// It is taken from the compiled problem, so it covers every goal and nothing that the draw does not read.
class ProblemPrint
{
public:
    explicit ProblemPrint(const RoundProblem& problem)
        : m_people(unplaced({}, problem.roster))
    {
        std::ranges::sort(m_people);
        const Result<Sizes> sizes = sizesFor(count(m_people), problem.options);
        if (!sizes)
            return;
        const Objective objective = compile(problem, m_people, {}, *sizes, Scope::Round).objective;
        quint64 hash = hashed(hashed(0, m_people), sizes->teams);
        hash = hashed(hash, std::array{sizes->even, sizes->lone, problem.options.hosts});
        for (const Line& line : objective.lines) // The variance comes and goes with the tolerance.
            hash = line.id == LineId::Variance ? hash : hashed(hash, std::array{line.id});
        for (int person = 0; person < count(m_people); ++person)
            hash = hashed(hash, objective.keyOf(person, objective.lastLevel()));
        m_constraints = constraintsFor(problem.rules, m_people);
        std::ranges::stable_sort(m_constraints, {}, [](const Constraint& each) { return each.kind == RuleKind::Pin; });
        m_hashes = {hash};
        for (const Constraint& each : m_constraints)
            m_hashes.push_back(
                hashed(hashed(m_hashes.back(), each.people), std::array{static_cast<int>(each.kind), each.team}));
    }

    /// The split's fingerprint if its proof holds, or else None.
    Fingerprint renewed(const Split& split) const
    {
        std::vector<int> places(m_people.size(), noPlace);
        const Seating seating(split);
        for (int at = 0; at < count(seating.people); ++at) {
            const auto found = std::ranges::lower_bound(m_people, seating.people[at]);
            if (found != m_people.end() && *found == seating.people[at])
                places[found - m_people.begin()] = seating.places[at];
        }
        const quint64 teams = hashed(0, places);
        const auto print = [&](int rules) { return Fingerprint{(m_hashes[rules] ^ teams) | 2U}; };
        for (int rules = count(m_hashes) - 1; rules >= 0; --rules) {
            if (split.proof == Fingerprint::Fresh || split.proof == print(rules))
                return print(count(m_constraints));
            if (rules > 0 && (m_constraints[rules - 1].kind != RuleKind::Pin ||
                              !placesBreaking(m_constraints[rules - 1], places).isEmpty()))
                break;
        }
        return Fingerprint::None;
    }

private:
    People m_people;
    Constraints m_constraints;     ///< Pins last.
    std::vector<quint64> m_hashes; ///< With none of them, with the first, and so on.
};

} // namespace

bool isProvenBest(const RoundProblem& problem, const Split& split)
{
    return split.proof != Fingerprint::None && ProblemPrint(problem).renewed(split) != Fingerprint::None;
}

void refreshProofs(ClassData& data)
{
    std::optional<ProblemPrint> print;
    for (Split& round : data.plan.rounds) {
        if (round.proof == Fingerprint::None)
            continue;
        if (!print)
            print.emplace(RoundProblem{data.roster, data.rules, data.options});
        round.proof = print->renewed(round);
    }
}

} // namespace fairteams
