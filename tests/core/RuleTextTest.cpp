#include "core/cells/RuleText.h"
#include "core/edit/PersonEdits.h"
#include "core/read/list/TypedList.h"
#include "tests/support/Suite.h"
#include "tests/support/Views.h"

using namespace fairteams;

class RuleTextTest : public QObject
{
    Q_OBJECT

    const Roster m_roster =
        testing::typedRoster("Ava Stone\nBen Cole\nBen Diaz\nSmith, John\nZoë\nSam Lee\nSam Lee\nZoë Park\n=1+1");

    Class withRule(const Rule& rule) const
    {
        ActivityView view;
        view.roster = m_roster;
        view.rules = {rule};
        return testing::asClass(view);
    }

    /// The ids found, or the first problem.
    QString found(const QString& names) const
    {
        const Result<People> people = findPeople(names, NameIndex(m_roster));
        if (!people)
            return people.problem().text;
        QStringList ids;
        for (const PersonId id : *people)
            ids += QString::number(static_cast<int>(id));
        return ids.join(' ');
    }

private slots:
    void findsPeople()
    {
        QCOMPARE(found("AVA,  ben cole ,"), "1 2");
        QCOMPARE(found("Smith, John; Ava"), "4 1");
        QCOMPARE(found("ava and ben cole"), "1 2");
        QCOMPARE(found("Ava, Ben Cole & Ben Diaz"), "1 2 3");
        QCOMPARE(found("Ava, Smith, John"), "1 4");
        QCOMPARE(found("john, John Smith"), "4");
        QCOMPARE(found("zoe, Zoe Park"), "5 8");
        QCOMPARE(found("Sam Lee, Sam Lee"), "6 7");
    }

    void namesLikelyCandidates()
    {
        QCOMPARE(found("Ben"), "“Ben” fits more than one person. Did you mean Ben Cole or Ben Diaz?");
        QCOMPARE(found("Aav"), "“Aav” is not on the list. Did you mean Ava Stone?");
        QCOMPARE(found("Diaz"), "“Diaz” is not on the list. Did you mean Ben Diaz?");
        QVERIFY(found("Sam Lee").contains("Sam Lee (1) or Sam Lee (2)"));
        QVERIFY(found("Quentin").contains("Check the spelling"));
    }

    void tellsNamesakesApartByEmail()
    {
        Roster roster = m_roster;
        roster.people[6].email = "sam@example.org";
        QCOMPARE(*findPeople("Sam@example.org", NameIndex(roster)), People{PersonId{7}});
    }

    void readsGroupsAndPins()
    {
        QCOMPARE(*readRule(RuleKind::Apart, "ava, john", NameIndex(m_roster)),
                 makeRule(RuleKind::Apart, {PersonId{1}, PersonId{4}}, m_roster));
        QCOMPARE(*readRule(RuleKind::Pin, "=1+1 = 2", NameIndex(m_roster)),
                 makeRule(RuleKind::Pin, {PersonId{9}}, m_roster, 1));
        for (const char* pin : {"Ava", "Ava=0", "Ava=x", "Ava=1001", "Ava, John=1", "Nobody=1"})
            QVERIFY2(!readRule(RuleKind::Pin, pin, NameIndex(m_roster)), pin);
        QVERIFY(
            readRule(RuleKind::Together, "Ava, ava", NameIndex(m_roster)).problem().text.contains("fewer than two"));
    }

    void readsBackItsLines()
    {
        const Rule rule = makeRule(RuleKind::Apart, {PersonId{4}, PersonId{7}, PersonId{9}}, m_roster);
        QCOMPARE(toRuleLine(rule, RosterIndex(m_roster)), "Smith, John; Sam Lee (2); =1+1");
        QCOMPARE(readMentions(toRuleLine(rule, RosterIndex(m_roster)), NameIndex(m_roster), rule.members),
                 rule.members);
    }

    void followsRenamesSleepsAndWakes()
    {
        Class whole = withRule(makeRule(RuleKind::Apart, {PersonId{1}, PersonId{2}}, m_roster));
        whole = testing::edited(whole, {}, [](Class& next, ActivityId) { next.people[0].name = "Eva"; });
        QCOMPARE(whole.rules[0].members[0], (Mention{PersonId{1}, "Eva"}));
        whole = testing::edited(whole, {}, [](Class& next, ActivityId) { removePeople(next, {PersonId{1}}); });
        QCOMPARE(whole.rules[0].members[0], (Mention{PersonId{1}, "Eva"}));
        whole = testing::edited(whole, {}, [](Class& next, ActivityId) { addPerson(next, "eva"); });
        QCOMPARE(whole.rules[0].members[0].id, whole.people.back().id);
    }

    void neverPassesARuleToANamesake()
    {
        Class whole = withRule(makeRule(RuleKind::Apart, {PersonId{6}, PersonId{1}}, m_roster));
        whole = testing::edited(whole, {}, [](Class& next, ActivityId) { removePeople(next, {PersonId{6}}); });
        QCOMPARE(whole.rules[0].members[0].id, PersonId{6});
    }

    void bindsAnUnknownNameWhenItArrives()
    {
        Class whole = withRule({RuleKind::Together, readMentions("Ava, Dee", NameIndex(m_roster))});
        QCOMPARE(whole.rules[0].members[1].id, PersonId::None);
        whole = testing::edited(whole, {}, [](Class& next, ActivityId) { addPerson(next, "Dee Fox"); });
        QCOMPARE(whole.rules[0].members[1].id, whole.people.back().id);
    }
};

FAIRTEAMS_TEST(RuleTextTest)
#include "RuleTextTest.moc"
