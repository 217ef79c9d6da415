#include "ui/output/print/SheetForm.h"

#include "core/base/Limits.h"
#include "core/base/Names.h"
#include "ui/document/Document.h"
#include "ui/output/print/FormParts.h"
#include "ui/output/print/QuestionEditor.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QSettings>
#include <QSpinBox>

namespace fairteams {

namespace {

// Beside the ids of single people in the list of recipients.
constexpr int everyoneHere = 0;
constexpr int offeredPeople = -1;

/// Gives a list new entries, and keeps its choice if that is still among them.
void refill(QComboBox* box, const std::vector<std::pair<QString, int>>& entries)
{
    const QVariant chosen = box->currentData();
    box->clear();
    for (const auto& [text, value] : entries)
        box->addItem(text, value);
    box->setCurrentIndex(std::max(0, box->findData(chosen)));
}

} // namespace

SheetForm::SheetForm(Document* document, QWidget* parent)
    : QWidget(parent)
    , m_document(document)
    , m_form(new QFormLayout(this))
    , m_heading(sheetFormHeading({}))
    , m_onlyOpen(sheetButton<QCheckBox>("onlyOpenActivity", tr("Only the open activity")))
    , m_totals(sheetButton<QCheckBox>("includeTotals", tr("Team totals and averages")))
    , m_ratings(sheetButton<QCheckBox>("includeRatings", tr("Include &ratings")))
    , m_order(sheetChoice("nameOrder", tr("Order")))
    , m_tickBoxes(sheetButton<QCheckBox>("tickBoxes", tr("A box to tick at the door")))
    , m_recipients(sheetChoice("recipients", tr("For")))
    , m_slipSize(sheetChoice("slipSize", tr("Size")))
    , m_labels(sheetChoice("labelSheet", tr("Sheet of labels")))
    , m_firstLabel(sheetControl(new QSpinBox, "firstLabel", tr("Start at label")))
    , m_badgeColumn(sheetChoice("badgeColumn", tr("Below the name")))
    , m_badgeHint(hintLabel(tr("To print a column here, tick “Show to everyone” in its menu in the table.")))
    , m_badgeRoute(sheetButton<QCheckBox>("badgeRoute", tr("With their teams")))
    , m_instructions(sheetControl(new QLineEdit, "instructions", tr("Instructions")))
    , m_substituteColumns(sheetControl(new QListWidget, "coverColumns", tr("Columns to print")))
{
    using enum SheetKind;
    m_order->addItems({tr("As the names are written"), tr("By surname")});
    m_slipSize->addItems({tr("Small"), tr("Large")});
    for (const LabelSheet& sheet : labelSheets())
        m_labels->addItem(sheet.description(), sheet.product);
    m_firstLabel->setRange(1, labels().labelCount());
    m_firstLabel->setToolTip(tr("Labels count from left to right, row by row."));
    m_instructions->setPlaceholderText(tr("A line of instructions"));
    m_instructions->setMaxLength(limits::maxQuestionLength);
    m_substituteColumns->setFixedHeight(7 * fontMetrics().lineSpacing());
    m_substituteColumns->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_substituteColumns->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_form->setContentsMargins({});
    m_form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    m_badgeRoute->setChecked(true);
    addRow({Teams, Names, Signs, Slips, Badges, Tents, Substitute}, m_heading);
    addRow({Teams, Names, Signs, Slips, Badges, Tents}, m_onlyOpen);
    addRow({Names}, m_order, m_order->accessibleName());
    addRow({Names}, m_tickBoxes);
    addRow({Teams}, m_totals);
    addRow({Teams, Names}, m_ratings);
    addRow({Badges}, m_labels);
    addRow({Slips, Badges}, m_recipients, m_recipients->accessibleName());
    addRow({Slips}, m_slipSize, m_slipSize->accessibleName());
    addRow({Badges}, m_firstLabel, m_firstLabel->accessibleName());
    addRow({Badges}, m_badgeColumn, m_badgeColumn->accessibleName());
    addRow({Badges}, m_badgeHint);
    addRow({Badges}, m_badgeRoute);
    addRow({Tents}, new QuestionEditor(document));
    addRow({Substitute}, m_instructions);
    addRow({Substitute}, m_substituteColumns);
    connectControls();
}

SheetRequest SheetForm::request() const
{
    const int recipient = m_recipients->currentData().toInt();
    People only;
    if (recipient == offeredPeople)
        only = m_offeredPeople;
    else if (recipient != everyoneHere)
        only = {PersonId{recipient}};
    return {.kind = m_kind,
            .onScreen = m_document->audience(),
            .includeRatings = m_ratings->isChecked(),
            .only = only,
            .badgeColumn = ColumnId{m_badgeColumn->currentData().toInt()},
            .substituteColumns = substituteColumns(),
            .instructions = tidied(m_instructions->text()),
            .onlyOpen = m_onlyOpen->isChecked(),
            .includeTotals = m_totals->isEnabled() && m_totals->isChecked(),
            .routeOnBadges = m_badgeRoute->isChecked()};
}

void SheetForm::fillIn(SheetOptions& options) const
{
    options.kind = m_kind;
    options.bySurname = m_order->currentIndex() == 1;
    options.tickBoxes = m_tickBoxes->isChecked();
    options.largeSlips = m_slipSize->currentIndex() == 1;
    options.routeOnBadges = m_badgeRoute->isChecked();
    options.labels = labels();
    options.firstLabel = m_firstLabel->value() - 1;
}

void SheetForm::adaptTo(SheetKind kind, const QString& kindName)
{
    const QSignalBlocker quiet(this);
    const Roster& roster = m_document->shown().roster;
    m_ratings->setEnabled(roster.hasRatings());
    m_totals->setEnabled(roster.hasRatings());
    // The question that is typed for tents is the open activity's.
    if (kind != m_kind)
        m_onlyOpen->setChecked(kind == SheetKind::Tents);
    // Ratings never carry over to another sheet.
    if (std::exchange(m_kind, kind) != kind || !m_ratings->isEnabled())
        m_ratings->setChecked(false);
    m_heading->setText(kindName);
    if (readerOf(kind) == SheetReader::EachPupil)
        listRecipients(roster);
    listBadgeColumns(roster);
    listSubstituteColumns(roster);
    const bool isDay = m_document->whole().isOnAgenda(m_document->activity());
    for (const auto& [field, kinds] : m_rows) {
        const bool needless = (field == m_onlyOpen && !isDay) ||
                              (field == m_heading && kind == SheetKind::Signs && !isDay) ||
                              (field == m_badgeHint && m_badgeColumn->count() > 1) ||
                              (field == m_substituteColumns && m_substituteColumns->count() == 0);
        m_form->setRowVisible(field, std::ranges::count(kinds, kind) > 0 && !needless);
    }
}

void SheetForm::chooseReprint(const SheetRequest& request)
{
    m_offeredPeople = request.only;
    const QSignalBlocker quiet(this);
    listRecipients(m_document->shown().roster);
    m_recipients->setCurrentIndex(m_recipients->findData(offeredPeople));
    m_onlyOpen->setChecked(request.onlyOpen);
    if (request.kind != SheetKind::Badges)
        return;
    m_badgeRoute->setChecked(request.routeOnBadges);
    m_badgeColumn->setCurrentIndex(std::max(0, m_badgeColumn->findData(static_cast<int>(request.badgeColumn))));
}

void SheetForm::restore(const QSettings& settings)
{
    m_order->setCurrentIndex(settings.value("print/bySurname").toBool() ? 1 : 0);
    m_tickBoxes->setChecked(settings.value("print/tickBoxes").toBool());
    m_slipSize->setCurrentIndex(settings.value("print/largeSlips").toBool() ? 1 : 0);
    m_badgeRoute->setChecked(settings.value("print/badgeRoute", true).toBool());
    listBadgeColumns(m_document->shown().roster);
    m_badgeColumn->setCurrentIndex(
        std::max(0, m_badgeColumn->findData(static_cast<int>(m_document->whole().paper.badgeColumn))));
    const auto local =
        std::ranges::find(labelSheets(), paperFor(QLocale()) == QPageSize::Letter, &LabelSheet::isLetter);
    m_labels->setCurrentIndex(std::max(0, m_labels->findData(settings.value("print/labels", local->product))));
}

void SheetForm::store(QSettings& settings) const
{
    settings.setValue("print/bySurname", m_order->currentIndex() == 1);
    settings.setValue("print/tickBoxes", m_tickBoxes->isChecked());
    settings.setValue("print/largeSlips", m_slipSize->currentIndex() == 1);
    settings.setValue("print/badgeRoute", m_badgeRoute->isChecked());
    settings.setValue("print/labels", labels().product);
}

void SheetForm::addRow(std::vector<SheetKind> kinds, QWidget* field, const QString& label)
{
    if (label.isEmpty())
        m_form->addRow(field);
    else
        m_form->addRow(label, field);
    m_rows.emplace_back(field, std::move(kinds));
}

void SheetForm::connectControls()
{
    connect(m_labels, &QComboBox::currentIndexChanged, this,
            [this] { m_firstLabel->setMaximum(labels().labelCount()); });
    for (const QComboBox* box : {m_order, m_recipients, m_slipSize, m_labels, m_badgeColumn})
        connect(box, &QComboBox::currentIndexChanged, this, &SheetForm::changed);
    for (const QCheckBox* box : {m_onlyOpen, m_totals, m_ratings, m_tickBoxes, m_badgeRoute})
        connect(box, &QCheckBox::toggled, this, &SheetForm::changed);
    connect(m_firstLabel, &QSpinBox::valueChanged, this, &SheetForm::changed);
    connect(m_instructions, &QLineEdit::textChanged, this, &SheetForm::changed);
    connect(m_substituteColumns, &QListWidget::itemChanged, this, &SheetForm::changed);
}

const LabelSheet& SheetForm::labels() const
{
    return labelSheets()[m_labels->currentIndex()];
}

void SheetForm::listRecipients(const Roster& roster)
{
    std::vector<std::pair<QString, int>> entries{{tr("Everyone"), everyoneHere}};
    if (!m_offeredPeople.empty())
        entries.emplace_back(joinNames(RosterIndex(roster).names(m_offeredPeople), 1), offeredPeople);
    for (const Route& route : routesOf(m_document->programme().handout(Audience::Pupils)))
        entries.emplace_back(route.person.name, static_cast<int>(route.person.id));
    refill(m_recipients, entries);
}

void SheetForm::listBadgeColumns(const Roster& roster)
{
    std::vector<std::pair<QString, int>> entries{{tr("Nothing"), static_cast<int>(ColumnId::None)}};
    for (const Column& column : roster.columns) {
        if (column.isShown())
            entries.emplace_back(column.name, static_cast<int>(column.id));
    }
    refill(m_badgeColumn, entries);
}

void SheetForm::listSubstituteColumns(const Roster& roster)
{
    const std::set<ColumnId> ticked = substituteColumns();
    m_substituteColumns->clear();
    for (const Column& column : substituteColumnsOf(roster)) {
        auto* item = new QListWidgetItem(column.name, m_substituteColumns);
        item->setData(Qt::UserRole, static_cast<int>(column.id));
        item->setCheckState(ticked.contains(column.id) ? Qt::Checked : Qt::Unchecked);
    }
}

std::set<ColumnId> SheetForm::substituteColumns() const
{
    std::set<ColumnId> ticked;
    for (int row = 0; row < m_substituteColumns->count(); ++row) {
        if (const QListWidgetItem* item = m_substituteColumns->item(row); item->checkState() == Qt::Checked)
            ticked.insert(ColumnId{item->data(Qt::UserRole).toInt()});
    }
    return ticked;
}

} // namespace fairteams
