#include "core/base/Random.h"
#include "core/read/TextShape.h"
#include "tests/support/Readings.h"
#include "tests/support/Suite.h"
#include "tests/support/Workbooks.h"

using namespace fairteams;
using namespace fairteams::testing;

class TableTest : public QObject
{
    Q_OBJECT

    using Cells = QList<QStringList>;

    static Cells cleanCells()
    {
        return {{"Name", "Rating", "Leader", "Email", "Gender"},
                {"Zoë Müller", "7.5", "yes", "zoe@example.org", "F"},
                {"Smith, John", "8", "", "john@example.org", "M"},
                {"Pat \"Ace\" O'Neil", "", "", "", "F"},
                {"周子涵", "0", "yes", "zhou@example.org", ""},
                {"Sam Lee", "6.25", "", "", "M"},
                {"Sam Lee", "3", "", "", "M"}};
    }

    static void eachCell(Cells& rows, const std::function<void(QString&)>& change)
    {
        for (QStringList& row : rows)
            std::ranges::for_each(row, change);
    }

    /// Changes the table as people and programs do, each change with an even chance.
    static Cells varied(Cells rows, Random& random)
    {
        const auto maybe = [&] { return random.below(2) == 0; };
        if (maybe()) {
            for (QStringList& row : rows)
                row[1].replace('.', ',');
        }
        for (int column = 0; column < 4; ++column)
            rows[0][column] = maybe() ? rows[0][column].toUpper() : rows[0][column].toLower();
        if (maybe())
            rows += {maybe() ? "Total" : "AVERAGE:", "24.75", "", "", ""};
        const std::vector<int> order = random.permutation(5);
        const int emptyColumn = random.below(12);
        for (QStringList& row : rows) {
            row = {row[order[0]], row[order[1]], row[order[2]], row[order[3]], row[order[4]]};
            if (emptyColumn <= 5)
                row.insert(emptyColumn, QString());
        }
        const QStringList blank(rows[0].size());
        if (maybe())
            rows.insert(random.below(count(rows) + 1), maybe() ? blank : QStringList());
        if (maybe())
            rows = Cells{{"Class 8B, autumn term"}, {"Teacher:", "Ms Roy"}, blank} + rows;
        if (maybe())
            eachCell(rows, [](QString& cell) { cell = "  " + cell + ' '; });
        if (maybe())
            eachCell(rows, [](QString& cell) { cell.replace(' ', QChar::Nbsp); });
        if (maybe())
            eachCell(rows, [](QString& cell) { cell = cell.normalized(QString::NormalizationForm_D); });
        return rows;
    }

    static QByteArray joined(Cells rows, QChar separator, const QString& lineEnd, bool quoteAll)
    {
        eachCell(rows, [&](QString& cell) {
            if (quoteAll || cell.contains(separator))
                cell = '"' + cell.replace('"', "\"\"") + '"';
        });
        QString text;
        for (const QStringList& row : rows)
            text += row.join(separator) + lineEnd;
        return text.toUtf8();
    }

    static void addCase(const char* text, const char* reading) { QTest::newRow(text) << QString(reading); }

private slots:
    void variantsGiveTheSameRoster()
    {
        const ImportedTable clean = importRoster(joined(cleanCells(), ',', "\n", false))->table;
        QCOMPARE(peopleOf(clean), "*Zoë Müller=7.5|Smith, John=8|Pat \"Ace\" O'Neil|*周子涵=0|Sam Lee=6.25|Sam Lee=3");
        Random random = Random::seeded(4);
        for (int trial = 0; trial < 200; ++trial) {
            const Cells rows = varied(cleanCells(), random);
            const QChar separator = QString(",;\t|")[random.below(4)];
            const QString lineEnd = QStringList{"\n", "\r\n", "\r"}[random.below(3)];
            const QByteArray text = joined(rows, separator, lineEnd, random.below(3) == 0);
            const QByteArray workbook = zipOf(xlsxParts({xlsxRows(joined(rows, '|', "\n", false))}));
            for (const QByteArray& bytes : {text, workbook}) {
                const Result<Imported> imported = importRoster(bytes);
                QVERIFY2(imported && imported->table.people == clean.people,
                         qPrintable(readingOf(bytes) + '\n' + text));
                QCOMPARE(imported->table.columns, clean.columns);
                QCOMPARE(imported->table.ratingName.toLower(), "rating");
            }
        }
    }

