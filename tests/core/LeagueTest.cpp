#include "core/plan/games/League.h"
#include "core/plan/games/Fixtures.h"
#include "core/plan/games/Standings.h"
#include "tests/support/Suite.h"

#include <set>

using namespace fairteams;

class LeagueTest : public QObject
{
    Q_OBJECT

    template <typename Check>
    static void forEachLeague(Check check)
    {
        for (int teams = 2; teams <= 20; ++teams) {
            for (int pitches = 1; pitches <= 10; ++pitches) {
                for (const bool twice : {false, true}) {
                    const GameOptions options{GameFormat::League, pitches, twice};
                    check(teams, options, leagueGames(teams, options));
                    QVERIFY2(!QTest::currentTestFailed(), qPrintable(QString("%1 on %2").arg(teams).arg(pitches)));
                }
            }
        }
    }

    static void verifyPairings(int teams, const GameOptions& options, const Games& games)
    {
        std::map<std::pair<int, int>, int> meetings;
        std::set<std::pair<int, int>> busy;
        std::set<std::pair<int, int>> taken;
        for (const Game& game : games) {
            QVERIFY(game.first != game.second && std::max(game.first, game.second) < teams);
            ++meetings[std::minmax(game.first, game.second)];
            QVERIFY(busy.emplace(game.slot, game.first).second && busy.emplace(game.slot, game.second).second);
            QVERIFY(!game.referee || busy.emplace(game.slot, *game.referee).second);
            QVERIFY(taken.emplace(game.slot, game.pitch).second);
        }
        QCOMPARE(count(meetings), teams * (teams - 1) / 2);
        for (const auto& [pair, times] : meetings)
            QCOMPARE(times, options.twice ? 2 : 1);
    }

    static int rangeOf(const std::vector<int>& values) { return std::ranges::max(values) - std::ranges::min(values); }

    /// Each result is two teams and their scores.
    static std::vector<LeagueStanding> tableOf(const std::vector<std::array<int, 4>>& results, LeaguePoints points = {})
    {
        Split split{std::vector<People>(4), {}};
        for (const auto& [first, second, own, other] : results)
            split.games.push_back({first, second, count(split.games), 0, {}, GameScore{own, other}});
        const Roster nobody;
        return standingsOf({{split}}, RosterIndex(nobody), points);
    }

    static QList<int> column(const std::vector<LeagueStanding>& table, int LeagueStanding::*field)
    {
        QList<int> values;
        for (const LeagueStanding& row : table)
            values += row.*field;
        return values;
    }

private slots:
    void everyPairMeetsInTheFewestSlots()
    {
        forEachLeague([](int teams, const GameOptions& options, const Games& games) {
            verifyPairings(teams, options, games);
            const int atOnce = std::min(options.pitches, teams / 2);
            QCOMPARE(games.back().slot + 1, (count(games) + atOnce - 1) / atOnce);
            QVERIFY(std::ranges::max(games, {}, &Game::pitch).pitch < atOnce);
        });
    }

    void restsAreSpread()
    {
        forEachLeague([](int teams, const GameOptions& options, const Games& games) {
            const int atOnce = std::min(options.pitches, teams / 2);
            std::vector last(teams, -1);
            std::vector played(teams, 0);
            for (int at = 0; at < count(games); ++at) {
                for (const int team : {games[at].first, games[at].second}) {
                    const int rest = games[at].slot - last[team] - 1;
                    QVERIFY(rest <= (teams / 2 + atOnce) / atOnce - (last[team] < 0 ? 0 : 1));
                    QVERIFY(last[team] < 0 || options.pitches > 1 || teams < 5 || rest > 0);
                    last[team] = games[at].slot;
                    ++played[team];
                }
                if (at + 1 == count(games) || games[at + 1].slot != games[at].slot)
                    QVERIFY(rangeOf(played) <= 2);
            }
        });
    }

