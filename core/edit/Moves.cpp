#include "core/edit/Moves.h"

#include "core/edit/PersonEdits.h"
#include "core/model/Limits.h"
#include "core/model/Names.h"

#include <algorithm>
#include <set>

namespace fairteams {

namespace {

RoundProblem withSpread(RoundProblem problem)
{
    problem.options.mode = Mode::Skill;
    problem.earlier.clear();
    return problem;
}

} // namespace

void movePerson(ClassData& data, int round, PersonId person, int place)
{
    if (data.plan.rounds[round].placeOf(person) == place)
        return;
    data.plan.rounds[round].move(person, place);
    if (data.plan.rounds.size() > 1)
        return;
    const auto isOwnPin = [&](const Rule& rule) {
        return rule.kind == RuleKind::Pin && rule.members.front().id == person;
    };
    if (place < 0)
        std::erase_if(data.rules, isOwnPin);
    for (Rule& rule : data.rules)
        rule.team = isOwnPin(rule) ? place : rule.team;
}

void movePeople(ClassData& data, int round, const People& people, int place)
{
    for (const PersonId person : people) {
        data.roster.find(person)->setAttendance(Attendance::Here);
        movePerson(data, round, person, place);
    }
}

void swapPeople(ClassData& data, int round, PersonId first, PersonId second)
{
    const int firstPlace = data.plan.rounds[round].placeOf(first);
    const bool firstPlays = !data.roster.find(first)->absent;
    movePeople(data, round, {first}, data.plan.rounds[round].placeOf(second));
    movePerson(data, round, second, firstPlays ? firstPlace : noPlace);
}

void applyMoves(ClassData& data, int round, const std::vector<Move>& moves)
{
    data.plan.rounds[round] = attending(data.plan.rounds[round], RosterIndex(data.roster));
    for (const Move& move : moves)
        movePerson(data, round, move.person, move.to);
}

void setLocked(ClassData& data, int round, const People& people, bool locked)
{
    lockInTeam(data, people, std::nullopt);
    for (const PersonId person : people) {
        if (const int team = data.plan.rounds[round].placeOf(person); locked && team >= 0)
            data.rules.push_back(makeRule(RuleKind::Pin, {person}, data.roster, team));
    }
}

void setPlayed(ClassData& data, int round, bool played)
{
    const RosterIndex index(data.roster);
    for (int at = played ? 0 : round; at < (played ? round + 1 : count(data.plan.rounds)); ++at) {
        Split& split = data.plan.rounds[at];
        split = attending(split, index);
        split.played = played;
    }
}

void renameTeam(ClassData& data, int team, const QString& name)
{
    const QString tidy = tidied(name).left(limits::maxNameLength);
    if (tidy.isEmpty())
        data.style.renamed.remove(team);
    else if (tidy != data.style.name(team))
        data.style.renamed.insert(team, tidy);
}

MovePreview::MovePreview(const ClassData& data, int round)
    : m_evaluator(withSpread(problemFor(data, round)), attending(data.plan.rounds[round], RosterIndex(data.roster)),
                  unplaced(data.plan.rounds[round], data.roster))
    , m_rules(data.rules)
    , m_locksFollow(data.plan.rounds.size() == 1)
{
}

MoveVerdict MovePreview::ofSwap(PersonId first, PersonId second)
{
    const int a = numberOf(first);
    const int b = numberOf(second);
    return verdictOn({{a, m_evaluator.placeOf(b)}, {b, m_evaluator.placeOf(a)}});
}

int MovePreview::numberOf(PersonId person) const
{
    return static_cast<int>(std::ranges::find(m_evaluator.people(), person) - m_evaluator.people().begin());
}

MoveVerdict MovePreview::verdictOn(const MoveEvaluator::Steps& steps)
{
    const MoveEvaluator::Outcome outcome = m_evaluator.consider(steps);
    MoveVerdict verdict;
    if (const SpreadTerm& spread = m_evaluator.objective().spread; spread.isOn())
        verdict.spread =
            Rating{qRound64(static_cast<double>(spread.in(outcome.cost)) / static_cast<double>(spread.weight(1)))};
    for (const int rule : outcome.breaks) {
        if (rule >= count(m_rules))
            verdict.movesHost = true;
        else if (!m_locksFollow || m_rules[rule].kind != RuleKind::Pin)
            verdict.breaks.push_back(rule);
    }
    return verdict;
}

} // namespace fairteams
