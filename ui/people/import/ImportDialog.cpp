#include "ui/people/import/ImportDialog.h"

#include "core/base/Names.h"
#include "core/edit/people/SheetClasses.h"
#include "ui/people/import/ImportChoices.h"
#include "ui/people/import/ImportModeBox.h"
#include "ui/people/import/PreviewModel.h"
#include "ui/people/import/RatingWordsBox.h"
#include "ui/widgets/Look.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QScreen>
#include <QTableView>

#include "core/view/ColumnUses.h"
#include <QMenu>
#include <algorithm>

namespace fairteams {

template <typename... Arguments>
auto ImportDialog::editing(void (ImportSetup::*edit)(Arguments...))
{
    return [this, edit](Arguments... arguments) {
        (m_setup.*edit)(arguments...);
        showSetup();
    };
}

ImportDialog::ImportDialog(Result<Source> source, ImportContext context, QWidget* parent)
    : QDialog(parent)
    , m_context(std::move(context))
    , m_askEncoding(!source)
    , m_setup(std::move(source))
    , m_choices(new ImportChoices(m_askEncoding, m_context.showsOnlyNames()))
    , m_words(new RatingWordsBox)
    , m_model(new PreviewModel(m_context.showsOnlyNames(), this))
    , m_table(new QTableView)
    , m_summary(plainLabel())
    , m_onlySkipped(new QCheckBox(tr("Show only the &skipped rows")))
    , m_banner(new Banner)
    , m_mode(new ImportModeBox(m_context.current, m_context.activity, m_context.showsOnlyNames(), this))
{
    setObjectName("importDialog");
    setWindowTitle(m_context.sourceName.isEmpty() ? tr("Import pasted people")
                                                  : tr("Import %1").arg(m_context.sourceName));
    m_banner->setObjectName("importBanner");
    auto* page = new QVBoxLayout(this);
    page->setContentsMargins(spacing::page, spacing::page, spacing::page, spacing::page);
    page->setSpacing(spacing::wide);
    page->addLayout(buildHeading());
    page->addWidget(m_banner);
    page->addLayout(buildBody(), 1);
    page->addWidget(m_mode);
    page->addWidget(buildButtons());
    setUpTable();
    connectChoices();
    if (m_askEncoding)
        decodeAgain();
    else
        fitToClass();
    const bool plainList = m_setup.source().list && !m_askEncoding && m_setup.reading().words.empty();
    m_choices->setHidden(plainList);
    resize((plainList ? QSize(640, 520) : QSize(960, 640)).boundedTo(screen()->availableSize() - QSize(40, 60)));
    m_import->setFocus();
}

ImportOutcome ImportDialog::outcome() const
{
    ImportOutcome outcome = m_mode->outcome();
    outcome.sheets = m_sheets;
    return outcome;
}

QLayout* ImportDialog::buildHeading()
{
    m_summary->setObjectName("importSummary");
    m_summary->setFont(scaledFont(font(), typeSize::title, QFont::DemiBold));
    m_onlySkipped->setObjectName("onlySkipped");
    auto* heading = new QHBoxLayout;
    heading->addWidget(m_summary, 1);
    heading->addWidget(m_onlySkipped);
    return heading;
}

QLayout* ImportDialog::buildBody()
{
    const int sideWidth = fontMetrics().averageCharWidth() * 44;
    m_choices->setFixedWidth(sideWidth);
    m_words->setFixedWidth(sideWidth);
    auto* side = new QVBoxLayout;
    side->setSpacing(spacing::page);
    side->addWidget(m_choices);
    side->addWidget(m_words, 1);
    side->addStretch();
    auto* body = new QHBoxLayout;
    body->setSpacing(spacing::page);
    body->addLayout(side);
    body->addWidget(m_table, 1);
    return body;
}

QWidget* ImportDialog::buildButtons()
{
    auto* buttons = new QDialogButtonBox(this);
    buttons->addButton(tr("Cancel"), QDialogButtonBox::RejectRole)->setObjectName("cancel");
    m_import = buttons->addButton(tr("&Import"), QDialogButtonBox::AcceptRole);
    m_import->setObjectName("import");
    m_import->setDefault(true);
    if (!sheetsOfClasses(m_setup).empty()) {
        QPushButton* all = buttons->addButton(tr("Import each sheet as a &class"), QDialogButtonBox::ResetRole);
        all->setObjectName("importAllSheets");
        all->setToolTip(
            tr("Saves a class for each sheet, named after it, or updates the class that you have from it."));
        all->setAutoDefault(false);
        connect(all, &QPushButton::clicked, this, [this] {
            m_sheets = sheetsOfClasses(m_setup);
            accept();
        });
    }
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    return buttons;
}

void ImportDialog::setUpTable()
{
    constexpr int measuredRows = 50;
    m_table->setObjectName("preview");
    m_table->setAccessibleName(tr("Preview of the people"));
    m_table->setModel(m_model);
    m_table->setShowGrid(false);
    m_table->setAlternatingRowColors(true);
    m_table->setWordWrap(false);
    m_table->setTabKeyNavigation(false);
    m_table->setCornerButtonEnabled(false);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_table->verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 10);
    m_table->verticalHeader()->setDefaultAlignment(Qt::AlignRight | Qt::AlignVCenter);
    QHeaderView* header = m_table->horizontalHeader();
    header->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    header->setHighlightSections(false);
    header->setStretchLastSection(true);
    header->setTextElideMode(Qt::ElideRight);
    header->setMinimumSectionSize(fontMetrics().averageCharWidth() * 10);
    header->setResizeContentsPrecision(measuredRows);
    connect(header, &QHeaderView::sectionClicked, this, &ImportDialog::offerKinds);
}

