#include "core/edit/ActivityEdits.h"
#include "core/edit/ColumnEdits.h"
#include "core/edit/DayChanges.h"
#include "core/edit/PersonEdits.h"
#include "core/edit/people/ClassRows.h"
#include "core/store/ClassFile.h"
#include "tests/support/Suite.h"
#include "tests/support/WindowDriver.h"
#include "ui/document/Actions.h"
#include "ui/people/list/ListEditor.h"
#include "ui/teams/cards/CardHeader.h"

#include "core/edit/HistoryEdits.h"
#include <QRadioButton>

using namespace fairteams;
using namespace fairteams::testing;

/// What is done in one activity or class costs no other anything, and whatever is lost is named first.
class NothingLostTest : public QObject
{
    Q_OBJECT

    /// The window on a copy of one of the stored classes.
    struct ClassDriver : WindowDriver {
        explicit ClassDriver(const QString& name, const QString& activity = {})
        {
            openCopy(name);
            if (!activity.isEmpty())
                go(activity);
        }

        void openCopy(const QString& name) const
        {
            const QString path = desk.filePath(name + ".fairteams");
            if (!QFile::exists(path))
                putFile(path, bytesOfFile(dataPath("classes/" + name + ".fairteams")));
            window->openFile(path);
        }

        Document& document() const { return window->document(); }
        const Activity& activity(const QString& name) const { return whole().activity(*activityCalled(whole(), name)); }
        void go(const QString& name) const { document().openActivity(activity(name).info.id); }

        void cutFirstLines(int lines) const
        {
            QTest::keyClick(find("listEditor"), Qt::Key_Home, Qt::ControlModifier);
            for (int line = 0; line < lines; ++line)
                QTest::keyClick(find("listEditor"), Qt::Key_Down, Qt::ShiftModifier);
            QTest::keyClick(find("listEditor"), Qt::Key_X, Qt::ControlModifier);
        }

        void pasteAtTop() const
        {
            QTest::keyClick(find("listEditor"), Qt::Key_Home, Qt::ControlModifier);
            QTest::keyClick(find("listEditor"), Qt::Key_V, Qt::ControlModifier);
        }

        /// With the preview's own choices, or another mode.
        void import(const QString& path, const char* mode = nullptr)
        {
            inDialog = [=](QDialog& dialog) {
                if (mode != nullptr)
                    dialog.findChild<QRadioButton*>(mode)->click();
                return true;
            };
            window->openFile(path);
        }
    };

private slots:
    void linesCutInOneActivityKeepTheirMarksInAnother()
    {
        const ClassDriver driver("rich", "Maths");
        const Class before = driver.document().whole();
        driver.cutFirstLines(3);
        QCOMPARE(driver.whole().people.size(), before.people.size() - 3);
        driver.go("Football");
        driver.pasteAtTop();
        QVERIFY(driver.whole() == before);
        QCOMPARE(driver.find<ListEditor>("listEditor")->lines().first(),
                 toTypedLines(typedRowsOf(driver.state().roster)).first());
    }

    void aPupilGoesToAnotherClassWithAllThatIsTheirs()
    {
        const ClassDriver driver("rich", "Maths");
        const Class before = driver.document().whole();
        driver.cutFirstLines(1);
        driver.openCopy("two");
        driver.pasteAtTop();
        const Person& arrived = driver.whole().people.front();
        QCOMPARE(arrived.email, before.people.front().email);
        QCOMPARE(arrived.cells.size(), before.people.front().cells.size());
        for (const auto& [column, cell] : before.people.front().cells.asKeyValueRange())
            QCOMPARE(arrived.cells.value(driver.whole().column(before.column(column)->name)->id), cell);
        driver.openCopy("rich");
        driver.trigger("undo");
        QVERIFY(driver.whole() == before);
    }

    void ourOwnExportUpdatesTheOpenActivitysMarksOnly()
    {
        ClassDriver driver("scores", "Maths");
        const Class before = driver.whole();
        driver.import(dataPath("classes/maths-export.csv"));
        QVERIFY(driver.messages().contains("up to date"));
        for (const Person& person : before.people)
            QCOMPARE(driver.whole().person(person.id)->cells, person.cells);
        QCOMPARE(driver.activity("Maths").rating, before.activity(driver.document().activity()).rating);
    }

