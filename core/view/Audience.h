#pragma once

#include "core/model/ActivityView.h"
#include "core/model/Note.h"

namespace fairteams {

enum class Audience {
    Pupils,      ///< No ratings, totals or rules.
    WithRatings, ///< Ratings, totals and the spread.
    Teacher,     ///< Those, with rules and absentees.
};

/// The class without all that is private: ratings, rules, wishes, emails, and every column that is not shown to
/// everyone, with its goals. A view that shows only this cannot give anything away.
ActivityView publicPartOf(const ActivityView& data);

/// Whether a note of this kind may tell of a rating or a rule.
bool isPrivate(NoteKind kind);

} // namespace fairteams
