#include "core/objective/Proof.h"
#include "core/edit/HistoryEdits.h"
#include "core/edit/Moves.h"
#include "core/store/ClassFormat.h"
#include "tests/support/Suite.h"
#include "tests/support/Views.h"
#include "tests/support/Workshop.h"

using namespace fairteams;
using namespace fairteams::testing;

/// What stays true of a drawn plan as the class changes: its proof, and its place in the history.
class ProofTest : public QObject
{
    Q_OBJECT

    static ActivityView drawnClass(int rounds = 1)
    {
        DrawRequest request = workshop(12, 3, rounds);
        Random random = Random::seeded(1);
        rateByChance(request, 9, random);
        addMixedColumn(request, "Group", 2);
        addRule(request, RuleKind::Pin, {0}, 1);
        request.plan = drawSeeded(request, 1)->plan;
        return request;
    }

    static bool survives(const std::function<void(ActivityView&)>& change)
    {
        ActivityView data = drawnClass();
        change(data);
        const bool best = judge(data, 0).best;
        stampProofs(data);
        if (best != (data.plan.rounds[0].proof != Fingerprint::None) || best != judge(data, 0).best)
            qFatal("Refreshing the proofs changed the verdict.");
        return best;
    }

private slots:
    void aProofSurvivesWhatTheDrawDoesNotRead()
    {
        QVERIFY(survives([](ActivityView& data) { data.roster.people[2].name = "Wren"; }));
        QVERIFY(
            survives([](ActivityView& data) { data.roster.people[2].cells[columnOf(data.roster, "Shoes")] = "38"; }));
        QVERIFY(survives([](ActivityView& data) { std::ranges::reverse(data.roster.people); }));
        QVERIFY(survives([](ActivityView& data) {
            testing::editView(data, [&](Class& whole, ActivityId id) {
                setLocked(whole, id, 0, {PersonId{3}, PersonId{4}}, true);
            });
        }));
        QVERIFY(survives([](ActivityView& data) { data = viewOf(*decodeClass(*encodeClass(asClass(data)))); }));
    }

    void aProofEndsWithAnythingThatItRestsOn()
    {
        QVERIFY(!survives([](ActivityView& data) { data.roster.people[2].rating = Rating{1}; }));
        QVERIFY(!survives([](ActivityView& data) { data.roster.people[2].attendance = Attendance::Absent; }));
        QVERIFY(
            !survives([](ActivityView& data) { data.roster.people[2].cells[columnOf(data.roster, "Group")] = "1"; }));
        QVERIFY(
            !survives([](ActivityView& data) { data.roster.people[2].leader = data.roster.people[3].leader = true; }));
        QVERIFY(!survives([](ActivityView& data) { data.options.goals.clear(); }));
        QVERIFY(!survives([](ActivityView& data) { data.options.balance = Balance::Average; }));
        QVERIFY(!survives([](ActivityView& data) { data.options.teamCount = 4; }));
        QVERIFY(!survives([](ActivityView& data) { data.rules.clear(); }));
        QVERIFY(!survives([](ActivityView& data) {
            data.rules.push_back(makeRule(RuleKind::Apart, {PersonId{2}, PersonId{3}}, data.roster));
        }));
        QVERIFY(!survives(
            [](ActivityView& data) { std::swap(data.plan.rounds[0].teams[0][0], data.plan.rounds[0].teams[2][0]); }));
    }

    void aPlanKeepsItsIdUntilAllOfItIsDrawnAgain()
    {
        ActivityView data = drawnClass(2);
        data.history.on = true;
        remember(data, QDate(2026, 1, 5));
        data.roster.people[5].attendance = Attendance::Absent;
        QVERIFY(!isRemembered(data) && pastRounds(data).empty());
        remember(data, QDate(2026, 1, 5));
        QCOMPARE(count(data.history.draws), 1);
        QCOMPARE(count(problemFor(requestFor(data, false, false), 0).earlier), 2);
        testing::editView(data, [&](Class& whole, ActivityId id) { setPlayed(whole, id, 0, true); });
        const DrawRequest rest = requestFor(data, false, false);
        QCOMPARE(count(problemFor(rest, 1).earlier), 1);
        QCOMPARE(drawSeeded(rest, 1)->plan.id, data.history.draws[0].plan.id);
    }
};

FAIRTEAMS_TEST(ProofTest)
#include "ProofTest.moc"
