#include "core/edit/people/UpdateRoster.h"
#include "core/base/Limits.h"
#include "core/read/Import.h"
#include "core/read/list/TypedList.h"
#include "tests/support/Readings.h"
#include "tests/support/Suite.h"

using namespace fairteams;
using testing::toTypedList;

class UpdateRosterTest : public QObject
{
    Q_OBJECT

    static Roster rosterOf(const QString& text, const QStringList& emails = {})
    {
        Roster roster = readTypedList(text).roster;
        for (int i = 0; i < count(emails); ++i)
            roster.people[i].email = emails[i];
        return roster;
    }

private slots:
    void aColumnWithTheNameOfTheRatingsUpdatesThem()
    {
        const Roster current =
            importRoster("Name,Football,Tennis\nAva,3,1\nBen,4,2", {.skillColumn = "Football"})->roster;
        const Roster file = importRoster("Name,Football,Tennis\nAva,9,1\nBen,,2\nNina,5,3")->roster;
        QVERIFY(file.ratingName.isEmpty());
        const Roster updated = updateRoster(current, file, {.ratings = RatingsFrom::Imported}).roster;
        QCOMPARE(updated.ratingName, "Football");
        QCOMPARE(count(updated.columns), 1);
        for (int at = 0; const int rating : {9, 4, 5})
            QCOMPARE(updated.people[at++].rating, Rating::whole(rating));
        QCOMPARE(addToRoster(current, file)->roster.people.back().rating, Rating::whole(5));
    }

    void updateKeepsThoseWhoStay()
    {
        const Roster current = rosterOf("*Ava Stone: 8 #girl\nJohn Smith: 5\nCy: 3\nZoë", {"ava@example.org"});
        const Roster imported = rosterOf("Ava Brook #GIRL\nDee: 2\nSmith, John: 6\nzoe: 4", {"AVA@example.org"});
        const RosterUpdate update = updateRoster(current, imported);
        QCOMPARE(toTypedList(update.roster), "*Ava Brook: 8 #girl\nDee: 2\nSmith, John: 5\nzoe: 4");
        QCOMPARE(update.arrived, QStringList{"Dee"});
        QCOMPARE(update.gone, QStringList{"Cy"});
        QCOMPARE(update.differingRatings, 1);
        const std::vector kept{1, 5, 2, 4};
        for (int i = 0; i < 4; ++i)
            QCOMPARE(update.ids.at(PersonId{i + 1}), PersonId{kept[i]});
        QCOMPARE(updateRoster(current, imported, {RatingsFrom::Imported}).roster.people[2].rating, Rating::whole(6));
    }

    void aBlankNeverKeepsAMarkFromAnotherColumn()
    {
        const Roster current =
            importRoster("Name,Football,Tennis\nAva,8,\nBen,5,2", {.skillColumn = "Football"})->roster;
        const Roster tennis = importRoster("Name,Tennis\nAva,\nBen,3", {.skillColumn = "Tennis"})->roster;
        const Roster taken = updateRoster(current, tennis, {RatingsFrom::Imported}).roster;
        QCOMPARE(toTypedList(taken), "Ava\nBen: 3");
        QCOMPARE(taken.ratingName, "Tennis");
        QCOMPARE(taken.columns, std::vector<Column>{{"Football"}});
        QCOMPARE(taken.people[0].cells.value("Football"), "8");
        const Roster football = importRoster("Name,Football\nAva,\nBen,6", {.skillColumn = "Football"})->roster;
        QCOMPARE(toTypedList(updateRoster(current, football, {RatingsFrom::Imported}).roster), "Ava: 8\nBen: 6");
        const Roster kept = updateRoster(current, tennis, {RatingsFrom::Current}).roster;
        QCOMPARE(toTypedList(kept), "Ava: 8\nBen: 5");
        QCOMPARE(kept.people[1].cells.value("Tennis"), "3");
    }

    void thoseWhoAreMissingCanBeKept()
    {
        const RosterUpdate update =
            updateRoster(rosterOf("Ava: 1\nMueller"), rosterOf("Müller\nCy"), {.missing = Missing::Keep});
        QCOMPARE(toTypedList(update.roster), "Müller\nCy\nAva: 1");
        QCOMPARE(update.gone, QStringList{"Ava"});
    }

    void aSharedEmailDecidesNothing()
    {
        const QStringList family{"home@example.org", "home@example.org"};
        const RosterUpdate update = updateRoster(rosterOf("Ava\nBen", family), rosterOf("Cy\nDee", family));
        QCOMPARE(update.gone, (QStringList{"Ava", "Ben"}));
    }

    void namesakesAreMatchedByEmail()
    {
        const RosterUpdate update = updateRoster(rosterOf("Sam: 1\nSam: 2", {"a@example.org", "b@example.org"}),
                                                 rosterOf("Sam\nSam", {"b@example.org", "a@example.org"}));
        QCOMPARE(toTypedList(update.roster), "Sam: 2\nSam: 1");
    }

    void addingKeepsNamesakesButNotDoubles()
    {
        const Result<RosterUpdate> update =
            addToRoster(rosterOf("Ava\nBen", {"ava@example.org"}), rosterOf("Ava: 3\nBen #new", {"ava@example.org"}));
        QCOMPARE(toTypedList(update->roster), "Ava: 3\nBen\nBen #new");
        QCOMPARE(update->ids.at(PersonId{2}), PersonId{3});
    }

    void namesakesWithoutEmailAreMatchedByStarAndRating()
    {
        const RosterUpdate update = updateRoster(rosterOf("Sam: 1\nSam: 2\n*Sam: 3"), rosterOf("*Sam\nSam: 2\nSam: 1"));
        QCOMPARE(toTypedList(update.roster), "*Sam: 3\nSam: 2\nSam: 1");
        QCOMPARE(update.ids.at(PersonId{2}), PersonId{2});
    }

    void addingChangesNothingThatIsKnown()
    {
        Roster current = rosterOf("Ben: 3", {"ben@example.org"});
        Roster imported = rosterOf("*Ben: 1", {"ben@example.org"});
        current.columns = imported.columns = {{"Department"}};
        current.people[0].cells["Department"] = "Sales";
        imported.people[0].cells["Department"] = "Legal";
        QCOMPARE(addToRoster(current, imported)->roster, current);
    }

    void addingStopsAtTheLimit()
    {
        const Roster full = rosterOf(QString("Ava\n").repeated(limits::maxPeople));
        QVERIFY(addToRoster(full, rosterOf("Ben")).problem().text.contains("10,000"));
    }

    void replacingGivesFreshIds()
    {
        const RosterUpdate update = replaceRoster(rosterOf("Ava\nBen #tag"), rosterOf("Ava"));
        QCOMPARE(update.roster, (Roster{{{.id = PersonId{3}, .name = "Ava"}}, {}, 4}));
    }
};

FAIRTEAMS_TEST(UpdateRosterTest)
#include "UpdateRosterTest.moc"
