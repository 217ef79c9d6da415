#include "core/read/NameTails.h"
#include "tests/support/Folders.h"
#include "tests/support/Readings.h"
#include "tests/support/Suite.h"
#include "tests/support/Workbooks.h"

using namespace fairteams;
using namespace fairteams::testing;

/// Which lines and columns hold the people, and which of them play.
class WhoIsAPersonTest : public QObject
{
    Q_OBJECT

    static void add(const char* text, const char* reading) { QTest::newRow(text) << QString(reading); }

    static QByteArray input(const QString& file) { return bytesOfFile(dataPath("inputs/" + file)); }

    static QString notesOn(const QByteArray& bytes) { return importRoster(bytes)->notes.join('\n'); }

private slots:
    void readsFiles_data()
    {
        QTest::addColumn<QString>("reading");
        add("chat-replies.txt", "Ava Lind|Ben Okoro|~Cy Marsh|Dev Rao");
        add("chat-reposted.txt", "Ava|Ben|Cy|Dev");
        add("reply-headings.txt", "Ava Lind|Ben Okoro|Cy Marsh|~Dev Rao|~Elif Kaya");
        add("status-unanswered.csv", "Ava Lind|Ben Okoro|~Cy Marsh");
        add("name-and-answer.txt", "Ava Lind|~Ben Okoro|Cy Marsh|~Dev Rao");
        add("two-text-columns.csv", "Ava Lind|Ben Okoro|Cy Marsh|Dev Rao");
        add("emoji-numbering.txt", "Ava|Ben|Cy|Dev|Elif");
        add("cross-mark.txt", "Ava|~Ben|Cy|Dev");
        add("first-is-a-choice.csv", "Ava Lind|Ben Okoro|Cy Marsh|Dev Rao");
        add("anonymous-name.csv", "Ava Lind|Ben Okoro|Cy Marsh");
        add("staff-rows.csv", "Ava Lind|Ben Okoro|Cy Marsh|~Hal Berg");
        add("preferred-name.csv", "Ava Lind|Ben Okoro|Cy Marsh");
        add("headerless-surname.csv", "Ava Lind|Ben Lind|Cy Marsh|Ava Marsh|Dev Lind");
        add("skill-is-a-subject.csv", "Ava Lind|Ben Okoro|Cy Marsh|Dev Rao");
        add("name-with-suffix.txt", "Okoro, Ben, Jr.=6|Ava Lind=2");
        add("remark.txt", "Ava|Ben|Cy|Dev");
        add("merged-name-header.xlsx", "Ava Lind=3|Ben Okoro=4|Cy Marsh=5");
        add("hidden-column.xlsx", "Ava Lind=1|Ben Okoro=2|Cy Marsh=3");
        add("line-break-in-cell.txt", "Ava Lind|Ben Okoro|Cy Marsh");
    }

    void readsFiles() { QTEST(readingOf(input(QTest::currentDataTag())), "reading"); }

