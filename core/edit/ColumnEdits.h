#pragma once

#include "core/model/Class.h"

namespace fairteams {

/// The column of that name, whatever the case, or a problem that lists the columns there are.
Result<ColumnId> columnCalled(const Class& whole, const QString& name);

/// Makes a column the one that the activity balances by. Fails unless it is a column of numbers.
Result<Done> useAsRating(Class& whole, ActivityId activity, ColumnId column);

/// Fails on a blank name, and on one that another column has.
Result<Done> renameColumn(Class& whole, ColumnId column, const QString& name);

/// Adds an empty column. Fails likewise, and past the limit.
Result<Done> appendColumn(Class& whole, const QString& name);

/// Its cells and its goals go with it.
void deleteColumn(Class& whole, ColumnId column);

} // namespace fairteams
