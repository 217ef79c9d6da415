#include "ui/output/print/PrintDialog.h"
#include "core/edit/PersonEdits.h"
#include "tests/support/DealtClass.h"
#include "tests/support/PdfText.h"
#include "tests/support/Suite.h"
#include "tests/support/Views.h"
#include "ui/document/Document.h"
#include "ui/widgets/Banner.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPrintDialog>
#include <QPrinter>
#include <QPushButton>
#include <QSettings>
#include <QSignalSpy>
#include <QSpinBox>
#include <QTemporaryDir>

using namespace fairteams;
using namespace fairteams::testing;

class PrintDialogTest : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;
    QSettings m_settings{m_folder.filePath("settings.ini"), QSettings::IniFormat};
    Document m_document;
    Surroundings m_surroundings;
    QString m_target;

    static QAbstractButton* button(const PrintDialog& dialog, const char* name)
    {
        return dialog.findChild<QAbstractButton*>(name);
    }

    QString outputOf(const PrintDialog& dialog, const char* buttonName = "savePdf") const
    {
        QFile file(m_target);
        file.remove();
        button(dialog, buttonName)->click();
        return file.open(QIODevice::ReadOnly) ? pdfPages(file.readAll()).join(u' ') : QString();
    }

private slots:
    void init()
    {
        m_settings.clear();
        m_document.reset(asClass(dealtClass(numberedPupils(12), 3)));
        m_document.setRatingsHidden(false);
        m_target = m_folder.filePath("sheet.pdf");
        m_surroundings.settings = &m_settings;
        m_surroundings.hasPrinter = [] { return true; };
        m_surroundings.today = [] { return QDate(2026, 3, 9); };
        m_surroundings.fileToSave = [this](auto&&...) { return m_target; };
        m_surroundings.run = [this](QDialog& dialog) {
            qobject_cast<QPrintDialog*>(&dialog)->printer()->setOutputFileName(m_target);
            return true;
        };
    }

    void printsAndSavesTheSameSheet()
    {
        PrintDialog dialog(&m_document, m_surroundings);
        const QSignalSpy printed(&dialog, &PrintDialog::printed);
        const QString saved = outputOf(dialog);
        QVERIFY(saved.contains("Pupil012x") && saved.contains("9 March 2026"));
        QCOMPARE(outputOf(dialog, "printSheet"), saved);
        QCOMPARE(printed.size(), 2);
    }

    void printsTheChosenPagesInTheChosenOrder()
    {
        m_document.reset(asClass(dealtClass(numberedPupils(12), 3, 4)));
        m_surroundings.run = [intoFile = m_surroundings.run](QDialog& dialog) {
            QPrinter* printer = qobject_cast<QPrintDialog*>(&dialog)->printer();
            printer->setFromTo(2, 3);
            printer->setPageOrder(QPrinter::LastPageFirst);
            return intoFile(dialog);
        };
        const QString text = outputOf(PrintDialog(&m_document, m_surroundings), "printSheet");
        QCOMPARE(text.count("Pupil001x"), 2);
        QVERIFY(text.contains("Round 3") && text.indexOf("Round 3") < text.indexOf("Round 2"));
    }

    void ratingsAreLeftOutUnlessAskedFor()
    {
        PrintDialog dialog(&m_document, m_surroundings);
        QVERIFY(!outputOf(dialog).contains(".125"));
        button(dialog, "includeRatings")->click();
        QVERIFY(outputOf(dialog).contains("9.125"));
        button(dialog, "teacherSheet")->click();
        button(dialog, "teamsSheet")->click();
        QVERIFY(!outputOf(dialog).contains(".125"));
    }

    void hiddenRatingsWinOverEveryChoice()
    {
        PrintDialog open(&m_document, m_surroundings);
        button(open, "teacherSheet")->click();
        open.reject();
        m_document.setRatingsHidden(true);
        PrintDialog reopened(&m_document, m_surroundings);
        for (const PrintDialog* dialog : {&open, &reopened}) {
            QVERIFY(!button(*dialog, "teacherSheet")->isEnabled());
            QVERIFY(!button(*dialog, "coverSheet")->isEnabled());
            QVERIFY(!button(*dialog, "includeRatings")->isEnabled());
            const QString text = outputOf(*dialog);
            QVERIFY(text.contains("Pupil001x") && !text.contains(".125"));
        }
        const QImage before = reopened.grab().toImage();
        m_document.reset(asClass(withOtherSecrets(m_document.unfiltered())));
        QCOMPARE(reopened.grab().toImage(), before);
    }

    void remembersPaperButNotTheTitle()
    {
        PrintDialog first(&m_document, m_surroundings);
        button(first, "slipsSheet")->click();
        first.findChild<QComboBox*>("paper")->setCurrentText("US Letter");
        first.findChild<QLineEdit*>("sheetTitle")->setText("For Ava");
        QVERIFY(outputOf(first).contains("For Ava"));
        first.reject();
        for (const QString& key : m_settings.allKeys())
            QVERIFY(!m_settings.value(key).toString().contains("Ava"));
        const PrintDialog second(&m_document, m_surroundings);
        QVERIFY(button(second, "slipsSheet")->isChecked());
        QCOMPARE(second.findChild<QComboBox*>("paper")->currentText(), "US Letter");
    }

    void neverOpensOnTheTeachersCopy()
    {
        PrintDialog first(&m_document, m_surroundings);
        button(first, "teacherSheet")->click();
        first.reject();
        QVERIFY(button(PrintDialog(&m_document, m_surroundings), "teamsSheet")->isChecked());
    }

    void aFailureIsExplainedInPlace()
    {
        m_target = m_folder.filePath("missing/sheet.pdf");
        for (const char* name : {"savePdf", "printSheet"}) {
            PrintDialog dialog(&m_document, m_surroundings);
            const QSignalSpy printed(&dialog, &PrintDialog::printed);
            dialog.show();
            button(dialog, name)->click();
            QVERIFY(dialog.isVisible() && printed.isEmpty());
            QVERIFY(!dialog.findChild<Banner*>("printMessage")->text().isEmpty());
        }
    }

    void savingLeavesTheWindowOpenAndPrintingClosesIt()
    {
        PrintDialog dialog(&m_document, m_surroundings);
        dialog.show();
        outputOf(dialog);
        QVERIFY(dialog.isVisible());
        QCOMPARE(dialog.findChild<Banner*>("printMessage")->text(), "Saved as “sheet.pdf”.");
        outputOf(dialog, "printSheet");
        QVERIFY(!dialog.isVisible());
    }

    void withoutAPrinterItSaysSoAndOffersAPdf()
    {
        m_surroundings.hasPrinter = [] { return false; };
        const PrintDialog dialog(&m_document, m_surroundings);
        QCOMPARE(outputOf(dialog, "printSheet"), "");
        const auto* message = dialog.findChild<Banner*>("printMessage");
        QVERIFY(message->text().contains("no printer"));
        message->findChild<QPushButton*>()->click();
        QVERIFY(QFile::exists(m_target));
    }

    void saysWhoHasNoTeamYet()
    {
        const PrintDialog dialog(&m_document, m_surroundings);
        const auto* notice = dialog.findChild<Banner*>("unplacedNotice");
        m_document.edit("Add", [](Class& whole, ActivityId) { addPerson(whole, "Zed"); });
        QCOMPARE(notice->text(), "Zed is here but has no team yet.");
        m_document.edit("Away", [](Class& whole, ActivityId) { whole.people.back().attendance = Attendance::Absent; });
        QCOMPARE(notice->text(), "");
    }

    void theLogoIsKeptWithTheClassAndCanBeUndone()
    {
        const QString path = m_folder.filePath("logo.jpg");
        m_surroundings.fileToOpen = [&](auto&&...) { return QString(path); };
        const PrintDialog dialog(&m_document, m_surroundings);
        button(dialog, "chooseLogo")->click();
        QVERIFY(!dialog.findChild<Banner*>("printMessage")->text().isEmpty());
        QVERIFY(dialog.findChild<QWidget*>("sheetPreview")->grab().save(path));
        button(dialog, "chooseLogo")->click();
        QCOMPARE(dialog.findChild<Banner*>("printMessage")->text(), "");
        button(dialog, "removeLogo")->click();
        QVERIFY(m_document.whole().logo.isEmpty());
        m_document.undoStack()->undo();
        QVERIFY(m_document.whole().logo.startsWith("\x89PNG"));
    }

    void eachSheetShowsAndObeysItsOwnOptions()
    {
        m_document.edit(
            "Note", [](Class& whole, ActivityId) { whole.people[0].cells[addColumn(whole, {"Medical"})] = "Inhaler"; });
        PrintDialog dialog(&m_document, m_surroundings);
        dialog.show();
        button(dialog, "tentsSheet")->click();
        QTest::keyClicks(dialog.findChild<QPlainTextEdit*>("question"), "Why now?");
        dialog.findChild<QComboBox*>("questionTable")->setCurrentText("Only for Team 2");
        QTest::keyClicks(dialog.findChild<QPlainTextEdit*>("question"), "Who pays?");
        QCOMPARE(outputOf(dialog).simplified().count("Why now?"), 4);
        QCOMPARE(m_document.unfiltered().teams.at(1).question, "Who pays?");
        button(dialog, "badgesSheet")->click();
        QVERIFY(dialog.findChild<QSpinBox*>("firstLabel")->isVisible() &&
                !dialog.findChild<QWidget*>("question")->isVisible());
        dialog.findChild<QComboBox*>("recipients")->setCurrentText("Pupil007x");
        QCOMPARE(outputOf(dialog).simplified(), "Pupil007x Team 1 Red");
        button(dialog, "coverSheet")->click();
        QVERIFY(!outputOf(dialog).contains("Inhaler"));
        dialog.findChild<QListWidget*>("coverColumns")->item(0)->setCheckState(Qt::Checked);
        QVERIFY(outputOf(dialog).contains("Inhaler"));
    }

    void cancellingPrintsNothing()
    {
        m_target.clear();
        m_surroundings.run = [](QDialog&) { return false; };
        PrintDialog dialog(&m_document, m_surroundings);
        const QSignalSpy printed(&dialog, &PrintDialog::printed);
        button(dialog, "savePdf")->click();
        button(dialog, "printSheet")->click();
        QVERIFY(printed.isEmpty());
    }

    void fitsASmallScreen()
    {
        const PrintDialog dialog(&m_document, m_surroundings);
        for (const char* sheet : {"teamsSheet", "namesSheet", "tentsSheet", "badgesSheet", "coverSheet"}) {
            button(dialog, sheet)->click();
            QCOMPARE_LE(dialog.minimumSizeHint().width(), 1000);
            QCOMPARE_LE(dialog.minimumSizeHint().height(), 690);
        }
    }
};

FAIRTEAMS_TEST(PrintDialogTest)
#include "PrintDialogTest.moc"
