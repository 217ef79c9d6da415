#include "tests/support/PdfText.h"
#include "tests/support/Suite.h"
#include "tests/support/WindowDriver.h"

#include <QDropEvent>
#include <QMimeData>

using namespace fairteams;
using testing::numberedPeople;
using testing::ratedPeople;
using testing::WindowDriver;

/// From a pasted list to teams that are handed on.
class MainJobTest : public QObject
{
    Q_OBJECT

    const QString m_six = "Alice, 9\nBob, 7\nCarol, 8\nDan, 5\nEve, 6\nFrank, 4";

private slots:
    void balancesSixIntoNamedTeams()
    {
        const WindowDriver driver(m_six);
        driver.chooseNaming(Naming::Own);
        QTest::keyClicks(driver.find("ownNames"), "Sharks, Wolves, Eagles");
        driver.create(3);
        QCOMPARE(driver.onCards(&CardContent::title), (QStringList{"Sharks", "Wolves", "Eagles"}));
        QCOMPARE(driver.onCards(&CardContent::figures), QStringList(3, "Total 13 · average 6.5"));
        QCOMPARE(driver.label("summary"), "Totals are equal.");
        driver.create(4);
        QCOMPARE(driver.onCards(&CardContent::title).last(), "Team 4");
    }

    void showsSizesBeforeTheDrawAndKeepsThem()
    {
        const WindowDriver large(numberedPeople(28));
        large.create(4);
        QCOMPARE(large.sizes(), (QList{7, 7, 7, 7}));

        const WindowDriver odd(numberedPeople(11));
        odd.setNumber("teamCount", 4);
        QCOMPARE(odd.label("sizePreview"), "Sizes 3, 3, 3, 2");
        odd.click("createButton");
        QCOMPARE(odd.sizes(), (QList{3, 3, 3, 2}));
    }

    void dealsWithLeftovers()
    {
        const WindowDriver driver(numberedPeople(10));
        driver.choose("splitBy", SplitBy::TeamSize);
        driver.setNumber("teamSize", 3);
        for (const auto& [leftover, sizes] : std::map<Leftover, QList<int>>{{Leftover::Even, {3, 3, 2, 2}},
                                                                            {Leftover::Last, {3, 3, 3, 1}},
                                                                            {Leftover::Join, {4, 3, 3}},
                                                                            {Leftover::Bench, {3, 3, 3, 1}}}) {
            driver.choose("leftover", leftover);
            driver.click("createButton");
            QCOMPARE(driver.sizes(), sizes);
        }
        QCOMPARE(driver.onCards(&CardContent::title).last(), "Bench");

        driver.choose("splitBy", SplitBy::OwnSizes);
        QTest::keyClicks(driver.find("ownSizes"), "5, 3, 2");
        driver.click("createButton");
        QCOMPARE(driver.sizes(), (QList{5, 3, 2}));
    }

    void findsTheBalanceThatDealingMisses()
    {
        const WindowDriver driver(ratedPeople({9, 8, 7, 6, 5, 1}));
        driver.create(2);
        QCOMPARE(driver.onCards(&CardContent::figures), QStringList(2, "Total 18 · average 6"));
    }

    void keepsRulesAndSpreadsLeaders()
    {
        const WindowDriver rated(ratedPeople({10, 9, 8, 7, 6, 5, 4, 3, 2, 1}));
        rated.pasteInto("apartBox", "P1, P2");
        const WindowDriver led("*A\n*B\n*C\n*D\n" + numberedPeople(8));
        const WindowDriver fours(numberedPeople(12));
        fours.pasteInto("togetherBox", "p3, p11");
        fours.choose("splitBy", SplitBy::TeamSize);
        fours.setNumber("teamSize", 4);
        for (int draw = 0; draw < 5; ++draw) {
            rated.create(2);
            QVERIFY(rated.cardOf("P1") != rated.cardOf("P2"));
            QCOMPARE(rated.label("summary"), "Totals differ by 1, the best possible.");
            led.create(4);
            QCOMPARE((QSet{led.cardOf("A"), led.cardOf("B"), led.cardOf("C"), led.cardOf("D")}), (QSet{0, 1, 2, 3}));
            fours.click("createButton");
            QCOMPARE(fours.sizes(), (QList{4, 4, 4}));
            QCOMPARE(fours.cardOf("P3"), fours.cardOf("P11"));
        }
    }

    void followsChainsOfRules()
    {
        const WindowDriver together("Ava\nBen\nCy\nDee");
        together.pasteInto("togetherBox", "Ava, Ben\nBen, Cy");
        together.create(2);
        QCOMPARE(together.sizes(), (QList{3, 1}));
        QCOMPARE(together.cardOf("Dee"), 1);
        QVERIFY(together.messages().contains("Sizes are uneven (3, 1 instead of 2, 2) because of the rules"));

        const WindowDriver apart("Ava\nBen\nCy\nDee");
        apart.pasteInto("apartBox", "Ava, Ben\nBen, Cy\nCy, Dee");
        for (int draw = 0; draw < 10; ++draw) {
            apart.create(2);
            QCOMPARE(apart.label("summary"), "4 people in 2 teams.");
            QCOMPARE(apart.cardOf("Ava"), apart.cardOf("Cy"));
        }
    }

