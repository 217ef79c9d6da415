#pragma once

#include "core/model/Class.h"

namespace fairteams {

/// Gives each column the kind that its cells show. Tags stay tags, and a rating stays a number.
void settleColumnKinds(Class& whole);

/// `wanted`, with a number behind it if one of the columns has that name, whatever the case.
QString freeColumnName(const std::vector<Column>& columns, const QString& wanted);

} // namespace fairteams
