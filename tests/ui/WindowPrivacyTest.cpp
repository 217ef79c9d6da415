#include "core/read/list/TypedList.h"
#include "tests/support/PdfText.h"
#include "tests/support/Suite.h"
#include "tests/support/Views.h"
#include "tests/support/WindowDriver.h"
#include "ui/document/Actions.h"
#include "ui/output/present/Presenter.h"
#include "ui/output/print/SheetOutput.h"

#include <QAbstractItemView>
#include <QCryptographicHash>

using namespace fairteams;
using testing::WindowDriver;

/// No pupil learns a rating or a rule.
class WindowPrivacyTest : public QObject
{
    Q_OBJECT

    /// One split of the same people. The two variants differ in every rating, rule and note, and each breaks a rule.
    static ActivityView fixedSplit(bool variant, int rounds)
    {
        ActivityView state;
        state.roster = testing::typedRoster(variant ? "*Ava: 1\nBen: 2\nCy: 3\nDee\nEli: 70\nFay: 6"
                                                    : "*Ava: 9\nBen: 8\nCy: 7.5\nDee: 6\nEli: 5\nFay: 4");
        const auto id = [&](int at) { return state.roster.people[at].id; };
        if (variant) {
            state.rules = {makeRule(RuleKind::Apart, {id(0), id(1)}, state.roster),
                           makeRule(RuleKind::Together, {id(4), id(5)}, state.roster),
                           makeRule(RuleKind::Pin, {id(2)}, state.roster)};
        } else {
            state.rules = {makeRule(RuleKind::Together, {id(1), id(3)}, state.roster)};
        }
        state.roster.columns.push_back({.name = "Medical", .id = ColumnId{9}});
        state.roster.people[0].cells[testing::columnOf(state.roster, "Medical")] = variant ? "Inhaler" : "Nuts";
        state.options.rounds = rounds;
        // A draw of matches would give the variants different teams.
        state.activity.handedOut = true;
        state.plan.rounds.assign(rounds, {{{id(2), id(0), id(1)}, {id(5), id(3), id(4)}}, {}});
        return state;
    }

