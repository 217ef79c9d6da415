#include "core/base/Names.h"
#include "core/base/Tr.h"
#include "core/base/ValueKey.h"
#include "core/cells/Topics.h"
#include "core/objective/goals/Goals.h"
#include "core/objective/goals/Judging.h"

namespace fairteams {

namespace {

People peopleWithTopicAgain(const Judging& judging)
{
    const std::set<std::pair<PersonId, int>> had = judging.problem.topicsOfOtherRounds();
    People again;
    for (int team = 0; team < count(judging.teams) && !had.empty(); ++team)
        std::ranges::copy_if(judging.teams[team], std::back_inserter(again), [&](PersonId id) {
            return had.contains({id, team});
        });
    return again;
}

} // namespace

void addChoices(const GoalInput& input, Objective& objective)
{
    const auto& [problem, instance, persons] = input;
    const BallotReader ballots(problem.roster, problem.options, problem.topics);
    if (ballots.ranks() == 0 || count(problem.topics) != instance.teams())
        return;
    objective.choices = {count(objective.lines), ballots.ranks(), {}};
    objective.choices.byUnit.resize(instance.units.size());
    for (int line = 0; line < ballots.ranks(); ++line)
        objective.add({.id = LineId::Choices, .reported = true, .rugged = true, .comparable = true});
    for (int person = 0; person < count(persons); ++person)
        objective.choices.byUnit[instance.unitOf[person]].push_back(ballots.of(*persons[person]));
}

void judgeChoices(Judging& judging)
{
    const BallotReader ballots(judging.problem.roster, judging.problem.options, judging.problem.topics);
    if (ballots.ranks() == 0 || count(judging.problem.topics) != count(judging.teams))
        return;
    GoalStanding& standing =
        judging.add(judging.columns(GoalKind::Choices).front(), judging.areAllProven(LineId::Choices));
    std::vector<People> ranked(ballots.ranks() + 1);
    const std::vector<SizeRange> places = placesOf(judging.problem.topics, judging.problem.options);
    QStringList misfits;
    for (int team = 0; team < count(judging.teams); ++team) {
        for (const PersonId id : judging.teams[team]) {
            if (const Ballot ballot = ballots.of(judging.person(id)); !ballot.blank)
                ranked[ballot.rankOf(team)].push_back(id);
        }
        if (!judging.teams[team].empty() && PlacesTerm{{places[team]}}.misfit(0, count(judging.teams[team])) > 0)
            misfits += judging.problem.topics[team];
    }
    for (const People& people : ranked) {
        if (!standing.byRank.empty() && !people.empty())
            standing.concerned = people;
        standing.asked += standing.byRank.emplace_back(count(people));
    }
    standing.cost = standing.byRank.back();
    standing.byRank.pop_back();
    const QStringList topics = allTopics(judging.problem.roster, judging.problem.options);
    for (const QString& doubt : {doubtAboutTopics(judging.problem.roster, count(topics)), doubtAboutSpelling(topics)}) {
        if (!doubt.isEmpty())
            judging.note(doubt);
    }
    if (const QStringList closed = valuesNotIn(topics, judging.problem.topics); !closed.isEmpty())
        judging.note(Tr::tr("Not running: %1.").arg(joinNames(closed, 12)));
    if (const People again = peopleWithTopicAgain(judging); !again.empty())
        judging.note(
            Tr::tr("They have this topic in another round too: %1.").arg(joinNames(judging.index.names(again), 8)));
    if (!misfits.isEmpty())
        judging.note(Tr::tr("Too many or too few people for the places: %1.").arg(joinNames(misfits, 12)));
}

} // namespace fairteams
