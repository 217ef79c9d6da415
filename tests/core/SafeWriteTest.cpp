#include "core/base/SafeWrite.h"
#include "tests/support/FileSizeLimit.h"
#include "tests/support/Folders.h"
#include "tests/support/Suite.h"

#include "core/base/ReadFile.h"
#include <QTemporaryDir>

using namespace fairteams;

class SafeWriteTest : public QObject
{
    Q_OBJECT

private slots:
    void replacesAFileAndLeavesNothingElse()
    {
        const QTemporaryDir folder;
        const QString path = testing::putFile(folder.filePath("Zoë.csv"), "old and longer");
        QVERIFY(writeFile(path, "new"));
        QCOMPARE(testing::bytesOfFile(path), "new");
        QCOMPARE(testing::filesBelow(folder.path()), QStringList{"Zoë.csv"});
    }

    void namesTheFileThatItCannotWrite()
    {
        const QTemporaryDir folder;
        const Result<Done> written = writeFile(folder.filePath("gone/teams.csv"), "x");
        QVERIFY(!written);
        QVERIFY(written.problem().text.contains("teams.csv"));
        QVERIFY(!writeFile(folder.path(), "x"));
    }

#ifdef Q_OS_UNIX
    void aFullDiskLeavesTheOldFileWhole_data()
    {
        QTest::addColumn<int>("size");
        QTest::newRow("within the write buffer") << 2'000;
        QTest::newRow("past the write buffer") << 200'000;
    }

    void aFullDiskLeavesTheOldFileWhole()
    {
        QFETCH(int, size);
        const QTemporaryDir folder;
        const QString path = testing::putFile(folder.filePath("teams.csv"), "old");
        const bool written = [&] {
            const testing::FileSizeLimit limit(1'000);
            return bool(writeFile(path, QByteArray(size, 'x')));
        }();
        QVERIFY(!written);
        QCOMPARE(testing::bytesOfFile(path), "old");
        QCOMPARE(testing::filesBelow(folder.path()), QStringList{"teams.csv"});
    }

    void ownerOnlyShutsOthersOut()
    {
        const QTemporaryDir folder;
        const QString path = testing::putFile(folder.filePath("7B"), "old");
        QVERIFY(QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ReadOther));
        QVERIFY(writeFile(path, "usual"));
        QVERIFY(QFile::permissions(path).testFlag(QFile::ReadOther));
        const QString fresh = folder.filePath("7C");
        QVERIFY(writeFile(fresh, "private", {.like = fresh}));
        QVERIFY(!QFile::permissions(fresh).testAnyFlags(QFile::ReadGroup | QFile::ReadOther));
    }
#endif

    void makesFileNamesThatEverySystemAccepts()
    {
        QCOMPARE(safeFileName("7B Zoë 周"), "7B Zoë 周");
        QCOMPARE(safeFileName("../7/8: <PE>?"), "7-8- -PE");
        QCOMPARE(safeFileName("con"), "_con");
        QCOMPARE(safeFileName("Concert. "), "Concert");
        QCOMPARE(safeFileName(" ... "), "Teams");
        QCOMPARE(safeFileName("a" + QString("😀").repeated(100)), "a" + QString("😀").repeated(29));
    }

#ifdef Q_OS_LINUX
    void saysWhyALongWriteFailed()
    {
        const QTemporaryDir folder;
        const Result<Done> written = [&] {
            const testing::FileSizeLimit limit(1'000);
            return writeFile(folder.filePath("long.csv"), QByteArray(5'000, 'a'));
        }();
        QVERIFY(written.problem().text.contains(qt_error_string(EFBIG)));
    }

    void replacesAFileInOneStepWhereEveryFileNeedsAName()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("7B.fairteams");
        const auto bytes = [](const QByteArray& text) { return [=](const ByteSink& write) { return write(text); }; };
        QVERIFY(writeBesideAndRename(path, bytes("old"), {"missing"}));
        QVERIFY(writeBesideAndRename(path, bytes("new")));
        const bool wrote = [&] {
            const testing::FileSizeLimit limit(1'000);
            return bool(writeBesideAndRename(path, bytes(QByteArray(5'000, 'a'))));
        }();
        QVERIFY(!wrote);
        QCOMPARE(*readFile(path), "new");
        QVERIFY(!QFile::permissions(path).testFlag(QFile::ReadOther));
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files), QStringList{"7B.fairteams"});
    }
#endif
};

FAIRTEAMS_TEST(SafeWriteTest)
#include "SafeWriteTest.moc"
