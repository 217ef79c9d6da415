#include "core/store/ClassFormat.h"
#include "core/base/Random.h"
#include "core/edit/StoreView.h"
#include "core/objective/Proof.h"
#include "tests/support/Folders.h"
#include "tests/support/Suite.h"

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
        data.roster = {{{PersonId{1},
                         "Zoë Müller",
                         Rating{8125},
                         {},
                         true,
                         false,
                         "zoe@example.org",
                         {{"Gender", "F"}, {"keeper", "yes"}}},
                        {PersonId{2}, "Sam Lee", Rating{0}},
                        {PersonId{3}, "Sam Lee", {}, "high"},
                        {PersonId{5}, "周子涵", Rating::whole(100'000), {}, false, true},
                        {PersonId{6}, "O\"Neil, Pat"}},
                       {{"Gender", ColumnKind::Text, ColumnId{1}}, {"keeper", ColumnKind::Tag, ColumnId{2}}},
                       8,
                       "Rating"};
        data.rules = {{RuleKind::Together, {{PersonId{1}, "Zoë"}, {PersonId{4}, "Dee"}}},
                      {RuleKind::Apart, {{PersonId{6}, "Pat"}, {PersonId::None, "Sam"}}},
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
        data.style = {Naming::Own, {"Sharks", "Wolves"}, {{1, "R&D"}}, {Bib::Teal, Bib::Red}};
        data.plan.rounds = {{{ids({1, 3}), ids({2, 5})}, ids({6}), Fingerprint::Fresh, true},
                            {{ids({1, 6}), ids({2, 4})}, ids({3})}};
        const Split past{{ids({1, 4}), ids({2, 6})}, ids({5})};
        data.history = {true, {{QDate(2026, 9, 7), Plan{{past}, PlanId{1}}, {"Red", "Blue"}}}};
        refreshProofs(data);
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
        QVERIFY(viewOf(*decodeClass(*encodeClass(asClass(everyField())))) == everyField());
        QVERIFY(*decodeClass(*encodeClass({})) == Class());
        ActivityView data;
        Random random = Random::seeded(1);
        for (int i = 0; i < 2000; ++i)
            data.roster.add({.name = QString(i % 300, u'é'), .rating = Rating{random.below(100'000'001)}});
        data.style.bibs.clear();
        QVERIFY(viewOf(*decodeClass(*encodeClass(asClass(data)))).roster.people == data.roster.people);
    }

    void theSmallestFileHasTheDefaults()
    {
        QVERIFY(*decodeClass(R"({"format": "fairteams-class", "version": 1, "nextId": 1, "people": []})") == Class());
    }

    void refusesWithTheReason_data()
    {
        QTest::addColumn<QString>("good");
        QTest::addColumn<QString>("bad");
        QTest::addColumn<QString>("reason");
        const auto row = [](const char* good, const char* bad, const char* reason) {
            QTest::newRow(bad) << QString(good).replace(u'\'', u'"') << QString(bad).replace(u'\'', u'"') << reason;
        };
        row("'version': 1", "'version': 3, 'future': 1", "newer version");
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
            data.roster.add({.name = "Ava"});
        QByteArray bytes = *encodeClass(asClass(data));
        QVERIFY(decodeClass(bytes.replace("\"people\":[", "\"people\":[{},")).problem().text.contains("10,000"));
        data.roster.add({.name = "Ben"});
        QVERIFY(encodeClass(asClass(data)).problem().text.contains("10,000 people"));
    }

    void neverWritesWhatItWouldRefuse()
    {
        ActivityView data = everyField();
        data.roster.people[1].id = PersonId{1};
        QVERIFY(!encodeClass(asClass(data)));
    }
};

FAIRTEAMS_TEST(ClassFormatTest)
#include "ClassFormatTest.moc"
