#include "core/cells/RuleLines.h"
#include "core/edit/RuleEdits.h"
#include "core/plan/repair/Adjust.h"
#include "core/plan/repair/PlaceTheRest.h"
#include "core/plan/repair/Replan.h"
#include "tests/support/Agendas.h"
#include "tests/support/CommandLine.h"
#include "tests/support/GoalScenarios.h"
#include "tests/support/GoalScorer.h"
#include "tests/support/Suite.h"

using namespace fairteams;
using namespace fairteams::testing;

/// If possible, Meet at least once and Only in these teams. GoalBruteForceTest has them in a single round.
class BendingRulesTest : public QObject
{
    Q_OBJECT

    static std::vector<int> firstPeople(int people)
    {
        std::vector<int> positions(people);
        std::iota(positions.begin(), positions.end(), 0);
        return positions;
    }

    static ActivityView drawn(const DrawRequest& request, int seed)
    {
        ActivityView view = request;
        view.plan = drawSeeded(request, seed)->plan;
        return view;
    }

    static RuleStanding standingOf(const ActivityView& view) { return judge(view, 0).bendingRules.at(0); }

    /// Tries every plan of the scenario's best splits, which it takes without the rules to meet.
    static int fewestMissed(Scenario scenario, int rounds)
    {
        const PersonPairs wanted = scenario.meetings;
        std::erase_if(scenario.rules, [](const Rule& rule) { return rule.kind == RuleKind::Meet; });
        std::set<PersonPairs> ofRounds;
        for (const GoalScorer::Teams& teams : GoalScorer(scenario).best()) {
            const auto meetings = meetingsOf({{scenario.split(teams)}});
            PersonPairs met = wanted;
            std::erase_if(met, [&](const PersonPair& pair) { return !meetings.contains(pair); });
            ofRounds.insert(met);
        }
        std::set<PersonPairs> ofPlans{{}};
        for (int round = 0; round < rounds; ++round) {
            std::set<PersonPairs> longer;
            for (const PersonPairs& before : ofPlans) {
                for (PersonPairs met : ofRounds) {
                    met.insert(before.begin(), before.end());
                    longer.insert(met);
                }
            }
            ofPlans = longer;
        }
        return ofPlans.empty() ? -1 : count(wanted) - count(std::ranges::max(ofPlans, {}, &PersonPairs::size));
    }

private slots:
    void fiveApartInThreeTeamsGiveTwoPairs()
    {
        DrawRequest request = workshop(12, 3, 1);
        addRule(request, RuleKind::PreferApart, firstPeople(5));
        for (int seed = 0; seed < 20; ++seed) {
            const ActivityView view = drawn(request, seed);
            QCOMPARE(sizesOf(view.plan.rounds[0]), (std::vector{4, 4, 4}));
            QCOMPARE(count(standingOf(view).missed), 2);
            QVERIFY(standingOf(view).best);
        }
    }

    void holdsWithRandomSizes()
    {
        DrawRequest request = workshop(24, 4, 1);
        request.options.mode = Mode::Random;
        addRule(request, RuleKind::PreferApart, firstPeople(4));
        addRule(request, RuleKind::PreferTogether, {4, 5, 6});
        addRule(request, RuleKind::Meet, {7, 8, 9});
        for (int seed = 0; seed < 10; ++seed) {
            const std::vector<RuleStanding> rules = judge(drawn(request, seed), 0).bendingRules;
            QCOMPARE(count(rules), 3);
            QVERIFY(std::ranges::all_of(rules, [](const RuleStanding& rule) { return rule.missed.empty(); }));
        }
    }

    void oneMeetsTwelveInThreeRounds()
    {
        DrawRequest request = workshop(42, 7, 3);
        addRule(request, RuleKind::Meet, firstPeople(13));
        for (int seed = 0; seed < 5; ++seed) {
            const auto meetings = meetingsOf(drawn(request, seed).plan);
            for (int other = 2; other <= 13; ++other)
                QVERIFY(meetings.contains({PersonId{1}, PersonId{other}}));
            QCOMPARE_LE(3 * 7 * 15 - count(meetings), 2);
        }
    }

    void meetsAsManyAsAnyPlanDoes()
    {
        int compared = 0;
        for (int seed = 0; seed < 2 * manyRosters; ++seed) {
            Random random = Random::seeded(seed);
            Scenario scenario = Scenario::unrated(5 + random.below(2), 2 + random.below(2));
            scenario.options.rounds = 2 + random.below(2);
            for (const Ask what : {Ask::Meet, Ask::Meet})
                ask(scenario, what, random);
            if (seed % 2 == 1) {
                scenario.rule(static_cast<RuleKind>(random.below(2)), somePeople(5, 2, random)).pin(random.below(5), 0);
                scenario.onlyIn({random.below(5)}, somePeople(scenario.options.teamCount, 2, random));
            }
            const int fewest = fewestMissed(scenario, scenario.options.rounds);
            // What ranks later must not change that.
            ask(scenario, std::array{Ask::Strength, Ask::Mix, Ask::IfPossible}.at(seed % 3), random);
            DrawRequest request;
            std::tie(request.roster, request.rules, request.options) =
                std::tie(scenario.roster, scenario.rules, scenario.options);
            request.isFirstDraft = seed % 20 > 0;
            const Result<Draw> plan = drawSeeded(request, seed);
            QCOMPARE(bool(plan), fewest >= 0);
            if (!plan)
                continue;
            request.plan = plan->plan;
            QVERIFY2(count(standingOf(request).missed) == fewest, QByteArray::number(seed));
            ++compared;
        }
        QCOMPARE_GT(compared, manyRosters);
    }

