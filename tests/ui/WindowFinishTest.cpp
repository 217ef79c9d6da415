#include "core/edit/NewClass.h"
#include "tests/support/Suite.h"
#include "tests/support/WindowDriver.h"
#include "ui/window/Language.h"

#include "ui/document/Actions.h"
#include <QAccessible>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QTextBrowser>

using namespace fairteams;
using testing::WindowDriver;

/// Keyboard, screen readers, languages and help.
class WindowFinishTest : public QObject
{
    Q_OBJECT

    static void fillWithEverything(const WindowDriver& driver)
    {
        driver.click("tryExample");
        driver.pasteInto("apartBox", "Ava, Ben");
        driver.setNumber("rounds", 2);
        changeOptions(driver.window->document(), "", [](SplitOptions& all) { all.mode = Mode::Equal; });
        driver.window->document().edit("", [](Class& whole, ActivityId) { whole.history.on = true; });
        driver.click("createButton");
        changeOptions(driver.window->document(), "", [](SplitOptions& all) { all.mode = Mode::Skill; });
        driver.awaitDraw();
    }

private slots:
    void everyControlIsNamedAndReachedByTab()
    {
        const WindowDriver driver;
        fillWithEverything(driver);
        driver.trigger("goToPeople");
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
        for (const char* opener : {"goalChip1", "moreSettings"}) {
            QVERIFY2(reached.contains(driver.find(opener)), opener);
            QTest::keyClick(driver.find(opener), opener[0] == 'g' ? Qt::Key_Return : Qt::Key_Space);
            tabAround();
        }
        for (const char* name : {"listEditor", "apartBox", "teamCount", "rounds", "rooms", "createButton", "mode",
                                 "addRule", "namePicker", "playGames", "roundTabs", "played"})
            QVERIFY2(reached.contains(driver.find(name)), name);
        for (const TeamCard* card : driver.cards())
            QVERIFY(reached.contains(card->list()));
    }

    void aNewClassIsReadyForAPaste()
    {
        WindowDriver driver("Ava\nBen");
        driver.find("createButton")->setFocus();
        driver.chosenButton = 1;
        driver.trigger("newClass");
        QCOMPARE(QApplication::focusWidget(), driver.find("listEditor"));
    }

    void theWheelChangesNoField()
    {
        const WindowDriver driver("Ava\nBen\nCy");
        for (const char* name : {"teamCount", "splitBy"}) {
            QWheelEvent notch({5, 5}, {}, {}, {0, -120}, {}, {}, Qt::NoScrollPhase, false);
            QApplication::sendEvent(driver.find(name), &notch);
        }
        QCOMPARE(driver.state().options, viewOf(newClassLike({})).options);
    }

    void doesTheJobByKeys()
    {
        const WindowDriver driver;
        QTest::keyClicks(QApplication::focusWidget(), "Ava\rBen\rCy\rDee");
        QTest::keySequence(driver.window.get(), Qt::CTRL | Qt::Key_Return);
        driver.awaitDraw();
        QTest::keySequence(driver.window.get(), Qt::CTRL | Qt::Key_2);
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Right, Qt::ControlModifier);
        QCOMPARE(driver.sizes(), (QList{1, 3}));
        QTest::keySequence(driver.window.get(), QKeySequence::Undo);
        QCOMPARE(driver.sizes(), (QList{2, 2}));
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
        const WindowDriver driver;
        QCOMPARE(driver.find<QAbstractButton>("createButton")->text(), button);
        fillWithEverything(driver);
        driver.trigger("copyText");
        driver.setNumber("teamCount", 5);
        QVERIFY(driver.find("updateButton")->isVisible());
        QVERIFY(QRect(0, 0, 1024, 700).contains(QRect({}, driver.window->minimumSizeHint())));
    }

    void writesNumbersInTheLocale()
    {
        const auto restore = qScopeGuard([usual = QLocale()] { QLocale::setDefault(usual); });
        QLocale::setDefault(QLocale("de_DE"));
        WindowDriver driver("A: 2,5\nB: 2,5");
        driver.create(2);
        QCOMPARE(driver.onCards(&CardContent::figures).first(), "Total 2,5 · average 2,5");
        QVERIFY(driver.exported("exportCsv", "teams.csv").contains(";A;2,5;"));
    }

    void theCsvEntriesWriteWhatTheySayInSwitzerland()
    {
        const auto restore = qScopeGuard([usual = QLocale()] { QLocale::setDefault(usual); });
        QLocale::setDefault(QLocale(QLocale::German, QLocale::Switzerland));
        WindowDriver driver("A: 2.5\nB: 1");
        driver.create(2);
        QVERIFY(driver.find<QAction>("exportCsv")->text().contains("semicolons"));
        QVERIFY(driver.exported("exportCsv", "a.csv").contains(";A;2.5;"));
        QVERIFY(driver.find<QAction>("exportOtherCsv")->text().contains("commas"));
        QVERIFY(driver.exported("exportOtherCsv", "b.csv").contains(",A,2.5,"));
    }

    void carriesTheGuideWithAllThatItLinksTo()
    {
        const WindowDriver driver;
        driver.trigger("guide");
        QVERIFY(driver.find<QTextBrowser>("guide")->toPlainText().contains("Create teams"));
        for (const QString& page : QDir(":/docs").entryList({"*.md"})) {
            const QString text = testing::bytesOfFile(":/docs/" + page);
            for (const QRegularExpressionMatch& link : QRegularExpression(R"(\]\(([^)#:]+)[)#])").globalMatch(text))
                QVERIFY2(QFile::exists(":/docs/" + link.captured(1)), qPrintable(page + ": " + link.captured(1)));
        }
    }
};

FAIRTEAMS_TEST(WindowFinishTest)
#include "WindowFinishTest.moc"
