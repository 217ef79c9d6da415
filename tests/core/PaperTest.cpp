#include "core/edit/ActivityEdits.h"
#include "core/edit/CardEdits.h"
#include "core/edit/ClassChange.h"
#include "core/edit/CreateAllTeams.h"
#include "core/edit/Loss.h"
#include "core/edit/Moves.h"
#include "core/edit/TeamEdits.h"
#include "core/edit/people/ApplyImport.h"
#include "core/export/PersonSheet.h"
#include "core/store/ClassFormat.h"
#include "core/view/paper/Reprints.h"
#include "tests/support/Agendas.h"
#include "tests/support/CommandLine.h"
#include "tests/support/Folders.h"
#include "tests/support/Suite.h"

#include <QTemporaryDir>

using namespace fairteams;
using namespace fairteams::testing;

/// A day that stays true on paper.
class PaperTest : public QObject
{
    Q_OBJECT

    static constexpr ActivityId pairs{2};
    static constexpr ActivityId tables{4};

    static Class timedDay()
    {
        Class whole = dayOf48();
        for (int at = 1; at < 4; ++at) {
            whole.activities[at].info.time = QTime(8 + at, 0);
            whole.activities[at].info.minutes = 20;
        }
        createAll(whole);
        return whole;
    }

    static void createAll(Class& whole)
    {
        Random random = Random::seeded(1);
        Progress progress;
        QVERIFY(createAllTeams(whole, false, random, progress, peopleToReprint(whole, pairs)));
    }

    /// What each slip says, worked out from the class itself.
    static std::map<PersonId, QStringList> everySlip(const Class& whole)
    {
        std::map<PersonId, QStringList> slips;
        for (const Activity* activity : whole.dayOrder()) {
            const ActivityView view = viewOf(whole, activity->info.id);
            for (int round = 0; round < count(view.plan.rounds); ++round) {
                const Split split = attending(view.plan.rounds[round], RosterIndex(view.roster));
                for (int team = 0; team < count(split.teams); ++team) {
                    for (const PersonId id : split.teams[team]) {
                        QStringList names{whole.person(id)->name};
                        for (const PersonId other : activity->info.id == pairs ? split.teams[team] : People())
                            names += whole.person(other)->name;
                        names.sort();
                        slips[id] << names << view.teams.name(team) << activity->info.room << activity->info.name
                                  << activity->info.startOf(round).toString();
                    }
                }
            }
        }
        return slips;
    }

    static void changeSomething(Class& whole, Random& random, int step)
    {
        Person& person = whole.people[random.below(count(whole.people))];
        const ActivityId activity{2 + random.below(3)};
        const Split split = planOf(whole.activity(activity)).rounds.front();
        const int team = random.below(count(split.teams));
        switch (random.below(7)) {
        case 0:
            person.name += u'x';
            break;
        case 1:
            person.attendance = person.isOut() ? Attendance::Here : Attendance::Absent;
            break;
        case 2:
            renameTeam(whole, whole.activity(activity).teams.all[team].id, QString("Name %1").arg(step));
            break;
        case 3:
            movePeople(whole, activity, 0, {person.id}, team);
            break;
        case 4:
            whole.people.push_back({PersonId{whole.nextPersonId++}, QString("Walk-in %1").arg(step)});
            break;
        case 5:
            whole.activity(tables).info.minutes += random.below(5) == 0 ? 5 : 0;
            break;
        default:
            createAll(whole);
        }
    }

