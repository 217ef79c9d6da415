#include "core/edit/people/ClassRows.h"
#include "tests/support/Readings.h"
#include "tests/support/Suite.h"
#include "tests/support/Views.h"

#include <QTest>

using namespace fairteams;
using namespace fairteams::testing;

class ApplyImportTest : public QObject
{
    Q_OBJECT

    static Imported listOf(const QString& text, const QStringList& emails = {})
    {
        Imported imported{readTypedList(text).table};
        for (int i = 0; i < count(emails); ++i)
            imported.table.people[i].email = emails[i];
        return imported;
    }

    struct Applied {
        Class whole;
        ImportReport report;

        Roster roster() const { return viewOf(whole).roster; }
        QString list() const { return toTypedList(typedRowsOf(roster())); }
    };

    static Applied applied(const Imported& current, const ImportOutcome& outcome)
    {
        Applied result;
        result.whole = edited(classOf(current), {},
                              [&](Class& whole, ActivityId id) { result.report = *applyImport(whole, id, outcome); });
        return result;
    }

    static Applied updated(const Imported& current, const Imported& imported,
                           RatingsFrom ratings = RatingsFrom::Current)
    {
        return applied(current, {imported, ImportMode::Update, ratings});
    }

private slots:
    void aColumnWithTheNameOfTheRatingsUpdatesThem()
    {
        const Imported current = *importRoster("Name,Football,Tennis\nAva,3,1\nBen,4,2", {.skillColumn = "Football"});
        const Imported file = *importRoster("Name,Football,Tennis\nAva,9,1\nBen,,2\nNina,5,3");
        QVERIFY(file.table.ratingName.isEmpty());
        const Applied update = updated(current, file, RatingsFrom::Imported);
        QCOMPARE(update.roster().ratingName, "Football");
        QCOMPARE(count(update.roster().columns), 1);
        QCOMPARE(update.list(), "Ava: 9\nBen: 4\nNina: 5");
        QCOMPARE(update.report.differingRatings, 1);
        QCOMPARE(applied(current, {file, ImportMode::Add}).roster().people.back().rating, Rating::whole(5));
    }

    void updateKeepsThoseWhoStay()
    {
        const Imported current = listOf("*Ava Stone: 8 #girl\nJohn Smith: 5\nCy: 3\nZoë", {"ava@example.org"});
        const Imported imported = listOf("Ava Brook #GIRL\nDee: 2\nSmith, John: 6\nzoe: 4", {"AVA@example.org"});
        const Applied update = updated(current, imported);
        QCOMPARE(update.list(), "*Ava Brook: 8 #girl\nDee: 2\nSmith, John: 5\nzoe: 4");
        QCOMPARE(update.report.arrived, QStringList{"Dee"});
        QCOMPARE(update.report.gone, QStringList{"Cy"});
        QCOMPARE(update.report.differingRatings, 1);
        QCOMPARE(update.report.people, (People{PersonId{1}, PersonId{5}, PersonId{2}, PersonId{4}}));
        QCOMPARE(updated(current, imported, RatingsFrom::Imported).roster().people[2].rating, Rating::whole(6));
    }

    void aBlankNeverKeepsAMarkFromAnotherColumn()
    {
        const Imported current = *importRoster("Name,Football,Tennis\nAva,8,\nBen,5,2", {.skillColumn = "Football"});
        const Imported tennis = *importRoster("Name,Tennis\nAva,\nBen,3", {.skillColumn = "Tennis"});
        const Applied taken = updated(current, tennis, RatingsFrom::Imported);
        QCOMPARE(taken.list(), "Ava\nBen: 3");
        QCOMPARE(taken.roster().ratingName, "Tennis");
        QCOMPARE(count(taken.roster().columns), 1);
        QCOMPARE(cellIn(taken.roster(), 0, "Football"), "8");

        const Imported football = *importRoster("Name,Football\nAva,\nBen,6", {.skillColumn = "Football"});
        QCOMPARE(updated(current, football, RatingsFrom::Imported).list(), "Ava: 8\nBen: 6");

        const Applied kept = updated(current, tennis);
        QCOMPARE(kept.list(), "Ava: 8\nBen: 5");
        QCOMPARE(cellIn(kept.roster(), 1, "Tennis"), "3");
    }

