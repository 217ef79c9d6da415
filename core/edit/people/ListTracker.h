#pragma once

#include "core/model/Rules.h"
#include "core/read/list/TypedList.h"

namespace fairteams {

/// Keeps the text of a list editor and a roster in step. Each line carries its person, with their id, attendance, email
/// and columns, through renames and through cut and paste.
///
/// Keystrokes in one line count as a single change. So "Ben" on the way to "Benjamin" wakes no rule about Ben for
/// good, and someone who is erased letter by letter is remembered by their whole name.
class ListTracker
{
public:
    /// Takes a change that was made elsewhere. The lines are written anew only if they no longer describe the roster.
    void follow(const Roster& roster, const Rules& rules);

    /// Takes the text after an edit that began no later than line `editedLine`, counted from 0. Past the limit of
    /// people it changes nothing and returns false.
    bool type(const QStringList& lines, int editedLine);

    /// The same after whole lines, which hold the people of `pasted`, were put in from `firstLine` on. Nobody takes the
    /// place of the person whose line they overwrite. Emails, and absences if asked, come along. Gives their ids.
    std::optional<People> paste(const QStringList& lines, int firstLine, const Roster& pasted, bool takeAttendance);

    /// Those who were cut or removed and may come back, the latest first.
    const std::vector<Participant>& departed() const { return m_departed; }
    const QStringList& lines() const { return m_now.lines; }
    /// The lines as understood. Its roster is the whole one, with the ids of the class.
    const TypedList& list() const { return m_now.list; }
    const Rules& rules() const { return m_now.rules; }

    /// The people on a line, counted from 0.
    std::vector<const Participant*> peopleOn(int line) const;

private:
    struct State {
        QStringList lines = {QString()};
        TypedList list;
        Rules rules;
    };

    void settle();
    void adopt(const QStringList& lines, TypedList list, const std::vector<const Participant*>& earlier);

    State m_now;
    State m_base; ///< Before the first of the keystrokes in m_typingLine.
    int m_typingLine = -1;
    bool m_overwritten = false; ///< One of those keystrokes replaced the whole line.
    std::vector<Participant> m_departed;
};

} // namespace fairteams
