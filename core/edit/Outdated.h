#pragma once

#include "core/model/ActivityView.h"

namespace fairteams {

/// In what the cards no longer fit the class.
struct Outdated {
    bool attendance = false;
    bool sizes = false;
    bool rounds = false;
    bool way = false; ///< See DrawnFor.
    bool goals = false;
    bool rules = false;
    bool basis = false; ///< The teams that these are built on.

    bool any() const { return *this != Outdated(); }
    bool operator==(const Outdated&) const = default;
};

/// Whose attendance counts for an activity of the day.
enum class Reach { Day, Activity };

/// `view` is that of one of the class's activities. A new rule or goal counts only if the cards miss it.
Outdated whyOutdated(const Class& whole, const ActivityView& view, Reach reach = Reach::Day);

/// People may know these teams, or the user has put work into them, so they change only when asked.
bool staysUnlessAsked(const ActivityView& view);

/// For normalise(): remembers what each activity's rounds were made for, once an edit changes its settings.
void noteChangedSettings(Class& edited, const Class& before);

} // namespace fairteams
