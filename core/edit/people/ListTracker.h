#pragma once

#include "core/model/ActivityView.h"
#include "core/read/Import.h"
#include "core/read/list/TypedList.h"

namespace fairteams {

/// Turns changes to the text of a list editor into edits of the class, and writes the text when the class changes. Each
/// line carries its person, with their id, attendance, email and columns, through renames and through cut and paste.
///
/// Keystrokes in one line count as a single change. So "Ben" on the way to "Benjamin" wakes no rule about Ben for
/// good, and someone who is erased letter by letter is remembered by their whole name.
class ListTracker
{
public:
    /// Takes people who were changed elsewhere. The lines are written anew only if they no longer describe the roster.
    void follow(const Class& whole, const Roster& roster);
    /// Call it after any other change that was made elsewhere.
    void endTyping() { m_typingLine = -1; }
    bool describes(const Roster& roster) const;

    /// Takes the text after an edit that began no later than line `editedLine`, counted from 0. Past the limit of
    /// people it fails, and changes nothing.
    Result<Done> type(Class& whole, ActivityId activity, const QStringList& lines, int editedLine);
    /// The same after whole lines, which hold the `pasted` people, were put in from `firstLine` on. Nobody takes the
    /// place of the person whose line they overwrite. What their lines cannot hold comes along. Gives their ids.
    Result<People> paste(Class& whole, ActivityId activity, const QStringList& lines, int firstLine,
                         const Imported& pasted);

    /// Those who were cut or removed and may come back, the latest first.
    std::vector<Person> departed(const Class& whole) const;

    const QStringList& lines() const { return m_lines; }
    /// The lines as understood. Its people are those of the class, in their order.
    const TypedList& list() const { return m_list; }
    /// The positions in the class of the people on a line, counted from 0.
    std::vector<int> peopleOn(int line) const;

private:
    void noteDepartures(const Class& whole);
    void beginChange(const Class& whole);

    QStringList m_lines = {QString()};
    TypedList m_list;
    Class m_classBefore; ///< These two are from before the first of the keystrokes in m_typingLine.
    TypedList m_listBefore;
    int m_typingLine = -1;
    bool m_overwritten = false;      ///< One of those keystrokes replaced the whole line.
    std::vector<Person> m_settled;   ///< The people when departures were last looked for.
    std::vector<Person> m_lastTyped; ///< The people after the last edit of the list since then.
    std::vector<Person> m_departed;
};

} // namespace fairteams
