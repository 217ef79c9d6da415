#include "core/plan/repair/Replan.h"
#include "core/objective/Judge.h"
#include "core/plan/meetings/Repeats.h"
#include "tests/support/Suite.h"
#include "tests/support/Views.h"
#include "tests/support/Workshop.h"

#include <algorithm>
#include <set>

using namespace fairteams;
using namespace fairteams::testing;

class ReplanTest : public QObject
{
    Q_OBJECT

    static ActivityView printed(const DrawRequest& request, int seed)
    {
        ActivityView data = request;
        data.plan = drawSeeded(request, seed)->plan;
        return data;
    }

    static Replanned replanned(const ActivityView& data)
    {
        Random random = Random::seeded(1);
        return replanGently(data, random);
    }

    static int sizeGap(const Split& split)
    {
        return count(std::ranges::max(split.teams, {}, &People::size)) -
               count(std::ranges::min(split.teams, {}, &People::size));
    }

    /// The moves that even sizes need, whatever is done with those who have no place yet.
    static int fewestMoves(const Split& split, int people)
    {
        std::vector<int> sizes = sizesOf(split);
        std::ranges::sort(sizes, std::greater());
        int moves = 0;
        for (int team = 0; team < count(sizes); ++team)
            moves += std::max(0, sizes[team] - people / count(sizes) - (team < people % count(sizes) ? 1 : 0));
        return moves;
    }

private slots:
    void noShowsLeaveNobodyAloneInPairs()
    {
        for (const int noShows : {3, 4}) {
            ActivityView data = testing::workshop(20, 10, 1);
            data.options.by = SplitBy::TeamSize;
            data.options.teamSize = 2;
            data.plan = testing::drawSeeded({data}, 1)->plan;
            for (int team = 0; team < noShows; ++team)
                data.roster.people[RosterIndex(data.roster).position(data.plan.rounds[0].teams[team][0])].attendance =
                    Attendance::Absent;
            Random random = Random::seeded(1);
            const Replanned mended = replanGently(data, random);
            QCOMPARE(std::ranges::min(testing::sizesOf(mended.plan.rounds[0])), 2);
            QVERIFY(mended.walkIns.empty() && unplaced(mended.plan.rounds[0], data.roster).empty());
            QCOMPARE(count(mended.moved), 4);
        }
    }

    void nothingChangesWhenEveryoneComes()
    {
        const ActivityView data = printed(workshop(22, 4, 3), 1);
        const Replanned result = replanned(data);
        QCOMPARE(result.plan, data.plan);
        QCOMPARE(describe(result, data.roster), "Nobody had to move.");
    }

    void stopLeavesTheRoundsUnmended()
    {
        ActivityView data = printed(workshop(22, 4, 3), 1);
        enrol(data.roster, {.name = "Wren"});
        Random random = Random::seeded(1);
        Progress progress;
        progress.stop = true;
        QCOMPARE(replanGently(data, random, progress).plan, data.plan);
    }

    void fiveNoShowsAndTwoWalkIns()
    {
        for (int seed = 0; seed < 30; ++seed) {
            DrawRequest request = workshop(60, 10, 4, 10);
            request.options.hosts = true;
            addRule(request, RuleKind::Apart, {20, 21, 22});
            ActivityView data = printed(request, seed);
            data.plan.rounds[0].played = true;
            for (int gone = 0; gone < 5; ++gone)
                data.roster.people[30 + gone].attendance = Attendance::Absent;
            People walkIns{enrol(data.roster, {.name = "Wren"})};
            if (seed % 2 == 0)
                walkIns.push_back(enrol(data.roster, {.name = "Wyn"}));

            const Replanned result = replanned(data);
            QCOMPARE(result.plan.rounds[0], data.plan.rounds[0]);
            QCOMPARE(result.walkIns, walkIns);
            std::set<PersonId> moved;
            for (int round = 1; round < 4; ++round) {
                const Split before = attending(data.plan.rounds[round], RosterIndex(data.roster));
                const Split& after = result.plan.rounds[round];
                QVERIFY(unplaced(after, data.roster).empty());
                QCOMPARE(after, attending(after, RosterIndex(data.roster)));
                QCOMPARE_LE(sizeGap(after), 1);
                QVERIFY(judge({data.roster, data.rules, data.options}, after).brokenRules.empty());
                int moves = 0;
                for (const Participant& person : data.roster.people) {
                    if (before.placeOf(person.id) != noPlace && before.placeOf(person.id) != after.placeOf(person.id)) {
                        QVERIFY(!person.leader);
                        moved.insert(person.id);
                        ++moves;
                    }
                }
                QCOMPARE(moves, fewestMoves(before, data.roster.presentCount()));
            }
            QCOMPARE(result.moved, People(moved.begin(), moved.end()));
        }
    }