    void saysWhenCountingRulesOutMoreMeetings()
    {
        DrawRequest request = workshop(30, 10, 2);
        addRule(request, RuleKind::Meet, firstPeople(7));
        const RuleStanding standing = standingOf(drawn(request, 1));
        QCOMPARE(count(standing.missed), 2);
        QVERIFY(standing.best);
    }

    void meetsWithABenchHostsRatingsMatchesAndTopics_data()
    {
        QTest::addColumn<int>("variant");
        for (int variant = 0; variant < 5; ++variant)
            QTest::addRow("%d", variant) << variant;
    }

    void meetsWithABenchHostsRatingsMatchesAndTopics()
    {
        QFETCH(int, variant);
        Random random = Random::seeded(variant);
        DrawRequest request = variant == 0 ? benchedWorkshop(19, 4, 3) : workshop(16, 4, 3, variant == 1 ? 4 : 0);
        request.options.hosts = variant == 1;
        request.options.stations = variant == 1;
        if (variant == 2)
            rateByChance(request, 10, random);
        if (variant == 3)
            request.options.games.format = GameFormat::Matches;
        if (variant == 4) {
            for (int person = 0; person < 16; ++person)
                setCells(request.roster, person, {{"Topic", QString(QChar(u'A' + person % 4))}});
            request.options.goals = {{GoalKind::Choices, columnOf(request.roster, "Topic")}};
            request.options.by = SplitBy::Choices;
        }
        addRule(request, RuleKind::Meet, {15, 0, 5, 6, 7, 8, 9});
        const ActivityView view = drawn(request, 1);
        QCOMPARE(count(view.plan.rounds), 3);
        QVERIFY(standingOf(view).missed.empty());
        QVERIFY(variant != 0 || benchTurns(view.plan, view.roster).second == 1);
        QVERIFY(variant != 1 || hostsStay(view.plan, view.roster));
        // Another round could have had the pairs, so no round is best by itself.
        QVERIFY(!judge(view, 0).best);
    }

    void meetsOverADay()
    {
        DrawRequest people = workshop(24, 2, 1);
        addRule(people, RuleKind::Meet, firstPeople(7));
        Class whole = asClass(people);
        addSession(whole, "Fours", 6);
        addSession(whole, "Trios", 8).away = {PersonId{2}, PersonId{3}};
        addSession(whole, "Pairs", 12).away = {PersonId{2}, PersonId{24}};
        for (int seed = 0; seed < 5; ++seed) {
            const Class day = plannedWithSeed(whole, seed);
            for (const Activity* activity : day.dayOrder())
                QVERIFY2(standingOf(viewOf(day, activity->info.id)).missed.empty(), QByteArray::number(seed));
        }
    }

    void theBenchPartsNoPairWithoutNeed()
    {
        DrawRequest request = benchedWorkshop(9, 4, 1);
        addRule(request, RuleKind::PreferTogether, {0, 1});
        addRule(request, RuleKind::PreferTogether, {2, 3});
        for (int seed = 0; seed < 20; ++seed)
            QVERIFY(standingOf(drawn(request, seed)).missed.empty());
    }

    void latecomersPlacingAndRepairsFollowThem()
    {
        Scenario scenario = Scenario::unrated(9, 3);
        scenario.rule(RuleKind::PreferApart, {6, 0}).rule(RuleKind::PreferApart, {6, 2}).rule(RuleKind::Meet, {7, 0});
        scenario.onlyIn({8}, {0, 1});
        const Split early = scenario.split({{0, 1}, {2, 3}, {4, 5}});
        const Split wanted = scenario.split({{0, 1, 7}, {2, 3, 8}, {4, 5, 6}});
        for (int seed = 0; seed < 10; ++seed) {
            Random random = Random::seeded(seed);
            QCOMPARE(seatLatecomers(scenario, early, unplaced(early, scenario.roster), random).teams, wanted.teams);
            QCOMPARE(placeTheRest(scenario, early, random, {}).teams, wanted.teams);
        }
        ActivityView view;
        std::tie(view.roster, view.rules, view.options) = std::tie(scenario.roster, scenario.rules, scenario.options);
        view.plan.rounds = {scenario.split({{0, 1, 7}, {2, 3, 6}, {4, 5, 8}})};
        QCOMPARE(judge(view, 0).brokenRules, std::vector{3});
        Random random = Random::seeded(1);
        view.plan = replanGently(view, random).plan;
        QVERIFY(judge(view, 0).brokenRules.empty());
        QCOMPARE(sizesOf(view.plan.rounds[0]), (std::vector{3, 3, 3}));
    }

