#include "core/edit/StoreView.h"
#include "core/read/list/TypedList.h"
#include "tests/support/PdfText.h"
#include "tests/support/Suite.h"
#include "tests/support/WindowBench.h"
#include "ui/document/Attendance.h"
#include "ui/present/Presenter.h"
#include "ui/print/SheetOutput.h"

#include <QAbstractItemView>
#include <QCryptographicHash>

using namespace fairteams;
using testing::WindowBench;

/// No pupil learns a rating or a rule.
class WindowPrivacyTest : public QObject
{
    Q_OBJECT

    /// One split of the same people. The two variants differ in every rating, rule and note, and each breaks a rule.
    static ClassData fixedSplit(bool variant, int rounds)
    {
        ClassData state;
        state.roster = readTypedList(variant ? "*Ava: 1\nBen: 2\nCy: 3\nDee\nEli: 70\nFay: 6"
                                             : "*Ava: 9\nBen: 8\nCy: 7.5\nDee: 6\nEli: 5\nFay: 4")
                           .roster;
        const auto id = [&](int at) { return state.roster.people[at].id; };
        if (variant) {
            state.rules = {makeRule(RuleKind::Apart, {id(0), id(1)}, state.roster),
                           makeRule(RuleKind::Together, {id(4), id(5)}, state.roster),
                           makeRule(RuleKind::Pin, {id(2)}, state.roster)};
        } else {
            state.rules = {makeRule(RuleKind::Together, {id(1), id(3)}, state.roster)};
        }
        state.roster.columns.push_back({.name = "Medical", .id = ColumnId{9}});
        state.roster.people[0].cells["Medical"] = variant ? "Inhaler" : "Nuts";
        state.options.rounds = rounds;
        state.plan.rounds.assign(rounds, {{{id(2), id(0), id(1)}, {id(5), id(3), id(4)}}, {}});
        return state;
    }

    /// The two variants differ in every wish, choice, number and level, and in how each goal stands.
    static ClassData fixedSplitWithGoals(bool variant, SplitBy by)
    {
        ClassData state = fixedSplit(variant, 1);
        state.roster.lowerIsBetter = variant;
        state.options.mode = Mode::Similar;
        state.options.by = by;
        state.plan.topics = state.style.topics = by == SplitBy::Choices ? QStringList{"Art", "Judo"} : QStringList();
        const auto add = [&](GoalKind kind, const QString& one, const QString& other) {
            const ColumnId id{count(state.roster.columns) + 1};
            const QString name =
                state.roster.columns.emplace_back(Column{QString("Private %1").arg(int(id)), ColumnKind::Text, id})
                    .name;
            state.options.goals.push_back({kind, id});
            for (int at = 0; const QString& cell : (variant ? one : other).split(u' '))
                state.roster.people[at++].cells[name] = cell;
        };
        add(GoalKind::Choices, "Art Art Art Judo Judo Judo", "Judo Golf Art Art Art Judo");
        add(GoalKind::Friends, "Ben Ava Ava Eli", "Fay Eli Zed");
        add(GoalKind::NotWith, "Dee", "Ben Cy");
        add(GoalKind::Even, "150 160 170 150 160 170", "1 2 3 40 50 60");
        add(GoalKind::Same, "a a a b b b", "a b c a b c");
        add(GoalKind::NeverAlone, "f f f m m m", "f m m f m m");
        state.options.wishes = {{{state.roster.people[4].id, "Eli"}, {{PersonId::None, variant ? "Fay" : "Ava"}}}};
        state.options.places = {{"Art", {0, variant ? 2 : 9}}};
        return state;
    }

    static QString digestOf(const QImage& picture)
    {
        return QCryptographicHash::hash({picture.constBits(), picture.sizeInBytes()}, QCryptographicHash::Sha1).toHex();
    }

    /// The pixels, and the words that a pointer, a menu or a screen reader can bring out.
    static QStringList allShownBy(QWidget& window)
    {
        QCoreApplication::processEvents();
        if (QWidget* focused = window.focusWidget())
            focused->clearFocus();
        QStringList shown{digestOf(window.grab().toImage())};
        for (const QAction* action : window.findChildren<QAction*>())
            shown += action->text() + action->toolTip() + (action->isEnabled() ? u'+' : u'-');
        for (const QWidget* widget : window.findChildren<QWidget*>()) {
            if (!widget->isVisible())
                continue;
            shown += widget->toolTip() + widget->accessibleName() + widget->accessibleDescription();
            const auto* view = qobject_cast<const QAbstractItemView*>(widget);
            for (int row = 0; view != nullptr && row < view->model()->rowCount(); ++row) {
                for (int column = 0; view->model()->hasIndex(row, column); ++column) {
                    for (const int role : {Qt::DisplayRole, Qt::ToolTipRole, Qt::AccessibleTextRole})
                        shown += view->model()->index(row, column).data(role).toString();
                }
            }
        }
        return shown;
    }

