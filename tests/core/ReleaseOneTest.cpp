#include "core/read/workbook/Xlsx.h"
#include "tests/support/CommandLine.h"
#include "tests/support/Folders.h"
#include "tests/support/Suite.h"

#include <QTemporaryDir>

using namespace fairteams;
using namespace fairteams::testing;

/// release-1/runs.json holds what the program of release 1 gave for each command line.
class ReleaseOneTest : public QObject
{
    Q_OBJECT

    /// Each key with its path and the type of its value, such as "/rounds/spread: 2".
    static QSet<QString> shapeOf(const QJsonValue& value, const QString& path = {})
    {
        QSet<QString> shape{QStringLiteral("%1: %2").arg(path).arg(value.type())};
        const QJsonObject object = value.toObject();
        for (const QString& key : object.keys())
            shape += shapeOf(object[key], path + u'/' + key);
        // Notes are prose, which a release may add or drop.
        for (const auto& item : path == "/notes" ? QJsonArray() : value.toArray())
            shape += shapeOf(item, path);
        return shape;
    }

    static QJsonArray headersOfSheets(const QByteArray& workbook)
    {
        Result<ZipArchive> archive = ZipArchive::open(workbook);
        const Result<std::vector<Worksheet>> sheets = archive ? readXlsx(*archive) : archive.problems();
        QJsonArray headers;
        for (const Worksheet& sheet : sheets ? *sheets : std::vector<Worksheet>())
            headers.append(QJsonArray::fromStringList(QStringList(sheet.name) + sheet.rows.front().cells));
        return headers;
    }

private slots:
    void givesWhatItGave_data()
    {
        QTest::addColumn<QJsonObject>("then");
        const QJsonArray runs =
            QJsonDocument::fromJson(bytesOfFile(FAIRTEAMS_TEST_DATA "/release-1/runs.json")).array();
        QVERIFY(!runs.isEmpty());
        for (const auto& run : runs)
            QTest::newRow(qPrintable(run.toObject()["arguments"].toString())) << run.toObject();
    }

    void givesWhatItGave()
    {
        QFETCH(const QJsonObject, then);
        const QTemporaryDir folder;
        for (const char* path : {"release-1/class.txt", "release-1/class.fairteams", "rosters/canvas_gradebook.csv",
                                 "rosters/excel_german_1252.csv", "rosters/uk_class_list.xlsx",
                                 "rosters/workshop_list.ods", "rosters/zoom_registration.csv"})
            putFile(folder.filePath(QFileInfo(path).fileName()), bytesOfFile(QDir(FAIRTEAMS_TEST_DATA).filePath(path)));
        const CliRun now = runCli(then["arguments"].toString(), {}, folder.path());
        QVERIFY2(now.status == then["status"].toInt(), qPrintable(now.errors));
        QCOMPARE(now.output.isEmpty(), then["silent"].toBool());
        if (then.contains("json")) {
            const QJsonObject first = now.draws().front();
            QCOMPARE((shapeOf(then["json"]) - shapeOf(first)).values(), QStringList());
            QCOMPARE(first["people"].toArray().size(), then["json"]["people"].toArray().size());
        }
        if (then.contains("header"))
            QCOMPARE(now.output.left(now.output.indexOf('\n')), then["header"].toString().toUtf8());
        if (then.contains("sheets"))
            QCOMPARE(headersOfSheets(bytesOfFile(folder.filePath("out.xlsx"))), then["sheets"].toArray());
    }
};

FAIRTEAMS_TEST(ReleaseOneTest)
#include "ReleaseOneTest.moc"
