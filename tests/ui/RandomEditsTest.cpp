#include "core/edit/ActivityEdits.h"
#include "core/edit/CardEdits.h"
#include "core/edit/DayChanges.h"
#include "core/edit/GameEdits.h"
#include "core/edit/Invariants.h"
#include "core/edit/TeamEdits.h"
#include "core/store/ClassFormat.h"
#include "tests/support/PeopleDriver.h"
#include "tests/support/Suite.h"
#include "tests/support/Workshop.h"
#include "ui/document/Actions.h"

#include <QRegularExpression>

using namespace fairteams;
using namespace fairteams::testing;

/// Thousands of edits by chance across three activities. Each person and each column has a number in its name, and
/// each cell is made of those two, so a cell that reaches another person or column shows.
class RandomEditsTest : public QObject
{
    Q_OBJECT

    static int keyOf(const QString& name)
    {
        static const QRegularExpression digits("[0-9]+");
        return digits.match(name).captured().toInt();
    }

    static QString cellFor(int person, int column) { return QString::number(10 * person + column); }

    class Editor
    {
    public:
        explicit Editor(int seed)
            : m_random(Random::seeded(seed))
        {
            Class whole = classOf(*importRoster(table(12)));
            whole.name = "7B";
            for (int column = 1; column <= 3; ++column) {
                Activity& activity = column == 1 ? whole.activities.front() : whole.activity(*addActivity(whole));
                activity.rating = whole.column(QString("Mark%1x").arg(column))->id;
                activity.options.teamCount = column + 1;
                activity.options.rounds = column == 2 ? 2 : 1;
                whole.rules.push_back(
                    {RuleKind::Apart,
                     {{whole.people[column].id, whole.people[column].name}, {whole.people[0].id, whole.people[0].name}},
                     0,
                     activity.info.id});
            }
            document().reset(whole);
            document().confirm = [this](auto&&...) { return m_random.below(4) > 0; };
        }

        Document& document() { return m_driver.document; }
        const Class& whole() { return document().whole(); }

        /// Makes one edit, and gives its name.
        const char* step()
        {
            using Step = std::pair<const char*, void (Editor::*)()>;
            static constexpr std::array steps{Step{"switch", &Editor::switchActivity},
                                              Step{"type", &Editor::typePerson},
                                              Step{"rename", &Editor::renamePerson},
                                              Step{"erase", &Editor::erasePerson},
                                              Step{"cut and paste", &Editor::cutAndPaste},
                                              Step{"import", &Editor::import},
                                              Step{"column", &Editor::changeColumn},
                                              Step{"attendance", &Editor::tick},
                                              Step{"draw", &Editor::drawTeams},
                                              Step{"move", &Editor::movePerson},
                                              Step{"settings", &Editor::changeSettings},
                                              Step{"teams", &Editor::changeTeams},
                                              Step{"score", &Editor::score},
                                              Step{"undo", &Editor::undo},
                                              Step{"reopen", &Editor::saveAndReopen}};
            const auto& [name, act] = steps[m_random.below(count(steps))];
            (this->*act)();
            return name;
        }

        void check()
        {
            const std::optional<Breach> breach = checkInvariants(whole());
            QVERIFY2(!breach, qPrintable(breach ? breach->place + ' ' + breach->reason : QString()));
            for (const Person& person : whole().people) {
                QVERIFY(person.email.isEmpty() || keyOf(person.email) == keyOf(person.name));
                for (const auto& [column, cell] : person.cells.asKeyValueRange())
                    QCOMPARE(cell, cellFor(keyOf(person.name), keyOf(whole().column(column)->name)));
            }
            forEachMention(whole(), [&](const Mention& mention) {
                if (const Person* person = whole().person(mention.id))
                    QCOMPARE(mention.name, person->name);
            });
            QCOMPARE(toTypedLines(readTypedList(m_driver.list->lines()).table).join('|'), m_driver.typed());
        }

    private:
        /// Those in the class, as far as chance leaves them in, and some newcomers.
        QByteArray table(int newcomers, const std::vector<Person>& people = {})
        {
            QStringList names;
            for (const Person& person : people) {
                if (m_random.below(8) > 0)
                    names.insert(m_random.below(count(names) + 1), person.name);
            }
            while (newcomers-- > 0)
                names += QString("Kid%1x").arg(++m_lastKey);
            QString text = "Name,Email,Mark1x,Mark2x,Mark3x,Mark4x\n";
            for (const QString& name : names) {
                text += name + QString(",k%1@example.org").arg(keyOf(name));
                for (int column = 1; column <= 4; ++column)
                    text += ',' + cellFor(keyOf(name), column);
                text += '\n';
            }
            return text.toUtf8();
        }

        int anyPosition() { return m_random.below(count(whole().people)); }
        PersonId anyone() { return whole().people[anyPosition()].id; }
        const Plan& plan() { return document().unfiltered().plan; }

