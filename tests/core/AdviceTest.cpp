#include "core/edit/Attendance.h"
#include "core/edit/Moves.h"
#include "core/plan/repair/Newcomers.h"
#include "core/plan/repair/Replan.h"
#include "tests/support/Suite.h"
#include "tests/support/Views.h"
#include "tests/support/Workshop.h"

#include <set>

using namespace fairteams;
using namespace fairteams::testing;

/// No advice breaks a rule, moves a host or worsens what it claims to help, in classes of any kind.
class AdviceTest : public QObject
{
    Q_OBJECT

    static DrawRequest anyClass(int rounds, Random& random)
    {
        const int size = 3 + random.below(4);
        const int teams = 2 + random.below(4);
        const int people = size * teams + random.below(size);
        const int leaders = random.below(2) * teams;
        DrawRequest request = random.below(2) == 0 ? benchedWorkshop(people, size, rounds, leaders)
                                                   : workshop(people, teams, rounds, leaders);
        request.options.hosts = random.below(3) > 0;
        request.options.stations = random.below(2) == 0;
        request.options.balance = random.below(3) == 0 ? Balance::Average : Balance::Total;
        rateByChance(request, 9, random);
        if (random.below(3) == 0)
            addMixedColumn(request, "Group", 3);
        for (int rules = random.below(7); rules > 0; --rules) {
            const RuleKind kind =
                std::array{RuleKind::Together, RuleKind::Apart, RuleKind::Apart, RuleKind::Pin}.at(random.below(4));
            std::vector<int> named = random.permutation(people);
            named.resize(kind == RuleKind::Pin ? 1 : 2 + random.below(4) / 3);
            addRule(request, kind, named, kind == RuleKind::Pin ? random.below(2) : 0);
        }
        for (Participant& person : request.roster.people)
            person.attendance = random.below(8) == 0 ? Attendance::Absent : Attendance::Here;
        return request;
    }

    /// Classes with teams from which some have left since. Those who were absent from the start still are.
    static std::vector<ActivityView> drawnClasses(int classes, int rounds)
    {
        std::vector<ActivityView> all;
        for (int seed = 0; count(all) < classes; ++seed) {
            Random random = Random::seeded(seed);
            DrawRequest request = anyClass(rounds, random);
            // The advice is on trial here, so the first teams that keep the rules will do.
            Progress progress;
            progress.stop = true;
            if (const Result<Draw> drawn = draw(request, random, progress)) {
                request.plan = drawn->plan;
                for (Participant& person : request.roster.people)
                    person.attendance = person.isOut() || random.below(7) == 0 ? Attendance::Absent : Attendance::Here;
                all.push_back(viewOf(testing::asClass(request)));
            }
        }
        return all;
    }

    /// From the wording of the rules, pair by pair.
    static std::set<int> brokenIn(const ActivityView& data, int round)
    {
        const Split split = attending(data.plan.rounds[round], RosterIndex(data.roster));
        std::set<int> broken;
        for (int at = 0; at < count(data.rules); ++at) {
            const Rule& rule = data.rules[at];
            for (const Mention& first : rule.members) {
                for (const Mention& second : rule.members) {
                    const int a = split.placeOf(first.id);
                    const int b = split.placeOf(second.id);
                    if (a != noPlace && b != noPlace &&
                        ((rule.kind == RuleKind::Pin && a != rule.team) ||
                         (rule.kind == RuleKind::Together && a != b) ||
                         (rule.kind == RuleKind::Apart && first.id != second.id && a == b && a != benchPlace)))
                        broken.insert(at);
                }
            }
        }
        return broken;
    }

    static bool movesAHost(const ActivityView& before, const ActivityView& after, int round)
    {
        return before.options.hosts && before.plan.rounds.size() > 1 &&
               std::ranges::any_of(before.roster.people, [&](const Participant& person) {
                   const int table = before.plan.rounds[round].placeOf(person.id);
                   return person.leader && !person.isOut() && table >= 0 &&
                          after.plan.rounds[round].placeOf(person.id) != table;
               });
    }

    static bool doesNoHarm(const ActivityView& before, const ActivityView& after, int round)
    {
        return before.rules == after.rules && std::ranges::includes(brokenIn(before, round), brokenIn(after, round)) &&
               !movesAHost(before, after, round);
    }

    /// Those on the bench, and then how uneven the sizes are.
    static std::pair<int, int> unevenness(const ActivityView& data, int round)
    {
        const Split split = attending(data.plan.rounds[round], RosterIndex(data.roster));
        const std::vector<int> sizes = sizesOf(split);
        return {count(split.bench), std::inner_product(sizes.begin(), sizes.end(), sizes.begin(), 0)};
    }

