#include "core/objective/Judge.h"
#include "tests/support/Draws.h"
#include "tests/support/Suite.h"

using namespace fairteams;
using testing::Scenario;

class DrawRoundTest : public QObject
{
    Q_OBJECT

    using Numbers = std::vector<int>;

    static Verdict verdictOn(const Scenario& scenario, const Split& split) { return judge(scenario, split); }

    static Numbers sizesOf(const Scenario& scenario)
    {
        Numbers sizes;
        for (const Round round = *scenario.drawn(1); const People& team : round.split.teams)
            sizes.push_back(count(team));
        return sizes;
    }

    static Numbers totalsOf(const Scenario& scenario)
    {
        Numbers totals;
        for (const TeamFigures& team : verdictOn(scenario, scenario.drawn(1)->split).teams)
            totals.push_back(static_cast<int>(team.total.milli / Rating::scale));
        std::ranges::sort(totals);
        return totals;
    }

    /// Rules that a hidden split keeps, so that a split exists.
    static Scenario planted(int people, int teams, int rules, Random& random)
    {
        Scenario scenario = Scenario::unrated(people, teams);
        while (count(scenario.rules) < rules) {
            const int a = random.below(people);
            const int b = random.below(people);
            if (a % teams != b % teams)
                scenario.apart({a, b});
        }
        return scenario;
    }

    static QString cellsOfTeam(const People& team, const Roster& roster, const QString& column)
    {
        QStringList cells;
        for (const PersonId id : team)
            cells += roster.find(id)->cells[roster.column(column)->id];
        cells.sort();
        return cells.join(QString());
    }

private slots:
    void theTeamsInTheMiddleAreLevelToo()
    {
        // The 20 and the two kept together fix the spread. The others could pair up as 7 and 4, or as 6 and 5.
        const Scenario scenario = Scenario::rated({20, 0, 0, 0, 4, 3, 2, 2}, 4).together({2, 3});
        QCOMPARE(totalsOf(scenario), (Numbers{0, 5, 6, 20}));
    }

    void sizesFollowTheOptions()
    {
        QCOMPARE(sizesOf(Scenario::unrated(28, 4)), (Numbers{7, 7, 7, 7}));
        QCOMPARE(sizesOf(Scenario::unrated(11, 4)), (Numbers{3, 3, 3, 2}));
        QCOMPARE(sizesOf(Scenario::unrated(10, 0).perTeam(3, Leftover::Even)), (Numbers{3, 3, 2, 2}));
        QCOMPARE(sizesOf(Scenario::unrated(10, 0).perTeam(3, Leftover::Last)), (Numbers{3, 3, 3, 1}));
        QCOMPARE(sizesOf(Scenario::unrated(10, 0).perTeam(3, Leftover::Join)), (Numbers{4, 3, 3}));
        QCOMPARE(sizesOf(Scenario::unrated(10, 0).perTeam(3, Leftover::Bench)), (Numbers{3, 3, 3}));
    }

    void balancesKnownRosters()
    {
        QCOMPARE(totalsOf(Scenario::rated({9, 7, 8, 5, 6, 4}, 3)), (Numbers{13, 13, 13}));
        QCOMPARE(totalsOf(Scenario::rated({9, 8, 7, 6, 5, 1}, 2)), (Numbers{18, 18}));
        Scenario scenario = Scenario::rated({10, 9, 7, 7, 6, 1}, 2);
        QCOMPARE(totalsOf(scenario), (Numbers{20, 20}));
        scenario.options.splitStrongest = true;
        QCOMPARE(totalsOf(scenario), (Numbers{18, 22}));
    }

    void keepersAreSplitEvenAtACost()
    {
        QCOMPARE(totalsOf(Scenario::rated({10, 9, 7, 7, 6, 1}, 2).mixed("Keeper", "kk")), (Numbers{18, 22}));
    }

    void threeDepartmentsGiveOneOfEach()
    {
        const Scenario scenario = Scenario::unrated(9, 3).mixed("Department", "aaabbbccc");
        const Split split = scenario.drawn(1)->split;
        for (const People& team : split.teams)
            QCOMPARE(cellsOfTeam(team, scenario.roster, "Department"), "abc");
    }