    void allowedTeamsHoldInAClassWithABenchAndRounds()
    {
        for (int seed = 0; seed < 12; ++seed) {
            Random random = Random::seeded(seed);
            DrawRequest request = benchedWorkshop(31, 5, 1 + seed % 3);
            request.options.leftover = seed % 2 == 0 ? Leftover::Bench : Leftover::Last;
            request.options.stations = seed % 4 == 0;
            rateByChance(request, 10, random);
            addRule(request, RuleKind::OnlyIn, firstPeople(8));
            request.rules.back().teams = {{2, {}, 1}, {5, {}, 4}};
            for (const Split& round : drawn(request, seed).plan.rounds) {
                QCOMPARE(count(round.teams[1]), 5);
                for (int person = 1; person <= 8; ++person)
                    QVERIFY2(QList({1, 4, benchPlace}).contains(round.placeOf(PersonId{person})),
                             QByteArray::number(seed));
            }
        }
    }

    void readsTheLinesOfTheEditor()
    {
        const ActivityView view = viewOf(typedClass("Ava\nBen\nCy"));
        const NameIndex names(view.roster);
        const auto reread = [&](RuleKind box, const QString& line) {
            return ruleLine(readRuleLine(box, line, names, view), RosterIndex(view.roster));
        };
        QCOMPARE(reread(RuleKind::Apart, "ava, ben If Possible"), "Ava, Ben (if possible)");
        QCOMPARE(reread(RuleKind::Together, "Ava, Ben, (if possible)."), "Ava, Ben (if possible)");
        QCOMPARE(reread(RuleKind::Meet, "ava, ben, cy"), "Ava: Ben, Cy");
        QCOMPARE(reread(RuleKind::OnlyIn, "Ava, Ben: red or 3; team 2"), "Ava, Ben: Team 1, Team 3, Team 2");
        QCOMPARE(unknownTeamsIn({readRuleLine(RuleKind::OnlyIn, "Ava: 1, door", names, view)}, view),
                 QStringList{"door"});
        QCOMPARE(readRuleLine(RuleKind::Meet, "Ava, Ben: Cy", names, view).members.front().id, PersonId::None);
    }

    void aRuleGoesWithThePersonWhoWasToMeetOthers()
    {
        DrawRequest people = workshop(6, 2, 1);
        addRule(people, RuleKind::Meet, {0, 1, 2});
        Class whole = asClass(people);
        whole.people.erase(whole.people.begin());
        forgetSleepers(whole, whole.activities.front().info.id);
        QVERIFY(whole.rules.empty());
    }

    void hasFlags()
    {
        const CliRun run =
            runCli("split - --teams 3 --format json --prefer-apart 'P1,P2,P3,P4,P5' --prefer-together 'P6,P7' "
                   "--meet 'P8: P9, P10' --pin 'P8=2,3' --pin 'P9=1,3'",
                   numberedPeople(12));
        QCOMPARE(run.status, 0);
        QVERIFY(run.errors.contains("unavoidable"));
        const QStringList third = namesOfMembers(run.round()["teams"][2]["members"]);
        QVERIFY(third.contains("P8") && third.contains("P9") && third.contains("P10"));
        QVERIFY(!runCli("split - --teams 2 --hide-ratings --prefer-apart 'P1,P2,P3'", numberedPeople(6))
                     .errors.contains("P1"));
        QCOMPARE(runCli("split - --teams 2 --meet 'P1, P2'", numberedPeople(6)).status, 2);
        QCOMPARE(runCli("split - --teams 2 --pin 'P1=3,4'", numberedPeople(6)).status, 2);
        QCOMPARE(runCli("split - --teams 3 --pin 'P1=1,2' --pin 'P2=1,2' --pin 'P3=1,2' --apart 'P1,P2,P3'",
                        numberedPeople(6))
                     .status,
                 1);
    }

    void aBrokenRuleOfAllowedTeamsStillBindsTheOthers()
    {
        for (int seed = 0; seed < 20; ++seed) {
            DrawRequest request = workshop(12, 3, 1);
            addRule(request, RuleKind::Apart, {0, 1});
            addRule(request, RuleKind::OnlyIn, {0, 1, 2});
            request.rules.back().teams.push_back({.position = 0});
            request.mayBreakRules = true;
            QCOMPARE(drawSeeded(request, seed)->plan.rounds.front().placeOf(request.roster.people[2].id), 0);
        }
    }
};

FAIRTEAMS_TEST(BendingRulesTest)
#include "BendingRulesTest.moc"
