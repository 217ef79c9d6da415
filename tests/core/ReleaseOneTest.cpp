#include "core/read/workbook/Xlsx.h"
#include "tests/support/CommandLine.h"
#include "tests/support/Folders.h"
#include "tests/support/Suite.h"

#include <QTemporaryDir>
#include <set>

using namespace fairteams;
using namespace fairteams::testing;

/// Each release's runs.json holds what its program gave for the command lines of its docs. Where 2.0 differs on
/// purpose, a run has the `upgrade` step of CHANGELOG.md. `then` is a second call, which shows what the first one
/// stored.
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

    /// What no seed changes: sizes, and the figures that are proven best.
    static QString figuresOf(const QJsonObject& draw)
    {
        QStringList figures{QString::number(draw["repeats"].toInt())};
        for (const QJsonValue round : draw["rounds"].toArray()) {
            std::multiset<qsizetype> sizes;
            for (const QJsonValue team : round["teams"].toArray())
                sizes.insert(team["members"].toArray().size());
            for (const qsizetype size : sizes)
                figures += QString::number(size);
            figures += QStringLiteral("bench %1").arg(round["bench"].toArray().size());
            if (round["best"].toBool())
                figures += QStringLiteral("spread %1").arg(round["spread"].toDouble());
            for (const QJsonValue goal : round["goals"].toArray())
                figures += QStringLiteral("%1 %2").arg(goal["goal"].toString()).arg(goal["cost"].toDouble());
        }
        return figures.join(u", ");
    }

    /// Empty if the call gives what it gave.
    static QString differenceOf(const QString& arguments, const QJsonObject& then)
    {
        const QTemporaryDir folder;
        for (const char* path :
             {"release-1/class.txt", "release-1/class.fairteams", "release-1.1/signups.csv", "release-1.1/unrated.txt",
              "release-1.1/day.fairteams", "classes/scores.fairteams", "rosters/canvas_gradebook.csv",
              "rosters/excel_german_1252.csv", "rosters/uk_class_list.xlsx", "rosters/workshop_list.ods",
              "rosters/zoom_registration.csv"})
            putFile(folder.filePath(QFileInfo(path).fileName()), bytesOfFile(QDir(FAIRTEAMS_TEST_DATA).filePath(path)));
        CliRun now = runCli(arguments, {}, folder.path());
        if (then.contains("then"))
            now = runCli(then["then"].toString(), {}, folder.path());
        if (now.status != then["status"].toInt() || now.output.isEmpty() != then["silent"].toBool())
            return QStringLiteral("status %1: %2").arg(now.status).arg(now.errors);
        if (then.contains("json")) {
            const QJsonObject first = now.draws().front();
            if (const QSet<QString> lost = shapeOf(then["json"]) - shapeOf(first); !lost.isEmpty())
                return "lost " + lost.values().join(u", ");
            if (first["people"].toArray().size() != then["json"]["people"].toArray().size())
                return "other people";
            if (then["sameFigures"].toBool() && figuresOf(first) != figuresOf(then["json"].toObject()))
                return figuresOf(first) + " instead of " + figuresOf(then["json"].toObject());
        }
        const QByteArray header = now.output.left(now.output.indexOf('\n'));
        // The upgrade step of --by-person is to find columns by their headers.
        const auto hasColumn = [&](const QString& name) { return header.trimmed().split(',').contains(name.toUtf8()); };
        if (then["byHeader"].toBool() ? !std::ranges::all_of(then["header"].toString().trimmed().split(u','), hasColumn)
                                      : then.contains("header") && header != then["header"].toString().toUtf8())
            return "the header " + header;
        if (then.contains("sheets") &&
            headersOfSheets(bytesOfFile(folder.filePath("out.xlsx"))) != then["sheets"].toArray())
            return "other sheets";
        return {};
    }

private slots:
    void givesWhatItGave_data()
    {
        QTest::addColumn<QJsonObject>("then");
        for (const QString release : {"release-1", "release-1.1"}) {
            const QJsonArray runs =
                QJsonDocument::fromJson(bytesOfFile(QDir(FAIRTEAMS_TEST_DATA).filePath(release + "/runs.json")))
                    .array();
            QVERIFY(!runs.isEmpty());
            for (const QJsonValue run : runs)
                QTest::newRow(qPrintable(release + ' ' + run["arguments"].toString())) << run.toObject();
        }
    }

    void givesWhatItGave()
    {
        QFETCH(const QJsonObject, then);
        const QString arguments = then["arguments"].toString();
        QCOMPARE(differenceOf(arguments + ' ' + then["upgrade"].toString(), then), "");
        if (then.contains("upgrade"))
            QVERIFY(!differenceOf(arguments, then).isEmpty());
    }
};

FAIRTEAMS_TEST(ReleaseOneTest)
#include "ReleaseOneTest.moc"
