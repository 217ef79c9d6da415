#include "core/plan/meetings/Repeats.h"
#include "core/edit/HistoryEdits.h"
#include "core/plan/meetings/RepeatBound.h"
#include "tests/support/Suite.h"
#include "tests/support/Views.h"
#include "tests/support/Workshop.h"

#include <algorithm>

using namespace fairteams;
using namespace fairteams::testing;

class RepeatsTest : public QObject
{
    Q_OBJECT

    static Split splitOfIds(const std::vector<std::vector<int>>& teams)
    {
        Split split;
        for (const std::vector<int>& team : teams)
            std::ranges::transform(team, std::back_inserter(split.teams.emplace_back()),
                                   [](int id) { return PersonId{id}; });
        return split;
    }

    static Plan shuffledPlan(int people, int teams, int rounds, int bench, Random& random)
    {
        Plan plan;
        for (int round = 0; round < rounds; ++round) {
            Split& split = plan.rounds.emplace_back(Split{std::vector<People>(teams), {}});
            const std::vector<int> order = random.permutation(people);
            for (int at = 0; at < people; ++at)
                (at < bench ? split.bench : split.teams[at % teams]).push_back(PersonId{order[at] + 1});
        }
        return plan;
    }

    static ActivityView twiceTheSamePair()
    {
        ActivityView data;
        data.roster = workshop(6, 3, 2).roster;
        data.plan = {{splitOfIds({{1, 2}, {3, 4}, {5, 6}}), splitOfIds({{1, 2}, {3, 5}, {4, 6}})}};
        return data;
    }

private slots:
    void agreesWithPlainCounting()
    {
        for (int seed = 0; seed < 40; ++seed) {
            Random random = Random::seeded(seed);
            const int people = 4 + random.below(150);
            const int teams = 1 + random.below(people / 2);
            const Roster roster = workshop(people, teams, 1).roster;
            const Plan plan = shuffledPlan(people, teams, 1 + seed % 9, seed % 3, random);
            const Plan past = shuffledPlan(people, teams, seed % 4, 0, random);
            auto earlier = meetingsOf(past);
            Repeats expected;
            for (const auto& [pair, planned] : meetingsOf(plan)) {
                const int meetings = planned + earlier[pair];
                expected.repeats += earlier[pair] > 0 ? planned : planned - 1;
                expected.cost += pairsAmong(meetings) - pairsAmong(earlier[pair]);
                if (meetings > 1)
                    expected.pairs.push_back({pair.first, pair.second, meetings});
            }
            const Repeats found = repeatsOf(plan, roster, {}, {true, {{{}, past, {}}}});
            QCOMPARE(found.repeats, expected.repeats);
            QCOMPARE(found.cost, expected.cost);
            QCOMPARE(found.pairCount, count(expected.pairs));
            std::ranges::stable_sort(expected.pairs, std::greater(), &RepeatedPair::meetings);
            expected.pairs.resize(std::min(count(expected.pairs), Repeats::mostListed));
            QVERIFY(
                std::ranges::equal(found.pairs, expected.pairs, {}, &RepeatedPair::meetings, &RepeatedPair::meetings));
            QVERIFY(found.pairCount > Repeats::mostListed || found.pairs == expected.pairs);
        }
    }

    void noPlanBeatsTheBound()
    {
        // Among so few people, many shuffles find the best plan.
        int reached = 0;
        for (int seed = 0; seed < 36; ++seed) {
            Random random = Random::seeded(seed);
            const int people = 5 + seed % 3;
            const Roster roster = workshop(people, 2, 1).roster;
            bool isReached = false;
            for (int shuffle = 0; shuffle < 300; ++shuffle) {
                const Plan plan = shuffledPlan(people, 2 + seed / 3 % 2, 2 + seed / 6 % 3, seed / 18, random);
                const Repeats repeats = repeatsOf(plan, roster, {});
                QCOMPARE_GE(repeats.cost, repeats.bound);
                isReached = isReached || (repeats.bound > 0 && repeats.provenFewest());
            }
            reached += isReached ? 1 : 0;
        }
        QCOMPARE_GT(reached, 5);
        QCOMPARE(leastRepeatCost(std::vector(6, std::vector(4, 7)), 28), 180);
    }

    void saysWhoMeetsTwice()
    {
        ActivityView data = twiceTheSamePair();
        const Repeats repeats = findRepeats(data, false);
        QCOMPARE(describe(repeats), "1 pair meets twice.");
        QCOMPARE(describe(repeats.pairs.at(0), RosterIndex(data.roster)), "Guest 1 and Guest 2 meet twice.");
        data.roster.people[0].attendance = Attendance::Absent;
        QCOMPARE(describe(findRepeats(data, false)), "Nobody meets twice.");
        data.roster.people[0].attendance = Attendance::Here;
        data.plan = {{splitOfIds({{1, 2, 3}, {4, 5, 6}}), splitOfIds({{1, 2, 4}, {3, 5, 6}})}};
        QCOMPARE(describe(findRepeats(data, false)),
                 "2 pairs meet twice. With these team sizes, meetings cannot be spread more evenly.");
    }

    void leavesOutKeptPairsUnlessRulesAreHidden()
    {
        ActivityView data = twiceTheSamePair();
        const QString withoutRules = describe(findRepeats(data, false));
        const Rules together{makeRule(RuleKind::Together, {PersonId{1}, PersonId{2}}, data.roster)};
        const Rules pinned{makeRule(RuleKind::Pin, {PersonId{1}}, data.roster),
                           makeRule(RuleKind::Pin, {PersonId{2}}, data.roster)};
        for (const Rules& rules : {together, pinned}) {
            data.rules = rules;
            QCOMPARE(findRepeats(data, false).repeats, 0);
            QCOMPARE(describe(findRepeats(data, true)), withoutRules);
        }
        data.plan.rounds.back() = data.plan.rounds.front();
        QCOMPARE(describe(findRepeats(data, false)), "2 pairs meet twice. Those kept together are not counted.");
    }

    void aRememberedPlanDoesNotRepeatItself()
    {
        ActivityView data = twiceTheSamePair();
        data.history.on = true;
        remember(data, QDate(2026, 1, 5));
        QCOMPARE(findRepeats(data, false).repeats, 1);
        data.roster.people[5].attendance = Attendance::Absent;
        QCOMPARE(findRepeats(data, false).repeats, 1);
        data.roster.people[5].attendance = Attendance::Here;
        data.plan = {{data.plan.rounds.front()}};
        QCOMPARE(describe(findRepeats(data, false)), "3 pairs meet again, counting earlier teams.");
    }
};

FAIRTEAMS_TEST(RepeatsTest)
#include "RepeatsTest.moc"
