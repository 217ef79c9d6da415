#include "core/store/ClassFormat.h"
#include "core/base/Random.h"
#include "core/objective/Proof.h"
#include "tests/support/Folders.h"
#include "tests/support/Suite.h"
#include "tests/support/Views.h"
#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>

using namespace fairteams;

class ClassFormatTest : public QObject
{
    Q_OBJECT

    static QByteArray versionOne() { return testing::bytesOfFile(testing::dataPath("classes/version-1.fairteams")); }

    static People ids(std::initializer_list<int> numbers)
    {
        People people(numbers.size());
        std::ranges::transform(numbers, people.begin(), [](int number) { return PersonId{number}; });
        return people;
    }

    static ActivityView everyField()
    {
        ActivityView data;
        data.name = "7B <PE> & Games";
        data.attendanceDate = QDate(2026, 9, 14);
        data.roster.columns = {{"Gender", ColumnKind::Text, ColumnId{1}}, {"keeper", ColumnKind::Tag, ColumnId{2}}};
        data.roster.ratingName = "Rating";
        const ColumnId rating{3};
        data.roster.people = {
            {{PersonId{1},
              "Zoë Müller",
              "zoe@example.org",
              Attendance::Here,
              {{ColumnId{1}, "F"}, {ColumnId{2}, "yes"}, {rating, "8.125"}}},
             Rating{8125},
             {},
             true},
            {{PersonId{2}, "Sam Lee", {}, Attendance::Here, {{rating, "0"}}}, Rating{0}},
            {{PersonId{3}, "Sam Lee", {}, Attendance::Here, {{rating, "high"}}}, {}, {}, false, "high"},
            {{PersonId{5}, "周子涵", {}, Attendance::Absent, {{rating, "100000"}}}, Rating::whole(100'000)},
            {{PersonId{6}, "O\"Neil, Pat"}}};
        data.rules = {{RuleKind::Together, {{PersonId{1}, "Zoë Müller"}, {PersonId{4}, "Dee"}}},
                      {RuleKind::Apart, {{PersonId{6}, "O\"Neil, Pat"}, {PersonId::None, "Sam"}}},
                      {RuleKind::Pin, {{PersonId{2}, "Sam Lee"}}, 1, ActivityId{1}}};
        data.options = {SplitBy::TeamSize,
                        3,
                        2,
                        Leftover::Bench,
                        {3, 2},
                        Mode::Skill,
                        Balance::Average,
                        Unrated::Average,
                        Rating{500},
                        {{GoalKind::Mix, ColumnId{1}}},
                        true,
                        2,
                        true,
                        true};
        data.teams = {{{TeamId{1}, 1, {}, Bib::Teal}, {TeamId{2}, 2, "R&D", Bib::Red}},
                      {Naming::Own, {"Sharks", "Wolves"}, {Bib::Teal, Bib::Red}}};
        data.activity.handedOut = true;
        data.plan.id = PlanId{2};
        data.plan.rounds = {{{ids({1, 3}), ids({2, 5})}, ids({6}), Fingerprint::Fresh, true},
                            {{ids({1, 6}), ids({2, 4})}, ids({3})}};
        const Split past{{ids({1, 4}), ids({2, 6})}, ids({5})};
        data.history = {true, {{QDate(2026, 9, 7), Plan{{past}, PlanId{1}}, {"Red", "Blue"}}}};
        stampProofs(data);
        return data;
    }

private slots:
    void versionOneOpensForGood()
    {
        const Result<Class> data = decodeClass(versionOne());
        QVERIFY2(data, qPrintable(data ? "" : data.problem().text));
        QVERIFY(viewOf(*data) == everyField());
        QVERIFY(looksLikeClass("\uFEFF" + versionOne()));
        QVERIFY(*decodeClass("\uFEFF" + versionOne()) == *data);
        QVERIFY(looksLikeClass("// 7B\n" + versionOne()));
        QVERIFY(!looksLikeClass("{Ava}\nBen"));
    }

    void whatIsWrittenIsReadBack()
    {
        QVERIFY(viewOf(*decodeClass(*encodeClass(testing::asClass(everyField())))) == everyField());
        QVERIFY(*decodeClass(*encodeClass({})) == Class());
        ActivityView data;
        Random random = Random::seeded(1);
        for (int i = 0; i < 2000; ++i)
            testing::enrol(data.roster, {.name = QString(i % 300, u'é'), .rating = Rating{random.below(100'000'001)}});
        data.teams.style.bibs.clear();
        QVERIFY(*decodeClass(*encodeClass(testing::asClass(data))) == testing::asClass(data));
    }

    void everyStoredClassIsReadBackWhole()
    {
        const QDir folder(testing::dataPath("classes"));
        for (const QString& name : folder.entryList({"*.fairteams"})) {
            const Result<Class> whole = decodeClass(testing::bytesOfFile(folder.filePath(name)));
            QVERIFY2(whole, qPrintable(name));
            QVERIFY2(*decodeClass(*encodeClass(*whole)) == *whole, qPrintable(name));
        }
    }

    /// Version 3 is fixed: this file has each of its fields, and never changes.
    void keepsEveryFieldOfVersion3()
    {
        const QByteArray stored = testing::bytesOfFile(testing::dataPath("classes/every-field.fairteams"));
        const Result<Class> whole = decodeClass(stored);
        QVERIFY(whole);
        QJsonObject fields = QJsonDocument::fromJson(stored).object();
        QVERIFY(fields.take("lineage").isObject());
        QJsonObject written = QJsonDocument::fromJson(*encodeClass(*whole)).object();
        written.remove("lineage");
        QCOMPARE(written, fields);
    }

    void version2BecomesTheFileOfVersion3()
    {
        const auto stored = [](const char* name) {
            return *decodeClass(testing::bytesOfFile(testing::dataPath(name)));
        };
        const Class whole = stored("classes/version-2.fairteams");
        QVERIFY(whole == stored("classes/version-3.fairteams"));
        const Activity& football = whole.activities.front();
        QCOMPARE(football.teams.all, (std::vector<Team>{{TeamId{1}, 1, {}, Bib::Red, "Hall"},
                                                        {TeamId{2}, 2, {}, Bib::Blue, "Field", "Who takes corners?"}}));
        QCOMPARE(football.locks, (std::vector<Lock>{{{PersonId{1}, "Ava"}, TeamId{2}}}));
        QCOMPARE(football.rounds[0].games[0], (GameBetween<TeamId>{TeamId{1}, TeamId{2}, 0, 0, {}, GameScore{3, 1}}));
        QCOMPARE(whole.activities.back().teams.all.back(), (Team{TeamId{4}, 2, {}, Bib::Blue, {}, {}, "M"}));
        QCOMPARE(count(whole.rules), 2);
    }

    void plansThatSharedAnIdAreParted()
    {
        const Class whole = *decodeClass(R"({"format": "fairteams-class", "version": 2, "nextId": 1, "people": [],
            "activities": [{"id": 1, "name": "Football", "plan": 1, "rounds": [{"teams": [[1], [2]]}]},
                           {"id": 2, "name": "Maths", "plan": 1, "rounds": [{"teams": [[2], [1]]}]}],
            "history": {"draws": [{"activity": "Maths", "plan": 1, "rounds": [{"teams": [[2], [1]]}]}]}})");
        QVERIFY(whole.history.draws[0].records(whole.activities[1].planId));
        QVERIFY(!whole.history.draws[0].records(whole.activities[0].planId));
    }

    void refusesWhatNamesNoTeam()
    {
        const QJsonObject good =
            QJsonDocument::fromJson(testing::bytesOfFile(testing::dataPath("classes/version-3.fairteams"))).object();
        const QByteArray bytes = QJsonDocument(good).toJson(QJsonDocument::Compact);
        for (const auto& [right, wrong] : {std::pair(R"("teamIds":[1,2])", R"("teamIds":[1,3])"),
                                           {R"("team":2)", R"("team":3)"},
                                           {R"("teams":[2,1])", R"("teams":[2,3])"}})
            QVERIFY2(decodeClass(QByteArray(bytes).replace(right, wrong)).problem().text.contains("No team"), wrong);
    }

    void theSmallestFileHasTheDefaults()
    {
        Class expected;
        expected.activities.front().options.unrated = Unrated::Zero;
        QVERIFY(*decodeClass(R"({"format": "fairteams-class", "version": 1, "nextId": 1, "people": []})") == expected);
    }

    void refusesWithTheReason_data()
    {
        QTest::addColumn<QString>("good");
        QTest::addColumn<QString>("bad");
        QTest::addColumn<QString>("reason");
        const auto row = [](const char* good, const char* bad, const char* reason) {
            QTest::newRow(bad) << QString(good).replace(u'\'', u'"') << QString(bad).replace(u'\'', u'"') << reason;
        };
        row("'version': 1", "'version': 4, 'future': 1", "newer version");
        row("'version': 1", "'version': '1'", "“version”");
        row("fairteams-class", "other", "not a Fair Teams class");
        row("'history'", "'histroy'", "no such field");
        row("'id': 3", "'id': 2", "same id");
        row("'id': 3", "'id': 8", "people[2].id");
        row("'id': 3", "'id': 3.5", "people[2].id");
        row("8.125", "-1", "people[0].rating");
        row("8.125", "1e30", "0 to 100000");
        row("'leader': true", "'leader': 1", "true or false");
        row("'Gender': 'F'", "'Gender': 7", "people[0].cells.Gender");
        row("'name': 'keeper'", "'name': 'Gender'", "same name");
        row("'apart'", "'near'", "together, apart, pin");
        row("'team': 2}", "'team': 0}", "rules[2].team");
        row("'team': 2,", "'team': 1001,", "1 to 1000");
        row("[{'id': 2, 'name': 'Sam Lee'}]", "[ ]", "exactly one");
        row("'rounds': 2", "'rounds': 51", "1 to 50");
        row("'sizes': [3, 2]", "'sizes': [3, 0]", "options.sizes[1]");
        row("'teal'", "'red'", "same colour");
        row("'bench': [6]", "'bench': [1]", "two places");
        row("[[1, 3], [2, 5]]", "[]", "at least one team");
        row("[[1, 3], [2, 5]]", "[1, 3]", "must be a list");
        row("2026-09-07", "2026-02-30", "history.draws[0].date");
    }

    void refusesWithTheReason()
    {
        QFETCH(QString, good);
        QFETCH(QString, bad);
        QFETCH(QString, reason);
        const Result<Class> data = decodeClass(versionOne().replace(good.toUtf8(), bad.toUtf8()));
        QVERIFY(!data);
        QVERIFY2(data.problem().text.contains(reason), qPrintable(data.problem().text));
    }

    void refusesAFileCutShortAnywhere()
    {
        const QByteArray bytes = versionOne().trimmed();
        for (int size = 0; size < bytes.size(); ++size)
            QVERIFY(!decodeClass(bytes.first(size)));
    }

    void neverHandsOutTheIdOfSomeoneWhoLeft()
    {
        QCOMPARE(decodeClass(versionOne().replace("\"bench\": [5]", "\"bench\": [40]"))->nextPersonId, 41);
    }

    void namesTheLimitOnPeople()
    {
        ActivityView data;
        for (int i = 0; i < 10'000; ++i)
            testing::enrol(data.roster, {.name = "Ava"});
        QByteArray bytes = *encodeClass(testing::asClass(data));
        QVERIFY(decodeClass(bytes.replace("\"people\":[", "\"people\":[{},")).problem().text.contains("10,000"));
        testing::enrol(data.roster, {.name = "Ben"});
        QVERIFY(encodeClass(testing::asClass(data)).problem().text.contains("10,000 people"));
    }

    void neverWritesWhatItWouldRefuse()
    {
        ActivityView data = everyField();
        data.roster.people[1].id = PersonId{1};
        QVERIFY(!encodeClass(testing::asClass(data)));
    }
};

FAIRTEAMS_TEST(ClassFormatTest)
#include "ClassFormatTest.moc"
