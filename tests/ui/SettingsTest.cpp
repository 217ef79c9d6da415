#include "tests/support/Suite.h"
#include "tests/support/WindowDriver.h"
#include "ui/window/Language.h"
#include "ui/window/Preferences.h"

#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QTableWidget>

using namespace fairteams;
using testing::numberedPeople;
using testing::ratedPeople;
using testing::WindowDriver;

/// The sentence and the chips above the cards, and the room that they leave.
class SettingsTest : public QObject
{
    Q_OBJECT

    static void importMarks(const WindowDriver& driver, int people)
    {
        QStringList rows{"Name\tGender\tRating\tTennis\tKeeper\tNotes"};
        for (int at = 0; at < people; ++at) {
            rows += QString("Firstname Surname%1\t%2\t%3\t%4\t%5\tnote %1")
                        .arg(at)
                        .arg(at % 3 == 0 ? "F" : "M")
                        .arg(1 + at % 5)
                        .arg(2 * at + 1)
                        .arg(at < 2 ? "yes" : "");
        }
        driver.pasteInto("listEditor", rows.join(u'\n'));
        QTRY_COMPARE(count(driver.state().roster.people), people);
    }

private slots:
    void offersTheGoalsThatTheColumnsAllow()
    {
        const WindowDriver driver;
        importMarks(driver, 12);
        QVERIFY(!driver.addRule("Mix Notes") && !driver.addRule("Mix Tennis"));
        QVERIFY(driver.addRule("Girls and boys mixed") && driver.addRule("Mix Keeper"));
        driver.create(2);
        QCOMPARE(driver.cards()[0]->content().counts, (QStringList{"Gender: 2\u00a0F, 4\u00a0M", "Keeper: 1"}));
        QCOMPARE(driver.find<QAbstractButton>("goalChip0")->text(), "Girls and boys mixed");
        driver.click("goalChip1");
        QVERIFY(driver.press("Make more important"));
        QCOMPARE(driver.find<QAbstractButton>("goalChip0")->text(), "Keeper mixed");
        driver.move("Firstname Surname0", Qt::Key_Right);
        QCOMPARE(driver.find<QAbstractButton>("goalChip0")->text(), "Keeper uneven");
        driver.click("goalChip0");
        QVERIFY(driver.cards()[driver.cardOf("Firstname Surname0")]->list()->markOf(driver.idOf("Firstname Surname0")));
        QVERIFY(driver.press("Remove this rule"));
        QCOMPARE(count(driver.state().options.goals), 1);
    }

    void switchesTheRatingInTwoClicks()
    {
        const WindowDriver driver;
        importMarks(driver, 4);
        QVERIFY(driver.chooseMode("by Tennis"));
        driver.create(2);
        QCOMPARE(driver.onCards(&CardContent::figures), QStringList(2, "Total 8 · average 4"));
        QCOMPARE(driver.find<QPushButton>("mode")->text(), "Even strength by Tennis");
    }

    void offersTotalsOrAveragesWhereSizesDiffer()
    {
        const WindowDriver driver(ratedPeople({6, 6, 4, 4, 4, 6}));
        QVERIFY(!driver.find("playsAtOnce")->isVisible());
        driver.window->document().edit("", [](Class& whole, ActivityId) { whole.people.pop_back(); });
        QVERIFY(driver.find("playsAtOnce")->isVisible());
        driver.create(2);
        QCOMPARE(driver.label("summary"), "Totals are equal. Averages differ by 2.");
        driver.choose("playsAtOnce", Balance::Average);
        driver.awaitDraw();
        QCOMPARE(driver.label("summary"), "Averages differ by 0.33, the best possible. Totals differ by 4.");
    }

    void evenStrengthWithoutRatingsLeadsToQuickRating()
    {
        WindowDriver driver("Ava\nBen\nCy");
        driver.inDialog = [](QDialog& dialog) {
            dialog.show();
            auto* grid = dialog.findChild<QTableWidget*>("ratingGrid");
            QTest::keyClicks(grid, "40");
            QTest::mouseClick(grid->viewport(), Qt::LeftButton, {},
                              grid->visualRect(grid->model()->index(2, 2)).center());
            return true;
        };
        QVERIFY(driver.chooseMode("Even strength"));
        QCOMPARE(driver.find<QPlainTextEdit>("listEditor")->toPlainText().trimmed(), "Ava: 4\nBen: 10\nCy: 2");
    }

