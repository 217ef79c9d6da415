#include "core/edit/people/ListTracker.h"

#include "core/cells/RuleText.h"
#include "core/edit/people/Identity.h"
#include "core/edit/people/LineChange.h"

#include <QSet>

#include <functional>
#include <numeric>

namespace fairteams {

namespace {

/// Works out who each person of an edited list was before the edit.
class LineIdentities
{
public:
    LineIdentities(const TypedList& before, const TypedList& after)
        : m_before(before)
        , m_after(after)
        , m_earlier(after.lines.size())
        , m_taken(before.lines.size())
    {
    }

    void matchUntouchedLines(const LineChange& change)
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

    void matchNames(const std::vector<Participant>& departed)
    {
        const std::vector<int> old = unmatchedOld();
        const std::vector<int> fresh = unmatchedNew();
        std::vector<Participant> known;
        std::vector<Participant> listed;
        std::ranges::transform(old, std::back_inserter(known), [this](int i) { return m_before.roster.people[i]; });
        std::ranges::copy(fresh.empty() ? std::span<const Participant>() : departed, std::back_inserter(known));
        std::ranges::transform(fresh, std::back_inserter(listed), [this](int i) { return m_after.roster.people[i]; });
        const Identities found = identify(known, listed);
        for (int i = 0; i < count(fresh); ++i) {
            if (found.known[i] >= count(old))
                m_earlier[fresh[i]] = &departed[found.known[i] - count(old)];
            else if (found.known[i] >= 0)
                match(old[found.known[i]], fresh[i]);
        }
    }

    /// Whoever is edited within their line stays who they are, even if they then read like someone who has left.
    void matchEditedLine(int line, bool overwritten)
    {
        const std::vector<int> old = unmatchedOld();
        const std::vector<int> fresh = unmatchedNew();
        if (old.size() != 1 || fresh.size() != 1 || m_before.lines[old[0]] != line + 1 ||
            m_after.lines[fresh[0]] != line + 1)
            return;
        const Roster alone{{m_before.roster.people[old[0]]}, {}};
        if (!overwritten || !NameIndex(alone).resembling(newName(fresh[0])).empty())
            match(old[0], fresh[0]);
    }

    /// A line that was split in two or joined with the next still holds the same person.
    void matchSplitOrJoin()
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

    /// For each person after the edit, who they were; null for a newcomer.
    const std::vector<const Participant*>& earlier() const { return m_earlier; }

private:
    const QString& oldName(int old) const { return m_before.roster.people[old].name; }
    const QString& newName(int i) const { return m_after.roster.people[i].name; }
    std::vector<int> unmatchedOld() const { return unset(m_taken); }
    std::vector<int> unmatchedNew() const { return unset(m_earlier); }

    template <typename Flags>
    static std::vector<int> unset(const Flags& flags)
    {
        std::vector<int> positions(flags.size());
        std::iota(positions.begin(), positions.end(), 0);
        std::erase_if(positions, [&](int position) { return static_cast<bool>(flags[position]); });
        return positions;
    }

    void match(int old, int i)
    {
        m_taken[old] = true;
        m_earlier[i] = &m_before.roster.people[old];
    }

