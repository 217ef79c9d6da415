#include "ui/output/print/PagedSheet.h"
#include "tests/support/DealtClass.h"
#include "tests/support/PdfText.h"
#include "tests/support/Suite.h"
#include "tests/support/Views.h"
#include "ui/output/print/SheetOutput.h"

#include <QPainter>
#include <QRegularExpression>

using namespace fairteams;
using namespace fairteams::testing;

class PagedSheetTest : public QObject
{
    Q_OBJECT

    using enum SheetKind;

    static Handout handoutFor(const ActivityView& data, SheetKind kind)
    {
        return makeHandout(data, audienceFor(kind, false, Audience::Teacher));
    }

    static QStringList read(const ActivityView& data, const SheetOptions& options)
    {
        return pdfPages(sheetPdf(handoutFor(data, options.kind), options));
    }

    /// The page of each mention, from 0.
    static QList<int> pagesWith(const QStringList& pages, const QString& text)
    {
        QList<int> found;
        for (int page = 0; page < pages.size(); ++page)
            found += QList<int>(pages[page].count(text), page);
        return found;
    }

    static QImage firstPage(const ActivityView& data, SheetKind kind)
    {
        const PagedSheet sheet(handoutFor(data, kind), {kind});
        QImage image(sheet.pageSize().toSize(), QImage::Format_RGB32);
        image.fill(Qt::white);
        QPainter painter(&image);
        sheet.paint(painter, 0);
        painter.end();
        return image;
    }

    static void addKinds()
    {
        QTest::addColumn<SheetKind>("kind");
        QTest::newRow("teams") << Teams;
        QTest::newRow("teacher") << Teacher;
        QTest::newRow("signs") << Signs;
        QTest::newRow("names") << Names;
        QTest::newRow("slips") << Slips;
        QTest::newRow("badges") << Badges;
    }

private slots:
    void aClassOf32FitsOnePage()
    {
        const QStringList names = numberedPupils(32);
        for (const SheetKind kind : {Teams, Teacher, Names, Slips}) {
            for (const auto paper : {QPageSize::A4, QPageSize::Letter}) {
                for (const auto orientation : {QPageLayout::Portrait, QPageLayout::Landscape}) {
                    // The slips of pairs need room for the partner.
                    for (const int teams : {2, 5, kind == Slips ? 8 : 16}) {
                        const ActivityView data = withOtherSecrets(dealtClass(names, teams));
                        const PagedSheet sheet(handoutFor(data, kind), {kind, {}, {}, QPageSize(paper), orientation});
                        QCOMPARE(sheet.pageCount(), 1);
                    }
                }
            }
        }
    }

    void eachRoundHasItsPage()
    {
        const QStringList names = numberedPupils(30);
        for (const SheetKind kind : {Teams, Teacher}) {
            const QStringList pages = read(dealtClass(names, 4, 3, 2), {kind});
            QCOMPARE(pages.size(), 3);
            QCOMPARE(pagesWith(pages, "Round 2 of 3"), QList{1});
            for (const QString& name : names + QStringList{"Bench", "Team 2", "Blue"})
                QCOMPARE(pagesWith(pages, name), (QList{0, 1, 2}));
        }
    }

    void noTeamIsCutAcrossPages()
    {
        const QStringList names = numberedPupils(600);
        const QStringList pages = read(dealtClass(names, 25), {Teams});
        QVERIFY(pages.size() > 1);
        for (int person = 0; person < names.size(); ++person) {
            QCOMPARE(pagesWith(pages, names[person]).size(), 1);
            QCOMPARE(pagesWith(pages, names[person]), pagesWith(pages, names[person % 25]));
        }
    }

    void aTeamLongerThanAPageIsContinued()
    {
        const QStringList names = numberedPupils(1500);
        const QStringList pages = read(dealtClass(names, 2), {Teams});
        QVERIFY(pages.join(u' ').contains("Team 1 (continued)"));
        for (const QString& name : names)
            QCOMPARE(pagesWith(pages, name).size(), 1);
    }

    void aSignListsItsTeamInEveryRound()
    {
        const QStringList names = numberedPupils(13);
        const QStringList pages = read(dealtClass(names, 4, 2, 1), {Signs});
        QCOMPARE(pages.size(), 5);
        QCOMPARE(pagesWith(pages, "Yellow"), QList{2});
        QCOMPARE(pagesWith(pages, names[1]), (QList{1, 2}));
        QCOMPARE(pagesWith(pages, names[3]), (QList{0, 3}));
        QCOMPARE(pagesWith(pages, names[12]), (QList{4, 4}));
        for (const QString& name : names)
            QCOMPARE(pagesWith(pages, name).size(), 2);
    }