    static int visitsAgain(const ActivityView& data, int round)
    {
        int visits = 0;
        for (const Participant& person : data.roster.people) {
            const int team = data.plan.rounds[round].placeOf(person.id);
            for (int other = 0; other < count(data.plan.rounds) && team >= 0 && !person.isOut(); ++other)
                visits += other != round && data.plan.rounds[other].placeOf(person.id) == team ? 1 : 0;
        }
        return visits;
    }

    static int repeatsIn(const ActivityView& data)
    {
        int repeats = 0;
        for (const auto& [pair, meetings] : meetingsOf(planAsUsed(data)))
            repeats += meetings * (meetings - 1) / 2;
        return repeats;
    }

private slots:
    void swapsHelpWhereTheySay()
    {
        std::set<LineId> helped;
        for (ActivityView data : drawnClasses(120, 3)) {
            for (int turn = 0; turn < 12; ++turn) {
                const std::optional<Swap> swap = suggestSwap(problemFor(data, 1), data.plan.rounds[1]);
                if (!swap)
                    break;
                const ActivityView before = data;
                testing::editView(
                    data, [&](Class& whole, ActivityId id) { swapPeople(whole, id, 1, swap->first, swap->second); });
                QVERIFY(doesNoHarm(before, data, 1));
                helped.insert(swap->helps);
                if (swap->helps >= LineId::Spread)
                    QCOMPARE_LE(judge(data, 1).spread, judge(before, 1).spread);
                if (swap->helps == LineId::Spread)
                    QCOMPARE_LT(judge(data, 1).spread, judge(before, 1).spread);
                if (swap->helps >= LineId::Stations && data.options.stations)
                    QCOMPARE_LE(visitsAgain(data, 1),
                                visitsAgain(before, 1) - (swap->helps == LineId::Stations ? 1 : 0));
                if (swap->helps == LineId::Repeats)
                    QCOMPARE_LE(repeatsIn(data), repeatsIn(before));
            }
        }
        QVERIFY(
            std::ranges::includes(helped, std::set{LineId::Mix, LineId::Spread, LineId::Stations, LineId::Repeats}));
    }

    void aLatecomerGetsALegalPlaceIfThereIsOne()
    {
        int seated = 0;
        int refused = 0;
        for (ActivityView data : drawnClasses(600, 1)) {
            for (const Participant& person : std::vector(data.roster.people)) {
                if (data.plan.rounds[0].placeOf(person.id) != noPlace)
                    continue;
                ActivityView before = data;
                bool hasPlace = false;
                testing::editView(data, [&](Class& whole, ActivityId id) {
                    hasPlace = !setAttendance(whole, id, {person.id}, Attendance::Here, {}, Random::seeded(1)).empty();
                });
                before.roster = data.roster;
                QVERIFY(doesNoHarm(before, data, 0));
                ActivityView other = data;
                other.plan.rounds[0].move(person.id, noPlace);
                QVERIFY(other.plan.rounds[0].teams == before.plan.rounds[0].teams);
                for (int team = 0; !hasPlace && team < count(data.plan.rounds[0].teams); ++team) {
                    other.plan.rounds[0].move(person.id, team);
                    QVERIFY(!doesNoHarm(before, other, 0));
                }
                ++(hasPlace ? seated : refused);
            }
        }
        QVERIFY(seated > 1000 && refused > 0);
    }

    void eveningOutMakesSizesMoreEven()
    {
        int offered = 0;
        for (const ActivityView& before : drawnClasses(600, 1)) {
            const std::vector<Move> moves = movesAfterLeaving(before);
            ActivityView data = before;
            testing::editView(data, [&](Class& whole, ActivityId id) { applyMoves(whole, id, 0, moves); });
            QVERIFY(doesNoHarm(before, data, 0));
            QVERIFY(moves.empty() || unevenness(data, 0) < unevenness(before, 0));
            offered += moves.empty() ? 0 : 1;
        }
        QCOMPARE_GT(offered, 150);
    }

    void replanningSeatsEveryoneOrSaysWhomNot()
    {
        int unseated = 0;
        for (ActivityView before : drawnClasses(300, 3)) {
            for (Participant& person : before.roster.people)
                person.attendance = person.isOut() && before.plan.rounds[0].placeOf(person.id) != noPlace
                                        ? Attendance::Absent
                                        : Attendance::Here;
            Random random = Random::seeded(1);
            const Replanned result = replanGently(before, random);
            ActivityView data = before;
            data.plan = result.plan;
            for (int round = 0; round < 3; ++round) {
                QVERIFY(doesNoHarm(before, data, round));
                QVERIFY(std::ranges::includes(result.unseated, unplaced(data.plan.rounds[round], data.roster)));
                QVERIFY(mendSizes(problemFor(data, round), data.plan.rounds[round]).empty());
            }
            unseated += result.unseated.empty() ? 0 : 1;
        }
        QCOMPARE_LT(unseated, 30);
    }
};

FAIRTEAMS_TEST(AdviceTest)
#include "AdviceTest.moc"
