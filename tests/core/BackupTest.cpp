#include "core/store/Backup.h"
#include "core/base/SafeWrite.h"
#include "core/store/ClassFile.h"
#include "core/store/Library.h"
#include "core/view/BackupDifferences.h"
#include "tests/support/Folders.h"
#include "tests/support/Suite.h"

#include <QDir>
#include <QTemporaryDir>

using namespace fairteams;

class BackupTest : public QObject
{
    Q_OBJECT

    struct Place {
        QTemporaryDir folder;

        void make(const QString& name) const
        {
            Class whole;
            whole.name = name;
            QVERIFY(saveClass(freeClassPath(folder.path(), name), whole, {}));
        }

        void add(const QString& person) const
        {
            const QString path = listLibrary(folder.path()).front().path;
            Result<StoredClass> stored = loadClass(path);
            stored->data.people.push_back({PersonId{stored->data.nextPersonId++}, person});
            QVERIFY(saveClass(path, stored->data, stored->revision));
        }

        QStringList classes() const
        {
            QStringList lines;
            for (const LibraryEntry& entry : listLibrary(folder.path())) {
                const Result<StoredClass> stored = loadClass(entry.path);
                lines += entry.name + u':';
                for (const Person& member : stored->data.people)
                    lines.back() += u' ' + member.name;
            }
            return lines;
        }
    };

    static Carried carry(const Place& from, const Place& to) { return backUp(from.folder.path(), to.folder.path()); }

    /// As when the user ticks every class.
    static Carried restore(const Place& from, const Place& to)
    {
        return copyClasses(compareFolders(from.folder.path(), to.folder.path()).pairs, to.folder.path());
    }

private slots:
    void aBackupNeverReplacesANewerOne()
    {
        const Place school;
        const Place stick;
        const Place home;
        school.make("9B");
        carry(school, stick);
        restore(stick, home);
        home.add("Ava");
        QCOMPARE(carry(home, stick).copied, QStringList{"9B"});
        QCOMPARE(carry(school, stick).newerThere, QStringList{"9B"});
        QCOMPARE(restore(stick, school).copied, QStringList{"9B"});
        QCOMPARE(restore(stick, school).same, QStringList{"9B"});
        QCOMPARE(school.classes(), QStringList{"9B: Ava"});
    }

    void whenBothChangedTheOtherIsKeptOnce()
    {
        const Place school;
        const Place stick;
        school.make("9B");
        carry(school, stick);
        school.add("Ava");
        stick.add("Ben");
        QCOMPARE(carry(school, stick).setAside, QStringList{"9B (other copy)"});
        restore(stick, school);
        carry(school, stick);
        const QStringList expected{"9B: Ava", "9B (other copy): Ben"};
        QCOMPARE(school.classes(), expected);
        QCOMPARE(stick.classes(), expected);
    }

    void aSpoiltClassIsRestoredOverItsNewerSelf()
    {
        const Place school;
        const Place stick;
        school.make("9B");
        school.add("Ava");
        carry(school, stick);
        school.add("Oops");
        const ClassPair pair = compareFolders(stick.folder.path(), school.folder.path()).pairs.front();
        QCOMPARE(pair.state, Twin::Newer);
        QCOMPARE(differencesOf(pair.twin.data, pair.source.data), QStringList{"Only here: Oops."});
        restore(stick, school);
        QCOMPARE(school.classes(), (QStringList{"9B: Ava", "9B (other copy): Ava Oops"}));
    }

    void aDamagedClassIsRestoredUnderItsName()
    {
        const Place school;
        const Place stick;
        school.make("9/B");
        school.add("Ava");
        carry(school, stick);
        const QString path = listLibrary(school.folder.path()).front().path;
        const QByteArray stump = testing::bytesOfFile(path).left(100);
        testing::putFile(path, stump);
        QVERIFY(describe(carry(school, stick)).contains("damaged"));
        restore(stick, school);
        QCOMPARE(school.classes(), QStringList{"9/B: Ava"});
        QCOMPARE(testing::bytesOfFile(damagedCopyPath(path)), stump);
    }

    void aClassOfALaterVersionIsLeftAlone()
    {
        const Place school;
        const Place stick;
        stick.make("9B");
        const QByteArray later = R"({"format": "fairteams-class", "version": 99, "name": "9B"})";
        testing::putFile(school.folder.filePath("9B.fairteams"), later);
        QVERIFY(describe(carry(stick, school)).contains("newer version"));
        QCOMPARE(testing::filesBelow(school.folder.path()), QStringList{"9B.fairteams"});
        QCOMPARE(testing::bytesOfFile(school.folder.filePath("9B.fairteams")), later);
    }

    void twoClassesOfOneNameStayTwo()
    {
        const Place school;
        const Place stick;
        school.make("9B");
        stick.make("9B");
        stick.add("Ben");
        restore(stick, school);
        carry(stick, school);
        QCOMPARE(school.classes(), (QStringList{"9B:", "9B (2): Ben"}));
    }

    void twoClassesOfOneIdAreBothBackedUp()
    {
        const Place school;
        const Place stick;
        school.make("9B");
        StoredClass copy = *loadClass(school.folder.filePath("9B.fairteams"));
        copy.data.name = "9A";
        QVERIFY(saveClass(school.folder.filePath("9A.fairteams"), copy.data, {}, copy.lineage));
        carry(school, stick);
        school.add("Ava");
        carry(school, stick);
        QCOMPARE(stick.classes(), (QStringList{"9A: Ava", "9B:"}));
    }

    void aClassOfVersion1StaysOneClass()
    {
        const Place school;
        const Place stick;
        testing::putFile(school.folder.filePath("old.fairteams"),
                         testing::bytesOfFile(testing::dataPath("classes/version-1.fairteams")));
        carry(school, stick);
        school.add("Newcomer");
        carry(school, stick);
        QCOMPARE(restore(stick, school).same.size(), 1);
        QCOMPARE(school.classes().size(), 1);
        QCOMPARE(stick.classes(), school.classes());
    }

    void aDamagedFileIsNamedAndTheOthersGoOn()
    {
        const Place school;
        const Place stick;
        testing::putFile(stick.folder.filePath("7A.fairteams"), "{");
        stick.make("9B");
        QVERIFY(describe(carry(stick, school)).startsWith("Copied: 9B. 7A.fairteams: This class file is damaged."));
    }

    void aRenameThatFailsOnceIsTriedAgain()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("9B");
        int attempts = 0;
        // A folder in its place fails the rename as a lock does on Windows.
        const ByteProducer produce = [&](const ByteSink& write) {
            if (++attempts < 3)
                QDir().mkpath(path);
            return write("Ava");
        };
        QVERIFY(streamToFile(path, produce, {}, Attempts::Several, [&](unsigned long) { QDir().rmdir(path); }));
        QCOMPARE(attempts, 3);
        QCOMPARE(testing::bytesOfFile(path), "Ava");
    }
};

FAIRTEAMS_TEST(BackupTest)
#include "BackupTest.moc"
