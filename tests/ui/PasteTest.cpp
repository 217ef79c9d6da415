#include "core/edit/StoreView.h"
#include "core/io/ReadFile.h"
#include "core/model/Names.h"
#include "core/store/ClassFile.h"
#include "core/store/ClassFormat.h"
#include "core/store/Library.h"
#include "tests/support/Readings.h"
#include "tests/support/Suite.h"
#include "tests/support/WindowBench.h"
#include "tests/support/Workbooks.h"
#include "ui/roster/list/ListEditor.h"
#include "ui/roster/table/RosterView.h"

#include <QDialog>
#include <QListWidget>
#include <QTabBar>

using namespace fairteams;
using namespace fairteams::testing;

namespace {

ClassData twoSams()
{
    return viewOf(*decodeClass(*readFile(dataPath("classes/two-sams.fairteams"))));
}

/// The window on a class in which everyone has an email, a column and a rating of their own.
struct SamsBench : WindowBench {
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
        QStringList typed = toTypedLines(state().roster);
        for (QString& line : typed)
            line = rated ? line : line.section(':', 0, 0);
        return typed;
    }

    /// The first person who holds what is not theirs, or has lost what was; empty if there is none.
    QString mixUp() const
    {
        for (const Person& person : state().roster.people) {
            const Person* was = saved.roster.find(person.id);
            const bool own = was == nullptr ? person.email.isEmpty() && person.cells.isEmpty() && !person.absent
                                            : std::tie(person.email, person.cells, person.rating, person.absent) ==
                                                      std::tie(was->email, was->cells, was->rating, was->absent) &&
                                                  looseKey(person.name).startsWith(looseKey(was->name));
            if (!own)
                return person.name + ' ' + person.email;
        }
        for (int rule = 0; rule < count(saved.rules); ++rule) {
            for (int at = 0; at < 2; ++at) {
                // A rule wakes for a newcomer of the very name that it slept under.
                const RuleMember& was = saved.rules[rule].members[at];
                const RuleMember& now = state().rules[rule].members[at];
                if (now.id != was.id && (saved.roster.find(now.id) != nullptr || !now.name.startsWith(was.name)))
                    return "the rule of " + was.name;
            }
        }
        return state().history == saved.history ? QString() : "the history";
    }

    int originals() const
    {
        const auto isOriginal = [this](const Person& person) { return saved.roster.find(person.id) != nullptr; };
        return static_cast<int>(std::ranges::count_if(state().roster.people, isOriginal));
    }

    ClassData saved = twoSams();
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

    static void editAtRandom(SamsBench& bench, Random& random, QString& cut, int step)
    {
        const int people = count(bench.state().roster.people);
        const int row = random.below(std::max(1, people));
        const bool inTable = random.below(2) == 0;
        QStringList lines = shuffledLines(bench.lines(), random);
        switch (cut.isEmpty() && people > 3 ? random.below(6) : 6 + random.below(2)) {
        case 0:
        case 1:
            cut = bench.cutLines(row, 1 + random.below(people - row));
            break;
        case 2:
            bench.pasteOverAll(inTable, lines);
            break;
        case 3:
            lines[row] = QString("Newcomer %1: %2").arg(QChar('A' + step % 26), lines[row].section(": ", 1));
            bench.pasteOverAll(inTable, lines);
            break;
        case 4:
            bench.list()->goToLine(row);
            QTest::keyClick(bench.list(), Qt::Key_Home);
            for (int letter = 0; letter < bench.state().roster.people[row].name.size(); ++letter)
                QTest::keyClick(bench.list(), Qt::Key_Right);
            QTest::keyClicks(bench.list(), "e");
            break;
        case 5:
            bench.table()->model()->setData(bench.table()->model()->index(row, NameColumn),
                                            bench.state().roster.people[row].name + 'n');
            break;
        case 6:
            bench.table()->clearSelection();
            bench.list()->goToLine(row);
            SamsBench::paste(inTable ? static_cast<QWidget*>(bench.table()) : bench.list(), std::exchange(cut, {}));
            break;
        default:
            bench.window->document().setRatingsHidden(true);
            bench.window->document().setRatingsHidden(false);
        }
    }

private slots:
    void aSignUpMessageGivesTeamsOfThePlayers()
    {
        WindowBench bench(
            "*Tuesday 5-a-side*\nKick-off 19:31\n\n1. Ava\n2. Ben +1\n3. Cy\n4. Dev\n5.\n\nReserves:\n1. Elif\n"
            "2. Finn\n\nGus");
        QCOMPARE(peopleOf(bench.state().roster), "Ava|Ben|Cy|Dev|~Elif|~Finn");
        QVERIFY(bench.messages().startsWith("4 playing, 2 waiting, 4 lines left out."));
        QCOMPARE(bench.state().attendanceDate, bench.today);
        bench.click("createButton");
        QCOMPARE(bench.sizes(), (QList{2, 2}));
        QCOMPARE(bench.cardOf("Elif"), -1);

        QVERIFY(bench.press("Show"));
        auto* lines = bench.find<QListWidget>("leftOutLines");
        QCOMPARE(lines->item(1)->text(), "Kick-off 19:31");
        lines->item(3)->setCheckState(Qt::Checked);
        QTRY_COMPARE(lines->count(), 3);
        QVERIFY(bench.press("Add the guest"));
        QCOMPARE(peopleOf(bench.state().roster), "Ava|Ben|Cy|Dev|~Elif|~Finn|Gus|Guest of Ben");
        QVERIFY(bench.messages().contains("6 playing, 2 waiting, 3 lines left out."));
    }

