#include "core/edit/ActivityEdits.h"
#include "core/edit/ColumnEdits.h"
#include "core/edit/PersonEdits.h"
#include "core/store/ClassFile.h"
#include "core/store/Library.h"
#include "tests/support/CommandLine.h"
#include "tests/support/Folders.h"
#include "tests/support/Suite.h"
#include "tests/support/Views.h"

#include "core/edit/people/BringPeople.h"
#include <QTemporaryDir>

using namespace fairteams;

/// Columns and activities, and what one activity's edits do to the others.
class ClassEditsTest : public QObject
{
    Q_OBJECT

    static constexpr ActivityId football{1};
    static constexpr ActivityId relay{3};

    static QByteArray fileOfVersion(int version)
    {
        return testing::bytesOfFile(testing::dataPath(QString("classes/version-%1.fairteams").arg(version)));
    }

    static Class twoActivities() { return *decodeClass(fileOfVersion(2)); }

private slots:
    void eachActivitySeesItsOwnRatingLeadersAndRules()
    {
        const ActivityView first = viewOf(twoActivities(), football);
        const ActivityView second = viewOf(twoActivities(), relay);
        QCOMPARE(first.roster.people[0].rating, Rating{8500});
        QCOMPARE(first.roster.people[1].mark, "good");
        QCOMPARE(second.roster.people[1].rating, Rating{12'500});
        QCOMPARE(testing::cellIn(second.roster, 0, "Football"), "8.5");
        QVERIFY(second.roster.lowerIsBetter);
        QVERIFY(first.roster.people[0].leader && !second.roster.people[0].leader);
        QCOMPARE(first.rules.back().team, 1);
        QCOMPARE(second.rules.back().members.front().name, "Cy");
        QCOMPARE(first.rules.front(), second.rules.front());
        QCOMPARE(first.roster.presentCount(), 2);
        QCOMPARE(first.roster.people[3].attendance, Attendance::NotPlaying);
    }

    void version2IsReadBackWhole() { QVERIFY(*decodeClass(*encodeClass(twoActivities())) == twoActivities()); }

    void holdsALogoQuestionsAndNameParts()
    {
        const ActivityView view = viewOf(twoActivities(), football);
        QVERIFY(view.logo.startsWith("\x89PNG"));
        QCOMPARE(view.activity.questionOf(view.teams.at(0)), "How do we defend?");
        QCOMPARE(view.activity.questionOf(view.teams.at(1)), "Who takes corners?");
        QCOMPARE(view.roster.people[3].nameParts.first, "Dee");
    }

    void refusesALogoThatIsNoSmallPng()
    {
        const QByteArray good = twoActivities().logo;
        const QByteArray wide = QByteArray(good).replace(16, 1, "\x01");
        for (const QByteArray& bad : {wide.toBase64(), good.left(20).toBase64(), QByteArray("logo.png")})
            QVERIFY(decodeClass(fileOfVersion(2).replace(good.toBase64(), bad)).problem().text.contains("not a PNG"));
    }

    void goalsAreReadWithTheirPlacesWishesAndTopics()
    {
        const ActivityView view = viewOf(twoActivities(), ActivityId{4});
        QCOMPARE(view.options.goals[4], (Goal{GoalKind::NeverAlone, ColumnId{4}, "F"}));
        QCOMPARE(view.options.places, (std::vector<Places>{{"F", {1, 12}}, {everyOtherTopic, {}}}));
        QCOMPARE(view.options.wishes.front().friends.back().name, "Zed");
        QCOMPARE(view.options.capacities, (std::vector{3, 1}));
        QCOMPARE(view.teams.name(1), "M");
    }

    void refusesWhatPointsAtNoColumn()
    {
        for (const auto& [good, bad] : {std::pair(R"("rating": 1)", R"("rating": 3)"),
                                        {R"("column": 4)", R"("column": 9)"},
                                        {R"("4": "M")", R"("Gender": "M")"}})
            QVERIFY2(decodeClass(fileOfVersion(2).replace(good, bad)).problem().text.contains("No column"), bad);
    }

    void anEditInOneActivityLeavesTheOtherItsOwn()
    {
        const Class whole = testing::edited(twoActivities(), football, [](Class& next, ActivityId id) {
            setRating(next, id, PersonId{2}, "3");
            setLeader(next, id, {PersonId{1}}, false);
        });
        QCOMPARE(whole.people[1].cells[ColumnId{1}], "3");
        QCOMPARE(whole.people[1].cells[ColumnId{2}], "12,5");
        QVERIFY(whole.activity(relay) == twoActivities().activity(relay));
        QVERIFY(whole.columns == twoActivities().columns);
    }

    void noActivityTakesTheIdOfADeletedOne()
    {
        Class whole = twoActivities();
        const ActivityId last = whole.activities.back().info.id;
        deleteActivity(whole, last);
        QVERIFY(*addActivity(whole) > last);
    }

    void goalsFollowARenameAndGoWithTheirColumn()
    {
        Class whole = twoActivities();
        QVERIFY(!renameColumn(whole, ColumnId{4}, "KEEPER"));
        QVERIFY(renameColumn(whole, ColumnId{4}, "Group"));
        const ActivityView view = viewOf(whole);
        QCOMPARE(view.roster.column(view.options.goals.front().column)->name, "Group");
        QCOMPARE(testing::cellIn(view.roster, 0, "Group"), "F");
        whole = testing::edited(whole, football, [](Class& next, ActivityId) {
            deleteColumn(next, ColumnId{4});
            deleteColumn(next, ColumnId{2});
        });
        QVERIFY(whole.activity(football).options.goals.empty());
        QVERIFY(!viewOf(whole, relay).roster.hasRatings());
        QVERIFY(encodeClass(whole));
    }

    void columnsGetTheKindThatTheirCellsShow()
    {
        ActivityView view;
        testing::enrol(view.roster,
                       {.name = "Ava Lee", .cells = {{"Mark", "3"}, {"Boss", "Ben Roy"}, {"Called", "Ava"}}});
        testing::enrol(view.roster,
                       {.name = "Ben Roy", .cells = {{"Mark", "abs"}, {"Boss", "Zoe Off"}, {"Called", "Ben"}}});
        testing::enrol(view.roster, {.name = "Cy Fox", .cells = {{"Mark", "4,5"}, {"Boss", "ava"}, {"Called", "Cy"}}});
        Class whole = testing::asClass(view);
        const auto kindOf = [&](const char* name) { return whole.column(*columnCalled(whole, name))->kind; };
        QCOMPARE(kindOf("mark"), ColumnKind::Number);
        QCOMPARE(kindOf("boss"), ColumnKind::Names);
        QCOMPARE(kindOf("called"), ColumnKind::Text);
        QVERIFY(objectionToRating(*whole.column("Boss")));
        QVERIFY(!objectionToRating(*whole.column("Mark")));
        whole.activity(football).rating = whole.column("Mark")->id;
        QCOMPARE(viewOf(whole).roster.people[2].rating, Rating{4500});
    }

    void aVersion1ColumnCalledRatingStaysBesideTheRatings()
    {
        const ActivityView view = viewOf(*decodeClass(fileOfVersion(1).replace("Gender", "Rating")));
        QCOMPARE(testing::cellIn(view.roster, 0, "Rating"), "F");
        QCOMPARE(view.roster.people[0].rating, Rating{8125});
    }

    void aVersion1CopyGoesWithItsClass()
    {
        const QTemporaryDir folder;
        const QString path = testing::putFile(folder.filePath("7B.fairteams"), fileOfVersion(1));
        testing::putFile(version1CopyPath(path), fileOfVersion(1));
        for (const char* name : {"first", "second", "third"}) {
            Result<StoredClass> stored = loadClass(path);
            stored->data.name = name;
            QVERIFY(saveClass(path, stored->data, stored->revision));
        }

        QCOMPARE(testing::bytesOfFile(folder.filePath("7B.version-1.fairteams")), fileOfVersion(1));
        QCOMPARE(count(listLibrary(folder.path())), 1);
        const QString renamed = renameInLibrary(path, "8B");
        QVERIFY(QFile::exists(folder.filePath("8B.version-1.fairteams")));
        QVERIFY(deleteClass(renamed));
        QCOMPARE(testing::filesBelow(folder.path()), QStringList());
    }

    void theCommandLineChoosesTheRatingOfASavedClass()
    {
        const QTemporaryDir folder;
        const QByteArray marks = "Name,Football,Tennis\nAva,1,9\nBen,2,8\nCy,3,1\nDee,4,2\n";
        QCOMPARE(testing::runCli("read - --skill-column Football --save 9B.fairteams", marks, folder.path()).status, 0);
        const auto total = [&](const QString& flags) {
            const auto run = testing::runCli("split 9B.fairteams --teams 2 --format json" + flags, {}, folder.path());
            return run.round()["teams"].toArray().at(0)["total"].toDouble();
        };
        QCOMPARE(total(""), 5);
        QCOMPARE(total(" --skill-column tennis"), 10);
        QCOMPARE(testing::runCli("split 9B.fairteams --skill-column Golf", {}, folder.path()).status, 2);
    }

    void combinedClassesKeepWhatIsBuiltOnWhatAndHaveNoBreaks()
    {
        Class first = testing::typedClass("Ava\nBen");
        const ActivityId pairs = first.activities.front().info.id;
        const ActivityId fours = *addActivityLike(first, pairs);
        first.activity(fours).options.basis = {pairs, Relation::Join};
        QVERIFY(addBreak(first));
        const Class both = *combinedClass(std::array{first, testing::typedClass("Cy\nDev")}, {});
        QVERIFY(encodeClass(both));
        QCOMPARE(count(both.activities), 3);
        QCOMPARE(both.activities[1].options.basis.value().activity, both.activities[0].info.id);
    }
};

FAIRTEAMS_TEST(ClassEditsTest)
#include "ClassEditsTest.moc"
