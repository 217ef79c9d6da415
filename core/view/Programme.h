#pragma once

#include "core/model/Class.h"
#include "core/plan/meetings/Repeats.h"
#include "core/view/Handout.h"

namespace fairteams {

/// What is handed out, shown and counted together: one activity, or all of an agenda that have teams, in their order.
class Programme
{
public:
    Programme(ActivityView only);
    /// The agenda if the class has one that holds this activity, and else the activity.
    Programme(const Class& whole, ActivityId activity);

    bool isAgenda() const { return m_isAgenda; }
    /// At least one.
    const std::vector<ActivityView>& parts() const { return m_parts; }
    /// Every part has the same people in the same order.
    const Roster& roster() const { return m_parts.front().roster; }

    int roundCount() const;
    /// The rounds of all parts, as they are attended.
    Plan plan() const;
    /// The position among those of a round of one part.
    int positionOf(ActivityId activity, int round) const;
    /// The part that has the round at this position.
    const ActivityView& partAt(int position) const;

    Handout handout(Audience audience) const;
    /// The same teams with everyone called by their first name.
    Programme byFirstNames() const;

    /// Across all parts. For pupils, the result is the same whatever the rules are.
    Repeats repeats(Audience audience, bool withHistory) const;

private:
    std::vector<ActivityView> m_parts;
    std::vector<HandoutBreak> m_breaks;
    ActivityId m_open = ActivityId::None;
    bool m_isAgenda = false;
};

} // namespace fairteams
