#include "core/base/Limits.h"
#include "core/base/ReadFile.h"
#include "tests/support/Readings.h"
#include "tests/support/Suite.h"
#include "tests/support/Workbooks.h"
#include "ui/people/import/RunImport.h"
#include "ui/widgets/Banner.h"

#include <QAbstractItemModelTester>
#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QRadioButton>
#include <QTableView>

using namespace fairteams;
using namespace fairteams::testing;

class ImportDialogTest : public QObject
{
    Q_OBJECT

    template <typename Widget>
    Widget* part(const char* name) const
    {
        return m_dialog->findChild<Widget*>(name);
    }

    QAbstractItemModel* model() const { return part<QTableView>("preview")->model(); }
    QString cell(int row, int column) const { return model()->index(row, column).data().toString(); }
    void choose(const char* box, const QString& item) const { part<QComboBox>(box)->setCurrentText(item); }
    bool canImport() const { return part<QPushButton>("import")->isEnabled(); }
    static QByteArray sample(const QString& name) { return *readFile(dataPath("rosters/" + name)); }
    static Class classOfList(const QByteArray& list) { return classOf(*importRoster(list)); }

    /// Lets `use` work the dialog, presses Import and gives the outcome; none if Import was disabled.
    std::optional<ImportOutcome> preview(const QByteArray& bytes, const std::function<void()>& use,
                                         const Class& current = {}, Audience audience = Audience::Teacher)
    {
        Surroundings surroundings;
        surroundings.choose = [](auto&&...) { return 0; };
        surroundings.run = [&](QDialog& dialog) {
            m_dialog = &dialog;
            const QAbstractItemModelTester tester(model());
            dialog.show();
            use();
            part<QPushButton>("import")->click();
            return dialog.result() == QDialog::Accepted;
        };
        m_dialog = nullptr;
        Document document;
        document.reset(current);
        document.setRatingsHidden(audience == Audience::Pupils);
        return *runImport(nullptr, surroundings, bytes, "<b>8B</b>.csv", document);
    }

    QString everythingShown() const
    {
        QStringList texts;
        for (const QLabel* label : m_dialog->findChildren<QLabel*>())
            texts += label->text();
        for (const QComboBox* box : m_dialog->findChildren<QComboBox*>()) {
            for (int at = 0; at < box->count(); ++at)
                texts += box->itemText(at);
        }
        for (int column = 0; column < model()->columnCount(); ++column) {
            texts += model()->headerData(column, Qt::Horizontal).toString();
            for (int row = 0; row < model()->rowCount(); ++row)
                texts << cell(row, column) << model()->index(row, column).data(Qt::ToolTipRole).toString();
        }
        return texts.join('\n');
    }

    QDialog* m_dialog = nullptr;

private slots:
    void aPlainListGoesStraightIn()
    {
        const auto outcome = preview("Name, Rating\nAva: 8\nBen: high", [] {});
        QCOMPARE(m_dialog, nullptr);
        QCOMPARE(outcome->imported.table.people[1].mark, "high");
    }

    void refusalsAndCancellingGiveNoOutcome()
    {
        Surroundings cancelling;
        cancelling.run = [](QDialog&) { return false; };
        QVERIFY(runImport(nullptr, cancelling, "%PDF-1.4", "a.pdf", Document()).problem().text.contains("PDF"));
        QVERIFY(!runTextImport(nullptr, cancelling, "Name\tClass\nAva\t8B", Document())->has_value());
    }

    void showsSkippedRowsAndLetsThemBeTicked()
    {
        const auto outcome = preview(sample("zoom_registration.csv"), [this] {
            QCOMPARE(part<QLabel>("importSummary")->text(), "4 people were found. 6 rows are skipped.");
            QVERIFY(m_dialog->minimumSizeHint().width() < 1000 && m_dialog->height() < 720);
            QVERIFY(model()->setData(model()->index(5, 0), Qt::Unchecked, Qt::CheckStateRole));
            part<QCheckBox>("onlySkipped")->click();
            QCOMPARE(model()->rowCount(), 7);
            QCOMPARE(cell(6, 1), "The sign-up was cancelled.");
            part<QTableView>("preview")->setCurrentIndex(model()->index(6, 0));
            QTest::keyClick(part<QTableView>("preview"), Qt::Key_Space);
        });
        QCOMPARE(peopleOf(outcome->imported.table), "Omar Al-Rashdani|Greta Vossberg|Leilani Ka'ahuna|Ελένη Μαυρίδα");
    }

