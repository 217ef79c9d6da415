#include "core/export/Export.h"
#include "core/base/SafeWrite.h"
#include "core/export/Text.h"
#include "core/read/Import.h"
#include "core/read/workbook/Zip.h"
#include "tests/support/FileSizeLimit.h"
#include "tests/support/Folders.h"
#include "tests/support/Suite.h"

#include "tests/support/Views.h"
#include <QProcess>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QTemporaryDir>

using namespace fairteams;

class ExportTest : public QObject
{
    Q_OBJECT

    /// Ava (leader) and Ben play Cy and Dee, and Eli sits out.
    static ActivityView fivePeople()
    {
        ActivityView data;
        data.options.unrated = Unrated::Zero;
        const PersonId ava =
            testing::enrol(data.roster, {.name = "Ava", .rating = Rating{8500}, .leader = true, .email = "a@x.org"});
        const PersonId ben =
            testing::enrol(data.roster, {.name = "Ben", .rating = Rating::whole(3), .email = "b@x.org"});
        const PersonId cy = testing::enrol(data.roster, {.name = "Cy", .rating = Rating::whole(9), .email = "c@x.org"});
        const PersonId dee = testing::enrol(data.roster, {.name = "Dee", .email = "d@x.org"});
        const PersonId eli =
            testing::enrol(data.roster, {.name = "Eli", .rating = Rating::whole(1), .email = "e@x.org"});
        data.plan.rounds = {{{{ben, ava}, {dee, cy}}, {eli}}};
        return data;
    }

    static ActivityView twoRounds()
    {
        ActivityView data = fivePeople();
        data.plan.rounds.push_back({{{PersonId{1}, PersonId{3}}, {PersonId{2}, PersonId{5}}}, {PersonId{4}}});
        return data;
    }

    static ActivityView onePersonATeam(int people)
    {
        ActivityView data;
        data.plan.rounds.resize(1);
        for (int i = 0; i < people; ++i)
            data.plan.rounds[0].teams.push_back(
                {testing::enrol(data.roster, {.name = "Ava", .email = QString("%1@x.org").arg(i)})});
        return data;
    }

    static QByteArray rendered(const ActivityView& data, const ExportOptions& options)
    {
        const Result<Output> output = renderTeams(data, options);
        return output ? output->files.join("|") : output.problem().text.toUtf8();
    }

private slots:
    void aWorkbookHasDecimalPointsUnderADecimalCommaLocale()
    {
#ifdef Q_OS_LINUX
        // A locale of nothing but its numbers needs none of the system's locale files.
        const QTemporaryDir folder;
        QVERIFY(
            writeFile(folder.filePath("map"), "<code_set_name> ANSI_X3.4-1968\nCHARMAP\n<U002C> \\x2c\nEND CHARMAP\n"));
        QVERIFY(writeFile(folder.filePath("source"),
                          "LC_NUMERIC\ndecimal_point \"<U002C>\"\nthousands_sep \"\"\ngrouping -1\nEND LC_NUMERIC\n"));
        QProcess compiler;
        compiler.start("localedef",
                       {"-c", "-f", folder.filePath("map"), "-i", folder.filePath("source"), folder.filePath("comma")});
        QVERIFY(compiler.waitForFinished());
        qputenv("LOCPATH", folder.path().toUtf8());
        QVERIFY(std::setlocale(LC_NUMERIC, "comma") != nullptr);
        qunsetenv("LOCPATH");
        QCOMPARE(QString::fromStdString(std::to_string(8.5)), "8,500000");
        Result<ZipArchive> workbook =
            ZipArchive::open(renderTeams(fivePeople(), {ExportFormat::Workbook, Audience::WithRatings})->files[0]);
        const QByteArray sheet = *workbook->read("xl/worksheets/sheet1.xml");
        QVERIFY(sheet.contains("<v>8.5</v>"));
        QVERIFY(!QString::fromUtf8(sheet).contains(QRegularExpression("[0-9],[0-9]")));
#else
        QSKIP("It needs localedef.");
#endif
    }

    void uploadsRefuseATeamNameThatNeedsAGuard()
    {
        ActivityView data = fivePeople();
        data.teams.style.naming = Naming::Own;
        data.teams.style.ownNames = QStringList{"+1s", "Blue"};
        for (const ExportFormat format : {ExportFormat::Zoom, ExportFormat::Canvas})
            QVERIFY(renderTeams(data, {format}).problem().text.contains("“+1s”"));
    }

