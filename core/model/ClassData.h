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
    Plan plan;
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

/// Adds the current teams to the history, as they are attended.
void remember(ClassData& data, QDate today);

/// Whether the newest entry of the history is from today and the current teams only amend it, as after a latecomer:
/// at least three people in four are in the same place.
bool amendsTodaysEntry(const ClassData& data, QDate today);

/// Whether the newest entry of the history holds the current teams.
bool isRemembered(const ClassData& data);

} // namespace fairteams