        /// An edit that belongs to the open activity leaves all others, and everyone's cells, as they are.
        void withinActivity(const std::function<void()>& act)
        {
            const Class before = whole();
            const ActivityId open = document().activity();
            act();
            for (const Activity& activity : before.activities)
                QVERIFY(activity.info.id == open || whole().activity(activity.info.id) == activity);
            QVERIFY(std::ranges::equal(before.people, whole().people, {}, &Person::cells, &Person::cells));
        }

        void editActivity(const Edit& change)
        {
            withinActivity([&] { document().edit("Edit", change); });
        }

        void showView(bool table) const { m_driver.find<QTabBar>("rosterViews")->setCurrentIndex(table ? 1 : 0); }

        void goToLineOf(int position)
        {
            showView(false);
            m_driver.list->showPerson(whole().people[position].id);
            QTest::keyClick(m_driver.list, Qt::Key_Home);
        }

        void goToLastLine()
        {
            showView(false);
            QTest::keyClick(m_driver.list, Qt::Key_End, Qt::ControlModifier);
            if (!m_driver.list->lines().last().isEmpty())
                QTest::keyClick(m_driver.list, Qt::Key_Return);
        }

        void switchActivity() { document().openActivity(whole().activities[m_random.below(3)].info.id); }

        void typePerson()
        {
            const QString column = document().unfiltered().roster.ratingName;
            const int key = ++m_lastKey;
            goToLastLine();
            QTest::keyClicks(m_driver.list, QString("Kid%1x").arg(key) +
                                                (column.isEmpty() ? QString() : ": " + cellFor(key, keyOf(column))));
        }

        void renamePerson()
        {
            const int position = anyPosition();
            const Person before = whole().people[position];
            if (m_random.below(2) == 0) {
                goToLineOf(position);
                QTest::keyClick(m_driver.list, Qt::Key_A);
            } else {
                showView(true);
                m_driver.table->model()->setData(m_driver.cell(position, NameColumn), before.name + 'y');
            }
            QCOMPARE(whole().people[position].id, before.id);
            QCOMPARE(whole().people[position].cells, before.cells);
        }

        void erasePerson()
        {
            if (count(whole().people) < 10)
                return;
            goToLineOf(anyPosition());
            QTest::keyClick(m_driver.list, Qt::Key_End, Qt::ShiftModifier);
            QTest::keyClick(m_driver.list, Qt::Key_Delete);
        }

        /// Each half happens in either view, and in any activity.
        void cutAndPaste()
        {
            const std::vector<Person> before = whole().people;
            const int first = m_random.below(count(before) - 1);
            if (m_random.below(2) == 0) {
                goToLineOf(first);
                QTextCursor cursor = m_driver.list->textCursor();
                m_driver.list->showPerson(before[first + 1].id);
                cursor.setPosition(m_driver.list->textCursor().position(), QTextCursor::KeepAnchor);
                m_driver.list->setTextCursor(cursor);
                QTest::keyClick(m_driver.list, Qt::Key_X, Qt::ControlModifier);
            } else {
                showView(true);
                m_driver.table->selectionModel()->select({m_driver.cell(first, 0), m_driver.cell(first + 1, 0)},
                                                         QItemSelectionModel::ClearAndSelect |
                                                             QItemSelectionModel::Rows);
                QTest::keyClick(m_driver.table, Qt::Key_X, Qt::ControlModifier);
            }
            QCOMPARE(whole().people.size(), before.size() - 2);
            switchActivity();
            if (m_random.below(2) == 0) {
                goToLastLine();
                QTest::keyClick(m_driver.list, Qt::Key_V, Qt::ControlModifier);
            } else {
                showView(true);
                m_driver.table->clearSelection();
                QTest::keyClick(m_driver.table, Qt::Key_V, Qt::ControlModifier);
            }
            QVERIFY(std::ranges::is_permutation(whole().people, before));
        }

        void import()
        {
            const auto mode = std::array{ImportMode::Update, ImportMode::Update, ImportMode::Update, ImportMode::Add,
                                         ImportMode::Replace}[m_random.below(5)];
            const bool crowded = count(whole().people) > 18;
            QByteArray bytes = table(12);
            if (!crowded && mode != ImportMode::Replace)
                bytes = mode == ImportMode::Add ? table(2) : table(3, whole().people);
            const ImportOutcome outcome{
                *importRoster(bytes, {.skillColumn = QString("Mark%1x").arg(1 + m_random.below(4))}),
                crowded ? ImportMode::Replace : mode,
                m_random.below(2) == 0 ? RatingsFrom::Current : RatingsFrom::Imported};
            document().edit("Import", [&](Class& next, ActivityId open) { QVERIFY(applyImport(next, open, outcome)); });
        }