    void readsTables_data()
    {
        QTest::addColumn<QString>("reading");
        addCase("Name;Vorname;Stärke;Kapitän\nMüller;Zoë;7,5;ja\nRoy;Ben;6;nein", "*Zoë Müller=7.5|Ben Roy=6");
        addCase("NOM;PRÉNOM;NOTE;Capitaine\nRoy;Léa;12,5;oui", "*Léa Roy=12.5");
        addCase("Nombre,Apellidos,Nivel,Líder\nAna,Ruiz Gil,7,sí", "*Ana Ruiz Gil=7");
        addCase("Primer apellido,Segundo apellido,Nombre\nRuiz,Gil,Ana", "Ana Ruiz Gil");
        addCase("Name,First name,Skill\nAva Lee,Ava,7", "Ava Lee=7");
        addCase("Name (First),Name (Last),Rating (1-10)\nAva,Lee,7", "Ava Lee=7");
        addCase("Name, Vorname;Level\nMüller, Zoë;7,5\nSumme;7,5", "Müller, Zoë=7.5");
        addCase("Team name,Parent name,Student name,Note\nRed,Jo Lee,Ava Lee,left-footed", "Ava Lee");
        addCase("ID,Email,Name,What is your name?,\"Days; pick\nany\"\n1,anonymous,,Ava,Mo;Tu;We;Th;Fr;Sa\n"
                "2,anonymous,,Ava,Mo;Tu;We;Th;Fr;Sa",
                "Ava|Ava");
        addCase("Name,Year,Minutes\nAva,8,45\nBen,9,60", "Ava|Ben");
        addCase("Name,Skill,Score\nAva,8,45", "Ava");
        addCase("Navn;Poeng;Klasse\nAva;7;8B\nBen;6;8B", "Ava|Ben");
        addCase("Little one,Rating\n\"Lee, Ava\",7\nTotal,7", "Lee, Ava=7");
        addCase("sep=;\nName;Rating\nAva;7", "Ava=7");
        addCase("Name,Rating,Class\n'=1+1,7,a\n''-x,6,b\n't Hart,5,c", "=1+1=7|'-x=6|'t Hart=5");
        addCase("Name\tRating\tClass\n\"Ace\"\t7\ta\n\"Tall Al\t6\tb\nBo 5'10\"\t5\tc",
                "\"Ace\"=7|\"Tall Al=6|Bo 5'10\"=5");
        addCase("Name,Rating,Class\n\"Ava,7,a\nBen,6,b\n\"Lee, Cy\",5,c", "\"Ava=7|Ben=6|Lee, Cy=5");
        addCase("Boys\nName,Rating\nBen,6\n\nGirls\nName,Rating\nAva,7", "Ben=6|Ava=7");
        addCase("First name,Last name\nMax,Sum\nMean,Chan\nTotal,", "Max Sum|Mean Chan");
        addCase("Name,Email,Rating\nAva,a@example.org,\nBen,a@example.org,5\nAVA,A@example.org,7", "Ava=7|Ben=5");
        addCase("| Name | Rating |\n|---|---|\n| Ava | 7 |", "Ava=7");
        addCase("Name:,Class 8B\nName,Gender\nAva,F", "Ava");
    }

    void readsTables()
    {
        QFETCH(QString, reading);
        QCOMPARE(readingOf(QTest::currentDataTag()), reading);
        QVERIFY(isTable(QTest::currentDataTag()));
    }

    void readsTablesWithoutAHeader_data()
    {
        QTest::addColumn<QString>("reading");
        addCase("Ava,F,7\nBen,M,6", "Ava=7|Ben=6");
        addCase("Ava, F, 7\nBen, M, 6", "Ava=7|Ben=6");
        addCase("1,Ava,7\n2,Ben,6\n3,Cy,9", "Ava=7|Ben=6|Cy=9");
        addCase("1;Ava;F\n2;Ben;M\n3;Cy;M", "Ava|Ben|Cy");
        addCase("7\tAva\n6\tBen", "Ava=7|Ben=6");
        addCase("John\tSmith\t7\nAva\tLee\t8,5", "John Smith=7|Ava Lee=8.5");
        addCase("Ava;7;12\nBen;6;13", "Ava|Ben");
        addCase("Ava,Student,7\nBen,Student,6\nCy,Teacher,5\nDee,Student,4", "Ava=7|Ben=6|~Cy=5|Dee=4");
        addCase("Ava,ava@example.org\nBen,ben@example.org", "Ava|Ben");
        addCase("Class 8B;;\n;;\nAva;7;\nBen;6;\nTotal;13;", "Ava=7|Ben=6");
        addCase("Ava;7\nBen;6\nTotal;13", "Ava=7|Ben=6");
        addCase("\"Ava\nLee\",7\nBen,6", "Ava Lee=7|Ben=6");
    }

