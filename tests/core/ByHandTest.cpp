#include "core/edit/CardEdits.h"
#include "core/edit/Invariants.h"
#include "core/edit/Moves.h"
#include "core/edit/TeamEdits.h"
#include "core/objective/Judge.h"
#include "core/plan/repair/PlaceTheRest.h"
#include "core/view/CardContent.h"
#include "core/view/Programme.h"
#include "tests/support/Suite.h"
#include "tests/support/Views.h"
#include "tests/support/Workshop.h"

using namespace fairteams;
using namespace fairteams::testing;

/// What is done by hand moves only those whom it names, and Place the rest finds the best seats.
class ByHandTest : public QObject
{
    Q_OBJECT

    /// By round and person. The bench has the id -1.
    using Seats = std::map<std::pair<int, PersonId>, TeamId>;

    static Seats seatsOf(const Class& whole)
    {
        Seats seats;
        const std::vector<ActivityRound>& rounds = whole.activities.front().rounds;
        for (int round = 0; round < count(rounds); ++round) {
            for (const auto& [team, people] : rounds[round].teams) {
                for (const PersonId id : people)
                    seats[{round, id}] = team;
            }
            for (const PersonId id : rounds[round].bench)
                seats[{round, id}] = TeamId{-1};
        }
        return seats;
    }

    static Class drawnClass(int kind, Random& random)
    {
        DrawRequest request =
            kind == 1 ? benchedWorkshop(27, 4, 3) : workshop(28, 4, kind == 0 ? 3 : 1, kind == 0 ? 4 : 0);
        request.options.hosts = kind == 0;
        rateByChance(request, 10, random);
        addMixedColumn(request, "Group", 4);
        addRule(request, RuleKind::Apart, {5, 6, 7});
        addRule(request, RuleKind::Together, {8, 9});
        if (kind == 2)
            request.options.games.format = GameFormat::League;
        if (kind == 3) {
            request = benchedWorkshop(28, 2, 2);
            request.options.games.format = GameFormat::Matches;
        } else if (kind == 4) {
            request.options.by = SplitBy::Capacities;
            request.options.capacities = {9, 8, 7, 9};
        } else if (kind > 4) {
            request.rules.clear();
            request.options.by = kind == 5 ? SplitBy::Choices : SplitBy::Values;
            request.options.goals = {
                {kind == 5 ? GoalKind::Choices : GoalKind::Same, request.roster.columns.back().id}};
        }
        request.plan = drawSeeded(request, 1)->plan;
        request.plan.rounds.front().played = request.plan.rounds.size() > 2;
        return asClass(request);
    }

    /// Does one thing, and gives those whom it named.
    static People actAtRandom(Class& whole, ActivityId id, Random& random)
    {
        const ActivityView view = viewOf(whole, id);
        const int teams = openTeams(view);
        const int team = random.below(teams);
        const int round = count(view.plan.rounds) - 1;
        const PersonId first = whole.people[random.below(count(whole.people))].id;
        const PersonId second = whole.people[random.below(count(whole.people))].id;
        People named;
        switch (random.below(9)) {
        case 0:
            addTeam(whole, id);
            break;
        case 1:
            if (teams < 3)
                break;
            for (const Split& split : view.plan.rounds) {
                if (!split.played)
                    named.insert(named.end(), split.teams[team].begin(), split.teams[team].end());
            }
            removeTeam(whole, id, team);
            break;
        case 2:
            moveTeam(whole, id, team, random.below(teams));
            break;
        case 3:
            renameTeam(whole, view.teams.all[team].id, random.below(2) == 0 ? "Owls" : "Team 2");
            break;
        case 4:
            swapPeople(whole, id, round, first, second);
            return {first, second};
        case 5:
            setLocked(whole, id, round, {first}, true);
            break;
        case 6:
            adoptPlan(whole, id, placeTheRest(view, random, {}).plan);
            break;
        default:
            movePeople(whole, id, round, {first}, random.below(teams + 2) + noPlace);
            return {first};
        }
        return named;
    }

