#include "core/objective/Judge.h"

#include "core/base/Names.h"
#include "core/base/Tr.h"
#include "core/cells/Numbers.h"
#include "core/objective/Proof.h"
#include "core/objective/RuleGraph.h"
#include "core/objective/Sizes.h"

#include <QHash>

#include <algorithm>
#include <array>
#include <map>
#include <span>

namespace fairteams {

namespace {

void judgeRules(Verdict& verdict, const Rules& rules, const Split& split, const Roster& roster,
                const RosterIndex& index)
{
    // A played round may hold people who have left since. Their rules sleep.
    Seating seating(attending({split.teams, split.bench}, index));
    std::ranges::copy(unplaced(split, roster), std::back_inserter(seating.people));
    seating.places.resize(seating.people.size(), noPlace);
    const Constraints constraints = constraintsFor(rules, seating.people);
    for (const Constraint& constraint : constraints) {
        const auto broken = placesBreaking(constraint, seating.places);
        // A rule's constraints follow one another.
        const auto note = [&](std::vector<int>& positions) {
            if (positions.empty() || positions.back() != constraint.rule)
                positions.push_back(constraint.rule);
        };
        if (!broken.isEmpty())
            note(verdict.brokenRules);
        for (const int place : broken) {
            if (place != benchPlace)
                note(verdict.teams[place].brokenRules);
        }
    }
}

Rating spreadOf(std::span<const TeamFigures> teams, Balance balance)
{
    std::vector<double> strengths;
    for (const TeamFigures& team : teams) {
        const auto total = static_cast<double>(team.total.milli);
        if (balance == Balance::Total)
            strengths.push_back(total);
        else if (team.size > 0)
            strengths.push_back(total / team.size);
    }
    return {strengths.empty() ? 0 : qRound64(std::ranges::max(strengths) - std::ranges::min(strengths))};
}

Rating widestOpponentGap(const Verdict& verdict, const Games& games)
{
    Rating widest;
    for (const Game& game : games)
        widest = std::max(widest,
                          spreadOf(std::array{verdict.teams[game.first], verdict.teams[game.second]}, verdict.balance));
    return widest;
}

void noteAlone(Verdict& verdict, const Split& split, const RosterIndex& index)
{
    const bool anyTeam = std::ranges::any_of(split.teams, [](const People& team) { return team.size() > 1; });
    for (const People& team : split.teams) {
        if (anyTeam && team.size() == 1)
            verdict.alone.push_back(team.front());
    }
    if (!verdict.alone.empty())
        verdict.notes.push_back(
            {NoteKind::AboutSizes, Tr::tr("Alone in a team: %1.").arg(joinNames(index.names(verdict.alone), 4))});
    for (const QString& name : index.names(verdict.outsideSpread))
        verdict.notes.push_back({NoteKind::LeftOut, Tr::tr("The comparison leaves out %1, who is alone.").arg(name)});
}

void noteUnrated(Verdict& verdict, const Roster& roster, const SplitOptions& options)
{
    const auto unrated =
        std::ranges::count_if(roster.people, [](const Participant& p) { return !p.isOut() && !p.rating; });
    if (unrated == 0 || !verdict.spread || (options.modeFor(roster) != Mode::Skill && !verdict.similar))
        return;
    const Strengths strengths(roster, options.unrated);
    const QString value = strengths.asMark(strengths.standIn());
    verdict.notes.push_back(
        {NoteKind::Unrated,
         Tr::tr("%n person(s) have no rating and count as %1.", nullptr, static_cast<int>(unrated)).arg(value)});
}

} // namespace

Verdict judge(const RoundProblem& problem, const Split& split)
{
    if (split.balance && !problem.options.balance) {
        RoundProblem asDrawn = problem;
        asDrawn.options.balance = split.balance;
        return judge(asDrawn, split);
    }
    const Roster& roster = problem.roster;
    const SplitOptions& options = problem.options;
    const RosterIndex index(roster);
    const Split here = attending(split, index);
    const Strengths strengths(roster, options.unrated);
    Verdict verdict;
    verdict.markKind = roster.markKind;
    std::vector<int> sizes;
    for (const People& team : here.teams) {
        sizes.push_back(count(team));
        Rating total;
        for (const PersonId id : team)
            total.milli += strengths.of(*index.find(id)).milli;
        verdict.teams.push_back({count(team), total, meanOf(total, count(team)), {}});
    }
    verdict.balance = options.balanceFor(sizes);
    if (roster.hasRatings()) {
        if (endsWithLonePerson(sizes, options))
            verdict.outsideSpread = here.teams.back();
        sizes.resize(sizes.size() - verdict.outsideSpread.size());
        verdict.balance = options.balanceFor(sizes);
        verdict.spread = spreadOf(std::span(verdict.teams).first(sizes.size()), verdict.balance);
        verdict.best = isProvenBest(problem, split);
        if (options.hasMatches() && !split.games.empty())
            verdict.opponentGap = widestOpponentGap(verdict, split.games);
    }
    judgeRules(verdict, problem.rules, here, roster, index);
    noteAlone(verdict, here, index);
    GoalVerdict goals = judgeGoals(problem, here);
    verdict.goals = std::move(goals.goals);
    verdict.bendingRules = std::move(goals.rules);
    verdict.similar = std::move(goals.similar);
    verdict.concession = goals.concession;
    verdict.possibleSpread = goals.possibleSpread;
    noteUnrated(verdict, roster, options);
    std::ranges::move(goals.notes, std::back_inserter(verdict.notes));
    return verdict;
}

} // namespace fairteams
