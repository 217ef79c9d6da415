#pragma once

#include "core/model/ActivityView.h"
#include "core/read/Import.h"

namespace fairteams {

enum class Known {
    Refresh,  ///< A pasted person who is in the class already is that person.
    Namesake, ///< They are someone else, unless their email says otherwise.
};

/// Puts pasted people into the class and removes nobody. Those who are known take the pasted order among themselves,
/// and those in `departed` come back with all that was theirs. Gives their ids. Past the limit it fails, and changes
/// nothing.
Result<People> pastePeople(Class& whole, ActivityId activity, const Imported& pasted,
                           const std::vector<Person>& departed, Known known);

/// Whether at least two, and most, of the pasted people are in the class.
bool areMostlyKnown(const Class& whole, ActivityId activity, const ImportedTable& pasted);

/// Whether `replaced` is a whole class, and putting the pasted people in its place could mix up namesakes, or lose
/// people or ratings that the user would miss. It then needs the preview.
bool needsPreview(const Class& whole, ActivityId activity, const People& replaced, const ImportedTable& pasted);

/// Whether a paste into the table needs it: namesakes could be mixed up, or a paste over everyone leaves some out.
bool asksForUpdate(const Class& whole, ActivityId activity, const People& selected, const ImportedTable& pasted);

/// The person of a line that was left out. A rating is taken only if the line ends in one, so that it blocks no draw.
ImportedRow personOfLine(const QString& text);

} // namespace fairteams
