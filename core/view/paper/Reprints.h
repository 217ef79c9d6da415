#pragma once

#include "core/model/Class.h"
#include "core/view/paper/SheetContent.h"

namespace fairteams {

// The class knows what each person's printed slip or badge said, and so which of them are wrong now.

/// Notes that these slips or badges were printed, while that activity was open.
void notePrinted(Paperwork& paper, const Class& whole, ActivityId open, const SheetRequest& request);

struct Reprint {
    int paper = 0;        ///< A position among those that were printed.
    SheetRequest request; ///< For those whose paper differs, or who have none, from A to Z.
};

/// Of the day or the open activity: an entry for each kind of paper of which some differ.
std::vector<Reprint> reprintsOf(const Class& whole, ActivityId open);

/// Everyone who is in one of those.
std::set<PersonId> peopleToReprint(const Class& whole, ActivityId open);

} // namespace fairteams
