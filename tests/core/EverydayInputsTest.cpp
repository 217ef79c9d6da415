#include "core/base/Limits.h"
#include "core/base/ReadFile.h"
#include "tests/support/Readings.h"
#include "tests/support/Suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace fairteams;
using namespace fairteams::testing;

/// The files in data/inputs, whose right readings are model-labelled.
class EverydayInputsTest : public QObject
{
    Q_OBJECT

    static QByteArray input(const QString& name) { return *readFile(dataPath("inputs/" + name)); }
    static QJsonObject expected() { return QJsonDocument::fromJson(input("expected.json")).object(); }

    static QJsonArray playing(const QByteArray& bytes, Qt::CaseSensitivity casing = Qt::CaseSensitive)
    {
        const Result<Imported> imported = importRoster(bytes);
        QJsonArray people;
        for (const ImportedRow& person : imported ? imported->table.people : std::vector<ImportedRow>()) {
            if (!person.absent) {
                people += QJsonArray{casing == Qt::CaseSensitive ? person.name : person.name.toLower(),
                                     person.rating ? person.rating->toDouble() : QJsonValue()};
            }
        }
        return people;
    }

private slots:
    void readAsExpected_data()
    {
        const QStringList names = expected().keys();
        QCOMPARE(names.size(), 30);
        QTest::addColumn<QString>("name");
        for (const QString& name : names)
            QTest::newRow(qPrintable(name)) << name;
    }

    void readAsExpected()
    {
        QFETCH(QString, name);
        const QJsonObject right = expected()[name].toObject();
        QCOMPARE(playing(input(name)), right["playing"].toArray());
        if (right["ambiguous"].toBool())
            QVERIFY(importRoster(input(name))->notes.join(' ').contains("ids"));
    }

    void readTheSameWhenSavedAgain_data() { readAsExpected_data(); }

    void readTheSameWhenSavedAgain()
    {
        QFETCH(QString, name);
        if (name.endsWith(".xlsx"))
            return;
        const QString text = QString::fromUtf8(input(name)).remove('\r');
        const QChar own = name.endsWith(".csv") ? (text.contains(';') ? ';' : ',') : '\t';
        const bool table = !name.endsWith(".txt") || name.startsWith("side");
        for (const QChar separator : table ? QString(",;\t|") : QString(own)) {
            for (const char* lineEnd : {"\n", "\r\n", "\r"}) {
                const QString saved = QString(text).replace(own, separator).replace('\n', lineEnd);
                for (const QString& cased : {saved, saved.toUpper(), saved.toLower()}) {
                    QVERIFY2(playing(cased.toUtf8(), Qt::CaseInsensitive) == playing(input(name), Qt::CaseInsensitive),
                             qPrintable(cased + readingOf(cased.toUtf8())));
                }
            }
        }
    }

    void allRowsLetsEveryonePlay()
    {
        for (const auto& [name, people] :
             {std::pair{"filtered.xlsx", 6}, {"not-coming.csv", 4}, {"signup-waiting.txt", 6}})
            QCOMPARE(importRoster(input(name), {.allRows = true})->table.presentCount(), people);
    }

    void nothingVanishesInSilence()
    {
        for (const auto& [name, note] : {std::pair{"filtered.xlsx", "Row 2, “Ava”, is skipped. The sheet hides it"},
                                         {"error-cells.xlsx", "Row 4, “#N/A”, is skipped"},
                                         {"linked-blank.xlsx", "points at a blank"},
                                         {"not-coming.csv", "“approval_status”: Ben Okoro and Cy Marsh."},
                                         {"signup-waiting.txt", "waiting or out: Elif and Finn."},
                                         {"signup-colon.txt", "Line 2, “Cost: 5”, is left out."},
                                         {"resubmitted.csv", "the later answer counts"}})
            QVERIFY2(importRoster(input(name))->notes.join(' ').contains(QString(note)), name);
    }

    void anEncodingThatDropsLettersSaysSo()
    {
        const Problem problem = importRoster("Ava\n\x8Aimon", {.encoding = "ISO-8859-1"}).problem();
        QCOMPARE(problem.kind, ProblemKind::BadEncoding);
        QCOMPARE(problem.line, 2);
        QVERIFY(problem.text.contains("lose letters"));
    }

    void refusesWithTheTrueCause_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QByteArray tags;
        for (int tag = 0; tag <= limits::maxColumns; ++tag)
            tags += " #t" + QByteArray::number(tag);
        const QByteArray wide = QByteArray("x,").repeated(limits::maxColumns) + "x\n";
        QTest::newRow("200 characters|marks") << "Ben\nA" + QByteArray("\u0301\u0316").repeated(20'000);
        QTest::newRow("200 characters|quotes") << QByteArray(limits::maxFileBytes, '"');
        QTest::newRow("tags|a million") << "Ben\nAva" + QByteArray(" #tag").repeated(1'000'000);
        QTest::newRow("tags|different") << "Ben\nAva" + tags;
        QTest::newRow("2,000 columns|headed") << "Name" + wide.sliced(1) + wide;
        QTest::newRow("2,000 columns|bare") << wide + wide;
    }

    void refusesWithTheTrueCause()
    {
        QFETCH(QByteArray, bytes);
        const QString reading = readingOf(bytes).left(300);
        QVERIFY2(reading.contains(QString(QTest::currentDataTag()).section('|', 0, 0)), qPrintable(reading));
    }
};

FAIRTEAMS_TEST(EverydayInputsTest)
#include "EverydayInputsTest.moc"