    void namesTheTriangleAndLeavesOutTheRest()
    {
        const Problem problem =
            Scenario::unrated(4, 2).apart({0, 1}).apart({1, 2}).apart({2, 3}).apart({0, 2}).drawn(1).problem();
        QCOMPARE(problem.rules, (Numbers{0, 1, 3}));
        QVERIFY(problem.text.contains("keep P0 and P2 apart") && !problem.text.contains("P3"));
    }

    void saysWhichRuleForcesUnevenSizes()
    {
        const Scenario scenario = Scenario::unrated(30, 10).together({0, 1, 2, 3, 4, 5}).apart({6, 7});
        QCOMPARE(sizesOf(scenario), (Numbers{6, 3, 3, 3, 3, 3, 3, 2, 2, 2}));
        const Note note = scenario.drawn(1)->notes.at(0);
        QVERIFY(note.text.contains("P5 together") && !note.text.contains("P7"));
    }

    void theBenchCanSettleARule()
    {
        const Scenario scenario = Scenario::unrated(7, 0).perTeam(3, Leftover::Bench).apart({0, 1, 2});
        for (int seed = 0; seed < 20; ++seed)
            QVERIFY(scenario.drawn(seed)->split.bench.at(0) <= scenario.id(2));
    }

    void aLonePersonIsLeftOutOfTheSpread()
    {
        const Scenario scenario = Scenario::rated({5, 5, 5, 5, 5}, 0).perTeam(2, Leftover::Last);
        const Verdict verdict = verdictOn(scenario, scenario.drawn(1)->split);
        QCOMPARE(verdict.spread, Rating());
        QVERIFY(verdict.best);
        QCOMPARE(count(verdict.alone), 1);
        QCOMPARE(verdict.outsideSpread, verdict.alone);
        const QString name = scenario.roster.find(verdict.alone.front())->name;
        QCOMPARE(verdict.notes, (Notes{{NoteKind::AboutSizes, "Alone in a team: " + name + "."},
                                       {NoteKind::LeftOut, "The comparison leaves out " + name + ", who is alone."}}));
    }

    void tenTriosWithALockAreDrawn()
    {
        Scenario scenario = Scenario::unrated(30, 7).pin(0, 6);
        for (int first = 0; first < 30; first += 3)
            scenario.together({first, first + 1, first + 2});
        QCOMPARE(sizesOf(scenario), (Numbers{6, 6, 6, 3, 3, 3, 3}));
        QVERIFY(scenario.drawn(1)->notes.at(0).text.contains("because of the rules"));
    }

    void blamesRulesForSizesOnlyWithAProof()
    {
        // Queens on a chessboard: nine teams of seven or eight exist, but are hard to find.
        Scenario scenario = Scenario::unrated(64, 9);
        for (int a = 0; a < 64; ++a) {
            for (int b = 0; b < a; ++b) {
                if (a / 8 == b / 8 || a % 8 == b % 8 || a / 8 - b / 8 == qAbs(a % 8 - b % 8))
                    scenario.apart({a, b});
            }
        }
        Random random = Random::seeded(1);
        Progress progress;
        const Round round = *drawRound({scenario, {}, false, 1000}, random, progress);
        QVERIFY(round.notes.at(0).text.contains("there may be some"));
    }

    void namesRivalsWhoOutnumberTheTeams()
    {
        Random random = Random::seeded(1);
        Scenario scenario = Scenario::unrated(120, 14);
        for (int a = 0; a < 120; ++a) {
            for (int b = 0; b < a; ++b) {
                if (a < 15 || (b >= 15 && random.below(2) == 0) || random.below(10) == 0)
                    scenario.apart({a, b});
            }
        }
        const Problem problem = scenario.drawn(1).problem();
        QCOMPARE(problem.kind, ProblemKind::Impossible);
        QCOMPARE(count(problem.rules), 15 * 14 / 2);
    }

    void theOnlyBestSplitSaysSoAndAToleranceGivesOthers()
    {
        Scenario scenario = Scenario::rated({9, 7, 8, 5, 6, 4}, 3);
        const Split shown = scenario.drawn(1)->split;
        const Note note = scenario.drawn(2, shown)->notes.at(0);
        QCOMPARE(note.kind, NoteKind::OnlyBest);
        scenario.options.tolerance = Rating::whole(2);
        const Round other = *scenario.drawn(3, shown);
        QCOMPARE(verdictOn(scenario, other.split).spread, Rating::whole(2));
        QVERIFY(!verdictOn(scenario, other.split).best);
    }

