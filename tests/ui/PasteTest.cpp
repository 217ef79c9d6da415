#include "core/base/Names.h"
#include "core/base/ReadFile.h"
#include "core/store/ClassFile.h"
#include "core/store/ClassFormat.h"
#include "core/store/Library.h"
#include "tests/support/Readings.h"
#include "tests/support/Suite.h"
#include "tests/support/Views.h"
#include "tests/support/WindowDriver.h"
#include "tests/support/Workbooks.h"
#include "ui/people/list/ListEditor.h"
#include "ui/people/table/RosterView.h"

#include <QDialog>
#include <QListWidget>
#include <QTabBar>

using namespace fairteams;
using namespace fairteams::testing;

namespace {

ActivityView twoSams()
{
    return viewOf(*decodeClass(*readFile(dataPath("classes/two-sams.fairteams"))));
}

/// The window on a class in which everyone has an email, a column and a rating of their own.
struct SamsBench : WindowDriver {
    SamsBench()
    {
        window->document().reset(asClass(twoSams()));
        inDialog = [this](QDialog&) { return ++previews > 0; };
        chosenButton = 0;
    }

    ListEditor* list() const { return show<ListEditor>(0, "listEditor"); }
    RosterView* table() const { return show<RosterView>(1, "rosterTable"); }

    template <typename View>
    View* show(int tab, const char* name) const
    {
        find<QTabBar>("rosterViews")->setCurrentIndex(tab);
        return find<View>(name);
    }

    static void paste(QWidget* view, const QString& text)
    {
        QApplication::clipboard()->setText(text);
        QTest::keyClick(view, Qt::Key_V, Qt::ControlModifier);
        QCoreApplication::processEvents();
    }

    void pasteOverAll(bool inTable, const QStringList& lines) const
    {
        QWidget* view = inTable ? static_cast<QWidget*>(table()) : list();
        QTest::keyClick(view, Qt::Key_A, Qt::ControlModifier);
        paste(view, lines.join('\n'));
    }

    QString cutLines(int first, int lines) const
    {
        list()->goToLine(first);
        QTest::keyClick(list(), Qt::Key_Home);
        for (int line = 0; line < lines; ++line)
            QTest::keyClick(list(), Qt::Key_Down, Qt::ShiftModifier);
        QApplication::clipboard()->clear();
        list()->cut();
        return QApplication::clipboard()->text();
    }

    QStringList lines(bool rated = true) const
    {
        QStringList typed = toTypedLines(typedRowsOf(state().roster));
        for (QString& line : typed)
            line = rated ? line : line.section(':', 0, 0);
        return typed;
    }

    /// The first person who holds what is not theirs, or has lost what was; empty if there is none.
    QString mixUp() const
    {
        for (const Participant& person : state().roster.people) {
            const Participant* was = saved.roster.find(person.id);
            const bool own = was == nullptr ? person.email.isEmpty() &&
                                                  person.cells.size() == (person.rating ? 1 : 0) && !person.isOut()
                                            : std::tie(person.email, person.cells, person.rating, person.attendance) ==
                                                      std::tie(was->email, was->cells, was->rating, was->attendance) &&
                                                  looseKey(person.name).startsWith(looseKey(was->name));
            if (!own)
                return person.name + ' ' + person.email;
        }
        for (int rule = 0; rule < count(saved.rules); ++rule) {
            for (int at = 0; at < 2; ++at) {
                // A rule wakes for a newcomer of the very name that it slept under.
                const Mention& was = saved.rules[rule].members[at];
                const Mention& now = state().rules[rule].members[at];
                if (now.id != was.id && (saved.roster.find(now.id) != nullptr || !now.name.startsWith(was.name)))
                    return "the rule of " + was.name;
            }
        }
        return state().history == saved.history ? QString() : "the history";
    }

    int originals() const
    {
        const auto isOriginal = [this](const Participant& person) { return saved.roster.find(person.id) != nullptr; };
        return static_cast<int>(std::ranges::count_if(state().roster.people, isOriginal));
    }

    ActivityView saved = twoSams();
    int previews = 0;
};

QStringList shuffledLines(const QStringList& lines, Random& random)
{
    QStringList result;
    for (const int at : random.permutation(count(lines)))
        result += lines[at];
    return result;
}

} // namespace

class PasteTest : public QObject
{
    Q_OBJECT

