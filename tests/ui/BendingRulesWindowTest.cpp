#include "core/view/RuleChips.h"
#include "tests/support/Suite.h"
#include "tests/support/WindowDriver.h"
#include "ui/rules/NamePicker.h"

#include "core/base/Names.h"
#include <QPlainTextEdit>

using namespace fairteams;
using testing::numberedPeople;
using testing::WindowDriver;

/// Rules that bend and teams built on teams, as the window offers them.
class BendingRulesWindowTest : public QObject
{
    Q_OBJECT

    static GoalChip chipOf(const WindowDriver& driver)
    {
        const Verdict verdict = judge(driver.shown(), 0);
        return ruleChips(driver.shown(), 0, &verdict).at(0);
    }

    static void buildOn(const WindowDriver& driver, const QString& way, const QString& activity)
    {
        driver.click("addRule");
        const std::unique_ptr<QMenu> menu(driver.find<QMenu>("ruleMenu"));
        menu->hide();
        const QList<QMenu*> groups = menu->findChildren<QMenu*>();
        QVERIFY(std::ranges::any_of(groups, [&](const QMenu* group) {
            return group->title().startsWith(way) && testing::triggerIn(*group, activity);
        }));
        driver.click("createButton");
    }

    static void pick(const WindowDriver& driver, const char* picker, const QString& name)
    {
        auto* list = driver.find<NamePicker>(picker);
        emit list->itemClicked(list->findItems(name, Qt::MatchExactly).at(0));
    }

private slots:
    void aClashOffersToBendAndTheChipSaysWhoMissedOut()
    {
        const WindowDriver driver(numberedPeople(12));
        driver.pasteInto("apartBox", "P1, P2, P3, P4, P5");
        driver.create(3);
        QVERIFY(driver.press("Keep P1, P2, P3, … apart if possible"));
        QCOMPARE(driver.sizes(), (QList{4, 4, 4}));
        QCOMPARE(chipOf(driver).label, dotted({"Not apart: 2 pairs", "unavoidable"}));
        QCOMPARE(count(chipOf(driver).concerned), 4);
        QCOMPARE(driver.find<QPlainTextEdit>("apartBox")->toPlainText().trimmed(), "P1, P2, P3, P4, P5 (if possible)");
    }

    void rulesAreClickedTogetherAndOutlastARestart()
    {
        WindowDriver driver(numberedPeople(12));
        driver.create(3);
        QVERIFY(driver.addRule("Keep together…"));
        pick(driver, "namePicker", "P1");
        pick(driver, "namePicker", "P2");
        driver.click("ifPossible");
        QVERIFY(driver.addRule("Meet at least once…"));
        for (const char* name : {"P3", "P4", "P5"})
            pick(driver, "namePicker", name);
        QVERIFY(driver.addRule("Only in these teams…"));
        pick(driver, "namePicker", "P3");
        pick(driver, "teamPicker", "Team 3");
        driver.typedAnswer = "7B";
        driver.trigger("saveClass");
        driver.restart();

        driver.click("createButton");
        const Verdict verdict = judge(driver.shown(), 0);
        QStringList labels;
        for (const GoalChip& chip : ruleChips(driver.shown(), 0, &verdict))
            labels += chip.standing == Standing::Met ? chip.label : QString();
        QCOMPARE(labels, (QStringList{"P1, P2 together if possible", "P3 meets P4, P5", "P3 only in Team 3"}));
        QCOMPARE(driver.cardOf("P5"), 2);
        QCOMPARE(driver.cardOf("P1"), driver.cardOf("P2"));

        driver.trigger("hideRatings");
        QVERIFY(ruleChips(driver.shown(), 0, nullptr).empty());
        driver.click("createButton");
        QCOMPARE(driver.cardOf("P5"), 2);
    }

    void pairsBecomeFoursThenExpertsAndGoHome()
    {
        WindowDriver driver(numberedPeople(24));
        driver.create(12);
        driver.addActivity("Fours");
        buildOn(driver, "Join", "Activity A");
        QCOMPARE(driver.sizes(), QList<int>(6, 4));
        QCOMPARE(chipOf(driver).standing, Standing::Met);
        const std::vector<People> fours = driver.state().plan.rounds[0].teams;

        driver.addActivity("Experts");
        buildOn(driver, "Go across", "Fours");
        QCOMPARE(driver.sizes(), QList<int>(4, 6));
        for (const People& team : fours) {
            std::set<int> places;
            for (const PersonId id : team)
                places.insert(driver.state().plan.rounds[0].placeOf(id));
            QCOMPARE(count(places), 4);
        }

        driver.addActivity("Home");
        buildOn(driver, "Use again", "Fours");
        QCOMPARE(driver.state().plan.rounds[0].teams, fours);

        driver.openActivity(1);
        driver.click("createButton");
        driver.openActivity(3);
        QVERIFY(driver.shownText().contains("no longer fit those of “Fours”"));
        QVERIFY(driver.press("Update teams"));
        QCOMPARE(driver.state().plan.rounds[0].teams, driver.state().basis.value_or(BasisTeams()).split.teams);

        driver.trigger("hideRatings");
        QVERIFY(!driver.shown().basis && !driver.shown().options.basis && driver.shown().rules.empty());
    }
};

FAIRTEAMS_TEST(BendingRulesWindowTest)
#include "BendingRulesWindowTest.moc"
