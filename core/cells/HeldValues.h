#pragma once

#include "core/cells/GoalColumns.h"
#include <map>

namespace fairteams {

/// A value that a goal counts.
struct HeldValue {
    int goal = 0; ///< A position among the columns.
    QString key;

    friend bool operator<(const HeldValue& a, const HeldValue& b)
    {
        return std::tie(a.goal, a.key) < std::tie(b.goal, b.key);
    }
};

/// What Mix and Nobody alone count: each value of a cell, or the one that the goal names. Of yes and no, that is yes.
class HeldValues
{
public:
    HeldValues(const Roster& roster, const std::vector<GoalColumn>& columns);

    std::vector<HeldValue> of(const Participant& person) const;
    /// How many of these people hold each.
    std::map<HeldValue, int> holdersAmong(const People& people, const RosterIndex& index) const;
    QString spellingOf(const HeldValue& value) const;
    /// Whether the goal counts one value only.
    bool isSingle(int goal) const;

private:
    struct Question {
        GoalColumn column;
        CellValues values;
        QString wanted; ///< A key; empty for each.
    };

    std::map<int, Question> m_questions;
    std::multimap<ColumnId, int> m_tags; ///< There may be thousands, so they are found from a person's cells.
};

} // namespace fairteams
