#include "core/edit/GameEdits.h"
#include "core/export/GameExports.h"
#include "core/plan/games/Fixtures.h"
#include "core/store/ClassFile.h"
#include "core/store/ClassFormat.h"
#include "tests/support/CommandLine.h"
#include "tests/support/Folders.h"
#include "tests/support/Matches.h"
#include "tests/support/Suite.h"
#include "tests/support/Views.h"

#include <QTemporaryDir>

using namespace fairteams;
using namespace fairteams::testing;

class GameFilesTest : public QObject
{
    Q_OBJECT

    /// Team 3 has beaten Team 1 by 4 to 2.
    static ActivityView startedLeague()
    {
        DrawRequest request = doublesFor(6, 1);
        request.options.games = {GameFormat::League, 1, false, 7, {2, 1, 0}, true};
        ActivityView data = request;
        data.plan = drawSeeded(request, 1)->plan;
        testing::editView(data, [&](Class& whole, ActivityId id) { setScore(whole, id, 0, 0, GameScore{4, 2}); });
        return data;
    }

    static QByteArray compact(const QJsonValue& list)
    {
        return QJsonDocument(list.toArray()).toJson(QJsonDocument::Compact);
    }

private slots:
    void theCommandLinePrintsALeague()
    {
        const CliRun run = runCli("split - --teams 4 --league --format json", numberedPeople(12));
        QCOMPARE(run.round()["games"].toArray().size(), 6);
        QVERIFY(
            compact(run.round()["games"]).startsWith(R"([{"pitch":1,"slot":1,"teams":[1,4]},{"pitch":2,"slot":1,)"));
        const CliRun twice = runCli("split - --teams 5 --league --twice --pitches 1 --minutes 79", numberedPeople(12));
        QCOMPARE(twice.output.count("(referee: Team"), 20);
        QVERIFY(twice.output.contains("Round 20, Pitch 1") && twice.output.contains("Each game lasts 3 min."));
        QVERIFY(!runCli("split - --teams 4 --format json", numberedPeople(12)).round().contains("games"));
    }

    void theCommandLinePrintsMatches()
    {
        const CliRun run = runCli("split - --size 2 --matches --pitches 2 --rounds 3 --format json --hide-ratings",
                                  numberedPeople(13, true));
        QCOMPARE(compact(run.round(2)["games"]),
                 R"([{"pitch":1,"slot":1,"teams":[1,2]},{"pitch":2,"slot":1,"teams":[3,4]}])");
        QCOMPARE(run.round(2)["bench"].toArray().size(), 5);
        QVERIFY(!run.json().contains("table"));
        QVERIFY(runCli("split - --size 2 --matches", numberedPeople(8, true)).output.contains("Opponents are equal"));
    }

    void badRequestsAreRefused()
    {
        for (const auto& [flags, words] : {std::pair("--teams 4 --league --matches", "Choose one"),
                                           {"--teams 4 --pitches 2", "--pitches goes with"},
                                           {"--teams 4 --matches --twice", "--twice goes with"},
                                           {"--teams 4 --league --pitches 0", "whole number"},
                                           {"--teams 4 --league --minutes 4", "at least 5 min"},
                                           {"--teams 4 --matches --rounds 2 --stations", "do not go together"},
                                           {"--teams 1 --league", "at least two teams"},
                                           {"--teams 1 --matches", "at least two teams"},
                                           {"--teams 4 --saved", "no teams"},
                                           {"--teams 51 --league", "limit of 50"}}) {
            const CliRun run = runCli(QString("split - ") + flags, numberedPeople(60));
            QCOMPARE(run.status, 2);
            QVERIFY2(run.errors.contains(words), qPrintable(run.errors));
        }
    }

