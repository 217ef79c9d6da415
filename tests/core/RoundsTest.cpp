#include "core/base/Limits.h"
#include "core/objective/Judge.h"
#include "core/plan/meetings/Repeats.h"
#include "core/solve/DrawRound.h"
#include "tests/support/Suite.h"
#include "tests/support/Views.h"
#include "tests/support/Workshop.h"

#include <algorithm>
#include <array>
#include <set>

using namespace fairteams;
using namespace fairteams::testing;

class RoundsTest : public QObject
{
    Q_OBJECT

    static bool drawsNoRepeat(const DrawRequest& request, int seed)
    {
        return isRepeatFree(drawSeeded(request, seed)->plan, request);
    }

    /// What lines 2 to 5 make of a split, whatever its teams are called.
    static std::vector<qint64> qualityOf(const Split& split, const DrawRequest& request)
    {
        const Verdict verdict = judge({request.roster, request.rules, request.options}, split);
        std::vector<qint64> quality(3);
        for (const People& team : split.teams) {
            const auto squared = [&](const auto& has) {
                const qint64 people =
                    std::ranges::count_if(team, [&](PersonId id) { return has(*request.roster.find(id)); });
                return people * people;
            };
            quality[0] += squared([](const Participant&) { return true; });
            quality[1] += squared([](const Participant& person) { return person.leader; });
            for (const QString value : {"0", "1"})
                quality[2] +=
                    squared([&](const Participant& person) { return person.cells.value(ColumnId{1}) == value; });
        }
        quality.push_back(verdict.spread.value_or(Rating{}).milli);
        return quality;
    }

private slots:
    void classicCasesHaveNoRepeat_data()
    {
        QTest::addColumn<int>("teams");
        QTest::addColumn<int>("size");
        QTest::addColumn<int>("rounds");
        for (const auto& [teams, size, rounds] : classicCases)
            QTest::addRow("%dx%dx%d", teams, size, rounds) << teams << size << rounds;
    }

    void classicCasesHaveNoRepeat()
    {
        QFETCH(int, teams);
        QFETCH(int, size);
        QFETCH(int, rounds);
        for (int fewer = 2; fewer <= rounds; ++fewer) {
            QVERIFY2(drawsNoRepeat(workshop(teams * size, teams, fewer), fewer), qPrintable(QString::number(fewer)));
            QVERIFY2(drawsNoRepeat(workshop(teams * size - 1, teams, fewer), fewer),
                     qPrintable(QString::number(fewer)));
        }
        for (int seed = 100; seed < 103; ++seed)
            QVERIFY(drawsNoRepeat(workshop(teams * size, teams, rounds), seed));
    }

    void pairsMeetEveryoneOnce()
    {
        for (int people = 4; people - 1 <= limits::maxRounds; people += 2) {
            for (const int missing : {0, 1}) {
                DrawRequest request = workshop(people - missing, people / 2, people - 1);
                QVERIFY(drawsNoRepeat(request, people));
                request.options.by = SplitBy::TeamSize;
                request.options.teamSize = 2;
                request.options.leftover = Leftover::Last;
                QVERIFY(drawsNoRepeat(request, people));
            }
        }
    }

    void peopleGetTheirPlacesByChance()
    {
        // Over all draws, each of the eight others is person 1's first team-mate equally often.
        constexpr int draws = 800;
        std::map<PersonId, int> times;
        for (int seed = 0; seed < draws; ++seed) {
            const Split first = drawSeeded(workshop(9, 3, 4), seed)->plan.rounds[0];
            for (const PersonId id : first.teams[first.placeOf(PersonId{1})])
                ++times[id];
        }
        double chiSquare = 0;
        for (int id = 2; id <= 9; ++id)
            chiSquare += (times[PersonId{id}] - draws / 4.0) * (times[PersonId{id}] - draws / 4.0) / (draws / 4.0);
        QCOMPARE_LT(chiSquare, 24.3);
    }

    void hostedWorkshopHasNoRepeat()
    {
        for (int seed = 0; seed < 12; ++seed) {
            DrawRequest request = workshop(60 - seed % 3, 10, 4, 10);
            request.options.hosts = true;
            for (int rule = 0; rule < (seed % 2) * 5; ++rule)
                addRule(request, RuleKind::Apart, {rule * 7, rule * 7 + 11});
            QVERIFY(drawsNoRepeat(request, seed));
            QVERIFY(hostsStay(drawSeeded(request, seed)->plan, request.roster));
        }
    }

