#include "core/plan/designs/DesignSearch.h"

#include "core/model/Problem.h"
#include "core/plan/designs/BaseRoundSearch.h"
#include "core/plan/designs/TwistedSearch.h"

#include <algorithm>
#include <set>

namespace fairteams {

namespace {

/// Nobody knows beforehand which symmetry has a design, so all get short tries in turn.
class SymmetryTrials
{
public:
    SymmetryTrials(const DesignShape& shape, qint64 steps, Random& random, const Progress& progress)
        : m_shape(shape)
        , m_symmetries(symmetriesFor(shape))
        , m_stepsLeft(steps)
        , m_random(&random)
        , m_progress(&progress)
    {
    }

    Design run()
    {
        for (int pass = 1; !m_symmetries.empty() && mayGoOn(); ++pass) {
            for (int at = 0; at < count(m_symmetries) && mayGoOn(); ++at) {
                // Each further base round makes success much rarer, and halves the share of tries.
                const int further = m_symmetries[at].baseRounds - m_symmetries.front().baseRounds;
                if (pass % (1 << std::min(further, 10)) != 0)
                    continue;
                if (const Design base = tryOnce(at); !base.empty())
                    return develop(base, m_symmetries[at], m_shape.rounds);
            }
        }
        return {};
    }

private:
    static constexpr qint64 stepsPerTwist = 20'000;
    static constexpr qint64 stepsPerTabuSearch = 300'000;

    bool mayGoOn() const { return m_stepsLeft > 0 && !m_progress->stop; }

    Design tryOnce(int at)
    {
        const PairClasses classes(m_symmetries[at], m_shape);
        m_stepsLeft -= count(classes.ofPair);
        const Design base = tryTwists(at, classes);
        return base.empty() ? trySwaps(at, classes) : base;
    }

    Design tryTwists(int at, const PairClasses& classes)
    {
        const std::vector<Twist> twists = twistsFor(m_symmetries[at], m_shape);
        for (int twist = 0; twist < count(twists) && mayGoOn(); ++twist) {
            if (m_fruitless.contains({at, twist}))
                continue;
            TwistedSearch search(classes, twists[twist], m_shape, m_symmetries[at].baseRounds);
            if (search.run(stepsPerTwist, *m_random))
                return search.baseRounds();
            m_stepsLeft -= search.stepsTaken();
            if (search.isExhausted())
                m_fruitless.emplace(at, twist);
        }
        return {};
    }

    Design trySwaps(int at, const PairClasses& classes)
    {
        BaseRoundSearch search(classes, m_shape, m_symmetries[at].baseRounds, *m_random);
        for (const qint64 end = m_stepsLeft - stepsPerTabuSearch; m_stepsLeft > end && search.clashes() > 0;)
            m_stepsLeft -= search.improve();
        return search.clashes() == 0 ? search.baseRounds() : Design{};
    }

    DesignShape m_shape;
    std::vector<Symmetry> m_symmetries;
    std::set<std::pair<int, int>> m_fruitless;
    qint64 m_stepsLeft;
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
