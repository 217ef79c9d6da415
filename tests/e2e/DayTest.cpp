#include "core/view/GoalOffers.h"
#include "core/view/paper/Reprints.h"
#include "tests/support/Desktop.h"
#include "tests/support/PdfText.h"
#include "tests/support/Suite.h"
#include "tests/support/WindowDriver.h"
#include "ui/day/DayModel.h"
#include "ui/document/Actions.h"
#include "ui/output/print/SheetOutput.h"
#include "ui/teams/cards/TeamMenu.h"
#include "ui/window/Theme.h"

#include "tests/support/Folders.h"
#include <QTableView>

using namespace fairteams;
using namespace fairteams::testing;

/// A workshop day from the form's answers to the slips that must be printed again.
class DayTest : public QObject
{
    Q_OBJECT

    std::optional<Desktop> m_desktop;

    static void clickCell(const WindowDriver& driver, int row, DayModel::Heading column)
    {
        const auto* table = driver.find<QTableView>("dayTable");
        const QRect cell = table->visualRect(table->model()->index(row, column));
        clickAt(table->viewport(), {cell.left() + 10, cell.center().y()});
    }

    static void fillIn(const WindowDriver& driver, int row, const QStringList& cells)
    {
        for (int column = DayModel::Time; column <= DayModel::Room; ++column) {
            clickCell(driver, row, static_cast<DayModel::Heading>(column));
            enter(cells[column]);
        }
    }

    /// Read from the printed page, with each slip by itself.
    static std::map<PersonId, QString> printedSlips(const WindowDriver& driver)
    {
        std::map<PersonId, QString> slips;
        const Programme programme = driver.window->document().programme();
        for (const Participant& person : driver.state().roster.people) {
            if (person.isOut())
                continue;
            const SheetContent content =
                sheetContent(programme, driver.state(), {.kind = SheetKind::Slips, .only = {person.id}});
            slips[person.id] = pdfPages(sheetPdf(content, {.kind = SheetKind::Slips})).join(u' ').simplified();
        }
        return slips;
    }

    static void saveSlips(WindowDriver& driver)
    {
        driver.chosenFile = driver.desk.filePath("slips.pdf");
        driver.inDialog = [](QDialog& dialog) {
            dialog.findChild<QAbstractButton*>("slipsSheet")->click();
            dialog.findChild<QAbstractButton*>("savePdf")->click();
            return true;
        };
    }

    static void planTheDay(WindowDriver& driver)
    {
        driver.choose("splitBy", SplitBy::TeamSize);
        driver.setNumber("teamSize", 2);
        driver.addActivity("Cafe");
        driver.setNumber("teamCount", 12);
        driver.setNumber("rounds", 3);
        const People people = unplaced({}, driver.state().roster);
        setLeader(driver.window->document(), People(people.begin(), people.begin() + 12), true);
        driver.click("hosts");
        driver.addActivity("Workshops");
        const std::vector<GoalOffer> offers = goalOffers(driver.shown());
        QVERIFY(driver.addRule(
            std::ranges::find_if(offers, [](const GoalOffer& each) { return each.text.contains("rank"); })->text));
        driver.setNumber("rounds", 2);

        click(driver.find("showDay"));
        fillIn(driver, 0, {"9:00", "Welcome pairs", "30", "Foyer"});
        fillIn(driver, 1, {"10:30", "World cafe", "20", "Hall"});
        fillIn(driver, 2, {"13:30", "Workshops", "45", "Studio"});
        click(driver.find("addBreak"));
        enter("Lunch");
        clickCell(driver, 3, DayModel::Time);
        enter("12");
        clickCell(driver, 1, DayModel::Time);
        enter("25:00");
        QVERIFY(driver.messages().contains("not a time"));
        QCOMPARE(driver.label("dayWork"), "It creates the teams of Welcome pairs, World cafe and Workshops.");
        click(driver.find("createAllButton"));
        QTRY_COMPARE_WITH_TIMEOUT(driver.label("dayWork"), "All teams are up to date.", 4 * patience);
    }

private slots:
    void initTestCase()
    {
        m_desktop.emplace();
        applyTheme(Theme::Light);
    }

    void cleanupTestCase() { m_desktop.reset(); }

    void theListToReprintIsThatOfEverySlipThatDiffers()
    {
        WindowDriver driver;
        driver.window->openFile(FAIRTEAMS_TEST_DATA "/samples/offsite.xlsx");
        planTheDay(driver);
        driver.typedAnswer = "Offsite";
        driver.trigger("saveClass");
        saveSlips(driver);
        driver.trigger("print");
        std::map<PersonId, QString> before = printedSlips(driver);
        const QString slip = before.rbegin()->second;
        for (const char* words : {"Welcome pairs", "Foyer", "with ", "10:50", "Hall", "12:00", "Lunch", "14:15"})
            QVERIFY2(slip.contains(words), qPrintable(slip));

        driver.restart();
        Document& document = driver.window->document();
        driver.inDialog = [](QDialog& dialog) {
            dialog.findChild<QAbstractButton*>("update")->click();
            return true;
        };
        driver.chosenButton = 0;
        driver.window->openFile(FAIRTEAMS_TEST_DATA "/samples/offsite-corrected.xlsx");
        QVERIFY(driver.questions.takeLast().contains("not in the new list"));
        click(driver.find("showDay"));
        clickCell(driver, 0, DayModel::Done);
        QTRY_VERIFY_WITH_TIMEOUT(driver.whole().dayOrder().front()->rounds.front().played, patience);
        const std::vector<ActivityRound> morning = driver.whole().dayOrder().front()->rounds;
        const People here = unplaced({}, driver.state().roster);
        setAbsent(document, {here[20], here[40], here[60]}, true, driver.today);
        clickCell(driver, 1, DayModel::Teams);
        QVERIFY(triggerIn(TeamMenu(&document, &driver.window->draws(), driver.around, 11, driver.window.get()),
                          "Re&move this team"));
        click(driver.find("showDay"));
        click(driver.find("createAllButton"));
        QTRY_COMPARE_WITH_TIMEOUT(driver.label("dayWork"), "All teams are up to date.", patience);
        QCOMPARE(driver.whole().dayOrder().front()->rounds, morning);
        const Plan workshops = planOf(*driver.whole().dayOrder().back());
        for (const PersonId id : unplaced({}, driver.state().roster))
            QVERIFY(workshops.rounds[0].placeOf(id) >= 0 &&
                    workshops.rounds[0].placeOf(id) != workshops.rounds[1].placeOf(id));

        std::set<PersonId> differing;
        for (const auto& [id, now] : printedSlips(driver)) {
            if (before[id] != now)
                differing.insert(id);
        }
        QCOMPARE(peopleToReprint(driver.whole(), document.activity()), differing);
        QVERIFY2(differing.size() > 10 && differing.size() < 40, qPrintable(QString::number(differing.size())));
        QCOMPARE(driver.questions.join(u' '), "");
        driver.restart();
        QTRY_VERIFY_WITH_TIMEOUT(driver.messages().contains(QString("%1 slips to print again").arg(differing.size())),
                                 patience);
        saveSlips(driver);
        QVERIFY(driver.press("Print these"));
        QCOMPARE(pdfPages(bytesOfFile(driver.chosenFile)).join(u' ').count("Lunch"), count(differing));
        QTRY_VERIFY_WITH_TIMEOUT(!driver.messages().contains("print again"), patience);
    }
};

FAIRTEAMS_TEST(DayTest)

#include "DayTest.moc"