    void designsTakeRulesPinsAndColumns()
    {
        DrawRequest request = workshop(49, 7, 6, 7);
        addRule(request, RuleKind::Apart, {10, 20});
        addRule(request, RuleKind::Apart, {11, 30});
        addRule(request, RuleKind::Pin, {0}, 3);
        QVERIFY(drawsNoRepeat(request, 1));
        request = workshop(64, 8, 8);
        addMixedColumn(request, "Side", 2);
        QVERIFY(drawsNoRepeat(request, 1));
        const Plan plan = drawSeeded(request, 1)->plan;
        for (const Split& round : plan.rounds)
            QCOMPARE(qualityOf(round, request)[2], 8 * (16 + 16));
    }

    void everyoneSitsOutOnce()
    {
        for (int seed = 0; seed < 20; ++seed) {
            DrawRequest request = benchedWorkshop(8, 3, 4);
            Random random = Random::seeded(seed);
            if (seed % 2 == 1)
                rateByChance(request, 9, random);
            const Plan plan = drawSeeded(request, seed)->plan;
            QVERIFY(isWhole(plan, request));
            for (const Split& round : plan.rounds)
                QCOMPARE(sizesOf(round), (std::vector{3, 3}));
            QCOMPARE(benchTurns(plan, request.roster), std::pair(1, 1));
        }
    }

    void nobodySitsOutTwiceBeforeEveryoneHasOnce()
    {
        for (int seed = 0; seed < 24; ++seed) {
            Random random = Random::seeded(seed);
            const int size = 3 + random.below(2);
            DrawRequest request = benchedWorkshop(size * (2 + random.below(2)) + 1 + random.below(size - 1), size, 7);
            if (seed % 2 == 1)
                rateByChance(request, 9, random);
            if (seed % 3 == 1)
                addRule(request, RuleKind::Apart, {0, 1});
            request.options.stations = seed % 5 == 0;
            if (seed % 4 < 2) {
                request.plan.rounds = drawSeeded(request, seed + 100)->plan.rounds;
                request.plan.rounds.resize(2);
            }
            Plan plan = drawSeeded(request, seed)->plan;
            QVERIFY(isWhole(plan, request));
            for (; !plan.rounds.empty(); plan.rounds.pop_back()) {
                const auto [fewest, most] = benchTurns(plan, request.roster);
                QVERIFY2(most - fewest <= 1, QByteArray::number(seed));
            }
        }
    }

    void everyoneVisitsEveryStation()
    {
        DrawRequest request = workshop(6, 3, 3);
        request.options.stations = true;
        for (int seed = 0; seed < 20; ++seed) {
            QVERIFY(drawsNoRepeat(request, seed));
            QCOMPARE(earlyReturns(drawSeeded(request, seed)->plan, request.roster), 0);
        }
    }

    void stationsHoldWithUnevenSizesHostsAndLongTours()
    {
        for (const auto& [people, teams, rounds, hosts] : std::vector<std::array<int, 4>>{
                 {20, 3, 3, 0}, {24, 6, 6, 0}, {23, 4, 4, 4}, {12, 3, 7, 0}, {18, 4, 3, 2}}) {
            DrawRequest request = workshop(people, teams, rounds, hosts);
            request.options.stations = request.options.hosts = true;
            const Plan plan = drawSeeded(request, people)->plan;
            QVERIFY(isWhole(plan, request));
            QVERIFY(hostsStay(plan, request.roster));
            QCOMPARE(earlyReturns(plan, request.roster), 0);
            QCOMPARE_LT(repeatsOf(plan, request.roster, {}).repeats, (rounds - 1) * people * (people / teams - 1) / 2);
            for (const Split& round : plan.rounds)
                QCOMPARE_LE(std::ranges::max(sizesOf(round)) - std::ranges::min(sizesOf(round)), 1);
        }
    }

    void aNoteSaysWhoReturnsToAStation()
    {
        DrawRequest request = workshop(6, 2, 2, 2);
        request.options.stations = request.options.hosts = true;
        QVERIFY(drawSeeded(request, 1)->notes.empty());
        addRule(request, RuleKind::Apart, {0, 5});
        const Notes notes = drawSeeded(request, 1)->notes;
        QCOMPARE(count(notes), 1);
        QVERIFY2(notes[0].text.endsWith(" and Guest 6."), qPrintable(notes[0].text));
    }

