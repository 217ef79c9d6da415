#include "core/edit/CreateAllTeams.h"
#include "core/edit/Invariants.h"
#include "core/edit/Loss.h"
#include "core/edit/Moves.h"
#include "core/edit/PersonEdits.h"
#include "core/edit/TeamEdits.h"
#include "core/edit/UpdateTeams.h"
#include "tests/support/Agendas.h"
#include "tests/support/CommandLine.h"
#include "tests/support/GoalScenarios.h"
#include "tests/support/GoalScorer.h"
#include "tests/support/Suite.h"

using namespace fairteams;
using namespace fairteams::testing;

/// Teams that are built on those of another activity.
class BasisTest : public QObject
{
    Q_OBJECT

    static constexpr ActivityId pairs{2};
    static constexpr ActivityId fours{3};
    static constexpr ActivityId experts{4};
    static constexpr ActivityId home{5};

    static Class withAllTeams(const Class& whole)
    {
        return edited(whole, pairs, [](Class& next, ActivityId) {
            Random random = Random::seeded(next.nextPlanId);
            Progress progress;
            QVERIFY(createAllTeams(next, false, random, progress));
        });
    }

    /// The later activities stand first, so that the order of the tabs cannot help.
    static Class jigsaw()
    {
        Class whole = asClass(workshop(24, 2, 1));
        addSession(whole, "Pairs", 12);
        addSession(whole, "Fours", 6).options.basis = {pairs, Relation::Join};
        addSession(whole, "Experts", 4).options.basis = {fours, Relation::Across};
        addSession(whole, "Home", 2).options.basis = {fours, Relation::Again};
        std::ranges::reverse(whole.activities);
        return withAllTeams(whole);
    }

    static Split splitOf(const Class& whole, ActivityId id) { return planOf(whole.activity(id)).rounds.at(0); }
    static Outdated outdated(const Class& whole, ActivityId id) { return whyOutdated(whole, viewOf(whole, id)); }

    /// In how many teams of the later split each team of the earlier is, at least and at most.
    static std::pair<int, int> scattering(const Split& earlier, const Split& later)
    {
        std::set<int> numbers;
        for (const People& team : earlier.teams) {
            std::set<int> places;
            for (const PersonId id : team)
                places.insert(later.placeOf(id));
            numbers.insert(count(places));
        }
        return {*numbers.begin(), *numbers.rbegin()};
    }

    static void checkJigsaw(const Class& whole)
    {
        QCOMPARE(scattering(splitOf(whole, pairs), splitOf(whole, fours)), std::pair(1, 1));
        QCOMPARE(scattering(splitOf(whole, fours), splitOf(whole, experts)), std::pair(4, 4));
        QCOMPARE(splitOf(whole, home).teams, splitOf(whole, fours).teams);
        for (const ActivityId id : {fours, experts, home})
            QVERIFY(!outdated(whole, id).any());
        QVERIFY(!checkInvariants(whole));
    }

private slots:
    void nobodyStaysAloneInAPair()
    {
        Class whole = asClass(workshop(24, 2, 1));
        SplitOptions& options = addSession(whole, "Pairs", 12).options;
        options.by = SplitBy::TeamSize;
        options.teamSize = 2;
        whole = withAllTeams(whole);
        whole.activity(pairs).away.insert(whole.people.front().id);
        QVERIFY(outdated(whole, pairs).attendance);

        Random random = Random::seeded(1);
        Progress progress;
        QVERIFY(updateTeams(whole, pairs, random, progress));
        const Split mended = splitOf(whole, pairs);
        QCOMPARE(count(mended.teams), 11);
        QCOMPARE(std::ranges::min(mended.teams, {}, &People::size).size(), 2U);
        QVERIFY(!outdated(whole, pairs).any());
    }

    void agreesWithBruteForce_data()
    {
        QTest::addColumn<int>("relation");
        QTest::newRow("join") << static_cast<int>(Relation::Join);
        QTest::newRow("across") << static_cast<int>(Relation::Across);
    }

    void agreesWithBruteForce()
    {
        QFETCH(int, relation);
        int drawn = 0;
        for (int seed = 0; seed < 2 * manyRosters; ++seed) {
            Random random = Random::seeded(seed);
            Scenario scenario = Scenario::unrated(6 + random.below(2), 2 + random.below(2));
            for (int more = 0; more < seed % 3; ++more)
                ask(scenario,
                    std::array{Ask::Mix, Ask::Friends, Ask::IfPossible, Ask::OnlyIn, Ask::NotWith, Ask::Meet}.at(
                        random.below(6)),
                    random);
            ActivityView view;
            std::tie(view.roster, view.rules, view.options) =
                std::tie(scenario.roster, scenario.rules, scenario.options);
            Class whole = asClass(view);
            const ActivityId basis = addSession(whole, "First", 2).info.id;
            whole.activities.front().options.basis = {basis, static_cast<Relation>(relation)};

            inheritTeams(scenario, static_cast<Relation>(relation), 4, random);
            Split first{{People()}, {}};
            for (const Rule& rule : scenario.rules) {
                if (rule.isInherited)
                    first.teams.push_back(boundPeople(rule, RosterIndex(scenario.roster)));
            }
            adoptPlan(whole, basis, {{first}});

            const GoalScorer scorer(scenario);
            const std::vector<GoalScorer::Teams> best = scorer.best();
            const Result<Draw> plan = drawSeeded(requestFor(viewOf(whole), false, false), seed);
            QVERIFY2(bool(plan) == !best.empty(), QByteArray::number(seed));
            Round round;
            round.split = plan ? plan->plan.rounds.front() : Split();
            QVERIFY2(!plan || std::ranges::count(best, scorer.teamsOf(round)) == 1, QByteArray::number(seed));
            drawn += plan ? 1 : 0;
        }
        QCOMPARE_GT(drawn, manyRosters);
    }

