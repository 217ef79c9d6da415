#pragma once

#include "core/model/ClassData.h"

#include <set>

namespace fairteams {

struct CoverRow {
    QString name;
    bool leader = false;
    QStringList cells; ///< One for each heading.
};

/// A team of the first round, or those who are in none for one reason.
struct CoverGroup {
    QString name;
    QString words; ///< Its colour and room.
    std::optional<Bib> bib;
    std::vector<CoverRow> rows;
};

/// What someone who stands in needs to know. It holds no number column and no wish, and of the rules only who to keep
/// apart.
struct CoverSheet {
    QString instructions = {};
    QStringList headings = {};           ///< Of roles, later rounds and the chosen columns, where there are any.
    std::vector<CoverGroup> groups = {}; ///< Everyone on the roster is in one.
    QStringList apart = {};              ///< The names in each rule, as "Ava and Ben".
};

/// The columns that a cover sheet can hold.
std::vector<Column> coverColumnsOf(const Roster& roster);

/// Empty before the first draw.
CoverSheet coverSheetOf(const ClassData& data, const std::set<ColumnId>& columns, const QString& instructions);

} // namespace fairteams