    void threeLargeStationsHaveTheFewestRepeats()
    {
        // There are six tours of three stations, and those who take the same one meet three times.
        DrawRequest request = workshop(20, 3, 3);
        request.options.stations = true;
        for (int seed = 0; seed < 5; ++seed) {
            const Plan plan = drawSeeded(request, seed)->plan;
            QCOMPARE(earlyReturns(plan, request.roster), 0);
            QCOMPARE(repeatsOf(plan, request.roster, {}).cost, 3 * (2 * 6 + 4 * 3));
        }
    }

    void noPairStaysTogetherThroughout()
    {
        // Plans that meet the bound with such a pair are common at these sizes.
        for (const auto& [people, teams, rounds] :
             std::vector<std::array<int, 3>>{{20, 2, 6}, {12, 2, 5}, {24, 3, 4}, {30, 4, 3}, {40, 4, 4}}) {
            const DrawRequest request = workshop(people, teams, rounds);
            for (int seed = 0; seed < 5; ++seed) {
                const Plan plan = drawSeeded(request, seed)->plan;
                QCOMPARE_LT(mostMeetings(plan), rounds);
                QVERIFY(repeatsOf(plan, request.roster, {}).provenFewest());
            }
        }
    }

    void unavoidableRepeatsAreSpread()
    {
        const DrawRequest request = workshop(28, 4, 6);
        for (int seed = 0; seed < 5; ++seed) {
            const Plan plan = drawSeeded(request, seed)->plan;
            const Repeats repeats = repeatsOf(plan, request.roster, {});
            QCOMPARE(repeats.cost, 180);
            QVERIFY(repeats.provenFewest());
            QCOMPARE_LT(mostMeetings(plan), 6);
        }
    }

    void roundsPastAFullDesignRepeatEvenly()
    {
        const DrawRequest request = workshop(16, 4, 10);
        const Plan plan = drawSeeded(request, 1)->plan;
        QCOMPARE(count(meetingsOf(plan)), 120);
        QCOMPARE(mostMeetings(plan), 2);
    }

    void aThousandPeopleHaveNoRepeat()
    {
        QVERIFY(drawsNoRepeat(workshop(1000, 125, 10), 1));
        DrawRequest request = workshop(997, 125, 10, 125);
        request.options.hosts = true;
        QVERIFY(drawsNoRepeat(request, 1));
    }

    void noEarlierLineIsTradedForRepeats()
    {
        for (int seed = 0; seed < 60; ++seed) {
            Random random = Random::seeded(seed);
            const int teams = 2 + random.below(3);
            const int size = 2 + random.below(2);
            DrawRequest request = workshop(teams * size, teams, 1, random.below(teams + 2));
            if (seed % 2 == 0)
                rateByChance(request, 6, random);
            if (seed % 3 == 0)
                addMixedColumn(request, "Side", 2);
            if (seed % 4 < 2)
                addRule(request, RuleKind::Together, {1, 3});
            if (seed % 5 < 2)
                addRule(request, seed % 5 == 0 ? RuleKind::Apart : RuleKind::Pin,
                        seed % 5 == 0 ? std::vector{0, 3} : std::vector{2}, 1);
            request.options.hosts = seed % 7 < 3;
            request.options.stations = seed % 11 < 4;
            request.options.tolerance = Rating();
            const Split single = drawSeeded(request, seed)->plan.rounds[0];
            request.options.rounds = 2 + random.below(4);
            const Plan plan = drawSeeded(request, seed + 1)->plan;
            QVERIFY(isWhole(plan, request));
            QVERIFY(!request.options.hosts || hostsStay(plan, request.roster));
            for (const Split& round : plan.rounds) {
                QCOMPARE(qualityOf(round, request), qualityOf(single, request));
                QCOMPARE(round.proof != Fingerprint::None, single.proof != Fingerprint::None);
            }
        }
    }

    void toleranceLimitsEveryRoundAndBestStaysTrue()
    {
        DrawRequest request = workshop(12, 3, 1);
        Random random = Random::seeded(5);
        rateByChance(request, 100, random);
        const qint64 best = qualityOf(drawSeeded(request, 1)->plan.rounds[0], request).back();
        request.options.rounds = 4;
        request.options.tolerance = Rating::whole(30);
        int looser = 0;
        const Plan plan = drawSeeded(request, 1)->plan;
        for (const Split& round : plan.rounds) {
            const qint64 spread = qualityOf(round, request).back();
            QCOMPARE_LE(spread, best + request.options.tolerance.value_or(Rating()).milli);
            QCOMPARE(round.proof != Fingerprint::None, spread == best);
            looser += spread > best ? 1 : 0;
        }
        QCOMPARE_GT(looser, 0);
    }

