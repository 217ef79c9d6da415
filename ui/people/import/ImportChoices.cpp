#include "ui/people/import/ImportChoices.h"

#include "core/read/Decode.h"
#include "core/read/table/TableHeader.h"
#include "ui/people/import/PreviewModel.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QFormLayout>

namespace fairteams {

namespace {

/// Leaves an unchanged list alone, as it may be the one that the user is moving through.
void fillChoiceBox(QComboBox* box, const QStringList& items, int current)
{
    constexpr int widestList = 520;
    const QSignalBlocker quiet(box);
    bool same = box->count() == items.size();
    for (int at = 0; same && at < count(items); ++at)
        same = box->itemText(at) == items[at];
    if (!same) {
        box->clear();
        box->addItems(items);
        box->view()->setMinimumWidth(std::min(widestList, box->view()->sizeHintForColumn(0) + 48));
    }
    box->setCurrentIndex(current);
}

} // namespace

ImportChoices::ImportChoices(bool askEncoding, bool masked, QWidget* parent)
    : QWidget(parent)
    , m_masked(masked)
    , m_form(new QFormLayout(this))
    , m_encoding(addBox("encoding", tr("En&coding")))
    , m_sheet(addBox("sheet", tr("S&heet")))
    , m_header(addBox("headerRow", tr("Header ro&w")))
{
    m_form->setContentsMargins({});
    m_form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    addRoleBox("nameColumn", tr("&Name"), &TableLayout::name);
    addRoleBox("lastNameColumn", tr("Las&t name"), &TableLayout::lastName);
    addRoleBox("ratingColumn", tr("Ratin&g"), &TableLayout::rating);
    addRoleBox("leaderColumn", tr("&Leader"), &TableLayout::leader);
    addRoleBox("emailColumn", tr("&Email"), &TableLayout::email);
    addRoleBox("teamColumn", tr("Tea&m"), &TableLayout::team);
    for (const Encoding& each : offeredEncodings())
        m_encoding->addItem(each.label, each.name);
    m_form->setRowVisible(m_encoding, askEncoding);
    connect(m_encoding, &QComboBox::currentIndexChanged, this, &ImportChoices::encodingChosen);
    connect(m_sheet, &QComboBox::currentIndexChanged, this, &ImportChoices::sheetChosen);
    connect(m_header, &QComboBox::currentIndexChanged, this, [this](int at) { emit headerChosen(at - 1); });
}

QComboBox* ImportChoices::addBox(const char* name, const QString& label)
{
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->setAccessibleName(QString(label).remove(u'&'));
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(8);
    m_form->addRow(label, box);
    return box;
}

void ImportChoices::addRoleBox(const char* name, const QString& label, ColumnRole role)
{
    QComboBox* box = addBox(name, label);
    m_roles.push_back({role, box});
    connect(box, &QComboBox::currentIndexChanged, this, [this, role](int at) { emit columnChosen(role, at - 1); });
}

QString ImportChoices::encoding() const
{
    return m_encoding->currentData().toString();
}

void ImportChoices::showSetup(const ImportSetup& setup)
{
    const bool table = setup.sheet() != nullptr;
    m_form->setRowVisible(m_sheet, setup.source().sheets.size() > 1);
    m_form->setRowVisible(m_header, table);
    for (const RoleBox& each : m_roles)
        m_form->setRowVisible(each.box, table);
    if (table) {
        showSheets(setup);
        showHeaders(setup);
        showRoles(setup);
    }
}

void ImportChoices::showSheets(const ImportSetup& setup)
{
    QStringList names;
    for (const Worksheet& sheet : setup.source().sheets)
        names += sheet.name;
    fillChoiceBox(m_sheet, names, setup.sheetPosition());
}

void ImportChoices::showHeaders(const ImportSetup& setup)
{
    constexpr int shownCells = 4;
    constexpr int shownLength = 60;
    QStringList items{tr("No header")};
    for (int at = 0; at < std::min(count(setup.sheet()->rows), headerSearchRows); ++at) {
        const SheetRow& row = setup.sheet()->rows[at];
        QStringList cells = row.cells;
        cells.removeAll(QString());
        const QString start = cells.mid(0, shownCells).join(QStringLiteral(", ")).left(shownLength);
        items += m_masked ? tr("Row %1").arg(row.number) : tr("Row %1: %2").arg(QString::number(row.number), start);
    }
    fillChoiceBox(m_header, items, setup.layout().header + 1);
}

void ImportChoices::showRoles(const ImportSetup& setup)
{
    const QStringList items = QStringList{tr("(none)")} + shownTitles(setup, m_masked);
    for (const RoleBox& each : m_roles)
        fillChoiceBox(each.box, items, setup.layout().*each.role + 1);
}

} // namespace fairteams
