#include "core/edit/CardEdits.h"
#include "core/edit/DayChanges.h"
#include "core/edit/TeamEdits.h"
#include "core/plan/day/MendAgenda.h"
#include "core/plan/games/Fixtures.h"
#include "core/plan/repair/PlaceTheRest.h"
#include "core/view/Programme.h"
#include "tests/support/Agendas.h"
#include "tests/support/Suite.h"
#include "tests/support/Views.h"

using namespace fairteams;
using namespace fairteams::testing;

class AgendaTest : public QObject
{
    Q_OBJECT

    /// Three rounds at eight tables, whose hosts are the first eight of 58 people.
    static ActivityView hostedCafe()
    {
        DrawRequest request = workshop(58, 8, 3, 8);
        request.options.hosts = true;
        ActivityView data = request;
        data.plan = drawSeeded(request, 1)->plan;
        testing::editView(
            data, [&](Class& whole, ActivityId id) { setRooms(whole, id, QString("A B C D E F G H").split(u' ')); });
        return data;
    }

    /// What each person's slip says.
    static std::map<PersonId, QStringList> slipsOf(const Programme& programme)
    {
        const Handout handout = programme.handout(Audience::Pupils);
        std::map<PersonId, QStringList> slips;
        for (const HandoutRound& round : handout.rounds) {
            for (const HandoutTeam& team : round.teams) {
                for (const HandoutEntry& member : team.members)
                    slips[member.id] += round.title + team.nameWithRoom();
            }
        }
        return slips;
    }

    static People changedSlips(const Programme& before, const Programme& after)
    {
        const std::map<PersonId, QStringList> old = slipsOf(before);
        People changed;
        for (const auto& [person, slip] : slipsOf(after)) {
            if (old.contains(person) && old.at(person) != slip)
                changed.push_back(person);
        }
        return changed;
    }

private slots:
    void pairsTriosAndTablesHaveNoRepeat()
    {
        for (int seed = 1; seed <= 3; ++seed) {
            const Class day = plannedWithSeed(dayOf48(), seed);
            QVERIFY(isWholeDay(day));
            QCOMPARE(repeatsOfDay(day), 0);
        }
    }

    void planningTogetherBeatsDrawingInTurn()
    {
        const Class day = plannedWithSeed(dayOf115(1), 1);
        QVERIFY(isWholeDay(day));
        QVERIFY(repeatsOfDay(day) < repeatsOfDay(drawnInTurn(dayOf115(1), 1)));
        QCOMPARE(Programme(day, day.activities.back().info.id).repeats(Audience::Teacher, false).repeats,
                 repeatsOfDay(day));
    }

    void balanceIsNeverTradedForNewFaces()
    {
        DrawRequest people = workshop(18, 2, 1);
        Random random = Random::seeded(4);
        rateByChance(people, 40, random);
        Class whole = asClass(people);
        for (const int teams : {3, 6, 2})
            addSession(whole, QString::number(teams), teams).rating = whole.columns.front().id;
        const Class day = plannedWithSeed(whole, 1);
        for (const Activity* activity : day.agendaOrder()) {
            ActivityView alone = viewOf(whole, activity->info.id);
            alone.plan = drawSeeded(requestFor(alone, false, false), 1)->plan;
            const Verdict verdict = judge(viewOf(day, activity->info.id), 0);
            QCOMPARE(verdict.spread, judge(alone, 0).spread);
            QVERIFY(verdict.best);
        }
    }

    void keptTeamsAndScoresStayAndAreAvoided()
    {
        Class whole = dayOf48();
        whole.activities[2].options.games.format = GameFormat::League;
        whole = plannedWithSeed(whole, 1);
        whole.activities[1].info.kept = true;
        whole.activities[2].rounds[0].games[0].score = GameScore{1, 0};
        const Class again = plannedWithSeed(whole, 2);
        QCOMPARE(again.activities[1].rounds, whole.activities[1].rounds);
        QCOMPARE(again.activities[2].rounds, whole.activities[2].rounds);
        QVERIFY(again.activities[3].rounds != whole.activities[3].rounds);
        QCOMPARE(repeatsOfDay(again), 0);
    }

    void whoeverLeavesAtLunchIsOnlyInTheMorning()
    {
        Class whole = dayOf48();
        whole.activities[2].info.time = QTime(9, 0);
        whole.activities[1].info.time = QTime(14, 0);
        leaveAfter(whole, whole.activities[2].info.id, {PersonId{1}});
        whole = plannedWithSeed(whole, 1);
        const Programme programme(whole, whole.activities[1].info.id);
        QCOMPARE(programme.handout(Audience::Pupils).roundName(0), "09:00 Trios");
        QCOMPARE(programme.handout(Audience::Pupils).roundName(3), "Tables 2");
        QCOMPARE(count(slipsOf(programme).at(PersonId{1})), 1);
        QCOMPARE(count(slipsOf(programme).at(PersonId{2})), 5);
    }