    void keepsOddNamesAsText()
    {
        const QStringList names{"=1+1", "<b>Al</b>", "R&D", "O\"Neil, Pat", "周子涵"};
        WindowDriver driver(names.join(u'\n'));
        driver.create(2);
        const QString pdf = testing::pdfPages(driver.exported("savePdf", "teams.pdf")).join(u'\n');
        const QString copied = driver.copied();
        for (const QString& name : names) {
            QVERIFY2(driver.cardOf(name) >= 0, qPrintable(name));
            QVERIFY2(pdf.contains(name), qPrintable(pdf));
            QVERIFY2(copied.contains(name), qPrintable(copied));
        }
        QVERIFY(QApplication::clipboard()->mimeData()->html().contains("&lt;b&gt;Al&lt;/b&gt;"));
        const QString csv = driver.exported("exportCsv", "teams.csv");
        for (const char* cell : {",'=1+1,", ",<b>Al</b>,", ",R&D,", R"(,"O""Neil, Pat",)", ",周子涵,"})
            QVERIFY2(csv.contains(cell), qPrintable(csv));
    }

    void sharesRatingsOnlyWhenAsked()
    {
        WindowDriver driver(m_six);
        driver.create(3);
        QVERIFY(!driver.copied().contains("13"));
        QVERIFY(driver.exported("exportCsv", "a.csv").contains(",Alice,9,"));
        QVERIFY(driver.exported("exportOtherCsv", "b.csv").contains(";Alice;9;"));
        driver.trigger("includeRatings");
        QVERIFY(driver.copied().contains("13"));
        driver.trigger("hideRatings");
        QVERIFY(!driver.copied().contains("13"));
        QVERIFY(!driver.exported("exportCsv", "c.csv").contains('9'));
        QCOMPARE(driver.onCards(&CardContent::figures), QStringList(3));
    }

    void explainsWhyThereIsNoDraw()
    {
        const WindowDriver empty;
        empty.create(2);
        QVERIFY2(empty.messages().contains("at least 2"), qPrintable(empty.messages()));

        const WindowDriver driver(m_six);
        driver.create(2);
        const Plan before = driver.state().plan;
        driver.create(7);
        QVERIFY2(driver.messages().contains("7 teams"), qPrintable(driver.messages()));
        driver.setNumber("teamCount", 2);
        for (const auto& [line, reason] : std::map<QString, QString>{
                 {"Gus: 7.5.1", "7.5.1"}, {"Gus: 100001", "to 100000"}, {QString(201, u'x'), "200"}}) {
            driver.pasteInto("listEditor", u'\n' + line);
            driver.click("createButton");
            QVERIFY2(driver.find<Banner>("drawProblem")->text().contains(reason), qPrintable(driver.messages()));
            QCOMPARE(driver.state().plan.rounds[0].teams, before.rounds[0].teams);
            driver.trigger("undo");
        }
        QCOMPARE(driver.find<QSpinBox>("teamCount")->maximum(), 1000);
        QCOMPARE(driver.find<QSpinBox>("rounds")->maximum(), 50);
    }

    void losesNothingToBadFiles()
    {
        WindowDriver driver(m_six);
        driver.create(2);
        const ActivityView before = driver.state();
        const std::vector<std::pair<QByteArray, QString>> files{{QByteArray("\x7f"
                                                                            "ELF\2\1\1\0\0\0\0\0\0\0\0\0\3\0",
                                                                            18),
                                                                 "text"},
                                                                {QByteArray(21 * 1024 * 1024, 'a'), "20 MB"},
                                                                {numberedPeople(10'001).toUtf8(), "10,000"}};
        for (const auto& [bytes, reason] : files) {
            driver.chosenFile = testing::putFile(driver.desk.filePath("bad.txt"), bytes);
            driver.trigger("open");
            QVERIFY2(driver.messages().startsWith("“bad.txt” was not opened.") && driver.messages().contains(reason),
                     qPrintable(driver.messages()));
        }
        for (const char* action : {"exportCsv", "export-xlsx", "savePdf", "savePicture"}) {
            QVERIFY(driver.exported(action, "missing/teams").isEmpty());
            QVERIFY2(driver.messages().contains("teams") && !driver.messages().contains("Saved as"),
                     qPrintable(driver.messages()));
        }
        QCOMPARE(driver.state(), before);
    }

    void takesAnExampleADropAndAPastedTable()
    {
        const WindowDriver example;
        example.click("tryExample");
        QCOMPARE(example.sizes(), (QList{7, 7, 7, 7}));

        const WindowDriver dropped;
        QMimeData file;
        file.setUrls({QUrl::fromLocalFile(testing::putFile(dropped.desk.filePath("list.txt"), m_six.toUtf8()))});
        // Qt 6.4 takes only a QPoint here, and Qt 6.12 warns of one.
        constexpr bool isFine = std::is_constructible_v<QDragEnterEvent, QPointF, Qt::DropActions, QMimeData*,
                                                        Qt::MouseButtons, Qt::KeyboardModifiers>;
        QDragEnterEvent enter(std::conditional_t<isFine, QPointF, QPoint>(800, 400), Qt::CopyAction, &file,
                              Qt::LeftButton, {});
        QDropEvent drop({800, 400}, Qt::CopyAction, &file, Qt::LeftButton, {});
        QCoreApplication::sendEvent(dropped.window.get(), &enter);
        QCoreApplication::sendEvent(dropped.window.get(), &drop);
        QTRY_COMPARE(count(dropped.state().roster.people), 6);

        const WindowDriver pasted("First name\tLast name\tRating\nAva\tLee\t8\nBen\tRoy\t6\n");
        QTRY_COMPARE(count(pasted.state().roster.people), 2);
        QCOMPARE(pasted.state().roster.people[1].name, "Ben Roy");
    }

    void opensItsOwnWorkbookWithTheSameTeams()
    {
        WindowDriver first(m_six);
        first.create(3);
        first.exported("export-xlsx", "teams.xlsx");
        const WindowDriver second;
        second.window->openFile(first.chosenFile);
        QCOMPARE(second.copied(), first.copied());
    }
};

FAIRTEAMS_TEST(MainJobTest)
#include "MainJobTest.moc"
