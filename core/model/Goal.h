#pragma once

#include "core/base/Limits.h"
#include "core/model/Column.h"
#include "core/model/Rules.h"

#include <vector>

namespace fairteams {

enum class GoalKind {
    Mix,        ///< Each value is spread over the teams.
    Even,       ///< The teams' averages of a number are close.
    Same,       ///< No team holds two values.
    NotWith,    ///< Each person is kept apart from those named in their cell.
    NeverAlone, ///< No team has exactly one holder of a value.
    Friends,    ///< Each person gets one of those named. All such columns and the typed wishes make one goal.
    Choices,    ///< The topics that people ask for. The columns make one goal, first choice first.
};

/// One use of one column in a draw.
struct Goal {
    GoalKind kind = GoalKind::Mix;
    ColumnId column = ColumnId::None;
    QString value = {}; ///< For Mix and NeverAlone: the one value that is meant, or empty for each.

    bool operator==(const Goal&) const = default;
};

/// Goals of one kind rank in this order, the most important first.
using Goals = std::vector<Goal>;

/// A typed wish to be with at least one of some people.
struct Wish {
    Mention person;
    std::vector<Mention> friends;

    bool operator==(const Wish&) const = default;
};

/// The smallest and the largest size of a team.
struct SizeRange {
    int least = 0;
    int most = limits::maxPeople;

    bool operator==(const SizeRange&) const = default;
};

/// Stands for every topic that has no places of its own.
inline const QString everyOtherTopic = QStringLiteral("*");

struct Places {
    QString topic;
    SizeRange range;

    bool operator==(const Places&) const = default;
};

} // namespace fairteams
