#include "tests/support/CommandLine.h"
#include "tests/support/Folders.h"
#include "tests/support/Suite.h"

#include <QTemporaryDir>

using namespace fairteams;
using namespace fairteams::testing;

/// The command line never replaces, empties or betrays what it was not asked to.
class NothingLostCommandTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_folder;

    CliRun cli(const QString& arguments) const { return runCli(arguments, {}, m_folder->path()); }
    QString put(const QString& name, const QByteArray& bytes) const { return putFile(m_folder->filePath(name), bytes); }
    QByteArray bytesOf(const QString& name) const { return bytesOfFile(m_folder->filePath(name)); }

    static QByteArray guests()
    {
        return "Name,Email,SIS User ID\nAva,a@x.org,s1\nBen,b@x.org,s2\nCy,c@x.org,s3\nDee,d@x.org,s4\n";
    }

private slots:
    void init() { m_folder = std::make_unique<QTemporaryDir>(); }

    void aRoundsFileReplacesNeitherTheInputNorAnotherList()
    {
        put("day-1.csv", guests());
        put("other-2.csv", "Name\nEli\n");
        for (const QString format : {"zoom", "canvas"}) {
            for (const QString output : {"day.csv", "other.csv"}) {
                const CliRun run =
                    cli("split day-1.csv --teams 2 --rounds 2 --format " + format + " --output " + output);
                QCOMPARE(run.status, 2);
                QVERIFY2(run.errors.contains("would replace"), qPrintable(run.errors));
            }
        }
        QCOMPARE(filesBelow(m_folder->path()), (QStringList{"day-1.csv", "other-2.csv"}));
        QCOMPARE(bytesOf("day-1.csv"), guests());
        QCOMPARE(bytesOf("other-2.csv"), "Name\nEli\n");
    }

    void anExportOfFewerRoundsLeavesNoStaleFile()
    {
        put("guests.csv", guests());
        put("day-4.csv", "My own notes\n");
        const QString call = "split guests.csv --teams 2 --format zoom --output day.csv --rounds ";
        QCOMPARE(cli(call + '3').status, 0);
        QVERIFY(cli(call + '2').errors.contains("“day-3.csv” was left from an earlier export"));
        QCOMPARE(filesBelow(m_folder->path()), (QStringList{"day-1.csv", "day-2.csv", "day-4.csv", "guests.csv"}));
        QCOMPARE(cli(call + '1').status, 0);
        QCOMPARE(filesBelow(m_folder->path()), (QStringList{"day-4.csv", "day.csv", "guests.csv"}));
    }

    void aDrawOfOneToEachTopicEnds()
    {
        put("bids.csv", bytesOfFile(dataPath("cases/one-each-40.csv")));
        const CliRun run = cli("split bids.csv --choices C1 --choices C2 --choices C3 --places *=0-1 --format json");
        QCOMPARE(run.status, 0);
        QCOMPARE(teamsOfRound(run.round()).size(), 40);
    }
};

FAIRTEAMS_TEST(NothingLostCommandTest)
#include "NothingLostCommandTest.moc"