    void aRuleOfAnotherActivityFollowsItsPeople()
    {
        ClassDriver driver("two", "Football");
        driver.cutFirstLines(1);
        driver.restart();
        QTest::keyClick(driver.find("listEditor"), Qt::Key_End, Qt::ControlModifier);
        QTest::keyClicks(driver.find("listEditor"), "Ava");
        QCOMPARE(driver.whole().rules[0].members[0], (Mention{driver.idOf("Ava"), "Ava"}));
        QTest::keyClick(driver.find("listEditor"), Qt::Key_Home, Qt::ControlModifier);
        QTest::keyClicks(driver.find("listEditor"), "Big ");
        QCOMPARE(driver.whole().rules[0].members[1].name, "Big Ben");
    }

    void replacingTheListLeavesNoTraceInAnyActivity()
    {
        ClassDriver driver("two", "Football");
        driver.import(putFile(driver.desk.filePath("new.csv"), "Name,Maths\nZed,1\nYan,2\n"), "replace");
        QCOMPARE(count(driver.whole().people), 2);
        QVERIFY(driver.whole().rules.empty() && driver.activity("Maths").rounds.empty());
        driver.go("Maths");
        QCOMPARE(driver.state().roster.people[1].rating, Rating::whole(2));
    }

    void aTeamsNameGoesWhereItWasTyped()
    {
        const ClassDriver driver("rich", "Maths");
        const TeamList football = driver.activity("Football").teams;
        const auto beginRenaming = [&](const char* name) {
            QTest::keyClick(driver.cards()[4]->header(), Qt::Key_F2);
            QTest::keyClicks(driver.cards()[4]->findChildren<QLineEdit*>().last(), name);
        };
        beginRenaming("Owls");
        driver.go("Football");
        QTRY_COMPARE(driver.activity("Maths").teams.name(4), "Owls");
        QVERIFY(driver.activity("Football").teams == football);

        driver.go("Maths");
        beginRenaming("Bats");
        driver.openCopy("scores");
        QCoreApplication::processEvents();
        QCOMPARE(driver.activity("Maths").teams.name(4), "Team 5");
        QVERIFY(encodeClass(driver.whole()));
    }

    void scoresAndKeptTeamsAreNamedBeforeTheyGo()
    {
        ClassDriver driver("scores", "Football");
        driver.document().edit("Remember", [&](Class& whole, ActivityId open) {
            remember(whole, pastDrawOf(viewOf(whole, open), driver.today));
        });
        driver.exported("export-xlsx", "own.xlsx");
        const Class before = driver.whole();
        const auto restore = [&] {
            driver.inDialog = [](QDialog& dialog) {
                dialog.findChild<QPushButton*>("restoreDraw")->click();
                return true;
            };
            driver.trigger("history");
        };
        const std::vector<std::function<void()>> losing{
            restore, [&] { driver.import(driver.desk.filePath("own.xlsx")); }, [&] { driver.click("deleteActivity"); },
            [&] { driver.trigger("create"); }, [&] { driver.trigger("newYear"); }};
        for (const auto& act : losing) {
            driver.questions.clear();
            act();
            QCOMPARE(driver.questions.size(), 1);
            QVERIFY2(driver.questions.first().contains("Football: 10 scores"), qPrintable(driver.questions.first()));
            QVERIFY(driver.whole() == before);
        }
        QVERIFY(driver.questions.first().contains("Football: the teams that you locked"));
        driver.chosenButton = 0;
        driver.click("deleteActivity");
        QCOMPARE(driver.whole().activities.size(), before.activities.size() - 1);
    }

    void whatAnActionSaysOutrightIsNotAskedAbout()
    {
        const ClassDriver driver("scores", "Football");
        const PersonId first = driver.whole().people.front().id;
        driver.move(driver.whole().people.front().name, Qt::Key_Right);
        setLocked(driver.document(), 0, {first}, true);
        setLocked(driver.document(), 0, {first}, false);
        driver.cutFirstLines(1);
        QCOMPARE(driver.questions, QStringList());
    }

    void deletingAColumnNamesWhatAnotherActivityLoses()
    {
        const ClassDriver driver("scores", "Football");
        for (const char* column : {"Avoid", "Maths"})
            QVERIFY(!driver.document().edit(
                "Delete", [&](Class& whole, ActivityId) { deleteColumn(whole, whole.column(column)->id); }));
        QCOMPARE(driver.questions, (QStringList{"This would be lost:\n• Maths: 1 rule (Avoid)",
                                                "This would be lost:\n• Maths: the marks that it goes by (Maths)"}));
    }

