#include "core/solve/feasible/Bench.h"

#include "core/cells/ValueGroups.h"
#include "core/solve/feasible/LegalStart.h"
#include "core/solve/optimise/Optimise.h"

#include "core/model/RuleKinds.h"
#include "core/solve/feasible/BenchTurns.h"
#include <algorithm>
#include <map>
#include <numeric>

namespace fairteams {

namespace {

/// How far a choice of people to set aside falls short, most important first.
struct Shortfall {
    qint64 sizes = 0;
    qint64 leaderlessTeams = 0;
    qint64 unevenLeaders = 0;
    BenchTurns::Cost turns = {};
    std::vector<qint64> company = {}; ///< For each goal that counts values: how far the players must miss it.

    auto operator<=>(const Shortfall&) const = default; // NOLINT(modernize-use-nullptr): the 0 is the compiler's own.
};

class AsidePicker
{
public:
    AsidePicker(const Lineup& lineup, Random& random, const Progress& progress)
        : m_lineup(lineup)
        , m_random(random)
        , m_budget(count(lineup.people) <= alwaysExactUnits ? budgets::fewUnits : budgets::bench, progress,
                   budgets::benchGrace(count(lineup.people)))
        , m_graph(buildRuleGraph(count(lineup.people), lineup.constraints))
        , m_seats(lineup.sizes.lone ? 1 : lineup.sizes.bench)
        , m_turns(lineup.problem, lineup.people, lineup.sizes)
    {
        const RosterIndex index(lineup.problem.roster);
        for (const PersonId id : lineup.people)
            m_leads.push_back(index.find(id)->leader ? 1 : 0);
        if (!lineup.sizes.groups.empty()) {
            const RoundProblem& problem = lineup.problem;
            const ValueGroups groups =
                valueGroups(problem.roster, columnsFor(GoalKind::Same, problem.roster, problem.options));
            for (const PersonId id : lineup.people)
                m_groups.push_back(groups.groupOf[index.position(id)]);
        }
        m_leaders = std::accumulate(m_leads.begin(), m_leads.end(), 0);
        listCandidates();
    }

    Aside pick(const Feasibility& feasibility)
    {
        std::vector<std::vector<int>> choices;
        std::vector<int> chosen;
        if (listChoices(0, chosen, choices)) {
            // In a random order, the first of the best is any of them with the same chance.
            m_random.shuffle(choices);
            std::multimap<Shortfall, const std::vector<int>*> ranked;
            for (const std::vector<int>& aside : choices)
                ranked.emplace(leastShortfall(aside), &aside);
            for (const auto& [least, aside] : ranked) {
                if (!m_budget.isSpent() && (!m_best || least < *m_best))
                    consider(*aside);
            }
        } else {
            m_sizesProven = false;
            sampleChoices();
        }
        if (!m_best || m_best->sizes > 0) {
            std::vector<int> needed;
            for (int unit = 0; unit < count(m_graph.units); ++unit) {
                if (feasibility.places[unit] == benchPlace)
                    append(needed, unit);
            }
            if (!m_best)
                m_aside = needed;
            consider(filledUp(needed));
        }
        return {m_aside, m_sizesProven && !m_budget.isSpent()};
    }

private:
    int teams() const { return count(m_lineup.sizes.teams); }
    int sizeOf(int unit) const { return count(m_graph.units[unit].people); }
    void append(std::vector<int>& aside, int unit) const
    {
        aside.insert(aside.end(), m_graph.units[unit].people.begin(), m_graph.units[unit].people.end());
    }

    void listCandidates()
    {
        const auto pinnedAlone = [&](const Unit& unit) { return m_lineup.sizes.lone && unit.pin == teams() - 1; };
        const auto pinned = std::ranges::count_if(m_graph.units, pinnedAlone);
        if (pinned > 1)
            return;
        for (int unit = 0; unit < count(m_graph.units); ++unit) {
            const Unit& each = m_graph.units[unit];
            if (m_lineup.sizes.lone && !each.mayJoin(teams() - 1))
                continue;
            if (sizeOf(unit) <= m_seats && (pinned == 1 ? pinnedAlone(each) : each.pin == unpinned))
                m_candidates.push_back(unit);
        }
    }

