#pragma once

#include "core/model/ActivityView.h"
#include "core/read/Import.h"

namespace fairteams {

struct PastedRoster {
    Roster roster;
    People pasted; ///< The ids that the pasted people have in it.
};

enum class Known {
    Refresh,  ///< A pasted person who is on the roster already is that person.
    Namesake, ///< They are someone else, unless their email says otherwise.
};

/// Puts pasted people into a roster and removes nobody. Those who are known take the pasted order among themselves,
/// and those in `departed` come back with all that was theirs. Fails past the limit.
Result<PastedRoster> withPeoplePasted(const Roster& current, const Imported& pasted,
                                      const std::vector<Participant>& departed, Known known);

/// Whether at least two, and most, of the pasted people are on the roster.
bool areMostlyKnown(const Roster& current, const Roster& pasted);

/// Whether `replaced` is a whole class, and putting the pasted people in its place could mix up namesakes, or lose
/// people or ratings that the user would miss. It then needs the preview.
bool needsPreview(const ActivityView& data, const People& replaced, const Roster& pasted);

/// Whether a paste into the table needs it: namesakes could be mixed up, or a paste over everyone leaves some out.
bool asksForUpdate(const Roster& roster, const People& selected, const Roster& pasted);

/// The person of a line that was left out. A rating is taken only if the line ends in one, so that it blocks no draw.
Participant personOfLine(const QString& text);

} // namespace fairteams
