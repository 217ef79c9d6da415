#include "tests/support/DealtClass.h"
#include "tests/support/PdfText.h"
#include "tests/support/Suite.h"
#include "tests/support/TwoSidedPrinter.h"
#include "tests/support/Views.h"
#include "ui/output/paint/Logo.h"
#include "ui/output/print/SheetOutput.h"

#include <QBuffer>
#include <QPrinter>
#include <QRegularExpression>
#include <QTemporaryDir>

using namespace fairteams;
using namespace fairteams::testing;

/// Badges, tents, slips, the list at the door, the cover sheet, and the logo on all of them.
class EventSheetsTest : public QObject
{
    Q_OBJECT

    using enum SheetKind;

    /// With a column for everyone's eyes, a private one and one of numbers, whose ids are 1 to 3.
    static ActivityView workshop(int people, int rounds = 1)
    {
        ActivityView data = dealtClass(numberedPupils(people), 3, rounds);
        data.roster.columns = {{.name = "Firm", .id = ColumnId{1}, .shownToEveryone = true},
                               {.name = "Medical", .id = ColumnId{2}},
                               {.name = "Sprint", .kind = ColumnKind::Number, .id = ColumnId{3}}};
        setCells(data.roster, 0,
                 {{"Firm", "The Long Named Engineering Company Ltd"}, {"Medical", "Inhaler"}, {"Sprint", "13.75"}});
        return data;
    }

    static QByteArray pdfOf(const ActivityView& data, const SheetOptions& options, SheetRequest request = {})
    {
        request.kind = options.kind;
        return sheetPdf(sheetContent(data, data, request), options);
    }

    static QString textOf(const QByteArray& pdf) { return pdfPages(pdf).join(u' ').simplified(); }

    /// Where each word stands that matches, in millimetres.
    static QList<QRectF> boxesOf(const QByteArray& pdf, const QString& word)
    {
        const QRegularExpression box(R"re(xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)">)re" + word + "<");
        QList<QRectF> boxes;
        for (const auto& match :
             box.globalMatch(QString::fromUtf8(popplerOutput("pdftotext", {"-bbox", "-", "-"}, pdf)))) {
            const auto at = [&](int nth) { return match.captured(nth).toDouble() * 25.4 / 72; };
            boxes += QRectF(QPointF(at(1), at(2)), QPointF(at(3), at(4)));
        }
        return boxes;
    }

    /// The level lines of more than 50 mm on the first page, in millimetres, row by row.
    static QList<QLineF> rulesOn(const QByteArray& pdf)
    {
        constexpr int dotsAMillimetre = 5;
        const QImage page = QImage::fromData(popplerOutput("pdftoppm", {"-gray", "-r", "127", "-l", "1", "-"}, pdf))
                                .convertToFormat(QImage::Format_Grayscale8);
        QList<QLineF> rules;
        for (int y = 0; y < page.height(); ++y) {
            const uchar* dots = page.constScanLine(y);
            const qsizetype before = rules.size();
            for (int x = 0, start = 0; x < page.width(); ++x) {
                if (dots[x] < 200)
                    continue;
                if (x - start > 50 * dotsAMillimetre)
                    rules += QLineF(QPointF(start, y + 0.5) / dotsAMillimetre, QPointF(x, y + 0.5) / dotsAMillimetre);
                start = x + 1;
            }
            y += rules.size() > before ? 3 : 0;
        }
        return rules;
    }

    static QByteArray picture(QSize size, const char* format, QImage::Format depth = QImage::Format_RGB32)
    {
        QImage image(size, depth);
        image.fill(Qt::magenta);
        QBuffer file;
        image.save(&file, format);
        return file.data();
    }

private slots:
    void badgesLieWithinHalfAMillimetreOfThePublishedMeasures_data()
    {
        QTest::addColumn<QRectF>("first");
        QTest::addColumn<QPointF>("pitch");
        QTest::addColumn<int>("rows");
        QTest::addColumn<double>("unit");
        // As gLabels and LibreOffice publish them, each in its own unit.
        QTest::newRow("Avery L4785") << QRectF(18, 13, 80, 50) << QPointF(95, 55) << 5 << 1.0;
        QTest::newRow("Avery L7165") << QRectF(13.2378, 36.9638, 280.8, 191.991) << QPointF(288.113, 191.991) << 4
                                     << 25.4 / 72;
        QTest::newRow("Avery L7163") << QRectF(4.67, 15.15, 99.06, 38.1) << QPointF(101.6, 38.1) << 7 << 1.0;
        QTest::newRow("Avery 5395") << QRectF(11.0 / 16, 7.0 / 12, 27.0 / 8, 7.0 / 3) << QPointF(3.75, 2.5) << 4
                                    << 25.4;
        QTest::newRow("Avery 5163") << QRectF(0.1625, 0.5, 4, 2) << QPointF(4.1875, 2) << 5 << 25.4;
    }