    void historyCountsAsEarlierMeetings()
    {
        DrawRequest request = workshop(24, 6, 2);
        request.history = {true, {{{}, drawSeeded(request, 1)->plan, {}}}};
        request.options.rounds = 3;
        Plan all = drawSeeded(request, 2)->plan;
        std::ranges::copy(request.history.draws[0].plan.rounds, std::back_inserter(all.rounds));
        QCOMPARE(mostMeetings(all), 1);
    }

    void everyoneHasATurnInTheLargerTeamBeforeAnyoneHasTwo()
    {
        for (const auto& [people, teams, rounds] : {std::array{25, 12, 8}, {25, 12, 12}, {22, 7, 5}, {31, 10, 4}}) {
            const DrawRequest request = workshop(people, teams, rounds);
            for (int seed = 0; seed < 3; ++seed) {
                const Plan plan = drawSeeded(request, seed)->plan;
                QVERIFY(isRepeatFree(plan, request));
                QCOMPARE(widestGapInTurns(plan.rounds, request.roster), 1);
            }
        }
    }

    void historyCountsAsEarlierTurns()
    {
        DrawRequest request = workshop(25, 12, 1);
        request.history.on = true;
        Plan all;
        for (const int rounds : {1, 1, 3, 1, 4}) {
            request.options.rounds = rounds;
            const Plan plan = drawSeeded(request, count(all.rounds))->plan;
            request.history.draws.push_back({{}, plan, {}});
            std::ranges::copy(plan.rounds, std::back_inserter(all.rounds));
        }
        QCOMPARE(mostMeetings(all), 1);
        QCOMPARE(widestGapInTurns(all.rounds, request.roster), 1);
    }

    void threeWeeksOfAClassHaveNoRepeat()
    {
        for (int seed = 0; seed < 20; ++seed) {
            DrawRequest request = workshop(24, 6, 1);
            request.history.on = true;
            Plan weeks;
            for (int week = 0; week < 3; ++week) {
                const Plan plan = drawSeeded(request, 3 * seed + week)->plan;
                request.history.draws.push_back({{}, plan, {}});
                weeks.rounds.push_back(plan.rounds.at(0));
            }
            QCOMPARE(mostMeetings(weeks), 1);
        }
    }

    void historyNeverWorsensTheSpreadBeyondTheTolerance()
    {
        for (int seed = 0; seed < 8; ++seed) {
            DrawRequest request = workshop(seed < 4 ? 24 : 12, seed < 4 ? 6 : 3, 1);
            Random random = Random::seeded(seed);
            rateByChance(request, seed < 4 ? 10 : 100, random);
            const Split best = drawSeeded(request, seed)->plan.rounds[0];
            QVERIFY(best.proof != Fingerprint::None);
            request.options.tolerance = Rating::whole(seed % 2 * 3);
            request.history.on = true;
            for (int week = 0; week < 3; ++week) {
                request.options.rounds = week < 2 ? 1 : 2;
                const Plan plan = drawSeeded(request, week)->plan;
                for (const Split& round : plan.rounds) {
                    QCOMPARE_LE(qualityOf(round, request).back(),
                                qualityOf(best, request).back() + request.options.tolerance.value_or(Rating()).milli);
                }
                request.history.draws.push_back({{}, plan, {}});
            }
        }
    }

    void playedRoundsStayAndCount()
    {
        DrawRequest request = workshop(60, 10, 4, 10);
        request.options.hosts = request.options.stations = true;
        request.plan.rounds = drawSeeded(request, 1)->plan.rounds;
        request.plan.rounds.resize(2);
        request.plan.rounds[0].played = request.plan.rounds[1].played = true;
        for (const int position : {12, 25, 33, 47, 58})
            request.roster.people[position].attendance = Attendance::Absent;
        enrol(request.roster, {.name = "Walk-in"});
        const Plan plan = drawSeeded(request, 2)->plan;
        QVERIFY(isWhole(plan, request));
        QVERIFY(std::equal(request.plan.rounds.begin(), request.plan.rounds.end(), plan.rounds.begin()));
        QVERIFY(hostsStay(plan, request.roster));
        QCOMPARE(mostMeetings(plan), 1);
        QCOMPARE(earlyReturns(plan, request.roster), 0);
    }

    void oneRoundIsTheSingleDraw()
    {
        const DrawRequest request = workshop(20, 4, 1);
        Random random = Random::seeded(7);
        Progress progress;
        const Result<Round> round = drawRound({problemFor(request, 0)}, random, progress);
        QCOMPARE(drawSeeded(request, 7)->plan, Plan{{round->split}});
    }

