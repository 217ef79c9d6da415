#include "core/base/Random.h"
#include "core/edit/people/ApplyImport.h"
#include "core/export/Csv.h"
#include "core/export/Workbook.h"
#include "tests/support/Readings.h"
#include "tests/support/Suite.h"
#include "tests/support/Views.h"

using namespace fairteams;
using namespace fairteams::testing;

class RoundTripTest : public QObject
{
    Q_OBJECT

    static ImportedRow awkwardPerson(Random& random)
    {
        static const QStringList names{"Ava",     "Sam Lee", "=1+1",  "'=x",       "+Jo",    "@all",
                                       "＝2",     "-",       "Total", "Name",      "Bench",  "O\"Neil, Pat",
                                       "\"Ace\"", "a;b",     "*Star", "<b>Al</b>", "周子涵", "ريم",
                                       "007",     "Ava: 8",  "A_x_b", "Zoë",       "a|b",    "Test Student"};
        ImportedRow person{.name = names[random.below(count(names))]};
        person.leader = random.below(4) == 0;
        if (random.below(4) > 0)
            person.rating = random.below(2) == 0 ? Rating::whole(random.below(3)) : Rating{random.below(2'000'000)};
        return person;
    }

    static ActivityView drawnClass(Random& random)
    {
        ActivityView data;
        const int teams = 2 + random.below(3);
        const int benched = random.below(3);
        for (int people = teams + benched + random.below(20); people > 0; --people)
            enrol(data.roster, awkwardPerson(random));
        data.teams.style = {.naming = Naming::Own, .ownNames = {"=Red", "Blue, dark", "Total"}};
        data.plan.rounds.resize(1 + random.below(3));
        for (Split& split : data.plan.rounds) {
            split.teams.resize(teams);
            for (int seat = -benched; const int position : random.permutation(count(data.roster.people))) {
                (seat < 0 ? split.bench : split.teams[seat % teams]).push_back(data.roster.people[position].id);
                ++seat;
            }
        }
        return data;
    }

    /// The rows of the export, in an order that does not depend on which namesake is which.
    static QByteArrayList exportedRows(const ActivityView& data, Audience audience)
    {
        QByteArrayList rows = excelCsv(tableByTeam(makeHandout(data, audience))).split('\n');
        rows.removeFirst();
        std::ranges::sort(rows);
        return rows;
    }

    static ActivityView viewAfter(const QByteArray& bytes, ActivityView data = {},
                                  ImportMode mode = ImportMode::Replace)
    {
        editView(data, [&](Class& whole, ActivityId id) {
            QVERIFY(applyImport(whole, id, {*importRoster(bytes), mode}));
        });
        return data;
    }

private slots:
    void exportsOpenAgain()
    {
        Random random = Random::seeded(7);
        for (int trial = 0; trial < 60; ++trial) {
            const ActivityView data = drawnClass(random);
            const Audience audience = trial % 3 == 0 ? Audience::Pupils : Audience::WithRatings;
            const Handout handout = makeHandout(data, audience);
            for (const QByteArray& bytes :
                 {excelCsv(tableByTeam(handout)), excelCsv(tableByTeam(handout), semicolonCsv),
                  excelCsv(tableByTeam(handout), {';', '.'}), *teamsWorkbook(handout)}) {
                QVERIFY2(importRoster(bytes), qPrintable(readingOf(bytes) + excelCsv(tableByTeam(handout))));
                const ActivityView again = viewAfter(bytes);
                QCOMPARE(again.roster.people.size(), data.roster.people.size());
                QCOMPARE(exportedRows(again, audience), exportedRows(data, audience));
                QVERIFY(again.roster.columns.empty());
            }
        }
    }

    void replacingDropsWhatBelongedToTheOldList()
    {
        ActivityView data = viewAfter("Team,Name,Rating,Leader\nRed,Ava,7,\nBlue,Ben,6,yes\n");
        QCOMPARE(data.teams.name(1), "Blue");
        data.rules = {makeRule(RuleKind::Apart, {PersonId{1}, PersonId{2}}, data.roster)};
        setCells(data.roster, 0, {{"Site", "York"}});
        data.options.goals = {{GoalKind::Mix, columnOf(data.roster, "Site")}};
        data = viewAfter("Ava\nCy\nDee", data);
        QVERIFY(data.rules.empty() && data.plan.rounds.empty() && data.options.goals.empty());
        QCOMPARE(data.roster.people.front().id, PersonId{3});
    }

    void addingAndUpdatingKeepRulesAndTeams()
    {
        ActivityView data = viewAfter("Team,Name,Rating,Leader\nRed,Ava,7,\nBlue,Ben,6,yes\n");
        data.rules = {makeRule(RuleKind::Apart, {PersonId{1}, PersonId{2}}, data.roster)};
        const ActivityView added = viewAfter("Team,Name,Leader\nOak,Cy,\nElm,Dee,\n", data, ImportMode::Add);
        QCOMPARE(peopleOf(added.roster), "Ava=7|*Ben=6|Cy|Dee");
        QVERIFY(added.plan == data.plan && added.rules == data.rules && added.teams == data.teams);
        const ActivityView updated = viewAfter("Cy\nBen\nAva", data, ImportMode::Update);
        QCOMPARE(peopleOf(updated.roster), "Cy|*Ben=6|Ava=7");
        QVERIFY(updated.plan == data.plan && updated.rules == data.rules);
    }

    void importedTeamsFollowTheIdsOfThoseWhoStay()
    {
        const ActivityView data =
            viewAfter("Team,Name,Leader\nRed,Cy,\nRed,Ben,\nBlue,Ava,\n", viewAfter("Ava\nBen"), ImportMode::Update);
        QCOMPARE(data.plan.rounds.front().teams, std::vector<People>({{PersonId{3}, PersonId{2}}, {PersonId{1}}}));
    }

    void refusesAnExportPastTheLimits()
    {
        QVERIFY(readingOf("Team,Name,Leader,Round\nRed,Ava,,51\n").contains("50 rounds"));
        QByteArray teams = "Team,Name,Leader\n";
        for (int team = 0; team <= 1000; ++team)
            teams += "T" + QByteArray::number(team) + ",Ava,\n";
        QVERIFY(readingOf(teams).contains("1,000 teams"));
    }
};

FAIRTEAMS_TEST(RoundTripTest)
#include "RoundTripTest.moc"
