#include "core/solve/feasible/LegalStart.h"
#include "core/solve/optimise/Optimise.h"
#include "core/solve/sample/PairWalk.h"
#include "tests/support/BruteForce.h"
#include "tests/support/ChiSquare.h"
#include "tests/support/FullCount.h"
#include "tests/support/Suite.h"

#include <cmath>

using namespace fairteams;
using testing::BruteForce;
using testing::looksUniform;
using testing::Scenario;

Q_DECLARE_METATYPE(Scenario)

class EqualChancesTest : public QObject
{
    Q_OBJECT

    static constexpr qint64 countingEffort = 400'000'000;
    static constexpr int classDraws = 200;
    /// Chance takes one of 378 pairs this far once in several thousand runs.
    static constexpr double mostDeviations = 5;

    static std::vector<People> sortedTeams(Split split)
    {
        for (People& team : split.teams)
            std::ranges::sort(team);
        return split.teams;
    }

    static int tiedSplits(const Scenario& scenario)
    {
        return count(BruteForce(scenario, *sizesFor(count(scenario.roster.people), scenario.options)).best());
    }

    static Scenario twoPairs() { return Scenario::unrated(8, 2).together({0, 1}).together({2, 3}); }
    static Scenario eightToOne() { return Scenario::rated({8, 7, 6, 5, 4, 3, 2, 1}, 2); }

private slots:
    void tiedSplitsAreEquallyLikely_data()
    {
        QTest::addColumn<Scenario>("scenario");
        QTest::newRow("plain") << Scenario::unrated(7, 3);
        QTest::newRow("two pairs") << twoPairs();
        QTest::newRow("8 to 1") << eightToOne();
        QTest::newRow("asymmetric rules") << Scenario::unrated(8, 3).together({0, 1}).apart({1, 2}).apart({2, 3, 4});
        QTest::newRow("leaders and a pin") << Scenario::unrated(7, 3).leaders({0, 1}).pin(2, 1).apart({0, 3});
        QTest::newRow("forced sizes") << Scenario::unrated(9, 3).together({0, 1, 2, 3}).apart({4, 5});
        QTest::newRow("ratings and rules") << Scenario::rated({5, 5, 4, 3, 3, 2, 2, 2, 1}, 3).apart({0, 8});
        QTest::newRow("mixed") << Scenario::unrated(8, 3).mixed("Gender", "fffmm mm").together({0, 3});
        QTest::newRow("twelve")
            << Scenario::rated({9, 9, 8, 7, 6, 6, 5, 4, 3, 3, 2, 2}, 2).together({0, 11}).apart({1, 2});
        Scenario tolerant = eightToOne();
        tolerant.options.tolerance = Rating::whole(2);
        QTest::newRow("tolerance") << tolerant;
        Scenario random = Scenario::unrated(6, 3).together({0, 1}).apart({1, 2}).leaders({3, 4});
        random.options.mode = Mode::Random;
        QTest::newRow("random sizes") << random;
    }

    void tiedSplitsAreEquallyLikely()
    {
        QFETCH(Scenario, scenario);
        QVERIFY(looksUniform(tiedSplits(scenario), [&](int seed) { return sortedTeams(scenario.drawn(seed)->split); }));
    }

    void eightToOneHasFourSplits() { QCOMPARE(tiedSplits(eightToOne()), 4 * 2); }

    void aPlainDealerFails()
    {
        Random random = Random::seeded(1);
        const Scenario rated = eightToOne();
        QVERIFY(
            !looksUniform(tiedSplits(rated), [&](int) { return sortedTeams(testing::dealGreedily(rated, random)); }));

        const auto dealPairsFirst = [&](int) {
            std::vector<std::vector<int>> teams(2);
            std::vector<std::vector<int>> groups{{4}, {5}, {6}, {7}};
            random.shuffle(groups);
            groups.insert(groups.begin(), {{0, 1}, {2, 3}});
            for (const std::vector<int>& group : groups) {
                int team = random.below(2);
                team = teams[team].size() == 4 ? 1 - team : team;
                teams[team].insert(teams[team].end(), group.begin(), group.end());
            }
            return sortedTeams(rated.split(teams));
        };
        QVERIFY(!looksUniform(tiedSplits(twoPairs()), dealPairsFirst));
    }

    void shuffleAgainSkipsOnlyTheSplitOnScreen()
    {
        const Scenario scenario = eightToOne();
        const Split shown = scenario.split({{0, 1, 6, 7}, {2, 3, 4, 5}});
        QVERIFY(looksUniform(3 * 2, [&](int seed) { return sortedTeams(scenario.drawn(seed, shown)->split); }));
    }

    void chancePicksTheBenchWhateverTheRatings()
    {
        const Scenario scenario = Scenario::rated({100, 1, 1, 1, 1, 1, 2}, 2).perTeam(3, Leftover::Bench);
        QVERIFY(looksUniform(7, [&](int seed) { return scenario.drawn(seed)->split.bench; }));
    }

