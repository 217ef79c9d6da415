#include "tests/support/CommandLine.h"
#include "core/store/ClassFile.h"
#include "tests/support/Folders.h"
#include "tests/support/Suite.h"

#include <QTemporaryDir>

#include <set>

using namespace fairteams;
using namespace fairteams::testing;

/// The real program's results. CommandLineFailureTest has what it refuses.
class CommandLineTest : public QObject
{
    Q_OBJECT

    const QByteArray m_six = "Alice, 9\nBob, 7\nCarol, 8\nDan, 5\nEve, 6\nFrank, 4\n";

    static CliRun split(const QByteArray& people, const QString& options)
    {
        return runCli("split - --format json " + options, people);
    }

    /// The first rounds of 30 seeded draws.
    static std::vector<QJsonValue> manySplits(const QByteArray& people, const QString& options)
    {
        std::vector<QJsonValue> rounds(30);
        std::vector<QJsonObject> draws = split(people, options + " --seed 1 --draws 30").draws();
        QTest::qCompare(draws.size(), rounds.size(), "draws", "30", __FILE__, __LINE__);
        draws.resize(rounds.size());
        std::ranges::transform(draws, rounds.begin(), [](const QJsonObject& draw) { return draw["rounds"][0]; });
        return rounds;
    }

    static QList<int> sizes(int people, const QString& options)
    {
        QList<int> result;
        for (const QStringList& team : teamsOfRound(split(numberedPeople(people), options).round()))
            result += team.size();
        return result;
    }

    static QVariantList ofTeams(const QJsonValue& round, const char* key)
    {
        QVariantList values;
        for (const auto& team : round["teams"].toArray())
            values += team.toObject().value(key).toVariant();
        return values;
    }

    static std::set<int> teamsHolding(const QJsonValue& round, const QStringList& names)
    {
        std::set<int> teams;
        for (const QString& name : names)
            teams.insert(teamOfName(round, name));
        return teams;
    }

private slots:
    void balancesTheSixFriends()
    {
        const CliRun run = split(m_six, "--teams 3 --names 'Sharks, Wolves, Eagles'");
        QCOMPARE(run.status, 0);
        QCOMPARE(ofTeams(run.round(), "name"), (QVariantList{"Sharks", "Wolves", "Eagles"}));
        QCOMPARE(ofTeams(run.round(), "total"), (QVariantList{13, 13, 13}));
        QCOMPARE(ofTeams(run.round(), "average"), (QVariantList{6.5, 6.5, 6.5}));
        QCOMPARE(run.round().value("spread"), QJsonValue(0));
        QCOMPARE(run.round().value("best"), QJsonValue(true));
        QVERIFY(run.output.contains(R"({"index":2,"leader":false,"name":"Carol","skill":8})"));
        QCOMPARE(ofTeams(split(m_six, "--teams 2 --names Sharks").round(), "name"), (QVariantList{"Sharks", "Team 2"}));
        QCOMPARE(ofTeams(split("A: 9\nB: 8\nC: 7\nD: 6\nE: 5\nF: 1", "--teams 2").round(), "total"),
                 (QVariantList{18, 18}));
    }

    void makesTheSizesAskedFor()
    {
        QCOMPARE(sizes(28, "--teams 4"), (QList{7, 7, 7, 7}));
        QCOMPARE(sizes(11, "--teams 4"), (QList{3, 3, 3, 2}));
        QCOMPARE(sizes(10, "--size 3"), (QList{3, 3, 2, 2}));
        QCOMPARE(sizes(10, "--size 3 --leftover last"), (QList{3, 3, 3, 1}));
        QCOMPARE(sizes(10, "--size 3 --leftover join"), (QList{4, 3, 3}));
        QCOMPARE(sizes(10, "--sizes 5,3,2"), (QList{5, 3, 2}));
        const QJsonObject benched = split(numberedPeople(10), "--size 3 --leftover bench").round();
        QCOMPARE(namesOfMembers(benched["bench"]).size(), 1);
        QVERIFY(benched["spread"].isNull());
    }

