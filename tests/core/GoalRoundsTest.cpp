#include "core/objective/Proof.h"
#include "core/plan/Draw.h"
#include "core/plan/repair/Adjust.h"
#include "core/plan/repair/Replan.h"
#include "core/store/ClassFormat.h"
#include "core/view/GoalChips.h"
#include "tests/support/GoalScenarios.h"
#include "tests/support/Suite.h"
#include "tests/support/Views.h"

using namespace fairteams;
using testing::Scenario;
using testing::withGoal;

/// Goals beside rounds, the bench, latecomers, advice and proofs.
class GoalRoundsTest : public QObject
{
    Q_OBJECT

    static ActivityView drawnClass(const Scenario& scenario, int rounds = 1)
    {
        ActivityView data;
        std::tie(data.roster, data.rules, data.options) = std::tie(scenario.roster, scenario.rules, scenario.options);
        data.options.rounds = rounds;
        Random random = Random::seeded(1);
        Progress progress;
        goOnFrom(data, *draw(requestFor(data, false, false), random, progress));
        return data;
    }

    static bool meetsAll(const ActivityView& data)
    {
        for (int round = 0; round < count(data.plan.rounds); ++round) {
            if (!std::ranges::all_of(judge(data, round).goals, [](const GoalStanding& goal) { return goal.cost == 0; }))
                return false;
        }
        return true;
    }

    static std::vector<int> sizesIn(const Split& split)
    {
        std::vector<int> sizes(split.teams.size());
        std::ranges::transform(split.teams, sizes.begin(), [](const People& team) { return count(team); });
        return sizes;
    }

    static int placeOfLatecomer(const ActivityView& before, const QString& cell)
    {
        ActivityView data = before;
        const PersonId late = testing::enrol(data.roster, {.name = "Late", .cells = {{"Column 1", cell}}});
        Random random = Random::seeded(1);
        return seatLatecomers(problemFor(data, 0), data.plan.rounds[0], {late}, random).placeOf(late);
    }

private slots:
    void everyRoundKeepsItsGoals()
    {
        Scenario scenario = withGoal(Scenario::unrated(24, 6), GoalKind::Same, "aaaaaaaaaaaabbbbbbbbbbbb");
        testing::addGoalColumn(scenario, GoalKind::NotWith, {"P1, P2", "P3"});
        scenario = withGoal(scenario, GoalKind::NeverAlone, "mmmmffffmmmmffffffmmmmmm", "f");
        scenario.options.wishes = {{{scenario.id(23)}, {{scenario.id(22)}, {scenario.id(21)}}}};
        const ActivityView data = drawnClass(scenario, 3);
        QVERIFY(meetsAll(data));
        QVERIFY(data.plan.rounds[0].teams != data.plan.rounds[1].teams);
    }

    void eachValueHasItsOwnLeftovers()
    {
        Scenario scenario = withGoal(Scenario::unrated(31, 2), GoalKind::Same, QString(14, u'a') + QString(17, u'b'));
        QCOMPARE(sizesIn(drawnClass(scenario.perTeam(6, Leftover::Even)).plan.rounds[0]),
                 (std::vector{6, 6, 5, 5, 5, 4}));
        QCOMPARE(sizesIn(drawnClass(scenario.perTeam(6, Leftover::Last)).plan.rounds[0]),
                 (std::vector{6, 6, 6, 6, 5, 2}));
        const ActivityView benched = drawnClass(scenario.perTeam(6, Leftover::Bench), 2);
        QVERIFY(meetsAll(benched));
        for (const Split& round : benched.plan.rounds)
            QCOMPARE(sizesIn(round), std::vector(4, 6));
        QVERIFY(std::ranges::find_first_of(benched.plan.rounds[0].bench, benched.plan.rounds[1].bench) ==
                benched.plan.rounds[0].bench.end());
    }

