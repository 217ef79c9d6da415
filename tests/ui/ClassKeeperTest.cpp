#include "ui/classes/ClassKeeper.h"
#include "core/edit/NewClass.h"
#include "core/store/ClassFile.h"
#include "tests/support/FileSizeLimit.h"
#include "tests/support/Folders.h"
#include "tests/support/Suite.h"
#include "ui/document/Actions.h"

#include "core/edit/PersonEdits.h"
#include "tests/support/Views.h"
#include <QAction>
#include <QCheckBox>
#include <QDialog>
#include <QDir>
#include <QMenu>
#include <QPushButton>
#include <QSettings>
#include <QTemporaryDir>

#ifdef Q_OS_UNIX
#include <sys/stat.h>
#endif

using namespace fairteams;

class ClassKeeperTest : public QObject
{
    Q_OBJECT

    /// One running copy of the program.
    struct Window {
        Document document;
        QWidget widget;
        ClassKeeper* keeper;

        explicit Window(const Surroundings& surroundings)
            : keeper(new ClassKeeper(&document, surroundings, &widget))
        {
        }

        void add(const QString& name)
        {
            document.edit("Add", [&](Class& whole, ActivityId) { addPerson(whole, name); });
        }

        bool reopenLast() const
        {
            keeper->reopenLast();
            return QTest::qWaitFor([this] { return !keeper->isOpening(); }, 120'000) && keeper->isSaved();
        }
        void save() { keeper->actions().save->trigger(); }
        QString message() const { return keeper->banner()->text(); }

        bool press(const QString& label)
        {
            for (QPushButton* button : keeper->banner()->findChildren<QPushButton*>()) {
                if (!button->isHidden() && button->text().startsWith(label)) {
                    button->click();
                    return true;
                }
            }
            return false;
        }

        void activate()
        {
            QEvent event(QEvent::WindowActivate);
            QCoreApplication::sendEvent(&widget, &event);
        }

        QList<QAction*> menu() const
        {
            auto* list = widget.findChild<QMenu*>("classMenu");
            emit list->aboutToShow();
            return list->actions();
        }
    };

    std::unique_ptr<QTemporaryDir> m_home;
    std::unique_ptr<QSettings> m_settings;
    Surroundings m_surroundings;
    QDate m_today;
    QStringList m_typed;     ///< Answers for the name prompts to come; with none left the user cancels.
    QStringList m_pressed;   ///< Likewise for questions.
    QStringList m_questions; ///< Those that were asked.
    QString m_chosenFile;
    QString m_restoreText; ///< What the last offer to bring classes in said.
    bool m_ticksAll = true;

    std::unique_ptr<Window> savedWindow(const QString& name)
    {
        auto window = std::make_unique<Window>(m_surroundings);
        window->add("Ava");
        m_typed = {name};
        window->save();
        return window;
    }

    QStringList savedFiles() const { return testing::filesBelow(m_surroundings.dataFolder); }

    static QString peopleIn(const QString& path)
    {
        const Result<StoredClass> stored = loadClass(path);
        const Roster roster = stored ? viewOf(stored->data).roster : Roster();
        return stored ? RosterIndex(roster).names(unplaced({}, roster)).join(u' ') : "unreadable";
    }