    static OutputTable givenBack(const QByteArray& table, Audience audience = Audience::WithRatings)
    {
        const Class whole = *decodeClass(*encodeClass(classOf(*importRoster(table))));
        return personSheet(whole, makeHandout(viewOf(whole), audience));
    }

private slots:
    void theListEqualsAComparisonOfEverySlip()
    {
        const Class day = timedDay();
        int partial = 0;
        for (int seed = 0; seed < 12; ++seed) {
            Random random = Random::seeded(seed);
            Class whole = day;
            notePrinted(whole.paper, whole, pairs, {.kind = SheetKind::Slips});
            std::map<PersonId, QStringList> printed = everySlip(whole);
            for (int step = 0; step < 8; ++step) {
                changeSomething(whole, random, step);
                whole = *decodeClass(*encodeClass(whole));
                std::set<PersonId> differing;
                const std::map<PersonId, QStringList> now = everySlip(whole);
                for (const auto& [id, slip] : now) {
                    if (printed[id] != slip)
                        differing.insert(id);
                }
                QCOMPARE(peopleToReprint(whole, pairs), differing);
                partial += !differing.empty() && differing.size() < 40 ? 1 : 0;
                if (step != 4 || differing.empty())
                    continue;
                notePrinted(whole.paper, whole, pairs, reprintsOf(whole, pairs).front().request);
                std::ranges::for_each(differing, [&](PersonId id) { printed[id] = now.at(id); });
            }
        }
        QVERIFY(partial > 40);
    }

    void paperOutlastsUndoAndANewDrawAsks()
    {
        Class whole = timedDay();
        Class renamed = whole;
        renamed.people[0].name = "Zed";
        ClassChange change(whole, renamed);
        change.swapWith(whole);
        notePrinted(whole.paper, whole, pairs, {.kind = SheetKind::Badges, .routeOnBadges = false});
        change.swapWith(whole);
        QCOMPARE(peopleToReprint(whole, pairs), std::set{whole.people[0].id});

        notePrinted(whole.paper, whole, pairs, {.kind = SheetKind::Slips});
        whole.activity(pairs).info.handedOut = true;
        Class redrawn = whole;
        adoptDraw(redrawn, pairs, *drawSeeded(requestFor(viewOf(whole, pairs), false, false), 9));
        QCOMPARE(lossOf(whole, redrawn, pairs), (std::vector<Loss>{{LossKind::PrintedSlips, "Pairs", 48}}));
    }

    void creatingAllTeamsLeavesAloneWhatIsReady()
    {
        Class whole = timedDay();
        setDone(whole, pairs, true);
        const Class before = whole;
        addSession(whole, "Dinner", 6).info.time = QTime(18, 0);
        createAll(whole);
        QVERIFY(std::equal(before.activities.begin(), before.activities.end(), whole.activities.begin()));
        QVERIFY(isWholeDay(whole));

        whole.people[0].attendance = Attendance::Absent;
        QCOMPARE(activityStates(whole).at(tables), ActivityState::ToUpdate);
        createAll(whole);
        QCOMPARE(whole.activity(pairs).rounds, before.activity(pairs).rounds);
        QCOMPARE(activityStates(whole).at(tables), ActivityState::Ready);
    }

    void whoeverChangesDepartmentJoinsItsTeam()
    {
        Class whole = classOf(*importRoster(
            "Name,Department\nAl,Sales\nBo,Sales\nCy,Sales\nDi,Sales\nEm,IT\nFa,IT\nGus,Sales\nHal,Sales\n"));
        Activity& activity = addSession(whole, "Departments", 3);
        activity.info.time = QTime(9, 0);
        activity.options.goals = {{GoalKind::Same, whole.columns[0].id}};
        createAll(whole);
        whole.activities.back().info.handedOut = true;
        notePrinted(whole.paper, whole, pairs, {.kind = SheetKind::Slips});
        whole.people[3].setCell(whole.columns[0].id, "IT");
        createAll(whole);
        const Split split = planOf(whole.activities.back()).rounds.front();
        QCOMPARE(split.placeOf(whole.people[3].id), split.placeOf(whole.people[4].id));
        QCOMPARE(peopleToReprint(whole, pairs), std::set{whole.people[3].id});
    }

    void benchTurnsAreEvenWithinAnActivityOfADay()
    {
        Class whole = asClass(workshop(14, 2, 1));
        for (const char* name : {"Morning", "Noon"}) {
            SplitOptions& options = addSession(whole, name, 2, 7).options;
            options.by = SplitBy::TeamSize;
            options.leftover = Leftover::Bench;
        }
        whole.activities[1].options.rounds = 3;
        std::set<PersonId> benched;
        const Class planned = plannedWithSeed(whole, 1);
        for (const ActivityRound& round : planned.activities[2].rounds)
            benched.insert(round.bench.begin(), round.bench.end());
        QCOMPARE(count(benched), 14);
    }

