#pragma once

#include "core/model/ActivityView.h"

#include <set>

namespace fairteams {

struct SubstituteRow {
    QString name;
    bool leader = false;
    QStringList cells; ///< One for each heading.
};

/// A team of the first round, or those who are in none for one reason.
struct SubstituteGroup {
    QString name;
    QString words; ///< Its colour and room.
    std::optional<Bib> bib;
    std::vector<SubstituteRow> rows;
};

/// What someone who stands in needs to know. It holds no number column and no wish, and of the rules only who to keep
/// apart.
struct SubstituteSheet {
    QString instructions = {};
    QStringList headings = {};                ///< Of roles, later rounds and the chosen columns, where there are any.
    std::vector<SubstituteGroup> groups = {}; ///< Everyone on the roster is in one.
    QStringList apart = {};                   ///< The names in each rule, as "Ava and Ben".
};

/// The columns that a cover sheet can hold.
std::vector<Column> substituteColumnsOf(const Roster& roster);

/// Empty before the first draw.
SubstituteSheet substituteSheetOf(const ActivityView& data, const std::set<ColumnId>& columns,
                                  const QString& instructions);

} // namespace fairteams