    void badgesLieWithinHalfAMillimetreOfThePublishedMeasures()
    {
        QFETCH(QRectF, first);
        QFETCH(QPointF, pitch);
        QFETCH(int, rows);
        QFETCH(double, unit);
        const auto labels = std::ranges::find(labelSheets(), QString(QTest::currentDataTag()), &LabelSheet::product);
        QVERIFY(labels != labelSheets().end());
        const QByteArray pdf =
            pdfOf(workshop(2 * rows, 3), {.kind = Badges, .orientation = QPageLayout::Landscape, .labels = *labels});
        QVERIFY(popplerOutput("pdfinfo", {"-"}, pdf).contains(unit == 25.4 ? "612 x 792" : "595 x 842"));
        const QList<QLineF> rules = rulesOn(pdf);
        QCOMPARE(rules.size(), 2 * rows);
        QList<QRectF> words = boxesOf(pdf, ".*?");
        const QList<QRectF> names = boxesOf(pdf, "Pupil.*?");
        for (int at = 0; at < 2 * rows; ++at) {
            const int row = at / 2;
            const QRectF label((first.topLeft() + QPointF(at % 2 * pitch.x(), row * pitch.y())) * unit,
                               first.size() * unit);
            // A badge's rule runs through its middle, and ends 4 mm from either edge.
            QCOMPARE_LT(QLineF(rules[at].p1(), {label.left() + 4, label.center().y()}).length(), 0.5);
            QCOMPARE_LT(QLineF(rules[at].p2(), {label.right() - 4, label.center().y()}).length(), 0.5);
            QVERIFY(std::ranges::any_of(names, [&](const QRectF& name) {
                return label.contains(name) && qAbs(name.center().x() - label.center().x()) < 0.5;
            }));
            words.removeIf([&](const QRectF& word) { return label.adjusted(2, 2, -2, -2).contains(word); });
        }
        QCOMPARE(words, QList<QRectF>());
    }

    void aWalkInGetsOneBadgeOnTheChosenLabel()
    {
        const ActivityView data = workshop(12, 2);
        const QByteArray pdf = pdfOf(data, {.kind = Badges, .firstLabel = 7}, {.only = {data.roster.people[4].id}});
        QCOMPARE(textOf(pdf), "Pupil005x Round 1 Team 2 Blue Round 2 Team 3 Yellow");
        QVERIFY(QRectF(113, 178, 80, 50).contains(boxesOf(pdf, "Pupil005x").value(0)));
        const QStringList pages = pdfPages(pdfOf(data, {.kind = Badges, .firstLabel = 9}));
        QCOMPARE((QList{pages[0].count("Pupil"), pages[1].count("Pupil"), pages[2].count("Pupil")}),
                 (QList<qsizetype>{1, 10, 1}));
    }

    void aBadgeHoldsOnlyAChosenColumnThatEveryoneMaySee()
    {
        const auto badges = [](int column) {
            return textOf(
                pdfOf(workshop(3), {Badges}, {.onScreen = Audience::Teacher, .badgeColumn = ColumnId{column}}));
        };
        QVERIFY(badges(1).contains("Pupil001x The Long Named Engineering Company Ltd Team 1"));
        QVERIFY(badges(0).contains("Pupil001x Team 1"));
        QCOMPARE(badges(2), badges(0));
        QCOMPARE(badges(3), badges(0));
    }

    void badgesRefuseOtherPaper()
    {
        const QTemporaryDir folder;
        QPrinter printer;
        printer.setOutputFileName(folder.filePath("badges.pdf"));
        const Handout handout = makeHandout(workshop(3), Audience::Pupils);
        preparePrinter(printer, {.kind = Badges, .paper = QPageSize(QPageSize::Letter)});
        QVERIFY(printSheet(printer, handout, {Badges}));
        printer.setPageSize(QPageSize(QPageSize::Letter));
        QVERIFY(printSheet(printer, handout, {Badges}).problem().text.contains("upright A4"));
    }

