#include "core/edit/people/LineIdentities.h"

#include "core/cells/NameIndex.h"
#include "core/edit/people/ClassRows.h"
#include "core/edit/people/Identity.h"

namespace fairteams {

LineIdentities::LineIdentities(const Class& whole, ActivityId activity, const TypedList& before, const TypedList& after)
    : m_whole(whole)
    , m_activity(activity)
    , m_before(before)
    , m_after(after)
    , m_earlier(after.lines.size())
    , m_taken(before.lines.size())
{
}

void LineIdentities::matchUntouchedLines(const LineChange& change)
{
    int old = 0;
    for (int i = 0; i < count(m_earlier); ++i) {
        const int line = change.earlierLine(m_after.lines[i] - 1) + 1;
        while (old < count(m_taken) && m_before.lines[old] < line)
            ++old;
        if (old < count(m_taken) && m_before.lines[old] == line && oldName(old) == newName(i))
            match(old++, i);
    }
}

void LineIdentities::matchNames(const std::vector<Person>& departed)
{
    const std::vector<int> old = unmatchedOld();
    const std::vector<int> fresh = unmatchedNew();
    if (fresh.empty())
        return;
    std::vector<Person> known;
    std::vector<ImportedRow> listed;
    std::ranges::transform(old, std::back_inserter(known), [this](int i) { return m_whole.people[i]; });
    std::ranges::copy(departed, std::back_inserter(known));
    std::ranges::transform(fresh, std::back_inserter(listed), [this](int i) { return m_after.table.people[i]; });
    const Identities found = identify(rowsOf(m_whole, m_activity, known).people, listed);
    for (int i = 0; i < count(fresh); ++i) {
        if (found.known[i] >= count(old))
            m_earlier[fresh[i]] = {&departed[found.known[i] - count(old)]};
        else if (found.known[i] >= 0)
            match(old[found.known[i]], fresh[i]);
    }
}

void LineIdentities::matchEditedLine(int line, bool overwritten)
{
    const std::vector<int> old = unmatchedOld();
    const std::vector<int> fresh = unmatchedNew();
    if (old.size() != 1 || fresh.size() != 1 || m_before.lines[old[0]] != line + 1 ||
        m_after.lines[fresh[0]] != line + 1)
        return;
    const Roster alone{{Participant{m_whole.people[old[0]]}}, {}};
    if (!overwritten || !NameIndex(alone).resembling(newName(fresh[0])).empty())
        match(old[0], fresh[0]);
}

void LineIdentities::matchSplitOrJoin()
{
    const std::vector<int> old = unmatchedOld();
    const std::vector<int> fresh = unmatchedNew();
    if (old.empty() || fresh.empty() || m_before.lines[old[0]] != m_after.lines[fresh[0]])
        return;
    const bool trimmed = old.size() == 1 && fresh.size() == 1 && !newName(fresh[0]).isEmpty() &&
                         oldName(old[0]).startsWith(newName(fresh[0]));
    const bool split = old.size() == 1 && fresh.size() == 2 && oldName(old[0]).startsWith(newName(fresh[0]));
    const bool joined = old.size() == 2 && fresh.size() == 1 && newName(fresh[0]).startsWith(oldName(old[0]));
    if (trimmed || split || joined)
        match(old[0], fresh[0]);
}

std::vector<int> LineIdentities::unmatchedOld() const
{
    std::vector<int> positions;
    for (int old = 0; old < count(m_taken); ++old) {
        if (!m_taken[old])
            positions.push_back(old);
    }
    return positions;
}

std::vector<int> LineIdentities::unmatchedNew() const
{
    std::vector<int> positions;
    for (int i = 0; i < count(m_earlier); ++i) {
        if (m_earlier[i].person == nullptr)
            positions.push_back(i);
    }
    return positions;
}

void LineIdentities::match(int old, int i)
{
    m_taken[old] = true;
    m_earlier[i] = {&m_whole.people[old], &m_before.table.people[old]};
}

} // namespace fairteams
