#include "core/plan/RoundByRound.h"
#include "core/plan/meetings/Repeats.h"
#include "core/plan/repair/Adjust.h"
#include "core/store/ClassFile.h"
#include "tests/support/Suite.h"
#include "tests/support/Workshop.h"

using namespace fairteams;
using namespace fairteams::testing;

/// Classes in which two parts of the program could disagree about rules, hosts or the history.
class StoredCasesTest : public QObject
{
    Q_OBJECT

    static ActivityView stored(const QString& name)
    {
        return viewOf(loadClass(dataPath("classes/" + name + ".fairteams"))->data);
    }

private slots:
    void eveningOutKeepsAPairOnTheBenchTogether()
    {
        const ActivityView data = stored("benched-pair");
        QVERIFY(mendSizes(problemFor(data, 0), data.plan.rounds[0]).empty());
    }

    void aSwapLeavesHostsAtTheirTables()
    {
        const ActivityView data = stored("hosts");
        const Swap swap = suggestSwap(problemFor(data, 0), data.plan.rounds[0]).value();
        QVERIFY(!data.roster.find(swap.first)->leader && !data.roster.find(swap.second)->leader);
    }

    void aRememberedPlanDoesNotRepeatItselfAfterAnAbsence()
    {
        QCOMPARE(describe(findRepeats(stored("remembered-plan"), false)), "Nobody meets twice.");
    }

    void aHugeToleranceAllowsAnySpread()
    {
        const ActivityView data = stored("huge-tolerance");
        DrawRequest request{data};
        Rating widest;
        for (int seed = 0; seed < 20; ++seed) {
            request.options.tolerance = Rating{data.options.tolerance.value_or(Rating()).milli - seed * 12'345'678'901};
            const Result<Round> round = [&] {
                Random random = Random::seeded(seed);
                Progress progress;
                return drawRound({problemFor(request, 0)}, random, progress);
            }();
            QVERIFY(round->equalChances);
            widest = std::max(widest, *judge({data.roster, data.rules, data.options}, round->split).spread);
        }
        QCOMPARE_GT(widest, Rating::whole(1));
    }

    void onlyTheHostInAClashGivesWayAndIsNamed()
    {
        DrawRequest request = workshop(16, 4, 3, 4);
        request.options.hosts = true;
        request.plan.rounds = {drawSeeded(request, 1)->plan.rounds[0]};
        request.plan.rounds[0].played = true;
        addRule(request, RuleKind::Together, {0, 1});
        const Draw result = *drawSeeded(request, 2);
        QVERIFY(isWhole(result.plan, request));
        QStringList moved;
        for (const Participant& person : request.roster.people) {
            if (person.leader && result.plan.rounds[2].placeOf(person.id) != request.plan.rounds[0].placeOf(person.id))
                moved += person.name;
        }
        QCOMPARE(count(moved), 1);
        QCOMPARE(result.notes.at(0).text, "The rules come first, so these hosts change tables: " + moved[0] + ".");
    }

    void aStoppedPlanStillSharesTheBench()
    {
        DrawRequest request = benchedWorkshop(10, 4, 3, 2);
        request.options.hosts = true;
        Random random = Random::seeded(1);
        Progress progress;
        progress.stop = true;
        const Plan plan = draw(request, random, progress)->plan;
        QVERIFY(isWhole(plan, request) && hostsStay(plan, request.roster));
        QCOMPARE(benchTurns(plan, request.roster).second, 1);
    }

    void aRoundThatCannotBeDrawnIsNoted()
    {
        DrawRequest request = benchedWorkshop(61, 12, 2);
        Random random = Random::seeded(1);
        while (count(request.rules) < 400) {
            if (const int a = random.below(60), b = random.below(60); a % 5 != b % 5)
                addRule(request, RuleKind::Apart, {a, b});
        }
        Progress progress;
        RoundByRound drawer(request, random, progress);
        const DraftRound first{*drawer.drawFirst()};
        progress.stop = true;
        QCOMPARE(count(drawer.drawRest(first)), 2);
        QVERIFY(drawer.notes().at(0).text.contains("gave up on the rules in a later round"));
    }
};

FAIRTEAMS_TEST(StoredCasesTest)
#include "StoredCasesTest.moc"
