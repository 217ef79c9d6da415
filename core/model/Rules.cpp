#include "core/model/Rules.h"

#include "core/base/Names.h"
#include "core/base/Tr.h"

#include "core/base/Limits.h"
#include "core/base/ValueKey.h"
#include "core/model/RuleKinds.h"
#include <algorithm>
#include <unordered_map>

namespace fairteams {

Rule makeRule(RuleKind kind, const People& people, const Roster& roster, int team)
{
    Rule rule{kind, {}, team};
    for (const PersonId id : people)
        rule.members.push_back({id, roster.find(id)->name});
    return rule;
}

Rules rulesOf(const Rules& rules, ActivityId activity)
{
    Rules holding = rules;
    std::erase_if(holding, [&](const Rule& rule) { return !rule.holdsIn(activity); });
    return holding;
}

People boundPeople(const Rule& rule, const RosterIndex& index)
{
    People people;
    for (const Mention& member : rule.members) {
        if (index.isPresent(member.id))
            people.push_back(member.id);
    }
    std::ranges::sort(people);
    people.erase(std::unique(people.begin(), people.end()), people.end());
    if (count(people) < definitionOf(rule.kind).fewestPeople())
        people.clear();
    return people;
}

PersonPairs pairsOf(RuleKind kind, const Rules& rules, const RosterIndex& index)
{
    PersonPairs pairs;
    for (const Rule& rule : rules) {
        if (rule.kind != kind || rule.members.empty())
            continue;
        const People people = boundPeople(rule, index);
        const bool isOfFirst = definitionOf(kind).form == RuleForm::OneWithOthers;
        for (const PersonId first : people) {
            if (count(pairs) > limits::maxPairsThatBend)
                return pairs;
            if (isOfFirst && first != rule.members.front().id)
                continue;
            for (const PersonId second : people) {
                if (first != second)
                    pairs.insert(std::minmax(first, second));
            }
        }
    }
    return pairs;
}

PersonPairs pairsTogether(const PersonPairs& pairs, const std::vector<People>& teams)
{
    if (pairs.empty())
        return {};
    std::unordered_map<PersonId, int> teamOf;
    for (int team = 0; team < count(teams); ++team) {
        for (const PersonId id : teams[team])
            teamOf.emplace(id, team);
    }
    PersonPairs together;
    for (const auto& [first, second] : pairs) {
        if (teamOf.contains(first) && teamOf.contains(second) && teamOf[first] == teamOf[second])
            together.emplace_hint(together.end(), first, second);
    }
    return together;
}

void findTopics(Rules& rules, const QStringList& topics)
{
    QStringList keys;
    for (Rule& rule : rules) {
        for (TeamMention& team : rule.teams) {
            if (team.number != 0)
                continue;
            if (keys.isEmpty())
                std::ranges::transform(topics, std::back_inserter(keys),
                                       [](const QString& topic) { return valueKey(topic); });
            team.position = static_cast<int>(keys.indexOf(valueKey(team.name)));
        }
    }
}

QString describe(const Rule& rule, const RosterIndex& index)
{
    QStringList names;
    for (const Mention& member : rule.members)
        names += index.find(member.id) != nullptr ? index.nameOf(member.id) : member.name;
    if (rule.isInherited && rule.kind == RuleKind::Together)
        return Tr::tr("keep the joined team of %1 whole").arg(joinNames(names));
    return worded(textsOf(rule.kind).sentence, rule, names, [](const QStringList& all) { return joinNames(all); });
}

QString describe(const Rule& rule, const RosterIndex& index, const TeamList& teams)
{
    if (rule.kind != RuleKind::Pin || teams.name(rule.team) == TeamList().name(rule.team))
        return describe(rule, index);
    const Mention& member = rule.members.front();
    const QString name = index.find(member.id) == nullptr ? member.name : index.nameOf(member.id);
    return Tr::tr("lock %1 in “%2”").arg(name, teams.name(rule.team));
}

} // namespace fairteams