    void keepsRulesOnEveryDraw()
    {
        const QByteArray people = "Ava\nBen\nCy\nDee\nEli\nFay\nGus\nHal";
        for (const QJsonValue& round : manySplits(numberedPeople(10, true), "--teams 2 --apart 'P9, P10'"))
            QCOMPARE(teamsHolding(round, {"P9", "P10"}), (std::set{0, 1}));
        for (const QJsonValue& round : manySplits("*A\n*B\n*C\n*D\n" + people, "--teams 4"))
            QCOMPARE(teamsHolding(round, {"A", "B", "C", "D"}), (std::set{0, 1, 2, 3}));
        for (const QJsonValue& round : manySplits(people, "--size 4 --together 'ava, BEN' --pin Ben=2"))
            QCOMPARE(teamsHolding(round, {"Ava", "Ben"}), std::set{1});
        for (const QJsonValue& round : manySplits(people, "--teams 2 --together Ava,Ben --together Ben,Cy"))
            QCOMPARE(teamsHolding(round, {"Ava", "Ben", "Cy"}).size(), 1U);
        for (const QJsonValue& round : manySplits(people, "--teams 2 --apart Ava,Ben --apart Ben,Cy --apart Cy,Dee")) {
            QCOMPARE(teamsHolding(round, {"Ava", "Cy"}), std::set{1 - teamOfName(round, "Ben")});
            QCOMPARE(teamOfName(round, "Dee"), teamOfName(round, "Ben"));
        }
    }

    void mixesColumnsAndSplitsTheStrongest()
    {
        const QByteArray table = "Name,Rating,Gender\nA,9,F\nB,1,F\nC,6,M\nD,4,M\n";
        for (const QJsonValue& round : manySplits(table, "--teams 2 --mix gender"))
            QCOMPARE(teamsHolding(round, {"A", "B"}).size(), 2U);
        for (const QJsonValue& round :
             manySplits("A: 10\nB: 9\nC: 7\nD: 7\nE: 6\nF: 1", "--teams 2 --split-strongest")) {
            QCOMPARE(teamsHolding(round, {"A", "B"}).size(), 2U);
            QCOMPARE(round["spread"], QJsonValue(4));
        }
    }

    void followsTheChoicesOnBalance()
    {
        const auto spreads = [](const QByteArray& people, const QString& options) {
            std::set<double> found;
            for (const QJsonValue& round : manySplits(people, options))
                found.insert(round["spread"].toDouble(-1));
            return found;
        };
        const QByteArray four = numberedPeople(4, true);
        QCOMPARE(spreads(four, "--teams 2 --mode skill"), std::set{0.0});
        QCOMPARE(spreads(four, "--teams 2 --tolerance 2"), (std::set{0.0, 2.0}));
        QCOMPARE(spreads(four, "--teams 2 --mode equal"), (std::set{0.0, 2.0, 4.0}));
        QVERIFY(spreads(four, "--teams 2 --mode random").size() > 3);
        QCOMPARE(spreads("A: 4\nB: 5\nC: 6", "--teams 2 --balance total"), std::set{3.0});
        QCOMPARE(spreads("A: 4\nB: 5\nC: 6", "--teams 2 --balance average"), std::set{0.0});
        QCOMPARE(spreads("A: 4\nB", "--teams 2 --unrated zero"), std::set{4.0});
        QCOMPARE(spreads("A: 4\nB", "--teams 2 --unrated average"), std::set{0.0});
    }

    void warnsOfOptionsThatCannotApply()
    {
        QVERIFY(split(m_six, "--sizes 3,3 --mode random").errors.contains("only the number of teams"));
        QVERIFY(split("A\nB", "--teams 2 --split-strongest").errors.contains("no effect"));
        QVERIFY(split("A\nB", "--teams 2 --mode skill").errors.contains("not balanced"));
        QCOMPARE(split(m_six, "--sizes 3,3 --mode skill --split-strongest").errors, "");
    }

    void leavesOutTheAbsent()
    {
        const CliRun run = split(m_six, "--teams 2 --absent 'Alice, Bob' --together Alice,Carol");
        QCOMPARE(teamsHolding(run.round(), {"Alice", "Bob"}), std::set{-1});
        QVERIFY(run.output.contains(R"("index":5,"leader":false,"name":"Frank")"));
    }

    void breaksRulesOnlyWhenAsked()
    {
        const CliRun run = split(m_six, "--teams 2 --apart Alice,Bob,Dan --break-rules");
        QCOMPARE(run.status, 0);
        QVERIFY2(run.errors.contains("Alice, Bob and Dan"), qPrintable(run.errors));
    }

