#include "core/edit/people/ListTracker.h"

#include "core/edit/Normalise.h"
#include "core/edit/people/ClassRows.h"
#include "core/edit/people/MergeRows.h"
#include "core/edit/people/TypedPeople.h"
#include <numeric>
#include <unordered_set>

namespace fairteams {
namespace {

/// Whether next to nothing is left of a line, as when it was selected and typed over.
bool isOverwritten(const QString& before, const QString& after)
{
    const auto head = std::ranges::mismatch(before, after).in1 - before.begin();
    const auto tail =
        std::mismatch(before.rbegin(), before.rend(), after.rbegin(), after.rend()).first - before.rbegin();
    const qsizetype kept = std::min<qsizetype>(head + tail, std::min(before.size(), after.size()));
    return kept < 2 && before.size() - kept > 1;
}

/// The mark on a copied line belongs to the column that it was copied from, so the line must not write it.
void keepOwnRating(ImportedRow& row, const Person* earlier, const Activity& activity)
{
    const Participant own = earlier == nullptr ? Participant() : participantOf(*earlier, activity);
    row.rating = own.rating;
    row.unreadRating = own.unreadRating;
    row.mark = own.mark;
}

} // namespace

void ListTracker::follow(const Class& whole, const Roster& roster)
{
    endTyping();
    noteDepartures(whole);
    if (describes(roster))
        return;
    ImportedTable rows = typedRowsOf(roster);
    // The blank last line is where the next name goes.
    m_lines = toTypedLines(rows) << QString();
    m_list = readTypedList(m_lines);
    m_list.table = std::move(rows);
    m_list.lines.resize(roster.people.size());
    std::iota(m_list.lines.begin(), m_list.lines.end(), 1);
}

bool ListTracker::describes(const Roster& roster) const
{
    return isTypedAlike(m_list.table, roster);
}

Result<Done> ListTracker::type(Class& whole, ActivityId activity, const QStringList& lines, int editedLine)
{
    TypedList list = readTypedList(lines);
    if (list.tooLong)
        return list.problems;
    const LineChange step = changeBetween(m_lines, lines, editedLine);
    // What is typed into an emptied line is somebody else, unless it is the old name again.
    if (!step.isWithinOneLine() || step.first != m_typingLine || m_lines[step.first].trimmed().isEmpty())
        beginChange(whole);
    else
        whole = m_classBefore;
    m_typingLine = step.isWithinOneLine() ? step.first : -1;
    if (m_typingLine >= 0 && isOverwritten(m_lines[step.first], lines[step.first]))
        m_overwritten = true;

    LineIdentities identities(m_classBefore, activity, m_listBefore, list);
    identities.matchUntouchedLines(step);
    identities.matchEditedLine(m_typingLine, m_overwritten);
    identities.matchNames(m_departed);
    if (m_typingLine < 0)
        identities.matchSplitOrJoin();
    applyTypedList(whole, activity, list.table, identities.earlier());
    rebindMentions(whole, m_classBefore);
    m_lines = lines;
    m_list = std::move(list);
    m_lastTyped = whole.people;
    return Done{};
}

Result<People> ListTracker::paste(Class& whole, ActivityId activity, const QStringList& lines, int firstLine,
                                  const Imported& pasted)
{
    TypedList list = readTypedList(lines);
    if (list.tooLong)
        return list.problems;
    beginChange(whole);
    endTyping();

    // The pasted people are known by all that came with them, and not only by their lines.
    ImportedTable arrivals = withRatingsMatched({{}, pasted.table.columns, pasted.table.ratingName}, whole, activity);
    std::vector<int> positions;
    TypedList detailed = list;
    int at = static_cast<int>(std::ranges::upper_bound(list.lines, firstLine) - list.lines.begin());
    for (const ImportedRow& row : pasted.table.people) {
        if (at < count(list.lines) && list.table.people[at].name == row.name) {
            detailed.table.people[at] = row;
            arrivals.people.push_back(row);
            positions.push_back(at++);
        }
    }
    LineIdentities identities(m_classBefore, activity, m_listBefore, detailed);
    identities.matchUntouchedLines(changeBetween(m_lines, lines, firstLine));
    identities.matchNames(m_departed);

    ImportedTable typed = list.table;
    if (!arrivals.ratingName.isEmpty()) {
        for (const int position : positions)
            keepOwnRating(typed.people[position], identities.earlier()[position].person, whole.activity(activity));
    }
    applyTypedList(whole, activity, typed, identities.earlier());
    People ids;
    for (int arrival = 0; arrival < count(positions); ++arrival) {
        Person& person = whole.people[positions[arrival]];
        if (arrivals.people[arrival].absent && identities.earlier()[positions[arrival]].person == nullptr)
            person.attendance = Attendance::Absent;
        ids.push_back(person.id);
    }
    mergeRows(whole, activity, arrivals, ids, {Replaces::All, pasted.hasAttendance});
    m_lines = lines;
    m_list = std::move(list);
    m_lastTyped = whole.people;
    return ids;
}

std::vector<int> ListTracker::peopleOn(int line) const
{
    const auto [first, last] = std::equal_range(m_list.lines.begin(), m_list.lines.end(), line + 1);
    std::vector<int> positions(last - first);
    std::iota(positions.begin(), positions.end(), static_cast<int>(first - m_list.lines.begin()));
    return positions;
}

std::vector<Person> ListTracker::departed(const Class& whole) const
{
    std::unordered_set<PersonId> seen;
    for (const Person& person : whole.people)
        seen.insert(person.id);

    std::vector<Person> departed;
    for (const std::vector<Person>* earlier : {&m_lastTyped, &m_settled, &m_departed}) {
        for (const Person& person : *earlier) {
            // After an undo, ids from the counter on will be given out again.
            if (seen.contains(person.id) || static_cast<int>(person.id) >= whole.nextPersonId)
                continue;
            seen.insert(person.id);
            departed.push_back(person);
        }
    }
    return departed;
}

void ListTracker::noteDepartures(const Class& whole)
{
    m_departed = departed(whole);
    m_settled = whole.people;
    m_lastTyped.clear();
}

void ListTracker::beginChange(const Class& whole)
{
    noteDepartures(whole);
    m_classBefore = whole;
    m_listBefore = m_list;
    m_overwritten = false;
}

} // namespace fairteams
