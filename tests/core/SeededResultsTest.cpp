#include "tests/support/CommandLine.h"
#include "tests/support/Folders.h"
#include "tests/support/Suite.h"

#include <QCryptographicHash>

using namespace fairteams::testing;

/// Each line of seeded-results.txt holds a digest of what a command printed, and the command. A change that is not
/// meant to alter a draw must leave them all as they are; one that is meant to puts the new digests in their place.
class SeededResultsTest : public QObject
{
    Q_OBJECT

private slots:
    void aSeedGivesTheRecordedTeams_data()
    {
        QTest::addColumn<QByteArray>("digest");
        QTest::addColumn<QString>("arguments");
        for (const QByteArray& line : bytesOfFile(dataPath("seeded-results.txt")).trimmed().split('\n')) {
            const QByteArray arguments = line.mid(line.indexOf(' ')).trimmed();
            QTest::newRow(arguments) << line.left(line.indexOf(' ')) << QString::fromUtf8(arguments);
        }
    }

    void aSeedGivesTheRecordedTeams()
    {
        QFETCH(QByteArray, digest);
        QFETCH(QString, arguments);
        const CliRun run = runCli(arguments, {}, dataPath({}));
        QCOMPARE(run.status, 0);
        QCOMPARE(QCryptographicHash::hash(run.output, QCryptographicHash::Sha256).toHex().left(16), digest);
    }
};

FAIRTEAMS_TEST(SeededResultsTest)
#include "SeededResultsTest.moc"
