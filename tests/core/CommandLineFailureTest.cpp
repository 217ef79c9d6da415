#include "tests/support/CommandLine.h"
#include "tests/support/FileSizeLimit.h"
#include "tests/support/Folders.h"
#include "tests/support/Suite.h"

#include <QTemporaryDir>

using namespace fairteams;
using namespace fairteams::testing;

class CommandLineFailureTest : public QObject
{
    Q_OBJECT

    /// Mycielski's construction: no three people are all apart, yet each step needs one team more.
    static QString apartRulesThatNeedTeams(int teams, int& people)
    {
        std::vector<std::pair<int, int>> pairs{{1, 2}};
        people = 2;
        for (int needed = 2; needed < teams; ++needed, people = 2 * people + 1) {
            for (const auto& [first, second] : std::vector(pairs))
                pairs.insert(pairs.end(), {{first, people + second}, {people + first, second}});
            for (int twin = people + 1; twin <= 2 * people; ++twin)
                pairs.emplace_back(twin, 2 * people + 1);
        }
        QString rules;
        for (const auto& [first, second] : pairs)
            rules += QString(" --apart P%1,P%2").arg(first).arg(second);
        return rules;
    }

private slots:
    void refusesAndLosesNothing_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("cause");
        const QByteArray four = "Ava: 3\nBen\nSam Lee\nSam Roy\n";
        const auto usage = [&](const char* arguments, const char* cause) {
            QTest::newRow(arguments) << arguments << four << cause;
        };
        usage(" ", "split, read or activity");
        usage("shuffle in.txt", "split, read or activity");
        usage("split --teams 2", "Name the file");
        usage("split in.txt Ben --teams 2", "“Ben”");
        usage("split gone.txt --teams 2", "gone.txt");
        usage("split in.txt", "how to split");
        usage("split in.txt --teams 2 --size 2", "how to split");
        usage("split in.txt --teams 2 --teams 3", "different values");
        usage("split in.txt --teams", "--teams");
        usage("split in.txt --teams two", "“two”");
        usage("split in.txt --teams 0", "“0”");
        usage("split in.txt --teams 5", "4 people");
        usage("split in.txt --teams 1001", "1,000");
        usage("split in.txt --sizes 2,1", "add up");
        usage("split in.txt --sizes 2,x", "--sizes");
        usage("read in.txt --teams 2", "split and activity only");
        usage("read in.txt --save in.txt", "not overwritten");
        usage("read in.txt --save gone/7B.fairteams", "7B.fairteams");
        usage("read in.txt --encoding klingon", "klingon");
        const auto option = [&](const char* flags, const char* cause) {
            QTest::newRow(flags) << QString("split in.txt --teams 2 ") + flags << four << cause;
        };
        option("--colour red", "colour");
        option("--leftover last", "--size only");
        option("--mode best", "equal, skill, random");
        option("--tolerance nan", "--tolerance");
        option("--rounds 51", "50");
        option("--seed -1", "--seed");
        option("--draws 0", "--draws");
        option("--draws 2 --format csv", "text or json");
        option("--csv semicolon", "--format csv");
        option("--rounds 2 --format zoom", "--output");
        option("--format zoom --output out.csv", "email");
        option("--together Ava,Bem", "Ben");
        option("--apart Ava,Sam", "Sam Lee or Sam Roy");
        option("--pin Ava", "Ava=2");
        option("--pin Ava=3", "Ava");
        option("--absent Zed", "Zed");
        option("--mix Gender", "Gender");
        option("--remember", "class file");
        option("--save 7B.fairteams", "read only");
        option("--output gone/out.csv", "out.csv");
        option("--output out.ods", ".xlsx");
        option("--output ./in.txt", "would replace");
        const auto file = [](const char* title, const QByteArray& content, const char* cause) {
            QTest::newRow(title) << "split in.txt --teams 2" << content << cause;
        };
        file("empty", "", "people");
        file("binary",
             QByteArray("\x7F"
                        "ELF\2\1\1\0\0\0\0\0\3\0",
                        14),
             "in.txt");
        file("bad rating", "Ava: 3\n\nBen: 7.5.1", "in.txt, line 3: “7.5.1”");
        file("legacy encoding", "Zo\xEB\nBen", "--encoding");
        file("long name", "Ava\n" + QByteArray(201, 'n'), "200");
        file("high rating", "Ava\nBen: 100001", "to 100000");
        file("many people", numberedPeople(10001), "10,000");
        file("large file", QByteArray(20 * 1024 * 1024 + 1, '\n'), "20 MB");
        file("damaged class", "{\"format\": \"fairteams-class\",", "damaged");
        file("newer class", R"({"format": "fairteams-class", "version": 4})", "newer");
    }

    void refusesAndLosesNothing()
    {
        QFETCH(QString, arguments);
        QFETCH(QByteArray, content);
        QFETCH(QString, cause);
        const QTemporaryDir folder;
        const QString path = putFile(folder.filePath("in.txt"), content);
        const CliRun run = runCli(arguments, {}, folder.path());
        QVERIFY2(run.errors.contains(cause), qPrintable(run.errors));
        QCOMPARE(run.status, 2);
        QCOMPARE(run.output, "");
        QCOMPARE(filesBelow(folder.path()), QStringList{"in.txt"});
        QVERIFY(bytesOfFile(path) == content);
    }

    void clashingRulesExitWithOne()
    {
        const CliRun run = runCli("split - --teams 2 --apart P1,P2,P3 --together P4,P5", numberedPeople(6));
        QCOMPARE(run.status, 1);
        QCOMPARE(run.output, "");
        QVERIFY2(run.errors.contains("P1, P2 and P3") && !run.errors.contains("P4"), qPrintable(run.errors));
    }

    void givingUpExitsWithThree()
    {
        int people = 0;
        const QString rules = apartRulesThatNeedTeams(7, people);
        const CliRun run = runCli("split - --teams 6 --seed 1" + rules, numberedPeople(people));
        QCOMPARE(run.status, 3);
        QCOMPARE(run.output, "");
    }