    void walkInsTakeTheSeatsOfNoShows()
    {
        const Class before = plannedWithSeed(dayOf48(), 1);
        const ActivityId pairs = before.activities[1].info.id;
        Class whole = before;
        whole.people[3].attendance = whole.people[30].attendance = Attendance::Absent;
        whole.people.push_back({PersonId{whole.nextPersonId++}, "Walk-in 1"});
        whole.people.push_back({PersonId{whole.nextPersonId++}, "Walk-in 2"});
        QVERIFY(agendaIsOutdated(whole));
        Random random = Random::seeded(1);
        const MendedProgramme plans = mendProgramme(whole, pairs, random, {});
        adoptMended(whole, plans);
        const Replanned& mended = plans.people;
        QVERIFY(isWholeDay(whole) && !agendaIsOutdated(whole));
        QCOMPARE(count(mended.walkIns), 2);
        QCOMPARE(mended.moved, People());
        QCOMPARE(changedSlips({before, pairs}, {whole, pairs}), People());
    }

    void closingATableMovesOnlyItsGuests()
    {
        for (const int table : {0, 2, 7}) {
            ActivityView data = hostedCafe();
            data.plan.rounds[0].played = true;
            const ActivityView before = data;
            std::set<PersonId> guests;
            for (const int round : {1, 2})
                guests.insert(before.plan.rounds[round].teams[table].begin(),
                              before.plan.rounds[round].teams[table].end());
            Random random = Random::seeded(1);
            testing::editView(data, [&](Class& whole, ActivityId id) { removeTeam(whole, id, table); });
            const Seated seated = placeTheRest(data, random, {});
            data.plan = seated.plan;
            QCOMPARE(seated.people, People(guests.begin(), guests.end()));
            QCOMPARE(changedSlips(before, data), seated.people);
            QCOMPARE(openTeams(data), 7);
            QVERIFY(isWhole(data.plan, DrawRequest{data, {}, false}));
        }
    }

    void aNewTableTakesNoMorePeopleThanItSeats()
    {
        const ActivityView before = hostedCafe();
        ActivityView data = before;
        Random random = Random::seeded(1);
        Replanned mended;
        testing::editView(data, [&](Class& whole, ActivityId id) {
            addTeam(whole, id);
            mended = evenOutTeams(whole, id, random);
        });
        QCOMPARE(changedSlips(before, data), mended.moved);
        QVERIFY(count(mended.moved) <= 3 * 6);
        for (const Split& round : data.plan.rounds)
            QCOMPARE(count(round.teams.back()), 6);
    }

    void aNewHostTradesRoutesWithTheOld()
    {
        const ActivityView before = hostedCafe();
        ActivityView data = before;
        const PersonId old{3};
        const PersonId guest{40};
        Random random = Random::seeded(1);
        Replanned mended;
        testing::editView(data, [&](Class& whole, ActivityId id) {
            mended = handOverTeam(whole, id, before.plan.rounds[0].placeOf(old), guest, random);
        });
        QCOMPARE(mended.moved, (People{old, guest}));
        QCOMPARE(slipsOf(data).at(guest), slipsOf(before).at(old));
        QCOMPARE(slipsOf(data).at(old), slipsOf(before).at(guest));
        QVERIFY(data.roster.find(guest)->leader && !data.roster.find(old)->leader);
    }

    void everyoneLeadsOnceBeforeAnyoneLeadsTwice()
    {
        ActivityView data = workshop(28, 4, 1);
        data.options.leadersTakeTurns = true;
        data.history.on = true;
        std::set<PersonId> led;
        for (int week = 0; week < 7; ++week) {
            goOnFrom(data, *drawSeeded(requestFor(data, false, false), week));
            remember(data, QDate(2026, 9, 1).addDays(qint64{7} * week));
            led.insert(data.history.draws.back().leaders.begin(), data.history.draws.back().leaders.end());
            QCOMPARE(count(led), 4 * (week + 1));
        }
    }

    void aNewYearKeepsThePeople()
    {
        Class whole = drawnInTurn(dayOf115(1), 1);
        const std::vector<Person> members = whole.people;
        whole.people[0].attendance = Attendance::Absent;
        startNewYear(whole);
        QCOMPARE(whole.people, members);
        QVERIFY(whole.history.draws.empty());
        for (const Activity& activity : whole.activities)
            QVERIFY(activity.rounds.empty() && activity.away.empty());
    }

    void timesAreReadAsPeopleTypeThem()
    {
        for (const char* text : {"14:30", "14.30", "14h30", "1430", "2:30 pm", " 2.30PM ", "2:30"})
            QCOMPARE(*parseTime(text), QTime(14, 30));
        for (const char* text : {"02:30", "2:30 am"})
            QCOMPARE(*parseTime(text), QTime(2, 30));
        for (const char* text : {"25:00", "9:75", "noon"})
            QVERIFY2(!parseTime(text), text);
    }
};

FAIRTEAMS_TEST(AgendaTest)
#include "AgendaTest.moc"