    void drawsEachAfterItsBasisAndKeepsColours()
    {
        const Class whole = jigsaw();
        checkJigsaw(whole);
        int sameBib = 0;
        for (const Person& person : whole.people) {
            const auto bibIn = [&](ActivityId id) {
                return whole.activity(id).teams.bib(splitOf(whole, id).placeOf(person.id));
            };
            sameBib += bibIn(pairs) == bibIn(fours) ? 1 : 0;
            QCOMPARE(bibIn(home), bibIn(fours));
        }
        QCOMPARE(sameBib, 12);
    }

    void isOutOfDateOnceItsBasisChanges()
    {
        Class whole = edited(jigsaw(), pairs, [](Class& next, ActivityId id) {
            adoptDraw(next, id, *drawSeeded(requestFor(viewOf(next, id), true, false), 7));
        });
        QVERIFY(outdated(whole, fours).basis);
        QVERIFY(!outdated(whole, home).any());
        QCOMPARE(activityStates(whole).at(home), ActivityState::ToRedraw);
        checkJigsaw(withAllTeams(whole));

        whole = edited(jigsaw(), fours,
                       [](Class& next, ActivityId id) { renameTeam(next, next.activity(id).teams.all[0].id, "Owls"); });
        QVERIFY(outdated(whole, home).basis);
        QVERIFY(!outdated(whole, experts).any());
        QCOMPARE(withAllTeams(whole).activity(home).teams.name(0), "Owls");
    }

    void followsASwapWithFewMovesOnceItIsHandedOut()
    {
        Class whole = jigsaw();
        whole.activity(fours).info.handedOut = true;
        const Split before = splitOf(whole, fours);
        whole = edited(whole, pairs, [&](Class& next, ActivityId id) {
            swapPeople(next, id, 0, before.teams[0][0], before.teams[1][0]);
        });
        QVERIFY(!needsNewDraw(viewOf(whole, fours), outdated(whole, fours)));
        Random random = Random::seeded(1);
        Progress progress;
        QCOMPARE(count(updateTeams(whole, fours, random, progress)->moved), 2);
        QCOMPARE(scattering(splitOf(whole, pairs), splitOf(whole, fours)), std::pair(1, 1));
    }

    void aWalkInStaysWithTheirPairThroughTheDay()
    {
        Class whole = jigsaw();
        whole.hasAgenda = true;
        whole = withAllTeams(edited(whole, pairs, [](Class& next, ActivityId) { addPerson(next, "Late"); }));
        QCOMPARE_GE(splitOf(whole, home).placeOf(whole.people.back().id), 0);
        QCOMPARE(scattering(splitOf(whole, pairs), splitOf(whole, fours)), std::pair(1, 1));
        QCOMPARE(splitOf(whole, home).teams, splitOf(whole, fours).teams);
    }

    void deletingABasisIsALossAndACircleIsRefused()
    {
        const Class whole = jigsaw();
        const Class without = edited(whole, fours, deleteActivity);
        QCOMPARE(std::ranges::count(lossOf(whole, without, fours), LossKind::Basis, &Loss::kind), 2);
        QVERIFY(!without.activity(home).options.basis);
        QVERIFY(!checkInvariants(without));

        Class circle = whole;
        circle.activity(pairs).options.basis = {home, Relation::Across};
        QVERIFY(checkInvariants(circle));
    }

    void hasFlags()
    {
        const QTemporaryDir folder;
        const auto run = [&](const QString& arguments) { return runCli(arguments, numberedPeople(24), folder.path()); };
        for (const char* call :
             {"read - --save c.fairteams", "activity c.fairteams Pairs --size 2",
              "activity c.fairteams Fours --size 4 --join pairs",
              "activity c.fairteams Experts --teams 4 --across Fours", "activity c.fairteams Home --again Fours"})
            QCOMPARE(run(call).status, 0);
        const CliRun day = run("split c.fairteams --agenda --format json");
        QCOMPARE(day.json()["repeats"].toInt(-1), 0);
        QCOMPARE(day.round(3)["teams"], day.round(1)["teams"]);
        QVERIFY(run("split c.fairteams --activity Home").errors.contains("“Fours”"));
        QCOMPARE(run("activity c.fairteams Pairs --across Home").status, 2);
        QCOMPARE(run("activity c.fairteams Other --join Pairs --again Fours").status, 2);
    }
};

FAIRTEAMS_TEST(BasisTest)
#include "BasisTest.moc"
