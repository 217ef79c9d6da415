#include "ui/output/print/PrintDialog.h"

#include "core/base/SafeWrite.h"
#include "ui/document/Document.h"
#include "ui/output/WithProgress.h"
#include "ui/output/print/FormParts.h"
#include "ui/output/print/LogoChooser.h"
#include "ui/output/print/PageForm.h"
#include "ui/output/print/SheetForm.h"
#include "ui/output/print/SheetOutput.h"
#include "ui/output/print/SheetPicker.h"
#include "ui/output/print/SheetPreview.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/Look.h"

#include "core/view/paper/Reprints.h"
#include <QBoxLayout>
#include <QFileInfo>
#include <QLabel>
#include <QPrintDialog>
#include <QPrinter>
#include <QPushButton>
#include <QScreen>

namespace fairteams {

namespace {

/// Qt 6.4's own dialog for CUPS refuses whatever is typed under "Pages". "Pages from" does the same job and stays.
void hideTypedPageRange(const QPrintDialog& dialog)
{
    for (const char* name : {"pagesRadioButton", "pagesLineEdit"}) {
        if (auto* field = dialog.findChild<QWidget*>(QLatin1String(name)))
            field->hide();
    }
}

} // namespace

PrintDialog::PrintDialog(Document* document, const Surroundings& surroundings, QWidget* parent)
    : QDialog(parent)
    , m_document(document)
    , m_surroundings(surroundings)
    , m_picker(new SheetPicker)
    , m_logo(new LogoChooser(document, surroundings))
    , m_page(new PageForm(surroundings.today(), m_logo))
    , m_form(new SheetForm(document))
    , m_preview(new SheetPreview)
    , m_unplaced(sheetControl(new Banner, "unplacedNotice", {}))
    , m_banner(sheetControl(new Banner, "printMessage", {}))
    , m_pageCount(hintLabel())
    , m_print(sheetButton<QPushButton>("printSheet", tr("&Print…")))
    , m_savePdf(sheetButton<QPushButton>("savePdf", tr("&Save as PDF…")))
{
    setObjectName(QStringLiteral("printDialog"));
    setWindowTitle(tr("Print"));
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_picker);
    layout->addLayout(makeMiddle(), 1);
    layout->addWidget(makeSidePanel());
    m_print->setDefault(true);
    setButtonRole(m_print, ButtonRole::Main);
    resize(QSize(1160, 820).boundedTo(screen()->availableSize() - QSize(40, 70)));

    m_picker->restore(*surroundings.settings);
    m_page->restore(*surroundings.settings, document->whole().paper);
    m_form->restore(*surroundings.settings);
    followDocument();
    connectParts();
}

void PrintDialog::showReprint(const SheetRequest& request)
{
    m_picker->choose(request.kind);
    m_form->chooseReprint(request);
    layOutSheet();
}

SheetRequest PrintDialog::request() const
{
    return m_form->request();
}

void PrintDialog::done(int result)
{
    m_picker->store(*m_surroundings.settings);
    Paperwork paper = m_document->whole().paper;
    m_page->store(*m_surroundings.settings, paper);
    paper.badgeColumn = request().badgeColumn;
    m_document->setPaperwork(paper);
    m_form->store(*m_surroundings.settings);
    QDialog::done(result);
}

QLayout* PrintDialog::makeMiddle()
{
    auto* layout = new QVBoxLayout;
    layout->addWidget(m_unplaced);
    layout->addWidget(m_preview, 1);
    layout->addWidget(m_banner);
    m_banner->makeClosable();
    return layout;
}

QWidget* PrintDialog::makeSidePanel()
{
    auto* close = sheetButton<QPushButton>("closePrint", tr("Close"));
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    m_print->setIcon(icon(Glyph::Print));
    m_print->setFont(scaledFont(font(), typeSize::lead, QFont::Bold));
    m_print->setMinimumHeight(m_print->sizeHint().height() * 4 / 3);
    m_pageCount->setObjectName(QStringLiteral("pageCount"));

    auto* panel = new QWidget;
    auto* layout = new QVBoxLayout(panel);
    layout->setContentsMargins(spacing::page, spacing::page, spacing::page, spacing::page);
    layout->addWidget(m_page);
    layout->addSpacing(spacing::wide);
    layout->addWidget(m_form);
    layout->addStretch();
    layout->addWidget(m_pageCount);
    layout->addWidget(m_print);
    auto* others = new QHBoxLayout;
    layout->addLayout(others);
    others->addWidget(m_savePdf, 1);
    others->addWidget(close);
    panel->setFixedWidth(std::max(panel->minimumSizeHint().width(), 44 * fontMetrics().averageCharWidth()));
    return panel;
}

