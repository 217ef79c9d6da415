#include "core/cells/CellValues.h"
#include "core/cells/NamedPeople.h"
#include "core/cells/Topics.h"
#include "core/edit/people/ApplyImport.h"
#include "core/objective/Judge.h"
#include "core/read/ImportSetup.h"
#include "core/view/ColumnUses.h"
#include "core/view/GoalChips.h"
#include "tests/support/CommandLine.h"
#include "tests/support/Folders.h"
#include "tests/support/Suite.h"
#include "tests/support/Views.h"

using namespace fairteams;
using namespace fairteams::testing;

/// Rankings, ticks, several values and names, as forms give them.
class AnswersTest : public QObject
{
    Q_OBJECT

    static CliRun split(const QString& arguments, int seed = 1)
    {
        return runCli(QString("split %1 --format json --seed %2").arg(arguments).arg(seed), {}, dataPath("inputs"));
    }

    /// "Clay=Ava+Ben|Drums=Cy".
    static QString topicsOf(const CliRun& run)
    {
        QStringList teams;
        for (const auto& team : run.round().value("teams").toArray())
            teams += team.toObject().value("name").toString() + u'=' +
                     namesOfMembers(team.toObject().value("members")).join(u'+');
        return teams.join(u'|');
    }

    static QString valuesOf(const QStringList& cells)
    {
        Roster roster;
        for (const QString& cell : cells)
            enrol(roster, {.name = "P", .cells = {{"Column", cell}}});
        QStringList values = CellValues(roster, roster.columns.front()).spellings().values();
        values.sort();
        return values.join(u'|');
    }

    static Class withAvoiding(const QByteArray& file)
    {
        Class whole = classOf(*importRoster(file));
        whole.activities.front().options.goals = {{GoalKind::NotWith, whole.column("Avoid")->id}};
        return whole;
    }

private slots:
    void choicesComeInAnyShape()
    {
        QCOMPARE(topicsOf(split("ranking-in-a-cell.csv --choices 'Rank the workshops' --places *=0-2")),
                 "Clay=Ava+Ben|Drums=Cy+Elif|Film=Dev+Finn");
        QCOMPARE(topicsOf(split("choice-grid.csv --choices Football --choices Dance --choices Climbing")),
                 "Climbing=Dev+Finn|Dance=Cy+Elif|Football=Ava+Ben");
        QCOMPARE(topicsOf(split("no-choice-words.csv --choices 'Choice 1' --choices 'Choice 2' --places *=0-3")),
                 "Clay=Ava+Ben+Cy|Drums=Dev+Elif");
        QCOMPARE(topicsOf(split("topic-spelling.csv --choices Choice")), "Clay=Ava+Ben+Elif|Drums=Cy+Dev");
    }

    void tickedBoxesHaveOneRank()
    {
        QSet<QString> seen;
        for (int seed = 1; seed <= 12; ++seed)
            seen += topicsOf(split("ticked-choices.csv --choices Which --places *=0-2", seed));
        QCOMPARE(seen, (QSet<QString>{"Clay=Ava+Ben|Drums=Cy+Elif|Film=Dev+Finn",
                                      "Clay=Ben+Dev|Drums=Ava+Elif|Film=Cy+Finn"}));
    }

    void aCommaPartsValuesOnlyWhereTheColumnShowsIt()
    {
        QCOMPARE(valuesOf({"C", "C++", "Print, paint and paper", "Print, paint and paper"}),
                 "C|C++|Print, paint and paper");
        QCOMPARE(valuesOf({"Clay, Print, paint and paper", "Clay", "Print, paint and paper"}),
                 "Clay|Print, paint and paper");
        QCOMPARE(valuesOf({"London, UK", "Leeds, UK"}), "Leeds, UK|London, UK");
        QCOMPARE(valuesOf({"sales", "Sales.", "Sales", "Sales"}), "Sales");
        QCOMPARE(valuesOf({"English;Spanish;", "English;"}), "English|Spanish");
    }

    void eachOfSeveralValuesIsMixed()
    {
        for (int seed = 1; seed <= 10; ++seed) {
            const QJsonObject round = split("mix-several-values.csv --teams 2 --mix Position", seed).round();
            QVERIFY(teamOfName(round, "Ava") != teamOfName(round, "Ben"));
        }
    }

