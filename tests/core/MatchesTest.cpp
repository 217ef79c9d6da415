#include "tests/support/Matches.h"
#include "core/edit/GameEdits.h"
#include "core/edit/HistoryEdits.h"
#include "core/objective/Judge.h"
#include "core/plan/games/Fixtures.h"
#include "core/plan/repair/Replan.h"
#include "core/view/Handout.h"
#include "tests/support/Suite.h"
#include "tests/support/Views.h"

using namespace fairteams;
using namespace fairteams::testing;

class MatchesTest : public QObject
{
    Q_OBJECT

    static ActivityView drawnClass(const DrawRequest& request, int seed = 1)
    {
        ActivityView data = request;
        data.plan = drawSeeded(request, seed)->plan;
        return data;
    }

    static PersonId idAt(const ActivityView& data, int position) { return data.roster.people[position].id; }

private slots:
    void fullDoublesAreAWhist()
    {
        for (const int people : {4, 5, 8, 9, 12, 13, 16, 20}) {
            for (const int seed : {1, 2}) {
                const Plan plan = drawnClass(doublesFor(people, people - 1 + people % 2, 0, seed == 2), seed).plan;
                QVERIFY2(MatchCount(plan).isWhist(people), qPrintable(QString::number(people)));
            }
        }
    }

    void withFewerRoundsNobodyIsOpposedThrice()
    {
        for (const auto& [people, rounds] : {std::pair(8, 5), {12, 3}, {13, 9}, {16, 12}, {14, 6}}) {
            const MatchCount counted(drawnClass(doublesFor(people, rounds)).plan);
            QCOMPARE(MatchCount::most(counted.partners), 1);
            QVERIFY(MatchCount::most(counted.opponents) <= 2);
        }
    }

    void tenOnTwoCourtsSitOutOnce()
    {
        const MatchCount counted(drawnClass(doublesFor(10, 5, 2)).plan);
        QCOMPARE(count(counted.sitOuts), 10);
        QCOMPARE(MatchCount::most(counted.sitOuts), 1);
        QCOMPARE(MatchCount::most(counted.partners), 1);
    }

    void thoseWithoutAGameSitOut()
    {
        DrawRequest request = doublesFor(23, 1);
        const auto shape = [&] {
            const Split split = drawnClass(request).plan.rounds.front();
            return QList{count(split.teams), count(split.games), count(split.bench)};
        };
        QCOMPARE(shape(), QList({10, 5, 3}));
        request.options.games.pitches = 2;
        QCOMPARE(shape(), QList({4, 2, 15}));
        request.options.mode = Mode::Random;
        request.options.by = SplitBy::TeamCount;
        request.options.teamCount = 4;
        QCOMPARE(shape(), QList({4, 2, 0}));
        request.options.mode = Mode::Equal;
        request.options.teamCount = 5;
        QCOMPARE(shape(), QList({4, 2, 4}));
        request.options.by = SplitBy::OwnSizes;
        request.options.ownSizes = {10, 8, 5};
        QCOMPARE(shape(), QList({2, 1, 5}));
        QVERIFY(drawSeeded(doublesFor(3, 1), 1).problem().text.contains("at least two teams"));
    }

    void strengthComesAfterNewPartnersAndOpponents()
    {
        DrawRequest request = doublesFor(24, 4, 0, true);
        const Plan plan = drawnClass(request).plan;
        QCOMPARE(MatchCount::most(MatchCount(plan).partners), 1);
        QCOMPARE(MatchCount::most(MatchCount(plan).opponents), 1);
        request.options.mode = Mode::Equal;
        QVERIFY(meanGap(plan, request.roster) < 0.7);
        QVERIFY(meanGap(drawnClass(request).plan, request.roster) > 2);
    }

