#include "core/read/ImportSetup.h"
#include "core/read/RatingDoubts.h"
#include "tests/support/Readings.h"
#include "tests/support/Suite.h"

using namespace fairteams;
using namespace fairteams::testing;

class PastedListTest : public QObject
{
    Q_OBJECT

    static void add(const char* text, const char* reading) { QTest::newRow(text) << QString(reading); }

    static QString questionOn(const char* text)
    {
        return questionOnRatings(readTypedList(text).table).value_or(RatingQuestion()).text;
    }

private slots:
    void readsMessages_data()
    {
        QTest::addColumn<QString>("reading");
        add("*Tuesday 5-a-side* ⚽\n📍 Mill Lane, pitch 3\n⏰ 19:31\nhttps://example.org/pay?x=1\n\n1. Ava\n2. Ben\n3. Cy\n4.\n\nReserves:\n1. Dev\n2. Elif\n\nPay Tom by Friday!",
            "Ava|Ben|Cy|~Dev|~Elif");
        add("Tuesday Football\nMill Lane\n- Ava\n- Ben\n- Cy", "Ava|Ben|Cy");
        add("a) Ava\nb) Ben", "Ava|Ben");
        add("Ava\nBen\nOut\nCy", "Ava|Ben|~Cy");
        add("Ava\nBaja\nBen", "Ava|Baja|Ben");
        add("Ava\nLeft backs:\nBen\nCy", "Ava|Ben#Left-backs|Cy#Left-backs");
        add("Ava Lind, Ben Okoro, Cy\nMarsh, Dev Rao", "Ava Lind|Ben Okoro|Cy Marsh|Dev Rao");
        add("Ava,Ben,Cy,Dev\nEli,Finn,Gus,Hal", "Ava|Ben|Cy|Dev|Eli|Finn|Gus|Hal");
        add("April, 50 Cent, Coach Carter,\nMay, April, Hal and\nIda", "April|50 Cent|Coach Carter|May|April|Hal|Ida");
        add("To: Ava <a@example.org>\nCc: Ben <b@example.org>\nSubject: Football", "Ava|Ben");
        add("Ava Strong\nBen Strong", "Ava Strong|Ben Strong");
        add("Ava,Present\nBen,Absent\nCy,Present", "Ava|~Ben|Cy");
        add("Team 1\tTeam 2\nAva\tCy\nBen\tDev", "Ava|Ben|Cy|Dev");
        add("5-a-side\n12. März\n1. Ava\n2. Ben\n3. Cy", "Ava|Ben|Cy");
        add("19:30 kick-off\n1: Ava\n2: Ben\n3:", "Ava|Ben");
        add("1️⃣ Ava\n2️⃣Ben\n🔟 Cy\n1️⃣1️⃣ Dev", "Ava|Ben|Cy|Dev");
        add("Friday\n1 Ava\n2 Ben\n3 Cy\n4", "Ava|Ben|Cy");
        add("(1) Ava\n(2) Ben\n(3)", "Ava|Ben");
        add("1.- Ana\n2.- Luis\nSuplentes\n3.- Eva", "Ana|Luis|~Eva");
        add("1. Ava\n2. Ben\nCy\n4. Dev", "Ava|Ben|Cy|Dev");
        add("4. Dev\n1. Ava\n2. Ben\n3. Cy", "Dev|Ava|Ben|Cy");
        add("23. Ava\n1. Ben\n2. Cy\n9. Dev", "Ava|Ben|Cy|Dev");
        add("1. Ava 2. Ben 3. Cy", "Ava|Ben|Cy");
        add("1. Ava\t3. Cy\n2. Ben\t4. Dev", "Ava|Cy|Ben|Dev");
        add("[18:02, 02/03/2026] Tom: Football tonight\n1. Ava\n2. Ben", "Ava|Ben");
        add("Tuesday, 7pm, Mill Lane\nLevel: mixed\nPlayers:\n1. Ava\n2. Ben\n3. Cy", "Ava|Ben|Cy");
        add("Netball on Monday\n• Ava\n• Ben\n• Cy\nSee you there", "Ava|Ben|Cy");
        add("Netball on Monday\n* Ava\n* Ben\n* Cy", "Ava|Ben|Cy");
        add("Netball on Monday\n🏐 Ava\n🏐 Ben\n🏐 Cy", "Ava|Ben|Cy");
        add("Rules:\n- No slide tackles\n- Bring 5 pounds\n\n1. Ava\n2. Ben", "Ava|Ben");
        add("1. Ava\n2. ~Ben~\n3. Cy (out)\n4. *Dev*\n5. *Eli\n\n--- WAITING LIST (2) ---\nFinn\nGus\n\nThanks All",
            "Ava|~Ben|~Cy|Dev|*Eli|~Finn|~Gus");
        add("1. Ava\n2. Ben\nOut: Cy, Dev and Eli\nVenue: Mill Lane, Leeds", "Ava|Ben|~Cy|~Dev|~Eli");
        add("1. Ava\n2. Ben\n\nCan't make it\n- Cy", "Ava|Ben|~Cy");
        add("Reserves training\n1. Ava\n2. Ben", "Ava|Ben");
        add("Football\n1. Ava\n2. Ben\n\nWarteliste\n1. Cy", "Ava|Ben|~Cy");
        add("Ava\nBen\n\nLista rezerwowa:\nCy", "Ava|Ben|~Cy");
        add("Ava\nBen\nVäntelista\nCy", "Ava|Ben|~Cy");
        add("Girls\nAva\nCleo\nBoys\nBen", "Ava#Girls|Cleo#Girls|Ben#Boys");
        add("*Defence*\nAva\nBen\n\n*Left wing*\nCy", "Ava#Defence|Ben#Defence|Cy#Left-wing");
        add("Seniors team\n1. Ava\n2. Ben\n\nKeepers\n1. Cy", "Ava|Ben|Cy#Keepers");
        add("Red:\nAva: 8\nBen: 7\n\nBlue:\nCy: 6", "Ava=8|Ben=7|Cy=6");
        add("Ava:\nBen: 7\nCy: 6\nDev:\nEli: 3", "Ava|Ben=7|Cy=6|Dev|Eli=3");
        add("Keepers: Ava, Ben\nOutfield: Cy, Dev, Eli",
            "Ava#Keepers|Ben#Keepers|Cy#Outfield|Dev#Outfield|Eli#Outfield");
        add("Tonight:\nAva, Ben, Cy and Dev.", "Ava|Ben|Cy|Dev");
        add("Ava, Ben, and Cy", "Ava|Ben|Cy");
        add("Ava, Ben und Cy", "Ava|Ben|Cy");
        add("Ana, Luis y Eva", "Ana|Luis|Eva");
        add("Ana, Luis, José Ortega y Gasset", "Ana|Luis|José Ortega y Gasset");
        add("Ava, Ben, Cy\nDev, Eli, Finn\nGus", "Ava|Ben|Cy|Dev|Eli|Finn|Gus");
        add("Ava, Ben,\nCy, Dev,\nEli & Finn", "Ava|Ben|Cy|Dev|Eli|Finn");
        add("Ava;Ben;Cy;\nDev;Eli;Finn", "Ava|Ben|Cy|Dev|Eli|Finn");
        add("To: Ava Lind <a@example.org>; Okoro, Ben <b@example.org>;\n c@example.org; 'Dev' <d@example.org>",
            "Ava Lind|Okoro, Ben|c@example.org|Dev");
        add("Ava ⭐⭐⭐\nBen ⭐️⭐️\nCy: ★★★★☆\nDev", "Ava=3|Ben=2|Cy=4|Dev");
        add("1. Ava (8/10)\n2. Ben - 6,5/10\n3. Cy: 7/10 #keeper", "Ava=8|Ben=6.5|Cy=7#keeper");
        add("Ava +1\nBen\nBen +1", "Ava|Ben|Ben +1");
        add("\u2068Ava\u2069\n\u200EBen\u200D\nمی\u200Cخواهم\nCy 👩\u200D🚀", "Ava|Ben|می\u200Cخواهم|Cy 👩\u200D🚀");
    }

