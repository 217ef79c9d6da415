#include "core/solve/feasible/Feasibility.h"

#include "core/model/Plan.h"
#include "core/solve/feasible/Colouring.h"

#include <algorithm>
#include <set>

namespace fairteams {

namespace {

/// Peels off units with fewer rivals than there are teams: placed last, they always find room.
std::vector<int> peelEasyUnits(const RuleGraph& graph, int teams, StepBudget& budget)
{
    std::vector<int> degree(graph.units.size());
    std::vector<int> easy;
    for (int unit = 0; unit < count(graph.units); ++unit) {
        for (const int apart : graph.units[unit].aparts)
            degree[unit] += count(graph.aparts[apart]) - 1;
        if (degree[unit] < teams && !graph.units[unit].isTied())
            easy.push_back(unit);
    }
    for (int next = 0; next < count(easy); ++next) {
        for (const int apart : graph.units[easy[next]].aparts) {
            budget.spend(count(graph.aparts[apart]));
            for (const int other : graph.aparts[apart]) {
                if (degree[other]-- == teams && !graph.units[other].isTied())
                    easy.push_back(other);
            }
        }
    }
    std::ranges::reverse(easy);
    return easy;
}

/// The connected sets among the other units, smallest first.
std::vector<std::vector<int>> hardComponents(const RuleGraph& graph, const std::vector<int>& easy)
{
    std::vector<bool> seen(graph.units.size());
    std::vector<bool> apartSeen(graph.aparts.size());
    for (const int unit : easy)
        seen[unit] = true;
    std::vector<std::vector<int>> components;
    for (int first = 0; first < count(graph.units); ++first) {
        if (seen[first])
            continue;
        seen[first] = true;
        std::vector<int>& nodes = components.emplace_back(1, first);
        for (int next = 0; next < count(nodes); ++next) {
            for (const int apart : graph.units[nodes[next]].aparts) {
                if (apartSeen[apart])
                    continue;
                apartSeen[apart] = true;
                for (const int other : graph.aparts[apart]) {
                    if (!seen[other]) {
                        seen[other] = true;
                        nodes.push_back(other);
                    }
                }
            }
        }
    }
    std::ranges::stable_sort(components, {}, [](const std::vector<int>& nodes) { return nodes.size(); });
    return components;
}

Answer placeComponent(Colouring& colouring, int teams, int benchSeats, std::vector<int>& clique, Random& random,
                      StepBudget& budget)
{
    Answer answer = Answer::Undecided;
    for (qint64 steps = 100'000; answer == Answer::Undecided && !budget.isSpent(); steps *= 4) {
        answer = budget.lend(steps, [&](StepBudget& part) { return colouring.backtrack(benchSeats, part); });
        if (answer == Answer::Undecided)
            answer = budget.lend(steps, [&](StepBudget& part) { return colouring.repair(random, part); });
        if (answer == Answer::Undecided) {
            clique = budget.lend(
                steps / 4, [&](StepBudget& part) { return colouring.findRivals(teams + benchSeats, random, part); });
            if (!clique.empty())
                answer = Answer::Impossible;
        }
    }
    return answer;
}

} // namespace

Feasibility decideRules(const RuleGraph& graph, const SeatCounts& room, Random& random, StepBudget& budget)
{
    budget.spend(30 * (count(graph.units) + count(graph.aparts)));
    const auto tooLarge = [&](const std::vector<int>& apart) { return count(apart) > room.teams + room.benchSeats; };
    // Any split that keeps the rules can be made to fill every team, if each has a unit of its own to take.
    if (graph.contradictory || !unitsToFill(graph, room.teams) || std::ranges::any_of(graph.aparts, tooLarge))
        return {Answer::Impossible};

    Feasibility result{Answer::Found, std::vector(graph.units.size(), noPlace),
                       peelEasyUnits(graph, room.teams, budget)};
    std::vector<int> nodeOf(graph.units.size(), -1);
    int seatsLeft = room.benchSeats;
    for (const std::vector<int>& nodes : hardComponents(graph, result.easyOrder)) {
        for (int node = 0; node < count(nodes); ++node)
            nodeOf[nodes[node]] = node;
        Colouring colouring(graph, nodes, nodeOf, room.teams);
        // Each component takes as few bench seats as it can, which leaves the most for the others.
        Answer answer = Answer::Impossible;
        int seats = -1;
        std::vector<int> clique;
        while (answer == Answer::Impossible && seats < seatsLeft)
            answer = placeComponent(colouring, room.teams, ++seats, clique, random, budget);
        if (count(clique) > room.teams + room.benchSeats) {
            Feasibility refusal{Answer::Impossible};
            for (const int node : clique)
                std::ranges::copy(graph.units[nodes[node]].people, std::back_inserter(refusal.rivals));
            return refusal;
        }
        if (answer != Answer::Found)
            return {answer};
        seatsLeft -= seats;
        for (int node = 0; node < count(nodes); ++node)
            result.places[nodes[node]] = colouring.places()[node];
    }
    return result;
}

Feasibility decideSizes(const RuleGraph& graph, const std::vector<int>& sizes, Random& random, StepBudget& budget)
{
    Feasibility result{Answer::Found, std::vector(graph.units.size(), noPlace)};
    std::vector<int> nodes;
    for (int at = 0; at < count(graph.units); ++at) {
        const Unit& unit = graph.units[at];
        const bool fitsAnySeat = unit.people.size() == 1 && unit.aparts.empty() && !unit.isTied();
        if (fitsAnySeat)
            result.easyOrder.push_back(at);
        else
            nodes.push_back(at);
    }
    std::ranges::stable_sort(nodes, std::greater(), [&](int unit) { return graph.units[unit].people.size(); });
    std::vector<int> nodeOf(graph.units.size(), -1);
    for (int node = 0; node < count(nodes); ++node)
        nodeOf[nodes[node]] = node;
    Colouring colouring(graph, nodes, nodeOf, count(sizes));
    colouring.capSizes(sizes);
    std::vector<int> clique;
    result.answer = placeComponent(colouring, count(sizes), 0, clique, random, budget);
    if (result.answer != Answer::Found)
        return result;
    for (int node = 0; node < count(nodes); ++node)
        result.places[nodes[node]] = colouring.places()[node];
    return result;
}

} // namespace fairteams
