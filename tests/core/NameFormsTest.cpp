#include "core/view/NameForms.h"
#include "core/edit/people/ClassRows.h"
#include "core/edit/people/ListTracker.h"
#include "core/store/ClassFormat.h"
#include "tests/support/DealtClass.h"
#include "tests/support/Readings.h"
#include "tests/support/Suite.h"
#include "tests/support/Views.h"

using namespace fairteams;
using namespace fairteams::testing;

class NameFormsTest : public QObject
{
    Q_OBJECT

    static QStringList surnameOrder(const Roster& roster)
    {
        ActivityView data;
        data.roster = roster;
        data.plan.rounds = {Split{{People()}, {}}};
        for (const Participant& person : roster.people)
            data.plan.rounds[0].move(person.id, 0);
        QStringList names;
        for (const Route& route : bySurname(routesOf(makeHandout(data, Audience::Pupils))))
            names += route.person.name;
        return names;
    }

    static Roster typed(const QStringList& names) { return dealtClass(names, 1).roster; }

    static Roster fromFile()
    {
        return viewOf(classOf(*importRoster("First name,Last name\nAna María,García López\nMary Jo,Zorn\nBo,Le Blanc\n",
                                            {})))
            .roster;
    }

private slots:
    void typedNamesGoByTheirLastWord()
    {
        QCOMPARE(surnameOrder(typed({"Zoe Ölz", "Jan van der Berg", "Cher", "Al King Jr.", "Abel, Tom", "Sam Lee",
                                     "Sam Lee", "Ann lee", "周子涵"})),
                 (QStringList{"Abel, Tom", "Berg, Jan van der", "Cher", "King, Al Jr.", "lee, Ann", "Lee, Sam (1)",
                              "Lee, Sam (2)", "Ölz, Zoe", "周子涵"}));
    }

    void namesFromTwoColumnsStayApartThroughSavingAndTyping()
    {
        const QStringList expected{"García López, Ana María", "Le Blanc, Bo", "Zorn, Mary Jo"};
        ActivityView data;
        data.roster = fromFile();
        const Roster saved = viewOf(*decodeClass(*encodeClass(asClass(data)))).roster;
        QCOMPARE(surnameOrder(saved), expected);
        QCOMPARE(firstNames(ShownView(data, Audience::Pupils).roster), (QStringList{"Ana María", "Mary Jo", "Bo"}));
        ListTracker list;
        Class whole = asClass(data);
        list.follow(whole, saved);
        QStringList lines = list.lines();
        lines[0] += ": 7";
        QVERIFY(list.type(whole, ActivityId::None, lines, 0));
        QCOMPARE(surnameOrder(viewOf(whole).roster), expected);

        Class updated = typedClass("Bo Le Blanc");
        QVERIFY(applyImport(updated, ActivityId::None,
                            {{rowsOf(whole, ActivityId::None, whole.people)}, ImportMode::Update}));
        QCOMPARE(surnameOrder(viewOf(updated).roster), expected);
    }

    void aChangedNameLeavesItsOldParts()
    {
        Roster roster = fromFile();
        roster.people[1].name = "Mary Jo Abbot";
        QCOMPARE(surnameOrder(roster).first(), "Abbot, Mary Jo");
    }

    void firstNamesGetAsMuchMoreAsTellsThemApart()
    {
        QCOMPARE(firstNames(typed({"Ava Brooks", "Sam Brown", "sam Lee", "Sam Lowe", "Sam", "Marsh, Cleo", "Dr. Ida Öz",
                                   "Ida Ärger", "Al Li", "Al Lind", "Bo Ng", "Bo Ng"})),
                 (QStringList{"Ava", "Sam B.", "sam Lee", "Sam Lo.", "Sam", "Cleo", "Ida Öz", "Ida Ä.", "Al Li",
                              "Al Lind", "Bo", "Bo"}));
    }
};

FAIRTEAMS_TEST(NameFormsTest)
#include "NameFormsTest.moc"