    QStringList filesMentioning(const QString& word) const
    {
        m_settings->sync();
        QStringList paths = testing::filesBelow(m_home->path());
        paths.removeIf([&](const QString& path) {
            return !path.contains(word) && !testing::bytesOfFile(m_home->filePath(path)).contains(word.toUtf8());
        });
        return paths;
    }

private slots:
    void init()
    {
        m_settings.reset();
        m_home = std::make_unique<QTemporaryDir>();
        QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, m_home->filePath("config"));
        m_settings = std::make_unique<QSettings>(m_home->filePath("config/fairteams.ini"), QSettings::IniFormat);
        m_today = QDate(2026, 9, 14);
        m_ticksAll = true;
        m_typed = m_pressed = m_questions = QStringList();
        m_surroundings.today = [this] { return m_today; };
        m_surroundings.dataFolder = m_home->filePath("data");
        m_surroundings.settings = m_settings.get();
        m_surroundings.fileToSave = [this](auto...) { return m_chosenFile; };
        m_surroundings.folderToUse = [this](auto...) { return m_chosenFile; };
        m_surroundings.askText = [this](auto...) {
            return m_typed.isEmpty() ? std::nullopt : std::optional(m_typed.takeFirst());
        };
        m_surroundings.choose = [this](QWidget*, const QString& question, const QStringList& buttons) {
            m_questions += question;
            return m_pressed.isEmpty() ? count(buttons) - 1 : static_cast<int>(buttons.indexOf(m_pressed.takeFirst()));
        };
        m_surroundings.run = [this](QDialog& dialog) {
            if (dialog.objectName() == "restoreDialog") {
                m_restoreText.clear();
                for (QCheckBox* tick : dialog.findChildren<QCheckBox*>()) {
                    m_restoreText +=
                        tick->text() + (tick->isChecked() ? " [x] " : " [ ] ") + tick->accessibleDescription();
                    tick->setChecked(m_ticksAll || tick->isChecked());
                }
                return true;
            }
            dialog.findChild<QPushButton*>("deleteEverything")->click();
            return false;
        };
    }

    void saveAsLeavesTheOriginalAsItWas()
    {
        const QTemporaryDir stick;
        const auto window = savedWindow("9B");
        const QString original = window->keeper->path();
        const QByteArray bytes = testing::bytesOfFile(original);
        m_chosenFile = stick.filePath("9B.fairteams");
        window->keeper->actions().saveAs->trigger();
        window->add("Ben");
        QVERIFY(window->keeper->mayClose());

        Window later(m_surroundings);
        QVERIFY(later.keeper->openFile(m_chosenFile));
        later.add("Cy");
        QVERIFY(later.keeper->openFile(original));
        QCOMPARE(testing::bytesOfFile(original), bytes);
        QCOMPARE(peopleIn(m_chosenFile), "Ava Ben Cy");
        QCOMPARE(m_questions, QStringList());
    }

    void aBackupComesBackIntoTheOpenWindow()
    {
        const QTemporaryDir stick;
        m_chosenFile = stick.path();
        const auto window = savedWindow("9B");
        window->keeper->actions().backUp->trigger();
        QCOMPARE(window->message(), "Copied: 9B.");
        Result<StoredClass> atHome = loadClass(stick.filePath("9B.fairteams"));
        atHome->data.people.front().name = "Eva";
        QVERIFY(saveClass(stick.filePath("9B.fairteams"), atHome->data, atHome->revision));
        window->add("Ben");
        window->keeper->actions().bringIn->trigger();
        QVERIFY(m_restoreText.contains("Both have changed") &&
                m_restoreText.contains("Only here: Ben. Other names: Eva (here Ava)."));
        QCOMPARE(window->document.unfiltered().roster.people.front().name, "Eva");
        QCOMPARE(peopleIn(m_surroundings.dataFolder + "/9B (other copy).fairteams"), "Ava Ben");
    }

    void aDeletedClassReturnsOnlyIfItIsTicked()
    {
        const QTemporaryDir stick;
        m_chosenFile = stick.path();
        savedWindow("9A");
        const auto window = savedWindow("9B");
        window->keeper->actions().backUp->trigger();
        m_pressed = {"Delete class"};
        window->keeper->actions().remove->trigger();
        window->keeper->actions().backUp->trigger();
        m_ticksAll = false;
        window->keeper->actions().bringIn->trigger();
        QCOMPARE(m_restoreText, "9B [ ] It is not on this computer. The backup has 1 person.");
        QCOMPARE(savedFiles(), QStringList{"9A.fairteams"});
        m_ticksAll = true;
        window->keeper->actions().bringIn->trigger();
        QCOMPARE(peopleIn(m_home->filePath("data/9B.fairteams")), "Ava");
    }