    static void editAtRandom(SamsBench& driver, Random& random, QString& cut, int step)
    {
        const int people = count(driver.state().roster.people);
        const int row = random.below(std::max(1, people));
        const bool inTable = random.below(2) == 0;
        QStringList lines = shuffledLines(driver.lines(), random);
        switch (cut.isEmpty() && people > 3 ? random.below(6) : 6 + random.below(2)) {
        case 0:
        case 1:
            cut = driver.cutLines(row, 1 + random.below(people - row));
            break;
        case 2:
            driver.pasteOverAll(inTable, lines);
            break;
        case 3:
            lines[row] = QString("Newcomer %1: %2").arg(QChar('A' + step % 26), lines[row].section(": ", 1));
            driver.pasteOverAll(inTable, lines);
            break;
        case 4:
            driver.list()->goToLine(row);
            QTest::keyClick(driver.list(), Qt::Key_Home);
            for (int letter = 0; letter < driver.state().roster.people[row].name.size(); ++letter)
                QTest::keyClick(driver.list(), Qt::Key_Right);
            QTest::keyClicks(driver.list(), "e");
            break;
        case 5:
            driver.table()->model()->setData(driver.table()->model()->index(row, NameColumn),
                                             driver.state().roster.people[row].name + 'n');
            break;
        case 6:
            driver.table()->clearSelection();
            driver.list()->goToLine(row);
            SamsBench::paste(inTable ? static_cast<QWidget*>(driver.table()) : driver.list(), std::exchange(cut, {}));
            break;
        default:
            driver.window->document().setRatingsHidden(true);
            driver.window->document().setRatingsHidden(false);
        }
    }

private slots:
    void aSignUpMessageGivesTeamsOfThePlayers()
    {
        WindowDriver driver(
            "*Tuesday 5-a-side*\nKick-off 19:31\n\n1. Ava\n2. Ben +1\n3. Cy\n4. Dev\n5.\n\nReserves:\n1. Elif\n"
            "2. Finn\n\nGus");
        QCOMPARE(peopleOf(driver.state().roster), "Ava|Ben|Cy|Dev|~Elif|~Finn");
        QVERIFY(driver.messages().startsWith("4 playing, 2 waiting, 4 lines left out."));
        QCOMPARE(driver.state().attendanceDate, driver.today);
        driver.click("createButton");
        QCOMPARE(driver.sizes(), (QList{2, 2}));
        QCOMPARE(driver.cardOf("Elif"), -1);

        QVERIFY(driver.press("Show"));
        auto* lines = driver.find<QListWidget>("leftOutLines");
        QCOMPARE(lines->item(1)->text(), "Kick-off 19:31");
        lines->item(3)->setCheckState(Qt::Checked);
        QTRY_COMPARE(lines->count(), 3);
        QVERIFY(driver.press("Add the guest"));
        QCOMPARE(peopleOf(driver.state().roster), "Ava|Ben|Cy|Dev|~Elif|~Finn|Gus|Guest of Ben");
        QVERIFY(driver.messages().contains("6 playing, 2 waiting, 3 lines left out."));
    }

    void typingIsNotReinterpreted()
    {
        const WindowDriver driver;
        QTest::keyClicks(driver.find("listEditor"), "Coach\r1. Ava\r2. Ben\rReserves\r3. Cy");
        QCOMPARE(peopleOf(driver.state().roster), "Coach|Ava|Ben|Reserves|Cy");
    }

    void aFarRatingIsAskedAboutOnItsLine()
    {
        const WindowDriver driver("Ava: 1\nBen: 34\nCy: 5\nDev: 3");
        QCOMPARE(driver.find<ListEditor>("listEditor")->marks().keys(), QList{1});
        QVERIFY(driver.messages().contains("Is 34 right for Ben?"));
    }

    void ratingsInWordsGoThroughThePreview()
    {
        const WindowDriver driver("Ava, high\nBen, low");
        QCOMPARE(peopleOf(driver.state().roster), "Ava=4|Ben=2");
    }

    void reorderedNamesKeepTheirData()
    {
        for (const bool inTable : {false, true}) {
            for (const bool rated : {false, true}) {
                SamsBench driver;
                QStringList lines =
                    driver.lines(rated).replaceInStrings("Cleo", "Cléo").replaceInStrings("Novak", "Novák");
                std::ranges::reverse(lines);
                driver.pasteOverAll(inTable, lines);
                QCOMPARE(driver.mixUp(), "");
                QCOMPARE(driver.originals(), 10);
                QCOMPARE(driver.state().roster.people[0].name, "Hana Ito");
                // Without ratings, nothing tells the two Sams apart.
                QCOMPARE(driver.previews, rated ? 0 : 1);
            }
        }
    }

