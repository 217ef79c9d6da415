#pragma once

#include "core/model/Roster.h"

namespace fairteams {

/// Which people the roster table shows, and in what order.
struct RowChoice {
    QString search = {}; ///< Only those with this text in one of the first `columns`, whatever its case and accents.
    int columns = 0;
    int sortColumn = -1; ///< -1 for the order of the list.
    Qt::SortOrder order = Qt::AscendingOrder;
};

/// Positions in the roster. Blank cells come last in either direction.
std::vector<int> tableRows(const Roster& roster, const RowChoice& choice);

} // namespace fairteams
