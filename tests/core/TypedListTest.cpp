#include "core/read/list/TypedList.h"
#include "core/base/Limits.h"
#include "tests/support/Readings.h"
#include "tests/support/Suite.h"

#include <random>

using namespace fairteams;
using testing::toTypedList;

class TypedListTest : public QObject
{
    Q_OBJECT

    /// "*name=rating#tag" for each person, with "?" before an unread rating, joined by "|".
    static QString summary(const ImportedTable& roster)
    {
        QStringList people;
        for (const ImportedRow& person : roster.people) {
            QString text = (person.leader ? "★" : "") + person.name;
            if (person.rating)
                text += "=" + toText(*person.rating);
            if (!person.unreadRating.isEmpty())
                text += "?" + person.unreadRating;
            for (auto cell = person.cells.begin(); cell != person.cells.end(); ++cell)
                text += "+" + cell.key();
            people += text;
        }
        return people.join('|');
    }

private slots:
    void reads_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        const std::vector<std::pair<const char*, const char*>> rows{
            {"Alice, 9", "Alice=9"},
            {"Alice; 8.5", "Alice=8.5"},
            {"Ava: 8", "Ava=8"},
            {"Ava\t8", "Ava=8"},
            {"Ava: 8,5", "Ava=8.5"},
            {"Ava; 8,5", "Ava=8.5"},
            {"Ava, 8,5", "Ava=8.5"},
            {"*Ava: 8\nBen", "★Ava=8|Ben"},
            {"*Ava: 8", "★Ava=8"},
            {"* Ava\n*Ben\n\n* *Cy", "Ava|Ben|★Cy"},
            {"Smith, John, 7", "Smith, John=7"},
            {"Smith, John", "Smith, John"},
            {"John\tSmith", "John Smith"},
            {"John\tSmith\t7", "John Smith=7"},
            {"Müller, Zoë;7,5", "Müller, Zoë=7.5"},
            {"Name\nAva\nName", "Ava|Name"},
            {"\nNAME, Rating\nAva, 8", "Ava=8"},
            {"Schüler\tStärke\nAva\t8", "Ava=8"},
            {"Name: 4\nAva", "Name=4|Ava"},
            {"1. Ava\n2) Ben\n- Cy\n• Dee\n5.\t*Eve\n6\tFay\n-\n---", "Ava|Ben|Cy|Dee|★Eve|Fay"},
            {"Ava, Ben, Cy, Dee", "Ava|Ben|Cy|Dee"},
            {"Ava: 8,5, *Ben: 7\n", "Ava=8.5|★Ben=7"},
            {"Ava, 8, Ben, 7, Cy", "Ava=8|Ben=7|Cy"},
            {"Smith, John; Doe, Jane; Roe, Al", "Smith, John|Doe, Jane|Roe, Al"},
            {"Player 7\nAva:\nBen,\nCy;8;;\n;;", "Player 7|Ava|Ben|Cy=8"},
            {"Ava: high\nAva, -3\nAva: nan\nAva: 1,500", "Ava?high|Ava?-3|Ava?nan|Ava?1,500"},
            {"Ava: 8 #girl #keeper\nBen #Keeper: 2\nCy #7\nC#", "Ava=8+girl+keeper|Ben=2+keeper|Cy #7|C#"},
            {"\uFEFF  Zoe\u0308\u00A0 Li \u200B:\u00A08 \r\n\r\nBen\rCy\u2028Dee", "Zoë Li=8|Ben|Cy|Dee"},
            {"\"Smith, John\",\"8,5\"\n\"Alice, 9\"\n\"O\"\"Neil\";3", "Smith, John=8.5|Alice=9|O\"Neil=3"},
            {"=1+1\n<b>Al</b>\nR&D\nO\"Neil, Pat\n周子涵：8", "=1+1|<b>Al</b>|R&D|O\"Neil, Pat|周子涵=8"},
            {"“Team: A”: 3 #x\n“Big” Al", "Team: A=3+x|“Big” Al"},
            {"```text\nAva,,9\nBen, .5\n周子涵，８．５\n```", "Ava=9|Ben=0.5|周子涵=8.5"},
            {" \n\t\n", ""},
            {"Ava,9E+00\nBen;8,50E+00\nCy: 1.2e1\nDee, 7E1\nEve: 9E+99", "Ava=9|Ben=8.5|Cy=12|Dee, 7E1|Eve?9E+99"},
            {"**Ava**: 8\n2. **Ben Li**\n* **Cy**\n“a **b**”", "Ava=8|Ben Li|★Cy|a **b**"},
            {"Class 7B\nAva\nBen", "Ava|Ben"},
            {"# Exported: 2026-09-14\n# Source: office\nAva,8\nBen,7", "Ava=8|Ben=7"},
            {"Klassenliste:\nName\nAva", "Ava"},
            {"Monday football,\n,\nAva,8\nBen,7\nCy,6", "Ava=8|Ben=7|Cy=6"},
            {"Dee Li\nAva,8\nBen,7\nCy,6", "Dee Li|Ava=8|Ben=7|Cy=6"},
            {"Dee\n\nAva,8\nBen,7\nCy,6", "Dee|Ava=8|Ben=7|Cy=6"},
            {"Dee Li\n\nAva,8\n\nBen,7\n\nCy,6", "Dee Li|Ava=8|Ben=7|Cy=6"},
            {"List: 8\nAva", "List=8|Ava"},
            {"Ava (Year 7)\nBen", "Ava (Year 7)|Ben"},
            {"Ava: 8\nBen: 7\nTotal: 15", "Ava=8|Ben=7"},
            {"Ava: 8\nSum: 7\nMean", "Ava=8|Sum=7|Mean"},
            {"Class 7A\nClass 7B\nStaff", "Class 7A|Class 7B|Staff"},
        };
        for (int i = 0; i < count(rows); ++i)
            QTest::addRow("%d", i) << QString(rows[i].first) << QString(rows[i].second);
    }

    void reads()
    {
        QFETCH(QString, text);
        QTEST(summary(readTypedList(text).table), "expected");
    }

    void putsProblemsOnTheirLines()
    {
        const TypedList list = readTypedList("Ava: 8\n\nBen: 1,500\n: 4\n" + QString(201, 'x') + "\nCy: 100001");
        QCOMPARE(list.lines, (std::vector{1, 3, 4, 5, 6}));
        QCOMPARE(count(list.problems), 4);
        QCOMPARE(list.problems[0], (Problem{"“1,500” could mean 1.5 or 1500. Type one of those.", 3}));
        QVERIFY(list.problems[1].text.contains("name is missing"));
        QVERIFY(list.problems[2].text.contains("200 characters"));
        QVERIFY(list.problems[3].text.contains("to 100000"));
    }

    void notesHeadersNamesakesAndCrowdedLines()
    {
        const TypedList list = readTypedList("Name\nSam Lee\nsam lee\nAva, F, 7B");
        QCOMPARE(count(list.table.people), 3);
        QCOMPARE(list.leftOut.at(0).line, 1);
        QCOMPARE(list.crowdedLine, 4);
        QCOMPARE(count(list.notes), 2);
        QVERIFY(list.problems.empty());
        QVERIFY(readTypedList("Smith, John\nDoe, Jane").notes.isEmpty());
    }

    void notesAStrayLineAmongRatedOnes()
    {
        const QString rated = "Ava, 8\nBen, 7\nCy, 6\n";
        QVERIFY(readTypedList("Football\n" + rated).notes.value(0).contains("a person called “Football”"));
        QCOMPARE(leftOutNotes(readTypedList("Class 7B\n" + rated).leftOut),
                 QStringList{"Line 1, “Class 7B”, is left out. It looks like a title."});
        QVERIFY(readTypedList(rated + "Dee, n/a").notes.value(0).startsWith("Line 4"));
        QVERIFY(readTypedList(rated + "Dee").notes.isEmpty());
    }

    void offersToReadLooseRatings()
    {
        const TypedList list = readTypedList("*Ava 8\nBen Li (7,5)\nCy - 6 #keeper\nDee");
        QVERIFY(list.looseRatings);
        QVERIFY(readTypedList("Ava: 8\nBen: 7\nTheo Adams 1").looseRatings);
        QCOMPARE(summary(withLooseRatingsRead(list.table)), "★Ava=8|Ben Li=7.5|Cy=6+keeper|Dee");
        QVERIFY(!readTypedList("Player 7\nAva\nBen").looseRatings);
        QVERIFY(!readTypedList("Player 1\nPlayer 2\nPlayer 3").looseRatings);
    }

    void refusesTooManyPeople()
    {
        const QString full = "Class 7B\nName\n" + QString("Ava\n").repeated(limits::maxPeople);
        QCOMPARE(count(readTypedList(full).table.people), limits::maxPeople);
        const TypedList list = readTypedList(full + "Ben");
        QVERIFY(list.tooLong);
        QVERIFY(list.problems.front().text.contains("10,000"));
        QVERIFY(readTypedList(QString("Ava, ").repeated(limits::maxPeople + 1)).tooLong);
    }

    void writesPlainLines()
    {
        const QString text = "*Ava: 8.5 #girl\nSmith, John\n=1+1\nO\"Neil, Pat: 3\nBen: high";
        QCOMPARE(toTypedList(readTypedList(text).table), text);
    }

    void readsBackWhatItWrites()
    {
        const QStringList parts{"Ava", "Name",  "Team: A", "- x",     "*",     "1.",   "8", ", ", ",",
                                ";",   " #tag", "\"",      "“",       "”",     "=1+1", "•", "周", " ",
                                "(",   ":",     "-",       "Class 7", "Total", "# ",   "**"};
        std::mt19937 chance(7);
        for (int round = 0; round < 3000; ++round) {
            ImportedTable roster{{}, {{"girl", ColumnKind::Tag}}};
            for (int people = 1 + chance() % 3; people > 0; --people) {
                ImportedRow person{.leader = chance() % 2 == 0};
                for (int length = 1 + chance() % 5; length > 0 || person.name.trimmed().isEmpty(); --length)
                    person.name += parts[chance() % parts.size()];
                person.name = person.name.simplified();
                if (chance() % 2 == 0)
                    person.rating = Rating{static_cast<qint64>(chance() % 20'000)};
                if (chance() % 3 == 0)
                    person.cells.insert("girl", tagValue);
                roster.people.push_back(person);
            }
            QCOMPARE(summary(readTypedList(toTypedList(roster)).table), summary(roster));
        }
    }
};

FAIRTEAMS_TEST(TypedListTest)
#include "TypedListTest.moc"
