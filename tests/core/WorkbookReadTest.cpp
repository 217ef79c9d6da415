#include "core/base/Limits.h"
#include "tests/support/Readings.h"
#include "tests/support/Suite.h"
#include "tests/support/Workbooks.h"

#include <QStringEncoder>

using namespace fairteams;
using namespace fairteams::testing;

class WorkbookReadTest : public QObject
{
    Q_OBJECT

    static QByteArray odsText(const QByteArray& text) { return "<x:table-cell><x:p>" + text + "</x:p></x:table-cell>"; }
    static QByteArray odsTable(const QByteArray& rows) { return odsOf("<x:table>" + rows + "</x:table>"); }
    static QByteArray odsRow(const QByteArray& cells, const QByteArray& repeats = "1")
    {
        return "<x:table-row x:number-rows-repeated='" + repeats + "'>" + cells + "</x:table-row>";
    }

private slots:
    void readsEveryKindOfXlsxCell()
    {
        const QByteArray strings =
            "<si><r><t>Ava</t></r><r><t xml:space='preserve'> </t></r><r><t>Lee</t></r></si>"
            "<si><t>森川</t><rPh><t>モリカワ</t></rPh></si><si><t>Ben_x000D_Roy_x005F_x0041_</t></si>";
        const QByteArray styles = "<numFmts><numFmt numFmtId='164' formatCode='00000'/></numFmts>"
                                  "<cellStyleXfs><xf numFmtId='14'/></cellStyleXfs>"
                                  "<cellXfs><xf/><xf numFmtId='14'/><xf numFmtId='164'/><xf numFmtId='9'/></cellXfs>";
        const QByteArray rows =
            xlsxRows("Name|Rating|Leader|Born|ID") +
            "<row><c t='s'><v>0</v></c><c><f>A1</f><v>7.3000000000000007</v></c><c t='b'><v>1</v></c>"
            "<c s='1'><v>41551</v></c><c s='2'><v>42</v></c></row>"
            "<row r='9'><c r='A9' t='s'><v>1</v></c><c r='C9' t='b'><v>0</v></c></row>"
            "<row><c t='s'><v>2</v></c><c s='3'><v>0.85</v></c></row>";
        const ImportedTable roster = importRoster(zipOf(xlsxParts({rows}, strings, styles)))->table;
        QCOMPARE(peopleOf(roster), "*Ava Lee=7.3|森川|Ben Roy_x0041_=85");
        QCOMPARE(roster.people[0].cells, (QMap<QString, QString>{{"Born", "2013-10-04"}, {"ID", "00042"}}));
        const QByteArray mac = zipOf(xlsxParts({rows}, strings, styles, "<workbookPr date1904='1'/>"));
        QCOMPARE(importRoster(mac)->table.people[0].cells["Born"], "2017-10-05");
    }

    void doesNotTakeAnUncalculatedFormulaForABlank()
    {
        const QByteArray rows = xlsxRows("Name|Rating") + "<row><c t='str'><v>Ava</v></c><c><f>1+1</f><v/></c></row>";
        QVERIFY(readingOf(zipOf(xlsxParts({rows}))).startsWith("2: In the column “Rating”"));
    }

    void choosesTheSheetWithPeople()
    {
        const QByteArray book =
            zipOf(xlsxParts({xlsxRows("Read me\nFill in the next sheet\nThanks"), "", xlsxRows("Name|Rating\nAva|7"),
                             xlsxRows("Name|Rating\nBen|6\nCy|5")}));
        QCOMPARE(readingOf(book), "Ava=7");
        QCOMPARE(importRoster(book)->notes, QStringList("Of the sheets S1, S3 and S4, only “S3” is read."));
        QCOMPARE(readingOf(book, {.sheet = "s4"}), "Ben=6|Cy=5");
        QVERIFY(readingOf(book, {.sheet = "8B"}).contains("Choose from S1, S3 and S4"));
    }