    void rulesOfTheAbsentSleep()
    {
        Scenario scenario = Scenario::unrated(5, 2).apart({0, 1, 2});
        scenario.roster.people[2].attendance = Attendance::Absent;
        QCOMPARE(scenario.drawn(1)->split.placeOf(scenario.id(2)), noPlace);
    }

    void findsASplitUnderDenseRules()
    {
        Random random = Random::seeded(1);
        for (const auto& [people, teams, rules] :
             {std::array{60, 3, 140}, {60, 5, 380}, {200, 4, 850}, {40, 10, 500}}) {
            const Scenario scenario = planted(people, teams, rules, random);
            const Result<Round> round = scenario.drawn(1);
            QVERIFY(round);
            const Verdict verdict = verdictOn(scenario, round->split);
            QVERIFY(verdict.brokenRules.empty());
            QCOMPARE(verdict.teams.front().size, people / teams);
        }
    }

    void aStoppedSearchNeverClaimsImpossible()
    {
        Random random = Random::seeded(1);
        const Scenario hard = planted(200, 4, 850, random);
        Progress progress;
        progress.stop = true;
        QCOMPARE(drawRound({hard}, random, progress).problem().kind, ProblemKind::Undecided);
        const Scenario easy = Scenario::rated({900, 17, 333, 41, 5, 620, 78, 250, 11, 470}, 2);
        const Round round = *drawRound({easy}, random, progress);
        QCOMPARE(round.notes.back().kind, NoteKind::Stopped);
        QVERIFY(unplaced(round.split, easy.roster).empty());
    }

    void largeRostersKeepEveryLine()
    {
        Random random = Random::seeded(1);
        Scenario scenario = planted(2000, 200, 200, random);
        QString genders;
        for (int person = 0; person < 2000; ++person) {
            scenario.roster.people[person].rating = Rating::whole(1 + random.below(10));
            scenario.roster.people[person].leader = person < 200;
            genders += person % 5 < 2 ? u'f' : u'm';
        }
        scenario.mixed("Gender", genders).together({300, 500, 700});
        const Split split = scenario.drawn(1)->split;
        const Verdict verdict = verdictOn(scenario, split);
        QVERIFY(verdict.brokenRules.empty() && verdict.best && *verdict.spread <= Rating::whole(1));
        for (int team = 0; team < 200; ++team) {
            QCOMPARE(cellsOfTeam(split.teams[team], scenario.roster, "Gender"), "ffffmmmmmm");
            QCOMPARE(std::ranges::count_if(split.teams[team], [&](PersonId id) { return id < scenario.id(200); }), 1);
        }
    }

    void reachesTheBestKnownSpreadOnEveryCase()
    {
        const std::vector<testing::BalanceCase> cases =
            testing::readBalanceCases(testing::dataPath("cases/balance.json"));
        QCOMPARE(count(cases), 70);
        int proven = 0;
        for (const testing::BalanceCase& each : cases) {
            for (int seed = 1; seed <= 3; ++seed) {
                const Verdict verdict = verdictOn(each.scenario, each.scenario.drawn(seed)->split);
                QVERIFY2(verdict.brokenRules.empty() && verdict.spread == each.bestSpread, qPrintable(each.id));
                QVERIFY(verdict.teams.front().size - verdict.teams.back().size <= 1);
                proven += verdict.best ? 1 : 0;
            }
        }
        QVERIFY(proven * 100 >= 95 * 3 * count(cases));
    }

    void refusesPastTheLimits()
    {
        QVERIFY(Scenario::unrated(1, 1).drawn(1).problem().text.contains("at least 2"));
        QVERIFY(Scenario::unrated(3, 4).drawn(1).problem().text.contains("cannot fill 4 teams"));
        QVERIFY(Scenario::unrated(10'001, 2).drawn(1).problem().text.contains("10,000 people"));
        QVERIFY(Scenario::unrated(3000, 1001).drawn(1).problem().text.contains("1,000 teams"));
        QVERIFY(Scenario::unrated(4, 2).pin(0, 2).drawn(1).problem().text.contains("no such team"));
        Scenario manyRules = Scenario::unrated(4, 2).apart({0, 1});
        manyRules.rules.resize(10'001, manyRules.rules.front());
        QVERIFY(manyRules.drawn(1).problem().text.contains("10,000 rules"));
    }
};

FAIRTEAMS_TEST(DrawRoundTest)
#include "DrawRoundTest.moc"
