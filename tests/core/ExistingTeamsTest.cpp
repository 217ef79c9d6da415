#include "core/edit/CardEdits.h"
#include "core/edit/people/ApplyImport.h"
#include "core/export/Text.h"
#include "core/read/Import.h"
#include "core/view/Programme.h"
#include "tests/support/CommandLine.h"
#include "tests/support/Folders.h"
#include "tests/support/Readings.h"
#include "tests/support/Suite.h"
#include "tests/support/Views.h"

#include <QTemporaryDir>

using namespace fairteams;
using namespace fairteams::testing;

/// Teams that a list or a table already has become the cards.
class ExistingTeamsTest : public QObject
{
    Q_OBJECT

    /// "Red=Ava+Ben|Blue=Cy", then "|?=Finn" for those without a team.
    static QString teamsOf(const Class& whole, int round = 0)
    {
        const Handout handout = Programme(viewOf(whole)).handout(Audience::Pupils);
        if (handout.rounds.empty())
            return {};
        QStringList teams;
        const auto add = [&](const QString& name, const std::vector<HandoutEntry>& members) {
            QStringList names;
            for (const HandoutEntry& member : members)
                names += member.plainName;
            if (!names.isEmpty())
                teams += name + u'=' + names.join(u'+');
        };
        for (const HandoutTeam& team : handout.rounds[round].teams)
            add(team.name, team.members);
        add("Bench", handout.rounds[round].bench);
        add("?", handout.rounds[round].unplaced);
        return teams.join(u'|');
    }

    /// The teams of a round, without the place of each person in the file.
    static QString withoutPositions(const QJsonObject& round)
    {
        const QString json = QJsonDocument(round.value("teams").toArray()).toJson(QJsonDocument::Compact);
        return QString(json).remove(QRegularExpression(R"("index":\d+,)"));
    }

    static Class opened(const QByteArray& bytes) { return classOf(*importRoster(bytes)); }

private slots:
    void eachShapeGivesItsTeams()
    {
        const QJsonObject expected = QJsonDocument::fromJson(bytesOfFile(dataPath("teams/expected.json"))).object();
        QCOMPARE(expected.size(), 7);
        for (const QString& file : expected.keys()) {
            const CliRun run = runCli("split " + file + " --saved --format json", {}, dataPath("teams"));
            QJsonObject teams;
            for (const auto& team : run.round().value("teams").toArray())
                teams[team.toObject().value("name").toString()] =
                    QJsonArray::fromStringList(namesOfMembers(team.toObject().value("members")));
            QCOMPARE(teams, expected[file].toObject().value("teams").toObject());

            // Only the headings that name no team by a word need the user's say.
            const ActivityView view = viewOf(opened(bytesOfFile(dataPath("teams/" + file))));
            QCOMPARE(openTeams(view), file == "named-headings.txt" ? 0 : 2);
            QCOMPARE(count(view.roster.people), 5 + expected[file].toObject().value("without").toArray().size());
        }
    }

