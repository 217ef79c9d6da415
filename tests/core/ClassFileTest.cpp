#include "core/store/ClassFile.h"
#include "core/base/Random.h"
#include "core/store/Library.h"
#include "tests/support/FileSizeLimit.h"
#include "tests/support/Folders.h"
#include "tests/support/Suite.h"

#include "tests/support/Views.h"
#include <QTemporaryDir>

#ifdef Q_OS_UNIX
#include <sys/wait.h>
#include <unistd.h>
#endif

using namespace fairteams;

class ClassFileTest : public QObject
{
    Q_OBJECT

    /// A class in which every person shows the name, so that a mix of two saves would be seen.
    static Class classCalled(const QString& name)
    {
        ActivityView data;
        data.name = name;
        for (int i = 0; i < 100; ++i)
            testing::enrol(data.roster, {.name = name + QString::number(i)});
        return testing::asClass(data);
    }

    static bool isWhole(const QString& path)
    {
        const Result<StoredClass> stored = loadClass(path);
        return stored && stored->data == classCalled(stored->data.name);
    }

#ifdef Q_OS_UNIX
    /// Saves for ever in a child process, and reports after the first save. Returns false unless it was then killed.
    static bool killWhileSaving(const QString& path, int microseconds)
    {
        std::array<int, 2> ends{};
        if (pipe(ends.data()) != 0)
            return false;
        const pid_t child = fork();
        if (child == 0) {
            for (int save = 0; replaceClass(path, classCalled(QString::number(save))); ++save) {
                if (save == 0 && write(ends[1], "!", 1) != 1)
                    break;
            }
            _exit(1);
        }
        close(ends[1]);
        char report = 0;
        const bool saving = read(ends[0], &report, 1) == 1;
        close(ends[0]);
        usleep(microseconds);
        int status = 0;
        return child > 0 && kill(child, SIGKILL) == 0 && waitpid(child, &status, 0) == child && saving &&
               WIFSIGNALED(status);
    }
#endif

private slots:
    void keepsThePreviousCopy()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("Zoë.fairteams");
        const Revision first = *saveClass(path, classCalled("first"), {});
        const Revision second = *saveClass(path, classCalled("second"), first);
        QVERIFY(saveClass(path, classCalled("second"), second));
        QCOMPARE(loadClass(path)->revision, second);
        QCOMPARE(loadClass(previousCopyPath(path))->data.name, "first");
        QCOMPARE(testing::filesBelow(folder.path()), (QStringList{"Zoë.fairteams", "Zoë.fairteams.bak"}));
        QVERIFY(isClassFile(previousCopyPath(path)));
        QVERIFY(deleteClass(path));
        QCOMPARE(testing::filesBelow(folder.path()), QStringList());
    }

    void neverOverwritesAnotherWritersWork()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("7B.fairteams");
        const Revision shared = *saveClass(path, classCalled("start"), {});
        const Revision theirs = *saveClass(path, classCalled("theirs"), shared);
        QVERIFY(saveClass(path, classCalled("mine"), shared).problem().text.contains("another window"));
        QVERIFY(!saveClass(path, classCalled("mine"), {}));
        QCOMPARE(revisionOf(path), theirs);
        QVERIFY(deleteClass(path));
        QVERIFY(!saveClass(path, classCalled("mine"), theirs));
        QVERIFY(!QFile::exists(path));
    }

    void neverOverwritesWhatItCannotRead()
    {
        const QTemporaryDir folder;
        for (const QByteArray bytes : {"{\"form", R"({"format": "fairteams-class", "version": 2})", "Ava\nBen"}) {
            const QString path = testing::putFile(folder.filePath("7B.fairteams"), bytes);
            QVERIFY(!replaceClass(path, classCalled("mine")));
            QCOMPARE(testing::bytesOfFile(path), bytes);
            QCOMPARE(testing::filesBelow(folder.path()), QStringList{"7B.fairteams"});
        }
    }

    void anEmptyLockLeftByACrashClearsItself()
    {
        const QTemporaryDir folder;
        testing::putFile(folder.filePath("7B.fairteams.lock"), "");
        QVERIFY(saveClass(folder.filePath("7B.fairteams"), classCalled("7B"), {}));
        QCOMPARE(testing::filesBelow(folder.path()), QStringList{"7B.fairteams"});
    }

    void theLibraryListsClassesByName()
    {
        const QTemporaryDir home;
        const QString folder = home.filePath("data/classes");
        QVERIFY(listLibrary(folder).empty());
        for (const char* name : {"10/A", "10:A", "9b"})
            QVERIFY(saveClass(*newLibraryPath(folder, name), classCalled(name), {}));
        testing::putFile(folder + "/Broken.fairteams", "{");
        QStringList names;
        for (const LibraryEntry& entry : listLibrary(folder)) {
            names += entry.name;
            QVERIFY(isInLibrary(folder, entry.path));
        }
        QCOMPARE(names, (QStringList{"9b", "10/A", "10:A", "Broken"}));
        QVERIFY(deleteLibrary(folder));
        QCOMPARE(testing::filesBelow(home.path()), QStringList());
    }

    void nothingTouchesAFileOfTheUsersOwn()
    {
        const QTemporaryDir folder;
        const QStringList own{"7B.fairteams.QwErTy", "7B.fairteams.bak", "7B.fairteams.myCopy", "notes.txt"};
        for (const QString& name : own)
            testing::putFile(folder.filePath(name), "Mine");
        const QString path = folder.filePath("7B.fairteams");
        QVERIFY(saveClass(path, classCalled("second"), *saveClass(path, classCalled("first"), {})));
        QCOMPARE(renameInLibrary(path, "8B"), folder.filePath("8B.fairteams"));
        QVERIFY(deleteLibrary(folder.path()).problem().text.contains("other files"));
        QCOMPARE(testing::filesBelow(folder.path()), own);
        for (const QString& name : own)
            QCOMPARE(testing::bytesOfFile(folder.filePath(name)), "Mine");
    }