    void textShowsFiguresLeadersAndTheBench()
    {
        QCOMPARE(rendered(fivePeople(), {ExportFormat::Text, Audience::WithRatings}),
                 "Team 1 (total 11.5, average 5.75)\n- Ava (leader): 8.5\n- Ben: 3\n\n"
                 "Team 2 (total 9, average 4.5)\n- Cy: 9\n- Dee\n\nBench\n- Eli: 1\n\nSpread 2.5.\n");
        QVERIFY(
            rendered(twoRounds(), {ExportFormat::Text}).contains("- Eli\n\nRound 2\n\nTeam 1\n- Ava (leader)\n- Cy\n"));
    }

    void namesStayTextInChat()
    {
        ActivityView data = fivePeople();
        data.roster.people[0].name = "<b>Al</b> R&D %1";
        testing::teamAt(data, 0).name = "@everyone @Here";
        const Handout handout = testing::makeHandout(data, Audience::Pupils);
        QVERIFY(chatText(handout).startsWith("@\u200Beveryone @\u200BHere (Red)\n- <b>Al</b> R&D %1 (leader)\n"));
        QVERIFY(chatHtml(handout).contains(">&lt;b&gt;Al&lt;/b&gt; R&amp;D %1 (leader)</td>"));
        QVERIFY(!chatHtml(handout).contains("@everyone"));
    }

    void csvSuitsExcel()
    {
        QCOMPARE(rendered(fivePeople(), {ExportFormat::Csv, Audience::WithRatings}),
                 "\uFEFFTeam,Name,Rating,Leader\r\nTeam 1,Ava,8.5,yes\r\nTeam 1,Ben,3,\r\n"
                 "Team 2,Cy,9,\r\nTeam 2,Dee,,\r\nBench,Eli,1,\r\n");
        QVERIFY(rendered(twoRounds(), {ExportFormat::Csv, Audience::WithRatings, semicolonCsv})
                    .startsWith("\uFEFFTeam;Name;Rating;Leader;Round\r\nTeam 1;Ava;8,5;yes;1\r\n"));
        QVERIFY(rendered(twoRounds(), {ExportFormat::Csv}).startsWith("\uFEFFTeam,Name,Leader,Round\r\n"));
        QVERIFY(rendered(twoRounds(), {ExportFormat::Csv}).endsWith("Bench,Dee,,2\r\n"));
    }

    void csvKeepsTextAsText()
    {
        QCOMPARE(csvBytes({{"=1+1", "＠x", "-Al", "'=x", "'t Hart", "O\"Neil, Pat", "a;b", "周子涵"}}),
                 "'=1+1,'＠x,'-Al,''=x,'t Hart,\"O\"\"Neil, Pat\",\"a;b\",周子涵\r\n");
    }

    void theRegionPicksTheDialect()
    {
        QCOMPARE(csvDialectFor(QLocale("en_US")), commaCsv);
        QCOMPARE(csvDialectFor(QLocale("es_MX")), commaCsv);
        QCOMPARE(csvDialectFor(QLocale("de_DE")), semicolonCsv);
        QCOMPARE(csvDialectFor(QLocale("de_CH")), (CsvDialect{';', '.'}));
    }

    void pupilsLearnNothingFromAnyFormat()
    {
        ActivityView other = twoRounds();
        for (Participant& person : other.roster.people)
            person.rating = Rating::whole(static_cast<int>(person.id));
        other.rules = {makeRule(RuleKind::Apart, {PersonId{1}, PersonId{2}}, other.roster)};
        for (const auto format : {ExportFormat::Text, ExportFormat::Csv, ExportFormat::Json, ExportFormat::Zoom})
            QCOMPARE(rendered(other, {.format = format, .notes = {"a rule"}}), rendered(twoRounds(), {format}));
    }

    void zoomGetsAFileARound()
    {
        const QTemporaryDir folder;
        const Result<Exported> exported =
            exportTeams(twoRounds(), {ExportFormat::Zoom}, folder.filePath("my.rooms.csv"));
        QVERIFY(exported);
        QCOMPARE(exported->warnings, QStringList());
        QCOMPARE(testing::filesBelow(folder.path()), (QStringList{"my.rooms-1.csv", "my.rooms-2.csv"}));
        QCOMPARE(testing::bytesOfFile(exported->paths[1]), "Pre-assign Room Name,Email Address\r\nTeam 1,a@x.org\r\n"
                                                           "Team 1,c@x.org\r\nTeam 2,b@x.org\r\nTeam 2,e@x.org\r\n");
    }

    void zoomWarnsOfThoseItCannotPlace()
    {
        ActivityView data = fivePeople();
        data.roster.people[1].email = "b@x.org; b@y.org";
        data.roster.people[2].email = "A@x.org";
        testing::teamAt(data, 1).name = "Team 1";
        const Result<Output> output = renderTeams(data, {ExportFormat::Zoom});
        QCOMPARE(output->files[0], "Pre-assign Room Name,Email Address\r\nTeam 1,a@x.org\r\nTeam 1,d@x.org\r\n");
        QCOMPARE(output->warnings.size(), 3);
        QVERIFY(output->warnings[0].contains("Two teams are called “Team 1”"));
        QVERIFY(output->warnings[1].contains("address: Ben."));
        QVERIFY(output->warnings[2].startsWith("Ava and Cy share"));
    }