    void everyGuessCanBeChanged()
    {
        const QByteArray book =
            zipOf(xlsxParts({xlsxRows("Name|Rating\nAva|7"), xlsxRows("x|y|z|w\nBen|6|x|b@example.org")}));
        const auto outcome = preview(book, [this] {
            choose("sheet", "S2");
            part<QComboBox>("headerRow")->setCurrentIndex(1);
            choose("nameColumn", "(none)");
            QVERIFY(!canImport());
            choose("nameColumn", "x");
            choose("leaderColumn", "y");
            choose("ratingColumn", "y");
            QCOMPARE(part<QComboBox>("leaderColumn")->currentIndex(), 0);
            choose("leaderColumn", "z");
            choose("emailColumn", "w");
        });
        QCOMPARE(peopleOf(outcome->imported.table), "*Ben=6");
        QCOMPARE(outcome->imported.table.people[0].email, "b@example.org");
    }

    void offersTheOneLikelyRatingColumn()
    {
        const auto outcome = preview(sample("google_classroom_grades.csv"),
                                     [this] { part<Banner>("importBanner")->findChild<QPushButton*>()->click(); });
        QCOMPARE(outcome->imported.table.people[0].rating, Rating::whole(88));
    }

    void mapsWordsToNumbers()
    {
        const auto outcome = preview("Name,Level\nAva,low\nBen,High\nCy,HIGH\nDee,dunno\nEve,3", [this] {
            const QList<QLineEdit*> fields = m_dialog->findChildren<QLineEdit*>("ratingWord");
            QCOMPARE(fields.size(), 3);
            QCOMPARE(fields[0]->text(), "4");
            fields[0]->selectAll();
            QTest::keyClicks(fields[0], "9,5");
            QCOMPARE(cell(2, 1), "9.5");
        });
        QCOMPARE(peopleOf(outcome->imported.table), "Ava=2|Ben=9.5|Cy=9.5|Dee|Eve=3");
    }

    void theUsualLegacyFileIsOneClick()
    {
        const auto outcome = preview(sample("excel_german_1252.csv"), [this] {
            QCOMPARE(cell(1, 0), "Žofie Šimek");
            choose("encoding", "Cyrillic (Windows)");
            QCOMPARE(cell(0, 0), "Jцrg GroЯkдmper");
            part<QComboBox>("encoding")->setCurrentIndex(0);
        });
        QCOMPARE(outcome->imported.table.people[2].name, "Chloé d’Orbœuf");
    }

    void asksWhatBecomesOfTheCurrentList()
    {
        const Class current = classOfList("Ava: 1\nBen: 2\nCy: 3");
        const auto update = preview(
            "Ava: 5\nBen\nDee",
            [this] {
                QVERIFY(
                    part<QLabel>("consequence")
                        ->text()
                        .endsWith(
                            "New: Dee.\nNot in the new list: Cy. You will be asked whether they go.\n“Rating” is overwritten for Ava."));
                part<QCheckBox>("takeRatings")->click();
            },
            current);
        Class updated = current;
        QVERIFY(applyImport(updated, ActivityId::None, *update));
        QCOMPARE(peopleOf(viewOf(updated).roster), "Ava=1|Ben=2|Dee");
        QCOMPARE(preview(
                     "Dee\nEve", [] {}, current)
                     ->mode,
                 ImportMode::Replace);
        const auto add = [this] { part<QRadioButton>("add")->click(); };
        QCOMPARE(preview("Dee\nEve", add, current)->mode, ImportMode::Add);
        QVERIFY(!preview("Dee\nEve", add, classOfList(QByteArray("Sam\n").repeated(limits::maxPeople - 1))));
    }

    void hiddenRatingsHideTheOrderOfTheFile()
    {
        preview(
            "Name,Rating\nZed,9\nAva,5",
            [this] { QVERIFY(everythingShown().indexOf("Ava") < everythingShown().indexOf("Zed")); }, {},
            Audience::Pupils);
    }

    void hiddenRatingsStayOffTheScreen()
    {
        const auto check = [this] {
            QVERIFY(everythingShown().contains("Ben"));
            QVERIFY(!everythingShown().contains("77") && !everythingShown().contains("weak"));
        };
        const auto outcome = preview("Name,Rating,Quiz\nAva,77,77\nBen,weak,77", check, {}, Audience::Pupils);
        QCOMPARE(peopleOf(outcome->imported.table), "Ava=77|Ben=2");
        preview("Ava: 77\nBen: weak", check, classOfList("Cy"), Audience::Pupils);
        preview(
            "Ava,F,77\nBen,M,77",
            [&] {
                part<QComboBox>("headerRow")->setCurrentIndex(1);
                check();
            },
            {}, Audience::Pupils);
    }
};

FAIRTEAMS_TEST(ImportDialogTest)
#include "ImportDialogTest.moc"