#ifdef Q_OS_UNIX
    void aClassThatAGroupMayWriteStaysSo()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("7B.fairteams");
        const Revision first = *saveClass(path, classCalled("first"), {});
        QVERIFY(
            QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ReadGroup | QFile::WriteGroup));
        const QFile::Permissions shared = QFile::permissions(path);
        QVERIFY(saveClass(path, classCalled("second"), first));
        QCOMPARE(QFile::permissions(path), shared);
        QCOMPARE(QFile::permissions(previousCopyPath(path)), shared);
    }

    void theLibraryIsForItsOwnerOnly()
    {
        const QTemporaryDir home;
        const QString path = *newLibraryPath(home.filePath("classes"), "7B");
        QVERIFY(saveClass(path, classCalled("second"), *saveClass(path, classCalled("first"), {})));
        for (const QString& each : {home.filePath("classes"), path, previousCopyPath(path)})
            QCOMPARE(QFile::permissions(each).toInt() & 0xFF, 0);
    }

    void aFullDiskLeavesTheClassWhole()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("7B.fairteams");
        const Revision before = *saveClass(path, classCalled("old"), {});
        for (const rlim_t room : {0, 1'000, 5'000}) {
            const bool saved = [&] {
                const testing::FileSizeLimit limit(room);
                return bool(saveClass(path, classCalled(QString(100, u'n')), before));
            }();
            QVERIFY(!saved);
            QCOMPARE(revisionOf(path), before);
        }
        QVERIFY(saveClass(path, classCalled("new"), before));
    }

    void opensWholeAfterBeingKilledAt200RandomMoments()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("7B.fairteams");
        QVERIFY(saveClass(path, classCalled("start"), {}));
        Random random = Random::seeded(200);
        int locksLeft = 0;
        for (int kill = 0; kill < 200; ++kill) {
            QVERIFY(killWhileSaving(path, random.below(20'000)));
            locksLeft += QFile::exists(path + ".lock") ? 1 : 0;
            QVERIFY(isWhole(path));
            QVERIFY(isWhole(previousCopyPath(path)));
        }
        QVERIFY2(locksLeft > 0, "No kill fell within a save.");
    }
#endif
};

FAIRTEAMS_TEST(ClassFileTest)
#include "ClassFileTest.moc"
