#include "core/view/DropText.h"
#include "tests/support/PdfText.h"
#include "tests/support/Suite.h"
#include "tests/support/Views.h"
#include "tests/support/WindowDriver.h"
#include "ui/output/print/SheetOutput.h"
#include "ui/teams/cards/PersonMenu.h"

#include <QLineEdit>

using namespace fairteams;
using testing::numberedPeople;
using testing::ratedPeople;
using testing::WindowDriver;

/// Finding people on the cards, and moving them by key, menu and drag.
class RearrangingTest : public QObject
{
    Q_OBJECT

    static PersonId focused()
    {
        const auto* list = qobject_cast<CardList*>(QApplication::focusWidget());
        return list->members().row(list->currentIndex()).id;
    }

    static void pick(const QMenu* menu, const QStringList& path)
    {
        for (QAction* action : menu->actions()) {
            if (action->text().remove(u'&') == path.first())
                return path.size() == 1 ? action->trigger() : pick(action->menu(), path.mid(1));
        }
        QFAIL(qPrintable(path.first()));
    }

    static void pickFor(const WindowDriver& driver, const QString& name, std::optional<int> round,
                        const QStringList& path)
    {
        const PersonMenu menu(&driver.window->document(), {driver.idOf(name)}, driver.around, round, nullptr);
        pick(&menu, path);
    }

    static void clickOn(const WindowDriver& driver, int card, int row, Qt::KeyboardModifiers modifiers)
    {
        const CardList* list = driver.cards()[card]->list();
        QTest::mouseClick(list->viewport(), Qt::LeftButton, modifiers,
                          {12, list->visualRect(list->members().index(row)).center().y()});
    }

private slots:
    void arrowsMoveTheFocusAndNobodyElse()
    {
        const WindowDriver driver(numberedPeople(6));
        driver.create(2);
        const Plan drawn = driver.state().plan;
        driver.trigger("goToTeams");
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Down);
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Right);
        QCOMPARE(focused(), driver.cards()[1]->content().rows[1].id);
        QCOMPARE(driver.state().plan, drawn);
    }

    void movesASelectionFromSeveralCardsInOneStep()
    {
        const WindowDriver driver(numberedPeople(9));
        driver.create(3);
        clickOn(driver, 0, 0, {});
        clickOn(driver, 0, 2, Qt::ControlModifier);
        clickOn(driver, 1, 1, Qt::ControlModifier);
        QTest::keyClick(driver.cards()[1]->list(), Qt::Key_Right, Qt::ControlModifier);
        QCOMPARE(driver.sizes(), (QList{1, 2, 6}));
        driver.trigger("undo");
        QCOMPARE(driver.sizes(), (QList{3, 3, 3}));
        clickOn(driver, 0, 0, {});
        clickOn(driver, 1, 0, {});
        QTest::keyClick(driver.cards()[1]->list(), Qt::Key_Right, Qt::ControlModifier);
        QCOMPARE(driver.sizes(), (QList{3, 2, 4}));
    }

    void saysWhatADropWouldDo()
    {
        const WindowDriver driver(ratedPeople({1, 2, 3, 4}));
        driver.pasteInto("apartBox", "P1, P2");
        driver.create(2);
        const DropText move =
            dropTextFor(driver.whole(), driver.shown(), 0, {driver.idOf("P1")}, driver.cardOf("P2"), PersonId::None);
        QCOMPARE(move.figures, (QStringList{"Total 6 · average 2", "Totals differ by 2. Averages differ by 2."}));
        QCOMPARE(move.warnings, QStringList{"Would break a rule: keep P1 and P2 apart"});
        const DropText swap =
            dropTextFor(driver.whole(), driver.shown(), 0, {driver.idOf("P1")}, driver.cardOf("P2"), driver.idOf("P2"));
        QCOMPARE(swap.action, "Drop to swap with P2");
        QVERIFY(swap.warnings.isEmpty());
    }

    void theMenuMakesLeadersSwapsAndLocksBeforeTheFirstDraw()
    {
        const WindowDriver driver(numberedPeople(9));
        driver.setNumber("teamCount", 3);
        pickFor(driver, "P4", std::nullopt, {"Lock in a team", "Team 3"});
        for (int draw = 0; draw < 5; ++draw) {
            driver.create(3);
            QCOMPARE(driver.cardOf("P4"), 2);
        }
        const QString other = driver.cards()[0]->content().rows[0].name;
        pickFor(driver, "P4", 0, {"Swap with", "Team 1", other});
        QCOMPARE((QList{driver.cardOf("P4"), driver.cardOf(other)}), (QList{0, 2}));
        pickFor(driver, "P4", 0, {"Make leader"});
        QVERIFY(driver.cards()[0]->content().rows[0].leader);
    }

    void someoneWhoIsHereButNotPlayingShowsAsSuch()
    {
        WindowDriver driver(numberedPeople(6));
        pickFor(driver, "P2", std::nullopt, {"Here, but not playing"});
        pickFor(driver, "P3", std::nullopt, {"Absent"});
        driver.create(2);
        QCOMPARE(driver.sizes(), (QList{2, 2, 1}));
        QCOMPARE(driver.onCards(&CardContent::title)[driver.cardOf("P2")], "Not playing");
        for (const SheetKind kind : {SheetKind::Teams, SheetKind::Names}) {
            const QString sheet =
                testing::pdfPages(sheetPdf(testing::makeHandout(driver.state(), Audience::Pupils), {kind})).join(u' ');
            QVERIFY2(sheet.contains("Not playing") && sheet.contains("P2") && !sheet.contains("P3"), qPrintable(sheet));
        }
        QCOMPARE(testing::makeHandout(driver.state(), Audience::Teacher).absentees, QStringList{"P3"});
        pickFor(driver, "P2", 0, {"Move to", "Team 2"});
        QCOMPARE(driver.sizes(), (QList{2, 3}));
    }

    void tellsNamesakesApartButExportsTheirNames()
    {
        WindowDriver driver("Sam Lee\nSam Lee #left\nAva\nBen");
        driver.create(2);
        const QString sheet = testing::pdfPages(driver.exported("savePdf", "teams.pdf")).join(u' ');
        for (const QString name : {"Sam Lee (1)", "Sam Lee (2)"})
            QVERIFY(driver.cardOf(name) >= 0 && sheet.contains(name) && driver.copied().contains(name));
        QCOMPARE(driver.exported("exportCsv", "teams.csv").count(",Sam Lee,"), 2);
        driver.window->document().edit("", [](Class& whole, ActivityId) {
            const ColumnId site = addColumn(whole, {.name = "Site", .shownToEveryone = true});
            whole.people[0].cells[site] = "Leeds";
            whole.people[1].cells[site] = "York";
        });
        QVERIFY(driver.cardOf("Sam Lee (York)") >= 0);
    }

    void keysChangeTheRound()
    {
        const WindowDriver driver(numberedPeople(9));
        driver.setNumber("rounds", 3);
        driver.create(3);
        for (const Qt::Key key : {Qt::Key_PageDown, Qt::Key_PageDown, Qt::Key_PageDown, Qt::Key_PageUp})
            QTest::keySequence(driver.window.get(), Qt::CTRL | key);
        QCOMPARE(driver.find<QTabBar>("roundTabs")->currentIndex(), 1);
    }
};

FAIRTEAMS_TEST(RearrangingTest)
#include "RearrangingTest.moc"