    void typingIsNotReinterpreted()
    {
        const WindowBench bench;
        QTest::keyClicks(bench.find("listEditor"), "Coach\r1. Ava\r2. Ben\rReserves\r3. Cy");
        QCOMPARE(peopleOf(bench.state().roster), "Coach|Ava|Ben|Reserves|Cy");
    }

    void aFarRatingIsAskedAboutOnItsLine()
    {
        const WindowBench bench("Ava: 1\nBen: 34\nCy: 5\nDev: 3");
        QCOMPARE(bench.find<ListEditor>("listEditor")->marks().keys(), QList{1});
        QVERIFY(bench.messages().contains("Is 34 right for Ben?"));
    }

    void ratingsInWordsGoThroughThePreview()
    {
        const WindowBench bench("Ava, high\nBen, low");
        QCOMPARE(peopleOf(bench.state().roster), "Ava=4|Ben=2");
    }

    void reorderedNamesKeepTheirData()
    {
        for (const bool inTable : {false, true}) {
            for (const bool rated : {false, true}) {
                SamsBench bench;
                QStringList lines =
                    bench.lines(rated).replaceInStrings("Cleo", "Cléo").replaceInStrings("Novak", "Novák");
                std::ranges::reverse(lines);
                bench.pasteOverAll(inTable, lines);
                QCOMPARE(bench.mixUp(), "");
                QCOMPARE(bench.originals(), 10);
                QCOMPARE(bench.state().roster.people[0].name, "Hana Ito");
                // Without ratings, nothing tells the two Sams apart.
                QCOMPARE(bench.previews, rated ? 0 : 1);
            }
        }
    }

    void cutLinesComeBackAsThemselves()
    {
        SamsBench bench;
        for (const auto& [first, lines] : {std::pair{0, 10}, {6, 2}, {2, 2}}) {
            const QString cut = bench.cutLines(first, lines);
            QCOMPARE(bench.originals(), 10 - lines);
            bench.window->document().setRatingsHidden(true);
            bench.window->document().setRatingsHidden(false);
            bench.list()->goToLine(first);
            QTest::keyClick(bench.list(), Qt::Key_Home);
            SamsBench::paste(bench.list(), cut);
            QCOMPARE(bench.state(), bench.saved);
        }
    }

    void aNewcomerInheritsNothing()
    {
        for (const int answer : {0, 1, 2}) {
            SamsBench bench;
            bench.chosenButton = answer;
            bench.pasteOverAll(false, bench.lines().replaceInStrings("Ava Stone", "Eva Stone"));
            QCOMPARE(bench.previews, 1);
            QCOMPARE(bench.mixUp(), "");
            QCOMPARE(bench.originals(), answer == 0 ? 9 : 10);
            QCOMPARE(count(bench.state().roster.people), answer == 1 ? 11 : 10);
        }
    }

    void nobodyEverHoldsAnothersData()
    {
        SamsBench bench;
        Random random = Random::seeded(11);
        for (int run = 0; run < 25; ++run) {
            bench.window->document().reset(asClass(bench.saved));
            QString cut;
            for (int step = 0; step < 16; ++step) {
                const int before = bench.originals();
                const bool returning = !cut.isEmpty();
                editAtRandom(bench, random, cut, step);
                QVERIFY2(bench.mixUp().isEmpty(),
                         qPrintable(QString("%1.%2: %3").arg(run).arg(step).arg(bench.mixUp())));
                QVERIFY(!returning || bench.originals() >= before);
            }
        }
    }

    void eachSheetBecomesAClass()
    {
        WindowBench bench;
        const QString path = bench.desk.filePath("marks.xlsx");
        QFile file(path);
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write(zipOf(xlsxParts({xlsxRows("Name|Skill\nAva|3\nBen|4"), xlsxRows("How to fill this in\nUse numbers"),
                                    xlsxRows("Name|Skill\nCy|1\nDev|2")})));
        file.close();
        bench.inDialog = [](QDialog& dialog) {
            dialog.findChild<QAbstractButton*>("importAllSheets")->click();
            return true;
        };
        bench.window->openFile(path);
        const std::vector<LibraryEntry> classes = listLibrary(bench.home.filePath("classes"));
        QCOMPARE(count(classes), 2);
        QCOMPARE(classes[1].name, "S3");
        QCOMPARE(peopleOf(viewOf(loadClass(classes[1].path)->data).roster), "Cy=1|Dev=2");
        QCOMPARE(bench.state().name, "S1");
    }
};

FAIRTEAMS_TEST(PasteTest)
#include "PasteTest.moc"