void ImportDialog::offerKinds(int section)
{
    const Column* column = m_model->columnAt(section);
    if (column == nullptr)
        return;
    auto* menu = new QMenu(this);
    menu->setObjectName("kindMenu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const ColumnKind kind : choosableKinds) {
        QAction* action = menu->addAction(kindLabel(kind), this, [this, kind, title = column->name] {
            m_setup.chooseKind(title, kind);
            showSetup();
        });
        action->setCheckable(true);
        action->setChecked(kind == column->kind);
    }
    const QHeaderView* header = m_table->horizontalHeader();
    menu->popup(header->mapToGlobal(QPoint(header->sectionViewportPosition(section), header->height())));
}

void ImportDialog::connectChoices()
{
    connect(m_choices, &ImportChoices::encodingChosen, this, &ImportDialog::decodeAgain);
    connect(m_choices, &ImportChoices::sheetChosen, this, editing(&ImportSetup::chooseSheet));
    connect(m_choices, &ImportChoices::headerChosen, this, editing(&ImportSetup::chooseHeader));
    connect(m_choices, &ImportChoices::columnChosen, this, editing(&ImportSetup::chooseColumn));
    connect(m_words, &RatingWordsBox::wordRated, this, editing(&ImportSetup::rateWord));
    connect(m_model, &PreviewModel::rowToggled, this, editing(&ImportSetup::toggleRow));
    connect(m_onlySkipped, &QCheckBox::toggled, this, &ImportDialog::showRows);
    connect(m_mode, &ImportModeBox::changed, this, &ImportDialog::showReadiness);
}

void ImportDialog::decodeAgain()
{
    m_setup = ImportSetup(openSource(m_context.bytes, m_choices->encoding()));
    fitToClass();
}

void ImportDialog::fitToClass()
{
    m_setup.fitTo(m_context.current, m_context.activity);
    showSetup();
}

void ImportDialog::showSetup()
{
    m_choices->showSetup(m_setup);
    if (!m_context.showsOnlyNames())
        m_words->showSetup(m_setup);
    showRows();
    showMessage();
    m_mode->setImported(m_setup.reading().imported);
}

