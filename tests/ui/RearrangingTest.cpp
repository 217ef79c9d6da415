#include "core/display/DropText.h"
#include "tests/support/PdfText.h"
#include "tests/support/Suite.h"
#include "tests/support/WindowBench.h"
#include "ui/cards/PersonMenu.h"
#include "ui/print/SheetOutput.h"

#include <QLineEdit>

using namespace fairteams;
using testing::numberedPeople;
using testing::ratedPeople;
using testing::WindowBench;

/// Finding people on the cards, and moving them by key, menu and drag.
class RearrangingTest : public QObject
{
    Q_OBJECT

    static PersonId focused()
    {
        const auto* list = qobject_cast<MemberList*>(QApplication::focusWidget());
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

    static void pickFor(const WindowBench& bench, const QString& name, std::optional<int> round,
                        const QStringList& path)
    {
        const PersonMenu menu(&bench.window->document(), {bench.idOf(name)}, bench.around, round, nullptr);
        pick(&menu, path);
    }

    static void clickOn(const WindowBench& bench, int card, int row, Qt::KeyboardModifiers modifiers)
    {
        const MemberList* list = bench.cards()[card]->list();
        QTest::mouseClick(list->viewport(), Qt::LeftButton, modifiers,
                          {12, list->visualRect(list->members().index(row)).center().y()});
    }

private slots:
    void arrowsMoveTheFocusAndNobodyElse()
    {
        const WindowBench bench(numberedPeople(6));
        bench.create(2);
        const Plan drawn = bench.state().plan;
        bench.trigger("goToTeams");
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Down);
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Right);
        QCOMPARE(focused(), bench.cards()[1]->content().rows[1].id);
        QCOMPARE(bench.state().plan, drawn);
    }

    void movesASelectionFromSeveralCardsInOneStep()
    {
        const WindowBench bench(numberedPeople(9));
        bench.create(3);
        clickOn(bench, 0, 0, {});
        clickOn(bench, 0, 2, Qt::ControlModifier);
        clickOn(bench, 1, 1, Qt::ControlModifier);
        QTest::keyClick(bench.cards()[1]->list(), Qt::Key_Right, Qt::ControlModifier);
        QCOMPARE(bench.sizes(), (QList{1, 2, 6}));
        bench.trigger("undo");
        QCOMPARE(bench.sizes(), (QList{3, 3, 3}));
        clickOn(bench, 0, 0, {});
        clickOn(bench, 1, 0, {});
        QTest::keyClick(bench.cards()[1]->list(), Qt::Key_Right, Qt::ControlModifier);
        QCOMPARE(bench.sizes(), (QList{3, 2, 4}));
    }

    void saysWhatADropWouldDo()
    {
        const WindowBench bench(ratedPeople({1, 2, 3, 4}));
        bench.pasteInto("apartBox", "P1, P2");
        bench.create(2);
        const DropText move = dropTextFor(bench.state(), 0, {bench.idOf("P1")}, bench.cardOf("P2"), PersonId::None);
        QCOMPARE(move.figures, (QStringList{"Total 6 · average 2", "Totals differ by 2. Averages differ by 2."}));
        QCOMPARE(move.warnings, QStringList{"Would break a rule: keep P1 and P2 apart"});
        const DropText swap = dropTextFor(bench.state(), 0, {bench.idOf("P1")}, bench.cardOf("P2"), bench.idOf("P2"));
        QCOMPARE(swap.action, "Drop to swap with P2");
        QVERIFY(swap.warnings.isEmpty());
    }

    void theMenuMakesLeadersSwapsAndLocksBeforeTheFirstDraw()
    {
        const WindowBench bench(numberedPeople(9));
        bench.setNumber("teamCount", 3);
        pickFor(bench, "P4", std::nullopt, {"Always in team", "Team 3"});
        for (int draw = 0; draw < 5; ++draw) {
            bench.create(3);
            QCOMPARE(bench.cardOf("P4"), 2);
        }
        const QString other = bench.cards()[0]->content().rows[0].name;
        pickFor(bench, "P4", 0, {"Swap with", "Team 1", other});
        QCOMPARE((QList{bench.cardOf("P4"), bench.cardOf(other)}), (QList{0, 2}));
        pickFor(bench, "P4", 0, {"Make leader"});
        QVERIFY(bench.cards()[0]->content().rows[0].leader);
    }

    void someoneWhoIsHereButNotPlayingShowsAsSuch()
    {
        WindowBench bench(numberedPeople(6));
        pickFor(bench, "P2", std::nullopt, {"Here, but not playing"});
        pickFor(bench, "P3", std::nullopt, {"Absent"});
        bench.create(2);
        QCOMPARE(bench.sizes(), (QList{2, 2, 1}));
        QCOMPARE(bench.onCards(&CardContent::title)[bench.cardOf("P2")], "Not playing");
        for (const SheetKind kind : {SheetKind::Teams, SheetKind::Names}) {
            const QString sheet =
                testing::pdfPages(sheetPdf(makeHandout(bench.state(), Audience::Pupils), {kind})).join(u' ');
            QVERIFY2(sheet.contains("Not playing") && sheet.contains("P2") && !sheet.contains("P3"), qPrintable(sheet));
        }
        QCOMPARE(makeHandout(bench.state(), Audience::Teacher).absentees, QStringList{"P3"});
        pickFor(bench, "P2", 0, {"Move to", "Team 2"});
        QCOMPARE(bench.sizes(), (QList{2, 3}));
    }

    void tellsNamesakesApartButExportsTheirNames()
    {
        WindowBench bench("Sam Lee\nSam Lee #left\nAva\nBen");
        bench.create(2);
        const QString sheet = testing::pdfPages(bench.exported("savePdf", "teams.pdf")).join(u' ');
        for (const QString name : {"Sam Lee (1)", "Sam Lee (2)"})
            QVERIFY(bench.cardOf(name) >= 0 && sheet.contains(name) && bench.copied().contains(name));
        QCOMPARE(bench.exported("exportCsv", "teams.csv").count(",Sam Lee,"), 2);
        bench.window->document().edit("", [](ClassData& state) {
            state.roster.columns.push_back({.name = "Site", .shownToEveryone = true});
            state.roster.people[0].cells["Site"] = "Leeds";
            state.roster.people[1].cells["Site"] = "York";
        });
        QVERIFY(bench.cardOf("Sam Lee (York)") >= 0);
    }

    void keysChangeTheRound()
    {
        const WindowBench bench(numberedPeople(9));
        bench.setNumber("rounds", 3);
        bench.create(3);
        for (const Qt::Key key : {Qt::Key_PageDown, Qt::Key_PageDown, Qt::Key_PageDown, Qt::Key_PageUp})
            QTest::keySequence(bench.window.get(), Qt::CTRL | key);
        QCOMPARE(bench.find<QTabBar>("roundTabs")->currentIndex(), 1);
    }
};

FAIRTEAMS_TEST(RearrangingTest)
#include "RearrangingTest.moc"
