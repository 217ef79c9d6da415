#include "core/edit/people/ApplyImport.h"
#include "core/objective/Judge.h"
#include "core/read/Import.h"
#include "core/read/ImportSetup.h"
#include "core/read/workbook/CellFormat.h"
#include "core/view/CardContent.h"
#include "tests/support/CommandLine.h"
#include "tests/support/Folders.h"
#include "tests/support/Readings.h"
#include "tests/support/Suite.h"
#include "tests/support/Views.h"

using namespace fairteams;
using namespace fairteams::testing;

/// Times, grades and results with a unit are marks, and stay as they were written.
class MarksTest : public QObject
{
    Q_OBJECT

    /// "Ava=405 6:45|Ben": the name, the number, and the cell where that says more.
    static QString marksOf(const QByteArray& bytes, const QString& column = {})
    {
        const Result<Imported> imported = importRoster(bytes, {.skillColumn = column});
        if (!imported)
            return "!" + imported.problem().text;
        QStringList people;
        for (const Participant& person : viewOf(classOf(*imported)).roster.people)
            people += (person.name + (person.rating ? u'=' + toText(*person.rating) : QString()) + u' ' + person.mark)
                          .trimmed();
        return people.join(u'|');
    }

    static QStringList figuresOf(const QByteArray& bytes)
    {
        const ShownView shown(viewOf(classOf(*importRoster(bytes))), Audience::Teacher);
        QStringList figures;
        for (const CardContent& card : cardsFor(shown, 0, judge(shown, 0)))
            figures += card.figures;
        return figures;
    }

private slots:
    void readsFiles_data()
    {
        QTest::addColumn<QString>("column");
        QTest::addColumn<QString>("marks");
        const auto row = [](const char* file, const char* column, const char* marks) {
            QTest::newRow(file) << column << marks;
        };
        row("time-typed.txt", "", "Ava Lind=465 7:45|Ben Okoro=490 8:10|Cy Marsh=418 6:58|Dev Rao=542 9:02");
        row("time-column.csv", "Mile time", "Ava Lind=465 7:45|Ben Okoro=490 8:10|Cy Marsh=658 10:58|Dev Rao");
        row("time-cells.xlsx", "1500 m", "Ava Lind=405 6:45|Ben Okoro=430 7:10|Cy Marsh=358 5:58");
        row("decimal-after-space.txt", "", "Ava Lind=12.4|Ben Okoro=13.1|Cy Marsh=11.9|Dev Rao=14");
        row("unit-typed.txt", "",
            "Ava Lind=12.4 12,4 s|Ben Okoro=12.9 12,9 s|Cy Marsh=11.8 11,8 s|Dev Rao=13.1 13,1 s");
        row("unit-column.csv", "75 m", "Ava Lind=12.4 12,4 s|Ben Okoro=13.1 13,1 s|Cy Marsh=11.9 11,9 s");
        row("grade-typed.txt", "", "Ava Lind=1.7 2+|Ben Okoro=1.3 1-|Cy Marsh=3|Dev Rao=2.3 2-");
        row("beep-test.csv", "Beep test", "Ava Lind=8.5 8.10|Ben Okoro=8.1 8.2|Cy Marsh=8.45 8.9|Dev Rao=8.05 8.1");
        row("averaged-marks.txt", "", "Ava=72.333|Ben=66.5|Cy=81.667|Dev=100");
        row("rating-after-space.txt", "", "Ava=8|Ben=3|Cy=5|Dev=1");
        row("mark-absent.csv", "", "Ava=7|Ben abs|Cy=5|Dev DNF|Elif=6");
    }

    void readsFiles()
    {
        QFETCH(QString, column);
        QFETCH(QString, marks);
        QCOMPARE(marksOf(bytesOfFile(dataPath("inputs") + u'/' + QTest::currentDataTag()), column), marks);
    }