    void aSeedRepeatsTheDraws()
    {
        const QByteArray people = numberedPeople(30);
        const CliRun run = split(people, "--teams 5 --seed 18446744073709551615 --draws 2");
        QCOMPARE(split(people, "--teams 5 --seed 18446744073709551615 --draws 2").output, run.output);
        QVERIFY(run.draws().at(0) != run.draws().at(1));
        QVERIFY(split(people, "--teams 5").output != split(people, "--teams 5").output);
    }

    void plansRounds()
    {
        const CliRun hosted = split("*A\n*B\n*C\n" + numberedPeople(6), "--teams 3 --rounds 3 --hosts --seed 1");
        const CliRun stations = split(numberedPeople(6), "--teams 3 --rounds 3 --stations --seed 1");
        std::set<int> hostsTeams;
        std::set<int> visited;
        for (int round = 0; round < 3; ++round) {
            hostsTeams.insert(teamOfName(hosted.round(round), "A"));
            visited.insert(teamOfName(stations.round(round), "P1"));
        }
        QCOMPARE(hostsTeams, teamsHolding(hosted.round(), {"A"}));
        QCOMPARE(visited, (std::set{0, 1, 2}));
        QCOMPARE(hosted.json().value("repeats"), QJsonValue(0));
        QCOMPARE(split(numberedPeople(4), "--teams 2 --rounds 4").json().value("repeats"), QJsonValue(2));
    }

    void textShowsRatingsUnlessHidden()
    {
        const QByteArray text = runCli("split - --teams 3", m_six).output;
        QVERIFY(text.contains("(total 13, average 6.5)\n- Alice: 9\n- Frank: 4\n"));
        QVERIFY(text.endsWith("Spread 0, the best possible.\n"));
        const CliRun hidden = runCli("split - --teams 2 --pin Ava=1 --hide-ratings", "Ava: 7\nBen");
        QCOMPARE(hidden.output, "Team 1\n- Ava\n\nTeam 2\n- Ben\n");
        QCOMPARE(hidden.errors, "");
    }

    void hiddenRatingsLeaveNoTraceInJsonOrNotes()
    {
        const QString options = "--teams 2 --together Ava,Ben,Cy --pin Dee=2";
        QVERIFY(split("Ava: 7\nBen\nCy\nDee", options).errors.contains("no rating"));
        const CliRun run = split("Ava: 7\nBen\nCy\nDee", options + " --hide-ratings");
        QCOMPARE(teamOfName(run.round(), "Dee"), 1);
        QCOMPARE(run.errors, "Alone in a team: Dee.\n");
        for (const char* key : {"skill", "index", "total", "average", "spread", "best", "notes"})
            QVERIFY2(!run.output.contains(key), key);
    }

    void awkwardNamesStayText()
    {
        const QByteArray people = "=1+1\n<b>Al</b>\nR&D\nO\"Neil, Pat\n周子涵: 7.5";
        QCOMPARE(runCli("split - --teams 1 --hide-ratings", people).output,
                 "Team 1\n- <b>Al</b>\n- =1+1\n- O\"Neil, Pat\n- R&D\n- 周子涵\n");
        QCOMPARE(runCli("split - --teams 1 --format csv", people).output,
                 "\uFEFFTeam,Name,Rating,Leader\r\nTeam 1,<b>Al</b>,,\r\nTeam 1,'=1+1,,\r\n"
                 "Team 1,\"O\"\"Neil, Pat\",,\r\nTeam 1,R&D,,\r\nTeam 1,周子涵,7.5,\r\n");
        QVERIFY(runCli("split - --teams 1 --format csv --csv semicolon", people).output.endsWith(";周子涵;7,5;\r\n"));
    }

    void readsTheRosterAsUnderstood()
    {
        const QByteArray table = "Name,Rating,Leader,Email,Gender\nAva,8,yes,ava@example.org,F\nBen,,,,\n";
        QCOMPARE(
            runCli("read -", table).output,
            R"({"people":[{"columns":{"Gender":"F"},"email":"ava@example.org","leader":true,"name":"Ava","skill":8},)"
            R"({"columns":{},"leader":false,"name":"Ben","skill":null}]})"
            "\n");
        const CliRun chosen =
            runCli("read - --name-column Alias --skill-column Laps", "Name,Alias,Laps\nAva,Ace,3\nBen,Bo,4");
        QVERIFY(chosen.output.contains(R"("name":"Ace","skill":3)"));
        QVERIFY(runCli("read - --encoding ISO-8859-1", "Zo\xEB\nBen").output.contains("Zoë"));
    }

