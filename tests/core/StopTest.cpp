#include "core/solve/DrawRound.h"
#include "tests/support/Stopping.h"
#include "tests/support/Suite.h"

#include <set>

using namespace fairteams;
using namespace fairteams::testing;

/// That a draw ends soon, told by the work that it does and never by the clock. bench-stop measures the time.
class StopTest : public QObject
{
    Q_OBJECT

    static Result<Draw> drawStopped(const DrawRequest& request)
    {
        Random random = Random::seeded(1);
        Progress progress;
        progress.stop = true;
        return draw(request, random, progress);
    }

    static Result<Round> firstRound(const DrawRequest& request, qint64 steps = budgets::round)
    {
        Random random = Random::seeded(1);
        Progress progress;
        const RoundProblem problem = problemFor(request, 0);
        return drawRound({.problem = problem, .steps = steps}, random, progress);
    }

    static int differentBenches(const Plan& plan)
    {
        std::set<People> benches;
        for (const Split& round : plan.rounds)
            benches.insert(round.bench);
        return count(benches);
    }

private slots:
    void leavesAWholePlanOrSaysThatItIsUndecided()
    {
        for (const HardDraw& each : hardDraws()) {
            if (each.people > 301)
                continue;
            const DrawRequest request = each.make(each.people);
            const Result<Draw> drawn = drawStopped(request);
            if (!drawn) {
                QVERIFY2(!request.rules.empty() || request.options.has(GoalKind::Same), qPrintable(each.name));
                QVERIFY2(drawn.problem().kind == ProblemKind::Undecided || each.name == u"clash",
                         qPrintable(each.name));
                continue;
            }
            QVERIFY2(seatsEveryoneByTheRules(drawn->plan, request), qPrintable(each.name));
            QCOMPARE(std::ranges::count(drawn->notes, NoteKind::Stopped, &Note::kind), 1);
        }
    }

    void provesNothingThatItHasNotSearched()
    {
        const DrawRequest plain = rated(workshop(12, 3, 3));
        for (const DrawRequest& request : {plain, withChoices(plain, 5, {2, 5})}) {
            const Plan plan = drawStopped(request)->plan;
            for (const Split& round : plan.rounds) {
                QCOMPARE(round.proof, Fingerprint::None);
                QCOMPARE(round.goalProof.print, Fingerprint::None);
            }
        }
    }

    void drawsOnlyAFewMoreRoundsOfACrowd()
    {
        constexpr int people = 1'000;
        for (const GameFormat format : {GameFormat::None, GameFormat::Matches}) {
            const DrawRequest request = withGames(benchedWorkshop(people, 11, 12), format);
            const Plan plan = drawStopped(request)->plan;
            QVERIFY(isWhole(plan, request));
            QCOMPARE(differentBenches(plan), 1 + budgets::laterRoundsGrace / people);
        }
    }

    void aFlowThatIsCutShortIsNoProofThatTopicsAreImpossible()
    {
        DrawRequest request = withChoices(workshop(6'000, 2, 1), 550, {8, 14}, limits::maxChoices);
        QCOMPARE(drawStopped(request).problem().kind, ProblemKind::Undecided);
    }

    void choicesOfFewUnitsAreSettledInFewSteps()
    {
        DrawRequest request = withChoices(rated(workshop(15, 2, 1), 5), 5, {0, 5}, 2);
        addRule(request, RuleKind::Together, {0, 1, 2, 3, 4});
        const Result<Round> round = firstRound(request);
        QVERIFY(round->spreadProven && round->equalChances);
        QCOMPARE_LT(round->stepsSpent, budgets::round / 10);
    }

    void tiedSetsOfTopicsShareOneBudget()
    {
        DrawRequest request = withChoices(rated(workshop(12, 2, 1), 99), 1, {0, 6}, 0);
        for (int column = 0; column < 3; ++column) {
            addGoal(request, GoalKind::Choices,
                    [=](int person) { return person < 2 ? QString::number(3 * person + column) : QString(); });
        }
        constexpr qint64 steps = 4'000'000;
        const Result<Round> round = firstRound(request, steps);
        QVERIFY(unplaced(round->split, request.roster).empty());
        QVERIFY(!round->equalChances);
        QCOMPARE_LT(round->stepsSpent, budgets::round / 4);
    }
};

FAIRTEAMS_TEST(StopTest)
#include "StopTest.moc"
