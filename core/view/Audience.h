#pragma once

#include "core/model/ActivityView.h"
#include "core/model/Note.h"

namespace fairteams {

enum class Audience {
    Pupils,      ///< No ratings, totals or rules.
    WithRatings, ///< Ratings, totals and the spread.
    Teacher,     ///< Those, with rules and absentees.
};

/// What an audience may see of an activity. For pupils it is without ratings, rules, wishes, emails, the way in which
/// ratings were used, and every column that is not shown to everyone, with its goals.
///
/// The only way to one leads through that filter. Cards, chips and handouts are made from nothing else, so the compiler
/// keeps an unfiltered view from them.
class ShownView : public ActivityView
{
public:
    explicit ShownView(const ActivityView& view, Audience audience);

    Audience audience() const { return m_audience; }

private:
    Audience m_audience;
};

/// Whether a note of this kind may tell of a rating or a rule.
bool isPrivate(NoteKind kind);

} // namespace fairteams