    void wishesAreReadAsTyped()
    {
        QList<QStringList> teams = teamsOfRound(split("wish-as-typed.csv --size 2 --friends Friends").round());
        std::ranges::sort(teams, {}, [](const QStringList& team) { return team.first(); });
        QCOMPARE(teams,
                 (QList<QStringList>{{"Ava Lind", "Ben Okoro"}, {"Cy Marsh", "Dev Rao"}, {"Elif Kaya", "Finn Berg"}}));
        QVERIFY(split("wish-negated.csv --size 2 --friends Friends").errors.contains("“not Ben or Cy”"));
    }

    void aNameInACellFollowsARename()
    {
        const Class before = withAvoiding("Name,Avoid\nAva Lind,\"Fay Garcia, Ben\"\nFay Garcia,\nBen Okoro,Fay\n");
        const Class after = edited(before, {}, [](Class& whole, ActivityId) { whole.people[1].name = "Faye Garcia"; });
        QCOMPARE(after.people[0].cells.first(), "Faye Garcia, Ben");
        QCOMPARE(after.people[2].cells.first(), "Faye Garcia");
    }

    void aRenameFindsTheNameAmongOthers()
    {
        const Class before = withAvoiding("Name,Avoid\nAva,\"Anna-Lena, Lena\"\nAnna-Lena,Ava and Lena\nLena,\n");
        const Class after = edited(before, {}, [](Class& whole, ActivityId) { whole.people[2].name = "Mia"; });
        QCOMPARE(after.people[0].cells.first(), "Anna-Lena, Mia");
        QCOMPARE(after.people[1].cells.first(), "Ava and Mia");
    }

    void aTopicKeepsItsVotesWhateverItIsCalled()
    {
        for (const QByteArray topic : {"Girl", "Junge", "Food bank"}) {
            const QByteArray file = "Name,Pick\nAva,Art\nBen,Art\nCy," + topic + "\nDev," + topic + '\n';
            QCOMPARE(topicsOf(runCli("split - --choices Pick --format json", file)),
                     "Art=Ava+Ben|" + QString(topic) + "=Cy+Dev");
        }
    }

    void aRuleFindsATopicHoweverItsWordsAreJoined()
    {
        Rules rules{{.kind = RuleKind::OnlyIn, .members = {}, .teams = {{.name = "fundraising"}, {.name = "Fun"}}}};
        findTopics(rules, {"Art", "Fund-raising"});
        QCOMPARE(rules[0].teams[0].position, 1);
        QCOMPARE(rules[0].teams[1].position, -1);
    }

    void aMarkThatIsSentAgainCounts()
    {
        for (const auto& [first, again, other] : {std::array{"6:45", "6:30", "7:10"}, std::array{"B+", "A-", "C"}}) {
            const QString file =
                QString("Name,Email,Rating\nAva,a@x.org,%1\nBen,b@x.org,%3\nAva,a@x.org,%2\n").arg(first, again, other);
            const Result<Imported> read = importRoster(file.toUtf8());
            QVERIFY2(read, again);
            QCOMPARE(read->table.people.front().ratingCell(), again);
        }
    }

    void aNameThatFitsNobodyShowsBeforeTheFirstDraw()
    {
        const ShownView shown(
            viewOf(withAvoiding("Name,Avoid\nAva Lind,Fey Garcia\nFay Garcia,Ava Smith\nBen Okoro,none\n")),
            Audience::Teacher);
        const GoalChip chip = goalChips(shown, 0, nullptr, false).front();
        QVERIFY(chip.standing == Standing::Unmet && chip.label.endsWith("2 names not found"));
        QVERIFY2(chip.explanation.contains("Fey Garcia: did you mean Fay Garcia?"), qPrintable(chip.explanation));
    }

    void aColumnHasTheKindThatItsCellsShow()
    {
        const Class whole = classOf(
            *importRoster("Name|Run|Dept|Host|Speaks|Rank|Pal|Staff no.|When|Remark\n"
                          "Ava|6:45|Sales|x|English;Spanish;|Clay;Drums;Film;|Ben|101|2026-05-14 09:00:01|Late\n"
                          "Ben|abs|sales|Maybe|English;|Drums;Clay;Film;|n/a|102|2026-05-14 09:00:01|Knee\n"
                          "Cy|7:02|Sales.|yes|Spanish;|Film;Clay;Drums;|Ava, Dev|107|2026-05-14 09:00:01|\n"
                          "Dev|5:59|Legal|no|English;Spanish;|Clay;Film;Drums;|Cy|111|2026-05-14 09:00:05|Vegan\n"));
        QStringList kinds;
        for (const Column& column : whole.columns)
            kinds += kindWord(whole, column);
        QCOMPARE(kinds.join(u'|'), "time|category|yes or no|several values|ranking|people|text|text|text");
        QCOMPARE(cellText(whole.people[0], *whole.column("Host")), "Host");
        QCOMPARE(cellText(whole.people[1], *whole.column("Host")), "");

        QSet<QString> offered;
        for (const GoalOffer& offer : goalOffers(ShownView(viewOf(whole), Audience::Teacher)))
            offered += whole.column(offer.column)->name;
        QCOMPARE(offered, (QSet<QString>{"Run", "Dept", "Host", "Speaks", "Rank", "Pal"}));
    }

