#include "core/objective/RuleGraph.h"

#include "core/model/RuleKinds.h"
#include <algorithm>
#include <map>
#include <numeric>

namespace fairteams {

namespace {

void mergeUnits(RuleGraph& graph, int people, const Constraints& constraints)
{
    std::vector<int> parent(people);
    std::iota(parent.begin(), parent.end(), 0);
    const auto root = [&](int person) {
        while (parent[person] != person)
            person = parent[person] = parent[parent[person]];
        return person;
    };
    for (const Constraint& constraint : constraints) {
        if (constraint.kind != RuleKind::Together)
            continue;
        for (int i = 1; i < count(constraint.people); ++i) {
            const int first = root(constraint.people[0]);
            parent[root(constraint.people[i])] = first;
        }
    }
    graph.unitOf.assign(people, -1);
    for (int person = 0; person < people; ++person) {
        int& unit = graph.unitOf[root(person)];
        if (unit < 0) {
            unit = count(graph.units);
            graph.units.emplace_back();
        }
        graph.unitOf[person] = unit;
        graph.units[unit].people.push_back(person);
    }
}

void addApart(RuleGraph& graph, const Constraint& constraint)
{
    const int apart = count(graph.aparts);
    graph.aparts.emplace_back();
    for (const int person : constraint.people) {
        std::vector<int>& aparts = graph.units[graph.unitOf[person]].aparts;
        if (!aparts.empty() && aparts.back() == apart) {
            graph.contradictory = true;
        } else {
            aparts.push_back(apart);
            graph.aparts.back().push_back(graph.unitOf[person]);
        }
    }
}

void addPin(RuleGraph& graph, const Constraint& constraint)
{
    int& pin = graph.units[graph.unitOf[constraint.people.front()]].pin;
    graph.contradictory |= pin != unpinned && pin != constraint.team;
    pin = constraint.team;
}

void allowOnly(Unit& unit, std::vector<int> teams)
{
    std::erase_if(teams, [&](int team) { return !unit.mayJoin(team); });
    unit.allowed = std::move(teams);
}

/// One augmenting path of a bipartite matching.
bool findTeamFor(int unit, const RuleGraph& graph, std::vector<int>& fillers, std::vector<bool>& closed)
{
    for (const int team : graph.units[unit].allowed.value_or(std::vector<int>())) {
        if (team >= count(fillers) || closed[team])
            continue;
        closed[team] = true;
        if (fillers[team] == unpinned || findTeamFor(fillers[team], graph, fillers, closed)) {
            fillers[team] = unit;
            return true;
        }
    }
    return false;
}

std::vector<int> teamsNamedIn(const Rule& rule)
{
    std::set<int> teams;
    for (const TeamMention& team : rule.teams) {
        if (team.position >= 0)
            teams.insert(team.position);
    }
    return {teams.begin(), teams.end()};
}

} // namespace

QVarLengthArray<int, 8> placesBreaking(const Constraint& constraint, const std::vector<int>& placeOf)
{
    QVarLengthArray<int, 8> places;
    for (const int person : constraint.people) {
        if (placeOf[person] != noPlace)
            places.append(placeOf[person]);
    }
    std::ranges::sort(places);
    const auto isBrokenAt = [&](int at) {
        switch (constraint.kind) {
        case RuleKind::Together:
            return places.front() != places.back();
        case RuleKind::Apart:
            return places[at] != benchPlace && at > 0 && places[at - 1] == places[at];
        case RuleKind::OnlyIn:
            return places[at] != benchPlace && !std::ranges::binary_search(constraint.teams, places[at]);
        default:
            return places[at] != constraint.team;
        }
    };
    QVarLengthArray<int, 8> broken;
    for (int at = 0; at < count(places); ++at) {
        if (isBrokenAt(at) && (broken.isEmpty() || broken.back() != places[at]))
            broken.append(places[at]);
    }
    return broken;
}

RuleGraph buildRuleGraph(int people, const Constraints& constraints)
{
    RuleGraph graph;
    mergeUnits(graph, people, constraints);
    for (const Constraint& constraint : constraints) {
        if (constraint.kind == RuleKind::Apart)
            addApart(graph, constraint);
        else if (constraint.kind == RuleKind::Pin)
            addPin(graph, constraint);
        else if (constraint.kind == RuleKind::OnlyIn)
            allowOnly(graph.units[graph.unitOf[constraint.people.front()]], constraint.teams);
    }
    return graph;
}

RuleGraph buildRuleGraph(const Roster& roster, const Rules& rules)
{
    People people;
    for (const Participant& person : roster.people)
        people.push_back(person.isOut() ? PersonId{-1} : person.id);
    return buildRuleGraph(count(people), constraintsFor(rules, people));
}

std::vector<std::vector<int>> keptGroups(const RuleGraph& graph)
{
    std::map<int, std::vector<int>> byTeam;
    std::vector<std::vector<int>> groups;
    for (const Unit& unit : graph.units) {
        if (unit.pin != unpinned || unit.size() > 1)
            std::ranges::copy(unit.people,
                              std::back_inserter(unit.pin == unpinned ? groups.emplace_back() : byTeam[unit.pin]));
    }
    for (auto& [team, people] : byTeam) {
        if (people.size() > 1)
            groups.push_back(std::move(people));
    }
    return groups;
}

qint64 keptPairs(const RuleGraph& graph)
{
    qint64 pairs = 0;
    for (const std::vector<int>& group : keptGroups(graph))
        pairs += qint64{count(group)} * (count(group) - 1) / 2;
    return pairs;
}

std::optional<std::vector<int>> unitsToFill(const RuleGraph& graph, int teams)
{
    std::vector<bool> pinned(teams);
    std::vector<int> free;
    for (int unit = 0; unit < count(graph.units); ++unit) {
        const int pin = graph.units[unit].pin;
        if (pin >= teams)
            return std::nullopt;
        if (pin != unpinned)
            pinned[pin] = true;
        else if (!graph.units[unit].allowed)
            free.push_back(unit);
    }
    std::vector<int> fillers(teams, unpinned);
    auto lacking = std::ranges::count(pinned, false) - count(free);
    for (int unit = 0; unit < count(graph.units) && lacking > 0; ++unit) {
        std::vector<bool> closed = pinned;
        if (graph.units[unit].pin == unpinned && findTeamFor(unit, graph, fillers, closed))
            --lacking;
    }
    if (lacking > 0)
        return std::nullopt;
    for (int team = 0, next = 0; team < teams; ++team) {
        if (!pinned[team] && fillers[team] == unpinned)
            fillers[team] = free[next++];
    }
    return fillers;
}

Constraints constraintsFor(const Rules& rules, const People& people)
{
    std::unordered_map<PersonId, int> positions;
    if (!rules.empty()) {
        for (int at = 0; at < count(people); ++at)
            positions.emplace(people[at], at);
    }
    Constraints constraints;
    for (int rule = 0; rule < count(rules); ++rule) {
        const RuleDefinition& definition = definitionOf(rules[rule].kind);
        if (!definition.isFirm)
            continue;
        std::vector<int> bound;
        for (const Mention& member : rules[rule].members) {
            if (const auto found = positions.find(member.id); found != positions.end())
                bound.push_back(found->second);
        }
        std::ranges::sort(bound);
        bound.erase(std::unique(bound.begin(), bound.end()), bound.end());
        if (definition.form != RuleForm::InTeams) {
            if (count(bound) >= definition.fewestPeople())
                constraints.push_back({definition.kind, std::move(bound), rules[rule].team, rule});
        } else if (!rules[rule].teams.empty()) {
            for (const int person : bound)
                constraints.push_back({definition.kind, {person}, 0, rule, teamsNamedIn(rules[rule])});
        }
    }
    return constraints;
}

} // namespace fairteams