void PrintDialog::connectParts()
{
    connect(m_document, &Document::changed, this, &PrintDialog::followDocument);
    connect(m_document, &Document::ratingsHiddenChanged, this, &PrintDialog::followDocument);
    connect(m_picker, &SheetPicker::chosen, this, &PrintDialog::followDocument);
    connect(m_form, &SheetForm::changed, this, &PrintDialog::layOutSheet);
    connect(m_page, &PageForm::layoutChanged, this, &PrintDialog::layOutSheet);
    connect(m_page, &PageForm::labelsChanged, this, [this] {
        const SheetOptions chosen = options();
        m_preview->relabel(chosen.title, chosen.date, chosen.pageNumbers);
    });
    connect(m_logo, &LogoChooser::tried, this, [this](const QString& problem) {
        if (problem.isEmpty())
            m_banner->clear();
        else
            m_banner->showMessage(Banner::Tone::Error, problem);
    });
    connect(m_print, &QPushButton::clicked, this, &PrintDialog::print);
    connect(m_savePdf, &QPushButton::clicked, this, &PrintDialog::savePdf);
}

void PrintDialog::followDocument()
{
    const bool hasTeams = m_document->programme().roundCount() > 0;
    m_print->setEnabled(hasTeams);
    m_savePdf->setEnabled(hasTeams);
    m_picker->adaptTo(m_document->shown(), m_document->whole().isOnAgenda(m_document->activity()),
                      m_document->audience());
    m_form->adaptTo(m_picker->kind(), m_picker->kindName());
    // Until the window is shown, its layouts keep the height that all rows of the form would need.
    m_form->updateGeometry();
    m_form->parentWidget()->updateGeometry();
    layOutSheet();
}

void PrintDialog::layOutSheet()
{
    const SheetContent sheet = content();
    m_page->adaptTo(m_picker->kind(), titleOf(sheet.handout));
    if (const QString notice = unplacedNotice(sheet.handout.rounds); notice.isEmpty())
        m_unplaced->clear();
    else if (notice != m_unplaced->text())
        m_unplaced->showMessage(Banner::Tone::Warning, notice);
    m_preview->setSheet(PagedSheet(sheet, options()));
    const int pages = m_preview->sheet().pageCount();
    m_pageCount->setText(tr("%Ln page(s)", nullptr, pages));
    m_preview->setAccessibleDescription(m_pageCount->text());
}

SheetContent PrintDialog::content() const
{
    return sheetContent(m_document->programme(), m_document->shown(), request());
}

SheetOptions PrintDialog::options() const
{
    SheetOptions chosen;
    m_page->fillIn(chosen);
    m_form->fillIn(chosen);
    return chosen;
}

void PrintDialog::rememberPaper()
{
    if (readerOf(m_picker->kind()) != SheetReader::EachPupil)
        return;
    Paperwork paper = m_document->whole().paper;
    notePrinted(paper, m_document->whole(), m_document->activity(), request());
    m_document->setPaperwork(paper);
}

void PrintDialog::print()
{
    if (!m_surroundings.hasPrinter()) {
        m_banner->showMessage(Banner::Tone::Warning,
                              tr("This computer has no printer. Save a PDF, and print that where there is one."),
                              {{m_savePdf->text().remove(u'&'), [this] { savePdf(); }}});
        return;
    }
    QPrinter printer(QPrinter::HighResolution);
    preparePrinter(printer, options());
    QPrintDialog dialog(&printer, this);
    dialog.setMinMax(1, m_preview->sheet().pageCount());
    hideTypedPageRange(dialog);
    if (!m_surroundings.run(dialog))
        return;
    const auto send = [&printer, sheet = content(), chosen = options()] { return printSheet(printer, sheet, chosen); };
    if (const Result<Done> outcome = withProgress(this, send); !outcome) {
        m_banner->showMessage(Banner::Tone::Error, outcome.problem().text);
        return;
    }
    // Of some pages alone, it is not known whose they were.
    if (printer.printRange() == QPrinter::AllPages)
        rememberPaper();
    emit printed({});
    accept();
}

void PrintDialog::savePdf()
{
    const QString kind =
        m_picker->kind() == SheetKind::Teams ? QString() : QStringLiteral(" - ") + m_picker->kindName();
    const QString name = safeFileName(m_preview->sheet().title() + kind) + QStringLiteral(".pdf");
    const QString path = m_surroundings.fileToSave(this, tr("Save as PDF"), name, tr("PDF documents (*.pdf)"));
    if (path.isEmpty())
        return;
    const auto save = [&path, sheet = content(), chosen = options()] {
        return writeFile(path, sheetPdf(sheet, chosen));
    };
    if (const Result<Done> outcome = withProgress(this, save); !outcome) {
        m_banner->showMessage(Banner::Tone::Error, outcome.problem().text);
        return;
    }
    m_banner->showMessage(Banner::Tone::Info, tr("Saved as “%1”.").arg(QFileInfo(path).fileName()));
    rememberPaper();
    emit printed(path);
}

} // namespace fairteams
