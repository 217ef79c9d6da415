#pragma once

#include "core/edit/people/LineChange.h"
#include "core/model/Class.h"
#include "core/read/list/TypedList.h"

namespace fairteams {

/// Works out who each person of an edited list was before the edit.
class LineIdentities
{
public:
    /// `before` lists the people of the class, in their order.
    LineIdentities(const Class& whole, ActivityId activity, const TypedList& before, const TypedList& after);

    void matchUntouchedLines(const LineChange& change);
    void matchNames(const std::vector<Person>& departed);
    /// Whoever is edited within their line stays who they are, even if they then read like someone who has left.
    void matchEditedLine(int line, bool overwritten);
    /// A line that was split in two or joined with the next still holds the same person.
    void matchSplitOrJoin();

    struct Earlier {
        const Person* person = nullptr;   ///< Null for a newcomer.
        const ImportedRow* row = nullptr; ///< What their line said; null for one who comes back.
    };
    /// For each person after the edit, who they were.
    const std::vector<Earlier>& earlier() const { return m_earlier; }

private:
    const QString& oldName(int old) const { return m_before.table.people[old].name; }
    const QString& newName(int i) const { return m_after.table.people[i].name; }
    std::vector<int> unmatchedOld() const;
    std::vector<int> unmatchedNew() const;
    void match(int old, int i);

    const Class& m_whole;
    ActivityId m_activity;
    const TypedList& m_before;
    const TypedList& m_after;
    std::vector<Earlier> m_earlier;
    std::vector<bool> m_taken;
};

} // namespace fairteams