    void cutLinesComeBackAsThemselves()
    {
        SamsBench driver;
        for (const auto& [first, lines] : {std::pair{0, 10}, {6, 2}, {2, 2}}) {
            const QString cut = driver.cutLines(first, lines);
            QCOMPARE(driver.originals(), 10 - lines);
            driver.window->document().setRatingsHidden(true);
            driver.window->document().setRatingsHidden(false);
            driver.list()->goToLine(first);
            QTest::keyClick(driver.list(), Qt::Key_Home);
            SamsBench::paste(driver.list(), cut);
            QCOMPARE(driver.state(), driver.saved);
        }
    }

    void aNewcomerInheritsNothing()
    {
        for (const int answer : {0, 1, 2}) {
            SamsBench driver;
            driver.chosenButton = answer;
            driver.pasteOverAll(false, driver.lines().replaceInStrings("Ava Stone", "Eva Stone"));
            QCOMPARE(driver.previews, 1);
            QCOMPARE(driver.mixUp(), "");
            QCOMPARE(driver.originals(), answer == 0 ? 9 : 10);
            QCOMPARE(count(driver.state().roster.people), answer == 1 ? 11 : 10);
        }
    }

    void nobodyEverHoldsAnothersData()
    {
        SamsBench driver;
        Random random = Random::seeded(11);
        for (int run = 0; run < 25; ++run) {
            driver.window->document().reset(asClass(driver.saved));
            QString cut;
            for (int step = 0; step < 16; ++step) {
                const int before = driver.originals();
                const bool returning = !cut.isEmpty();
                editAtRandom(driver, random, cut, step);
                QVERIFY2(driver.mixUp().isEmpty(),
                         qPrintable(QString("%1.%2: %3").arg(run).arg(step).arg(driver.mixUp())));
                QVERIFY(!returning || driver.originals() >= before);
            }
        }
    }

    void eachSheetBecomesAClass()
    {
        WindowDriver driver;
        const QString path = driver.desk.filePath("marks.xlsx");
        QFile file(path);
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write(zipOf(xlsxParts({xlsxRows("Name|Skill\nAva|3\nBen|4"), xlsxRows("How to fill this in\nUse numbers"),
                                    xlsxRows("Name|Skill\nCy|1\nDev|2")})));
        file.close();
        driver.inDialog = [](QDialog& dialog) {
            dialog.findChild<QAbstractButton*>("importAllSheets")->click();
            return true;
        };
        driver.window->openFile(path);
        const std::vector<LibraryEntry> classes = listLibrary(driver.home.filePath("classes"));
        QCOMPARE(count(classes), 2);
        QCOMPARE(classes[1].name, "S3");
        QCOMPARE(peopleOf(viewOf(loadClass(classes[1].path)->data).roster), "Cy=1|Dev=2");
        QCOMPARE(driver.state().name, "S1");

        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write(zipOf(xlsxParts(
            {xlsxRows("Name|Skill\nAva|5\nBen|4"), xlsxRows("Nothing"), xlsxRows("Name|Skill\nCy|1\nDev|7\nEli|3")})));
        file.close();
        driver.window->openFile(path);
        QCOMPARE(count(listLibrary(driver.home.filePath("classes"))), 2);
        QCOMPARE(peopleOf(driver.state().roster), "Ava=5|Ben=4");
        QCOMPARE(peopleOf(viewOf(loadClass(classes[1].path)->data).roster), "Cy=1|Dev=7|Eli=3");
    }

    void aSecondSheetAsksBeforeItRemovesSomeoneFromTheCopyOfAClass()
    {
        WindowDriver driver;
        const QString folder = driver.home.filePath("classes");
        const QString people = "Ava: 1\nBen: 2\nCy: 3\nDev: 4\nEli: 5";
        for (const auto& [name, list] : {std::pair<QString, QString>{"7A", people}, {"7A copy", people + "\nZoe: 6"}}) {
            Class whole = testing::typedClass(list);
            whole.name = name;
            QVERIFY(saveClass(*newLibraryPath(folder, name), whole, {}));
        }
        const QByteArray rows = xlsxRows("Name|Skill\nAva|1\nBen|2\nCy|3\nDev|4\nEli|5");
        testing::putFile(driver.desk.filePath("marks.xlsx"), zipOf(xlsxParts({rows, rows})));
        driver.inDialog = [](QDialog& dialog) {
            dialog.findChild<QAbstractButton*>("importAllSheets")->click();
            return true;
        };
        driver.window->openFile(driver.desk.filePath("marks.xlsx"));
        QVERIFY(driver.questions.value(0).contains("Zoe"));
        QCOMPARE(count(loadClass(listLibrary(folder).back().path)->data.people), 6);
    }
};

FAIRTEAMS_TEST(PasteTest)
#include "PasteTest.moc"
