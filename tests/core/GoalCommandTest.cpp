#include "tests/support/CommandLine.h"
#include "tests/support/Suite.h"

#include <QTemporaryDir>

using namespace fairteams;
using testing::CliRun;
using testing::runCli;
using testing::teamOfName;
using testing::teamsOfRound;

/// The goals on the command line.
class GoalCommandTest : public QObject
{
    Q_OBJECT

    static QByteArray table(const QByteArray& header, const QByteArrayList& rows)
    {
        QByteArray text = "Name," + header + '\n';
        for (int at = 0; at < rows.size(); ++at)
            text += 'P' + QByteArray::number(at + 1) + ',' + rows[at] + '\n';
        return text;
    }

    static CliRun split(const QString& flags, const QByteArray& people)
    {
        return runCli("split - --format json " + flags, people);
    }

    static QList<int> sizesOf(const QJsonValue& round)
    {
        QList<int> sizes;
        for (const QStringList& team : teamsOfRound(round))
            sizes += static_cast<int>(team.size());
        return sizes;
    }

    static QByteArray workshops()
    {
        return table("Best,Next", {"Art,Judo", "Art,Judo", "Art,Judo", "Art,Judo", "Judo,Art", "Chess,Judo"});
    }

private slots:
    void similarLevelPutsAvaWithBen()
    {
        const QJsonObject round = split("--size 2 --mode similar", "Ava: 9\nBen: 8\nCy: 3\nDev: 2").round();
        QCOMPARE(teamOfName(round, "Ava"), teamOfName(round, "Ben"));
        QCOMPARE(round["goals"][0]["cost"].toInt(), 2);
    }

    void sixGirlsInFourTeamsAreTwoTwoTwoAndNone()
    {
        const CliRun run = split("--teams 4 --mix Gender --never-alone Gender=F",
                                 table("Gender", QByteArrayList(6, "F") + QByteArrayList(14, "M")));
        QList<int> girls(4);
        for (int girl = 1; girl <= 6; ++girl)
            ++girls[teamOfName(run.round(), QString("P%1").arg(girl))];
        std::ranges::sort(girls);
        QCOMPARE(girls, (QList{0, 2, 2, 2}));
        QCOMPARE(run.round()["goals"][0].toObject(),
                 (QJsonObject{{"goal", "never-alone"}, {"column", "Gender"}, {"cost", 0}, {"best", true}}));
    }

    void evenedOutAgesGiveOneYoungAndOneOldEach()
    {
        const QJsonObject round = split("--teams 2 --even Age", table("Age", {"21", "23", "58", "60"})).round();
        QCOMPARE(teamOfName(round, "P1"), teamOfName(round, "P4"));
        QCOMPARE(teamOfName(round, "P2"), teamOfName(round, "P3"));
    }

    void whereOneIsBestTheLargerTeamHasTheWeakerAverage()
    {
        const QByteArray grades = table("Grade", QByteArray("1 1 2 2 2 3 3 3 4 4 5 5 6").split(' '));
        const QJsonObject round = split("--teams 2 --skill-column Grade --lower-is-better", grades).round();
        QCOMPARE(sizesOf(round), (QList{7, 6}));
        const auto meanGrade = [&](int team) {
            double sum = 0;
            for (const auto& member : round["teams"][team]["members"].toArray())
                sum += member.toObject().value("skill").toDouble();
            return sum / sizesOf(round)[team];
        };
        QCOMPARE_GT(meanGrade(0), meanGrade(1));
        QCOMPARE(round["teams"][0]["total"].toInt(), 25);
    }

    void capacitiesAreUpperLimits()
    {
        QCOMPARE(sizesOf(split("--capacities 12,4,9", testing::numberedPeople(20)).round()), (QList{8, 4, 8}));
    }

    void sameAloneMakesATeamOfEachValue()
    {
        QCOMPARE(sizesOf(split("--same B", table("Slot", {"Mon", "Tue", "mon", "Wed", "Mon", "Tue"})).round()),
                 (QList{3, 2, 1}));
    }

    void wishesAndColumnsMakeOneGoal()
    {
        const CliRun run =
            split("--size 2 --friends Frie --wish 'P3: P4, Zed'", table("Friends", {"P6", "", "", "", "", ""}));
        QCOMPARE(teamOfName(run.round(), "P1"), teamOfName(run.round(), "P6"));
        QCOMPARE(teamOfName(run.round(), "P3"), teamOfName(run.round(), "P4"));
        QVERIFY(run.errors.contains("count as no wish: Zed."));
    }

