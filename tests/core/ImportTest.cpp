#include "core/read/Import.h"
#include "core/base/Limits.h"
#include "core/base/ReadFile.h"
#include "core/read/Decode.h"
#include "core/read/TextShape.h"
#include "tests/support/Readings.h"
#include "tests/support/Suite.h"

#include <QBuffer>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStringEncoder>
#include <QTemporaryDir>

using namespace fairteams;
using namespace fairteams::testing;

class ImportTest : public QObject
{
    Q_OBJECT

    static QByteArray sample(const QString& name) { return *readFile(dataPath("rosters/" + name)); }
    static QJsonObject rightReadings() { return QJsonDocument::fromJson(sample("expected.json")).object(); }

private slots:
    void readsTheSampleFiles_data()
    {
        QTest::addColumn<QString>("skillColumn");
        const QMap<QString, QString> columns{{"canvas_gradebook.csv", "Current Score"},
                                             {"moodle_grades.csv", "Course total"},
                                             {"google_classroom_grades.csv", "fitness score"},
                                             {"blackboard_gradecenter.xls", "Skills test"}};
        const QStringList names = rightReadings().keys();
        QCOMPARE(names.size(), 11);
        for (const QString& name : names)
            QTest::newRow(qPrintable(name)) << columns.value(name);
    }

    void readsTheSampleFiles()
    {
        QFETCH(QString, skillColumn);
        const QString name = QTest::currentDataTag();
        const QString encoding = name.contains("1252") ? offeredEncodings().front().name : QString();
        const Result<Imported> imported =
            importRoster(sample(name), {.encoding = encoding, .skillColumn = skillColumn});
        QVERIFY2(imported, qPrintable(imported ? QString() : imported.problem().text));
        QJsonArray people;
        for (const ImportedRow& person : imported->table.people) {
            QJsonObject entry{{"name", person.name},
                              {"skill", person.rating ? person.rating->toDouble() : QJsonValue()}};
            if (!person.email.isEmpty())
                entry["email"] = person.email;
            people += entry;
        }
        QCOMPARE(people, rightReadings().value(name)[u"people"].toArray());
        QVERIFY(imported->teams.rounds.empty());
    }

    void namesTheCandidatesInsteadOfGuessingARating()
    {
        for (const auto& [name, title] : {std::pair{"canvas_gradebook.csv", "“Current Score”"},
                                          {"moodle_grades.csv", "“Course total (Real)”"},
                                          {"google_classroom_grades.csv", "“Fitness score”"},
                                          {"blackboard_gradecenter.xls", "“Skills test"}}) {
            const Result<Imported> imported = importRoster(sample(name));
            QVERIFY(std::ranges::none_of(imported->table.people,
                                         [](const ImportedRow& row) { return row.rating.has_value(); }));
            QVERIFY2(imported->notes.join(' ').contains(QString(title)), name);
        }
        QVERIFY(!importRoster(sample("zoom_participants.csv"))->notes.join(' ').contains("rating"));
    }

    void keepsIdsAsText()
    {
        const ImportedRow first = importRoster(sample("canvas_gradebook.csv"))->table.people.front();
        QCOMPARE(first.cells["ID"], "4101");
        QCOMPARE(first.cells["SIS User ID"], "0070011");
        QCOMPARE(first.cells["SIS Login ID"], "zakerlund");
    }

    void saysWhyEachRowIsSkipped()
    {
        QCOMPARE(importRoster(sample("zoom_registration.csv"))->notes,
                 QStringList({"Rows 1 to 5 are skipped. They stand above the header.",
                              "Row 9, “Greta Vossberg”, is skipped. The sign-up was cancelled."}));
        QVERIFY(
            importRoster(sample("zoom_participants.csv"))
                ->notes.contains(
                    "Row 10, “Alex Morrowby”, is no further person. It is merged with row 6, which has the same name and email."));
        QVERIFY(importRoster(sample("teams_attendance.csv"))
                    ->notes.contains("Rows 18 to 24 are skipped. They belong to another table."));
    }

