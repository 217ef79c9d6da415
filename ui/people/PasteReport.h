#pragma once

#include "core/read/Import.h"

namespace fairteams {

/// What came of a paste.
struct PasteReport {
    People people; ///< The pasted, with the ids of the class.
    std::vector<LeftOutLine> leftOut = {};
    std::vector<Guests> guests = {};
    QStringList notes = {};      ///< They may hold a rating.
    ImportedTeams headings = {}; ///< Tags for now, which the user may want as teams.
};

} // namespace fairteams