    void aChosenKindLastsThroughAnUpdate()
    {
        const QByteArray file = "Name,Topic\nAva,A;B\nBen,B;A\nCy,A;B\nDev,B;A\n";
        ImportSetup first(openSource(file));
        first.chooseKind("Topic", ColumnKind::Category);
        const Class whole = classOf(first.reading().imported);
        QCOMPARE(CellValues(viewOf(whole).roster, *whole.column("Topic")).spellings().size(), 2);
        QCOMPARE(CellValues(viewOf(whole).roster, *whole.column("Topic")).depth(), 1);

        ImportSetup again(openSource(file));
        QCOMPARE(classOf(again.reading().imported).column("Topic")->kind, ColumnKind::Ranking);
        again.fitTo(whole, ActivityId::None);
        QCOMPARE(classOf(again.reading().imported).column("Topic")->kind, ColumnKind::Category);
    }

    void oneValueOfSeveralCanBeMixed()
    {
        const QByteArray file = "Name,Speaks\nAva,English;Spanish\nBen,Spanish;French\nCy,English\nDev,French\n";
        for (int seed = 1; seed <= 10; ++seed) {
            const CliRun run =
                runCli(QString("split - --teams 2 --mix Speaks=spanish --format json --seed %1").arg(seed), file);
            QCOMPARE(run.status, 0);
            QVERIFY(teamOfName(run.round(), "Ava") != teamOfName(run.round(), "Ben"));
        }
        QVERIFY(runCli("split - --teams 2 --mix Speaks=Dutch", file).errors.contains("English, French and Spanish"));
    }

    void aTeamWithoutItsShareOfOneLanguageHasNoTick()
    {
        Class whole =
            classOf(*importRoster("Name,Speaks\nAva,English;Spanish\nBen,Spanish;French\nCy,English\nDev,French\n"));
        whole.activities.front().options.goals = {{GoalKind::Mix, whole.column("Speaks")->id}};
        ActivityView view = viewOf(whole);
        view.plan.rounds = {Split{{{PersonId{1}, PersonId{2}}, {PersonId{3}, PersonId{4}}}, {}}};
        const Verdict verdict = judge(view, 0);
        QCOMPARE(goalChips(ShownView(view, Audience::Teacher), 0, &verdict).front().standing, Standing::Unmet);
    }

    void typedListsAreJoinedInAnyWay()
    {
        QCOMPARE(valuesOf({"English, French", "German; English", "English/German", "Spanish and English", "Spanish",
                           "French"}),
                 "English|French|German|Spanish");
        QCOMPARE(valuesOf({"R&D", "R & D", "R&D", "IT", "I.T.", "IT"}), "IT|R&D");
        QCOMPARE(valuesOf({"Art;Art and Design;", "Design;Art;"}), "Art|Art and Design|Design");
    }

    void anUpdateKnowsANameWithoutItsRemark()
    {
        Class whole = classOf(*importRoster("Name,Class\nAva Lind,7B\nBen Okoro,7B\n"));
        const Imported later = *importRoster("Name,Class\nAva Lind - Paid,7B\nBen Okoro [ADHD],7B\n");
        const Result<ImportReport> report = applyImport(whole, ActivityId::None, {later, ImportMode::Update});
        QCOMPARE(report->arrived + report->gone, QStringList());
        QCOMPARE(whole.people[0].name + whole.people[1].name, "Ava LindBen Okoro");
    }

    void topicsATypingErrorApartAreAskedAbout()
    {
        QVERIFY(doubtAboutSpelling({"Biking", "Hiking", "Room A", "Room B", "Studio 1", "Studio 2"}).isEmpty());
        const CliRun run =
            runCli("split - --choices Pick", "Name,Pick\nAva,Pottery\nBen,Pottery\nCy,Potery\nDev,Judo\n");
        QVERIFY((run.errors + QString::fromUtf8(run.output)).contains("If “Potery” and “Pottery” are one topic"));
    }
};

FAIRTEAMS_TEST(AnswersTest)
#include "AnswersTest.moc"