    void writesFilesThatOpenAgain()
    {
        const QTemporaryDir folder;
        for (const QString output : {"é.csv", "é.xlsx --format xlsx"}) {
            const CliRun run = runCli("split - --teams 2 --output " + output, m_six, folder.path());
            QCOMPARE(run.status, 0);
            QCOMPARE(run.output, "");
        }
        const CliRun fromCsv = runCli("read é.csv --save é.fairteams", {}, folder.path());
        QVERIFY(fromCsv.output.contains(R"("name":"Alice","skill":9)"));
        QCOMPARE(loadClass(folder.filePath("é.fairteams"))->data.activities.at(0).rounds.at(0).teams.size(), 2U);
        QCOMPARE(runCli("read é.xlsx --sheet Teams", {}, folder.path()).json().value("people").toArray().size(), 6);
        QCOMPARE(runCli("read é.xlsx --sheet Other", {}, folder.path()).status, 2);
    }

    void writesForZoomAndCanvas()
    {
        const QTemporaryDir folder;
        const CliRun zoom = runCli("split - --teams 2 --rounds 2 --format zoom --output rooms.csv",
                                   "Name,Email\nAva,a@x.org\nBen,b@x.org\nCy,c@x.org\nDee,\n", folder.path());
        QCOMPARE(filesBelow(folder.path()), (QStringList{"rooms-1.csv", "rooms-2.csv"}));
        QVERIFY(zoom.errors.contains("Dee"));
        const QByteArray gradebook = bytesOfFile(dataPath("rosters/canvas_gradebook.csv"));
        QVERIFY(
            runCli("split - --teams 2 --format canvas", gradebook).output.contains("\n4101,0070011,zakerlund,Team "));
    }

    void aClassFileBringsItsOptionsAndRules()
    {
        const QByteArray file = R"({"format": "fairteams-class", "version": 1, "nextId": 6, "options": {"teams": 4},
            "people": [{"id": 1, "name": "A"}, {"id": 2, "name": "B"}, {"id": 3, "name": "C"}, {"id": 4, "name": "D"},
                       {"id": 5, "name": "Eli", "absent": true}],
            "rules": [{"kind": "pin", "members": [{"id": 1}], "team": 2}]})";
        QCOMPARE(teamsOfRound(split(file, "").round()).size(), 4);
        const CliRun run = split(file, "--teams 2 --together A,D");
        QCOMPARE(teamsOfRound(run.round()), (QList<QStringList>{{"B", "C"}, {"A", "D"}}));
        QVERIFY(run.errors.contains("Eli"));
    }

    void rememberedWeeksRepeatNoPair()
    {
        const QTemporaryDir folder;
        QCOMPARE(runCli("read - --save 7B.fairteams", numberedPeople(24), folder.path()).status, 0);
        Class expected = loadClass(folder.filePath("7B.fairteams"))->data;
        std::set<std::pair<QString, QString>> pairs;
        for (int week = 0; week < 3; ++week) {
            const CliRun run = runCli("split 7B.fairteams --teams 6 --remember --format json", {}, folder.path());
            for (const QStringList& team : teamsOfRound(run.round())) {
                for (int pair = 0; pair < team.size() * team.size(); ++pair)
                    pairs.emplace(team[pair / team.size()], team[pair % team.size()]);
            }
        }
        QCOMPARE(pairs.size(), 24U * (1 + 3 * 3));
        QCOMPARE(runCli("split 7B.fairteams --absent P1", {}, folder.path()).status, 0);
        const Class saved = loadClass(folder.filePath("7B.fairteams"))->data;
        QVERIFY(saved.history.on);
        QCOMPARE(saved.history.draws.size(), 3U);
        expected.history = saved.history;
        expected.nextPlanId = saved.nextPlanId;
        QVERIFY(saved == expected);
        QCOMPARE(saved.name, "7B");
    }

    void explainsItself()
    {
        QVERIFY(runCli("--help").output.contains("--split-strongest"));
        QCOMPARE(runCli("split -h").status, 0);
        QVERIFY(runCli("--version").output.startsWith("fairteams-cli 2."));
    }
};

FAIRTEAMS_TEST(CommandLineTest)
#include "CommandLineTest.moc"
