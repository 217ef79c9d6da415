#include "core/plan/repair/Adjust.h"
#include "tests/support/Draws.h"
#include "tests/support/Suite.h"

using namespace fairteams;
using testing::Scenario;

class AdjustTest : public QObject
{
    Q_OBJECT

    /// Where the last person on the roster is seated, after checking that nobody else moved.
    static int seatOfLast(const Scenario& scenario, const Split& split)
    {
        Random random = Random::seeded(1);
        const PersonId late = scenario.roster.people.back().id;
        Split after = seatLatecomers(scenario, split, {late}, random);
        const int place = after.placeOf(late);
        after.move(late, noPlace);
        return after == split ? place : noPlace;
    }

private slots:
    void aLatecomerGoesByRulesThenSizesThenSkill()
    {
        Scenario scenario = Scenario::rated({9, 9, 1, 2, 1, 1, 1, 5}, 3);
        const Split split = scenario.split({{4, 5, 6}, {0, 1}, {2, 3}});
        QCOMPARE(seatOfLast(scenario, split), 1);
        scenario.options.balance = Balance::Total;
        QCOMPARE(seatOfLast(scenario, split), 2);
        QCOMPARE(seatOfLast(scenario.apart({7, 2}), split), 1);
        QCOMPARE(seatOfLast(scenario.together({7, 4}), split), 0);
    }

    void aLatecomerSitsOutWhenTeamsAreFull()
    {
        const Scenario scenario = Scenario::unrated(5, 0).perTeam(2, Leftover::Bench);
        QCOMPARE(seatOfLast(scenario, scenario.split({{0, 1}, {2, 3}})), benchPlace);
    }

    void mendsSizesWithTheFewestMoves()
    {
        Scenario scenario = Scenario::rated({1, 2, 3, 4, 5, 6, 7, 8}, 2);
        const Split split = scenario.split({{0, 1, 2, 3}, {4, 5, 6, 7}});
        scenario.roster.people[0].attendance = Attendance::Absent;
        QVERIFY(mendSizes(scenario, split).empty());
        scenario.roster.people[1].attendance = Attendance::Absent;
        QCOMPARE(mendSizes(scenario, split), (std::vector<Move>{{scenario.id(7), 1, 0}}));
        scenario.apart({7, 2});
        QCOMPARE(mendSizes(scenario, split), (std::vector<Move>{{scenario.id(6), 1, 0}}));
    }

    void theBenchFillsAGap()
    {
        Scenario scenario = Scenario::unrated(5, 0).perTeam(2, Leftover::Bench);
        Split split = scenario.split({{0, 1}, {2, 3}});
        split.bench = {scenario.id(4)};
        QVERIFY(mendSizes(scenario, split).empty());
        scenario.roster.people[2].attendance = Attendance::Absent;
        QCOMPARE(mendSizes(scenario, split), (std::vector<Move>{{scenario.id(4), benchPlace, 1}}));
    }

    void suggestsTheSwapThatHelpsMostAndKeepsTheRules()
    {
        Scenario scenario = Scenario::rated({9, 8, 5, 7, 4, 1}, 2);
        const Split split = scenario.split({{0, 1, 2}, {3, 4, 5}});
        const auto swapped = [&] {
            const Swap swap = suggestSwap(scenario, split).value();
            return People{swap.first, swap.second};
        };
        QCOMPARE(swapped(), (People{scenario.id(0), scenario.id(4)}));
        scenario.pin(0, 0).together({3, 4});
        QCOMPARE(swapped(), (People{scenario.id(2), scenario.id(5)}));
        QVERIFY(!suggestSwap(scenario, scenario.split({{0, 3, 4}, {1, 2, 5}})).has_value());
    }
};

FAIRTEAMS_TEST(AdjustTest)
#include "AdjustTest.moc"
