#include "core/objective/IncrementalCost.h"
#include "core/solve/optimise/CoverSearch.h"
#include "core/solve/optimise/ExactSearch.h"
#include "tests/support/GoalScenarios.h"
#include "tests/support/Suite.h"

using namespace fairteams;
using testing::Ask;
using testing::Scenario;

/// Brute force reaches only rosters that never need the pool, so the pool is held to the exact search.
class TeamPoolTest : public QObject
{
    Q_OBJECT

    static Scenario scenarioWith(int goal, int people, int teams, Random& random)
    {
        Scenario scenario = Scenario::unrated(people, teams);
        testing::ask(scenario, static_cast<Ask>(goal), random);
        testing::ask(scenario, static_cast<Ask>(random.below(static_cast<int>(Ask::Capacities))), random);
        return scenario;
    }

    static void compareSearches(const Round& round, const Cost& ceilings, int level, Random& random)
    {
        const Instance& instance = *round.instance;
        const Progress progress;
        StepBudget budget(budgets::fewUnits, progress);
        const std::vector<int> sizes = instance.sizesOf(round.teamOf);
        const bool exists = ExactSearch(instance, sizes, ceilings, level, ExactSearch::Goal::FindOne).run(budget) > 0;
        CoverSearch search(instance, listTeams(instance, sizes, ceilings, level, 10'000, budget).value_or(TeamPool()));
        QCOMPARE(search.findOne(budget), exists);
        const Cost cost =
            IncrementalCost(instance, exists ? search.teamOf(search.found(), random) : round.teamOf).cost();
        QVERIFY(!exists || std::equal(cost.begin(), cost.begin() + level + 1, ceilings.begin(), std::less_equal()));
    }

private slots:
    void knowsEveryLineThatTheExactSearchKnows()
    {
        for (int seed = 0; seed < 80; ++seed) {
            Random random = Random::seeded(seed);
            const Result<Round> round =
                scenarioWith(seed % static_cast<int>(Ask::Capacities), 10, 3, random).drawn(seed);
            QVERIFY2(round, QByteArray::number(seed));
            for (int level = firstGoalLevel; level < count(round->ceilings); ++level) {
                Cost ceilings = round->ceilings;
                compareSearches(*round, ceilings, level, random);
                --ceilings[level];
                compareSearches(*round, ceilings, level, random);
            }
        }
    }

    void aClassIsDrawnAsEvenAsItsSearchClaims()
    {
        for (int seed = 0; seed < 12; ++seed) {
            Random random = Random::seeded(seed);
            Scenario scenario = scenarioWith(static_cast<int>(Ask::Even), 18 + seed, 6 + seed / 4, random);
            testing::ask(scenario, Ask::Friends, random);
            const Result<Round> round = scenario.drawn(seed);
            QVERIFY(round);
            QVERIFY2(isWithin(IncrementalCost(*round->instance, round->teamOf).cost(), round->ceilings),
                     QByteArray::number(seed));
        }
    }
};

FAIRTEAMS_TEST(TeamPoolTest)
#include "TeamPoolTest.moc"