    /// The two variants differ in every wish, choice, number and level, and in how each goal stands.
    static ActivityView fixedSplitWithGoals(bool variant, SplitBy by)
    {
        ActivityView state = fixedSplit(variant, 1);
        state.roster.lowerIsBetter = variant;
        state.options.mode = variant ? Mode::Similar : Mode::Skill;
        state.options.by = by;
        state.plan.topics = by == SplitBy::Choices ? QStringList{"Art", "Judo"} : QStringList();
        const auto add = [&](GoalKind kind, const QString& one, const QString& other) {
            const ColumnId id{count(state.roster.columns) + 10};
            const QString name =
                state.roster.columns.emplace_back(Column{QString("Private %1").arg(int(id)), ColumnKind::Text, id})
                    .name;
            state.options.goals.push_back({kind, id});
            for (int at = 0; const QString& cell : (variant ? one : other).split(u' '))
                state.roster.people[at++].cells[testing::columnOf(state.roster, name)] = cell;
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

    /// The choice of a sport, and then games, finals, the winner and a circuit, in the window, on the wall and on
    /// paper.
    static QStringList lessonOutputs(WindowDriver& driver)
    {
        driver.chosenButton = 0;
        emit driver.find<QPushButton>("mode")->menu()->aboutToShow();
        QStringList outputs = allShownBy(*driver.window);
        const auto look = [&] {
            outputs += allShownBy(*driver.window);
            outputs += testing::pdfPages(sheetPdf(makeHandout(driver.shown()), {.kind = SheetKind::Fixtures}));
            driver.trigger("present");
            outputs += allShownBy(*driver.find("presenter"));
            driver.find("presenter")->close();
        };
        driver.click("playGames");
        look();
        driver.click("firstPlus0");
        driver.chooseFromTable("Finals");
        driver.click("secondPlus0");
        look();
        driver.click("nextGames");
        look();
        driver.chooseGames(GameFormat::Circuit);
        look();
        return outputs;
    }

    static QStringList pupilOutputs(const ActivityView& state, bool hidden)
    {
        WindowDriver driver;
        driver.window->document().reset(testing::asClass(state));
        if (hidden) {
            driver.trigger("includeRatings");
            driver.trigger("hideRatings");
        }
        QStringList outputs = hidden ? allShownBy(*driver.window) : QStringList();
        if (hidden)
            outputs += driver.exported("exportCsv", "teams.csv");
        outputs += driver.copied();
        outputs += testing::pdfPages(driver.exported("savePdf", "teams.pdf"));
        outputs += digestOf(QImage::fromData(driver.exported("savePicture", "teams.png")));
        using enum SheetKind;
        for (const SheetKind kind : {Teams, Signs, Names, Slips, Badges, Tents}) {
            const SheetRequest request{kind,         driver.window->document().audience(), hidden, {}, ColumnId{9},
                                       {ColumnId{9}}};
            const SheetOptions options{.kind = kind, .bySurname = hidden, .tickBoxes = hidden, .largeSlips = hidden};
            outputs += testing::pdfPages(sheetPdf(sheetContent(state, state, request), options));
        }
        driver.trigger("present");
        auto* presenter = driver.window->findChild<Presenter*>();
        for (const Qt::Key key : {Qt::Key_Home, Qt::Key_N, Qt::Key_F, Qt::Key_L, Qt::Key_P}) {
            QTest::keyClick(presenter, key);
            outputs += allShownBy(*presenter);
        }
        presenter->close();
        return hidden ? outputs + lessonOutputs(driver) : outputs;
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
        const WindowDriver driver;
        driver.window->document().reset(testing::asClass(fixedSplit(false, 1)));
        const QStringList first = allShownBy(*driver.window);
        driver.window->document().reset(testing::asClass(fixedSplit(true, 1)));
        QVERIFY(allShownBy(*driver.window).first() != first.first());
    }

    void worksWithRatingsHiddenAndNamesNoRule()
    {
        const WindowDriver driver("Ava: 3\nBen: 4\nCy: 5\nDee: 6");
        driver.pasteInto("apartBox", "Ava, Ben, Cy");
        driver.trigger("hideRatings");
        driver.create(2);
        QVERIFY(driver.messages().contains("cannot be made") && !driver.messages().contains("Ava"));
        setAbsent(driver.window->document(), {driver.idOf("Cy")}, true, driver.today);
        driver.create(2);
        driver.move("Ava", Qt::Key_Right);
        QCOMPARE(driver.cardOf("Ava"), driver.cardOf("Ben"));
        QCOMPARE(driver.onCards(&CardContent::warning), QStringList(2));
        QCOMPARE(driver.label("summary"), "3 people in 2 teams.");
    }

    void aHeldBackWarningLeavesOneNeutralMarkThatNoMoveChanges()
    {
        const WindowDriver driver("Ava\nBen\nCy\nDee");
        driver.pasteInto("apartBox", "Ava, Ben");
        driver.trigger("hideRatings");
        driver.create(2);
        driver.move("Ava", Qt::Key_Right);
        QCOMPARE(driver.cardOf("Ava"), driver.cardOf("Ben"));
        QVERIFY(!driver.find("privateMark")->isVisible());
        driver.trigger("hideRatings");
        driver.trigger("hideRatings");
        QVERIFY(driver.find("privateMark")->isVisible());
        driver.move("Ava", Qt::Key_Right);
        QVERIFY(driver.find("privateMark")->isVisible());
        QCOMPARE(driver.messages(), "");
    }

    void aSecondWindowDoesNotTurnHidingOff()
    {
        WindowDriver driver;
        std::unique_ptr<QSettings> settings = std::move(driver.settings);
        std::unique_ptr<MainWindow> other = std::move(driver.window);
        driver.start();
        driver.trigger("hideRatings");
        QVERIFY(driver.window->close() && other->close());
        driver.start();
        QVERIFY(driver.window->document().ratingsHidden());
    }

    void offersToReadNumbersInNamesWhileRatingsAreHidden()
    {
        const WindowDriver driver;
        QTest::keyClicks(driver.find("listEditor"), "Amy 8\rBob 3");
        driver.trigger("hideRatings");
        QVERIFY(driver.press("Read them as ratings"));
        QCOMPARE(driver.state().roster.people[0].name, "Amy");
    }

    void remembersTheSwitchAndOptionsButNoName()
    {
        WindowDriver driver("Zebedee: 3\nQuillon: 4");
        driver.chooseNaming(Naming::Own);
        QTest::keyClicks(driver.find("ownNames"), "Zebedee's team");
        driver.setNumber("teamCount", 5);
        driver.trigger("hideRatings");
        QVERIFY(!driver.window->close());
        driver.chosenButton = 1;
        driver.restart();
        QVERIFY(driver.window->document().ratingsHidden());
        QCOMPARE(driver.find<QSpinBox>("teamCount")->value(), 5);
        QCOMPARE(testing::filesBelow(driver.home.path()), QStringList{"settings.ini"});
        QVERIFY(!testing::bytesOfFile(driver.settings->fileName()).contains("Zebedee"));
    }
};

FAIRTEAMS_TEST(WindowPrivacyTest)
#include "WindowPrivacyTest.moc"