    void readsTeamsAsPeopleWriteThem_data()
    {
        QTest::addColumn<QString>("teams");
        const auto row = [](const char* text, const char* teams) { QTest::newRow(text) << teams; };
        const char* groups = "Group 1=Ava+Ben|Group 2=Cy+Dev";
        row("Group 1\nAva\nBen\nGroup 2\nCy\nDev", groups);
        row("Offsite, 14 May\n\nGroup 1:\n1. Ava\n2. Ben\n\n\nGroup 2:\n1. Cy\n2. Dev\n", groups);
        row("**Group 1**\r\n• Ava\r\n• Ben\r\n\r\n**Group 2**\r\n• Cy\r\n• Dev", groups);
        row("## Group 1 (2 people)\nAva: 7\nBen: 3\n## Group 2 (2 people)\nCy: 4\nDev: 5", groups);
        row("Group 1\n\nAva\nBen\n\nGroup 2\n\nCy\nDev", groups);
        row("Group 1: Ava, Ben\nGroup 2: Cy & Dev", groups);
        row("Group 1 - Ava; Ben\nGroup 2 - Cy; Dev", groups);
        row("- Group 1: Ava, Ben\n- Group 2: Cy, Dev", groups);
        row("Group 1\nAva, Ben\n\nGroup 2\nCy, Dev", groups);
        row("Group 1\tAva\tBen\nGroup 2\tCy\tDev", groups);
        row("Group 1;Group 2\nAva;Cy\nBen;Dev", groups);
        row("Our groups,,\n,,\nGroup 1,,Group 2\nAva,,Cy\nBen,,Dev", groups);
        row("Group,Name\nGroup 1,Ava\nGroup 1,Ben\nGroup 2,Cy\nGroup 2,Dev", groups);
        row("NAME;GROUP\nCy;Group 2\nAva;Group 1\nDev;group 2\nBen;Group 1", groups);
        row("Group 1,Ava\nGroup 1,Ben\nGroup 2,Cy\nGroup 2,Dev", groups);
        row("Team,Member 1,Member 2\nOwls,Ava,Ben\nBats,Cy,", "Owls=Ava+Ben|Bats=Cy");
        row("Table,Members\nOwls,\"Ava, Ben\"\nBats,Cy", "Owls=Ava+Ben|Bats=Cy");
        row("Red\nAva\nBen\nBlue\nCy", "Red=Ava+Ben|Blue=Cy");
        row("Green team\nAva\n\nWhite team\nCy\n\nBench\nDev", "Green team=Ava|White team=Cy|Bench=Dev");
        row("TABLE A\nSmith, John\nDoe, Jane\nTABLE B\nLee, Cy", "TABLE A=Doe, Jane+Smith, John|TABLE B=Lee, Cy");
        row("Tisch 1: Jürgen und Eva\nTisch 2: Uwe", "Tisch 1=Eva+Jürgen|Tisch 2=Uwe");
        row("Group 1: Pricing\nAva\nBen\n\nGroup 2: Hiring\nCy", "Group 1: Pricing=Ava+Ben|Group 2: Hiring=Cy");
        row("Name,Table\nAva,2\nBen,1\nCy,2\nDev,-\nEli,10", "1=Ben|2=Ava+Cy|10=Eli|?=Dev");

        row("Hi Jo,\n\nGroup 1: Ava, Ben\nGroup 2: Cy and Dev.\n\nThanks,\nPat", groups);
        row("Group 1\nAva\nBen\n\nGroup 2\nCy\nDev\n\nThanks\nPat", groups);
        row("Table 1 - Al Ng, Bo Li, Cy\nFox, Di Wu\nTable 2 - Ed Ray, Flo May",
            "Table 1=Al Ng+Bo Li+Cy Fox+Di Wu|Table 2=Ed Ray+Flo May");
        row("Pricing\nAl Ng\nBo Li\n\nHiring\nEd Ray\nDi Wu", "Pricing=Al Ng+Bo Li|Hiring=Di Wu+Ed Ray");
        row("Pricing\tHiring\nAl Ng\tEd Ray\nBo Li\t", "Pricing=Al Ng+Bo Li|Hiring=Ed Ray");
        row("Table 1\tTable 2\nAva\tBen\n\t\nTable 3\tTable 4\nCy\tDev",
            "Table 1=Ava|Table 2=Ben|Table 3=Cy|Table 4=Dev");
        row("Table\tName\n1\tAva\n\tBen\n2\tCy\n\tDev", "1=Ava+Ben|2=Cy+Dev");

        row("Keepers:\nAva\nBen\n\nOutfield:\nCy\nDev", "");
        row("Smith\nGreen\nJones\nBrown\nWhite\nLee", "");
        row("Green, Ava\nBrown, Ben\nWhite, Cy", "");
        row("Girls,Boys\nAva,Ben\nEva,Cy", "");
        row("Team 7B\nAva\nBen\nCy", "");
        row("Team 1\nTeam 2\nTeam 3\nTeam 4", "");
        row("Team 1: 7\nTeam 2: 5\nTeam 3: 6", "");
        row("Name,Group\nAva,7B\nBen,7B", "");
        row("Name,Room\nAva,1\nBen,1\nCy,2", "");
    }

    void readsTeamsAsPeopleWriteThem()
    {
        QFETCH(QString, teams);
        QCOMPARE(teamsOf(opened(QTest::currentDataTag())), teams);
    }

    void tagsAndColumnsAreStillThere()
    {
        QCOMPARE(readingOf("Keepers:\nAva\n\nOutfield:\nCy\nDev"), "Ava#Keepers|Cy#Outfield|Dev#Outfield");
        const CliRun mixed =
            runCli("split - --teams 2 --mix Team --format json", "Name,Team\nAva,A\nBen,A\nCy,B\nDev,B\n");
        QVERIFY(teamOfName(mixed.round(), "Ava") != teamOfName(mixed.round(), "Ben"));
        QVERIFY(teamOfName(mixed.round(), "Cy") != teamOfName(mixed.round(), "Dev"));
    }

    void linesOfSeveralNamesArePeopleWhenTyped()
    {
        QCOMPARE(peopleOf(readTypedList("Amelia, Oliver, Mia and Leo\nFreya, Arthur, Lily\nSmith, John").table),
                 "Amelia|Oliver|Mia|Leo|Freya|Arthur|Lily|Smith, John");
    }