    void thePrintDialogCannotTurnASheetOrPrintItOnBothSides()
    {
        const QTemporaryDir folder;
        const Handout handout = makeHandout(workshop(3), Audience::Pupils);
        for (const SheetKind kind : {Slips, Tents, Signs, Badges, Teams}) {
            const SheetOptions options{.kind = kind, .orientation = QPageLayout::Landscape};
            TwoSidedPrinter printer(folder.filePath("sheet.pdf"));
            preparePrinter(printer, options);
            printer.setPageOrientation(kind == Badges ? QPageLayout::Landscape : QPageLayout::Portrait);
            printer.setPageMargins({20, 20, 20, 20});
            printer.setDuplex(QPrinter::DuplexLongSide);
            QVERIFY(printSheet(printer, handout, options));
            QCOMPARE(printer.pageLayout().orientation(), options.layout().orientation());
            QCOMPARE(printer.pageLayout().margins(), QMarginsF());
            QCOMPARE(printer.duplex(), kind == Teams ? QPrinter::DuplexLongSide : QPrinter::DuplexNone);
        }
    }

    void aTentReadsFromBothSidesWithItsQuestion()
    {
        ActivityView data = workshop(9, 2);
        data.activity.question = "What <next>?";
        teamAt(data, 1).question = "Who pays?";
        const QByteArray pdf = pdfOf(data, {Tents});
        const QStringList pages = pdfPages(pdf);
        QCOMPARE(pages.size(), 3);
        QCOMPARE(pages[1].simplified(), "Class 7B Team 2 Blue Who pays? Class 7B Team 2 Blue Who pays?");
        QCOMPARE(pages[2].simplified().count("What <next>?"), 2);
        const QList<QRectF> sides = boxesOf(pdf, "Who");
        QCOMPARE(sides.size(), 2);
        QCOMPARE_LT(QLineF(sides[0].center() + sides[1].center(), {210, 297}).length(), 1);
    }

    void signsHaveNoPageNumbers() { QVERIFY(!textOf(pdfOf(workshop(9), {Signs})).contains("Page")); }

    void slipsCarryTheTitleInBothSizes()
    {
        const QByteArray small = pdfOf(workshop(9, 2), {.kind = Slips, .title = "Away day"});
        const QByteArray large = pdfOf(workshop(9, 2), {.kind = Slips, .title = "Away day", .largeSlips = true});
        QCOMPARE(textOf(small).count("Away day Pupil"), 9);
        QCOMPARE(textOf(large).count("Away day Pupil"), 9);
        QCOMPARE_GT(boxesOf(large, "Pupil001x").value(0).width(), 1.4 * boxesOf(small, "Pupil001x").value(0).width());
    }

    void theListGoesBySurnameWithBoxesToTick()
    {
        const ActivityView data = dealtClass({"Ava Zorn", "Ben Marsh", "Cy Abel"}, 2);
        const QByteArray plain = pdfOf(data, {.kind = Names, .bySurname = true});
        const QByteArray boxed = pdfOf(data, {.kind = Names, .bySurname = true, .tickBoxes = true});
        QVERIFY(textOf(boxed).contains("Abel, Cy Team 1 Red Marsh, Ben Team 2 Blue Zorn, Ava Team 1"));
        QCOMPARE_GT(boxesOf(boxed, "Abel,").value(0).left(), boxesOf(plain, "Abel,").value(0).left() + 5);
    }