    void randomSizesKeepHosts()
    {
        DrawRequest request = workshop(20, 4, 5, 4);
        request.options.mode = Mode::Random;
        request.options.hosts = true;
        const Plan plan = drawSeeded(request, 1)->plan;
        QVERIFY(isWhole(plan, request));
        QVERIFY(hostsStay(plan, request.roster));
        QVERIFY(sizesOf(plan.rounds[0]) != sizesOf(plan.rounds[1]) ||
                sizesOf(plan.rounds[0]) != sizesOf(plan.rounds[2]));
    }

    void stopLeavesAWholePlan()
    {
        for (const bool bench : {false, true}) {
            const DrawRequest request = bench ? benchedWorkshop(32, 5, 12, 6) : workshop(32, 6, 12, 6);
            Random random = Random::seeded(1);
            Progress progress;
            progress.stop = true;
            const Result<Draw> result = draw(request, random, progress);
            QVERIFY(isWhole(result->plan, request));
            QCOMPARE(std::ranges::count(result->notes, NoteKind::Stopped, &Note::kind), 1);
            QCOMPARE(progress.percent, 100);
        }
    }

    void stationsHoldAndMixPeopleEvenWithoutASearch()
    {
        DrawRequest request = workshop(67, 8, 8, 8);
        request.options.stations = request.options.hosts = true;
        Random random = Random::seeded(1);
        Progress progress;
        progress.stop = true;
        const Plan plan = draw(request, random, progress)->plan;
        QVERIFY(isWhole(plan, request));
        QVERIFY(hostsStay(plan, request.roster));
        QCOMPARE(earlyReturns(plan, request.roster), 0);
        QCOMPARE_LT(mostMeetings(plan), 8);
    }

    void oneKeptPairDoesNotLoseTheDesign()
    {
        DrawRequest request = workshop(49, 7, 7);
        addRule(request, RuleKind::Together, {0, 1});
        const Plan plan = drawSeeded(request, 1)->plan;
        QVERIFY(isWhole(plan, request));
        QCOMPARE_LE(repeatsOf(plan, request.roster, request.rules).cost, 30);
    }

    void brokenRulesKeepSizesEvenAndAreTheSameInEveryRound()
    {
        for (int seed = 1; seed <= 2; ++seed) {
            DrawRequest request = workshop(30, 6, 3);
            for (int person = 1; person < 30; ++person)
                addRule(request, RuleKind::Together, {person - 1, person});
            request.mayBreakRules = true;
            Random random = Random::seeded(seed);
            random.shuffle(request.rules);
            if (seed % 2 == 0)
                rateByChance(request, 10, random);
            const Plan plan = drawSeeded(request, seed)->plan;
            std::set<int> broken;
            for (const Split& round : plan.rounds) {
                QCOMPARE(sizesOf(round), std::vector(6, 5));
                for (const int rule : judge({request.roster, request.rules, request.options}, round).brokenRules)
                    broken.insert(rule);
            }
            QCOMPARE(count(broken), 5);
        }
    }

    void theFirstRoundDecidesWhichRulesBreak()
    {
        DrawRequest request = workshop(12, 2, 6);
        Random random = Random::seeded(1);
        rateByChance(request, 10, random);
        for (int person = 0; person < 5; ++person)
            addRule(request, RuleKind::Apart, {person, (person + 1) % 5});
        request.mayBreakRules = true;
        const Plan plan = drawSeeded(request, 1)->plan;
        std::set<int> broken;
        for (const Split& round : plan.rounds) {
            for (const int rule : judge({request.roster, request.rules, request.options}, round).brokenRules)
                broken.insert(rule);
        }
        QCOMPARE(count(broken), 1);
    }

    void aSeedFixesThePlan()
    {
        const DrawRequest request = workshop(28, 4, 4);
        QCOMPARE(drawSeeded(request, 1)->plan, drawSeeded(request, 1)->plan);
        QVERIFY(drawSeeded(request, 1)->plan != drawSeeded(request, 2)->plan);
    }

    void roundsOutsideTheLimitAreRefused()
    {
        QVERIFY(drawSeeded(workshop(8, 2, limits::maxRounds + 1), 1).problem().text.contains("50 rounds"));
        QVERIFY(drawSeeded(workshop(8, 2, 0), 1).problem().text.contains("at least one round"));
    }
};

FAIRTEAMS_TEST(RoundsTest)
#include "RoundsTest.moc"