    void readsASheetWithoutAHeader()
    {
        QCOMPARE(readingOf(zipOf(xlsxParts({xlsxRows("Ava\nBen")}))), "Ava|Ben");
        QCOMPARE(readingOf(zipOf(xlsxParts({xlsxRows("Class 8B\nAva|7\nBen|\nCy|9")}))), "Ava=7|Ben|Cy=9");
        QCOMPARE(readingOf(zipOf(xlsxParts({xlsxRows("Ava|1\nBen|2\nCy|3")}))), "Ava|Ben|Cy");
    }

    void readsEveryKindOfOdsCell()
    {
        const QByteArray header = odsRow(odsText("Name") + "<x:covered-table-cell/>" + odsText("Rating"));
        const QByteArray ava = "<x:table-cell><x:annotation><x:p>Comment</x:p></x:annotation>"
                               "<x:p>Ava<x:s/><x:span>Lee</x:span></x:p><x:p>Roy</x:p></x:table-cell><x:table-cell/>"
                               "<x:table-cell x:value-type='float' x:value='7.25'><x:p>7,3</x:p></x:table-cell>";
        const QByteArray padding = odsRow("<x:table-cell x:number-columns-repeated='16384'/>", "1048000");
        QCOMPARE(readingOf(odsTable(header + odsRow(ava) + padding + odsRow(odsText("Sam"), "2"))),
                 "Ava Lee Roy=7.25|Sam|Sam");
    }

    void refusesWithAReason_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("reason");
        const auto sheetClaiming = [](quint32 size) {
            QList<ZipEntry> parts = xlsxParts({xlsxRows("Ava\nBen")});
            parts[2].claimedSize = size;
            return zipOf(parts);
        };
        QList<ZipEntry> entities = xlsxParts({""});
        entities[2].content = "<!DOCTYPE a [<!ENTITY e 'Ava'>]><a>" + xlsxRows("&e;") + "</a>";
        QTest::newRow("unpacks too far") << sheetClaiming(limits::maxUnpackedBytes + 1) << "100 MB";
        QTest::newRow("larger than it claims") << sheetClaiming(10) << "damaged";
        QTest::newRow("entities") << zipOf(entities) << "damaged";
        entities[2].content = QStringEncoder(QStringEncoder::Utf16, QStringEncoder::Flag::WriteBom)(
            QString("<!DOCTYPE a [<!ENTITY e 'Ava'>]><a>" + xlsxRows("&e;") + "</a>"));
        QTest::newRow("entities in UTF-16") << zipOf(entities) << "damaged";
        entities[2].content =
            "<?xml version='1.0' encoding='UTF-7'?>+ADw-!DOCTYPE a [<!ENTITY e 'Ava'>]><a>" + xlsxRows("&e;") + "</a>";
        QTest::newRow("entities in UTF-7") << zipOf(entities) << "damaged";
        QTest::newRow("cut XML") << zipOf(xlsxParts({xlsxRows("Ava") + "<row>"})) << "damaged";
        QTest::newRow("missing string") << zipOf(xlsxParts({"<row><c t='s'><v>5</v></c></row>"})) << "damaged";
        QTest::newRow("deep") << odsOf(QByteArray("<a>").repeated(200) + QByteArray("</a>").repeated(200)) << "damaged";
        QTest::newRow("repeated rows") << odsTable(odsRow(odsText("Ava"), "2000000000")) << "limit";
        QTest::newRow("repeated text") << odsTable(odsRow(odsText(QByteArray(1000, 'a')), "500000")) << "limit";
        QTest::newRow("password") << odsOf("", "<encryption-data/>") << "password";
        QTest::newRow("empty") << zipOf(xlsxParts({""})) << "no people";
        QTest::newRow("letter") << zipOf({{"word/document.xml", "<a/>"}}) << "kind of document";
    }

    void refusesWithAReason()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, reason);
        QVERIFY2(readingOf(bytes).contains(reason), qPrintable(readingOf(bytes)));
    }
};

FAIRTEAMS_TEST(WorkbookReadTest)
#include "WorkbookReadTest.moc"
