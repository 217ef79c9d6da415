#include "core/edit/people/ListTracker.h"
#include "core/edit/people/ClassRows.h"
#include "tests/support/Suite.h"
#include "tests/support/Views.h"

using namespace fairteams;

class ListTrackerTest : public QObject
{
    Q_OBJECT

    ListTracker m_tracker;
    Class m_whole;

    /// Types a text whose lines are separated by "|", and gives the ids of its people.
    QString idsAfter(const QString& text, int line = 0)
    {
        m_whole = testing::edited(m_whole, {}, [&](Class& whole, ActivityId id) {
            QVERIFY(m_tracker.type(whole, id, text.split('|'), line));
        });
        QString ids;
        for (const Person& person : m_whole.people)
            ids += QString::number(static_cast<int>(person.id));
        return ids;
    }

private slots:
    void init()
    {
        m_whole = testing::typedClass("Ava\nBen\nSam\nSam");
        m_whole.people[1] = {
            PersonId{2}, "Ben", "ben@example.org", Attendance::Absent, {{addColumn(m_whole, {"Class"}), "7B"}}};
        m_whole.rules = {makeRule(RuleKind::Apart, {PersonId{1}, PersonId{2}}, viewOf(m_whole).roster)};
        m_tracker = {};
        m_tracker.follow(m_whole, viewOf(m_whole).roster);
    }

    void aRenameKeepsWhatTheListDoesNotShow()
    {
        QCOMPARE(idsAfter("Ava|*Benno: 3 #keeper|Sam|Sam|", 1), "1234");
        QCOMPARE(rowsOf(m_whole, {}, m_whole.people).people[1], (ImportedRow{"Benno",
                                                                             Rating::whole(3),
                                                                             {},
                                                                             true,
                                                                             true,
                                                                             "ben@example.org",
                                                                             {{"Class", "7B"}, {"keeper", tagValue}}}));
        QCOMPARE(m_whole.rules[0].members[1].name, "Benno");
        idsAfter("Ava|Benno|Sam|Sam|", 1);
        QCOMPARE(count(m_whole.columns), 1);
    }

    void cutAndPasteMovesThePerson()
    {
        QCOMPARE(idsAfter("Ava|Sam|Sam|", 1), "134");
        QCOMPARE(idsAfter("Ava|Sam|Sam|Ben|", 3), "1342");
        QCOMPARE(m_whole.people[3].email, "ben@example.org");
    }

    void theCursorTellsWhichNamesakeWent()
    {
        QCOMPARE(idsAfter("Ava|Ben|Sam|", 2), "124");
        init();
        QCOMPARE(idsAfter("Ava|Ben|Sam|", 3), "123");
    }

    void joiningAndSplittingLinesLosesNobody()
    {
        QCOMPARE(idsAfter("AvaBen|Sam|Sam|", 1), "134");
        QCOMPARE(idsAfter("Ava|Ben|Sam|Sam|", 1), "1234");
    }

    void aLineThatIsTypedOverIsSomeoneElse()
    {
        idsAfter("Ava|Z|Sam|Sam|", 1);
        QCOMPARE(idsAfter("Ava|Zed|Sam|Sam|", 1), "1534");
        init();
        idsAfter("Ava|B|Sam|Sam|", 1);
        QCOMPARE(idsAfter("Ava|Benn|Sam|Sam|", 1), "1234");
    }

    void anotherListIsOtherPeople() { QCOMPARE(idsAfter("Dee|Eve|Ben"), "562"); }

    void someoneErasedLetterByLetterSleepsUnderTheirName()
    {
        for (const char* rest : {"Be", "B", ""})
            idsAfter(QString("Ava|%1|Sam|Sam|").arg(rest), 1);
        QCOMPARE(m_whole.rules[0].members[1], (Mention{PersonId{2}, "Ben"}));

        QCOMPARE(idsAfter("Ava|Be|Sam|Sam|", 1), "1534");
        QCOMPARE(idsAfter("Ava|Ben|Sam|Sam|", 1), "1234");
        QCOMPARE(idsAfter("Ava|Benjamin|Sam|Sam|", 1), "1534");
        QCOMPARE(m_whole.rules[0].members[1], (Mention{PersonId{2}, "Ben"}));
    }

    void attendanceLeavesTheTextAlone()
    {
        idsAfter("1. Ava,8||Ben|Sam|Sam");
        m_whole.people[0].attendance = Attendance::Absent;
        m_tracker.follow(m_whole, viewOf(m_whole).roster);
        QCOMPARE(m_tracker.lines().join('|'), "1. Ava,8||Ben|Sam|Sam");
        QCOMPARE(m_tracker.peopleOn(0), std::vector{0});
        QVERIFY(m_tracker.peopleOn(1).empty());
    }
};

FAIRTEAMS_TEST(ListTrackerTest)
#include "ListTrackerTest.moc"