    void readsMessages() { QTEST(readingOf(QTest::currentDataTag()), "reading"); }

    void leavesOddNamesAlone()
    {
        for (const char* text :
             {"April\nMay\nJune\n50 Cent\nCoach Carter\nTuesday Weld", "50 Cent\n2 Chainz\n21 Savage\n7-Up\nAva",
              "Ava ⭐\nBen\nCy", "Smith, John\nKing, Martin, Jr.\nDoe, Jane", "Smith, A\nDoe, B\nRoe, C",
              "Ava 3/4\nBen 12/7\nCy 1/11", "Ava and Ben\nCy\nDev", "1\n2\n3", "Will Power\nSue Out\nMax Reserve",
              "Strong, Ava\nLow, Ben"})
            QCOMPARE(readingOf(text), QString(text).replace('\n', '|'));
    }

    void keepsEmailsGuestsAndLeftOutLines()
    {
        QCOMPARE(readPastedList("Ava <ava@example.org>").table.people[0].email, "ava@example.org");
        const PastedList list = readPastedList("Cost: 5\n1. Ava +2\n2. Ben");
        QCOMPARE(guestPeople(list.guests).back().name, "Guest 2 of Ava");
        QCOMPARE(count(list.leftOut), 1);
        QCOMPARE(list.leftOut[0].text, "Cost: 5");
        QCOMPARE(list.lines, (std::vector{2, 3}));
    }