    const TypedList& m_before;
    const TypedList& m_after;
    std::vector<const Participant*> m_earlier;
    std::vector<bool> m_taken;
};

/// The columns that the list does not show, and the tags that it still holds.
std::vector<Column> columnsAfterTyping(std::vector<Column> columns, const std::vector<Column>& typedTags)
{
    QSet<QString> tags;
    for (const Column& tag : typedTags)
        tags += tag.name;
    std::erase_if(columns, [&](const Column& column) { return column.isTag() && !tags.contains(column.name); });
    QSet<QString> taken;
    for (const Column& column : columns)
        taken += column.name.toCaseFolded();
    std::ranges::copy_if(typedTags, std::back_inserter(columns),
                         [&](const Column& tag) { return !taken.contains(tag.name.toCaseFolded()); });
    return columns;
}

/// Adds to what is typed of a person all that the list does not show.
Participant withUntypedDetails(Participant typed, const Participant& earlier, const QHash<QString, Column>& columns)
{
    const QStringList tags = std::exchange(typed.cells, {}).keys();
    for (const QString& tag : tags)
        typed.cells.insert(columns.value(tag.toCaseFolded()).name, tagValue);
    for (auto cell = earlier.cells.begin(); cell != earlier.cells.end(); ++cell) {
        const auto column = columns.find(cell.key().toCaseFolded());
        if (column != columns.end() && !column->isTag())
            typed.cells.insert(column->name, cell.value());
    }
    typed.id = earlier.id;
    typed.setAttendance(earlier.attendance());
    typed.nameParts = typed.nameParts == NameParts() ? earlier.nameParts : typed.nameParts;
    typed.email = typed.email.isEmpty() ? earlier.email : typed.email;
    return typed;
}

Roster rosterAfterTyping(const Roster& base, const Roster& typed, const std::vector<const Participant*>& earlier)
{
    Roster roster{{}, columnsAfterTyping(base.columns, typed.columns), base.nextId, base.ratingName};
    QHash<QString, Column> columns;
    for (const Column& column : roster.columns)
        columns.insert(column.name.toCaseFolded(), column);
    roster.people.reserve(earlier.size());
    for (int i = 0; i < count(earlier); ++i) {
        if (earlier[i] != nullptr)
            roster.people.push_back(withUntypedDetails(typed.people[i], *earlier[i], columns));
        else
            roster.add(withUntypedDetails(typed.people[i], {}, columns));
    }
    return roster;
}

/// Whether next to nothing is left of a line, as when it was selected and typed over.
bool isOverwritten(const QString& before, const QString& after)
{
    const auto head = std::ranges::mismatch(before, after).in1 - before.begin();
    const auto tail =
        std::mismatch(before.rbegin(), before.rend(), after.rbegin(), after.rend()).first - before.rbegin();
    const qsizetype kept = std::min<qsizetype>(head + tail, std::min(before.size(), after.size()));
    return kept < 2 && before.size() - kept > 1;
}

bool isTypedAlike(const Roster& a, const Roster& b)
{
    const auto typed = [](const Participant& p) {
        return std::tie(p.id, p.name, p.rating, p.unreadRating, p.leader, p.cells);
    };
    return a.columns == b.columns && std::ranges::equal(a.people, b.people, {}, typed, typed);
}

} // namespace

void ListTracker::follow(const Roster& roster, const Rules& rules)
{
    settle();
    if (!isTypedAlike(roster, m_now.list.roster)) {
        // The blank last line is where the next name goes.
        m_now.lines = toTypedLines(roster) << QString();
        m_now.list = readTypedList(m_now.lines);
        m_now.list.lines.resize(roster.people.size());
        std::iota(m_now.list.lines.begin(), m_now.list.lines.end(), 1);
    }
    m_now.list.roster = roster;
    m_now.rules = rules;
    settle();
}

bool ListTracker::type(const QStringList& lines, int editedLine)
{
    TypedList list = readTypedList(lines);
    if (list.tooLong)
        return false;
    const LineChange step = changeBetween(m_now.lines, lines, editedLine);
    // What is typed into an emptied line is somebody else, unless it is the old name again.
    if (!step.isWithinOneLine() || step.first != m_typingLine || m_now.lines[step.first].trimmed().isEmpty())
        settle();
    m_typingLine = step.isWithinOneLine() ? step.first : -1;
    m_overwritten = m_overwritten || (m_typingLine >= 0 && isOverwritten(m_now.lines[step.first], lines[step.first]));

    LineIdentities identities(m_base.list, list);
    identities.matchUntouchedLines(step);
    identities.matchEditedLine(m_typingLine, m_overwritten);
    identities.matchNames(m_departed);
    if (m_typingLine < 0)
        identities.matchSplitOrJoin();
    adopt(lines, list, identities.earlier());
    return true;
}

std::optional<People> ListTracker::paste(const QStringList& lines, int firstLine, const Roster& pasted,
                                         bool takeAttendance)
{
    TypedList list = readTypedList(lines);
    if (list.tooLong)
        return std::nullopt;
    settle();
    // What the lines cannot hold of the pasted people goes to those who are read from them.
    std::vector<std::pair<int, const Participant*>> arrivals;
    int at = static_cast<int>(std::ranges::upper_bound(list.lines, firstLine) - list.lines.begin());
    for (const Participant& person : pasted.people) {
        if (at < count(list.lines) && list.roster.people[at].name == person.name) {
            list.roster.people[at].email = person.email;
            list.roster.people[at].nameParts = person.nameParts;
            arrivals.emplace_back(at++, &person);
        }
    }
    LineIdentities identities(m_base.list, list);
    identities.matchUntouchedLines(changeBetween(m_now.lines, lines, firstLine));
    identities.matchNames(m_departed);
    adopt(lines, list, identities.earlier());
    People ids;
    for (const auto& [position, person] : arrivals) {
        Participant& arrived = m_now.list.roster.people[position];
        arrived.absent = takeAttendance ? person->absent : arrived.absent;
        ids.push_back(arrived.id);
    }
    settle();
    return ids;
}

void ListTracker::adopt(const QStringList& lines, TypedList list, const std::vector<const Participant*>& earlier)
{
    list.roster = rosterAfterTyping(m_base.list.roster, list.roster, earlier);
    list.roster.nextId = std::max(list.roster.nextId, m_now.list.roster.nextId);
    m_now = {lines, std::move(list), m_base.rules};
    rebind(m_now.rules, m_base.list.roster, m_now.list.roster);
}

std::vector<const Participant*> ListTracker::peopleOn(int line) const
{
    const std::vector<int>& lines = m_now.list.lines;
    std::vector<const Participant*> people;
    for (auto at = std::ranges::lower_bound(lines, line + 1); at != lines.end() && *at == line + 1; ++at)
        people.push_back(&m_now.list.roster.people[at - lines.begin()]);
    return people;
}

void ListTracker::settle()
{
    const Roster& roster = m_now.list.roster;
    const RosterIndex index(roster);
    // After an undo, ids from nextId on will be given out again.
    const auto hasLeft = [&](const Participant& person) {
        return index.position(person.id) < 0 && static_cast<int>(person.id) < roster.nextId;
    };
    std::erase_if(m_departed, std::not_fn(hasLeft));
    std::ranges::copy_if(m_base.list.roster.people, std::inserter(m_departed, m_departed.begin()), hasLeft);
    m_overwritten = false;
    m_base = m_now;
    m_typingLine = -1;
}

} // namespace fairteams
