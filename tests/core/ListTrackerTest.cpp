#include "core/edit/people/ListTracker.h"
#include "tests/support/Suite.h"

using namespace fairteams;

class ListTrackerTest : public QObject
{
    Q_OBJECT

    ListTracker m_tracker;

    /// Types a text whose lines are separated by "|", and gives the ids of its people.
    QString idsAfter(const QString& text, int line = 0)
    {
        m_tracker.type(text.split('|'), line);
        QString ids;
        for (const Participant& person : m_tracker.list().roster.people)
            ids += QString::number(static_cast<int>(person.id));
        return ids;
    }

private slots:
    void init()
    {
        Roster roster = readTypedList("Ava\nBen\nSam\nSam").roster;
        roster.columns = {{"Class"}};
        roster.people[1] = {PersonId{2}, "Ben", {}, {}, false, true, "ben@example.org", {{"Class", "7B"}}};
        m_tracker = {};
        m_tracker.follow(roster, {makeRule(RuleKind::Apart, {PersonId{1}, PersonId{2}}, roster)});
    }

    void aRenameKeepsWhatTheListDoesNotShow()
    {
        QCOMPARE(idsAfter("Ava|*Benno: 3 #keeper|Sam|Sam|", 1), "1234");
        QCOMPARE(m_tracker.list().roster.people[1], (Participant{PersonId{2},
                                                                 "Benno",
                                                                 Rating::whole(3),
                                                                 {},
                                                                 true,
                                                                 true,
                                                                 "ben@example.org",
                                                                 {{"Class", "7B"}, {"keeper", tagValue}}}));
        QCOMPARE(m_tracker.rules()[0].members[1].name, "Benno");
        idsAfter("Ava|Benno|Sam|Sam|", 1);
        QCOMPARE(m_tracker.list().roster.columns, std::vector<Column>{{"Class"}});
    }

    void cutAndPasteMovesThePerson()
    {
        QCOMPARE(idsAfter("Ava|Sam|Sam|", 1), "134");
        QCOMPARE(idsAfter("Ava|Sam|Sam|Ben|", 3), "1342");
        QCOMPARE(m_tracker.list().roster.people[3].email, "ben@example.org");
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
        QCOMPARE(m_tracker.rules()[0].members[1], (Mention{PersonId{2}, "Ben"}));

        QCOMPARE(idsAfter("Ava|Be|Sam|Sam|", 1), "1534");
        QCOMPARE(idsAfter("Ava|Ben|Sam|Sam|", 1), "1234");
        QCOMPARE(idsAfter("Ava|Benjamin|Sam|Sam|", 1), "1534");
        QCOMPARE(m_tracker.rules()[0].members[1], (Mention{PersonId{2}, "Ben"}));
    }

    void attendanceLeavesTheTextAlone()
    {
        idsAfter("1. Ava,8||Ben|Sam|Sam");
        Roster roster = m_tracker.list().roster;
        roster.people[0].absent = true;
        m_tracker.follow(roster, {});
        QCOMPARE(m_tracker.lines().join('|'), "1. Ava,8||Ben|Sam|Sam");
        QVERIFY(m_tracker.peopleOn(0).front()->absent);
        QVERIFY(m_tracker.peopleOn(1).empty());
    }
};

FAIRTEAMS_TEST(ListTrackerTest)
#include "ListTrackerTest.moc"