    void savedScoresReachTextAndJson()
    {
        const QTemporaryDir folder;
        QVERIFY(saveClass(folder.filePath("a.fairteams"), asClass(startedLeague()), {}));
        const CliRun json = runCli("split a.fairteams --saved --format json", {}, folder.path());
        QVERIFY(compact(json.round()["games"])
                    .startsWith(R"([{"pitch":1,"referee":2,"score":[4,2],"slot":1,"teams":[3,1]})"));
        QVERIFY(
            compact(json.json()["table"])
                .startsWith(
                    R"([{"difference":2,"drawn":0,"lost":0,"name":"Team 3","played":1,"points":2,"rank":1,"team":3,"won":1})"));
        const QByteArray text = runCli("split a.fairteams --saved", {}, folder.path()).output;
        QVERIFY(text.contains("- Round 1, Pitch 1: Team 3 – Team 1, 4 : 2 (referee: Team 2)\n"));
        QVERIFY(text.contains("- 1. Team 3: Played 1, Won 1, Drawn 0, Lost 0, Difference +2, Points 2\n"));
        QCOMPARE(runCli("split a.fairteams --saved --format xlsx --output a.xlsx", {}, folder.path()).status, 0);
        QVERIFY(runCli("read a.xlsx --sheet Table --name-column Team --skill-column Points", {}, folder.path())
                    .output.contains(R"("name":"Team 3","skill":2)"));
    }

    void theWorkbookHasScoresAsNumbers()
    {
        const OutputTable table = fixturesTable(handoutGames(ShownView(startedLeague(), Audience::Pupils)));
        QCOMPARE(count(table), 4);
        const Rating one = Rating::whole(1);
        QVERIFY(table[1] == OutputRow({one, one, one, "Team 3", "Team 1", Rating::whole(4), Rating::whole(2), "Team 2",
                                       QString()}));
    }

    void damagedGamesAreRefused()
    {
        const auto whole = asClass(startedLeague());
        const QByteArray bytes = *encodeClass(whole);
        QVERIFY(*decodeClass(bytes) == whole);
        for (const auto& [from, to] : {std::pair("\"teams\":[3,1]", "\"teams\":[4,1]"),
                                       {"\"teams\":[3,1]", "\"teams\":[1,1]"},
                                       {"\"teams\":[3,1]", "\"teams\":[3]"},
                                       {"\"score\":[4,2]", "\"score\":[4,-2]"},
                                       {"\"referee\":2", "\"referee\":9"},
                                       {"\"slot\":2", "\"slot\":1"},
                                       {"\"points\":[2,1,0]", "\"points\":[2]"},
                                       {"\"league\"", "\"cup\""}}) {
            QVERIFY2(bytes.contains(from), from);
            QVERIFY2(decodeClass(QByteArray(bytes).replace(from, to)).problem().text.contains("games"), to);
        }
    }

    void theCommandLineHasGroupsAndACircuit()
    {
        const QJsonArray games = runCli("split - --teams 6 --league --groups 2 --format json", numberedPeople(12))
                                     .round()["games"]
                                     .toArray();
        QCOMPARE(games.size(), 6);
        QCOMPARE(games[0]["group"].toInt() + games[1]["group"].toInt(), 3);
        QVERIFY(
            runCli("split - --teams 3 --league --groups 2", numberedPeople(12)).errors.contains("at least 4 teams"));
        QVERIFY(runCli("split - --teams 4 --groups 2", numberedPeople(12)).errors.contains("--league only"));

        const CliRun circuit = runCli("split - --teams 2 --circuit Rope,Mat --format json", numberedPeople(6));
        QCOMPARE(compact(circuit.round()["circuit"]),
                 R"([{"slot":1,"station":"Rope","team":1},{"slot":1,"station":"Mat","team":2},)"
                 R"({"slot":2,"station":"Mat","team":1},{"slot":2,"station":"Rope","team":2}])");
        QVERIFY(
            runCli("split - --teams 2 --circuit Rope,Mat", numberedPeople(6)).output.contains("Round 2, Rope: Team 2"));
    }
};

FAIRTEAMS_TEST(GameFilesTest)
#include "GameFilesTest.moc"
