#pragma once

#include "core/cells/NamedPeople.h"
#include "core/objective/GoalStandings.h"
#include "core/objective/Proof.h"
#include <unordered_map>

namespace fairteams {

/// One split before the goals, each of which adds how it stands.
class Judging
{
public:
    Judging(const RoundProblem& judged, const Split& split);

    const RoundProblem& problem;
    const std::vector<People>& teams;
    const People& bench;
    const RosterIndex index;
    GoalVerdict verdict;

    std::vector<GoalColumn> columns(GoalKind kind) const { return columnsFor(kind, problem.roster, problem.options); }
    const Participant& person(PersonId id) const { return *index.find(id); }
    int teamOf(PersonId id) const { return m_teamOf.contains(id) ? m_teamOf.at(id) : noPlace; }
    /// Whoever waits for a place misses nothing yet.
    bool waits(PersonId id) const { return teamOf(id) == noPlace && std::ranges::count(bench, id) == 0; }
    int players() const { return count(m_teamOf); }

    /// Of the line that has this rank among those of its id.
    bool isProven(LineId id, int rank) const;
    bool areAllProven(LineId id) const;

    GoalStanding& add(const GoalColumn& column, bool proven);
    void note(const QString& text) { verdict.notes.push_back({NoteKind::AboutGoals, text}); }
    /// The text has a place for the names.
    void noteUnmatched(const NamedPeople& named, const QString& text);

private:
    GoalClaims m_claims;
    std::unordered_map<PersonId, int> m_teamOf;
};

} // namespace fairteams