    void aCoverSheetTellsAllButMarks()
    {
        ActivityView data = workshop(28, 2);
        data.rules = withOtherSecrets(data).rules;
        data.roster.people[5].attendance = Attendance::Absent;
        enrol(data.roster, {.name = "Late Larry"});
        data.activity.roles[data.roster.people[0].id] = "keeper";
        const SheetRequest request{.onScreen = Audience::Teacher,
                                   .substituteColumns = {ColumnId{2}, ColumnId{3}},
                                   .instructions = "Bibs are in the shed."};
        const QByteArray pdf = pdfOf(data, {Substitute}, request);
        QCOMPARE(pdfPages(pdf).size(), 1);
        const QString text = textOf(pdf);
        for (const char* part :
             {"For staff only", "Bibs are in the shed.", "Keep apart Pupil003x and Pupil004x",
              "Team 1 Red Pupil001x keeper 2: Team 2 Inhaler", "Not in a team yet Late Larry", "Absent Pupil006x"})
            QVERIFY2(text.contains(part), qPrintable(part + (" in " + text)));
        for (const char* part : {".125", "13.75", "Sprint", "Total", "together", "Firm"})
            QVERIFY2(!text.contains(part), part);
        QCOMPARE(textOf(pdfOf(withOtherSecrets(data), {Substitute}, request)), text);
    }

    void aLongCoverSheetHeadsEveryPage()
    {
        const QStringList pages = pdfPages(
            pdfOf(workshop(200), {Substitute}, {.onScreen = Audience::Teacher, .substituteColumns = {ColumnId{2}}}));
        QVERIFY(pages.size() > 1);
        for (const QString& page : pages)
            QVERIFY(page.count("For staff only") == 1 && page.count("Medical") == 1);
        QCOMPARE(pages.join(u' ').count("Pupil"), 200);
    }

    void thereIsNoCoverSheetWhilePupilsWatch()
    {
        const QString text =
            textOf(pdfOf(withOtherSecrets(workshop(6)), {Substitute}, {.substituteColumns = {ColumnId{2}}}));
        QVERIFY(!text.contains("Pupil") && !text.contains("Inhaler"));
    }

    void namesInACardShareASize()
    {
        QStringList names = numberedPupils(24);
        names[0] = "Pupil001x Featherstonehaugh-Cholmondeley";
        const QByteArray pdf = pdfOf(dealtClass(names, 4), {Teams});
        const QRectF longOne = boxesOf(pdf, "Pupil001x").value(0);
        QCOMPARE_LT(qAbs(boxesOf(pdf, "Pupil005x").value(0).width() / longOne.width() - 1), 0.02);
        // Its second line is indented, which no other name is.
        QCOMPARE_GT(boxesOf(pdf, "Featherstone.*?").value(0).left(), longOne.left() + 2);
        QCOMPARE_GT(boxesOf(pdf, "Featherstone.*?").value(0).top(), longOne.center().y());
    }

    void aLogoIsScaledDownButNeverUp()
    {
        for (const char* format : {"PNG", "JPEG"}) {
            QCOMPARE(QImage::fromData(*logoFromPicture(picture({2000, 500}, format)), "PNG").size(), QSize(640, 160));
            QCOMPARE(QImage::fromData(*logoFromPicture(picture({30, 40}, format)), "PNG").size(), QSize(30, 40));
        }
    }

    void aBadPictureGetsAMessage()
    {
        for (const char* format : {"PNG", "JPEG"}) {
            const QByteArray whole = picture({400, 400}, format);
            QVERIFY(logoFromPicture(whole.left(whole.size() * 2 / 3)).problem().text.contains("damaged"));
        }
        QVERIFY(logoFromPicture(picture({6000, 6000}, "PNG", QImage::Format_Mono)).problem().text.contains("million"));
        QVERIFY(logoFromPicture(picture({9, 9}, "BMP")).problem().text.contains("not a PNG or JPEG"));
        QVERIFY(logoFromPicture({}).problem().text.contains("not a PNG or JPEG"));
    }

    void theLogoIsOnEverySheetAndEveryPiece()
    {
        ActivityView data = workshop(6);
        data.logo = picture({90, 30}, "PNG");
        for (const auto& [kind, timesAPage] : {std::pair(Teams, 1),
                                               {Teacher, 1},
                                               {Names, 1},
                                               {Substitute, 1},
                                               {Signs, 1},
                                               {Tents, 2},
                                               {Slips, 6},
                                               {Badges, 6}}) {
            const QByteArray pdf = pdfOf(data, {kind}, {.onScreen = Audience::Teacher});
            QCOMPARE(
                QString(popplerOutput("pdfimages", {"-list", "-"}, pdf)).count(QRegularExpression("image +90 +30 ")),
                timesAPage * pdfPages(pdf).size());
        }
    }
};

FAIRTEAMS_TEST(EventSheetsTest)
#include "EventSheetsTest.moc"