    void readsOthersOfTheKind_data()
    {
        QTest::addColumn<QString>("reading");
        add("3/11/26, 18:02 - Ava: ja\n3/11/26, 18:03 - Ben: bin dabei\n3/11/26, 18:04 - Ava: doch nicht", "~Ava|Ben");
        add("[18:02, 02/03/2026] Tom: Ava\n[18:03, 02/03/2026] Sue: Ben", "Ava|Ben");
        add("[18:02, 02/03/2026] Tom: 1. Ava\n2. Ben\n[18:03, 02/03/2026] Cy: 1. Ava\n2. Cy\n"
            "[18:04, 02/03/2026] Tom: thanks all",
            "Ava|Cy");
        add("[18:02, 02/03/2026] Ava: I'll be there\n[18:03, 02/03/2026] Ben: in, but not until 7\n"
            "[18:04, 02/03/2026] Cy: Sorry, out this week\n[18:05, 02/03/2026] Dev: No problem",
            "Ava|Ben|~Cy|Dev");
        add("Chess Club\n\nAva Lind\nBen Okoro\nCy Marsh", "Ava Lind|Ben Okoro|Cy Marsh");
        add("Name,Who are you?\nanonymous,Ava Lind\nanonymous,Ben Okoro", "Ava Lind|Ben Okoro");
        add("Group 1\nAva\nBen (asthma)\nGroup 2\nCy\nDev", "Ava|Ben|Cy|Dev");
        add("Yes (2)\nAva\nBen\nMaybe (1)\nCy\nNo (1)\nDev", "Ava|Ben|~Cy|~Dev");
        add("Kofi Mensa,Yes\nAva Lind,No\nBen Okoro,Yes", "Kofi Mensa|~Ava Lind|Ben Okoro");
        add("Ava\tAccepted\nBen\tDeclined\nCy\tLate\nDev\tAccepted", "Ava|~Ben|Cy|Dev");
        add("Ava Lind,Acme\nBen Okoro,Borg\nCy Marsh,Acme\nDev Rao,Borg", "Ava Lind|Ben Okoro|Cy Marsh|Dev Rao");
        add("Guest;Department\nAva;Sales\nBen;Legal\nCy;Sales", "Ava|Ben|Cy");
        add("📅 12. März\n⚽ 1) Ava\n⚽ 2) Ben\n❌ 3) Cy", "Ava|Ben|~Cy");
        add("✅ Ava\n✅ Ben\n✅ Cy\n❌ Dev", "Ava|Ben|Cy|~Dev");
        add("✅ Ava\nBen\n❌ Cy", "Ava|Ben|~Cy");
        add("Name,First,Second\nAva,Clay,Film\nBen,Film,Clay", "Ava|Ben");
        add("Your full name,Name one or two people you would like to work with\nAva Lind,Cy Marsh\nCy Marsh,Ava Lind",
            "Ava Lind|Cy Marsh");
        add("First name,Last name,Preferred name\nAvaline,Lind,Ava\nBen,Okoro,\nCy,Marsh,",
            "Ava Lind|Ben Okoro|Cy Marsh");
        add("Name,Role\nAva,Student\nHal,Teacher\nBen,Student", "Ava|~Hal|Ben");
        add("Name\t\tRating\nAva\tLind\t3\nBen\tOkoro\t4", "Ava Lind=3|Ben Okoro=4");
        add("Ben (asthma): 7\n*Ava - year 7\nCy [late] #keeper", "Ben=7|*Ava|Cy#keeper");
        add("Sam (tall)\nSam (short)\nAva (paid)", "Sam (tall)|Sam (short)|Ava");
        add("Thursday futsal\n\nAva\nBen\nCy", "Ava|Ben|Cy");
        add("Class 7A\nAva\nBen\n\nClass 7B\nCy\nDev", "Ava|Ben|Cy|Dev");
    }

    void readsOthersOfTheKind() { QTEST(readingOf(QTest::currentDataTag()), "reading"); }

    void leavesPlainListsAlone_data()
    {
        QTest::addColumn<QString>("reading");
        add("Player 7: 45\nPlayer 8: 40", "Player 7=45|Player 8=40");
        add("Robot 1, 4\nRobot 2, 5\nRobot 3, 4", "Robot 1=4|Robot 2=5|Robot 3=4");
        add("Player 1\n\nPlayer 2\nPlayer 3\nPlayer 4", "Player 1|Player 2|Player 3|Player 4");
        add("Maya B\nMaya C\nSam (1)\nSam (2)\nAva", "Maya B|Maya C|Sam (1)|Sam (2)|Ava");
        add("Ava Lind\n\nBen\nCy\nDev", "Ava Lind|Ben|Cy|Dev");
        add("Lind, Ava\nLind, Ben\nMarsh, Ava\nMarsh, Ben", "Lind, Ava|Lind, Ben|Marsh, Ava|Marsh, Ben");
        add("De Vries, Anna\nVan Dam, Anna\nDe Jong, Anna", "De Vries, Anna|Van Dam, Anna|De Jong, Anna");
        add("Ava,Red,3\nBen,Blue,5\nAva,Blue,4\nCy,Red,2", "Ava=3|Ben=5|Ava=4|Cy=2");
        add("Name,Role\nAva,Teacher\nBen,Teacher\nCy,Coach", "Ava|Ben|Cy");
        add("Name,Preferred name\nAva Lind,Avie\nBen Okoro,Benny", "Ava Lind|Ben Okoro");
        add("Name,First\nLind,Ava\nOkoro,Ben", "Ava Lind|Ben Okoro");
        add("Ava,Sales,3\nBen,Legal,5\nCy,Sales,4\nDev,Legal,2", "Ava=3|Ben=5|Cy=4|Dev=2");
    }

    void leavesPlainListsAlone() { QTEST(readingOf(QTest::currentDataTag()), "reading"); }

    void aRemarkIsAPrivateNote()
    {
        const ImportedTable table = importRoster(input("remark.txt"))->table;
        QCOMPARE(table.columns, std::vector<Column>{{"Note"}});
        QVERIFY(!table.columns[0].isShown());
        QCOMPARE(table.people[1].cells.value("Note"), "asthma");
    }

