#pragma once

#include "core/read/ImportedTable.h"

#include <span>

namespace fairteams {

/// Who the people of a list are among those who are known.
struct Identities {
    std::vector<int> known; ///< For each listed person, a position among the known; -1 for a newcomer.
    QStringList inDoubt;    ///< Namesakes whom nothing but their order tells apart, although it matters.
};

/// The one matcher, for the list, the table and an update. It goes by email and by name, whatever its case, accents
/// and order of first and last name, and never by place or likeness. Stars, ratings and cells tell namesakes apart.
/// Each known person is matched once at most, the earlier of equals first.
Identities identify(std::span<const ImportedRow> known, std::span<const ImportedRow> listed);

} // namespace fairteams