    void aNewClassInheritsNeitherOwnSizesNorRounds()
    {
        WindowDriver driver(numberedPeople(5));
        driver.choose("splitBy", SplitBy::OwnSizes);
        QTest::keyClicks(driver.find("ownSizes"), "3, 2");
        driver.setNumber("rounds", 4);
        driver.chosenButton = 1;
        driver.trigger("newClass");
        SplitOptions fresh;
        fresh.unrated = Unrated::Average;
        QCOMPARE(driver.state().options, fresh);
    }

    void theSettingsAndTheLastClassOfReleaseOneOpen()
    {
        WindowDriver driver;
        const auto copied = [](const QString& name, const QTemporaryDir& folder) {
            return testing::putFile(folder.filePath(name),
                                    testing::bytesOfFile(FAIRTEAMS_TEST_DATA "/release-1/" + name));
        };
        copied("settings.ini", driver.home);
        driver.start();
        QCOMPARE(driver.state().options.teamCount, 4);
        QCOMPARE(Preferences::load(*driver.settings).theme, Theme::Dark);
        QVERIFY(driver.find<QAction>("hideRatings")->isChecked() && driver.find<QAction>("redraw")->isChecked());
        driver.settings->setValue("classes/last", copied("class.fairteams", driver.desk));
        driver.start();
        QCOMPARE(count(driver.state().roster.people), 8);
        QCOMPARE(count(driver.state().history.draws), 1);
    }

    void oneBannerShowsAtATimeAndMovesNothing()
    {
        const WindowDriver driver("A: 8\nB: 4\nC: 3\nD: 1");
        driver.create(2);
        const auto frame = [&] { return QRect(driver.cards()[1]->mapToGlobal(QPoint()), driver.cards()[1]->size()); };
        const QRect before = frame();
        driver.click("createButton");
        driver.trigger("copyText");
        const auto visible = [&] {
            QList<Banner*> banners = driver.window->findChildren<Banner*>();
            banners.removeIf([](const Banner* banner) { return !banner->isVisible(); });
            return banners.size() == 1 ? banners.first()->text() : QString::number(banners.size());
        };
        QVERIFY2(visible().contains("copied"), qPrintable(visible()));
        driver.click("nextMessage");
        QVERIFY2(visible().contains("only best split"), qPrintable(visible()));
        QCOMPARE(frame(), before);
    }

    void aClickBesideAnEditorClosesItAndCounts()
    {
        const WindowDriver driver(numberedPeople(4));
        QVERIFY(driver.addRule("Keep together…"));
        QCOMPARE(QApplication::focusWidget(), driver.find("togetherBox"));
        QTest::mouseClick(driver.find("createButton"), Qt::LeftButton);
        driver.awaitDraw();
        QVERIFY(!driver.find("togetherBox")->isVisible());
        QCOMPARE(driver.sizes(), (QList{2, 2}));
    }

    void allCardsAreInView_data()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<int>("teams");
        QTest::addColumn<int>("people");
        for (const char* language : {"en", "de"}) {
            QTest::addRow("8 tables of 8, %s", language) << language << 8 << 64;
            QTest::addRow("16 pairs, %s", language) << language << 16 << 32;
        }
    }

    void allCardsAreInView()
    {
        QFETCH(QString, language);
        QFETCH(int, teams);
        QFETCH(int, people);
        QObject translators;
        installLanguage(QLocale(language), &translators);
        const WindowDriver driver;
        driver.window->resize(1366, 700);
        importMarks(driver, people);
        driver.window->document().edit("", [](Class& whole, ActivityId open) {
            whole.activity(open).options.goals = {{GoalKind::Mix, whole.column("Gender")->id}};
            whole.activity(open).options.rounds = 2;
        });
        driver.create(teams);
        QCOMPARE(count(driver.cards()), teams);
        QTRY_COMPARE(driver.find<QScrollArea>("cardBoard")->verticalScrollBar()->maximum(), 0);
    }
};

FAIRTEAMS_TEST(SettingsTest)
#include "SettingsTest.moc"