    void theCommandLineHasLengthsBreaksAndOneRoom()
    {
        const QTemporaryDir folder;
        const QString file = folder.filePath("day.fairteams");
        runCli("read - --save " + file, "A\nB\nC\nD\n");
        runCli("activity " + file + " Café --teams 2 --rounds 2 --time 10:30 --length 20 --rooms Hall");
        runCli("activity " + file + " Lunch --break --time 12:00 --length 60 --rooms Terrace");
        const QJsonArray rounds =
            QJsonDocument::fromJson(runCli("split " + file + " --agenda --format json").output)["rounds"].toArray();
        QCOMPARE(rounds.size(), 3);
        QVERIFY(rounds[1]["time"] == "10:50" && rounds[1]["end"] == "11:10" && rounds[1]["teams"][1]["room"] == "Hall");
        QVERIFY(rounds[2]["activity"] == "Lunch" && rounds[2]["end"] == "13:00" && rounds[2]["teams"] == QJsonArray());
        QVERIFY(runCli("split " + file + " --activity Lunch").errors.contains("break"));
        QVERIFY(runCli("activity " + file + " Café --break").errors.contains("no teams"));
    }

    void theSpreadsheetComesBackAsItCame()
    {
        const QByteArray table = "No.,Last name,First name,Credit,Notes,Staff no.,Host,E-mail\n"
                                 "1,Lind,Ava,7,,0883,yes,ava@example.org\n2,Okoro,Ben,-3.5,,912,,none\n";
        const auto number = [](double value) { return Rating{qRound64(1000 * value)}; };
        const OutputTable expected{
            {"No.", "Last name", "First name", "Credit", "Notes", "Staff no.", "Host", "E-mail", "Here"},
            {number(1), "Lind", "Ava", number(7), QString(), "0883", "yes", "ava@example.org", "yes"},
            {number(2), "Okoro", "Ben", number(-3.5), QString(), number(912), QString(), "none", "yes"}};
        QVERIFY(givenBack(table) == expected);
        QVERIFY(givenBack(table, Audience::Pupils).back() == OutputRow({"Okoro", "Ben", "yes"}));
    }

    void aWorkshopThatIsClosedStaysClosedAndTheOthersKeepTheirRooms()
    {
        const QStringList topics{"Art", "Band", "Clay", "Dance"};
        QString table = "Name,First,Second\n";
        for (int person = 0; person < 16; ++person)
            table += QString("P%1,%2,%3\n").arg(person).arg(topics[person % 4], topics[(person + 1) % 4]);
        Class whole = classOf(*importRoster(table.toUtf8()));
        Activity& activity = addSession(whole, "Workshops", 2, 2);
        activity.info.time = QTime(14, 0);
        activity.options.by = SplitBy::Choices;
        activity.options.goals = {{GoalKind::Choices, whole.columns[0].id}, {GoalKind::Choices, whole.columns[1].id}};
        activity.options.places = {{everyOtherTopic, {0, 5}}};
        const ActivityId id = activity.info.id;
        setRooms(whole, id, {"A", "B", "C", "D"});
        createAll(whole);
        whole.activity(id).info.handedOut = true;
        whole = edited(whole, id, [](Class& all, ActivityId open) { removeTeam(all, open, 1); });
        Random random = Random::seeded(1);
        Progress progress;
        QVERIFY(createAllTeams(whole, false, random, progress)->at(0).text.contains("leave no seat"));

        whole =
            edited(whole, id, [](Class& all, ActivityId open) { all.activity(open).options.places[0].range.most = 8; });
        QCOMPARE(activityStates(whole).at(id), ActivityState::ToUpdate);
        QVERIFY(createAllTeams(whole, false, random, progress)->empty());
        moveTeam(whole, id, 0, 2);
        adoptDraw(whole, id, *drawSeeded(requestFor(viewOf(whole, id), false, false), 2));
        QCOMPARE(planOf(whole.activity(id)).topics, (QStringList{"Art", "Clay", "Dance"}));
        QCOMPARE(roomsOf(whole.activity(id)), (QStringList{"A", "C", "D"}));
    }
};

FAIRTEAMS_TEST(PaperTest)

#include "PaperTest.moc"
