#pragma once

#include "core/model/ActivityInfo.h"
#include "core/model/Plan.h"
#include "core/model/Rules.h"
#include "core/model/SplitOptions.h"
#include "core/model/TeamStyle.h"

#include <QDate>

namespace fairteams {

/// Teams that were really used.
struct PastDraw {
    QDate date;
    Plan plan; ///< It has the id of the plan that it records.
    QStringList teamNames;
    QString activity = {};
    People leaders = {};

    bool operator==(const PastDraw&) const = default;
};

/// Whether the entry is one of this plan, perhaps from before some moves.
inline bool records(const PastDraw& past, const Plan& plan)
{
    return plan.id != PlanId::None && past.plan.id == plan.id;
}

struct History {
    bool on = false;             ///< While off, nothing is recorded and draws ignore what was.
    std::vector<PastDraw> draws; ///< Oldest first.

    bool operator==(const History&) const = default;
};

/// A class as one of its activities sees it.
struct ActivityView {
    QString name;
    Roster roster;
    Rules rules;
    SplitOptions options;
    TeamStyle style;
    Plan plan;
    History history;
    QDate attendanceDate; ///< The day on which absences were last marked; null if never.
    ActivityInfo activity = {};
    /// On an agenda: the rounds of the other activities that the history does not hold, as they are attended.
    std::vector<Split> agendaRounds = {};
    QByteArray logo = {};

    bool operator==(const ActivityView&) const = default;
};

/// The current teams as they are attended, which is how the history records them.
Plan planAsUsed(const ActivityView& data);

/// Whether the history holds the current teams as they are now.
bool isRemembered(const ActivityView& data);

/// The rounds that the current plan should not repeat, oldest first: those of all other plans, if the history is on,
/// and then those of the agenda.
std::vector<Split> pastRounds(const ActivityView& data);

} // namespace fairteams