    void pitchesVaryAndRefereesTakeTurns()
    {
        forEachLeague([](int teams, const GameOptions& options, const Games& games) {
            const int atOnce = std::min(options.pitches, teams / 2);
            std::vector visits(teams, std::vector(atOnce, 0));
            std::vector duties(teams, 0);
            for (const Game& game : games) {
                ++visits[game.first][game.pitch];
                ++visits[game.second][game.pitch];
                QCOMPARE(game.referee.has_value(),
                         game.pitch < teams - 2 * std::ranges::count(games, game.slot, &Game::slot));
                if (game.referee)
                    ++duties[*game.referee];
            }
            QVERIFY(rangeOf(duties) <= 2);
            for (const std::vector<int>& ofTeam : visits)
                QVERIFY(rangeOf(ofTeam) <= 3);
        });
    }

    void otherPitchesKeepTheScores()
    {
        forEachLeague([](int teams, const GameOptions& options, Games games) {
            const int scored = count(games) / 3;
            for (int at = 0; at < scored; ++at)
                games[at].score = GameScore{at, 1};
            GameOptions later = options;
            later.pitches = options.pitches % 3 + 1;
            const Games changed = leagueGames(teams, later, games);
            verifyPairings(teams, later, changed);
            QVERIFY(std::equal(games.begin(), games.begin() + scored, changed.begin()));
            for (int at = scored; at < count(changed); ++at)
                QVERIFY(!changed[at].score && changed[at].pitch < later.pitches);
        });
    }

    void gamesShareTheMinutes()
    {
        QCOMPARE(gameMinutes(41, 6), 6);
        QCOMPARE(gameMinutes(40, 6), 5);
        QCOMPARE(gameMinutes(10, 1), 10);
        QCOMPARE(gameMinutes(10, 6), 0);
        QCOMPARE(gameMinutes(10, 0), 0);
    }

    void scoresAreReadAsTyped()
    {
        for (const char* text : {"21:15", " 21 : 15 ", "21-15", "21–15", "21 15"})
            QCOMPARE(*parseScore(text), (GameScore{21, 15}));
        for (const char* text : {"", "2115", "21:", "-1:2", "1000:0", "1:2:3"})
            QVERIFY2(!parseScore(text), text);
    }

    void theTableCounts()
    {
        const std::vector<LeagueStanding> table = tableOf({{0, 1, 1, 3}, {2, 3, 2, 2}, {1, 2, 0, 1}});
        QCOMPARE(column(table, &LeagueStanding::entrant), QList({2, 1, 3, 0}));
        QCOMPARE(column(table, &LeagueStanding::points), QList({4, 3, 1, 0}));
        QCOMPARE(column(table, &LeagueStanding::won), QList({1, 1, 0, 0}));
        QCOMPARE(column(table, &LeagueStanding::drawn), QList({1, 0, 1, 0}));
        QCOMPARE(column(table, &LeagueStanding::lost), QList({0, 1, 0, 1}));
        QCOMPARE(table.back().difference(), -2);
        QCOMPARE(column(tableOf({{0, 1, 1, 3}, {2, 3, 2, 2}}, {5, 2, 1}), &LeagueStanding::points),
                 QList({5, 2, 2, 1}));
    }

    void tiesFollowTheStatedRule()
    {
        QCOMPARE(column(tableOf({{0, 1, 1, 0}, {2, 3, 2, 0}}), &LeagueStanding::entrant), QList({2, 0, 1, 3}));
        QCOMPARE(column(tableOf({{0, 1, 1, 0}, {2, 3, 3, 2}}), &LeagueStanding::entrant), QList({2, 0, 3, 1}));
        QCOMPARE(column(tableOf({{0, 1, 0, 1}, {0, 2, 1, 0}, {1, 3, 0, 1}}), &LeagueStanding::entrant),
                 QList({3, 1, 0, 2}));
        QCOMPARE(column(tableOf({{0, 1, 1, 0}, {2, 3, 1, 0}}), &LeagueStanding::rank), QList({1, 1, 3, 3}));
    }
};

FAIRTEAMS_TEST(LeagueTest)
#include "LeagueTest.moc"