    void ourOwnOutputOpensAsTheSameTeams()
    {
        const QTemporaryDir folder;
        putFile(folder.filePath("in.txt"), "*Ava Li: 8\nBen: 7.5\nSam: 3\nSam: 4\nCy: 6\nDev: 2\nEli: 9\n");
        for (const QString format : {"text", "csv", "xlsx"}) {
            const QString draw =
                "split in.txt --size 3 --leftover bench --rounds 2 --seed 3 --names 'Wolves; R&D, Sales' --format ";
            QCOMPARE(runCli(draw + format + " --output out", {}, folder.path()).status, 0);
            const CliRun original = runCli(draw + "json", {}, folder.path());
            const CliRun again = runCli("split out --saved --format json", {}, folder.path());
            for (const int round : {0, 1})
                QCOMPARE(withoutPositions(again.round(round)), withoutPositions(original.round(round)));
        }
    }

    void copiedTextBringsColoursRoomsAndThoseWhoWait()
    {
        Class whole = opened("Group 1\n*Ava: 3\nBen: 4\nGroup 2\nCy: 5\nGroup 3\nDev: 1");
        whole.name = "7B";
        whole = edited(whole, {}, [](Class& next, ActivityId id) {
            next.activity(id).teams.all[0].room = "Hall";
            moveTeam(next, id, 0, 1);
            removeTeam(next, id, 2);
        });
        const QString text = chatText(Programme(viewOf(whole)).handout(Audience::WithRatings));
        const Class again = opened(text.toUtf8());
        QCOMPARE(teamsOf(again), "Group 2=Cy|Group 1=Ava+Ben|?=Dev");
        QCOMPARE(chatText(Programme(viewOf(again)).handout(Audience::WithRatings)).prepend("7B\n\n"), text);
    }

    void copiedTeamsAreColumnsOfATable()
    {
        const QString html =
            chatHtml(Programme(viewOf(opened("Group 1: Ava, Ben\nGroup 2: =Cy, Dev"))).handout(Audience::Pupils));
        const QStringList rows = html.section("<table", 1).section("</table>", 0, 0).split("<tr>").mid(1);
        QCOMPARE(rows.size(), 3);
        QVERIFY(rows[0].contains(">Group 1 (Red)</th>") && rows[0].contains(">Group 2 (Blue)</th>"));
        QVERIFY(rows[1].contains(">Ava</td>") && !html.contains(">=Cy"));
    }

    void anUpdateTakesAColumnOfTeamsOnlyIfItChanged()
    {
        const QByteArray file = "Name,Team\nAva,A\nBen,A\nCy,B\nDev,B\n";
        Class whole = edited(opened(file), {}, [](Class& next, ActivityId id) { moveTeam(next, id, 0, 1); });
        QVERIFY(applyImport(whole, {}, {*importRoster(file + "Eli,A\n"), ImportMode::Update}));
        QCOMPARE(teamsOf(whole), "B=Cy+Dev|A=Ava+Ben|?=Eli");
        QVERIFY(
            applyImport(whole, {}, {*importRoster(QByteArray(file).replace("Ben,A", "Ben,B")), ImportMode::Update}));
        QCOMPARE(teamsOf(whole), "A=Ava|B=Ben+Cy+Dev");
    }

    void keepTeamsPlacesOnlyTheOthers()
    {
        const QByteArray file = "Name,Rating,House\nAva,9,Oak\nBen,1,Elm\nCy,2,\nDev,8,\n";
        const QString keep = "split - --keep-teams --team-column House --format json";
        QCOMPARE(teamsOfRound(runCli(keep, file).round()), (QList<QStringList>{{"Ava", "Cy"}, {"Ben", "Dev"}}));
        QCOMPARE(teamsOfRound(runCli(keep + " --apart 'Ava, Cy'", file).round()),
                 (QList<QStringList>{{"Ava", "Dev"}, {"Ben", "Cy"}}));
        QCOMPARE(teamsOfRound(runCli(keep + " --teams 3", file).round()).size(), 3);
        QCOMPARE(runCli(keep + " --apart 'Ava, Ben, Cy'", file).status, 1);
        QCOMPARE(runCli(keep + " --teams 1", file).status, 2);
        QVERIFY(runCli("split - --keep-teams", file).errors.contains("--team-column"));
        QCOMPARE(
            teamsOfRound(runCli("split - --saved --format json", "Sharks,Wolves\nAva,Dev\nBen,Elif\nCy,\n").round()),
            (QList<QStringList>{{"Ava", "Ben", "Cy"}, {"Dev", "Elif"}}));
    }
};

FAIRTEAMS_TEST(ExistingTeamsTest)
#include "ExistingTeamsTest.moc"
