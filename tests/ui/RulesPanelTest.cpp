#include "core/edit/Moves.h"
#include "core/edit/PersonEdits.h"
#include "tests/support/PeopleDriver.h"
#include "tests/support/Suite.h"
#include "tests/support/Views.h"

#include <QLabel>
#include <QListWidget>

using namespace fairteams;
using testing::PeopleDriver;

class RulesPanelTest : public QObject
{
    Q_OBJECT

    /// The ids in each rule, such as "12 30".
    static QString ids(const PeopleDriver& driver)
    {
        QString text;
        for (const Rule& rule : driver.document.unfiltered().rules) {
            for (const Mention& member : rule.members)
                text += QString::number(static_cast<int>(member.id));
            text += ' ';
        }
        return text.trimmed();
    }

    static void type(const PeopleDriver& driver, const QString& keys)
    {
        driver.apart->setFocus();
        QTest::keyClicks(driver.apart, keys);
    }

private slots:
    void typesRulesWithCompletion()
    {
        PeopleDriver driver("Ava Stone\nBen Cole\nCleo");
        type(driver, "ava, ben\rst\t, cl\r");
        QCOMPARE(driver.apart->toPlainText(), "ava, ben\nAva Stone, Cleo");
        QCOMPARE(ids(driver), "12 13");
        QTest::keyClick(driver.apart, Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(driver.apart->toPlainText(), "");
    }

    void flagsAnUnknownNameAndOffersCandidates()
    {
        PeopleDriver driver("Ava\nBen");
        driver.apart->setPlainText("Ava, Bne");
        QCOMPARE(ids(driver), "10");
        QCOMPARE(driver.apart->extraSelections().value(0).cursor.selectedText(), "Bne");
        QTRY_VERIFY(driver.message("rulesBanner").contains("Did you mean Ben?"));
        QVERIFY(driver.press("Ben"));
        QCOMPARE(driver.apart->toPlainText(), "Ava, Ben\n");
    }

    void aNamesakePickedInTheTableSurvivesEditing()
    {
        PeopleDriver driver("Ava\nSam Lee\nSam Lee\nCy");
        driver.showTable();
        driver.click(0, NameColumn);
        driver.click(2, NameColumn, Qt::ControlModifier);
        QVERIFY(driver.press("Keep apart"));
        driver.apart->goToLine(1);
        type(driver, "Ava, Cy");
        driver.apart->goToLine(0);
        type(driver, ", Cy");
        QCOMPARE(ids(driver), "134 14");
    }

    void namesakesAreToldApartAndCanBeTyped()
    {
        PeopleDriver driver("Ava\nSam Lee\nSam Lee");
        type(driver, "Ava, sam");
        QTest::keyClick(driver.apart, Qt::Key_Down);
        type(driver, "\r");
        QCOMPARE(driver.apart->toPlainText(), "Ava, Sam Lee (2)");
        QCOMPARE(ids(driver), "13");
        driver.document.edit("Remove", [](Class& whole, ActivityId) { whole.people[1].name = "Sam Li"; });
        QCOMPARE(driver.apart->toPlainText(), "Ava, Sam Lee\n");
    }

    void aClickBesideTheSuggestionsStillCounts()
    {
        PeopleDriver driver("Ava\nBen");
        type(driver, "a");
        const auto* suggestions = driver.apart->findChild<QListWidget*>();
        QVERIFY(suggestions->isVisible());
        QCOMPARE(QApplication::activePopupWidget(), nullptr);
        driver.list->goToLine(1);
        const QPoint tick(12, driver.list->cursorRect().center().y());
        QTest::mouseClick(driver.window.windowHandle(), Qt::LeftButton, {}, driver.list->mapTo(&driver.window, tick));
        QVERIFY(!suggestions->isVisible());
        QVERIFY(driver.roster().people[1].isOut());
    }

    void aRuleHoldsForTheClassOrForOneActivity()
    {
        PeopleDriver driver("Ava\nBen\nCy");
        auto* own = driver.find<RuleBox>("apartHereBox");
        QVERIFY(!own->isVisible());
        driver.document.edit("Add", [](Class& whole, ActivityId) {
            whole.activities.push_back({{ActivityId{2}, "Chess"}});
        });
        QVERIFY(own->isVisible());
        driver.apart->setPlainText("Ava, Ben");
        own->setPlainText("Ben, Cy");
        QCOMPARE(ids(driver), "12 23");
        driver.document.openActivity(ActivityId{2});
        QCOMPARE(ids(driver), "12");
        QCOMPARE(own->toPlainText(), "");
        own->setPlainText("Ava, Cy");
        driver.document.openActivity(ActivityId{1});
        QCOMPARE(own->toPlainText(), "Ben, Cy\n");
        QCOMPARE(driver.document.whole().rules.size(), 3);
    }

    void rulesFollowRenamesInTheSameUndoStep()
    {
        PeopleDriver driver("Ava\nBen");
        driver.apart->setPlainText("Ava, Ben");
        driver.list->goToLine(1);
        QTest::keyClicks(driver.list, "no");
        QCOMPARE(driver.apart->toPlainText(), "Ava, Benno\n");
        driver.document.undoStack()->undo();
        QCOMPARE(driver.apart->toPlainText(), "Ava, Ben\n");
        QCOMPARE(driver.typed(), "Ava|Ben");
    }

    void rulesSleepAndWake()
    {
        PeopleDriver driver("Ava\nBen");
        driver.apart->setPlainText("Ava, Ben");
        driver.document.edit("Remove", [](Class& whole, ActivityId) { whole.people.pop_back(); });
        QVERIFY(driver.message("rulesBanner").startsWith("Ben is no longer on the list."));
        driver.document.edit("Add", [](Class& whole, ActivityId) { addPerson(whole, "Ben"); });
        QCOMPARE(ids(driver), "13");
        QCOMPARE(driver.message("rulesBanner"), "");
        driver.document.edit("Remove", [](Class& whole, ActivityId) { whole.people.pop_back(); });
        QVERIFY(driver.press("Forget"));
        QCOMPARE(ids(driver), "");
    }

    void keepsPinsAndMarksAClash()
    {
        PeopleDriver driver("Ava\nBen\nCy");
        driver.document.edit("Lock", [](Class& whole, ActivityId open) { lockInTeam(whole, open, {PersonId{3}}, 0); });
        driver.apart->setPlainText("Ava, Ben\n\nBen, Cy");
        QCOMPARE(ids(driver), "12 23 3");
        driver.rules->markClash({1, 2});
        QCOMPARE(driver.apart->marks().keys(), QList{2});
        driver.document.edit("Unlock", [](Class& whole, ActivityId open) { whole.activity(open).locks.clear(); });
        QCOMPARE(ids(driver), "12 23");
        QVERIFY(driver.apart->marks().isEmpty());
    }
};

FAIRTEAMS_TEST(RulesPanelTest)
#include "RulesPanelTest.moc"
