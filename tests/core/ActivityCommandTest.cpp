#include "tests/support/CommandLine.h"
#include "tests/support/Folders.h"
#include "tests/support/Suite.h"

#include <QTemporaryDir>

using namespace fairteams;
using namespace fairteams::testing;

class ActivityCommandTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_folder;

    CliRun run(const QString& arguments) const { return runCli(arguments, {}, m_folder->path()); }

    static QStringList linesOf(const CliRun& done) { return QString::fromUtf8(done.output).trimmed().split("\r\n"); }

private slots:
    void init()
    {
        m_folder = std::make_unique<QTemporaryDir>();
        QByteArray table = "Name,Email,Site,Skill\n";
        for (int person = 1; person <= 12; ++person)
            table +=
                QStringLiteral("P%1,p%1@example.org,%2,5\n").arg(person).arg(person % 2 ? "North" : "South").toUtf8();
        QCOMPARE(runCli("read - --save day.fairteams", table, m_folder->path()).status, 0);
        QCOMPARE(run("activity day.fairteams Café --teams 4 --rounds 2 --time 14:00 --absent P3 --rooms 'A, B'").status,
                 0);
        QCOMPARE(run("activity day.fairteams Pairs --size 2 --time 9:30 --together 'P1, P2'").status, 0);
    }

    void anAgendaRunsByTime()
    {
        const CliRun day = run("split day.fairteams --agenda --format json --seed 1");
        QStringList names;
        for (const auto& round : day.json()["rounds"].toArray())
            names += round.toObject()["activity"].toString();
        QCOMPARE(names, (QStringList{"Pairs", "Café", "Café"}));
        QCOMPARE(day.json()["repeats"].toInt(-1), 0);
        QVERIFY(run("split day.fairteams --agenda").output.contains("14:00 Café 1\n\nTeam 1 (A)"));
    }

    void rulesAndAbsencesHoldForTheirActivityAlone()
    {
        const CliRun day = run("split day.fairteams --agenda --format json --seed 1");
        QCOMPARE(teamOfName(day.round(0), "P1"), teamOfName(day.round(0), "P2"));
        QVERIFY(teamOfName(day.round(1), "P1") != teamOfName(day.round(1), "P2"));
        QVERIFY(teamOfName(day.round(0), "P3") >= 0 && teamOfName(day.round(1), "P3") < 0);
        QVERIFY(teamOfName(run("split day.fairteams --teams 2 --format json").round(), "P3") >= 0);
    }

    void resetStartsFromTheDefaults()
    {
        QCOMPARE(run("activity day.fairteams café --teams 3 --reset").status, 0);
        const CliRun cafe = run("split day.fairteams --activity Café --format json");
        QCOMPARE(cafe.json()["rounds"].toArray().size(), 1);
        QCOMPARE(teamsOfRound(cafe.round()).size(), 3);
        QVERIFY(teamOfName(cafe.round(), "P3") >= 0);
    }

    void theSpreadsheetComesBackWithEveryColumn()
    {
        const QStringList all = linesOf(run("split day.fairteams --agenda --by-person --format csv --absent P12"));
        QCOMPARE(all.size(), 13);
        QCOMPARE(all[0], "Name,Email,Site,Skill,Here,Pairs,Café 1,Café 2");
        QVERIFY2(all[3].startsWith("P3,p3@example.org,North,5,yes,Team ") && all[3].endsWith(",,"), qPrintable(all[3]));
        QCOMPARE(all[12], "P12,p12@example.org,South,5,no,,,");
        QCOMPARE(linesOf(run("split day.fairteams --teams 2 --by-person --format csv --hide-ratings"))[0],
                 "Name,Here,Team");
    }

    void everyActivityKeepsItsGames()
    {
        QCOMPARE(run("activity day.fairteams Cup --teams 4 --league").status, 0);
        QCOMPARE(run("activity day.fairteams Doubles --size 2 --matches").status, 0);
        const CliRun day = run("split day.fairteams --agenda --format json");
        QVERIFY(!day.round(0).contains("games"));
        QCOMPARE(day.round(3)["games"].toArray().size(), 6);
        QCOMPARE(day.round(4)["games"].toArray().size(), 3);
    }

    void mistakesAreNamedAndChangeNothing()
    {
        const QByteArray before = bytesOfFile(m_folder->filePath("day.fairteams"));
        for (const auto& [arguments, cause] : std::initializer_list<std::pair<const char*, const char*>>{
                 {"split day.fairteams --activity Lunch", "Pairs and Café"},
                 {"split day.fairteams --agenda --teams 3", "--teams belongs to one activity"},
                 {"split day.fairteams --activity Pairs --by-person", "csv or xlsx"},
                 {"activity day.fairteams --teams 3", "Name the activity"},
                 {"activity day.fairteams Late --teams 3 --time 25:00", "--time"},
                 {"activity day.fairteams Late --teams 3 --seed 1", "--seed goes with split"}}) {
            const CliRun refused = run(arguments);
            QCOMPARE(refused.status, 2);
            QVERIFY2(refused.errors.contains(cause), qPrintable(refused.errors));
        }
        QCOMPARE(bytesOfFile(m_folder->filePath("day.fairteams")), before);
    }
};

FAIRTEAMS_TEST(ActivityCommandTest)
#include "ActivityCommandTest.moc"
