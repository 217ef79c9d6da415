#pragma once

#include "core/model/Class.h"
#include "core/read/Import.h"
#include "core/read/ImportSetup.h"
#include <map>

namespace fairteams {

enum class ImportMode {
    Replace, ///< Everyone goes, with the rules and the teams of every activity.
    Add,     ///< One whose name and email are both there already only gets their blanks filled in.
    Update,  ///< Those who are still there keep their id, their rules and teams, and whatever the import leaves blank.
};

/// Whose marks the activity goes by after an update. Marks from columns of different names are never mixed.
enum class RatingsFrom { Current, Imported };

/// What becomes of those who are not in an update.
enum class Missing { Remove, Keep };

/// What was read, and what the user wants done with it.
struct ImportOutcome {
    Imported imported;
    ImportMode mode = ImportMode::Replace;
    RatingsFrom ratings = RatingsFrom::Current;
    Missing missing = Missing::Remove;
    std::vector<ImportSetup> sheets = {}; ///< Instead of all the above, where each sheet is to be a class.
    bool emptiesCells = false;            ///< An update also takes over the blanks of the columns that it has.
};

/// What an import did.
struct ImportReport {
    People people;                  ///< The imported, with the ids of the class.
    QStringList arrived;            ///< The names of those who are new.
    QStringList gone;               ///< The names of those who are not in the import, whether they go or are kept.
    QStringList inDoubt;            ///< Namesakes who were matched by their order alone.
    int differingRatings = 0;       ///< How many of those who stay have another rating in the import.
    bool otherRatingColumn = false; ///< The imported ratings have another name than the activity's.
    int blankCells = 0;             ///< Filled in the class, and blank in an update that has their column.
    bool tookTeams = false;
    std::vector<std::pair<QString, QString>> renamed; ///< From and to.
    std::map<QString, QStringList> overwritten;       ///< By column: those whose cell held something else.
};

/// Imported teams take the place of the activity's, except that adding people keeps the teams there are, and so does an
/// update whose column of teams has not changed. Past the limit of people it fails, and changes nothing.
Result<ImportReport> applyImport(Class& whole, ActivityId activity, const ImportOutcome& outcome);

/// Those of the class whom an update would not find in the table.
QStringList namesMissingFrom(const ImportedTable& table, const Class& whole, ActivityId activity);

/// For a banner. It holds no name and no rating.
QString describe(const ImportReport& report, const ImportOutcome& outcome);

/// The class of just these people.
Class classOf(const Imported& imported);

} // namespace fairteams