    static QStringList pupilOutputs(const ClassData& state, bool hidden)
    {
        WindowBench bench;
        bench.window->document().reset(asClass(state));
        if (hidden) {
            bench.trigger("includeRatings");
            bench.trigger("hideRatings");
        }
        QStringList outputs = hidden ? allShownBy(*bench.window) : QStringList();
        if (hidden)
            outputs += bench.exported("exportCsv", "teams.csv");
        outputs += bench.copied();
        outputs += testing::pdfPages(bench.exported("savePdf", "teams.pdf"));
        outputs += digestOf(QImage::fromData(bench.exported("savePicture", "teams.png")));
        using enum SheetKind;
        for (const SheetKind kind : {Teams, Signs, Names, Slips, Badges, Tents}) {
            const SheetRequest request{kind,         bench.window->document().audience(), hidden, {}, ColumnId{9},
                                       {ColumnId{9}}};
            const SheetOptions options{.kind = kind, .bySurname = hidden, .tickBoxes = hidden, .largeSlips = hidden};
            outputs += testing::pdfPages(sheetPdf(sheetContent(state, state, request), options));
        }
        bench.trigger("present");
        auto* presenter = bench.window->findChild<Presenter*>();
        for (const Qt::Key key : {Qt::Key_Home, Qt::Key_N, Qt::Key_F, Qt::Key_L}) {
            QTest::keyClick(presenter, key);
            outputs += allShownBy(*presenter);
        }
        return outputs;
    }

private slots:
    void pupilsSeeTheSameWhateverTheRatingsAndRules()
    {
        for (const int rounds : {1, 2}) {
            for (const bool hidden : {false, true})
                QCOMPARE(pupilOutputs(fixedSplit(true, rounds), hidden),
                         pupilOutputs(fixedSplit(false, rounds), hidden));
        }
    }

    void pupilsSeeTheSameWhateverTheWishesChoicesAndNumbers()
    {
        for (const auto& [by, hidden] :
             {std::pair(SplitBy::Choices, true), {SplitBy::Choices, false}, {SplitBy::Values, true}})
            QCOMPARE(pupilOutputs(fixedSplitWithGoals(true, by), hidden),
                     pupilOutputs(fixedSplitWithGoals(false, by), hidden));
    }

    void theTeacherSeesTheDifference()
    {
        const WindowBench bench;
        bench.window->document().reset(asClass(fixedSplit(false, 1)));
        const QStringList first = allShownBy(*bench.window);
        bench.window->document().reset(asClass(fixedSplit(true, 1)));
        QVERIFY(allShownBy(*bench.window).first() != first.first());
    }

    void worksWithRatingsHiddenAndNamesNoRule()
    {
        const WindowBench bench("Ava: 3\nBen: 4\nCy: 5\nDee: 6");
        bench.pasteInto("apartBox", "Ava, Ben, Cy");
        bench.trigger("hideRatings");
        bench.create(2);
        QVERIFY(bench.messages().contains("cannot be made") && !bench.messages().contains("Ava"));
        setAbsent(bench.window->document(), {bench.idOf("Cy")}, true, bench.today);
        bench.create(2);
        bench.move("Ava", Qt::Key_Right);
        QCOMPARE(bench.cardOf("Ava"), bench.cardOf("Ben"));
        QCOMPARE(bench.onCards(&CardContent::warning), QStringList(2));
        QCOMPARE(bench.label("summary"), "3 people in 2 teams.");
    }

    void aHeldBackWarningLeavesOneNeutralMark()
    {
        const WindowBench bench("Ava\nBen\nCy\nDee");
        bench.pasteInto("apartBox", "Ava, Ben");
        bench.trigger("hideRatings");
        bench.create(2);
        QVERIFY(!bench.find("privateMark")->isVisible());
        bench.move("Ava", Qt::Key_Right);
        QVERIFY(bench.find("privateMark")->isVisible());
        QCOMPARE(bench.messages(), "");
    }

    void aSecondWindowDoesNotTurnHidingOff()
    {
        WindowBench bench;
        std::unique_ptr<QSettings> settings = std::move(bench.settings);
        std::unique_ptr<MainWindow> other = std::move(bench.window);
        bench.start();
        bench.trigger("hideRatings");
        QVERIFY(bench.window->close() && other->close());
        bench.start();
        QVERIFY(bench.window->document().ratingsHidden());
    }

    void offersToReadNumbersInNamesWhileRatingsAreHidden()
    {
        const WindowBench bench("Amy 8\nBob 3");
        bench.trigger("hideRatings");
        QVERIFY(bench.press("Read them as ratings"));
        QCOMPARE(bench.state().roster.people[0].name, "Amy");
    }

    void remembersTheSwitchAndOptionsButNoName()
    {
        WindowBench bench("Zebedee: 3\nQuillon: 4");
        bench.choose("naming", Naming::Own);
        QTest::keyClicks(bench.find("ownNames"), "Zebedee's team");
        bench.setNumber("teamCount", 5);
        bench.trigger("hideRatings");
        QVERIFY(!bench.window->close());
        bench.chosenButton = 1;
        bench.restart();
        QVERIFY(bench.window->document().ratingsHidden());
        QCOMPARE(bench.find<QSpinBox>("teamCount")->value(), 5);
        QCOMPARE(testing::filesBelow(bench.home.path()), QStringList{"settings.ini"});
        QVERIFY(!testing::bytesOfFile(bench.settings->fileName()).contains("Zebedee"));
    }
};

FAIRTEAMS_TEST(WindowPrivacyTest)
#include "WindowPrivacyTest.moc"