    void thoseWhoAreMissingCanBeKept()
    {
        const Applied update = applied(listOf("Ava: 1\nMueller"),
                                       {listOf("Müller\nCy"), ImportMode::Update, RatingsFrom::Current, Missing::Keep});
        QCOMPARE(update.list(), "Müller\nCy\nAva: 1");
        QCOMPARE(update.report.gone, QStringList{"Ava"});
    }

    void aSharedEmailDecidesNothing()
    {
        const QStringList family{"home@example.org", "home@example.org"};
        QCOMPARE(updated(listOf("Ava\nBen", family), listOf("Cy\nDee", family)).report.gone,
                 (QStringList{"Ava", "Ben"}));
    }

    void emailsThatWereMixedUpMoveNobody()
    {
        const Applied update = updated(listOf("Sam Okoro: 1\nSam Patel: 2", {"a@example.org", "b@example.org"}),
                                       listOf("Sam Okoro\nSam Patel", {"b@example.org", "a@example.org"}));
        QCOMPARE(update.list(), "Sam Okoro: 1\nSam Patel: 2");
        QVERIFY(update.report.renamed.empty());
        QCOMPARE(update.report.overwritten.at("Email"), (QStringList{"Sam Okoro", "Sam Patel"}));
    }

    void namesakesAreMatchedByEmail()
    {
        QCOMPARE(updated(listOf("Sam: 1\nSam: 2", {"a@example.org", "b@example.org"}),
                         listOf("Sam\nSam", {"b@example.org", "a@example.org"}))
                     .list(),
                 "Sam: 2\nSam: 1");
    }

    void addingKeepsNamesakesButNotDoubles()
    {
        const Applied added = applied(listOf("Ava\nBen", {"ava@example.org"}),
                                      {listOf("Ava: 3\nBen #new", {"ava@example.org"}), ImportMode::Add});
        QCOMPARE(added.list(), "Ava: 3\nBen\nBen #new");
        QCOMPARE(added.report.people[1], PersonId{3});
    }

    void namesakesWithoutEmailAreMatchedByStarAndRating()
    {
        const Applied update = updated(listOf("Sam: 1\nSam: 2\n*Sam: 3"), listOf("*Sam\nSam: 2\nSam: 1"));
        QCOMPARE(update.list(), "*Sam: 3\nSam: 2\nSam: 1");
        QCOMPARE(update.report.people[1], PersonId{2});
    }

    void addingChangesNothingThatIsKnown()
    {
        const Imported current = *importRoster("Name,Email,Rating,Department\nBen,ben@example.org,3,Sales");
        const Imported other = *importRoster("Name,Email,Rating,Department,Leader\nBen,ben@example.org,1,Legal,yes");
        QVERIFY(applied(current, {other, ImportMode::Add}).whole == classOf(current));
    }

    void addingStopsAtTheLimit()
    {
        const Class full = classOf(listOf(QString("Ava\n").repeated(limits::maxPeople)));
        Class whole = full;
        QVERIFY(applyImport(whole, {}, {listOf("Ben"), ImportMode::Add}).problem().text.contains("10,000"));
        QVERIFY(whole == full);
    }

    void replacingGivesFreshIds()
    {
        const ImportOutcome outcome{listOf("Ava")};
        const Applied replaced = applied(listOf("Ava\nBen #tag"), outcome);
        QCOMPARE(replaced.whole.people, (std::vector<Person>{{PersonId{3}, "Ava"}}));
        QVERIFY(replaced.whole.columns.empty());
        QCOMPARE(describe(replaced.report, outcome), "One person was imported.");
    }
};

FAIRTEAMS_TEST(ApplyImportTest)
#include "ApplyImportTest.moc"
