#pragma once

#include "core/edit/people/ApplyImport.h"
#include "core/model/Class.h"
#include "core/read/ImportSetup.h"

namespace fairteams {

/// Each visible sheet with people. The one on show is read as chosen, and the others take their ratings from a column
/// of the same title. Empty unless there are several.
std::vector<ImportSetup> sheetsOfClasses(const ImportSetup& shown);

/// Which of these classes came from the sheet: one with mostly the same people, and of several the sheet's namesake.
std::optional<int> classFromSheet(const ImportSetup& sheet, const std::vector<Class>& classes);

/// Brings that class up to date. Its ratings stay in the column that they are in.
ImportOutcome updateFromSheet(ImportSetup sheet, const Class& whole);

} // namespace fairteams
