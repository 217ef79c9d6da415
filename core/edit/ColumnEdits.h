#pragma once

#include "core/model/Class.h"

namespace fairteams {

/// The column of that name, whatever the case, or a problem that lists the columns there are.
Result<ColumnId> columnCalled(const Class& whole, const QString& name);

/// Only a column of numbers can be the one that an activity balances by.
std::optional<Problem> objectionToRating(const Column& column);

/// Fails on a blank name, and on one that another column has.
Result<Done> renameColumn(Class& whole, ColumnId column, const QString& name);

/// Adds an empty column. Fails likewise, and past the limit.
Result<Done> appendColumn(Class& whole, const QString& name);

/// Adds a column under a new id, and under another name if its own is taken.
ColumnId addColumn(Class& whole, Column column);
/// Adds a column of numbers in front of the others.
ColumnId addRatingColumn(Class& whole, const QString& name);
/// The activity's rating column. One that has none gets a new one, so that its marks replace nobody else's.
ColumnId ratingColumnFor(Class& whole, ActivityId activity);
/// What that column is called.
QString defaultRatingName();

/// Its cells and its goals go with it when the class is normalised.
void deleteColumn(Class& whole, ColumnId column);

/// Whether the smallest mark of the column is the best, as the user or its marks say.
bool isLowerBetter(const Class& whole, ColumnId column);
/// Says so outright, either way.
void setLowerBetter(Column& column, bool lower);

} // namespace fairteams
