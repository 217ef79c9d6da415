#include "core/cells/RuleText.h"
#include "core/read/list/TypedList.h"
#include "tests/support/Suite.h"

using namespace fairteams;

class RuleTextTest : public QObject
{
    Q_OBJECT

    const Roster m_roster =
        readTypedList("Ava Stone\nBen Cole\nBen Diaz\nSmith, John\nZoë\nSam Lee\nSam Lee\nZoë Park\n=1+1").roster;

    /// The ids found, or the first problem.
    QString found(const QString& names) const
    {
        const Result<People> people = findPeople(names, m_roster);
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
        QCOMPARE(*findPeople("Sam@example.org", roster), People{PersonId{7}});
    }

    void readsGroupsAndPins()
    {
        QCOMPARE(*readRule(RuleKind::Apart, "ava, john", m_roster),
                 makeRule(RuleKind::Apart, {PersonId{1}, PersonId{4}}, m_roster));
        QCOMPARE(*readRule(RuleKind::Pin, "=1+1 = 2", m_roster), makeRule(RuleKind::Pin, {PersonId{9}}, m_roster, 1));
        for (const char* pin : {"Ava", "Ava=0", "Ava=x", "Ava=1001", "Ava, John=1", "Nobody=1"})
            QVERIFY2(!readRule(RuleKind::Pin, pin, m_roster), pin);
        QVERIFY(readRule(RuleKind::Together, "Ava, ava", m_roster).problem().text.contains("fewer than two"));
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
        Rules rules{makeRule(RuleKind::Apart, {PersonId{1}, PersonId{2}}, m_roster)};
        Roster renamed = m_roster;
        renamed.people[0].name = "Eva";
        rebind(rules, m_roster, renamed);
        QCOMPARE(rules[0].members[0], (Mention{PersonId{1}, "Eva"}));

        Roster without = renamed;
        without.people.erase(without.people.begin());
        rebind(rules, renamed, without);
        QCOMPARE(rules[0].members[0], (Mention{PersonId{1}, "Eva"}));

        Roster back = without;
        const PersonId id = back.add({.name = "eva"});
        rebind(rules, without, back);
        QCOMPARE(rules[0].members[0].id, id);
    }

    void neverPassesARuleToANamesake()
    {
        Rules rules{makeRule(RuleKind::Apart, {PersonId{6}, PersonId{1}}, m_roster)};
        Roster without = m_roster;
        without.people.erase(without.people.begin() + 5);
        rebind(rules, m_roster, without);
        QCOMPARE(rules[0].members[0].id, PersonId{6});
    }

    void bindsAnUnknownNameWhenItArrives()
    {
        Rules rules{{RuleKind::Together, readMentions("Ava, Dee", NameIndex(m_roster))}};
        QCOMPARE(rules[0].members[1].id, PersonId::None);
        Roster more = m_roster;
        const PersonId id = more.add({.name = "Dee Fox"});
        rebind(rules, m_roster, more);
        QCOMPARE(rules[0].members[1].id, id);
    }
};

FAIRTEAMS_TEST(RuleTextTest)
#include "RuleTextTest.moc"