    void noActivityErasesAnothersHistory()
    {
        const ClassDriver driver("two", "Football");
        driver.document().edit("Remember", [&](Class& whole, ActivityId open) {
            remember(whole, pastDrawOf(viewOf(whole, open), driver.today));
        });
        driver.document().edit("Delete", [](Class& whole, ActivityId) { whole.history.draws.clear(); });
        for (const char* activity : {"Maths", "Football"}) {
            driver.go(activity);
            driver.document().edit("Remember", [&](Class& whole, ActivityId open) {
                remember(whole, pastDrawOf(viewOf(whole, open), driver.today));
            });
        }
        QCOMPARE(count(driver.whole().history.draws), 2);
    }

    void aSwapInAFinishedRoundKeepsBothInIt()
    {
        ClassDriver driver("two", "Football");
        const PersonId ava = driver.idOf("Ava");
        setPlayed(driver.document(), 0, true);
        setAbsent(driver.document(), {ava}, true, driver.today);
        driver.chosenButton = 0;
        swapPeople(driver.document(), 0, ava, driver.idOf("Fay"));
        QVERIFY(driver.questions.first().contains("1 finished round"));
        QCOMPARE(driver.cardOf("Ava"), 1);
        QCOMPARE(driver.cardOf("Fay"), 0);
        QCOMPARE(driver.whole().person(ava)->attendance, Attendance::Absent);
    }

    void tablesKeepWhatIsTheirsWhenOneCloses()
    {
        const ClassDriver driver("questions");
        const TeamList before = driver.state().teams;
        removeTeam(driver.document(), 0);
        const HandoutRound round = driver.document().programme().handout(Audience::Pupils).rounds.front();
        QCOMPARE(count(round.teams), 2);
        for (int at = 0; at < 2; ++at) {
            QCOMPARE(round.teams[at].name, before.name(at + 1));
            QCOMPARE(round.teams[at].question, "Question for " + round.teams[at].name);
            QCOMPARE(round.teams[at].room, before.at(at + 1).room);
            QCOMPARE(round.teams[at].bib, before.bib(at + 1));
        }
    }

    void undoReachesBackHoweverManyStepsFollowed()
    {
        const ClassDriver driver("two");
        const Class before = driver.whole();
        QTest::keyClicks(driver.find("listEditor"), "Big ");
        for (int tick = 0; tick < 210; ++tick)
            setAbsent(driver.document(), {driver.idOf("Ben")}, tick % 2 == 0, driver.today);
        driver.document().undoStack()->setIndex(0);
        QVERIFY(driver.whole() == before);
    }

    void signingOutAsksAboutAnUnsavedListOnce()
    {
        WindowDriver driver("Ava\nBen");
        QVERIFY(!driver.window->mayEndSession(true));
        driver.chosenButton = 1;
        QVERIFY(driver.window->mayEndSession(true));
        QVERIFY(driver.window->close());
        QCOMPARE(driver.questions.size(), 2);
    }

    void presentingOnTheOnlyScreenHidesTheRatings()
    {
        const ClassDriver driver("rich", "Maths");
        driver.trigger("present");
        QVERIFY(driver.document().ratingsHidden());
        QVERIFY(driver.find<QAction>("hideRatings")->isChecked());
        QCOMPARE(driver.find<QPushButton>("mode")->text(), "By Maths");
    }

    void theFirstExportIsForEveryoneAndTheWholeSpreadsheetSaysWhatItHolds()
    {
        ClassDriver driver("rich", "Maths");
        for (const QMenu* menu : driver.window->findChildren<QMenu*>()) {
            if (menu->title() == "&Export")
                QCOMPARE(menu->actions().first()->objectName(), "savePdf");
        }
        driver.exported("exportPeople", "all.xlsx");
        QVERIFY2(driver.messages().contains("for you only") && driver.messages().contains("Avoid"),
                 qPrintable(driver.messages()));
    }

    void aLatecomersRulesStayUnsaid()
    {
        const ClassDriver driver("latecomer");
        driver.trigger("hideRatings");
        setAbsent(driver.document(), {driver.idOf("Eli")}, false, driver.today);
        QVERIFY(driver.press("Place the rest"));
        QVERIFY2(driver.messages().contains("by hand") && !driver.messages().contains("rule"),
                 qPrintable(driver.messages()));
    }
};

FAIRTEAMS_TEST(NothingLostTest)
#include "NothingLostTest.moc"
