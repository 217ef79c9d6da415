#include "ui/people/import/PreviewModel.h"

#include "core/base/Names.h"
#include "core/read/table/SkipNotes.h"
#include "core/read/table/TableHeader.h"
#include "ui/widgets/Look.h"

#include <QFont>
#include <QGuiApplication>

#include "core/edit/people/ApplyImport.h"
#include "core/view/ColumnUses.h"
#include <algorithm>

namespace fairteams {

namespace {

constexpr int longestPreviewText = 300;

RowVerdict verdictIn(const ImportSetup& setup, int position)
{
    const std::vector<RowVerdict>& verdicts = setup.reading().verdicts;
    return position < count(verdicts) ? verdicts[position] : RowVerdict();
}

bool needsRemark(const ImportSetup& setup, int position)
{
    if (setup.sheet() != nullptr)
        return verdictIn(setup, position).skip != Skip::None;
    return faultOf(setup.reading().imported.table.people[position]).has_value();
}

std::vector<int> previewRows(const ImportSetup& setup, bool onlyRemarked)
{
    const int all =
        setup.sheet() != nullptr ? count(setup.sheet()->rows) : count(setup.reading().imported.table.people);
    std::vector<int> rows;
    for (int position = 0; position < all; ++position) {
        if (position != setup.layout().header && (!onlyRemarked || needsRemark(setup, position)))
            rows.push_back(position);
    }
    return rows;
}

/// A file may be in order of strength.
void sortByName(std::vector<int>& rows, const ImportSetup& setup)
{
    const Worksheet* sheet = setup.sheet();
    std::vector<std::pair<QString, int>> keyed(rows.size());
    std::ranges::transform(rows, keyed.begin(), [&](int row) {
        return std::pair(sortKey(sheet != nullptr ? nameInRow(*sheet, setup.layout(), sheet->rows[row])
                                                  : setup.reading().imported.table.people[row].name),
                         row);
    });
    std::ranges::sort(keyed);
    std::ranges::transform(keyed, rows.begin(), &std::pair<QString, int>::second);
}

bool hasCellsIn(const ImportSetup& setup, int column)
{
    constexpr int sampleRows = 2'000;
    const std::vector<SheetRow>& rows = setup.sheet()->rows;
    const auto first = rows.begin() + setup.layout().header + 1;
    return rows.end() - first > sampleRows ||
           std::any_of(first, rows.end(), [column](const SheetRow& row) { return !row.cell(column).isEmpty(); });
}

} // namespace

QStringList shownTitles(const ImportSetup& setup, bool masked)
{
    const int header = setup.layout().header;
    return columnTitles(*setup.sheet(), masked && header != findKnownHeader(*setup.sheet()).row ? -1 : header);
}

PreviewModel::PreviewModel(bool masked, QObject* parent)
    : QAbstractTableModel(parent)
    , m_masked(masked)
{
}

void PreviewModel::setSetup(const ImportSetup& setup, bool onlySkipped)
{
    std::vector<int> rows = previewRows(setup, onlySkipped);
    if (m_masked)
        sortByName(rows, setup);
    std::vector<ShownColumn> columns = columnsOf(setup);
    // Without a reset the view keeps its place while rows are ticked.
    const bool sameShape = !rows.empty() && rows == m_rows && columns == m_columns && setup.sheet() == m_setup.sheet();
    if (!sameShape)
        beginResetModel();
    m_setup = setup;
    m_class = m_masked ? Class() : classOf({setup.reading().imported.table});
    m_rows = std::move(rows);
    m_columns = std::move(columns);
    m_remarks = count(previewRows(setup, true));
    if (sameShape) {
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
        emit headerDataChanged(Qt::Horizontal, 0, columnCount() - 1);
    } else {
        endResetModel();
    }
}

std::vector<PreviewModel::ShownColumn> PreviewModel::columnsOf(const ImportSetup& setup) const
{
    const TableLayout& layout = setup.layout();
    const bool typed = setup.sheet() == nullptr;
    std::vector<ShownColumn> columns{{Field::Name, tr("Name")}};
    if (typed || layout.rating >= 0)
        columns.push_back({Field::Rating, tr("Rating"), layout.rating});
    if (typed || layout.leader >= 0)
        columns.push_back({Field::Leader, tr("Leader"), layout.leader});
    columns.push_back({Field::Remark, typed ? tr("To mend after importing") : tr("Why it is skipped")});
    if (layout.email >= 0)
        columns.push_back({Field::Email, tr("Email"), layout.email});
    const QStringList titles = typed ? QStringList() : shownTitles(setup, m_masked);
    for (int column = 0; column < count(titles); ++column) {
        if (!layout.uses(column) && hasCellsIn(setup, column))
            columns.push_back({Field::Other, titles[column], column});
    }
    return columns;
}

int PreviewModel::remarkColumn() const
{
    return static_cast<int>(std::ranges::find(m_columns, Field::Remark, &ShownColumn::field) - m_columns.begin());
}

const Column* PreviewModel::columnAt(int section) const
{
    return m_columns[section].field == Field::Other ? m_class.column(m_columns[section].title) : nullptr;
}

QString PreviewModel::headingAt(int section) const
{
    const ShownColumn& shown = m_columns[section];
    if (const Column* column = columnAt(section))
        return shown.title + u'\n' + kindWord(m_class, *column) + QStringLiteral(" ▾");
    const Column* rating = m_class.column(m_class.activities.front().rating);
    if (shown.field == Field::Rating && rating != nullptr)
        return shown.title + u'\n' + kindWord(m_class, *rating);
    return m_masked ? shown.title : shown.title + u'\n';
}

int PreviewModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : count(m_rows);
}

int PreviewModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : count(m_columns);
}

const ImportedRow* PreviewModel::personAt(int position) const
{
    const TableReading& reading = m_setup.reading();
    int person = position;
    if (m_setup.sheet() != nullptr)
        person = reading.persons.empty() ? -1 : reading.persons[position];
    return person < 0 ? nullptr : &reading.imported.table.people[person];
}

bool PreviewModel::canTick(const QModelIndex& index) const
{
    if (!index.isValid() || index.column() != 0 || m_setup.reading().verdicts.empty())
        return false;
    const int position = m_rows[index.row()];
    const Worksheet& sheet = *m_setup.sheet();
    return position > m_setup.layout().header && !nameInRow(sheet, m_setup.layout(), sheet.rows[position]).isEmpty();
}

QString PreviewModel::remarkAt(int position) const
{
    if (m_setup.sheet() != nullptr)
        return skipReason(*m_setup.sheet(), verdictIn(m_setup, position));
    const std::optional<QString> fault = faultOf(*personAt(position));
    return fault && m_masked ? tr("This line has a problem.") : fault.value_or(QString());
}

QString PreviewModel::textAt(int position, const ShownColumn& column) const
{
    if (column.field == Field::Remark)
        return remarkAt(position);
    if (m_masked && column.field != Field::Name)
        return QStringLiteral("•••");
    const ImportedRow* person = personAt(position);
    if (person != nullptr && column.field == Field::Name)
        return person->name;
    if (person != nullptr && column.field == Field::Rating)
        return person->rating && person->mark.isEmpty() ? toDisplayText(*person->rating) : person->ratingCell();
    if (person != nullptr && column.field == Field::Leader)
        return person->leader ? tr("Yes") : QString();
    const SheetRow& row = m_setup.sheet()->rows[position];
    if (column.field != Field::Name)
        return row.cell(column.source);
    const bool title = position < m_setup.layout().header && !m_masked;
    return title ? row.cells.join(u' ').simplified() : nameInRow(*m_setup.sheet(), m_setup.layout(), row);
}

QVariant PreviewModel::colourAt(int position, Field field) const
{
    const QPalette palette = QGuiApplication::palette();
    if (field == Field::Remark) {
        const bool fault = m_setup.sheet() == nullptr || verdictIn(m_setup, position).isFault();
        return fault ? errorColour(palette) : warningColour(palette);
    }
    return personAt(position) == nullptr ? QVariant(mutedColour(palette)) : QVariant();
}

QVariant PreviewModel::data(const QModelIndex& index, int role) const
{
    const int position = m_rows[index.row()];
    const ShownColumn& column = m_columns[index.column()];
    switch (role) {
    case Qt::DisplayRole:
        return textAt(position, column).left(longestPreviewText);
    case Qt::ToolTipRole:
        return plainToolTip(textAt(position, column).left(longestPreviewText));
    case Qt::ForegroundRole:
        return colourAt(position, column.field);
    case Qt::FontRole: {
        QFont font;
        font.setStrikeOut(column.field == Field::Name && personAt(position) != nullptr && personAt(position)->absent);
        return font;
    }
    case Qt::CheckStateRole:
        if (!canTick(index))
            return {};
        return personAt(position) != nullptr ? Qt::Checked : Qt::Unchecked;
    default:
        return {};
    }
}

QVariant PreviewModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    const bool across = orientation == Qt::Horizontal;
    if (section < 0 || section >= (across ? columnCount() : rowCount()))
        return {};
    if (across && role == Qt::ToolTipRole)
        return plainToolTip(m_columns[section].title);
    if (role != Qt::DisplayRole)
        return {};
    if (across)
        return headingAt(section);
    if (m_masked)
        return QString();
    const std::optional<PastedList>& list = m_setup.source().list;
    return list ? list->lines[m_rows[section]] : m_setup.sheet()->rows[m_rows[section]].number;
}

Qt::ItemFlags PreviewModel::flags(const QModelIndex& index) const
{
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsUserCheckable, canTick(index));
}

bool PreviewModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (role != Qt::CheckStateRole || !canTick(index) || value.toInt() == data(index, role).toInt())
        return false;
    emit rowToggled(m_rows[index.row()]);
    return true;
}

} // namespace fairteams
