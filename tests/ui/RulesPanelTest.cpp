#include "tests/support/RosterBench.h"
#include "tests/support/Suite.h"

#include <QCompleter>
#include <QLabel>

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

    /// Keys go to the list of names while it is open.
    static void type(const RosterBench& bench, const QString& keys)
    {
        bench.apart->setFocus();
        for (const QChar key : keys) {
            QWidget* popup = QApplication::activePopupWidget();
            QTest::keyClick(popup != nullptr ? popup : bench.apart, key.toLatin1());
        }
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
