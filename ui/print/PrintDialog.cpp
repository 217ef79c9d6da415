#include "ui/print/PrintDialog.h"

#include "core/io/SafeWrite.h"
#include "ui/common/Banner.h"
#include "ui/common/Look.h"
#include "ui/document/Document.h"
#include "ui/print/SheetForm.h"
#include "ui/print/SheetOutput.h"
#include "ui/print/SheetPreview.h"

#include <QBoxLayout>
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
    , m_form(new SheetForm(surroundings.today()))
    , m_preview(new SheetPreview)
    , m_banner(new Banner)
    , m_pageCount(hintLabel())
    , m_print(makeButton(QStringLiteral("printSheet"), tr("&Print…")))
    , m_savePdf(makeButton(QStringLiteral("savePdf"), tr("&Save as PDF…")))
{
    setObjectName(QStringLiteral("printDialog"));
    setWindowTitle(tr("Print"));
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(makeSidePanel());
    layout->addWidget(m_preview, 1);
    resize(QSize(1040, 820).boundedTo(screen()->availableSize() - QSize(40, 70)));

    m_form->restore(*surroundings.settings);
    followDocument();
    connect(document, &Document::changed, this, &PrintDialog::followDocument);
    connect(document, &Document::ratingsHiddenChanged, this, &PrintDialog::followDocument);
    connect(m_form, &SheetForm::layoutChanged, this, &PrintDialog::layOutSheet);
    connect(m_form, &SheetForm::labelsChanged, this, [this] {
        const SheetOptions options = m_form->options();
        m_preview->relabel(options.title, options.date, options.pageNumbers);
    });
    connect(m_print, &QPushButton::clicked, this, &PrintDialog::print);
    connect(m_savePdf, &QPushButton::clicked, this, &PrintDialog::savePdf);
}

void PrintDialog::showSlipsFor(const People& people)
{
    m_slipsFor = people;
    m_form->choose(SheetKind::Slips);
    layOutSheet();
}

Handout PrintDialog::handout() const
{
    Handout whole = m_document->programme().handout(m_form->audience());
    if (m_form->options().kind != SheetKind::Slips)
        return whole;
    std::set<PersonId> wanted(m_slipsFor.begin(), m_slipsFor.end());
    for (const Person& person : m_document->data().roster.people) {
        if (m_slipsFor.empty() && !person.absent)
            wanted.insert(person.id);
    }
    return withOnly(std::move(whole), wanted);
}

void PrintDialog::done(int result)
{
    m_form->store(*m_surroundings.settings);
    QDialog::done(result);
}

QWidget* PrintDialog::makeSidePanel()
{
    QPushButton* close = makeButton(QStringLiteral("closePrint"), tr("Close"));
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    m_print->setIcon(icon(Glyph::Print));
    m_print->setFont(scaledFont(font(), 1.1, QFont::Bold));
    m_print->setMinimumHeight(m_print->sizeHint().height() * 4 / 3);
    m_pageCount->setObjectName(QStringLiteral("pageCount"));

    auto* panel = new QWidget;
    auto* layout = new QVBoxLayout(panel);
    layout->setContentsMargins(18, 16, 18, 16);
    layout->addWidget(m_form);
    layout->addStretch();
    layout->addWidget(m_banner);
    layout->addWidget(m_pageCount);
    layout->addWidget(m_print);
    auto* others = new QHBoxLayout;
    layout->addLayout(others);
    others->addWidget(m_savePdf, 1);
    others->addWidget(close);
    panel->setFixedWidth(std::max(panel->minimumSizeHint().width(), 42 * fontMetrics().averageCharWidth()));
    m_print->setDefault(true);
    return panel;
}

QPushButton* PrintDialog::makeButton(const QString& objectName, const QString& label)
{
    auto* button = new QPushButton(label, this);
    button->setObjectName(objectName);
    button->setAccessibleName(QString(label).remove(u'&').remove(u'…'));
    return button;
}

void PrintDialog::followDocument()
{
    const bool hasTeams = !m_document->data().plan.rounds.empty();
    m_print->setEnabled(hasTeams);
    m_savePdf->setEnabled(hasTeams);
    m_form->adaptTo(m_document->data(), m_document->ratingsHidden());
    layOutSheet();
}

void PrintDialog::layOutSheet()
{
    m_preview->setSheet({handout(), m_form->options()});
    const int pages = m_preview->sheet().pageCount();
    m_pageCount->setText(pages == 1 ? tr("1 page") : tr("%1 pages").arg(QLocale().toString(pages)));
    m_preview->setAccessibleDescription(m_pageCount->text());
}

void PrintDialog::print()
{
    QPrinter printer(QPrinter::HighResolution);
    preparePrinter(printer, m_form->options());
    QPrintDialog dialog(&printer, this);
    dialog.setMinMax(1, m_preview->sheet().pageCount());
    hideTypedPageRange(dialog);
    if (m_surroundings.run(dialog))
        finish(printSheet(printer, handout(), m_form->options()));
}

void PrintDialog::savePdf()
{
    const QString kind =
        m_form->options().kind == SheetKind::Teams ? QString() : QStringLiteral(" - ") + m_form->kindName();
    const QString name = safeFileName(m_preview->sheet().title() + kind) + QStringLiteral(".pdf");
    const QString path = m_surroundings.fileToSave(this, tr("Save as PDF"), name, tr("PDF documents (*.pdf)"));
    if (!path.isEmpty())
        finish(writeFile(path, sheetPdf(handout(), m_form->options())), path);
}

void PrintDialog::finish(const Result<Done>& outcome, const QString& path)
{
    if (!outcome) {
        m_banner->showMessage(Banner::Tone::Error, outcome.problem().text);
        return;
    }
    emit printed(path);
    accept();
}

} // namespace fairteams
