#pragma once

#include "core/model/Plan.h"
#include <QDate>

namespace fairteams {

/// Teams that were really used.
struct PastDraw {
    QDate date;
    Plan plan; ///< It has the id of the plan that it records.
    QStringList teamNames;
    QString activity = {};
    People leaders = {};

    /// Whether the entry is one of this plan, perhaps from before some moves.
    bool records(PlanId id) const { return id != PlanId::None && plan.id == id; }

    bool operator==(const PastDraw&) const = default;
};

struct History {
    bool on = false;             ///< While off, nothing is recorded and draws ignore what was.
    std::vector<PastDraw> draws; ///< Oldest first.

    bool operator==(const History&) const = default;
};

} // namespace fairteams