    void listAndSlipsGiveEachRouteOnceFromAToZ()
    {
        const QStringList names = numberedPupils(200);
        for (const SheetKind kind : {Names, Slips}) {
            const QString text = read(dealtClass(names, 4, 3, 1), {kind}).join(u' ');
            static const QRegularExpression place("Pupil\\d+x|Team \\d|Bench");
            QStringList found;
            for (const QRegularExpressionMatch& match : place.globalMatch(text))
                found += match.captured();
            QStringList expected;
            for (int person = 0; person < 200; ++person) {
                expected += names[person];
                for (int round = 0; round < 3; ++round)
                    expected += person == 199 ? "Bench" : QString("Team %1").arg((person + round) % 4 + 1);
            }
            QCOMPARE(found, expected);
        }
    }

    void fiftyRoundsAllAppear_data() { addKinds(); }
    void fiftyRoundsAllAppear()
    {
        QFETCH(SheetKind, kind);
        const QString text = read(dealtClass(numberedPupils(4), 2, 50), {kind}).join(u' ');
        // A badge keeps its 8 points, and says that there is more.
        QCOMPARE(text.contains(u'…'), kind == Badges);
        for (int round = 1; round <= (kind == Badges ? 15 : 50); ++round)
            QVERIFY(
                text.contains(QRegularExpression(QString(kind == Badges ? "\\b%1\\sTeam" : "Round %1\\b").arg(round))));
    }

    void namesAppearAsTypedAndWhole_data() { addKinds(); }
    void namesAppearAsTypedAndWhole()
    {
        QFETCH(SheetKind, kind);
        const QStringList awkward{"=1+1", "<b>Al</b>", "R&D", "O\"Neil, Pat", "周子涵", "Sofia Griffin", "%1 Zoë"};
        const QStringList wrapped{QString(200, u'W'), QString("Maria de los Angeles ").repeated(9).trimmed()};
        QString text = read(dealtClass(awkward + wrapped, 2), {kind}).join(u' ');
        for (const QString& name : awkward)
            QVERIFY2(text.count(name) == 1, qPrintable(name + " in " + text));
        text.remove(u' ').remove(u'\n');
        for (QString name : wrapped)
            QCOMPARE(text.count(name.remove(u' ')), 1);
    }

    void theTeachersCopyHoldsRatingsRulesAndAbsentees()
    {
        ActivityView data = dealtClass(numberedPupils(6), 2);
        data.rules = withOtherSecrets(data).rules;
        enrol(data.roster, {.name = "Tom Away", .absent = true});
        const QString text = read(data, {Teacher}).join(u' ');
        for (const char* part :
             {"6.125", "Total 9.375", "Totals differ by 3", "Keep Pupil003x and Pupil004x apart", "Tom Away"})
            QVERIFY2(text.contains(part), part);
    }

    void manyRulesRunOverPages()
    {
        ActivityView data = dealtClass(numberedPupils(6), 2);
        data.rules.assign(150, withOtherSecrets(data).rules.front());
        const QStringList pages = read(data, {Teacher});
        QVERIFY(pages.size() > 2);
        QCOMPARE(pagesWith(pages, "together").size(), 150);
    }

    void onlyTheTeachersCopyChangesWithRatingsAndRules_data() { addKinds(); }
    void onlyTheTeachersCopyChangesWithRatingsAndRules()
    {
        QFETCH(SheetKind, kind);
        const ActivityView data = dealtClass(numberedPupils(14), 3, 2, 2);
        QCOMPARE(firstPage(data, kind) == firstPage(withOtherSecrets(data), kind), kind != Teacher);
        QCOMPARE(read(data, {kind}) == read(withOtherSecrets(data), {kind}), kind != Teacher);
    }

    void sheetsSpareToner_data() { addKinds(); }
    void sheetsSpareToner()
    {
        QFETCH(SheetKind, kind);
        const QImage mean = firstPage(dealtClass(numberedPupils(32), 8), kind)
                                .scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        QVERIFY(qGray(mean.pixel(0, 0)) > 255 * 0.9);
    }

    void titleDateAndPageNumbersAreOptional()
    {
        const ActivityView data = dealtClass(numberedPupils(6), 2);
        const QString full = read(data, {Teams, "<i>Sports</i> day", QDate(2026, 3, 9)}).join(u' ');
        const QString bare = read(data, {.pageNumbers = false}).join(u' ');
        for (const char* part : {"<i>Sports</i> day", "9 March 2026", "Page 1 of 1"})
            QVERIFY2(full.contains(part) && !bare.contains(part), part);
        QVERIFY(bare.contains("Class 7B"));
    }

    void noTeamsOrEmptyTeamsStillGiveAPage_data() { addKinds(); }
    void noTeamsOrEmptyTeamsStillGiveAPage()
    {
        QFETCH(SheetKind, kind);
        QVERIFY(read({}, {kind}).join(u' ').contains("There are no teams yet."));
        QVERIFY(!read(dealtClass({}, 2), {kind}).isEmpty());
    }

    void paperFollowsTheLocale()
    {
        QCOMPARE(paperFor(QLocale("en_US")), QPageSize::Letter);
        QCOMPARE(paperFor(QLocale("es_MX")), QPageSize::Letter);
        QCOMPARE(paperFor(QLocale("de_DE")), QPageSize::A4);
    }
};

FAIRTEAMS_TEST(PagedSheetTest)
#include "PagedSheetTest.moc"
