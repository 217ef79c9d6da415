#include "core/solve/feasible/DrawChecks.h"

#include "core/base/Limits.h"
#include "core/base/Names.h"
#include "core/base/Tr.h"
#include "core/cells/ChoiceAnswers.h"
#include "core/cells/ValueGroups.h"

#include "core/model/RuleKinds.h"
#include <algorithm>
#include <set>

namespace fairteams {

namespace {

/// A rule may name teams that this draw does not make, as long as it makes one. A topic need not run.
std::optional<QString> faultInTeams(const Rule& rule, const RosterIndex& index, int teams, bool byTopics)
{
    if (rule.teams.empty() || boundPeople(rule, index).empty())
        return std::nullopt;
    for (const TeamMention& team : rule.teams) {
        if (team.position < 0 && !byTopics)
            return Tr::tr("“%1” in a rule is no team. Type a team’s name, colour or number.").arg(team.name);
    }
    if (std::ranges::any_of(rule.teams,
                            [&](const TeamMention& team) { return team.position >= 0 && team.position < teams; }))
        return std::nullopt;
    return Tr::tr("A rule says to %1, but there is no such team now. Change the rule, or make more teams.")
        .arg(describe(rule, index));
}

std::optional<Problem> ruleProblem(const Rules& rules, const RosterIndex& index, int teams, bool byTopics)
{
    for (const RuleDefinition& each : ruleDefinitions()) {
        if (!each.isFirm && each.kind != RuleKind::Across &&
            count(pairsOf(each.kind, rules, index)) > limits::maxPairsThatBend)
            return Problem{
                Tr::tr(
                    "Rules that can give way may name at most %L1 pairs. Mix a column instead, or make the groups smaller.")
                    .arg(limits::maxPairsThatBend)};
    }
    if (count(rules) > limits::maxRules)
        return Problem{Tr::tr("That is more than the limit of 10,000 rules. Remove some, or join them into groups.")};
    for (int at = 0; at < count(rules); ++at) {
        const Rule& rule = rules[at];
        const auto unknown = std::ranges::find(rule.members, PersonId::None, &Mention::id);
        if (unknown != rule.members.end()) {
            return Problem{Tr::tr("“%1” in a rule fits nobody on the list, or more than one person. Correct the rule.")
                               .arg(unknown->name),
                           0,
                           ProblemKind::BadInput,
                           {at}};
        }
        if (const std::optional<QString> fault = faultInTeams(rule, index, teams, byTopics))
            return Problem{*fault, 0, ProblemKind::BadInput, {at}};
        if (rule.kind == RuleKind::Pin && (rule.team < 0 || rule.team >= teams) && !boundPeople(rule, index).empty()) {
            return Problem{
                Tr::tr("%1 is locked in team %2, but there is no such team now. Unlock them, or make more teams.")
                    .arg(joinNames(index.names(boundPeople(rule, index))), QString::number(rule.team + 1)),
                0,
                ProblemKind::BadInput,
                {at}};
        }
    }
    return std::nullopt;
}

std::optional<Problem> goalProblem(const Roster& roster, const SplitOptions& options)
{
    for (const GoalColumn& each : columnsFor(GoalKind::Even, roster, options)) {
        if (each.column.kind != ColumnKind::Number) {
            return Problem{
                Tr::tr(
                    "The column “%1” does not hold numbers, so it cannot be evened out. Mix it instead, or choose another.")
                    .arg(each.column.name)};
        }
    }
    const std::vector<GoalColumn> choices = columnsFor(GoalKind::Choices, roster, options);
    if (count(choices) > limits::maxChoices && !ChoiceAnswers(roster, choices).isGrid())
        return Problem{Tr::tr("That is more than the limit of %1 columns of choices. Leave out the last ones.")
                           .arg(limits::maxChoices)};
    return std::nullopt;
}

QString describeAll(const std::vector<int>& positions, const Rules& rules, const RosterIndex& index)
{
    constexpr int mostNamed = 20;
    QStringList texts;
    for (int at = 0; at < qMin(count(positions), mostNamed); ++at)
        texts += describe(rules[positions[at]], index);
    const QString named = texts.join(QStringLiteral("; "));
    return count(positions) <= mostNamed
               ? named
               : Tr::tr("%1 and %2 more").arg(named, QString::number(count(positions) - mostNamed));
}

/// The rules that hold people in teams that came out too large, or else all that bind.
std::vector<int> rulesForcingSizes(const Split& split, const Sizes& asked, const Rules& rules, const RosterIndex& index)
{
    std::set<PersonId> crowded;
    for (int team = 0; team < count(split.teams); ++team) {
        if (count(split.teams[team]) > asked.teams[team])
            crowded.insert(split.teams[team].begin(), split.teams[team].end());
    }
    std::set<PersonId> pinned;
    for (const Rule& rule : rules) {
        if (rule.kind == RuleKind::Pin)
            pinned.insert(rule.members.front().id);
    }
    std::vector<int> holding;
    std::vector<int> binding;
    for (int at = 0; at < count(rules); ++at) {
        const People people = boundPeople(rules[at], index);
        if (people.empty() || !definitionOf(rules[at].kind).isFirm)
            continue;
        binding.push_back(at);
        const bool allPinned = std::ranges::all_of(people, [&](PersonId id) { return pinned.contains(id); });
        const bool holds = rules[at].kind == RuleKind::Pin || (rules[at].kind == RuleKind::Together && !allPinned);
        if (holds && crowded.contains(people.front()))
            holding.push_back(at);
    }
    return holding.empty() ? binding : holding;
}

} // namespace

Result<Sizes> checkBeforeDraw(const RoundProblem& problem)
{
    const Roster& roster = problem.roster;
    const SplitOptions& options = problem.options;
    if (count(roster.people) > limits::maxPeople)
        return sizesFor(count(roster.people), options);
    for (const Participant& person : roster.people) {
        if (const std::optional<QString> fault = faultOf(person))
            return Problem{person.name.isEmpty() ? *fault : QStringLiteral("%1: %2").arg(person.name.left(40), *fault)};
    }
    if (const std::optional<Problem> fault = goalProblem(roster, options))
        return *fault;
    Result<Sizes> sizes = sizesFor(roster, options, problem.topics);
    if (!sizes)
        return sizes;
    if (const std::optional<Problem> fault = ruleProblem(problem.rulesAndHosts(), RosterIndex(roster),
                                                         count(sizes->teams), options.by == SplitBy::Choices))
        return *fault;
    return sizes;
}

Problem undecidedProblem()
{
    return {
        Tr::tr(
            "It is undecided whether these rules can all be kept: the search ended without an answer. Remove some rules, or allow more teams."),
        0, ProblemKind::Undecided};
}

Problem clashProblem(const Constraints& clash, const Roster& roster, const Rules& rules, int teams)
{
    std::vector<int> positions(clash.size());
    std::ranges::transform(clash, positions.begin(), &Constraint::rule);
    positions.erase(std::unique(positions.begin(), positions.end()), positions.end());
    const QString named = describeAll(positions, rules, RosterIndex(roster));
    if (teams == 1)
        return {Tr::tr("With only one team it is not possible to %1. Choose more teams.").arg(named), 0,
                ProblemKind::Impossible, positions};
    const QString text =
        positions.size() == 1
            ? Tr::tr("This rule cannot be kept with %1 teams: %2. Change it, or change the number of teams.")
            : Tr::tr(
                  "These rules cannot all be kept with %1 teams: %2. Change one of them, or change the number of teams.");
    return {text.arg(QString::number(teams), named), 0, ProblemKind::Impossible, positions};
}

std::optional<Note> sizeNote(const Split& split, const Sizes& asked, bool proven, const RoundProblem& problem)
{
    std::vector<int> sizes(split.teams.size());
    std::ranges::transform(split.teams, sizes.begin(), [](const People& team) { return count(team); });
    const bool asAsked = asked.even ? std::ranges::is_permutation(sizes, asked.teams) : sizes == asked.teams;
    if (!asAsked && !proven) {
        return Note{
            NoteKind::AboutRules,
            Tr::tr(
                "Sizes are uneven (%1 instead of %2). The search found none more even that keep the rules, but there may be some.")
                .arg(sizesText(sizes), sizesText(asked.teams))};
    }
    const std::vector<GoalColumn> same = columnsFor(GoalKind::Same, problem.roster, problem.options);
    if (!same.empty() && (!asAsked || (asked.even && std::ranges::max(sizes) > std::ranges::min(sizes) + 1))) {
        const Note note{NoteKind::AboutGoals,
                        Tr::tr("Sizes are uneven (%1), as each team keeps the rules and has the same %2.")
                            .arg(sizesText(sizes), quotedNames(same))};
        return problem.options.by == SplitBy::Values ? std::nullopt : std::optional(note);
    }
    if (!asAsked) {
        const RosterIndex index(problem.roster);
        const Rules rules = problem.allRules();
        return Note{NoteKind::AboutRules,
                    Tr::tr("Sizes are uneven (%1 instead of %2) because of the rules: %3.")
                        .arg(sizesText(sizes), sizesText(asked.teams),
                             describeAll(rulesForcingSizes(split, asked, rules, index), rules, index))};
    }
    if (asked.even && std::ranges::min(sizes) != std::ranges::max(sizes))
        return Note{NoteKind::AboutSizes, Tr::tr("Team sizes differ by one: %1.").arg(sizesText(sizes))};
    return std::nullopt;
}

} // namespace fairteams
