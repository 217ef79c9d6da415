#include "core/store/Backup.h"
#include "core/base/SafeWrite.h"
#include "core/store/ClassFile.h"
#include "core/store/Library.h"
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
            stored->data.members.push_back({PersonId{stored->data.nextPersonId++}, person});
            QVERIFY(saveClass(path, stored->data, stored->revision));
        }

        QStringList classes() const
        {
            QStringList lines;
            for (const LibraryEntry& entry : listLibrary(folder.path())) {
                const Result<StoredClass> stored = loadClass(entry.path);
                lines += entry.name + u':';
                for (const Person& member : stored->data.members)
                    lines.back() += u' ' + member.name;
            }
            return lines;
        }
    };

    int m_asked = 0;

    Carried carry(const Place& from, const Place& to, Winner answer = Winner::Neither)
    {
        QStringList files;
        for (const LibraryEntry& entry : listLibrary(from.folder.path()))
            files += entry.path;
        return carryClasses(files, to.folder.path(), [&](const Conflict&) {
            ++m_asked;
            return answer;
        });
    }

private slots:
    void init() { m_asked = 0; }

    void theNewerCopyWinsInBothDirections()
    {
        const Place school;
        const Place stick;
        const Place home;
        school.make("9B");
        carry(school, stick);
        carry(stick, home);
        home.add("Ava");
        QCOMPARE(carry(stick, home).older, QStringList{"9B"});
        carry(home, stick);
        QCOMPARE(carry(school, stick).older, QStringList{"9B"});
        QCOMPARE(carry(stick, school).updated, QStringList{"9B"});
        QCOMPARE(carry(stick, school).same, QStringList{"9B"});
        QCOMPARE(school.classes(), QStringList{"9B: Ava"});
        QCOMPARE(m_asked, 0);
    }

    void whenBothChangedTheLoserIsKeptAndNobodyAsksAgain()
    {
        for (const Winner answer : {Winner::Incoming, Winner::Present}) {
            m_asked = 0;
            const Place school;
            const Place stick;
            school.make("9B");
            carry(school, stick);
            school.add("Ava");
            stick.add("Ben");
            QCOMPARE(carry(stick, school).skipped, QStringList{"9B"});
            carry(stick, school, answer);
            const QStringList expected = answer == Winner::Incoming ? QStringList{"9B: Ben", "9B (other copy): Ava"}
                                                                    : QStringList{"9B: Ava", "9B (other copy): Ben"};
            QCOMPARE(school.classes(), expected);
            carry(stick, school);
            carry(school, stick);
            QCOMPARE(stick.classes(), expected);
            QCOMPARE(m_asked, 2);
        }
    }

    void twoClassesOfOneNameStayTwo()
    {
        const Place school;
        const Place stick;
        school.make("9B");
        stick.make("9B");
        stick.add("Ben");
        carry(stick, school);
        carry(stick, school);
        QCOMPARE(school.classes(), (QStringList{"9B:", "9B (2): Ben"}));
        QCOMPARE(m_asked, 0);
    }

    void aClassOfVersion1IsKnownByItsName()
    {
        const Place school;
        const Place stick;
        for (const Place* place : {&school, &stick}) {
            testing::putFile(place->folder.filePath("old.fairteams"),
                             testing::bytesOfFile(testing::dataPath("classes/version-1.fairteams")));
        }
        QCOMPARE(carry(stick, school).same.size(), 1);
        stick.add("Newcomer");
        carry(stick, school, Winner::Incoming);
        QCOMPARE(m_asked, 1);
        QCOMPARE(school.classes().first(), stick.classes().first());
    }

    void aDamagedFileIsNamedAndTheOthersGoOn()
    {
        const Place school;
        const Place stick;
        testing::putFile(stick.folder.filePath("7A.fairteams"), "{");
        stick.make("9B");
        QVERIFY(describe(carry(stick, school)).startsWith("Copied: 9B. 7A.fairteams: This class file is damaged."));
    }

    void aSaveClearsItsLeftoversAndNothingElse()
    {
        const Place stick;
        stick.make("9B");
        for (const char* ending : {".QwErTy", ".bak.aSdFgh", ".backup", ".Before"})
            testing::putFile(stick.folder.filePath("9B.fairteams") + ending, "Ava");
        stick.add("Ben");
        QStringList left = testing::filesBelow(stick.folder.path());
        left.sort();
        QCOMPARE(left, (QStringList{"9B.fairteams", "9B.fairteams.Before", "9B.fairteams.backup", "9B.fairteams.bak"}));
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
        QVERIFY(
            streamToFile(path, produce, Readers::Usual, Attempts::Several, [&](unsigned long) { QDir().rmdir(path); }));
        QCOMPARE(attempts, 3);
        QCOMPARE(testing::bytesOfFile(path), "Ava");
    }
};

FAIRTEAMS_TEST(BackupTest)
#include "BackupTest.moc"