    void onePersonMendsSeveralRounds()
    {
        // Two who share a team in both rounds stay away, and person 6 is in a full team both times.
        ActivityView data;
        data.roster = workshop(6, 2, 2).roster;
        const auto team = [](int a, int b, int c) { return People{PersonId{a}, PersonId{b}, PersonId{c}}; };
        data.plan = {{{{team(1, 2, 3), team(4, 5, 6)}, {}}, {{team(1, 2, 4), team(3, 5, 6)}, {}}}};
        data.roster.people[0].attendance = Attendance::Absent;
        data.roster.people[1].attendance = Attendance::Absent;
        const Replanned result = replanned(data);
        QCOMPARE(count(result.moved), 1);
        QCOMPARE(sizeGap(result.plan.rounds[0]) + sizeGap(result.plan.rounds[1]), 0);
    }

    void aWalkInMeetsNewPeopleAtNewStations()
    {
        DrawRequest request = workshop(40, 10, 3);
        request.options.stations = true;
        ActivityView data = printed(request, 1);
        enrol(data.roster, {.name = "Wren"});
        const Replanned result = replanned(data);
        QCOMPARE(repeatsOf(result.plan, data.roster, {}).repeats, 0);
        QCOMPARE(earlyReturns(result.plan, data.roster), 0);
        QCOMPARE(describe(result, data.roster), "Seated: Wren. All others stay where they are.");
    }

    void aNewHostTakesTheEmptyTableThroughout()
    {
        DrawRequest request = workshop(20, 4, 3, 4);
        request.options.hosts = true;
        ActivityView data = printed(request, 1);
        data.roster.people[2].attendance = Attendance::Absent;
        const PersonId host = enrol(data.roster, {.name = "Wren", .leader = true});
        const Replanned result = replanned(data);
        for (const Split& round : result.plan.rounds)
            QCOMPARE(round.placeOf(host), data.plan.rounds[0].placeOf(PersonId{3}));
    }

    void othersMoveToKeepAWalkInsRules()
    {
        ActivityView data = printed(workshop(12, 3, 3), 1);
        const People mates = data.plan.rounds[0].teams[0];
        const PersonId walkIn = enrol(data.roster, {.name = "Wren"});
        data.rules = {makeRule(RuleKind::Together, {walkIn, mates[0]}, data.roster),
                      makeRule(RuleKind::Apart, {walkIn, mates[1]}, data.roster)};
        const Replanned result = replanned(data);
        QCOMPARE(count(result.moved), 1);
        for (const Split& round : result.plan.rounds) {
            QVERIFY(judge({data.roster, data.rules, data.options}, round).brokenRules.empty());
            QCOMPARE_LE(sizeGap(round), 1);
        }
    }

    void rulesAndSizesHoldWhoeverComesOrGoes()
    {
        for (int seed = 0; seed < 60; ++seed) {
            Random random = Random::seeded(seed);
            const int teams = 4 + random.below(3);
            const int people = teams * 6 + random.below(teams);
            DrawRequest request = workshop(people, teams, 2, seed % 2 * teams);
            request.options.hosts = true;
            addRule(request, RuleKind::Together, {10, 11});
            addRule(request, RuleKind::Together, {12, 13});
            addRule(request, RuleKind::Apart, {10, 12, 14});
            addRule(request, RuleKind::Pin, {15}, 1);
            // Those whom the rules name are late, so the printed plan knows nothing of their rules.
            for (int person = 10; person <= 15; ++person)
                request.roster.people[person].attendance = random.below(3) == 0 ? Attendance::Absent : Attendance::Here;
            ActivityView data = printed(request, seed);
            for (Participant& person : data.roster.people)
                person.attendance = !person.isOut() && random.below(8) == 0 ? Attendance::Absent : Attendance::Here;
            const Replanned result = replanned(data);
            for (const Split& round : result.plan.rounds) {
                const QByteArray which = QByteArray::number(seed);
                QVERIFY2(unplaced(round, data.roster).empty(), which);
                QVERIFY2(judge({data.roster, data.rules, data.options}, round).brokenRules.empty(), which);
                QVERIFY2(sizeGap(round) <= 1, which);
            }
        }
    }

    void theBenchFillsGapsAndIsShared()
    {
        ActivityView fewer = printed(benchedWorkshop(9, 4, 3), 1);
        ActivityView more = fewer;
        fewer.roster.people[0].attendance = Attendance::Absent;
        const Replanned filled = replanned(fewer);
        for (const Split& round : filled.plan.rounds)
            QVERIFY(round.bench.empty() && sizeGap(round) == 0);
        enrol(more.roster, {.name = "Wren"});
        const Replanned shared = replanned(more);
        std::set<PersonId> benched;
        for (const Split& round : shared.plan.rounds)
            benched.insert(round.bench.begin(), round.bench.end());
        QCOMPARE(count(benched), 6);
    }
};

FAIRTEAMS_TEST(ReplanTest)
#include "ReplanTest.moc"
