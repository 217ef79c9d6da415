#include "ui/output/print/PageForm.h"

#include "core/base/Limits.h"
#include "core/base/Names.h"
#include "ui/output/print/FormParts.h"
#include "ui/output/print/sheets/SheetTypes.h"

#include <QCheckBox>
#include <QDateEdit>
#include <QFormLayout>
#include <QLineEdit>
#include <QSettings>

namespace fairteams {

PageForm::PageForm(QDate today, QWidget* logoChooser, QWidget* parent)
    : QWidget(parent)
    , m_today(today)
    , m_title(sheetControl(new QLineEdit, "sheetTitle", tr("Title")))
    , m_showDate(sheetButton<QCheckBox>("showDate", tr("&Date")))
    , m_date(sheetControl(new QDateEdit, "sheetDate", tr("Date on the sheet")))
    , m_paper(sheetChoice("paper", tr("Paper")))
    , m_orientation(sheetChoice("orientation", tr("Orientation")))
    , m_pageNumbers(sheetButton<QCheckBox>("pageNumbers", tr("Page &numbers")))
{
    m_title->setMaxLength(limits::maxNameLength);
    m_date->setCalendarPopup(true);
    m_date->setDate(today);
    m_showDate->setChecked(true);
    m_paper->addItem(tr("A4"), QPageSize::A4);
    m_paper->addItem(tr("US Letter"), QPageSize::Letter);
    m_paper->setCurrentIndex(m_paper->findData(paperFor(QLocale())));
    m_orientation->addItems({tr("Portrait"), tr("Landscape")});
    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    form->addRow(sheetFormHeading(tr("Page")));
    form->addRow(tr("T&itle"), m_title);
    form->addRow(tr("Lo&go"), logoChooser);
    form->addRow(m_showDate, m_date);
    form->addRow(tr("P&aper"), m_paper);
    form->addRow(tr("Ori&entation"), m_orientation);
    form->addRow(m_pageNumbers);
    connectControls();
}

void PageForm::fillIn(SheetOptions& options) const
{
    options.title = tidied(m_title->text());
    options.date = m_showDate->isChecked() ? m_date->date() : QDate();
    options.paper = QPageSize(static_cast<QPageSize::PageSizeId>(m_paper->currentData().toInt()));
    options.orientation = m_orientation->currentIndex() == 0 ? QPageLayout::Portrait : QPageLayout::Landscape;
    options.pageNumbers = m_pageNumbers->isChecked();
}

void PageForm::adaptTo(SheetKind kind, const QString& defaultTitle)
{
    m_title->setPlaceholderText(defaultTitle);
    for (QWidget* control : std::initializer_list<QWidget*>{m_title, m_paper, m_orientation})
        control->setEnabled(kind != SheetKind::Badges);
    m_showDate->setEnabled(typeOf(kind).head != SheetHead::None);
    m_date->setEnabled(m_showDate->isEnabled() && m_showDate->isChecked());
    m_pageNumbers->setEnabled(typeOf(kind).hasPageNumbers);
}

void PageForm::restore(const QSettings& settings, const Paperwork& paper)
{
    m_title->setText(paper.title);
    m_date->setDate(std::max(m_today, paper.date));
    if (settings.contains("print/letter"))
        m_paper->setCurrentIndex(settings.value("print/letter").toBool() ? 1 : 0);
    m_orientation->setCurrentIndex(settings.value("print/landscape").toBool() ? 1 : 0);
    m_showDate->setChecked(settings.value("print/date", true).toBool());
    m_pageNumbers->setChecked(settings.value("print/pageNumbers", true).toBool());
}

void PageForm::store(QSettings& settings, Paperwork& paper) const
{
    paper.title = tidied(m_title->text());
    paper.date = m_date->date() > m_today ? m_date->date() : QDate();
    settings.setValue("print/letter", m_paper->currentIndex() == 1);
    settings.setValue("print/landscape", m_orientation->currentIndex() == 1);
    settings.setValue("print/date", m_showDate->isChecked());
    settings.setValue("print/pageNumbers", m_pageNumbers->isChecked());
}

void PageForm::connectControls()
{
    connect(m_paper, &QComboBox::currentIndexChanged, this, &PageForm::layoutChanged);
    connect(m_orientation, &QComboBox::currentIndexChanged, this, &PageForm::layoutChanged);
    connect(m_title, &QLineEdit::textChanged, this, &PageForm::labelsChanged);
    connect(m_date, &QDateEdit::dateChanged, this, &PageForm::labelsChanged);
    connect(m_showDate, &QCheckBox::toggled, this, &PageForm::labelsChanged);
    connect(m_showDate, &QCheckBox::toggled, m_date, &QWidget::setEnabled);
    connect(m_pageNumbers, &QCheckBox::toggled, this, &PageForm::labelsChanged);
}

} // namespace fairteams
