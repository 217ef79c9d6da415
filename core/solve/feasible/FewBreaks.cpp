#include "core/solve/feasible/FewBreaks.h"

#include "core/solve/feasible/Clash.h"

#include "core/solve/Acceptance.h"
#include <algorithm>
#include <map>

namespace fairteams {

namespace {

/// Seats people in teams of fixed sizes so that few constraints break, by annealing over swaps.
class FewBreaksSeating
{
public:
    FewBreaksSeating(const Constraints& constraints, const SeatCounts& room, const std::vector<int>& sizes,
                     Random& random)
        : m_constraints(constraints)
        , m_constraintsOf(room.people)
        , m_places(room.benchSeats, benchPlace)
        , m_random(random)
    {
        for (int team = 0; team < count(sizes); ++team)
            m_places.insert(m_places.end(), sizes[team], team);
        random.shuffle(m_places);
        for (int at = 0; at < count(constraints); ++at) {
            for (const int person : constraints[at].people)
                m_constraintsOf[person].push_back(at);
            m_price += priceOf(at);
        }
    }

    /// The place of each person. It ends early with as few breaks as `enough`.
    std::vector<int> search(int enough, StepBudget& budget)
    {
        std::vector<int> best = m_places;
        qint64 least = m_price;
        const int tries = 3'000 * count(m_places);
        for (int tried = 0; least >= (enough + 1) * breakPrice && !budget.isSpent(); tried = (tried + 1) % tries) {
            trySwap(cold + (warm - cold) * static_cast<double>(tries - tried) / static_cast<double>(tries), budget);
            if (m_price < least) {
                least = m_price;
                best = m_places;
            }
        }
        return best;
    }

private:
    static constexpr qint64 breakPrice = 1'000;
    /// One more break is accepted about one time in six at first, and next to never at last.
    static constexpr double warm = 0.55 * breakPrice;
    static constexpr double cold = 0.2 * breakPrice;

    /// A constraint costs a little more for each further place in which it is broken, which shows the way to mend it.
    qint64 priceOf(int constraint) const
    {
        const int places = count(placesBreaking(m_constraints[constraint], m_places));
        return places == 0 ? 0 : breakPrice + places;
    }

    void trySwap(double temperature, StepBudget& budget)
    {
        const int a = m_random.below(count(m_places));
        const int b = m_random.below(count(m_places));
        m_touched.clear();
        std::ranges::set_union(m_constraintsOf[a], m_constraintsOf[b], std::back_inserter(m_touched));
        const auto priceNow = [&] {
            qint64 price = 0;
            for (const int constraint : m_touched) {
                price += priceOf(constraint);
                budget.spend(4 * count(m_constraints[constraint].people));
            }
            return price;
        };
        budget.spend(4);
        const qint64 before = priceNow();
        std::swap(m_places[a], m_places[b]);
        const qint64 rise = priceNow() - before;
        if (rise <= 0 || static_cast<double>(rise) < temperature * riseAllowed(m_random))
            m_price += rise;
        else
            std::swap(m_places[a], m_places[b]);
    }

    const Constraints& m_constraints;
    std::vector<std::vector<int>> m_constraintsOf; ///< By person, ascending.
    std::vector<int> m_places;
    std::vector<int> m_touched;
    qint64 m_price = 0;
    Random& m_random;
};

/// The constraints that these places keep, and those parts of the others that they keep.
Constraints keptBy(const Constraints& constraints, const std::vector<int>& places)
{
    Constraints kept;
    for (const Constraint& constraint : constraints) {
        if (placesBreaking(constraint, places).isEmpty()) {
            kept.push_back(constraint);
            continue;
        }
        std::map<int, std::vector<int>> byPlace;
        for (const int person : constraint.people)
            byPlace[places[person]].push_back(person);
        // Those of one place stay together. The first of each place stay apart, and so do the second.
        std::map<int, std::vector<int>> parts;
        for (const auto& [place, people] : byPlace) {
            for (int at = 0; at < count(people); ++at)
                parts[constraint.kind == RuleKind::Together ? place : at].push_back(people[at]);
        }
        for (const auto& [key, people] : parts) {
            if (count(people) > 1)
                kept.push_back({constraint.kind, people});
        }
    }
    return kept;
}

int wholeAmong(const Constraints& kept)
{
    return static_cast<int>(std::ranges::count_if(kept, [](const Constraint& each) { return each.rule >= 0; }));
}

} // namespace

Constraints keepMost(const Constraints& constraints, const SeatCounts& room, const std::vector<int>& sizes,
                     Random& random, StepBudget& budget)
{
    const Constraints most = budget.lend(budget.left() * 3 / 4,
                                         [&](StepBudget& part) { return dropFewest(constraints, room, random, part); });
    const auto allowsSizes = [&](StepBudget& part) {
        std::vector<int> places = sizes;
        if (room.benchSeats > 0)
            places.push_back(room.benchSeats);
        return decideSizes(buildRuleGraph(room.people, most), places, random, part).answer == Answer::Found;
    };
    if (sizes.empty() || budget.lend(budgets::ruleTest / 4, allowsSizes))
        return most;
    const int fewest = count(constraints) - wholeAmong(most);
    const Constraints even = budget.lend(2 * budgets::ruleTest, [&](StepBudget& part) {
        return keptBy(constraints, FewBreaksSeating(constraints, room, sizes, random).search(fewest, part));
    });
    return wholeAmong(most) - wholeAmong(even) <= qMax(2, fewest / 2) ? even : most;
}

} // namespace fairteams
