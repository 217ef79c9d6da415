#include "core/edit/people/BringPeople.h"
#include "core/store/ClassFile.h"
#include "core/store/Library.h"
#include "tests/support/Folders.h"
#include "tests/support/Suite.h"
#include "tests/support/WindowDriver.h"
#include "ui/document/Actions.h"
#include "ui/people/table/RosterView.h"
#include "ui/teams/cards/PersonMenu.h"

#include <QListWidget>

using namespace fairteams;
using namespace fairteams::testing;

/// The start of a lesson: who is here, the sport, a latecomer, and people from other classes.
class RegisterTest : public QObject
{
    Q_OBJECT

    static QStringList namesInRegister(const WindowDriver& driver)
    {
        const auto* view = driver.window->findChild<RosterView*>();
        QStringList names;
        for (int row = 0; view->isVisible() && row + 1 < view->model()->rowCount(); ++row)
            names += view->model()->index(row, NameColumn).data().toString();
        return names;
    }

    static void saveAs(WindowDriver& driver, const QString& name)
    {
        driver.typedAnswer = name;
        driver.trigger("saveClass");
    }

    static Class stored(const WindowDriver& driver, const QString& name)
    {
        return loadClass(driver.home.filePath("classes/" + name + ".fairteams"))->data;
    }

    /// 7A with a rule, and then 7B, which stays open.
    static void saveTwoClasses(WindowDriver& driver)
    {
        driver.pasteInto("listEditor", "*Ava: 9\nBen: 8\nCy: 3 #keeper");
        driver.pasteInto("apartBox", "Ava, Ben");
        saveAs(driver, "7A");
        driver.trigger("newClass");
        driver.pasteInto("listEditor", "Dee: 5\nEli: 2\nBen: 1");
        saveAs(driver, "7B");
    }

    static void moveTo(WindowDriver& driver, const QString& person, const QString& other)
    {
        driver.chosenButton = 0;
        const PersonMenu menu(&driver.window->document(), {driver.idOf(person)}, driver.around, {},
                              driver.window.get());
        QVERIFY(triggerIn(*menu.actions().last()->menu(), other));
    }

private slots:
    void aSavedClassHasOneOrderWithTheSwitchOnOrOff()
    {
        WindowDriver driver("Zoe: 9\nAl: 5\nMia: 1");
        QVERIFY(driver.find("listEditor")->isVisible());
        saveAs(driver, "7A");
        driver.restart();
        for (int press = 0; press < 3; ++press) {
            QCOMPARE(namesInRegister(driver), (QStringList{"Al", "Mia", "Zoe"}));
            driver.trigger("hideRatings");
        }
        QCOMPARE(driver.whole().people.front().name, "Zoe");
    }

    void theSportIsChosenWithRatingsHidden()
    {
        const WindowDriver driver("Name\tFootball\tDance\nAl\t1\t4\nBo\t2\t3\nCy\t3\t1\nDi\t4\t2");
        QVERIFY(driver.chooseMode("by Football") && driver.chooseMode("Similar level"));
        driver.trigger("hideRatings");
        QVERIFY(!driver.chooseMode("Similar level") && driver.chooseMode("by Dance"));
        QCOMPARE(driver.find<QPushButton>("mode")->text(), "By Dance");
        QCOMPARE(driver.state().options.mode, Mode::Similar);

        const WindowDriver unrated(numberedPeople(4));
        changeOptions(unrated.window->document(), {}, [](SplitOptions& options) { options.mode = Mode::Skill; });
        unrated.trigger("hideRatings");
        QCOMPARE(unrated.find<QPushButton>("mode")->text(), "At random: no ratings yet");
    }

    void aLateGirlAmongBoysGetsAHint()
    {
        const WindowDriver driver(
            "Name\tGender\nAl\tM\nBo\tM\nCy\tM\nDi\tF\nEm\tF\nFred\tM\nGus\tM\nHope\tF\nIan\tM\nJim\tM");
        Document& document = driver.window->document();
        setAbsent(document, {driver.idOf("Hope")}, true, driver.today);
        driver.create(2);
        movePeople(document, 0, {driver.idOf("Al"), driver.idOf("Bo"), driver.idOf("Cy"), driver.idOf("Ian")}, 0);
        movePeople(document, 0,
                   {driver.idOf("Di"), driver.idOf("Em"), driver.idOf("Fred"), driver.idOf("Gus"), driver.idOf("Jim")},
                   1);
        driver.trigger("hideRatings");
        setAbsent(document, {driver.idOf("Hope")}, false, driver.today);
        QCOMPARE(driver.messages(), "Hope joins Team 1 (Red). Team 2 may suit them better.");
        QVERIFY(driver.press("Swap with"));
        QVERIFY(driver.cardOf("Hope") == 1 && driver.cardOf("Di") == 1 && driver.cardOf("Em") == 1);
        QCOMPARE(driver.sizes(), (QList{5, 5}));
    }

    void twoClassesMakeANewOne()
    {
        WindowDriver driver;
        saveTwoClasses(driver);
        const Class first = stored(driver, "7A");
        const Class second = stored(driver, "7B");
        driver.inDialog = [](QDialog& dialog) {
            dialog.findChild<QListWidget*>()->item(0)->setSelected(true);
            return true;
        };
        driver.typedAnswer = "Year 7";
        driver.trigger("combineClasses");
        QCOMPARE(count(stored(driver, "Year 7").people), 6);
        QVERIFY(stored(driver, "7A") == first && stored(driver, "7B") == second);
        const std::vector<Participant>& people = driver.state().roster.people;
        QVERIFY(people[0].leader && people[1].rating == Rating::whole(8) && people[5].rating == Rating::whole(1));
        QCOMPARE(driver.state().rules,
                 (Rules{makeRule(RuleKind::Apart, {people[0].id, people[1].id}, driver.state().roster)}));
        driver.create(3);
        for (const People& team : driver.state().plan.rounds.front().teams)
            QVERIFY((team[0] <= people[2].id) != (team[1] <= people[2].id));
    }

    void aPupilMovesWithAllThatIsTheirs()
    {
        WindowDriver driver;
        saveTwoClasses(driver);
        driver.window->openFile(driver.home.filePath("classes/7A.fairteams"));
        moveTo(driver, "Ava", "7B");
        QCOMPARE(count(driver.whole().people), 2);
        ActivityView there = viewOf(stored(driver, "7B"));
        QVERIFY(there.roster.people[3].leader && there.roster.people[3].rating == Rating::whole(9));
        // The Ben of 7B is somebody else.
        QCOMPARE(boundPeople(there.rules.at(0), RosterIndex(there.roster)), People());

        moveTo(driver, "Ben", "7B");
        driver.trigger("undo");
        moveTo(driver, "Ben", "7B");
        there = viewOf(stored(driver, "7B"));
        QVERIFY(there.rules.size() == 1 && there.roster.people.size() == 5);
        QCOMPARE(boundPeople(there.rules[0], RosterIndex(there.roster)),
                 (People{there.roster.people[3].id, there.roster.people[4].id}));
    }
};

FAIRTEAMS_TEST(RegisterTest)

#include "RegisterTest.moc"
