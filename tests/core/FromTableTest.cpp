#include "core/edit/GameEdits.h"
#include "core/edit/Invariants.h"
#include "core/edit/Loss.h"
#include "core/plan/games/Finals.h"
#include "core/plan/games/Fixtures.h"
#include "core/plan/games/Groups.h"
#include "core/plan/games/WinnersUp.h"
#include "core/store/ClassFormat.h"
#include "core/view/HandoutGames.h"
#include "tests/support/DealtClass.h"
#include "tests/support/Suite.h"
#include "tests/support/Views.h"

#include <numeric>
#include <set>
#include <span>

using namespace fairteams;
using namespace fairteams::testing;

/// Groups, finals, winners moving up and circuits, for 3 to 20 teams.
class FromTableTest : public QObject
{
    Q_OBJECT

    static constexpr ActivityId only{1};

    static Class scheduled(int teams, const GameOptions& options)
    {
        Class whole = asClass(dealtClass(numberedPupils(2 * teams), teams));
        whole.activities.front().options.teamCount = teams;
        scheduleGames(whole, only, options);
        return whole;
    }

    static Games gamesOf(const Class& whole) { return planOf(whole.activities.front()).rounds.back().games; }

    static void scoreAll(Class& whole, Random& random)
    {
        const int round = count(whole.activities.front().rounds) - 1;
        for (int at = 0; at < count(gamesOf(whole)); ++at) {
            if (!gamesOf(whole)[at].score)
                setScore(whole, only, round, at, GameScore{random.below(3), random.below(3)});
            if (const Game game = gamesOf(whole)[at]; game.needsWinner() && !game.winningSide())
                decideDraw(whole, only, at, static_cast<Side>(random.below(2)));
        }
    }

    static bool eachPlaysOnceARound(const Games& games, int pitches)
    {
        std::set<std::pair<int, int>> busy;
        return std::ranges::all_of(games, [&](const Game& game) {
            return busy.emplace(game.slot, game.first).second && busy.emplace(game.slot, game.second).second &&
                   (!game.referee || busy.emplace(game.slot, *game.referee).second) && game.pitch < pitches;
        });
    }

    static HandoutGames shown(const Class& whole) { return handoutGames(ShownView(viewOf(whole), Audience::Pupils)); }

    /// Whether the teams that are left can be paired without a rematch.
    static bool canAvoidRematch(std::vector<int> teams, const std::set<std::pair<int, int>>& met)
    {
        if (teams.empty())
            return true;
        const int last = teams.back();
        teams.pop_back();
        return std::ranges::any_of(teams, [&](int other) {
            std::vector<int> rest = teams;
            std::erase(rest, other);
            return !met.contains(std::minmax(last, other)) && canAvoidRematch(rest, met);
        });
    }

private slots:
    void finalsPlaceEveryTeamAndACorrectionAsks()
    {
        int corrections = 0;
        for (int teams = 3; teams <= 20; ++teams) {
            for (const FromTable choice : {FromTable::Finals, FromTable::SemiFinals}) {
                Random random = Random::seeded(2 * teams + static_cast<int>(choice));
                const int groups = teams > 9 ? 2 + random.below(3) : 1 + random.below(std::min(2, teams / 2));
                const int pitches = 1 + random.below(teams / 2);
                Class whole = scheduled(teams, {.format = GameFormat::League, .pitches = pitches, .groups = groups});
                const int league = count(gamesOf(whole));
                scoreAll(whole, random);
                QVERIFY(goOnFromTable(whole, only, choice));
                while (!shown(whole).isOver()) {
                    scoreAll(whole, random);
                    QVERIFY(goToNextGames(whole, only));
                }
                const Games games = gamesOf(whole);
                QVERIFY(eachPlaysOnceARound(games, pitches) && !checkInvariants(whole));
                QVERIFY(*decodeClass(*encodeClass(whole)) == whole);
                std::set<int> finalists;
                for (const Game& game : std::span(games).subspan(league))
                    finalists.insert({game.first, game.second});
                QCOMPARE(count(finalists), teams);
                const HandoutGames result = shown(whole);
                for (int place = 1; place <= teams; ++place)
                    QCOMPARE(result.table[place - 1].standing.rank, place);
                const auto final = std::ranges::find(games, games.back().slot, &Game::slot);
                QVERIFY(final->place == 1 && result.winners.size() == 1);
                QCOMPARE(result.table.front().standing.entrant, final->winner());

                for (int tried = 0; tried < 4; ++tried) {
                    Class corrected = whole;
                    const int at = random.below(count(games));
                    setScore(corrected, only, 0, at,
                             GameScore{games[at].score->second, games[at].score->first + random.below(9)});
                    const Games after = gamesOf(corrected);
                    const auto stays = [&](const Game& game) {
                        return std::ranges::any_of(after, [&](const Game& other) {
                            return &game == &games[at] || (other.step == game.step && other.score == game.score &&
                                                           other.first == game.first && other.second == game.second);
                        });
                    };
                    const bool changesLater = !std::ranges::all_of(games, stays);
                    QCOMPARE(!lossOf(whole, corrected, only).empty(), changesLater);
                    QVERIFY(eachPlaysOnceARound(after, pitches) && !checkInvariants(corrected));
                    corrections += changesLater ? 1 : 0;
                }
            }
        }
        QVERIFY2(corrections > 20, qPrintable(QString::number(corrections)));
    }