    void undoOutlastsAVisitToAnotherClass()
    {
        const QString other = savedWindow("9A")->keeper->path();
        const auto window = savedWindow("9B");
        const QString own = window->keeper->path();
        window->add("Ben");
        QVERIFY(window->keeper->openFile(other));
        QVERIFY(!window->document.undoStack()->canUndo());
        QVERIFY(window->keeper->openFile(own));
        window->document.undoGroup()->undo();
        QVERIFY(window->keeper->mayClose());
        QCOMPARE(peopleIn(own), "Ava");
    }

#ifdef Q_OS_UNIX
    void aDriveThatDoesNotAnswerHoldsNothingUp()
    {
        // Opening a pipe waits until someone writes to it.
        const QString dead = m_home->filePath("share.fairteams");
        QCOMPARE(mkfifo(QFile::encodeName(dead), 0600), 0);
        const QString local = savedWindow("9B")->keeper->path();
        m_settings->setValue("classes/recent", QStringList{dead});
        m_settings->setValue("classes/last", dead);
        Window window(m_surroundings);
        window.keeper->reopenLast();
        QVERIFY(window.keeper->openFile(local));
        QVERIFY(window.keeper->isOpening());
        testing::putFile(dead, testing::bytesOfFile(testing::dataPath("classes/two.fairteams")));
        QTRY_VERIFY_WITH_TIMEOUT(!window.keeper->isOpening(), 120'000);
        QCOMPARE(window.document.whole().name, "9B");
    }
#endif

    void theLastClassIsFoundOnANewDriveOrMissed()
    {
        savedWindow("9B");
        const QTemporaryDir otherDrive;
        Surroundings moved = m_surroundings;
        moved.dataFolder = otherDrive.filePath("data");
        QVERIFY(QDir().rename(m_surroundings.dataFolder, moved.dataFolder));
        Window atSchool(m_surroundings);
        QVERIFY(!atSchool.reopenLast());
        QVERIFY(atSchool.message().contains("9B.fairteams”, cannot be found"));
        QVERIFY(Window(moved).reopenLast());
    }

    void nothingIsWrittenBeforeTheFirstSaveAndClosingAsks()
    {
        {
            Window window(m_surroundings);
            QVERIFY(window.keeper->mayClose());
            QCOMPARE(m_questions.size(), 0);
            window.add("Ava");
            QVERIFY(!window.keeper->isSaved());
            QVERIFY(!window.keeper->mayClose());
            m_pressed = {"Save class…"};
            QVERIFY(!window.keeper->mayClose());
            m_pressed = {"Don’t save"};
            QVERIFY(window.keeper->mayClose());
        }
        QCOMPARE(filesMentioning("Ava"), QStringList());
        QVERIFY(!QFile::exists(m_surroundings.dataFolder));
    }

    void everyChangeSavesItselfAndIsThereAfterARestart()
    {
        auto window = savedWindow("7B");
        QVERIFY(window->keeper->isSaved());
        QVERIFY(window->widget.findChild<QWidget*>("saveClassButton")->isHidden());
        window->add("Ben");
        QTRY_COMPARE(peopleIn(window->keeper->path()), "Ava Ben");
        window->document.undoStack()->undo();
        window->add("Cy");
        const ActivityView before = window->document.unfiltered();
        QVERIFY(window->keeper->mayClose());
        window = std::make_unique<Window>(m_surroundings);
        QVERIFY(window->reopenLast());
        QVERIFY(window->document.unfiltered() == before);
        QCOMPARE(m_questions.size(), 0);
    }

    void aNameMustBeThereAndFree()
    {
        savedWindow("7B");
        Window window(m_surroundings);
        m_typed = {"  ", "7b", QString(201, u'x'), " 7/C "};
        window.save();
        QCOMPARE(window.document.unfiltered().name, "7/C");
        QCOMPARE(savedFiles(), (QStringList{"7-C.fairteams", "7B.fairteams"}));
    }

    void theSwitcherListsAndOpensClasses()
    {
        savedWindow("R&D");
        const auto window = savedWindow("9A");
        window->add("Ben");
        QVERIFY(window->menu()[0]->isChecked());
        QCOMPARE(window->menu()[1]->text(), "R&&D");
        window->menu()[1]->trigger();
        QCOMPARE(window->document.unfiltered().name, "R&D");
        QCOMPARE(peopleIn(m_home->filePath("data/9A.fairteams")), "Ava Ben");
    }

    void anotherListNeverLandsInTheOpenClass()
    {
        const auto window = savedWindow("7B");
        const QString path = window->keeper->path();
        window->add("Ben");
        window->document.reset({});
        window->add("Stranger");
        QVERIFY(!window->keeper->isSaved());
        m_pressed = {"Don’t save"};
        window->keeper->actions().newClass->trigger();
        QVERIFY(window->document.unfiltered().roster.people.empty());
        QCOMPARE(peopleIn(path), "Ava Ben");
    }

    void renamesDuplicatesAndDeletesAfterAsking()
    {
        const auto window = savedWindow("7B");
        m_typed = {"8B", "8C"};
        window->keeper->actions().rename->trigger();
        window->keeper->actions().duplicate->trigger();
        QCOMPARE(savedFiles(), (QStringList{"8B.fairteams", "8B.fairteams.bak", "8C.fairteams"}));
        window->keeper->actions().remove->trigger();
        QCOMPARE(savedFiles().size(), 3);
        window->add("Ben");
        m_pressed = {"Delete class"};
        window->keeper->actions().remove->trigger();
        QVERIFY(window->keeper->mayClose());
        QCOMPARE(filesMentioning("8C"), QStringList());
        QCOMPARE(peopleIn(m_home->filePath("data/8B.fairteams")), "Ava");
    }

    void aPulledStickLosesNothing()
    {
        QDir home(m_home->path());
        home.mkdir("stick");
        Window window(m_surroundings);
        window.add("Ava");
        m_chosenFile = home.filePath("stick/Zoë.fairteams");
        window.keeper->actions().saveAs->trigger();
        QVERIFY(window.menu()[0]->text().startsWith("Zoë (in"));
        QCOMPARE(savedFiles(), QStringList());
        home.rename("stick", "pocket");
        window.add("Ben");
        QTRY_VERIFY(window.message().contains("not saved"));
        QVERIFY(!window.keeper->isSaved());
        QVERIFY(!window.keeper->mayClose());
        home.rename("pocket", "stick");
        QCOMPARE(peopleIn(m_chosenFile), "Ava");
        QVERIFY(window.press("Try again"));
        QCOMPARE(peopleIn(m_chosenFile), "Ava Ben");
        QCOMPARE(window.message(), "");
        QVERIFY(window.keeper->isSaved());
    }

#ifdef Q_OS_UNIX
    void aFullDiskKeepsTheOldFileAndTheWork()
    {
        const auto window = savedWindow("7B");
        window->add(QString(5000, u'B'));
        {
            const testing::FileSizeLimit limit(2000);
            window->save();
        }
        QVERIFY(window->message().contains("still in this window"));
        QCOMPARE(peopleIn(window->keeper->path()), "Ava");
        QCOMPARE(window->document.unfiltered().roster.people.size(), 2U);
    }
#endif

    void twoWindowsNeverOverwriteEachOther()
    {
        const auto first = savedWindow("7B");
        const QString path = first->keeper->path();
        Window second(m_surroundings);
        Window third(m_surroundings);
        QVERIFY(second.keeper->openFile(path) && third.keeper->openFile(path));
        first->add("Ben");
        first->save();
        for (Window* late : {&second, &third}) {
            late->add("Cy");
            late->activate();
            late->save();
            QVERIFY(late->message().contains("another window"));
        }
        m_typed = {"Mine"};
        QVERIFY(second.press("Save mine"));
        QCOMPARE(peopleIn(second.keeper->path()), "Ava Cy");
        QVERIFY(third.press("Discard mine"));
        QVERIFY(third.document.unfiltered() == first->document.unfiltered());
        QCOMPARE(peopleIn(path), "Ava Ben");
    }

    void aClassDeletedElsewhereComesBackOnlyOnRequest()
    {
        const auto window = savedWindow("7B");
        QVERIFY(QDir(m_surroundings.dataFolder).removeRecursively());
        window->add("Ben");
        window->save();
        QCOMPARE(savedFiles(), QStringList());
        m_typed = {"7B"};
        QVERIFY(window->press("Save it again"));
        QCOMPARE(peopleIn(window->keeper->path()), "Ava Ben");
    }

    void aWindowWithoutChangesCatchesUp()
    {
        const auto window = savedWindow("7B");
        Class theirs = window->document.whole();
        theirs.history.on = true;
        QVERIFY(replaceClass(window->keeper->path(), theirs));
        window->activate();
        QVERIFY(window->document.whole() == theirs);
        QVERIFY(window->message().contains("latest state"));
    }

    void anUnreadableFileIsLeftAloneAndItsCopyOffered_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("damaged") << QByteArray("[1, ");
        QTest::newRow("newer") << QByteArray("{\"format\": \"fairteams-class\", \"version\": 4}");
    }