#ifdef Q_OS_UNIX
    void aFullDiskExitsWithTwo()
    {
        const QTemporaryDir folder;
        const QString old = putFile(folder.filePath("teams.txt"), "old");
        const auto [printed, written] = [&] {
            const FileSizeLimit limit(100);
            return std::pair(runCli("split - --teams 2", numberedPeople(50), folder.path(), folder.filePath("stdout")),
                             runCli("split - --teams 2 --output teams.txt", numberedPeople(50), folder.path()));
        }();
        QCOMPARE(printed.status, 2);
        QVERIFY(printed.errors.contains("Standard output"));
        QCOMPARE(written.status, 2);
        QCOMPARE(bytesOfFile(old), "old");
    }
#endif

    void remembersNothingWhenTheOutputFails()
    {
        const QTemporaryDir folder;
        QCOMPARE(runCli("read - --save 7B.fairteams", numberedPeople(4), folder.path()).status, 0);
        const QByteArray before = bytesOfFile(folder.filePath("7B.fairteams"));
        QCOMPARE(runCli("split 7B.fairteams --teams 2 --remember", {}, folder.path(), "/dev/full").status, 2);
        QCOMPARE(bytesOfFile(folder.filePath("7B.fairteams")), before);
    }

    void stopsDrawingOnceTheOutputFails()
    {
        const CliRun run = runCli("split - --teams 20 --draws 1000000", numberedPeople(200), {}, "/dev/full");
        QCOMPARE(run.status, 2);
        QVERIFY(run.errors.contains("Standard output could not be written"));
    }
};

FAIRTEAMS_TEST(CommandLineFailureTest)
#include "CommandLineFailureTest.moc"