    void winnersMoveUpWithoutARematchWhileThatIsPossible()
    {
        for (int teams = 3; teams <= 20; ++teams) {
            Random random = Random::seeded(teams);
            Games games;
            std::set<std::pair<int, int>> met;
            std::vector<int> rests(teams);
            for (int round = 0; round < std::min(teams - 1, 11); ++round) {
                std::vector<int> playing;
                bool hasRematch = false;
                Games next = neighbourGames(random.permutation(teams), games);
                for (Game& game : next) {
                    game.slot = round;
                    playing.insert(playing.end(), {game.first, game.second});
                    hasRematch |= met.contains(std::minmax(game.first, game.second));
                }
                QCOMPARE(count(next), teams / 2);
                QVERIFY(!hasRematch || !canAvoidRematch(playing, met));
                for (const Game& game : next)
                    met.insert(std::minmax(game.first, game.second));
                games.insert(games.end(), next.begin(), next.end());
                for (int team = 0; team < teams; ++team)
                    rests[team] += std::ranges::count(playing, team) == 0 ? 1 : 0;
            }
            QVERIFY(eachPlaysOnceARound(games, 1) && std::ranges::max(rests) <= 1);
        }
        const Games first = neighbourGames({3, 0, 2, 1}, {});
        QVERIFY(first[0].first == 3 && first[0].second == 0 && first[1].first == 2);
    }

    void aRoundOfWinnersMovingUpThatWasPlayedStays()
    {
        Random random = Random::seeded(1);
        Class whole = scheduled(6, {.format = GameFormat::Matches});
        scoreAll(whole, random);
        QVERIFY(goOnFromTable(whole, only, FromTable::WinnersUp));
        QVERIFY(!goToNextGames(whole, only));
        scoreAll(whole, random);
        const Games played = gamesOf(whole);
        setScore(whole, only, 0, 0, GameScore{0, 50});
        const Games after = gamesOf(whole);
        QVERIFY(std::ranges::equal(std::span(played).subspan(3), std::span(after).subspan(3)));
        QVERIFY(goToNextGames(whole, only));
        QCOMPARE(gamesOf(whole)[6].first, standingsOf(viewOf(whole)).front().entrant);
    }

    void inDoublesFirstAndFourthPlaySecondAndThird()
    {
        ActivityView data = dealtClass(numberedPupils(9), 4, 3, 1);
        data.options.by = SplitBy::TeamSize;
        data.options.teamSize = 2;
        data.options.rounds = 3;
        data.options.games.format = GameFormat::Matches;
        for (Split& round : data.plan.rounds)
            round.games = {{0, 1, 0, 0}, {2, 3, 0, 1}};
        Class whole = asClass(data);
        setScore(whole, only, 0, 0, GameScore{21, 3});
        setScore(whole, only, 0, 1, GameScore{21, 19});
        const Split before = viewOf(whole).plan.rounds.front();
        QVERIFY(goOnFromTable(whole, only, FromTable::WinnersUp));
        const Plan plan = viewOf(whole).plan;
        QVERIFY(plan.rounds.size() == 2 && whole.activities.front().options.rounds == 2);
        QVERIFY(plan.rounds[1].bench.size() == 1 && plan.rounds[1].bench != before.bench);
        for (const int team : {0, 1}) {
            const People& pair = plan.rounds[1].teams[team];
            QCOMPARE((std::set{before.placeOf(pair[0]), before.placeOf(pair[1])}), (std::set{0, 2}));
        }

        const People partners = plan.rounds[1].teams[0];
        whole.rules = {makeRule(RuleKind::Apart, partners, data.roster)};
        setScore(whole, only, 0, 0, GameScore{21, 4});
        const Split kept = viewOf(whole).plan.rounds[1];
        QVERIFY(kept.placeOf(partners[0]) != kept.placeOf(partners[1]));
        QVERIFY(std::ranges::all_of(kept.teams, [](const People& team) { return team.size() == 2; }));
    }

    void groupsAreLevelAndOutlastAMove()
    {
        ActivityView data;
        data.roster = typedRoster("A: 9\nB: 8\nC: 7\nD: 3\nE: 2\nF: 1");
        data.options.games = {.format = GameFormat::League, .groups = 2};
        Split split;
        for (const Participant& person : data.roster.people)
            split.teams.push_back({person.id});
        const std::vector<int> groups = groupsOf(data, split);
        int total = 0;
        for (int team = 0; team < 6; ++team)
            total += groups[team] == 1 ? static_cast<int>(data.roster.people[team].rating->milli / 1000) : 0;
        QVERIFY(std::ranges::count(groups, 1) == 3 && std::abs(total - 15) == 1);
        data.plan.rounds = {split};
        split.games = withGamesFitted(data)->rounds.front().games;
        std::swap(split.teams[0], split.teams[4]);
        QCOMPARE(groupsOf(data, split), groups);
    }

    void aCircuitTakesEveryTeamToEveryStation()
    {
        for (int teams = 3; teams <= 20; ++teams) {
            for (const int stations : {1, 4, 7, teams}) {
                const HandoutGames circuit =
                    shown(scheduled(teams, {.format = GameFormat::Circuit, .stations = numberedPupils(stations)}));
                std::set<std::pair<QString, QString>> visits;
                for (const FixtureSlot& turn : circuit.timetable) {
                    std::set<QString> busy;
                    for (const Station& station : turn.stations) {
                        QVERIFY(count(station.teams) <= (teams + stations - 1) / stations);
                        for (const HandoutSide& team : station.teams)
                            QVERIFY(busy.insert(team.name).second && visits.emplace(team.name, station.name).second);
                    }
                }
                QCOMPARE(count(visits), teams * stations);
            }
        }
    }
};

FAIRTEAMS_TEST(FromTableTest)

#include "FromTableTest.moc"