    void rulesPinsAndGoalsHold()
    {
        DrawRequest request = doublesFor(16, 6, 0, true);
        request.roster.columns.push_back({"Gender", ColumnKind::Text, ColumnId{1}});
        request.options.goals = {{GoalKind::Mix, ColumnId{1}}};
        for (int at = 0; at < 16; ++at)
            request.roster.people[at].cells[columnOf(request.roster, "Gender")] = at % 2 == 0 ? "F" : "M";
        request.rules = {makeRule(RuleKind::Together, {idAt(request, 0), idAt(request, 1)}, request.roster),
                         makeRule(RuleKind::Apart, {idAt(request, 2), idAt(request, 3)}, request.roster),
                         makeRule(RuleKind::Pin, {idAt(request, 4)}, request.roster, 5)};
        const ActivityView data = drawnClass(request);
        for (int round = 0; round < 6; ++round) {
            const Verdict verdict = judge(data, round);
            QVERIFY(verdict.brokenRules.empty());
            for (const People& team : data.plan.rounds[round].teams)
                QVERIFY(data.roster.find(team[0])->cells != data.roster.find(team[1])->cells);
        }
        QCOMPARE(count(MatchCount(data.plan).partners), 1 + 7 * 6);
    }

    void hostsKeepTheirTeams()
    {
        DrawRequest request = doublesFor(12, 3);
        request.options.hosts = true;
        request.roster.people[3].leader = true;
        const Plan plan = drawnClass(request).plan;
        for (const Split& round : plan.rounds)
            QCOMPARE(round.placeOf(idAt(request, 3)), plan.rounds.front().placeOf(idAt(request, 3)));
    }

    void theHistoryKnowsOpponentsButNoScores()
    {
        DrawRequest request = doublesFor(16, 1);
        request.history.on = true;
        Plan weeks;
        for (int week = 0; week < 4; ++week) {
            ActivityView data = drawnClass(request, week);
            testing::editView(data, [&](Class& whole, ActivityId id) { setScore(whole, id, 0, 0, GameScore{1, 0}); });
            remember(data, QDate(2026, 1, 1 + week));
            request.history = data.history;
            weeks.rounds.push_back(data.history.draws.back().plan.rounds.front());
        }
        QCOMPARE(scoreCount(weeks), 0);
        QCOMPARE(count(MatchCount(weeks).opponents), 4 * 16);
    }

    void aScoredRoundOutlastsAbsenceAndReplanning()
    {
        ActivityView data = drawnClass(doublesFor(10, 4));
        testing::editView(data, [&](Class& whole, ActivityId id) { setScore(whole, id, 0, 0, GameScore{21, 9}); });
        const Plan before = data.plan;
        const Split& first = before.rounds.front();
        const PersonId winner = first.teams[first.games[0].first].front();
        data.roster.find(winner)->attendance = Attendance::Absent;
        Random random = Random::seeded(1);
        data.plan = replanGently(data, random).plan;
        for (int round = 0; round < 4; ++round) {
            QCOMPARE(data.plan.rounds[round].games, before.rounds[round].games);
            for (const People& team : data.plan.rounds[round].teams)
                QCOMPARE(count(team), 2);
        }
        data.plan = drawSeeded(requestFor(data, false, false), 2)->plan;
        QCOMPARE(data.plan.rounds.front(), first);
        const std::vector<StandingRow> table = makeHandout(data, Audience::Teacher).firstGames().table;
        QVERIFY(PersonId{table[0].standing.entrant} == winner || PersonId{table[1].standing.entrant} == winner);
        QCOMPARE(table[1].figures(), (std::vector{1, 1, 0, 0, 12, 3}));
    }

    void pupilsSeeATableOfPeopleOnlyIfTheTeacherChooses()
    {
        ActivityView data = drawnClass(doublesFor(8, 2));
        QVERIFY(makeHandout(data, Audience::Pupils).firstGames().table.empty());
        data.options.games.ranksPeopleOpenly = true;
        QCOMPARE(count(makeHandout(data, Audience::Pupils).firstGames().table), 8);
    }
};

FAIRTEAMS_TEST(MatchesTest)
#include "MatchesTest.moc"