    void typedLinesKeepTheirMeaning()
    {
        QCOMPARE(peopleOf(readTypedList("Ben (asthma)\nAva ❌\nGoing (3)").table), "Ben (asthma)|Ava ❌|Going (3)");
    }

    void guessesAreNamed()
    {
        QVERIFY(notesOn(input("chat-replies.txt")).contains("their senders are read as the people"));
        QVERIFY(notesOn("[18:02, 02/03/2026] Tom: Who is in?\n[18:03, 02/03/2026] Ava: me").contains("nor no: Tom."));
        QVERIFY(notesOn(input("staff-rows.csv")).contains("as staff, going by the column “Type”: Hal Berg."));
        QVERIFY(notesOn(input("hidden-column.xlsx")).contains("Hidden columns are left out: “Rating”."));
    }

    void aHiddenColumnIsReadOnlyWhenAskedFor()
    {
        const QByteArray book = input("hidden-column.xlsx");
        QVERIFY(importRoster(book)->table.columns.empty());
        QCOMPARE(readingOf(book, {.skillColumn = "Rating"}), "Ava Lind=9|Ben Okoro=8|Cy Marsh=7");

        const auto row = [](const QByteArray& name, const QByteArray& rating) -> QByteArray {
            return "<x:table-row><x:table-cell><x:p>" + name + "</x:p></x:table-cell><x:table-cell><x:p>" + rating +
                   "</x:p></x:table-cell></x:table-row>";
        };
        const QByteArray columns = "<x:table-column/><x:table-column x:visibility='collapse'/>";
        QCOMPARE(readingOf(odsOf("<x:table>" + columns + row("Name", "Rating") + row("Ava", "3") + "</x:table>")),
                 "Ava");

        const auto twice = [&](const QByteArray& left, const QByteArray& right) -> QByteArray {
            return left.chopped(QByteArray("</x:table-row>").size()) + right.sliced(QByteArray("<x:table-row>").size());
        };
        QCOMPARE(readingOf(odsOf("<x:table>" + columns + columns + twice(row("Name", "Rating"), row("Name", "Rating")) +
                                 twice(row("Ava", "3"), row("Ben", "4")) + "</x:table>")),
                 "Ava|Ben");
    }

    void namesInDoubtAreAskedAbout()
    {
        const auto tails = [](const QStringList& names) {
            QStringList found;
            for (const NameTail& each : tailsOf(names))
                found += each.name + u'=' + each.tail;
            return found.join(u'|');
        };
        QCOMPARE(tails({"Ben (asthma)", "Ava - Paid", "Cy, yes", "Dev 6:45", "Eli B+", "Fay ❌", "Gus (knee) Lind"}),
                 "Ben=asthma|Ava=Paid|Cy=yes|Dev=6:45|Eli=B+|Fay=❌|Gus Lind=knee");
        QCOMPARE(tails({"Ava, A", "Ben, C", "Cy, B", "Dev, A"}), "Ava=A|Ben=C|Cy=B|Dev=A");
        QCOMPARE(tails({"Player 7", "Maya B", "Lind, A", "Sam (1)", "Kim (tall)", "Kim (short)", "Smith, John",
                        "Berg, van den", "Robert (Bob) Smith", "Anne-Marie O'Neill", "King, Jr."}),
                 "");
    }

    void remarksAndAnswersStayOutOfNames()
    {
        QCOMPARE(readingOf("Name,Class,Skill\nBen (asthma),7B,3\nAva,7B,4\n"), "Ben=3|Ava=4");
        QCOMPARE(readingOf("Ava: yes\nBen: no\nCy: Yes\nDev: maybe\n"), "Ava|~Ben|Cy|~Dev");
        QCOMPARE(readingOf("Ava Lind, Acme\nBen Okoro, Acme\nCy Diaz, Globex\nDev Rao, Globex\n"),
                 "Ava Lind|Ben Okoro|Cy Diaz|Dev Rao");
        QCOMPARE(readingOf("Mary Smith - Jones\nBen Okoro\nCy Diaz\n"), "Mary Smith - Jones|Ben Okoro|Cy Diaz");
        QVERIFY(
            importRoster("Mary Smith - Jones\nBen Okoro\nCy Diaz\n")->notes.join(u' ').contains("a mark or a remark"));
        QCOMPARE(
            readingOf("Last Name,First Name,Skill rating Points Grade <Numeric MaxPoints:10>,End-of-Line Indicator\n"
                      "Lind,Ava,7,#\nOkoro,Ben,4,#\n"),
            "Ava Lind=7|Ben Okoro=4");
    }
};

FAIRTEAMS_TEST(WhoIsAPersonTest)
#include "WhoIsAPersonTest.moc"
