#include "core/plan/designs/DesignSearch.h"

#include "core/base/Problem.h"
#include "core/plan/designs/BaseRoundSearch.h"
#include "core/plan/designs/TwistedSearch.h"
#include "core/solve/StepBudget.h"

#include <algorithm>
#include <set>

namespace fairteams {

namespace {

/// Nobody knows beforehand which symmetry has a design, so all get short tries in turn. Those that come close get most
/// of the later ones.
class SymmetryTrials
{
public:
    SymmetryTrials(const DesignShape& shape, qint64 steps, Random& random, const Progress& progress)
        : m_shape(shape)
        , m_symmetries(symmetriesFor(shape))
        , m_stepsLeft(steps)
        , m_stepsWhenFar(steps / 4 * 3)
        , m_random(&random)
        , m_progress(&progress)
    {
    }

    Design run()
    {
        if (m_symmetries.empty())
            return {};
        for (m_pass = 1; mayGoOn(); ++m_pass) {
            for (int at = 0; at < count(m_symmetries) && mayGoOn(); ++at) {
                if (const Design base = tryOnce(at); !base.empty())
                    return develop(base, m_symmetries[at], m_shape.rounds);
            }
        }
        return {};
    }

private:
    static constexpr int firstPasses = 8; ///< In which all are tried alike.
    static constexpr int tabu = -1;       ///< In the place of a twist's number.
    static constexpr int nearMiss = 2;    ///< Teams that are lacking, or clashes that are left.

    bool mayGoOn() const { return m_stepsLeft > (m_close.empty() ? m_stepsWhenFar : 0) && !m_progress->stop; }

    bool isDue(int at, int twist) const
    {
        // Each further base round makes success much rarer, and halves the share of tries.
        const int further = m_symmetries[at].baseRounds - m_symmetries.front().baseRounds;
        const int rarity = further + (m_pass > firstPasses && !m_close.empty() ? 3 : 0);
        return m_pass % (1 << std::min(rarity, 10)) == 0 || (m_pass > firstPasses && m_close.contains({at, twist}));
    }

    Design tryOnce(int at)
    {
        const auto close = m_close.lower_bound({at, tabu});
        if (!isDue(at, tabu) && (close == m_close.end() || close->first != at))
            return {};
        const PairClasses classes(m_symmetries[at], m_shape);
        m_stepsLeft -= count(classes.ofPair);
        Design base = tryTwists(at, classes);
        if (base.empty() && isDue(at, tabu))
            return trySwaps(at, classes);
        return base;
    }

    Design tryTwists(int at, const PairClasses& classes)
    {
        const std::vector<Twist> twists = twistsFor(m_symmetries[at], m_shape);
        for (int twist = 0; twist < count(twists) && mayGoOn(); ++twist) {
            if (m_fruitless.contains({at, twist}) || !isDue(at, twist))
                continue;
            TwistedSearch search(classes, twists[twist], m_shape, m_symmetries[at].baseRounds);
            if (search.run(m_pass > firstPasses ? budgets::laterTwist : budgets::firstTwist, *m_random))
                return search.baseRounds();
            m_stepsLeft -= search.stepsTaken();
            if (search.isExhausted()) {
                m_fruitless.emplace(at, twist);
                m_close.erase({at, twist});
            } else if (search.nearestMiss() <= nearMiss * m_shape.size) {
                m_close.emplace(at, twist);
            }
        }
        return {};
    }

    Design trySwaps(int at, const PairClasses& classes)
    {
        BaseRoundSearch search(classes, m_shape, m_symmetries[at].baseRounds, *m_random);
        const qint64 end = m_stepsLeft - budgets::baseRoundSwaps;
        while (m_stepsLeft > end && search.clashes() > 0) {
            m_stepsLeft -= search.improve();
            if (search.clashes() <= nearMiss)
                m_close.emplace(at, tabu);
        }
        return search.clashes() == 0 ? search.baseRounds() : Design{};
    }

    DesignShape m_shape;
    std::vector<Symmetry> m_symmetries;
    std::set<std::pair<int, int>> m_fruitless; ///< By symmetry and twist, as is the next.
    std::set<std::pair<int, int>> m_close;
    int m_pass = 0;
    qint64 m_stepsLeft;
    qint64 m_stepsWhenFar; ///< Are left unspent if nothing comes close.
    Random* m_random;
    const Progress* m_progress;
};

} // namespace

Design searchDesign(const DesignShape& shape, qint64 steps, Random& random, const Progress& progress)
{
    constexpr int mostPositions = 200;
    if (shape.positions() > mostPositions || shape.size > shape.teams)
        return {};
    return SymmetryTrials(shape, steps, random, progress).run();
}

} // namespace fairteams