    void topicsRunWithinTheirPlacesOrNotAtAll()
    {
        const CliRun run = split("--choices Best --choices Next --places *=2-3", workshops());
        QCOMPARE(run.round()["teams"][1]["name"].toString(), "Judo");
        QCOMPARE(sizesOf(run.round()), (QList{3, 3}));
        QCOMPARE(run.round()["goals"][0]["ranks"].toArray(), (QJsonArray{4, 2}));
        QVERIFY(run.errors.contains("Not running: Chess.") && run.errors.contains("impossible"));
    }

    void hiddenRatingsHideTheGoals()
    {
        const CliRun run = split("--choices Best --choices Next --places *=2-3 --hide-ratings", workshops());
        QVERIFY(run.status == 0 && !run.round().contains("goals"));
        QCOMPARE(run.errors, "");
    }

    void saysWhatToChange_data()
    {
        QTest::addColumn<QString>("flags");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("message");
        QTest::newRow("missing column") << "--teams 2 --same Slot" << 2 << "The columns are Name, Best and Next";
        QTest::newRow("text") << "--teams 2 --even Best" << 2 << "does not hold numbers";
        QTest::newRow("unknown value") << "--teams 2 --never-alone Best=Golf" << 2 << "It holds Art, Chess and Judo";
        QTest::newRow("no wish") << "--teams 2 --wish P1" << 2 << "such as Ava: Ben, Cy";
        QTest::newRow("two ways") << "--teams 2 --choices Best" << 2 << "one of";
        QTest::newRow("places alone") << "--teams 2 --places *=4" << 2 << "goes with --choices";
        QTest::newRow("capacities") << "--capacities 2,3" << 1 << "add up to 5, but 6 people";
        QTest::newRow("places") << "--choices Best --places *=0-1" << 1 << "3 places, but 6 people";
        QTest::newRow("values") << "--teams 2 --same Best" << 1 << "at least 3 teams";
        QTest::newRow("a rule") << "--same Best --together P1,P5" << 1 << "keep P1 and P5 together";
    }

    void saysWhatToChange()
    {
        QFETCH(QString, flags);
        QFETCH(int, status);
        QFETCH(QString, message);
        const CliRun run = split(flags, workshops());
        QCOMPARE(run.status, status);
        QVERIFY2(run.errors.contains(message), qPrintable(run.errors));
    }

    void mixingManyNumbersPointsToEvenOut()
    {
        QVERIFY(
            split("--teams 2 --mix Height", table("Height", QByteArray("150 152 155 160 161 168 170 175").split(' ')))
                .errors.contains("--even \"Height\""));
    }

    void anAgendaKeepsTheGoalsOfEachActivity()
    {
        QByteArrayList rows;
        for (int at = 0; at < 24; ++at)
            rows += QByteArray(1, "abc"[at % 3]) + ",P" + QByteArray::number(at % 3 + 1) + ',' + "WXYZ"[at / 6];
        const QTemporaryDir folder;
        QCOMPARE(runCli("read - --save day.fairteams", table("Unit,Manager,Topic", rows), folder.path()).status, 0);
        for (const QString activity : {"Cafe --teams 4 --rounds 2 --mix Unit --not-with Manager", "Units --same Unit",
                                       "Talks --choices Topic --places *=4-8"})
            QCOMPARE(runCli("activity day.fairteams " + activity, {}, folder.path()).status, 0);
        const CliRun run = runCli("split day.fairteams --agenda --format json --seed 1", {}, folder.path());
        for (const int round : {0, 1, 2, 3})
            QCOMPARE(run.round(round)["goals"][0]["cost"].toInt(-1), 0);
        QCOMPARE(sizesOf(run.round(2)), (QList{8, 8, 8}));
        QCOMPARE(run.round(3)["teams"][0]["name"].toString(), "W");
    }

    void aRuleGivesWayToARequirementInEveryRoundAndAmongManyRules()
    {
        QByteArrayList languages(45, "en");
        languages += QByteArrayList(45, "de");
        QString flags = "--teams 6 --same Lang --together P1,P90 --break-rules --seed 1";
        const CliRun rounds = split(flags + " --rounds 3", table("Lang", languages));
        QCOMPARE(rounds.status, 0);
        QVERIFY2(!(rounds.errors + rounds.output).contains("gave up"), qPrintable(rounds.errors));

        for (int pair = 0; pair < 44; ++pair)
            flags += QString(" --apart P%1,P%2").arg(2 * pair + 1).arg(2 * pair + 2);
        const CliRun many = split(flags, table("Lang", languages));
        QCOMPARE(many.status, 0);
        const QJsonObject round = many.round();
        for (int pair = 0; pair < 44; ++pair)
            QCOMPARE_NE(teamOfName(round, QString("P%1").arg(2 * pair + 1)),
                        teamOfName(round, QString("P%1").arg(2 * pair + 2)));
    }
};

FAIRTEAMS_TEST(GoalCommandTest)
#include "GoalCommandTest.moc"