    void readsTablesWithoutAHeader() { readsTables(); }

    void readsNumbersAsTheColumnSettlesThem_data()
    {
        QTest::addColumn<QString>("reading");
        addCase("Name\tRating\tID\nA\t1,500\nB\t7,5", "A=1.5|B=7.5");
        addCase("Name\tRating\tID\nA\t1,500\nB\t7.5", "A=1500|B=7.5");
        addCase("Name;Rating;ID\nA;1.500\nB;1.234,5\nC;1 234,5", "A=1500|B=1234.5|C=1234.5");
        addCase("Name,Rating,ID\nA,1.125\nB,\"1,234.5\"", "A=1.125|B=1234.5");
        addCase("Name,Rating,ID\nA,85%\nB,7.5E+00\nC,８\nD,n/a\nE,0", "A=85|B=7.5|C=8|D|E=0");
        addCase("Name\tRating\tID\nA\t7\nB\t1,500",
                "3: In the column “Rating”: “1,500” could mean 1.5 or 1500. Write one of those.");
        addCase("Name;Elo;ID\nA;1.500", "2: In the column “Elo”: “1.500” could mean 1.5 or 1500. Write one of those.");
        addCase("Name,Level\nA,high\nB,low",
                "2: In the column “Level”: “high” is not a rating. Type a number, such as 8 or 7.5.");
        addCase("Name,Level,ID\nA,#N/A",
                "2: In the column “Level”: “#N/A” is not a rating. Type a number, such as 8 or 7.5.");
    }

    void readsNumbersAsTheColumnSettlesThem() { readsTables(); }

    void readsSignUpsAndRegisters_data()
    {
        QTest::addColumn<QString>("reading");
        addCase("Name,RSVP\nAva,Yes\nBen,No\nCy,Maybe\nDev,\nEli,Declined", "Ava|~Ben|~Cy|~Dev");
        addCase("Name\tAttendance\tResponse\nAva\tRequired Attendee\tAccepted\nBen\tRequired Attendee\tDeclined",
                "Ava|~Ben");
        addCase("Name,Are you coming?\nAva,\"Yes, see you\"\nBen,\"Sorry, can't make it\"", "Ava|~Ben");
        addCase("Name;Anwesend\nAva;x\nBen;", "Ava|~Ben");
        addCase("Name,Present\nAva,✓\nBen,x", "Ava|~Ben");
        addCase("Name,Present\nAva,1\nBen,0", "Ava|~Ben");
        addCase("Name,Absent\nAva,\nBen,x", "Ava|~Ben");
        addCase("Name,Absent\nAva,0\nBen,1", "Ava|Ben");
        addCase("Name,Attendance\nAva,12\nBen,0", "Ava|Ben");
        addCase("Name,Lunch status\nAva,Yes\nBen,No", "Ava|Ben");
        addCase("Name,Present\nAva,no\nBen,no", "Ava|Ben");
        addCase("Name,Present 1,Present 2\nAva,y,n\nBen,n,y", "Ava|Ben");
        addCase(
            "Name,Email,Status\nAva,a@example.org,approved\nBen,b@example.org,cancelled\nAva,a@example.org,cancelled\nBen,b@example.org,approved",
            "Ben");
        addCase("Name,Email,Coming\nAva,a@example.org,yes\nBen,b@example.org,yes\nAva,a@example.org,no", "~Ava|Ben");
        addCase(
            "Timestamp,Name,Email,Skill\n2026-03-04 08:00,Ava,a@example.org,5\n2026-03-02 09:00,Ava,a@example.org,2",
            "Ava=5");
        addCase("Name,Rating,,Name,Rating\nAva,8,,Cy,6\nBen,7,,,", "Ava=8|Ben=7|Cy=6");
        addCase("Class 7B\n1\tAva\t3\tCy\n2\tBen\t4\tDev", "Ava|Ben|Cy|Dev");
        addCase("Ava,8,Cy,6\nBen,7,Dev,5", "Ava=8|Ben=7|Cy=6|Dev=5");
        addCase("Ava Lind\tCy Marsh\nBen Okoro\tDev Rao", "Ava Lind|Ben Okoro|Cy Marsh|Dev Rao");
        addCase("Girls\tBoys\nAva\tBen\nCleo\t", "Ava|Cleo|Ben");
        addCase("Ava Lind, Sales, Leeds\nBen Okoro, Legal, York", "Ava Lind|Ben Okoro");
        addCase("Name,Year level,Your ability\nAva,7,Advanced (4)\nBen,8,Regular (3)", "Ava=4|Ben=3");
        addCase("Name,Rating\nAva,8/10\nBen,6/10", "Ava=8|Ben=6");
        addCase("Your name,Child's name\nJo Lind,Ava Lind\nAl Okoro,Ben Okoro", "Ava Lind|Ben Okoro");
        addCase("Name,Full name\nalind7,Ava Lind\nbokoro2,Ben Okoro", "Ava Lind|Ben Okoro");
        addCase("Student ID,Major\nS101,Civil\nS102,Civil\nS103,Marine\nS104,Marine", "S101|S102|S103|S104");
        addCase("Ava,2011\nBen,2012\nCy,2011", "Ava|Ben|Cy");
        addCase("Ava,1850\nBen,2010\nCy,1420", "Ava=1850|Ben=2010|Cy=1420");
        addCase("Nome;Cognome;Livello\nAva;Rossi;7", "Ava Rossi=7");
        addCase("Nome,Sobrenome,Nível\nAva,Silva,7", "Ava Silva=7");
        addCase("Förnamn;Efternamn;Nivå\nAva;Lind;7", "Ava Lind=7");
        addCase("Lp.;Nazwisko;Imię;Poziom\n1;Nowak;Ewa;7", "Ewa Nowak=7");
        addCase("Name;Langname;Vorname\nLindAva;Lind;Ava", "Ava Lind");
    }