    /// False if there are too many to list.
    bool listChoices(int from, std::vector<int>& chosen, std::vector<std::vector<int>>& choices) const
    {
        constexpr int mostListed = 4096;
        choices.push_back(chosen);
        for (int at = from; at < count(m_candidates) && count(chosen) < m_seats; ++at) {
            const std::size_t before = chosen.size();
            append(chosen, m_candidates[at]);
            if (count(chosen) <= m_seats &&
                (count(choices) >= mostListed || before > 12 || !listChoices(at + 1, chosen, choices)))
                return false;
            chosen.resize(before);
        }
        return true;
    }

    /// Adds groups by chance, those with the fewest turns first, for as long as they fit.
    std::vector<int> filledUp(std::vector<int> aside)
    {
        std::vector<int> units = m_candidates;
        m_random.shuffle(units);
        std::ranges::stable_sort(units, {}, [&](int unit) { return priority(m_graph.units[unit].people.front()); });
        for (const int unit : units) {
            if (count(aside) + sizeOf(unit) <= m_seats &&
                std::ranges::count(aside, m_graph.units[unit].people.front()) == 0)
                append(aside, unit);
        }
        return aside;
    }

    /// Those who should be set aside come first: not a leader whom a team needs, and then whose turn it is.
    std::pair<bool, BenchTurns::Cost> priority(int person) const
    {
        const bool wrongKind = m_lineup.sizes.lone && m_leaders >= teams()
                                   ? m_leads[person] == 0
                                   : m_leads[person] == 1 && m_leaders <= teams();
        return {wrongKind, m_turns.costOf({person})};
    }

    /// Where values are kept the same, each has its own leftovers. Gives the first of these people who are such.
    std::vector<int> leftOver(const std::vector<int>& people) const
    {
        std::map<int, int> seats = m_lineup.sizes.benched;
        std::vector<int> aside;
        for (int at = 0; at < count(people) && count(aside) < m_seats; ++at) {
            if (!m_groups.empty()) {
                int& left = seats[m_groups[people[at]]];
                if (left <= 0)
                    continue;
                --left;
            }
            aside.push_back(people[at]);
        }
        return aside;
    }

    /// Takes people by chance and rejects a choice that parts a group, which leaves all others equally likely.
    void sampleChoices()
    {
        std::vector<int> people;
        for (const int unit : m_candidates)
            append(people, unit);
        constexpr int mostTriesForGoals = 300;
        std::optional<Shortfall> ideal;
        for (int attempt = 0; !m_budget.isSpent() && attempt < 3000 && (!m_best || *m_best > *ideal); ++attempt) {
            m_budget.spend(30 * count(people));
            m_random.shuffle(people);
            if (attempt < 1000)
                std::ranges::stable_sort(people, {}, [&](int person) { return priority(person); });
            std::vector<int> aside = leftOver(people);
            if (!ideal)
                ideal = Shortfall{.turns = m_turns.costOf(aside), .company = std::vector<qint64>(m_turns.goals())};
            // Whose turn it is may leave no way to let the goals hold.
            if (attempt == mostTriesForGoals && m_best)
                ideal->company = m_best->company;
            std::unordered_map<int, int> taken;
            for (const int person : aside)
                ++taken[m_graph.unitOf[person]];
            if (std::ranges::any_of(taken, [&](const auto& entry) { return entry.second != sizeOf(entry.first); })) {
                if (attempt % 100 != 99)
                    continue;
                aside = filledUp({});
            }
            if (!m_best || leastShortfall(aside) < *m_best)
                consider(aside);
        }
    }

    int leadersAmong(const std::vector<int>& aside) const
    {
        return std::accumulate(aside.begin(), aside.end(), 0,
                               [&](int sum, int person) { return sum + m_leads[person]; });
    }

    /// The shortfall if the others can be split perfectly.
    Shortfall leastShortfall(const std::vector<int>& aside) const
    {
        Shortfall least;
        const int missing = m_seats - count(aside);
        const int leadersAside = leadersAmong(aside);
        if (!m_lineup.sizes.lone) {
            least.sizes = qint64{missing} * missing + evenSquares(missing, teams());
            least.sizes += m_groups.empty() ? 0 : 2 * (count(aside) - count(leftOver(aside)));
            least.leaderlessTeams = qMin(m_leaders, teams()) - qMin(m_leaders - leadersAside, teams());
        } else if (missing > 0) {
            // Nobody is alone only if that makes the sizes more even than any lone person does.
            least.sizes = 1;
        } else {
            least.unevenLeaders =
                leadersAside + evenSquares(m_leaders - leadersAside, teams() - 1) - evenSquares(m_leaders, teams());
        }
        least.turns = m_turns.costOf(aside);
        least.company = m_turns.missedBy(aside);
        return least;
    }

