#include "core/objective/RoundProblem.h"

#include "core/cells/NamedPeople.h"
#include "core/objective/Sizes.h"

#include <algorithm>
#include <set>
#include <span>

namespace fairteams {

namespace {

PersonPairs pairsToMeet(const ActivityView& data)
{
    if (!hasRuleOf(RuleKind::Meet, data.rules))
        return {};
    return pairsOf(RuleKind::Meet, data.rules, RosterIndex(data.roster));
}

PersonPairs meetingsLeftTo(const ActivityView& data, int round)
{
    PersonPairs pairs = pairsToMeet(data);
    DayMeetings met = data.dayMeetings.value_or(DayMeetings());
    PersonPairs here;
    for (int other = 0; other < count(data.plan.rounds); ++other) {
        PersonPairs& own = other < round ? met.before : met.after;
        (other == round ? here : own).merge(pairsTogether(pairs, data.plan.rounds[other].teams));
    }
    std::erase_if(pairs, [&](const PersonPair& pair) {
        return met.before.contains(pair) || (met.after.contains(pair) && !here.contains(pair));
    });
    return pairs;
}

} // namespace

const Appointments* RoundProblem::appointments() const
{
    const auto found = schedule.find(planRounds);
    return found == schedule.end() ? nullptr : &found->second;
}

RoundProblem RoundProblem::withRulesOnly() const
{
    RoundProblem bare = *this;
    std::erase_if(bare.options.goals, [](const Goal& goal) {
        return goal.kind != GoalKind::Same && goal.kind != GoalKind::NotWith && goal.kind != GoalKind::Choices;
    });
    bare.options.wishes.clear();
    bare.options.mode = mode() == Mode::Random ? Mode::Random : Mode::Equal;
    bare.earlier.clear();
    bare.planRounds = 0;
    bare.schedule.clear();
    return bare;
}

Rules RoundProblem::allRules() const
{
    Rules all = rulesAndHosts();
    std::ranges::move(notWithRules(roster, options), std::back_inserter(all));
    return all;
}

Rules RoundProblem::rulesAndHosts() const
{
    Rules all = rules;
    all.insert(all.end(), hostPins.begin(), hostPins.end());
    if (!topics.isEmpty())
        findTopics(all, topics);
    return all;
}

std::set<std::pair<PersonId, int>> RoundProblem::topicsOfOtherRounds() const
{
    std::set<std::pair<PersonId, int>> had;
    if (!options.changesTopics())
        return had;
    for (const Split& other : std::span(earlier).last(planRounds)) {
        for (int topic = 0; topic < count(other.teams); ++topic) {
            for (const PersonId id : other.teams[topic])
                had.emplace(id, topic);
        }
    }
    for (const Rule& rule : rulesAndHosts()) {
        if (isPinRule(rule))
            had.erase({rule.members.front().id, rule.team});
    }
    return had;
}

void RoundProblem::holdHostsOf(const Split& split, int teams)
{
    if (!options.hosts)
        return;
    const RosterIndex index(roster);
    std::set<PersonId> pinned;
    for (const Rule& rule : rulesAndHosts()) {
        if (rule.kind == RuleKind::Pin && !rule.members.empty())
            pinned.insert(rule.members.front().id);
    }
    for (int team = 0; team < std::min(count(split.teams), teams); ++team) {
        for (const PersonId id : split.teams[team]) {
            if (index.isPresent(id) && index.find(id)->leader && !pinned.contains(id))
                hostPins.push_back({RuleKind::Pin, {{id, index.find(id)->name}}, team});
        }
    }
}

bool meetingsSpanRounds(const ActivityView& data)
{
    return (std::max(data.options.rounds, count(data.plan.rounds)) > 1 || data.dayMeetings) &&
           !pairsToMeet(data).empty();
}

RoundProblem problemOfAnyRound(const ActivityView& data)
{
    return {.roster = data.roster,
            .rules = data.rules,
            .options = data.options,
            .topics = data.options.by == SplitBy::Choices ? data.plan.topics : QStringList(),
            .meetings = meetingsSpanRounds(data) ? PersonPairs() : pairsToMeet(data),
            .meetsInOtherActivities = data.dayMeetings.has_value()};
}

RoundProblem problemFor(const ActivityView& data, int round)
{
    RoundProblem problem = problemOfAnyRound(data);
    problem.earlier = pastRounds(data);
    problem.meetings = meetingsLeftTo(data, round);
    const std::vector<Split>& rounds = data.plan.rounds;
    for (int other = 0; other < count(rounds); ++other) {
        if (other != round) {
            problem.earlier.push_back(rounds[other]);
            ++problem.planRounds;
        }
    }
    problem.topicsStay = problem.planRounds > 0 && !problem.topics.isEmpty();
    if (problem.planRounds == 0 || !data.options.hosts)
        return problem;
    // Hosts stay where this round has them. One who has no place in it goes where the latest other round has them.
    const Result<Sizes> sizes = sizesFor(data.roster, data.options, problem.topics);
    const int teams = sizes ? count(sizes->teams) : 0;
    const Split own = round < count(rounds) ? rounds[round] : Split{std::vector<People>(teams), {}};
    problem.holdHostsOf(own, count(own.teams));
    const auto leads = [](const Participant& person) { return person.leader && !person.isOut(); };
    const auto leaders = std::ranges::count_if(data.roster.people, leads);
    for (int other = count(rounds) - 1; other >= 0 && count(problem.hostPins) < leaders; --other)
        problem.holdHostsOf(rounds[other], count(own.teams));
    std::erase_if(problem.hostPins,
                  [&](const Rule& pin) { return std::ranges::count(own.bench, pin.members.front().id) > 0; });
    return problem;
}

} // namespace fairteams