    void readsText_data()
    {
        QTest::addColumn<QString>("marks");
        const auto row = [](const char* text, const char* marks) { QTest::newRow(text) << marks; };
        row("Ava: 1:22,5\nBen 1:02:10\nCy: 58", "Ava=82.5 1:22,5|Ben=3730 1:02:10|Cy=58");
        row("Ava: B-\nBen: A*\nCy: C\nDev: injured", "Ava=3.7 B-|Ben=5.3 A*|Cy=3 C|Dev injured");
        row("Name,Rating\nAva,172cm\nBen,165 cm\nCy,hurt", "Ava=172 172cm|Ben=165 165 cm|Cy hurt");
        row("Ava - 3,5\nBen - 4\nCy - 2", "Ava=3.5|Ben=4|Cy=2");
        row("Ava: 6:45\nBen: 7:10\nCy: 6.45",
            "!“6.45” is not written like the other marks. Write them all in one way.");
        row("Ava: 172cm\nBen: 165cm\nCy: 1.8m",
            "!“1.8m” is not written like the other marks. Write them all in one way.");

        row("Player 7: 45\nPlayer 8:30", "Player 7=45|Player 8=30");
        row("Robot 1, 4\nRobot 2, 6", "Robot 1=4|Robot 2=6");
        row("Player 1\nPlayer 2\nPlayer 3\nPlayer 4", "Player 1|Player 2|Player 3|Player 4");
        row("Maya B\nMaya C\nBen", "Maya B|Maya C|Ben");
        row("Sam (1)\nSam (2)\nBen", "Sam (1)|Sam (2)|Ben");
        row("Name,Rating\nAva,3.10\nBen,3.25\nCy,3.5", "Ava=3.1 3.10|Ben=3.25|Cy=3.5");
    }

    void readsText()
    {
        QFETCH(QString, marks);
        QCOMPARE(marksOf(QTest::currentDataTag()), marks);
    }

    void aWorkbooksTimesShowAsTyped()
    {
        const auto text = [](double seconds, const char16_t* format) {
            return numberCellText(QString::number(seconds / 86'400, 'g', 17), customFormat(format));
        };
        QCOMPARE(text(5 * 3600 + 26 * 60, u"h:mm"), "5:26");
        QCOMPARE(text(25 * 3600 + 12 * 60, u"[h]:mm:ss"), "25:12");
        QCOMPARE(text(82.5, u"mm:ss.0"), "1:22.5");
        QCOMPARE(text(3730, u"h:mm:ss"), "1:02:10");
    }

    void figuresSpeakTheColumnsLanguage()
    {
        QCOMPARE(figuresOf("Team 1\nAva: 6:45\nBen: 6:59\nTeam 2\nCy: 7:30"),
                 (QStringList{"Average 6:52", "Average 7:30"}));
        QCOMPARE(figuresOf("Team 1\nAva: A\nBen: C\nTeam 2\nCy: B-"), (QStringList{"About B", "About B-"}));
    }

    void aTimeKnowsWhichEndIsBest()
    {
        const auto strongestAlone = [](const QString& flag) {
            const CliRun run = runCli("split - --sizes 1,2 --format json " + flag, "Ava: 5:00\nBen: 8:00\nCy: 9:00\n");
            return teamsOfRound(run.round()).value(0).value(0);
        };
        QCOMPARE(strongestAlone({}), "Ava");
        QCOMPARE(strongestAlone("--lower-is-better"), "Ava");
        QCOMPARE(strongestAlone("--higher-is-better"), "Cy");
    }

    void anUpdateIsReadAsTheClassWas()
    {
        ImportSetup setup(
            openSource("Name,Child,Mile,Height\nEve Ng,Ava,7:45,150\nHal Li,Ben,8:10,160\nIda Wu,Cy,6:58,155\n"));
        Class whole = classOf(*importRoster("Ava: 6:45\nBen: 7:00\nCy: 5:30\n"));
        whole.columns.front().name = "Mile";
        setup.fitTo(whole, ActivityId::None);
        QCOMPARE(peopleOf(setup.reading().imported.table), "Ava=465|Ben=490|Cy=418");
    }

    void anUpdateEmptiesCellsOnlyIfAsked()
    {
        Class whole = classOf(*importRoster("Name,Notes\nAva,broken arm\nBen,asthma\n"));
        ImportOutcome update{*importRoster("Name,Notes\nAva,\nBen,asthma\n"), ImportMode::Update};
        QCOMPARE(applyImport(whole, {}, update)->blankCells, 1);
        QCOMPARE(whole.people[0].cells.size(), 1);
        update.emptiesCells = true;
        QCOMPARE(applyImport(whole, {}, update)->overwritten.at("Notes"), QStringList{"Ava"});
        QVERIFY(whole.people[0].cells.isEmpty() && whole.people[1].cells.size() == 1);
    }
};

FAIRTEAMS_TEST(MarksTest)
#include "MarksTest.moc"