    void zoomRefusesMoreThanItTakes()
    {
        QVERIFY(renderTeams(onePersonATeam(100), {ExportFormat::Zoom}));
        QVERIFY(rendered(onePersonATeam(101), {ExportFormat::Zoom}).contains("100 rooms"));
        ActivityView crowd = onePersonATeam(1001);
        const People everyone = unplaced({}, crowd.roster);
        crowd.plan.rounds[0].teams = {everyone};
        QVERIFY(rendered(crowd, {ExportFormat::Zoom}).contains("1,000 people"));
    }

    void canvasGoesByIds()
    {
        ActivityView data = fivePeople();
        QVERIFY(rendered(data, {ExportFormat::Canvas}).contains("SIS User ID"));

        testing::setCells(data.roster, 0,
                          {{"id", "41"}, {"SIS User ID", "007"}, {"SIS Login ID", "ava"}, {"group_id", "9"}});
        testing::setCells(data.roster, 2, {{"SIS Login ID", "cy"}});
        const Result<Output> output = renderTeams(data, {ExportFormat::Canvas});
        QCOMPARE(output->files[0],
                 "canvas_user_id,user_id,login_id,group_name\r\n41,007,ava,Team 1\r\n,,cy,Team 2\r\n");
        QCOMPARE(output->warnings.size(), 1);
        QVERIFY(output->warnings[0].contains("Ben and Dee"));
    }

    void nothingIsWrittenBeforeADraw()
    {
        const QTemporaryDir folder;
        QVERIFY(!exportTeams(ActivityView(), {ExportFormat::Csv}, folder.filePath("teams.csv")));
        QCOMPARE(testing::filesBelow(folder.path()), QStringList());
    }

    void awkwardNamesComeBackFromCsvAndWorkbook()
    {
        ActivityView data = twoRounds();
        const QStringList names{"'=x", "007", "=1+1", "_x0041_", "周子涵; \"Zoë\""};
        for (int person = 0; person < count(names); ++person)
            data.roster.people[person].name = names[person];
        for (const auto format : {ExportFormat::Csv, ExportFormat::Workbook}) {
            const Result<Imported> imported = importRoster(rendered(data, {format, Audience::WithRatings}));
            QVERIFY(imported);
            QStringList read;
            std::ranges::transform(imported->table.people, std::back_inserter(read), &ImportedRow::name);
            read.sort();
            QCOMPARE(read, names);
            QCOMPARE(imported->teams.rounds.size(), 2U);
        }
    }

    void warnsOfTeamNamesThatATableCannotTellApart()
    {
        ActivityView data = fivePeople();
        QVERIFY(renderTeams(data, {ExportFormat::Csv})->warnings.isEmpty());
        testing::teamAt(data, 1).name = "Team 1";
        QVERIFY(renderTeams(data, {ExportFormat::Csv})->warnings.value(0).contains("“Team 1”"));
        testing::teamAt(data, 1).name = "Bench";
        QVERIFY(renderTeams(data, {ExportFormat::Workbook})->warnings.value(0).contains("“Bench”"));
        QVERIFY(renderTeams(data, {ExportFormat::Text})->warnings.isEmpty());
    }

    void aWorkbookLeavesNoTemporaryFile()
    {
        const QTemporaryDir folder;
        QVERIFY(QDir(folder.path()).mkdir("Zoë 周"));
#ifdef Q_OS_UNIX
        const auto restore = qScopeGuard([before = qgetenv("TMPDIR")] { qputenv("TMPDIR", before); });
        qputenv("TMPDIR", folder.filePath("Zoë 周").toUtf8());
#endif
        const QString path = folder.filePath("Zoë 周/é.xlsx");
        QVERIFY(exportTeams(twoRounds(), {ExportFormat::Workbook}, path));
        QVERIFY(testing::bytesOfFile(path).contains("xl/worksheets/sheet2.xml"));
        QCOMPARE(testing::filesBelow(folder.path()), QStringList{"Zoë 周/é.xlsx"});
    }

#ifdef Q_OS_UNIX
    void aWorkbookCutShortByAFullDiskIsRefused()
    {
        const bool made = [] {
            const testing::FileSizeLimit limit(30'000);
            return bool(renderTeams(onePersonATeam(1000), {ExportFormat::Workbook}));
        }();
        QVERIFY(!made);
    }
#endif
};

FAIRTEAMS_TEST(ExportTest)
#include "ExportTest.moc"
