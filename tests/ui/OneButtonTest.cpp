#include "tests/support/Suite.h"
#include "tests/support/WindowDriver.h"
#include "ui/document/Actions.h"
#include "ui/widgets/BibColours.h"
#include "ui/widgets/Look.h"
#include "ui/window/Theme.h"

#include "core/edit/Moves.h"
#include "core/plan/meetings/Repeats.h"
#include <QAbstractTextDocumentLayout>
#include <QListWidget>
#include <QMenuBar>
#include <QPlainTextEdit>
#include <QTextBlock>
#include <QToolButton>
#include <cmath>

using namespace fairteams;
using testing::numberedPeople;
using testing::ratedPeople;
using testing::WindowDriver;

/// Drawing, updating and handing out, and how few controls that takes.
class OneButtonTest : public QObject
{
    Q_OBJECT

    /// Apart from the menu bar, cards and chips. A list, a stepper and the Next row are one each.
    static int controlsIn(const QWidget& parent)
    {
        int controls = 0;
        for (const QWidget* each : parent.findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
            if (!each->isVisible() || each->inherits("QMenuBar") || each->objectName() == u"cardBoard" ||
                each->objectName().startsWith("goalChip"))
                continue;
            const auto is = [=](const char* type) { return each->inherits(type); };
            const bool isOne =
                std::ranges::any_of(std::array{"QAbstractButton", "QAbstractScrollArea", "QComboBox",
                                               "QAbstractSpinBox", "QLineEdit", "QTabBar", "fairteams::NextRow"},
                                    is);
            controls += isOne ? 1 : controlsIn(*each);
        }
        return controls;
    }

    static int commandsIn(const QWidget& menu)
    {
        int commands = 0;
        for (const QAction* action : menu.actions()) {
            if (action->menu() != nullptr)
                commands += commandsIn(*action->menu());
            else if (!action->isSeparator())
                ++commands;
        }
        return commands;
    }

    static int movedBetween(const Split& before, const Split& after)
    {
        return static_cast<int>(std::ranges::count_if(
            Seating(after).people, [&](PersonId id) { return before.placeOf(id) != after.placeOf(id); }));
    }

    static double contrastOf(const QColor& a, const QColor& b)
    {
        const auto luminance = [](const QColor& colour) {
            const auto linear = [](double part) {
                return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
            };
            return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) + 0.0722 * linear(colour.blueF());
        };
        return (std::max(luminance(a), luminance(b)) + 0.05) / (std::min(luminance(a), luminance(b)) + 0.05);
    }