    /// Broken rules, uneven sizes and the spread, from their definitions.
    static std::array<qint64, 3> priceOf(const ActivityView& data, const Split& split)
    {
        std::array<qint64, 3> price{};
        for (const Rule& rule : data.rules) {
            const bool together = split.placeOf(rule.members[0].id) == split.placeOf(rule.members[1].id);
            price[0] += together == (rule.kind == RuleKind::Together) ? 0 : 1;
        }
        std::vector<qint64> totals;
        for (const People& team : split.teams) {
            price[1] += qint64{count(team)} * count(team);
            totals.push_back(0);
            for (const PersonId id : team)
                totals.back() += data.roster.find(id)->rating.value_or(Rating()).milli;
        }
        // Three or more compare averages, here times a multiple of any size. An empty team has none.
        if (split.teams.size() > 2) {
            constexpr qint64 anySize = 232'792'560;
            std::vector<qint64> averages;
            for (int team = 0; team < count(totals); ++team) {
                if (!split.teams[team].empty())
                    averages.push_back(totals[team] * anySize / count(split.teams[team]));
            }
            totals = averages;
        }
        price[2] = std::ranges::max(totals) - std::ranges::min(totals);
        return price;
    }

    static std::array<qint64, 3> lowestPrice(const ActivityView& data, Split split, std::span<const PersonId> waiting)
    {
        if (waiting.empty())
            return priceOf(data, split);
        std::array<qint64, 3> lowest{std::numeric_limits<qint64>::max()};
        for (int team = 0; team < count(split.teams); ++team) {
            split.move(waiting.front(), team);
            lowest = std::min(lowest, lowestPrice(data, split, waiting.subspan(1)));
        }
        return lowest;
    }

private slots:
    void nobodyMovesWhoWasNotNamed()
    {
        for (int kind = 0; kind < 7; ++kind) {
            Random random = Random::seeded(kind);
            Class whole = drawnClass(kind, random);
            for (int step = 0; step < 70; ++step) {
                const Seats before = seatsOf(whole);
                People named;
                whole = edited(whole, {}, [&](Class& next, ActivityId id) { named = actAtRandom(next, id, random); });
                const QByteArray where = QString("Class %1, step %2").arg(kind).arg(step).toUtf8();

                Seats after = seatsOf(whole);
                for (const auto& [seat, team] : before)
                    QVERIFY2(after[seat] == team || std::ranges::count(named, seat.second) > 0, where);
                QVERIFY2(!checkInvariants(whole), where);

                const ShownView shown(viewOf(whole), Audience::Teacher);
                const int round = count(shown.plan.rounds) - 1;
                QStringList titles;
                for (const CardContent& card : cardsFor(shown, round, judge(shown, round)))
                    titles += card.title;
                QVERIFY2(titles.removeDuplicates() == 0, where);
                QCOMPARE(Programme(shown).handout(Audience::Pupils).rounds.size(), shown.plan.rounds.size());
            }
        }
    }

    void placeTheRestIsAsGoodAsBruteForce()
    {
        int compared = 0;
        for (int seed = 0; seed < 250; ++seed) {
            Random random = Random::seeded(seed);
            const int teams = 2 + random.below(3);
            const int people = seed % 5 == 0 ? 30 : 7 + random.below(8);
            DrawRequest data = workshop(people, teams, 1);
            rateByChance(data, 100, random);
            const std::vector<int> order = random.permutation(people);
            const int waiting = 1 + random.below(6);
            for (int rule = 0; rule < std::min(waiting, 3); ++rule) {
                if (random.below(2) == 0)
                    addRule(data, random.below(2) == 0 ? RuleKind::Apart : RuleKind::Together,
                            {order[rule], order[rule + 1 + random.below(3)]});
            }

            Split split{std::vector<People>(teams), {}};
            for (int at = waiting; at < people; ++at)
                split.move(data.roster.people[order[at]].id, random.below(teams));
            data.plan.rounds = {split};
            const std::array<qint64, 3> lowest = lowestPrice(data, split, unplaced(split, data.roster));
            const Split placed = placeTheRest(data, random, {}).plan.rounds.front();

            for (const PersonId id : Seating(split).people)
                QCOMPARE(placed.placeOf(id), split.placeOf(id));
            QCOMPARE(unplaced(placed, data.roster).empty(), lowest[0] == 0);
            if (lowest[0] == 0) {
                QVERIFY2(priceOf(data, placed) == lowest, QByteArray::number(seed));
                ++compared;
            }
        }
        QVERIFY(compared > 200);
    }

