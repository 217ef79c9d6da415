#include "core/edit/ActivityEdits.h"
#include "core/store/ClassFile.h"
#include "tests/support/CommandLine.h"
#include "tests/support/Folders.h"
#include "tests/support/Suite.h"

#include "core/edit/Outdated.h"
#include <QTemporaryDir>

using namespace fairteams;
using namespace fairteams::testing;

/// The command line never replaces, empties or betrays what it was not asked to.
class NothingLostCommandTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_folder;

    CliRun cli(const QString& arguments) const { return runCli(arguments, {}, m_folder->path()); }
    QString put(const QString& name, const QByteArray& bytes) const { return putFile(m_folder->filePath(name), bytes); }
    QByteArray bytesOf(const QString& name) const { return bytesOfFile(m_folder->filePath(name)); }

    static QByteArray guests()
    {
        return "Name,Email,SIS User ID\nAva,a@x.org,s1\nBen,b@x.org,s2\nCy,c@x.org,s3\nDee,d@x.org,s4\n";
    }

private slots:
    void init() { m_folder = std::make_unique<QTemporaryDir>(); }

    void aRoundsFileReplacesNeitherTheInputNorAnotherList()
    {
        put("day-1.csv", guests());
        put("other-2.csv", "Name\nEli\n");
        for (const QString format : {"zoom", "canvas"}) {
            for (const QString output : {"day.csv", "other.csv"}) {
                const CliRun run =
                    cli("split day-1.csv --teams 2 --rounds 2 --format " + format + " --output " + output);
                QCOMPARE(run.status, 2);
                QVERIFY2(run.errors.contains("would replace"), qPrintable(run.errors));
            }
        }
        QCOMPARE(filesBelow(m_folder->path()), (QStringList{"day-1.csv", "other-2.csv"}));
        QCOMPARE(bytesOf("day-1.csv"), guests());
        QCOMPARE(bytesOf("other-2.csv"), "Name\nEli\n");
    }

    void anExportOfFewerRoundsLeavesNoStaleFile()
    {
        put("guests.csv", guests());
        put("day-4.csv", "My own notes\n");
        const QString call = "split guests.csv --teams 2 --format zoom --output day.csv --rounds ";
        QCOMPARE(cli(call + '3').status, 0);
        QVERIFY(cli(call + '2').errors.contains("“day-3.csv” was left from an earlier export"));
        QCOMPARE(filesBelow(m_folder->path()), (QStringList{"day-1.csv", "day-2.csv", "day-4.csv", "guests.csv"}));
        QCOMPARE(cli(call + '1').status, 0);
        QCOMPARE(filesBelow(m_folder->path()), (QStringList{"day-4.csv", "day.csv", "guests.csv"}));
    }

    void changingAnActivityKeepsWhatIsNotGiven()
    {
        const QString path = put("7B.fairteams", bytesOfFile(dataPath("classes/rich.fairteams")));
        const Class before = loadClass(path)->data;
        const ActivityId football = *activityCalled(before, "Football");
        QCOMPARE(cli("activity 7B.fairteams Football --time 09:15").status, 0);
        QCOMPARE(cli("activity 7B.fairteams Maths --size 3").status, 0);
        Class expected = before;
        expected.activity(football).info.time = QTime(9, 15);
        expected.activity(*activityCalled(before, "Maths")).options.teamSize = 3;
        // Teams that exist are now out of date.
        noteChangedSettings(expected, before);
        QVERIFY(loadClass(path)->data == expected);

        for (int twice = 0; twice < 2; ++twice)
            QCOMPARE(cli("activity 7B.fairteams Football --reset --apart Ava,Eli").status, 0);
        const Class reset = loadClass(path)->data;
        QVERIFY(reset.activity(football).options == SplitOptions());
        QVERIFY(reset.activity(football).rounds == before.activity(football).rounds);
        QCOMPARE(std::ranges::count(reset.rules, football, &Rule::activity), 1);
    }

    void savingAListOverAClassTakesAWord()
    {
        const QByteArray scores = bytesOfFile(dataPath("classes/scores.fairteams"));
        put("7B.fairteams", scores);
        put("list.txt", "Ava\nBen\n");
        const CliRun refused = cli("read list.txt --save 7B.fairteams");
        QCOMPARE(refused.status, 2);
        QVERIFY(refused.errors.contains("--replace"));
        QCOMPARE(bytesOf("7B.fairteams"), scores);
        QCOMPARE(cli("read list.txt --save 7B.fairteams --replace").status, 0);
        QCOMPARE(bytesOf("7B.fairteams.bak"), scores);
    }

    void savedTeamsAreRememberedOnce()
    {
        const QString path = put("7B.fairteams", bytesOfFile(dataPath("classes/two.fairteams")));
        for (int time = 0; time < 3; ++time)
            QCOMPARE(cli("split 7B.fairteams --saved --remember").status, 0);
        QCOMPARE(count(loadClass(path)->data.history.draws), 1);
        for (int time = 0; time < 2; ++time)
            QCOMPARE(cli("split 7B.fairteams --remember").status, 0);
        QCOMPARE(count(loadClass(path)->data.history.draws), 3);
    }

    void aRuleThatCannotBeAppliedIsToldWithoutAName()
    {
        put("class.csv", "Name,Avoid\nAva,Benn\nBen,\nCy,\nDee,\n");
        const CliRun run = cli("split class.csv --teams 2 --not-with Avoid --hide-ratings");
        QCOMPARE(run.status, 0);
        QVERIFY2(run.errors.contains("could not be applied") && !run.errors.contains("Ava") &&
                     !run.errors.contains("Ben"),
                 qPrintable(run.errors));
        const CliRun broken = cli("split class.csv --teams 2 --apart Ava,Ben,Cy --break-rules --hide-ratings");
        QVERIFY2(broken.errors.contains("not kept") && !broken.errors.contains("Ava"), qPrintable(broken.errors));
    }

    void pupilsGetTheRowsFromAToZ()
    {
        put("ranked.txt", "Zed: 9\nAva: 7\nMia: 5\nBen: 1\n");
        QByteArrayList names;
        for (const QByteArray& row : cli("split ranked.txt --teams 2 --format csv --by-person --hide-ratings")
                                         .output.trimmed()
                                         .split('\n')
                                         .mid(1))
            names += row.left(3);
        QCOMPARE(names, (QByteArrayList{"Ava", "Ben", "Mia", "Zed"}));
    }

    void aCellTooLongForAWorkbookIsNamed()
    {
        const auto withNote = [](int length) {
            QByteArray file =
                R"({"format": "fairteams-class", "version": 3, "nextId": 3, "nextColumnId": 2, )"
                R"("columns": [{"id": 1, "name": "Essay"}], )"
                R"("people": [{"id": 1, "name": "Ava"}, {"id": 2, "name": "Ben", "cells": {"1": "ESSAY"}}]})";
            return file.replace("ESSAY", QByteArray(length, 'x'));
        };
        put("long.fairteams", withNote(32'768));
        const CliRun run = cli("split long.fairteams --by-person --output all.xlsx");
        QCOMPARE(run.status, 2);
        QVERIFY2(run.errors.contains("Row 3 of the column “Essay”"), qPrintable(run.errors));
        put("long.fairteams", withNote(32'767));
        QCOMPARE(cli("split long.fairteams --by-person --output all.xlsx").status, 0);
    }

    void zoomGetsAnAddressAsItIsButNoFormula()
    {
        put("guests.csv", "Name,Email\nAva,-ava@x.org\nBen,=cmd|calc@x.org\nCy,c@x.org\n");
        const CliRun run = cli("split guests.csv --teams 2 --format zoom");
        QVERIFY(run.output.contains(",-ava@x.org\r\n") && !run.output.contains("cmd"));
        QVERIFY(run.errors.contains("Ben"));
    }

    void aDrawOfOneToEachTopicEnds()
    {
        put("bids.csv", bytesOfFile(dataPath("cases/one-each-40.csv")));
        const CliRun run = cli("split bids.csv --choices C1 --choices C2 --choices C3 --places *=0-1 --format json");
        QCOMPARE(run.status, 0);
        QCOMPARE(teamsOfRound(run.round()).size(), 40);
    }
};

FAIRTEAMS_TEST(NothingLostCommandTest)
#include "NothingLostCommandTest.moc"