    void readsSignUpsAndRegisters() { QTEST(readingOf(QTest::currentDataTag()), "reading"); }

    void mergedCellsAndHiddenRowsOfWorkbooks()
    {
        const QByteArray rows =
            xlsxRows("Name|Rating\nAva|7\nBen|\n|3") + "<mergeCell ref='B2:B3'/><mergeCell ref='A3:A4'/>";
        QCOMPARE(readingOf(zipOf(xlsxParts({rows}))), "Ava=7|Ben=7");
        const auto cell = [](const char* text, const char* more = "") {
            return QByteArray("<x:table-cell ") + more + "><x:p>" + text + "</x:p></x:table-cell>";
        };
        QCOMPARE(
            readingOf(odsOf("<x:table><x:table-row>" + cell("Name") + cell("Rating") + "</x:table-row><x:table-row>" +
                            cell("Ava") + cell("7", "x:number-rows-spanned='2'") + "</x:table-row><x:table-row>" +
                            cell("Ben") + "</x:table-row><x:table-row x:visibility='filter'>" + cell("Cy") +
                            "</x:table-row></x:table>")),
            "Ava=7|Ben=7");
    }

    void refusesRowsThatACommaHasShifted()
    {
        for (const char* row : {"Ava,7,5,F", "Ava,7,5,", "Lee, Ava,7,F"})
            QVERIFY(
                readingOf("Name,Rating,Gender\nBen,6,M\n" + QByteArray(row)).startsWith("3: This row has more cells"));
    }

    void keepsOtherColumns()
    {
        const Result<Imported> imported =
            importRoster("No.,Name,Team,Notes,notes,,Empty\n1,Ava,Red,a,b,c,\n2,Ben,Blue,,,,");
        QCOMPARE(imported->table.columns, std::vector<Column>({{"Team"}, {"Notes"}, {"notes (2)"}, {"Column F"}}));
        QCOMPARE(imported->table.people[1].cells, (QMap<QString, QString>{{"Team", "Blue"}}));
        QVERIFY(imported->teams.rounds.empty());
    }

    void leavesNamesInALeaderColumnAlone()
    {
        const Result<Imported> imported = importRoster("Name,Leader\nAva,Ms Roy\nBen,Mr Lee");
        QCOMPARE(peopleOf(imported->table), "Ava|Ben");
        QVERIFY(imported->notes.first().startsWith("No leaders are read"));
    }
};

FAIRTEAMS_TEST(TableTest)
#include "TableTest.moc"