    void findsColumnsByName()
    {
        const QByteArray table = "Name,Nick,Quiz 1,Quiz 10,Final test\nAva Lee,Av,1,2,3\n";
        QCOMPARE(readingOf(table, {.skillColumn = "quiz 1"}), "Ava Lee=1");
        QCOMPARE(readingOf(table, {.skillColumn = "final"}), "Ava Lee=3");
        QCOMPARE(readingOf(table, {.nameColumn = "Nick", .skillColumn = "D"}), "Av=2");
        QVERIFY(readingOf(table, {.skillColumn = "quiz"}).contains("fits several columns: Quiz 1 and Quiz 10"));
        QVERIFY(readingOf(table, {.nameColumn = "Pupil"}).contains("There is no column “Pupil”"));
        QCOMPARE(readingOf("Navn,Poeng\nAva,7\n", {.nameColumn = "Navn", .skillColumn = "Poeng"}), "Ava=7");
        QCOMPARE(readingOf("Name,Level\nAva,high\n", {.skillColumn = "none"}), "Ava");
    }

    void leavesTypedListsAlone_data()
    {
        QTest::addColumn<QString>("people");
        const auto row = [](const char* text, const char* people) { QTest::newRow(text) << QString(people); };
        row("Smith, John, 7\nLee, Ava, 8,5\nRoy, Ben", "Smith, John=7|Lee, Ava=8.5|Roy, Ben");
        row("Ava, 8,5\nBen, 7,5", "Ava=8.5|Ben=7.5");
        row("Ava,8,5\nBen,7,5", "Ava=8.5|Ben=7.5");
        row("Müller, Zoë;7,5\nMeier, Jo;6,5", "Müller, Zoë=7.5|Meier, Jo=6.5");
        row("Ava, Ben, Cy, Dee", "Ava|Ben|Cy|Dee");
        row("Ava,Ben,Student,Dee\n", "Ava|Ben|Student|Dee");
        row("Ava: 8, Ben: 7, Cy: 6", "Ava=8|Ben=7|Cy=6");
        row("John\tSmith\nAva\tLee", "John Smith|Ava Lee");
        row("Ava\t8\nBen\t7", "Ava=8|Ben=7");
        row("\t\tAva: 8\n\t\tBen: 7", "Ava=8|Ben=7");
        row("Name, Rating\nAva, 8\nBen, 7", "Ava=8|Ben=7");
        row("Name, Rating\nSmith, John, 7\nAva, 8,5", "Smith, John=7|Ava=8.5");
        row("Name, Rating\nSmith, John\nAva, 8", "Smith, John|Ava=8");
        row("Name, Rating\n*Ava: 8\nBen; 7", "*Ava=8|Ben=7");
        row("Name, Rating\n1. Ava, 8\n2. Ben, 7", "Ava=8|Ben=7");
        row("Name, Rating\nAva, 8 #gk\nBen, 7", "Ava=8#gk|Ben=7");
        row("Name\nSmith, John\nLee, Ava", "Smith, John|Lee, Ava");
        row("Name\nAva, 8\nBen: 7", "Ava=8|Ben=7");
        row("Athlete, Strength\n*Ava: 8\nBen: 7", "*Ava=8|Ben=7");
        row("Smith, John, 8,5 #gk\nLee, Ava, 7,5 #gk #tall", "Smith, John=8.5#gk|Lee, Ava=7.5#gk#tall");
        row("Player 1\nPlayer 2\nPlayer 3", "Player 1|Player 2|Player 3");
        row("Ava\nStudent\nBen", "Ava|Student|Ben");
        row("=1+1\n<b>Al</b>\nR&D\nO\"Neil, Pat\n周子涵", "=1+1|<b>Al</b>|R&D|O\"Neil, Pat|周子涵");
    }

    void leavesTypedListsAlone()
    {
        QFETCH(QString, people);
        QCOMPARE(readingOf(QTest::currentDataTag()), people);
        QVERIFY(!isTable(QTest::currentDataTag()));
    }

    void givesTypedProblemsTheirLine()
    {
        const Result<Imported> imported = importRoster("Ava: 8\n\nBen: inf\nCy: 1,500\n");
        QCOMPARE(count(imported.problems()), 2);
        QCOMPARE(imported.problems()[0].line, 3);
        QCOMPARE(imported.problems()[1].line, 4);
    }

