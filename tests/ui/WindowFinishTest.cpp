#include "core/edit/NewClass.h"
#include "tests/support/Suite.h"
#include "tests/support/WindowBench.h"
#include "ui/window/Language.h"

#include <QAccessible>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QTextBrowser>

using namespace fairteams;
using testing::WindowBench;

/// Keyboard, screen readers, languages and help.
class WindowFinishTest : public QObject
{
    Q_OBJECT

    static void fillWithEverything(const WindowBench& bench)
    {
        bench.click("tryExample");
        bench.setNumber("rounds", 2);
        bench.find<QComboBox>("mode")->setCurrentIndex(0);
        bench.click("historyOn");
        bench.click("createButton");
        bench.find<QComboBox>("mode")->setCurrentIndex(1);
    }

private slots:
    void everyControlIsNamedAndReachedByTab()
    {
        const WindowBench bench;
        fillWithEverything(bench);
        bench.trigger("goToPeople");
        QSet<QWidget*> reached;
        const auto tabAround = [&] {
            for (int press = 0; press < 100; ++press) {
                QWidget* focused = QApplication::focusWidget();
                reached += focused;
                QVERIFY2(!QAccessible::queryAccessibleInterface(focused)->text(QAccessible::Name).isEmpty(),
                         focused->metaObject()->className());
                QTest::keyClick(focused, Qt::Key_Tab);
            }
        };
        tabAround();
        for (const char* opener : {"rulesChip", "moreSettings"}) {
            QVERIFY(reached.contains(bench.find(opener)));
            QTest::keyClick(bench.find(opener), Qt::Key_Space);
            tabAround();
        }
        for (const char* name : {"listEditor", "apartBox", "teamCount", "rounds", "naming", "createButton",
                                 "shuffleButton", "roundTabs", "played"})
            QVERIFY2(reached.contains(bench.find(name)), name);
        for (const TeamCard* card : bench.cards())
            QVERIFY(reached.contains(card->list()));
    }

    void aNewClassIsReadyForAPaste()
    {
        WindowBench bench("Ava\nBen");
        bench.find("createButton")->setFocus();
        bench.chosenButton = 1;
        bench.trigger("newClass");
        QCOMPARE(QApplication::focusWidget(), bench.find("listEditor"));
    }

    void theWheelChangesNoField()
    {
        const WindowBench bench("Ava\nBen\nCy");
        for (const char* name : {"teamCount", "splitBy"}) {
            QWheelEvent notch({5, 5}, {}, {}, {0, -120}, {}, {}, Qt::NoScrollPhase, false);
            QApplication::sendEvent(bench.find(name), &notch);
        }
        QCOMPARE(bench.state().options, viewOf(newClassLike({})).options);
    }

    void doesTheJobByKeys()
    {
        const WindowBench bench;
        QTest::keyClicks(QApplication::focusWidget(), "Ava\rBen\rCy\rDee");
        QTest::keySequence(bench.window.get(), Qt::CTRL | Qt::Key_Return);
        bench.awaitDraw();
        QTest::keySequence(bench.window.get(), Qt::CTRL | Qt::Key_2);
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Right, Qt::ControlModifier);
        QCOMPARE(bench.sizes(), (QList{1, 3}));
        QTest::keySequence(bench.window.get(), QKeySequence::Undo);
        QCOMPARE(bench.sizes(), (QList{2, 2}));
    }

    void fitsASmallScreenInEachLanguage_data()
    {
        QTest::addColumn<QString>("button");
        QTest::newRow("en_GB") << "Create teams";
        QTest::newRow("de_AT") << "Teams bilden";
        QTest::newRow("es_MX") << "Crear equipos";
        QTest::newRow("fi_FI") << "Create teams";
    }

    void fitsASmallScreenInEachLanguage()
    {
        QFETCH(QString, button);
        QObject translators;
        installLanguage(QLocale(QTest::currentDataTag()), &translators);
        const WindowBench bench;
        fillWithEverything(bench);
        QCOMPARE(bench.find<QAbstractButton>("createButton")->text(), button);
        QVERIFY(QRect(0, 0, 1024, 700).contains(QRect({}, bench.window->minimumSizeHint())));
    }

    void writesNumbersInTheLocale()
    {
        const auto restore = qScopeGuard([usual = QLocale()] { QLocale::setDefault(usual); });
        QLocale::setDefault(QLocale("de_DE"));
        WindowBench bench("A: 2,5\nB: 2,5");
        bench.create(2);
        QCOMPARE(bench.onCards(&CardContent::figures).first(), "Total 2,5 · average 2,5");
        QVERIFY(bench.exported("exportCsv", "teams.csv").contains(";A;2,5;"));
    }

    void theCsvEntriesWriteWhatTheySayInSwitzerland()
    {
        const auto restore = qScopeGuard([usual = QLocale()] { QLocale::setDefault(usual); });
        QLocale::setDefault(QLocale(QLocale::German, QLocale::Switzerland));
        WindowBench bench("A: 2.5\nB: 1");
        bench.create(2);
        QVERIFY(bench.find<QAction>("exportCsv")->text().contains("semicolons"));
        QVERIFY(bench.exported("exportCsv", "a.csv").contains(";A;2.5;"));
        QVERIFY(bench.find<QAction>("exportOtherCsv")->text().contains("commas"));
        QVERIFY(bench.exported("exportOtherCsv", "b.csv").contains(",A,2.5,"));
    }

    void carriesTheGuideWithAllThatItLinksTo()
    {
        const WindowBench bench;
        bench.trigger("guide");
        QVERIFY(bench.find<QTextBrowser>("guide")->toPlainText().contains("Create teams"));
        for (const QString& page : QDir(":/docs").entryList({"*.md"})) {
            const QString text = testing::bytesOfFile(":/docs/" + page);
            for (const QRegularExpressionMatch& link : QRegularExpression(R"(\]\(([^)#:]+)[)#])").globalMatch(text))
                QVERIFY2(QFile::exists(":/docs/" + link.captured(1)), qPrintable(page + ": " + link.captured(1)));
        }
    }
};

FAIRTEAMS_TEST(WindowFinishTest)
#include "WindowFinishTest.moc"