    void placeTheRestLeavesALockedTeamAsItIs()
    {
        for (int seed = 0; seed < 10; ++seed) {
            Random random = Random::seeded(seed);
            DrawRequest data = workshop(28, 4, 1);
            rateByChance(data, 10, random);
            Split split{std::vector<People>(4), {}};
            for (int at = 0; at < 3; ++at) {
                split.move(data.roster.people[at].id, 0);
                data.rules.push_back({RuleKind::Pin, {{data.roster.people[at].id}}, 0});
            }
            data.plan.rounds = {split};
            const Split placed = placeTheRest(data, random, {}).plan.rounds.front();
            QCOMPARE(placed.teams.front(), split.teams.front());
            QVERIFY(unplaced(placed, data.roster).empty());
        }
    }

    void nobodyTakesTheLockedSeatOfSomeoneWhoFitsNowhere()
    {
        for (int seed = 0; seed < 30; ++seed) {
            Random random = Random::seeded(seed);
            DrawRequest data = workshop(10, 3, 1);
            rateByChance(data, 10, random);
            const auto id = [&](int at) { return data.roster.people[at].id; };
            data.plan.rounds = {{{{id(0), id(9)}, {id(1), id(2), id(3)}, {id(4), id(5), id(6)}}, {}}};
            for (const int locked : {0, 9})
                data.rules.push_back({RuleKind::Pin, {{id(locked)}}, 0});
            for (const int rival : {0, 1, 4})
                data.rules.push_back({RuleKind::Apart, {{id(7)}, {id(rival)}}});
            const Split placed = placeTheRest(data, random, {}).plan.rounds.front();
            QCOMPARE(placed.teams.front(), (People{id(0), id(9)}));
            QCOMPARE(unplaced(placed, data.roster), People{id(7)});
        }
    }

    void emptyTeamsAreFilledAsLevelAsADrawWould()
    {
        for (int seed = 0; seed < 5; ++seed) {
            Random random = Random::seeded(seed);
            DrawRequest request = workshop(30, 5, 1);
            rateByChance(request, 10, random);
            const Split drawn = drawSeeded(request, seed)->plan.rounds.front();

            ActivityView data = request;
            editView(data, startWithEmptyTeams);
            QCOMPARE(sizesOf(data.plan.rounds.front()), std::vector(5, 0));
            QVERIFY(priceOf(data, placeTheRest(data, random, {}).plan.rounds.front()) == priceOf(data, drawn));
        }
    }

    void aNewTeamGoesOnWithTheSeriesOfNames()
    {
        ActivityView data = workshop(6, 3, 1);
        editView(data, [](Class& whole, ActivityId id) {
            startWithEmptyTeams(whole, id);
            nameTeams(whole, id, {"Group 1", "Group 2", "Group 3"});
            removeTeam(whole, id, 1);
            addTeam(whole, id);
        });
        QCOMPARE((QStringList{data.teams.name(0), data.teams.name(1), data.teams.name(2)}),
                 (QStringList{"Group 1", "Group 3", "Group 4"}));
        QCOMPARE(data.options.teamCount, 3);
    }
};

FAIRTEAMS_TEST(ByHandTest)
#include "ByHandTest.moc"
