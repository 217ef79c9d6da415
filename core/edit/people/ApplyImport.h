#pragma once

#include "core/edit/people/UpdateRoster.h"
#include "core/model/ActivityView.h"
#include "core/read/Import.h"

namespace fairteams {

enum class ImportMode {
    Replace,
    Add,
    Update, ///< Those who are still there keep their rules and teams.
};

/// What was read, and what the user wants done with it.
struct ImportOutcome {
    Imported imported;
    ImportMode mode = ImportMode::Replace;
    RatingsFrom ratings = RatingsFrom::Current; ///< For an update.
    Missing missing = Missing::Remove;          ///< Likewise.
    std::vector<ActivityView> classes =
        {}; ///< To be saved instead of all the above, where each sheet is to be a class.
};

struct ImportSummary {
    QString text;       ///< For a banner. It holds no name and no rating.
    QStringList notes;  ///< The reader's notes, which may hold names.
    People people = {}; ///< The imported, with the ids of the class.
};

/// The roster that the import would leave. Fails where it would pass the limit of people.
Result<RosterUpdate> rosterAfter(const Roster& current, const ImportOutcome& outcome);

/// Replacing also drops the rules, the teams and the choice of mixed columns. Imported teams take the place of the
/// current ones, except that adding people keeps the teams there are.
ImportSummary applyImport(ActivityView& data, const ImportOutcome& outcome);

} // namespace fairteams