    void aLatecomerJoinsTheirValueOrTheirChoice()
    {
        const ActivityView same = drawnClass(withGoal(Scenario::unrated(6, 2), GoalKind::Same, "aaaabb"));
        QCOMPARE(placeOfLatecomer(same, "a"), 0);
        QCOMPARE(placeOfLatecomer(same, "c"), noPlace);
        QVERIFY(mendSizes(problemFor(same, 0), same.plan.rounds[0]).empty());
        ActivityView chosen = drawnClass(withGoal(Scenario::unrated(6, 2), GoalKind::Choices, "AAAABB"));
        QCOMPARE(placeOfLatecomer(chosen, "A"), 0);
        QVERIFY(mendSizes(problemFor(chosen, 0), chosen.plan.rounds[0]).empty());
        chosen.options.places = {{"A", {0, 4}}};
        QCOMPARE(placeOfLatecomer(chosen, "A"), 1);
    }

    void replanningStaysWithinTheCapacities()
    {
        Scenario scenario = Scenario::unrated(8, 2);
        scenario.options.by = SplitBy::Capacities;
        scenario.options.capacities = {2, 7};
        ActivityView data = drawnClass(scenario, 2);
        testing::enrol(data.roster, {.name = "Late"});
        Random random = Random::seeded(1);
        QCOMPARE(sizesIn(replanGently(data, random).plan.rounds[1]), (std::vector{2, 7}));
        testing::enrol(data.roster, {.name = "Later"});
        QCOMPARE(count(replanGently(data, random).unseated), 1);
    }

    void aSuggestedSwapHelpsAGoal()
    {
        Scenario scenario = withGoal(Scenario::unrated(6, 2), GoalKind::NeverAlone, "fmmfmm", "f");
        const Split split = scenario.split({{0, 1, 2}, {3, 4, 5}});
        QCOMPARE(suggestSwap(scenario, split)->helps, LineId::NeverAlone);
        QVERIFY(!suggestSwap(withGoal(scenario, GoalKind::Same, "aaabbb"), split));
        scenario = Scenario::rated({9, 8, 1, 7, 2, 3}, 2);
        scenario.options.mode = Mode::Similar;
        QCOMPARE(suggestSwap(scenario, split)->helps, LineId::Similar);
    }

    void aProofIsStoredAndEndsWithItsProblem()
    {
        ActivityView data = drawnClass(withGoal(Scenario::unrated(6, 3), GoalKind::NeverAlone, "fffmmm", "f"));
        const auto explanation = [&](bool searched) {
            stampProofs(data);
            const Verdict verdict = judge(data, 0);
            return goalChips(ShownView(data, Audience::Teacher), 0, &verdict, searched).front().explanation;
        };
        data = viewOf(*decodeClass(*encodeClass(testing::asClass(data))));
        QVERIFY(explanation(false).contains("impossible"));
        data.roster.people[3].cells[testing::columnOf(data.roster, "Column 1")] = "f";
        QVERIFY(!explanation(false).contains("impossible") && !explanation(false).contains("best found"));
    }

    void theProofOfTheChoicesEndsWhenAClosedTopicCouldRun()
    {
        Scenario scenario = withGoal(Scenario::unrated(5, 2), GoalKind::Choices, "AAAAB");
        scenario.options.places = {{"B", {3, 9}}, {"A", {3, 9}}};
        ActivityView data = drawnClass(scenario);
        QCOMPARE(data.plan.topics, QStringList{"A"});
        QVERIFY(judge(data, 0).goals.front().best);
        data.options.places.front().range.least = 1;
        QVERIFY(!judge(data, 0).goals.front().best);
    }

    void theHistoryBreaksTiesAmongTheBest()
    {
        Scenario scenario = Scenario::rated({9, 9, 9, 9, 2, 2}, 3);
        scenario.options.mode = Mode::Similar;
        scenario.earlier = {scenario.split({{0, 1}, {2, 3}, {4, 5}}), scenario.split({{0, 2}, {1, 3}, {4, 5}})};
        const Split split = scenario.drawn(1)->split;
        QCOMPARE(split.placeOf(scenario.id(0)), split.placeOf(scenario.id(3)));
        QCOMPARE(split.placeOf(scenario.id(4)), split.placeOf(scenario.id(5)));
    }
};

FAIRTEAMS_TEST(GoalRoundsTest)
#include "GoalRoundsTest.moc"