        void changeColumn()
        {
            if (whole().columns.empty())
                return;
            const Column column = whole().columns[m_random.below(count(whole().columns))];
            const int kind = m_random.below(3);
            document().edit("Column", [&](Class& next, ActivityId open) {
                if (kind == 0)
                    deleteColumn(next, column.id);
                else if (kind == 1)
                    QVERIFY(renameColumn(next, column.id, column.name + QString::number(++m_lastKey)));
                else
                    next.activity(open).rating = column.id;
            });
        }

        void tick()
        {
            const auto attendance = static_cast<Attendance>(std::max(0, m_random.below(7) - 3));
            setAttendance(document(), {anyone()}, attendance, QDate(2026, 3, 2));
        }

        void drawTeams()
        {
            DrawRequest request = requestFor(document().unfiltered(), false, true);
            // The search for a balance is not what is tested, and would take most of the time.
            request.options.mode = Mode::Random;
            if (const Result<Draw> drawn = drawSeeded(request, m_random.below(1000)))
                editActivity([&](Class& next, ActivityId open) { adoptDraw(next, open, *drawn); });
        }

        void movePerson()
        {
            if (plan().rounds.empty())
                return;
            const int round = m_random.below(count(plan().rounds));
            const int place = m_random.below(count(plan().rounds[round].teams) + 1) + benchPlace;
            const PersonId first = anyone();
            const PersonId second = anyone();
            withinActivity([&] {
                switch (m_random.below(5)) {
                case 0:
                    return swapPeople(document(), round, first, second);
                case 1:
                    return setLocked(document(), round, {first}, true);
                case 2:
                    return setPlayed(document(), round, !plan().rounds[round].played);
                default:
                    return movePeople(document(), round, {first}, place);
                }
            });
        }

        void changeSettings()
        {
            editActivity([&](Class& next, ActivityId open) {
                Activity& activity = next.activity(open);
                activity.options.teamCount = 2 + m_random.below(3);
                activity.info.kept = m_random.below(4) == 0;
                activity.options.goals.clear();
                if (!next.columns.empty())
                    activity.options.goals = {{GoalKind::Even, next.columns[m_random.below(count(next.columns))].id}};
            });
        }

        void changeTeams()
        {
            const int teams = openTeams(document().unfiltered());
            if (teams < 2)
                return;
            const int team = m_random.below(teams);
            const int kind = m_random.below(4);
            editActivity([&](Class& next, ActivityId open) {
                if (kind == 0)
                    removeTeam(next, open, team);
                else if (kind == 1 && teams < 5)
                    addTeam(next, open);
                else if (kind == 2)
                    moveTeam(next, open, team, m_random.below(teams));
                else
                    renameTeam(next, next.activity(open).teams.all[team].id, QString("Owls %1").arg(++m_lastKey));
            });
        }

        void score()
        {
            if (plan().rounds.empty())
                return;
            editActivity([&](Class& next, ActivityId open) {
                const GameFormat format = m_random.below(3) == 0 ? GameFormat::None : GameFormat::League;
                QVERIFY(scheduleGames(next, open, {format}));
                if (const int games = count(next.activity(open).rounds[0].games); games > 0)
                    setScore(next, open, 0, m_random.below(games), GameScore{2, 1});
            });
        }

        void undo()
        {
            const Class before = whole();
            const int index = document().undoStack()->index();
            document().undoStack()->setIndex(std::max(0, index - 1 - m_random.below(3)));
            // Half of a cut and paste may be undone, which must not empty the class.
            if (m_random.below(2) == 0 || count(whole().people) < 6) {
                document().undoStack()->setIndex(index);
                QVERIFY(whole() == before);
            }
        }

        void saveAndReopen()
        {
            const Result<QByteArray> bytes = encodeClass(whole());
            QVERIFY2(bytes, qPrintable(bytes ? QString() : bytes.problem().text));
            const Class stored = *decodeClass(*bytes);
            QVERIFY(stored == whole());
            document().reset({});
            document().reset(stored);
        }

        Random m_random;
        int m_lastKey = 0;
        PeopleDriver m_driver;
    };

private slots:
    void nothingIsLostOrMisplaced_data()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= 8; ++seed)
            QTest::addRow("seed %d", seed) << seed;
    }

    void nothingIsLostOrMisplaced()
    {
        QFETCH(int, seed);
        Editor editor(seed);
        const Class first = editor.whole();
        for (int step = 0; step < 400; ++step) {
            const char* name = editor.step();
            editor.check();
            if (QTest::currentTestFailed())
                QFAIL(qPrintable(QString("At step %1: %2").arg(step).arg(name)));
        }
        QVERIFY(editor.document().undoStack()->index() > 100);
        editor.document().undoStack()->setIndex(0);
        QVERIFY(editor.whole() == first);
    }
};

FAIRTEAMS_TEST(RandomEditsTest)
#include "RandomEditsTest.moc"
