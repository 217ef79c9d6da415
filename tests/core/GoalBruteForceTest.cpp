#include "core/objective/Judge.h"
#include "tests/support/ChiSquare.h"
#include "tests/support/GoalScenarios.h"
#include "tests/support/GoalScorer.h"
#include "tests/support/Suite.h"

using namespace fairteams;
using testing::Ask;
using testing::GoalScorer;
using testing::Scenario;
using testing::withGoal;

class GoalBruteForceTest : public QObject
{
    Q_OBJECT

    static bool judgeAgrees(Scenario scenario, const Round& round, const GoalScorer& scorer)
    {
        scenario.topics = round.topics;
        std::map<GoalKind, int> columns;
        const Verdict verdict = judge(scenario, round.split);
        for (const RuleStanding& rule : verdict.bendingRules) {
            const bool countsPairs = rule.kind != RuleKind::Across;
            if ((!rule.missed.empty() && !rule.best) ||
                (countsPairs && count(rule.missed) != scorer.missedPairs(rule.kind, scorer.teamsOf(round))))
                return false;
        }
        return std::ranges::all_of(verdict.goals,
                                   [&](const GoalStanding& goal) {
                                       const double figure = scorer.figure(goal.goal.kind, columns[goal.goal.kind]++,
                                                                           scorer.teamsOf(round));
                                       return goal.best && std::abs(goal.cost - figure) < 1e-6;
                                   }) &&
               (!verdict.similar || verdict.similar->best);
    }

    static void checkEqualChances(const Scenario& scenario, int ties)
    {
        const GoalScorer scorer(scenario);
        QCOMPARE(count(scorer.best()), ties);
        QVERIFY(testing::looksUniform(ties, [&](int seed) { return scorer.teamsOf(*scenario.drawn(seed)); }));
    }

private slots:
    void drawsABestSplitAndProvesIt_data()
    {
        QTest::addColumn<int>("first");
        QTest::addColumn<int>("more");
        for (int first = 0; first < testing::askCount; ++first) {
            QTest::addRow("goal %d alone", first) << first << 0;
            QTest::addRow("goal %d and three more", first) << first << 3;
        }
    }

    void drawsABestSplitAndProvesIt()
    {
        QFETCH(int, first);
        QFETCH(int, more);
        const int rosters = qMax(first >= static_cast<int>(Ask::IfPossible) ? testing::manyRosters : 110,
                                 qEnvironmentVariableIntValue("FAIRTEAMS_ROSTERS"));
        int drawn = 0;
        for (int seed = 0; seed < rosters; ++seed) {
            Random random = Random::seeded(100 * seed + 20 * more + first);
            const Scenario scenario = testing::goalScenario(static_cast<Ask>(first), more, random);
            const GoalScorer scorer(scenario);
            const std::vector<GoalScorer::Teams> best = scorer.best();
            const Result<Round> round = scenario.drawn(seed);
            const QByteArray where =
                QByteArray::number(seed) + ' ' + (round ? QByteArray() : round.problem().text.toUtf8());
            QVERIFY2(bool(round) == !best.empty(), where);
            QVERIFY2(round || round.problem().kind != ProblemKind::Undecided, where);
            QVERIFY2(!round || std::ranges::count(best, scorer.teamsOf(*round)) == 1, where);
            QVERIFY2(!round || judgeAgrees(scenario, *round, scorer), where);
            drawn += round ? 1 : 0;
        }
        QCOMPARE_GT(drawn, rosters / 3);
    }

    void tiesAreEquallyLikelyWithNobodyAlone()
    {
        checkEqualChances(withGoal(Scenario::unrated(7, 2), GoalKind::NeverAlone, "ffffmmm", "f"), 19);
    }
    void tiesAreEquallyLikelyWithSame()
    {
        checkEqualChances(withGoal(Scenario::unrated(6, 3), GoalKind::Same, "aaabb "), 18);
    }
    void tiesAreEquallyLikelyWithEvenOut()
    {
        checkEqualChances(withGoal(Scenario::unrated(6, 2), GoalKind::Even, "112233"), 8);
    }

    void tiesAreEquallyLikelyWithNames()
    {
        Scenario scenario = Scenario::unrated(6, 2);
        testing::addGoalColumn(scenario, GoalKind::Friends, {"P1, P2"});
        checkEqualChances(scenario, 14);
        testing::addGoalColumn(scenario, GoalKind::NotWith, {"P5"});
        checkEqualChances(scenario, 10);
    }

    void tiesAreEquallyLikelyAtASimilarLevel()
    {
        Scenario scenario = Scenario::rated({9, 8, 5, 5, 5, 5}, 3);
        scenario.options.mode = Mode::Similar;
        checkEqualChances(scenario, 3 * 6);
    }

    void tiesAreEquallyLikelyWithinCapacities()
    {
        Scenario scenario = Scenario::unrated(5, 3);
        scenario.options.by = SplitBy::Capacities;
        scenario.options.capacities = {4, 1, 2};
        checkEqualChances(scenario, 30);
    }

    void tiesAreEquallyLikelyWhicheverTopicsRun()
    {
        Scenario scenario = withGoal(Scenario::unrated(5, 2), GoalKind::Choices, "AAABC");
        scenario.options.places = {{everyOtherTopic, {2, 3}}};
        checkEqualChances(scenario, 2);
        scenario = withGoal(Scenario::unrated(5, 2), GoalKind::Choices, "AAAAB");
        scenario.options.places = {{everyOtherTopic, {2, 3}}, {"C", {1, 1}}};
        checkEqualChances(scenario, 4);
    }

    void tiesAreEquallyLikelyWithRulesThatBend()
    {
        checkEqualChances(Scenario::unrated(6, 2).rule(RuleKind::PreferApart, {0, 1, 2}), 18);
        checkEqualChances(Scenario::unrated(6, 3).rule(RuleKind::PreferTogether, {0, 1, 2}), 54);
        checkEqualChances(Scenario::unrated(6, 2).rule(RuleKind::Meet, {0, 1, 2, 3}), 6);
    }

    void tiesAreEquallyLikelyInAllowedTeams()
    {
        checkEqualChances(Scenario::unrated(6, 3).onlyIn({0}, {0, 1}).onlyIn({1, 2}, {1, 2}), 27);
    }

    void tiesAreEquallyLikelyOnInheritedTeams()
    {
        checkEqualChances(Scenario::unrated(8, 2).together({0, 1}).together({2, 3}).together({4, 5}).together({6, 7}),
                          6);
        Scenario across = Scenario::unrated(6, 3).rule(RuleKind::Across, {0, 1, 2}).rule(RuleKind::Across, {3, 4, 5});
        across.options.basis = {ActivityId{2}, Relation::Across};
        checkEqualChances(across, 36);
    }
};

FAIRTEAMS_TEST(GoalBruteForceTest)
#include "GoalBruteForceTest.moc"