    void decodesByMarkOrAsTold()
    {
        for (const auto encoding : {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE}) {
            const QByteArray bytes = QStringEncoder(encoding, QStringEncoder::Flag::WriteBom)(u"Zoë: 8\n周子涵");
            QCOMPARE(readingOf(bytes, {.encoding = "ISO-8859-1"}), "Zoë=8|周子涵");
        }
        const Problem legacy = importRoster("Ava\nZo\xEB").problem();
        QCOMPARE(legacy.kind, ProblemKind::BadEncoding);
        QCOMPARE(legacy.line, 2);
        QCOMPARE(readingOf("Ava\nZo\xEB", {.encoding = "ISO-8859-1"}), "Ava|Zoë");
        QVERIFY(readingOf("Ava", {.encoding = "runes"}).contains("“runes” is not known"));
        const QByteArray unmarked = QStringEncoder(QStringConverter::Utf16LE)(u"Ava\nBen");
        QCOMPARE(importRoster(unmarked).problem().kind, ProblemKind::BadEncoding);
        QCOMPARE(readingOf(unmarked, {.encoding = "UTF-16LE"}), "Ava|Ben");
    }

    void saysWhatToDoWithOtherFiles_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const QByteArray office("\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1");
        QTest::newRow("old Office file") << office + QByteArray(500, 0);
        QTest::newRow("password") << office +
                                         QByteArray(QStringEncoder(QStringConverter::Utf16LE)(u"EncryptedPackage"));
        QTest::newRow("PDF") << QByteArray("%PDF-1.7\n");
        QTest::newRow("damaged") << sample("uk_class_list.xlsx").left(2000);
        QTest::newRow("binary") << QByteArray("\x89PNG\r\n\x1A\n\0\0\0\rIHDR\0\0\1\0\0\0\1\0\x08\6", 26);
        QTest::newRow("binary file") << QByteArray(100, 0);
        QTest::newRow("kind of document") << QByteArray("<html><table><tr><td>Ava");
        QTest::newRow("no people") << QByteArray(" \n");
        QTest::newRow("no people in it") << QByteArray("Name,Email\n");
        QTest::newRow("no people in it. Put") << QByteArray("Name,Sports [Dance],Sports [Judo]\n");
        QTest::newRow("20 MB") << QByteArray(limits::maxFileBytes + 1, 'a');
        QTest::newRow("10,000 people") << "Name,Class\n" + QByteArray("Ava,8B\n").repeated(limits::maxPeople + 1);
        QTest::newRow("2,000 columns") << "Name,Class\nAva" + QByteArray(",x").repeated(2000);
    }

    void saysWhatToDoWithOtherFiles()
    {
        QFETCH(QByteArray, bytes);
        const Result<Imported> imported = importRoster(bytes);
        QVERIFY(!imported);
        QCOMPARE(imported.problem().kind, ProblemKind::BadInput);
        QVERIFY2(imported.problem().text.contains(QTest::currentDataTag()), qPrintable(imported.problem().text));
    }

    void takesAsManyPeopleAsTheLimitAllows()
    {
        const QByteArray table = "Name,Class\n" + QByteArray("Ava,8B\n").repeated(limits::maxPeople);
        QCOMPARE(count(importRoster(table)->table.people), limits::maxPeople);
    }

    void refusesWhatCannotBeRead()
    {
        const QTemporaryDir folder;
        QVERIFY(readFile(folder.path()).problem().text.contains("folder"));
        QVERIFY(readFile(folder.filePath("gone.csv")).problem().text.contains("no such file"));
        QByteArray large(limits::maxFileBytes + 1, 'a');
        QBuffer buffer(&large);
        buffer.open(QIODevice::ReadOnly);
        QVERIFY(readFile(buffer).problem().text.contains("20 MB"));
        buffer.seek(1);
        QCOMPARE(readFile(buffer)->size(), limits::maxFileBytes);
    }
};

FAIRTEAMS_TEST(ImportTest)
#include "ImportTest.moc"