    void anUnreadableFileIsLeftAloneAndItsCopyOffered()
    {
        QFETCH(QByteArray, bytes);
        savedWindow("7B")->add("Ben");
        const QString path = testing::putFile(m_home->filePath("data/7B.fairteams"), bytes);
        Window window(m_surroundings);
        QVERIFY(!window.reopenLast());
        QVERIFY(window.message().contains(QTest::currentDataTag()));
        QVERIFY(window.press("Open the previous"));
        window.add("Cy");
        window.save();
        QCOMPARE(peopleIn(window.keeper->path()), "Ava Cy");
        m_chosenFile = path;
        window.keeper->actions().saveAs->trigger();
        QVERIFY(window.message().contains("not overwritten"));
        QCOMPARE(testing::bytesOfFile(path), bytes);
    }

    void oldAbsencesAreNamedAndClearedInOneClick()
    {
        auto window = savedWindow("7B");
        window->add("Ben");
        window->add("Cy");
        setAbsent(window->document, {PersonId{1}, PersonId{2}}, true, m_today);
        window.reset();
        Window sameDay(m_surroundings);
        QVERIFY(sameDay.reopenLast());
        QCOMPARE(sameDay.message(), "");
        m_today = m_today.addDays(7);
        sameDay.activate();
        QVERIFY(sameDay.press("Still absent"));
        QCOMPARE(sameDay.message(), "");

        Window later(m_surroundings);
        QVERIFY(later.reopenLast());
        setAbsent(later.document, {PersonId{3}}, true, m_today);
        QCOMPARE(later.message(), "Ava and Ben are still marked absent from Monday, 14 September 2026.");
        QVERIFY(later.press("Mark them as here"));
        QCOMPARE(unplaced({}, later.document.unfiltered().roster), (People{PersonId{1}, PersonId{2}}));
        QCOMPARE(later.message(), "");
    }

    void deleteEverythingLeavesNoName()
    {
        const QTemporaryDir stick;
        auto window = savedWindow("Ava’s class");
        m_chosenFile = stick.filePath("Ava.fairteams");
        window->keeper->actions().saveAs->trigger();
        QSettings(QSettings::UserScope, "QtProject").setValue("FileDialog/history", QStringList{"/media/Ava"});
        window->keeper->actions().privacy->trigger();
        QCOMPARE(filesMentioning("Ava").size(), 3);
        m_pressed = {"Delete everything"};
        window->keeper->actions().privacy->trigger();
        QVERIFY(window->document.whole() == newClassLike({}));
        QVERIFY(!window->document.undoStack()->canUndo());
        window.reset();
        QCOMPARE(filesMentioning("Ava"), QStringList());
        QCOMPARE(peopleIn(m_chosenFile), "Ava");
    }
};

FAIRTEAMS_TEST(ClassKeeperTest)
#include "ClassKeeperTest.moc"
