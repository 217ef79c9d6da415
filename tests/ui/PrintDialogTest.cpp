#include "ui/print/PrintDialog.h"
#include "core/edit/StoreView.h"
#include "tests/support/DealtClass.h"
#include "tests/support/PdfText.h"
#include "tests/support/Suite.h"
#include "ui/common/Banner.h"
#include "ui/document/Document.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QLineEdit>
#include <QPrintDialog>
#include <QPrinter>
#include <QSettings>
#include <QSignalSpy>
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
            QVERIFY(!button(*dialog, "includeRatings")->isEnabled());
            const QString text = outputOf(*dialog);
            QVERIFY(text.contains("Pupil001x") && !text.contains(".125"));
        }
        const QImage before = reopened.grab().toImage();
        m_document.reset(asClass(withOtherSecrets(m_document.data())));
        QCOMPARE(reopened.grab().toImage(), before);
    }

    void remembersPaperButNotTheTitle()
    {
        PrintDialog first(&m_document, m_surroundings);
        button(first, "slipsSheet")->click();
        first.findChild<QComboBox*>("paper")->setCurrentText("US Letter");
        first.findChild<QLineEdit*>("sheetTitle")->setText("For Ava");
        QVERIFY(outputOf(first).contains("For Ava"));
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
            QVERIFY(!dialog.findChild<Banner*>()->text().isEmpty());
        }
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
        const QSize least = PrintDialog(&m_document, m_surroundings).minimumSizeHint();
        QVERIFY(least.width() <= 1000 && least.height() <= 690);
    }
};

FAIRTEAMS_TEST(PrintDialogTest)
#include "PrintDialogTest.moc"
