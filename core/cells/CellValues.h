#pragma once

#include "core/base/ValueKey.h"
#include "core/model/Roster.h"
#include <QHash>

namespace fairteams {

/// The key under a kind of column, where "x" and "Yes" may be one.
QString valueKey(const QString& text, ColumnKind kind);

/// Whether an answer says that there is none, as "n/a" and "No preference" do.
bool isNoAnswer(const QString& text);

/// How many people have each cell. It is A-Z, so that nothing depends on the order of the list.
using CellCounts = QMap<QString, int>;

/// The values that the cells of one column hold. Where the kind is Text, the cells show whether they hold several:
/// "Clay, Drums" is two beside "Clay", and "Print, paint and paper" is one where its parts are never seen apart.
class CellValues
{
public:
    CellValues(const CellCounts& cells, ColumnKind kind);
    CellValues(const Roster& roster, const Column& column);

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
    ColumnKind m_kind;
    QHash<QString, QStringList> m_keys;
    QHash<QString, QString> m_spellings;
};

} // namespace fairteams