    void benchesThatKeepRulesAndLeadersAreEquallyLikely()
    {
        // Two of the three free people sit out, or the pair does.
        const Scenario scenario =
            Scenario::unrated(8, 2).perTeam(3, Leftover::Bench).leaders({0, 1}).pin(2, 0).together({3, 4});
        QVERIFY(looksUniform(3 + 1, [&](int seed) { return scenario.drawn(seed)->split.bench; }));
    }

    void chancePicksWhoIsAlone()
    {
        const Scenario scenario = Scenario::rated({100, 5, 4, 3, 2, 1, 1}, 2).perTeam(3, Leftover::Last);
        QVERIFY(looksUniform(7, [&](int seed) { return scenario.drawn(seed)->split.teams.back(); }));
    }

    void chanceBreaksATieAmongTheStrongest()
    {
        // Whichever 7 counts as one of the strongest is never with the 9; the other one always is, for the balance.
        Scenario scenario = Scenario::rated({9, 7, 7, 0, 6, 5}, 2);
        scenario.options.splitStrongest = true;
        QVERIFY(looksUniform(2, [&](int seed) {
            const Split split = scenario.drawn(seed)->split;
            return split.placeOf(scenario.id(0)) == split.placeOf(scenario.id(1));
        }));
    }

    void inALargeClassEveryTeamIsEquallyLikelyForAPerson()
    {
        std::vector<int> ratings(28);
        for (int person = 0; person < 28; ++person)
            ratings[person] = 1 + person * 7 % 10;
        const Scenario scenario = Scenario::rated(ratings, 4).together({0, 1}).apart({0, 2});
        QVERIFY(looksUniform(4 * 3, [&](int seed) {
            const Split split = scenario.drawn(seed)->split;
            return std::pair(split.placeOf(scenario.id(0)), split.placeOf(scenario.id(2)));
        }));
    }

    void pairsOfAWholeClassMeetAsOftenAsInAllItsBestSplits_data()
    {
        QTest::addColumn<int>("teams");
        QTest::addColumn<int>("tolerance");
        QTest::addColumn<QString>("column");
        QTest::newRow("rules") << 7 << 0 << QString();
        QTest::newRow("and a tolerance, in threes") << 9 << 1 << QString();
        QTest::newRow("and a mixed column") << 7 << 0 << QString("fmmfmfffmmfmfmmfmffmfmmmffmf");
    }

    void pairsOfAWholeClassMeetAsOftenAsInAllItsBestSplits()
    {
        QFETCH(int, teams);
        QFETCH(int, tolerance);
        QFETCH(QString, column);
        testing::PlainClass made = testing::classOf28();
        made.teams = teams;
        made.tolerance = tolerance;
        made.column = column;
        const testing::FullCount truth(made, countingEffort);
        QVERIFY(truth.splits() > 1);
        const Scenario scenario = made.scenario();
        const testing::PairErrors errors = pairErrors(truth, made.people(), classDraws, [&](int seed) {
            return teamsOfPeople(scenario, scenario.drawn(seed)->split);
        });
        QCOMPARE(errors.notBest, 0);
        QCOMPARE_LT(errors.deviations, mostDeviations);
    }

    void aWalkBetweenTwoTeamsAloneFailsThat()
    {
        const testing::PlainClass made = testing::classOf28();
        const testing::FullCount truth(made, countingEffort);
        QCOMPARE(truth.splits(), 5236.0);
        const Scenario scenario = made.scenario();
        const testing::PairErrors errors = pairErrors(truth, made.people(), classDraws, [&](int seed) {
            Random random = Random::seeded(seed);
            Progress progress;
            StepBudget budget(budgets::round, progress);
            People people = unplaced({}, scenario.roster);
            random.shuffle(people);
            const Sizes sizes = *sizesFor(made.people(), scenario.options);
            const Instance instance = compile(scenario, people, constraintsFor(scenario.rules, people), sizes);
            const Feasibility rules = decideRules(instance, {made.people(), made.teams}, random, budget);
            const Optimum optimum =
                optimise(instance, legalStart(instance, sizes, rules, {}, random, budget).teamOf, random, budget);
            IncrementalCost split(instance, optimum.best.teamOf);
            PairWalk(split, optimum.ceilings, random, progress).run(40);
            return teamsOfPeople(scenario, toSplit(instance, split.teamOf()));
        });
        QCOMPARE(errors.notBest, 0);
        QCOMPARE_GT(errors.deviations, mostDeviations);
    }

    void shufflesAreUniform()
    {
        Random random = Random::seeded(3);
        QVERIFY(looksUniform(24, [&](int) { return random.permutation(4); }));
        // Without the rejection step, a third of these numbers would come up half as often as the others.
        QVERIFY(looksUniform(3, [&](int) { return random.below(3 << 29) % 3; }));
    }

    void theSystemSourceDoesNotRepeatItself()
    {
        QVERIFY(Random::system().permutation(40) != Random::system().permutation(40));
    }
};

FAIRTEAMS_TEST(EqualChancesTest)
#include "EqualChancesTest.moc"
