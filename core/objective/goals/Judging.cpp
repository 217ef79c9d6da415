#include "core/objective/goals/Judging.h"

#include "core/base/Names.h"

namespace fairteams {

Judging::Judging(const RoundProblem& judged, const Split& split)
    : problem(judged)
    , teams(split.teams)
    , bench(split.bench)
    , index(judged.roster)
    , m_claims(goalClaims(judged, split))
{
    verdict.concession = m_claims.concession;
    verdict.possibleSpread = m_claims.possibleSpread;
    for (int team = 0; team < count(teams); ++team) {
        for (const PersonId id : teams[team])
            m_teamOf.emplace(id, team);
    }
}

bool Judging::isProven(LineId id, int rank) const
{
    const auto lines = m_claims.proven.find(id);
    return lines != m_claims.proven.end() && rank < count(lines->second) && lines->second[rank];
}

bool Judging::areAllProven(LineId id) const
{
    const auto lines = m_claims.proven.find(id);
    return lines != m_claims.proven.end() && std::ranges::count(lines->second, false) == 0;
}

GoalStanding& Judging::add(const GoalColumn& column, bool proven)
{
    return verdict.goals.emplace_back(GoalStanding{column.goal, column.column.name, 0, proven});
}

void Judging::noteUnmatched(const NamedPeople& named, const QString& text)
{
    if (!named.unmatched.isEmpty())
        note(text.arg(joinNames(named.unmatched, 12)));
}

} // namespace fairteams