void ImportDialog::showRows()
{
    constexpr int widestColumn = 280;
    constexpr int measuredColumns = 40;
    m_model->setSetup(m_setup, m_onlySkipped->isChecked());
    const int skipped = m_setup.sheet() != nullptr ? m_model->remarkCount() : 0;
    m_onlySkipped->setVisible(skipped > 0 || m_onlySkipped->isChecked());
    for (int column = 0; column < std::min(m_model->columnCount(), measuredColumns); ++column) {
        m_table->setColumnHidden(column, column == m_model->remarkColumn() && m_model->remarkCount() == 0);
        m_table->resizeColumnToContents(column);
        m_table->setColumnWidth(column,
                                std::min(column == m_model->remarkColumn() ? widestColumn * 2 / 3 : widestColumn,
                                         m_table->columnWidth(column) + 12));
    }
    const int people = count(m_setup.reading().imported.table.people);
    QString summary = people == 0 ? tr("Nobody was found.") : tr("%n person(s) were found.", nullptr, people);
    if (skipped > 0)
        summary += u' ' + tr("%n row(s) are skipped.", nullptr, skipped);
    if (const int absent = people - m_setup.reading().imported.table.presentCount(); absent > 0)
        summary += u' ' + tr("%n are not coming.", nullptr, absent);
    m_summary->setText(summary);
}

void ImportDialog::showMessage()
{
    constexpr int longestLine = 420;
    constexpr int mostLines = 7;
    if (!m_setup.obstacle().isEmpty()) {
        m_banner->showMessage(Banner::Tone::Error, m_setup.obstacle());
        return;
    }
    const TableReading& reading = m_setup.reading();
    QStringList lines;
    if (m_askEncoding)
        lines += tr("This file is not saved as UTF-8. If the names look wrong, choose another encoding.");
    if (std::ranges::any_of(reading.verdicts, &RowVerdict::isFault))
        lines += tr("Some rows cannot be read as they are. Mend them in the file, or tick them to take them anyway.");
    if (!reading.words.empty()) {
        lines += m_context.showsOnlyNames()
                     ? tr("Some ratings are not numbers. To check how they are read, cancel and show the ratings.")
                     : tr("Some ratings are not plain numbers. Check them under “Ratings in words”.");
    }
    const Banner::Tone tone = lines.isEmpty() ? Banner::Tone::Info : Banner::Tone::Warning;
    if (!reading.imported.teams.rounds.empty() && !m_context.showsOnlyNames())
        lines += tr("They are in %Ln team(s): %1.", nullptr, count(reading.imported.teams.names))
                     .arg(joinNames(reading.imported.teams.names, 6));
    lines += m_context.showsOnlyNames() ? QStringList{tr("Ratings are hidden, so the preview shows only names.")}
                                        : reading.remarks;
    if (lines.size() > mostLines)
        lines = lines.first(mostLines - 1) << tr("Further notes: %L1.").arg(lines.size() - mostLines + 1);
    for (QString& line : lines) {
        if (line.size() > longestLine)
            line = line.left(longestLine) + u'…';
    }
    if (lines.isEmpty())
        m_banner->clear();
    else
        m_banner->showMessage(tone, lines.join(u'\n'), ratingOffers());
}

std::vector<Banner::Offer> ImportDialog::ratingOffers()
{
    if (m_setup.sheet() == nullptr || m_setup.layout().rating >= 0)
        return {};
    const std::vector<int> candidates = ratingCandidates(*m_setup.sheet(), m_setup.layout());
    if (candidates.size() != 1 || m_context.showsOnlyNames())
        return {};
    const auto use = [this, column = candidates.front()] {
        editing (&ImportSetup::chooseColumn)(&TableLayout::rating, column);
    };
    return {{tr("Use it as the rating"), use}};
}

void ImportDialog::showReadiness()
{
    m_import->setEnabled(m_setup.obstacle().isEmpty() && m_mode->fits());
}

} // namespace fairteams