    void ratingsInWordsGetNumbersInThePreviewOnly()
    {
        for (const char* text : {"Ava, high\nBen, low\nCy", "Ava high\nBen low\nCy",
                                 "1. Ava (High)\n2. Ben - low\n3. Cy", "Ava\thigh\nBen\tlow\nCy"}) {
            QVERIFY2(readingOf(text).contains("is not a rating"), text);
            ImportSetup draft(openTextSource(text));
            draft.rateWord("low", Rating::whole(1));
            QCOMPARE(peopleOf(draft.reading().imported.table), "Ava=4|Ben=1|Cy");
        }
    }

    void aPointIsInDoubtBesideHundredsOrCommas()
    {
        QVERIFY(readingOf("Ava: 1.250\nBen: 980").contains("Type 1250 or 1.2500"));
        QVERIFY(readingOf("Ava: 1.250\nBen: 6,5").contains("Type 1250 or 1.2500"));
        QVERIFY(readingOf("Name,Elo,Club\nAva,1.250\nBen,980").contains("could mean 1.25 or 1250"));
        QCOMPARE(readingOf("Ava: 1.250\nBen: 6.5"), "Ava=1.25|Ben=6.5");
        const ImportedTable roster = readTypedList("Ava: 1.1250\nBen: 980").table;
        QCOMPARE(readTypedList(toTypedList(roster)).table, roster);
    }

    void asksAboutARatingFarFromTheOthers()
    {
        QCOMPARE(questionOn("A: 1\nB: 34\nC: 5\nD: 3"), "Is 34 right for B? The other ratings run from 1 to 5.");
        QVERIFY(questionOn("A: 1500\nB: 15\nC: 1720\nD: 1610").startsWith("Is 15 right for B?"));
        QCOMPARE(questionOn("A: 1\nB: 10\nC: 2\nD: 1"), "");
        QCOMPARE(questionOn("A: 10\nB: 95\nC: 60\nD: 35"), "");
    }
};

FAIRTEAMS_TEST(PastedListTest)
#include "PastedListTest.moc"
