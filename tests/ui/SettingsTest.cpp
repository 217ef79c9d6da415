#include "tests/support/Suite.h"
#include "tests/support/WindowBench.h"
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
using testing::WindowBench;

/// The sentence and the chips above the cards, and the room that they leave.
class SettingsTest : public QObject
{
    Q_OBJECT

    static void importMarks(const WindowBench& bench, int people)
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
        bench.pasteInto("listEditor", rows.join(u'\n'));
        QTRY_COMPARE(count(bench.state().roster.people), people);
    }

private slots:
    void offersTheGoalsThatTheColumnsAllow()
    {
        const WindowBench bench;
        importMarks(bench, 12);
        QVERIFY(!bench.addGoal("Mix Notes") && !bench.addGoal("Mix Tennis"));
        QVERIFY(bench.addGoal("Mix Gender") && bench.addGoal("Mix Keeper"));
        bench.create(2);
        QCOMPARE(bench.cards()[0]->content().counts, (QStringList{"Gender: 2\u00a0F, 4\u00a0M", "Keeper: 1"}));
        QCOMPARE(bench.find<QAbstractButton>("goalChip0")->text(), "Gender mixed");
        bench.click("goalChip1");
        QVERIFY(bench.press("Make more important"));
        QCOMPARE(bench.find<QAbstractButton>("goalChip0")->text(), "Keeper mixed");
        bench.move("Firstname Surname0", Qt::Key_Right);
        QCOMPARE(bench.find<QAbstractButton>("goalChip0")->text(), "Keeper uneven");
        bench.click("goalChip0");
        QVERIFY(bench.cards()[bench.cardOf("Firstname Surname0")]->list()->markOf(bench.idOf("Firstname Surname0")));
        QVERIFY(bench.press("Remove this goal"));
        QCOMPARE(count(bench.state().options.goals), 1);
    }

    void switchesTheRatingInTwoClicks()
    {
        const WindowBench bench;
        importMarks(bench, 4);
        QMenu* menu = bench.find<QPushButton>("ratingColumn")->menu();
        emit menu->aboutToShow();
        QVERIFY(testing::triggerIn(*menu, "Tennis"));
        bench.create(2);
        QCOMPARE(bench.onCards(&CardContent::figures), QStringList(2, "Total 8 · average 4"));
        QCOMPARE(bench.find<QPushButton>("ratingColumn")->text(), "by Tennis");
    }

    void asksWhetherEveryonePlaysAtOnceWhereSizesDiffer()
    {
        const WindowBench bench(ratedPeople({6, 6, 4, 4, 4, 6}));
        QVERIFY(!bench.find("playsAtOnce")->isVisible());
        bench.window->document().edit("", [](ClassData& state) { state.roster.people.pop_back(); });
        QVERIFY(bench.find("playsAtOnce")->isVisible());
        bench.create(2);
        QCOMPARE(bench.label("summary"), "Totals are equal. Averages differ by 2.");
        bench.choose("playsAtOnce", Balance::Average);
        bench.create(2);
        QCOMPARE(bench.label("summary"), "Averages differ by 0.33, the best possible. Totals differ by 4.");
    }

    void evenStrengthWithoutRatingsLeadsToQuickRating()
    {
        WindowBench bench("Ava\nBen\nCy");
        bench.inDialog = [](QDialog& dialog) {
            dialog.show();
            auto* grid = dialog.findChild<QTableWidget*>("ratingGrid");
            QTest::keyClicks(grid, "40");
            QTest::mouseClick(grid->viewport(), Qt::LeftButton, {},
                              grid->visualRect(grid->model()->index(2, 2)).center());
            return true;
        };
        bench.find<QComboBox>("mode")->setCurrentText("Even strength");
        QCOMPARE(bench.find<QPlainTextEdit>("listEditor")->toPlainText().trimmed(), "Ava: 4\nBen: 10\nCy: 2");
    }

    void aNewClassInheritsNeitherOwnSizesNorRounds()
    {
        WindowBench bench(numberedPeople(5));
        bench.choose("splitBy", SplitBy::OwnSizes);
        QTest::keyClicks(bench.find("ownSizes"), "3, 2");
        bench.setNumber("rounds", 4);
        bench.chosenButton = 1;
        bench.trigger("newClass");
        SplitOptions fresh;
        fresh.unrated = Unrated::Average;
        QCOMPARE(bench.state().options, fresh);
    }

    void theSettingsAndTheLastClassOfReleaseOneOpen()
    {
        WindowBench bench;
        const auto copied = [](const QString& name, const QTemporaryDir& folder) {
            return testing::putFile(folder.filePath(name),
                                    testing::bytesOfFile(FAIRTEAMS_TEST_DATA "/release-1/" + name));
        };
        copied("settings.ini", bench.home);
        bench.start();
        QCOMPARE(bench.state().options.teamCount, 4);
        QCOMPARE(Preferences::load(*bench.settings).theme, Theme::Dark);
        QVERIFY(bench.find<QAction>("hideRatings")->isChecked() && bench.find<QAction>("redraw")->isChecked());
        bench.settings->setValue("classes/last", copied("class.fairteams", bench.desk));
        bench.start();
        QCOMPARE(count(bench.state().roster.people), 8);
        QCOMPARE(count(bench.state().history.draws), 1);
    }

    void oneBannerShowsAtATimeAndMovesNothing()
    {
        const WindowBench bench("A: 8\nB: 4\nC: 3\nD: 1");
        bench.create(2);
        const auto frame = [&] { return QRect(bench.cards()[1]->mapToGlobal(QPoint()), bench.cards()[1]->size()); };
        const QRect before = frame();
        bench.click("shuffleButton");
        bench.trigger("copyText");
        const auto visible = [&] {
            QList<Banner*> banners = bench.window->findChildren<Banner*>();
            banners.removeIf([](const Banner* banner) { return !banner->isVisible(); });
            return banners.size() == 1 ? banners.first()->text() : QString::number(banners.size());
        };
        QVERIFY2(visible().contains("copied"), qPrintable(visible()));
        bench.click("nextMessage");
        QVERIFY2(visible().contains("only best split"), qPrintable(visible()));
        QCOMPARE(frame(), before);
    }

    void aClickBesideAnEditorClosesItAndCounts()
    {
        const WindowBench bench(numberedPeople(4));
        bench.click("rulesChip");
        QCOMPARE(QApplication::focusWidget(), bench.find("togetherBox"));
        QTest::mouseClick(bench.find("createButton"), Qt::LeftButton);
        bench.awaitDraw();
        QVERIFY(!bench.find("togetherBox")->isVisible());
        QCOMPARE(bench.sizes(), (QList{2, 2}));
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
        const WindowBench bench;
        bench.window->resize(1366, 700);
        importMarks(bench, people);
        bench.window->document().edit("", [](ClassData& state) {
            state.options.goals = {{GoalKind::Mix, state.roster.column("Gender")->id}};
            state.options.rounds = 2;
        });
        bench.create(teams);
        QCOMPARE(count(bench.cards()), teams);
        QTRY_COMPARE(bench.find<QScrollArea>("cardBoard")->verticalScrollBar()->maximum(), 0);
    }
};

FAIRTEAMS_TEST(SettingsTest)
#include "SettingsTest.moc"
