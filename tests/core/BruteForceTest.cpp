#include "tests/support/BruteForce.h"
#include "core/objective/Proof.h"
#include "tests/support/AnyScenario.h"
#include "tests/support/Suite.h"

using namespace fairteams;
using testing::BruteForce;
using testing::Scenario;

class BruteForceTest : public QObject
{
    Q_OBJECT

    static void verifyClash(const Scenario& scenario, const BruteForce& brute, const Problem& problem)
    {
        QCOMPARE(problem.kind, ProblemKind::Impossible);
        Rules clash;
        for (const int rule : problem.rules)
            clash.push_back(scenario.rules[rule]);
        QVERIFY(!brute.isPossible(clash));
        for (int left = 0; left < count(clash); ++left) {
            Rules rest = clash;
            rest.erase(rest.begin() + left);
            QVERIFY(brute.isPossible(rest));
        }
    }

    static void verifyFewestBroken(const Scenario& scenario, const BruteForce& brute, int seed)
    {
        const auto broken = [&](const BruteForce::Places& places) {
            return std::ranges::count_if(scenario.rules,
                                         [&](const Rule& rule) { return !BruteForce::holds(rule, places); });
        };
        auto fewest = std::ssize(scenario.rules);
        brute.forEachValid({}, [&](const BruteForce::Places& places) {
            fewest = qMin(fewest, broken(places));
            return fewest > 1;
        });
        const Result<Round> round = scenario.drawn(seed, {}, true);
        QVERIFY(round);
        // A few more may break for the sake of the sizes.
        const Sizes asked = *sizesFor(count(scenario.roster.people), scenario.options);
        const bool hasSizes =
            std::ranges::equal(round->split.teams, asked.teams, {}, [](const People& team) { return count(team); });
        QCOMPARE_LE(broken(brute.placesIn(round->split)),
                    fewest + (hasSizes && scenario.mode() != Mode::Random ? std::max<qint64>(2, fewest / 2) : 0));
    }

    static void verify(const Scenario& scenario, int seed, int& impossible)
    {
        const BruteForce brute(scenario, *sizesFor(count(scenario.roster.people), scenario.options));
        const std::vector<BruteForce::Places> best = brute.best();
        const Result<Round> round = scenario.drawn(seed);
        QCOMPARE(static_cast<bool>(round), !best.empty());
        if (!round) {
            ++impossible;
            verifyClash(scenario, brute, round.problem());
            verifyFewestBroken(scenario, brute, seed);
            return;
        }
        const BruteForce::Places places = brute.placesIn(round->split);
        QVERIFY(std::ranges::find(best, places) != best.end());
        QVERIFY(round->equalChances);
        const bool balanced = scenario.options.mode == Mode::Skill && scenario.roster.hasRatings();
        QCOMPARE(isProvenBest(scenario, round->split), balanced && brute.hasBestSpread(places));
    }

private slots:
    void agreesOnEveryLine()
    {
        const int rosters = qMax(3000, qEnvironmentVariableIntValue("FAIRTEAMS_ROSTERS"));
        int impossible = 0;
        for (int seed = 0; seed < rosters; ++seed) {
            Random random = Random::seeded(seed);
            verify(testing::smallScenario(random), seed, impossible);
            QVERIFY2(!QTest::currentTestFailed(), qPrintable(QStringLiteral("Seed %1").arg(seed)));
        }
        QVERIFY(impossible > rosters / 10 && impossible < rosters / 2);
    }

    void agreesOnManyPeopleInFewUnits()
    {
        int drawn = 0;
        for (int seed = 0; seed < 100; ++seed) {
            Random random = Random::seeded(seed);
            const Scenario scenario = testing::fewUnitScenario(random);
            const BruteForce brute(scenario, *sizesFor(count(scenario.roster.people), scenario.options));
            const std::vector<BruteForce::Places> best = brute.best();
            const Result<Round> round = scenario.drawn(seed);
            const QByteArray which = QByteArray::number(seed);
            QVERIFY2(static_cast<bool>(round) == !best.empty(), which);
            if (!round)
                continue;
            ++drawn;
            QVERIFY2(std::ranges::count(best, brute.placesIn(round->split)) == 1, which);
            QVERIFY2(!isProvenBest(scenario, round->split) || brute.hasBestSpread(brute.placesIn(round->split)), which);
        }
        QCOMPARE_GT(drawn, 50);
    }
};

FAIRTEAMS_TEST(BruteForceTest)
#include "BruteForceTest.moc"
