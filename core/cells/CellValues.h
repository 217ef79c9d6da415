#pragma once

#include "core/model/Roster.h"
#include <QHash>
#include <map>

namespace fairteams {

/// Equal for texts that are one value, whatever their case and stray marks: "Sales", "sales" and "Sales.".
QString valueKey(const QString& text);

/// Whether an answer says that there is none, as "n/a" and "No preference" do.
bool isNoAnswer(const QString& text);

/// The values that the cells of one column hold. Whether a cell holds several is decided from all of them: "Clay,
/// Drums" is two beside "Clay", and "Print, paint and paper" is one where its parts are never seen apart.
class CellValues
{
public:
    CellValues(const Roster& roster, ColumnId column);

    /// The keys of a cell of the column, in their order.
    QStringList keysOf(const QString& cell) const { return m_keys.value(cell); }
    /// The commonest spelling.
    QString spellingOf(const QString& key) const { return m_spellings.value(key); }
    const QHash<QString, QString>& spellings() const { return m_spellings; }

    /// Whether the order in a cell is its writer's. Ticked boxes always come in the order of the form.
    bool isRanking() const;
    /// The most values in one cell.
    int depth() const;

private:
    QHash<QString, QStringList> m_keys;
    QHash<QString, QString> m_spellings;
};

/// The same for the columns that are mixed. There may be thousands of tags, which need no look at their cells.
class MixedValues
{
public:
    MixedValues(const Roster& roster, const std::vector<Column>& columns);

    QStringList keysOf(ColumnId column, const QString& cell) const;

private:
    std::map<ColumnId, CellValues> m_values;
};

} // namespace fairteams
