#pragma once

#include "core/base/Random.h"
#include "core/solve/optimise/TeamPool.h"
#include "core/solve/optimise/WishMasks.h"

namespace fairteams {

/// Teams of a pool, by their positions in it.
using Cover = std::vector<int>;

/// Goes through the splits that a pool's teams make within its ceilings. It always seats the unit that the fewest teams
/// are left for, which suits fine ratings in small teams.
class CoverSearch
{
public:
    CoverSearch(const Instance& instance, TeamPool pool);

    /// Looks for any split. Like the next, it gives nothing if the budget runs out.
    std::optional<bool> findOne(StepBudget& budget);
    /// Counts the splits that have the kept teams, and picks one, each with the same chance.
    std::optional<qint64> pickAmongAll(const Cover& kept, Random& random, StepBudget& budget);
    /// Looks for the split whose teams' prices add up to the least, and to at most `most`. It says whether it found one
    /// before the budget ran out.
    bool findCheapest(std::vector<qint64> prices, qint64 most, StepBudget& budget);
    /// The same, but it stops at the first. Like findOne(), it gives nothing if the budget runs out.
    std::optional<bool> findWithin(std::vector<qint64> prices, qint64 most, StepBudget& budget);
    const TeamPool& pool() const { return m_pool; }
    const Cover& found() const { return m_found; }

    int poolSize() const { return count(m_pool.teams); }
    UnitSet unitsOf(int team) const { return m_pool.teams[team].units; }
    /// Of a split that is within the ceilings.
    Cover coverOf(const std::vector<int>& teamOf) const;
    /// A team for each unit. Teams that are alike get their numbers by chance.
    std::vector<int> teamOf(const Cover& cover, Random& random) const;

private:
    struct Entry {
        UnitSet units;
        int team;
    };

    /// What the teams chosen so far leave to the others.
    struct Rest {
        UnitSet units = 0;
        qint64 total = 0;
        StrengthBounds reached;
        EvenTerm::Reaches reaches;
    };

    std::optional<qint64> run(const Cover& kept, Random* random, StepBudget& budget);
    qint64 priceOf(int team) const { return m_prices.empty() ? 0 : m_prices[team]; }
    Rest take(const Rest& rest, int team);
    void takeBack();
    bool fits(const Rest& rest, int team) const;
    bool staysEven(EvenTerm::Reaches& reaches, int team) const;
    bool canAddUp(const Rest& rest, std::span<const Entry> entries);
    int dropTooDear(const Rest& rest, int first, int end);
    bool search(const Rest& rest, int first, int end);

    const Instance& m_instance;
    TeamPool m_pool;
    WishMasks m_wishes;
    int m_varianceAt; ///< Its position among the accounts, or their number, as is the next.
    int m_friendsAt;
    std::vector<Entry> m_entries;  ///< The whole pool, and after it the teams that are left at each depth.
    std::vector<SizeClass> m_open; ///< By class.
    std::vector<qint64> m_room;    ///< By account.
    std::vector<std::pair<qint64, qint64>> m_totals; ///< Scratch, by class.
    std::vector<qint64> m_cheapest;                  ///< Scratch, by class and account.
    std::vector<qint64> m_prices;                    ///< By team, while the cheapest split is sought.
    qint64 m_priceLeft = 0;
    bool m_anyPriceWillDo = false;
    Cover m_chosen;
    Cover m_found;
    qint64 m_splits = 0;
    Random* m_random = nullptr; ///< None while any split will do.
    StepBudget* m_budget = nullptr;
};

} // namespace fairteams
