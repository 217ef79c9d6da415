#pragma once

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

    bool operator==(const PastDraw&) const = default;
};

struct History {
    bool on = false;             ///< While off, nothing is recorded and draws ignore what was.
    std::vector<PastDraw> draws; ///< Oldest first.

    bool operator==(const History&) const = default;
};

/// All that a class file holds.
struct ClassData {
    QString name;
    Roster roster;
    Rules rules;
    SplitOptions options;
    TeamStyle style;
    Plan plan;
    History history;
    QDate attendanceDate; ///< The day on which absences were last marked; null if never.

    bool operator==(const ClassData&) const = default;
};

/// Adds the current teams to the history, as they are attended. An entry of today for the same plan is replaced.
void remember(ClassData& data, QDate today);

/// Whether the newest entry of the history holds the current teams as they are now.
bool isRemembered(const ClassData& data);

/// The rounds that the current plan should not repeat, oldest first: those of all other plans, if the history is on.
std::vector<Split> pastRounds(const ClassData& data);

/// Gives ids to the plans of a class that was stored without any. The current plan is that of the newest entry if at
/// least three people in four have the same place in both.
void identifyPlans(ClassData& data);

} // namespace fairteams