    void consider(const std::vector<int>& aside)
    {
        const Lineup rest = without(m_lineup, aside);
        const Instance instance = compile(rest.problem, rest.people, rest.constraints, rest.sizes, Scope::Structure);
        m_budget.spend(300 * count(rest.people));
        const std::optional<Optimum> optimum = m_budget.lend(
            count(m_lineup.people) <= alwaysExactUnits ? budgets::fewUnits : budgets::benchTrial(count(rest.people)),
            [&](StepBudget& part) {
                const Feasibility feasibility = decideRules(instance, rest.room(), m_random, part);
                const Start start = feasibility.answer == Answer::Found
                                        ? legalStart(instance, rest.sizes, feasibility, {}, m_random, part)
                                        : Start{feasibility.answer};
                if (start.answer == Answer::Undecided)
                    m_sizesProven = false;
                return start.answer == Answer::Found ? std::optional(optimise(instance, start.teamOf, m_random, part))
                                                     : std::nullopt;
            });
        if (!optimum)
            return;
        if (!optimum->sizesProven)
            m_sizesProven = false;
        Shortfall shortfall = leastShortfall(aside);
        shortfall.sizes += optimum->best.cost[sizeLevel] - instance.targetCost();
        const int playing = m_leaders - leadersAmong(aside);
        shortfall.unevenLeaders += 2 * optimum->best.cost[instance.objective.levelOf(LineId::Leaders)] + playing -
                                   evenSquares(playing, instance.teams());
        if (!m_best || shortfall < *m_best) {
            m_best = shortfall;
            m_aside = aside;
        }
    }

    const Lineup& m_lineup;
    Random& m_random;
    StepBudget m_budget;
    RuleGraph m_graph;
    int m_seats;
    BenchTurns m_turns;
    std::vector<int> m_leads;  ///< By person: 1 for a leader.
    std::vector<int> m_groups; ///< By person, where values are kept the same.
    int m_leaders = 0;
    std::vector<int> m_candidates; ///< The groups that may be set aside.
    std::optional<Shortfall> m_best;
    std::vector<int> m_aside;
    bool m_sizesProven = true;
};

} // namespace

Lineup without(const Lineup& lineup, const std::vector<int>& aside)
{
    std::vector<int> position(lineup.people.size());
    for (const int person : aside)
        position[person] = -1;
    Lineup rest{lineup.problem, {}, {}, lineup.sizes};
    rest.sizes.bench = 0;
    rest.sizes.lone = false;
    for (int person = 0; person < count(position); ++person) {
        if (position[person] == 0) {
            position[person] = count(rest.people);
            rest.people.push_back(lineup.people[person]);
        }
    }
    for (Constraint constraint : lineup.constraints) {
        for (int& person : constraint.people)
            person = position[person];
        std::erase(constraint.people, -1);
        if (count(constraint.people) >= definitionOf(constraint.kind).fewestPeople())
            rest.constraints.push_back(std::move(constraint));
    }
    if (lineup.sizes.lone && !aside.empty())
        rest.sizes = {{lineup.sizes.teams.begin(), lineup.sizes.teams.end() - 1}, 0, true};
    for (int extra = 0; extra < lineup.sizes.bench - count(aside); ++extra)
        ++rest.sizes.teams[extra % count(rest.sizes.teams)];
    return rest;
}

Aside pickAside(const Lineup& lineup, const Feasibility& feasibility, Random& random, const Progress& progress)
{
    if (lineup.sizes.bench == 0 && !lineup.sizes.lone)
        return {};
    if (const Appointments* settled = lineup.problem.appointments()) {
        Aside aside{{}, false};
        for (const PersonId id : settled->aside)
            aside.people.push_back(static_cast<int>(std::ranges::find(lineup.people, id) - lineup.people.begin()));
        return aside;
    }
    return AsidePicker(lineup, random, progress).pick(feasibility);
}

} // namespace fairteams
