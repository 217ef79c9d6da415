#include "tests/support/RosterBench.h"
#include "tests/support/Suite.h"

#include <QLabel>
#include <QListWidget>

using namespace fairteams;
using testing::RosterBench;

class RulesPanelTest : public QObject
{
    Q_OBJECT

    /// The ids in each rule, such as "12 30".
    static QString ids(const RosterBench& bench)
    {
        QString text;
        for (const Rule& rule : bench.document.data().rules) {
            for (const RuleMember& member : rule.members)
                text += QString::number(static_cast<int>(member.id));
            text += ' ';
        }
        return text.trimmed();
    }

    static void type(const RosterBench& bench, const QString& keys)
    {
        bench.apart->setFocus();
        QTest::keyClicks(bench.apart, keys);
    }

private slots:
    void typesRulesWithCompletion()
    {
        RosterBench bench("Ava Stone\nBen Cole\nCleo");
        type(bench, "ava, ben\rst\t, cl\r");
        QCOMPARE(bench.apart->toPlainText(), "ava, ben\nAva Stone, Cleo");
        QCOMPARE(ids(bench), "12 13");
        QTest::keyClick(bench.apart, Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(bench.apart->toPlainText(), "");
    }

    void flagsAnUnknownNameAndOffersCandidates()
    {
        RosterBench bench("Ava\nBen");
        bench.apart->setPlainText("Ava, Bne");
        QCOMPARE(ids(bench), "10");
        QCOMPARE(bench.apart->extraSelections().value(0).cursor.selectedText(), "Bne");
        QTRY_VERIFY(bench.message("rulesBanner").contains("Did you mean Ben?"));
        QVERIFY(bench.press("Ben"));
        QCOMPARE(bench.apart->toPlainText(), "Ava, Ben\n");
    }

    void aNamesakePickedInTheTableSurvivesEditing()
    {
        RosterBench bench("Ava\nSam Lee\nSam Lee\nCy");
        bench.showTable();
        bench.click(0, NameColumn);
        bench.click(2, NameColumn, Qt::ControlModifier);
        QVERIFY(bench.press("Keep apart"));
        bench.apart->goToLine(1);
        type(bench, "Ava, Cy");
        bench.apart->goToLine(0);
        type(bench, ", Cy");
        QCOMPARE(ids(bench), "134 14");
    }

    void namesakesAreToldApartAndCanBeTyped()
    {
        RosterBench bench("Ava\nSam Lee\nSam Lee");
        type(bench, "Ava, sam");
        QTest::keyClick(bench.apart, Qt::Key_Down);
        type(bench, "\r");
        QCOMPARE(bench.apart->toPlainText(), "Ava, Sam Lee (2)");
        QCOMPARE(ids(bench), "13");
        bench.document.edit("Remove", [](ClassData& next) { next.roster.people[1].name = "Sam Li"; });
        QCOMPARE(bench.apart->toPlainText(), "Ava, Sam Lee\n");
    }

    void aClickBesideTheSuggestionsStillCounts()
    {
        RosterBench bench("Ava\nBen");
        type(bench, "a");
        const auto* suggestions = bench.apart->findChild<QListWidget*>();
        QVERIFY(suggestions->isVisible());
        QCOMPARE(QApplication::activePopupWidget(), nullptr);
        bench.list->goToLine(1);
        const QPoint tick(12, bench.list->cursorRect().center().y());
        QTest::mouseClick(bench.window.windowHandle(), Qt::LeftButton, {}, bench.list->mapTo(&bench.window, tick));
        QVERIFY(!suggestions->isVisible());
        QVERIFY(bench.roster().people[1].absent);
    }

    void aRuleHoldsForTheClassOrForOneActivity()
    {
        RosterBench bench("Ava\nBen\nCy");
        auto* own = bench.find<RuleBox>("apartHereBox");
        QVERIFY(!own->isVisible());
        bench.document.editClass("Add", [](WholeClass& whole) {
            whole.activities.push_back({{ActivityId{2}, "Chess"}});
        });
        QVERIFY(own->isVisible());
        bench.apart->setPlainText("Ava, Ben");
        own->setPlainText("Ben, Cy");
        QCOMPARE(ids(bench), "12 23");
        bench.document.openActivity(ActivityId{2});
        QCOMPARE(ids(bench), "12");
        QCOMPARE(own->toPlainText(), "");
        own->setPlainText("Ava, Cy");
        bench.document.openActivity(ActivityId{1});
        QCOMPARE(own->toPlainText(), "Ben, Cy\n");
        QCOMPARE(bench.document.whole().rules.size(), 3);
    }

    void rulesFollowRenamesInTheSameUndoStep()
    {
        RosterBench bench("Ava\nBen");
        bench.apart->setPlainText("Ava, Ben");
        bench.list->goToLine(1);
        QTest::keyClicks(bench.list, "no");
        QCOMPARE(bench.apart->toPlainText(), "Ava, Benno\n");
        bench.document.undoStack()->undo();
        QCOMPARE(bench.apart->toPlainText(), "Ava, Ben\n");
        QCOMPARE(bench.typed(), "Ava|Ben");
    }

    void rulesSleepAndWake()
    {
        RosterBench bench("Ava\nBen");
        bench.apart->setPlainText("Ava, Ben");
        bench.document.edit("Remove", [](ClassData& next) { next.roster.people.pop_back(); });
        QVERIFY(bench.message("rulesBanner").startsWith("Ben is no longer on the list."));
        bench.document.edit("Add", [](ClassData& next) { next.roster.add({.name = "Ben"}); });
        QCOMPARE(ids(bench), "13");
        QCOMPARE(bench.message("rulesBanner"), "");
        bench.document.edit("Remove", [](ClassData& next) { next.roster.people.pop_back(); });
        QVERIFY(bench.press("Forget"));
        QCOMPARE(ids(bench), "");
    }

    void keepsPinsAndMarksAClash()
    {
        RosterBench bench("Ava\nBen\nCy");
        bench.document.edit(
            "Lock", [](ClassData& next) { next.rules = {makeRule(RuleKind::Pin, {PersonId{3}}, next.roster)}; });
        bench.apart->setPlainText("Ava, Ben\n\nBen, Cy");
        QCOMPARE(ids(bench), "3 12 23");
        QCOMPARE(bench.find<QLabel>("pinSummary")->text(), "Locked: Cy");
        bench.rules->markClash({0, 2});
        QCOMPARE(bench.apart->marks().keys(), QList{2});
        QVERIFY(bench.press("Unlock all"));
        QCOMPARE(ids(bench), "12 23");
        QVERIFY(bench.apart->marks().isEmpty());
    }
};

FAIRTEAMS_TEST(RulesPanelTest)
#include "RulesPanelTest.moc"