private slots:
    void theAnswerToCopyStandsBesideItsButton()
    {
        WindowDriver driver(numberedPeople(12));
        driver.window->resize(1366, 768);
        driver.create(3);
        driver.trigger("copyText");
        const QWidget* notice = driver.find("bannerSlot");
        QVERIFY(notice->isVisible());
        QTRY_VERIFY(notice->geometry().bottom() < driver.window->centralWidget()->y());
    }

    void hasFewControls()
    {
        const WindowDriver driver;
        QCOMPARE_LE(controlsIn(*driver.window), 12);
        QCOMPARE_LE(commandsIn(*driver.window->menuBar()), 40);
        driver.pasteInto("listEditor", ratedPeople({1, 2, 3, 4, 5, 6, 7, 8, 9, 9, 5, 5, 3}));
        driver.create(4);
        QCOMPARE_LE(controlsIn(*driver.window), 22);
    }

    void otherSizesRedrawAtOnceAsOneStep()
    {
        const WindowDriver driver(numberedPeople(20));
        driver.create(4);
        const Plan four = driver.state().plan;
        driver.setNumber("teamCount", 5);
        driver.awaitDraw();
        QCOMPARE(driver.sizes(), QList<int>(5, 4));
        QVERIFY(!driver.find("updateButton")->isVisible());
        driver.trigger("undo");
        QCOMPARE(driver.state().plan, four);
        QCOMPARE(driver.state().options.teamCount, 4);

        driver.trigger("redraw");
        driver.setNumber("teamCount", 2);
        driver.awaitDraw();
        QCOMPARE(driver.state().plan, four);
        QVERIFY(driver.press("Update teams"));
        QCOMPARE(driver.sizes(), (QList{10, 10}));
    }

    void teamsThatAreHandedOutWaitAndThenMoveFew()
    {
        WindowDriver driver(numberedPeople(20));
        driver.create(4);
        driver.trigger("copyText");
        const Split four = driver.state().plan.rounds[0];
        driver.setNumber("teamCount", 5);
        driver.setNumber("teamCount", 4);
        QVERIFY(!driver.find("updateButton")->isVisible());
        driver.setNumber("teamCount", 5);
        driver.typedAnswer = "7B";
        driver.trigger("saveClass");
        driver.restart();
        QCOMPARE(driver.label("sizePreview"), "Sizes 5, 5, 5, 5");
        QCOMPARE(driver.label("summary"), "These teams were made for other sizes. You now ask for 4, 4, 4, 4, 4.");
        QVERIFY(driver.press("Update teams"));
        QCOMPARE(driver.sizes(), QList<int>(5, 4));
        QCOMPARE(movedBetween(four, driver.state().plan.rounds[0]), 4);
        QVERIFY(!driver.find("updateButton")->isVisible() && driver.state().history.draws.empty());
    }

    void aNewRuleMovesTwoAndAnotherModeDrawsAgain()
    {
        const WindowDriver driver(ratedPeople({1, 1, 1, 1, 5, 5, 5, 5, 9, 9, 9, 9}));
        driver.create(3);
        driver.trigger("copyText");
        const Split before = driver.state().plan.rounds[0];
        const std::vector<CardRow> mates = driver.cards()[0]->content().rows;
        QVERIFY(driver.addRule("Keep apart…"));
        auto* picker = driver.find<QListWidget>("namePicker");
        for (const QString& name : {mates[0].name, mates[1].name})
            emit picker->itemClicked(picker->findItems(name, Qt::MatchExactly).first());
        QVERIFY(driver.find<QAbstractButton>("goalChip0")->text().startsWith("Not apart: "));
        QVERIFY(driver.press("Update teams"));
        QVERIFY(driver.cardOf(mates[0].name) != driver.cardOf(mates[1].name));
        QCOMPARE(movedBetween(before, driver.state().plan.rounds[0]), 2);

        driver.window->document().edit("", [](Class& whole, ActivityId) { whole.rules.clear(); });
        QVERIFY(driver.chooseMode("Similar level"));
        QCOMPARE(driver.label("summary"), "These teams were drawn with other settings.");
        QVERIFY(driver.press("Update teams"));
        QCOMPARE(driver.cardOf("P1"), driver.cardOf("P4"));
    }

    void moreRoundsKeepARoundMadeByHand()
    {
        const WindowDriver driver(numberedPeople(9));
        QVERIFY(!driver.find("rounds")->isVisible());
        driver.create(3);
        QVERIFY(!driver.find("planViews")->isVisible());
        driver.move("P1", Qt::Key_Right);
        const Split first = driver.state().plan.rounds[0];
        driver.click("moreRounds");
        QVERIFY(driver.find("rounds")->isVisible() && driver.press("Update teams"));
        QCOMPARE(count(driver.state().plan.rounds), 2);
        QCOMPARE(driver.state().plan.rounds[0], first);
    }

    void nextWeekTakesOneClick()
    {
        WindowDriver driver(numberedPeople(16));
        driver.typedAnswer = "7B";
        driver.trigger("saveClass");
        QVERIFY(driver.addRule("New team-mates"));
        driver.create(4);
        driver.trigger("copyText");
        driver.minutes += 2;
        driver.click("createButton");
        QVERIFY(driver.state().history.draws.empty());
        const Plan used = planAsUsed(driver.state());
        driver.today = driver.today.addDays(7);
        driver.restart();
        QCOMPARE(count(driver.state().history.draws), 1);
        QCOMPARE(driver.state().history.draws[0].plan, used);
        QCOMPARE(QApplication::focusWidget()->inherits("QPlainTextEdit"), false);

        setAbsent(driver.window->document(), {driver.idOf("P1")}, true, driver.today);
        QVERIFY(driver.press("Shuffle again"));
        QCOMPARE(count(driver.state().history.draws), 1);
        QCOMPARE(findRepeats(driver.state(), false).pairCount, 0);
    }

    void aLockedTeamKeepsItsSize()
    {
        const WindowDriver driver(numberedPeople(26));
        setAbsent(driver.window->document(), {driver.idOf("P25"), driver.idOf("P26")}, true, driver.today);
        driver.create(4);
        const People six = driver.state().plan.rounds[0].teams[0];
        setLocked(driver.window->document(), 0, six, true);
        QCOMPARE(driver.find<QAbstractButton>("goalChip0")->text(), "6 locked");
        setAbsent(driver.window->document(), {driver.idOf("P25"), driver.idOf("P26")}, false, driver.today);
        QCOMPARE(driver.sizes().first(), 6);
        driver.click("createButton");
        QCOMPARE(driver.sizes(), (QList{6, 7, 7, 6}));
        QVERIFY(std::ranges::is_permutation(driver.state().plan.rounds[0].teams[0], six));
        driver.click("goalChip0");
        QVERIFY(driver.press("Unlock") && driver.state().rules.empty() && driver.questions.isEmpty());
    }

    void aDrawThatNobodyAskedForOpensNoEditor()
    {
        const WindowDriver driver(numberedPeople(8));
        driver.create(2);
        driver.pasteInto("apartBox", "P1, Zed");
        driver.setNumber("teamCount", 4);
        driver.awaitDraw();
        QVERIFY(driver.messages().contains("Zed") && !driver.find("apartBox")->isVisible());
    }

    void allTeamsOfADayAreNotReplacedUnasked()
    {
        WindowDriver driver(numberedPeople(8));
        driver.create(2);
        driver.addActivity("Pairs");
        const Activity first = driver.whole().activities.front();
        driver.trigger("planDay");
        QVERIFY(driver.whole().activities.front() == first && driver.cards().size() == 2);
        driver.typedAnswer = "Day";
        driver.trigger("saveClass");
        driver.openActivity(0);
        driver.openActivity(1);
        driver.restart();
        QCOMPARE(driver.state().activity.name, "Pairs");
    }

    void theFirstStartPastesAndClearsTheExample()
    {
        WindowDriver driver;
        driver.click("tryExample");
        QVERIFY(driver.find("listSigns")->isVisible() && driver.press("Clear the example"));
        QVERIFY(driver.whole().people.empty() && !driver.find("listSigns")->isVisible());
        QApplication::clipboard()->setText("Ava\nBen\nCy\nDee");
        QVERIFY(driver.press("Paste names"));
        driver.choose("splitBy", SplitBy::TeamSize);
        QCOMPARE(driver.state().options.teamSize, 2);
        const auto* list = driver.find<QPlainTextEdit>("listEditor");
        QCOMPARE_GE(list->document()->documentLayout()->blockBoundingRect(list->document()->firstBlock()).height(),
                    23.5);

        QVERIFY(driver.chooseMode("Random sizes"));
        driver.chosenButton = 1;
        driver.trigger("newClass");
        QVERIFY(!driver.state().options.mode);
    }

    void textHasContrastInLightAndDark()
    {
        for (const Theme theme : {Theme::Dark, Theme::Light}) {
            applyTheme(theme);
            const QPalette palette = QApplication::palette();
            for (const auto colourOf : {accentColour, errorColour, warningColour, successColour, mutedColour}) {
                QCOMPARE_GE(contrastOf(colourOf(palette), palette.color(QPalette::Window)), 4.5);
                QCOMPARE_GE(contrastOf(colourOf(palette), palette.color(QPalette::Base)), 4.5);
            }
            for (const ButtonRole role : {ButtonRole::Main, ButtonRole::Destructive}) {
                QPushButton button;
                setButtonRole(&button, role);
                QCOMPARE_GE(
                    contrastOf(button.palette().color(QPalette::Button), button.palette().color(QPalette::ButtonText)),
                    4.5);
            }
        }
        for (const Bib bib : allBibs())
            QCOMPARE_GE(contrastOf(coloursOf(bib).fill, coloursOf(bib).text), 4.5);
    }

    void unlockingATeamFreesItsAbsenteesAndAShuffleEndsTheLockOnAll()
    {
        WindowDriver driver(numberedPeople(8));
        driver.create(2);
        Document& document = driver.window->document();
        toggleLock(document, 0, driver.cards()[0]->content());
        setAbsent(document, {driver.cards()[0]->content().rows[0].id}, true, driver.today);
        toggleLock(document, 0, driver.cards()[0]->content());
        QVERIFY(driver.state().rules.empty());

        driver.trigger("keepTeams");
        QVERIFY(driver.cards()[1]->content().isLocked());
        driver.chosenButton = 0;
        driver.click("createButton");
        QVERIFY(driver.questions.size() == 1 && !driver.state().activity.kept);
    }

    void moreRoundsKeepALeagueWithItsScores()
    {
        const WindowDriver driver(numberedPeople(16));
        driver.create(4);
        driver.click("playGames");
        driver.type("3-1\r");
        driver.click("backToTeams");
        const Split first = driver.state().plan.rounds[0];
        driver.click("moreRounds");
        QVERIFY(driver.press("Update teams") && driver.questions.isEmpty());
        QCOMPARE(count(driver.state().plan.rounds), 2);
        QCOMPARE(driver.state().plan.rounds[0], first);
        QCOMPARE(count(driver.state().plan.rounds[1].games), 6);
    }

    void theLastExportTakesOneClick()
    {
        WindowDriver driver(numberedPeople(8));
        driver.create(2);
        const QList<QToolButton*> buttons = driver.window->findChildren<QToolButton*>();
        QToolButton* button = *std::ranges::find(buttons, "Export", &QToolButton::accessibleName);
        driver.chosenFile = driver.desk.filePath("first.pdf");
        QMenu* menu = button->defaultAction()->menu();
        menu->popup({});
        menu->setActiveAction(driver.find<QAction>("savePdf"));
        QTest::keyClick(menu, Qt::Key_Return);
        driver.chosenFile = driver.desk.filePath("second.pdf");
        QTest::mouseClick(button, Qt::LeftButton, {}, {8, 8});
        QCOMPARE(QDir(driver.desk.path()).entryList(QDir::Files), (QStringList{"first.pdf", "second.pdf"}));
    }

    void chipsThatDoNotFitTakeAnotherLine()
    {
        const WindowDriver driver("Maximiliane Oberhuber\nKonstantin Papadopoulos\nBartholomew Featherstone\nDee");
        driver.window->resize(1024, 740);
        driver.pasteInto("apartBox", "Maximiliane Oberhuber, Konstantin Papadopoulos");
        driver.pasteInto("togetherBox", "Maximiliane Oberhuber, Bartholomew Featherstone");
        QVERIFY(driver.addRule("New team-mates") && driver.addRule("Leaders take turns"));
        driver.create(2);
        for (const char* name : {"goalChip0", "goalChip1", "goalChip2", "goalChip3", "addRule"}) {
            const QWidget* chip = driver.find(name);
            QCOMPARE(chip->size(), chip->sizeHint());
            QVERIFY(chip->parentWidget()->rect().contains(chip->geometry()));
        }
        QVERIFY(driver.find("addRule")->y() > 0);
    }

    void gamesTakeAtMostTwentyControls()
    {
        const WindowDriver driver(numberedPeople(24));
        driver.create(6);
        setAbsent(driver.window->document(), {driver.idOf("P1")}, true, driver.today);
        driver.click("playGames");
        // The scores, which are in a scroll area, count as one.
        QVERIFY2(controlsIn(*driver.window) - 1 <= 20, qPrintable(QString::number(controlsIn(*driver.window))));
    }

    void theDayTakesAtMostTwentyControls()
    {
        const WindowDriver driver(numberedPeople(24));
        driver.addActivity("Pairs", "9:00");
        setAbsent(driver.window->document(), {driver.idOf("P1")}, true, driver.today);
        driver.click("showDay");
        QVERIFY(driver.find("dayTable")->isVisible());
        QVERIFY2(controlsIn(*driver.window) <= 20, qPrintable(QString::number(controlsIn(*driver.window))));
    }

    void emptyTeamsAreAsManyAsAreAskedForNow()
    {
        const WindowDriver driver(numberedPeople(12));
        driver.trigger("emptyTeams");
        driver.setNumber("teamCount", 3);
        driver.trigger("emptyTeams");
        QCOMPARE(count(driver.state().plan.rounds.front().teams), 3);
        QCOMPARE(driver.label("summary"), "0 people in 3 teams.");
    }

    void aLockedTeamDoesNotMakeTheOthersUneven()
    {
        const WindowDriver driver(numberedPeople(18));
        driver.create(3);
        Document& document = driver.window->document();
        const People first = driver.state().plan.rounds.front().teams.front();
        movePeople(document, 0, People(first.begin() + 2, first.end()), 1);
        document.edit("Lock", [&](Class& whole, ActivityId open) {
            setLocked(whole, open, 0, {first[0], first[1]}, true);
        });
        QVERIFY(driver.press("Even them out"));
        QCOMPARE(driver.sizes(), (QList{2, 8, 8}));
        QVERIFY(!driver.messages().contains("uneven"));
    }
};

FAIRTEAMS_TEST(OneButtonTest)
#include "OneButtonTest.moc"
