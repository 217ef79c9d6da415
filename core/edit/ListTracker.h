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

    const QStringList& lines() const { return m_now.lines; }
    /// The lines as understood. Its roster is the whole one, with the ids of the class.
    const TypedList& list() const { return m_now.list; }
    const Rules& rules() const { return m_now.rules; }

    /// The people on a line, counted from 0.
    std::vector<const Person*> peopleOn(int line) const;

private:
    struct State {
        QStringList lines = {QString()};
        TypedList list;
        Rules rules;
    };

    void settle();

    State m_now;
    State m_base; ///< Before the first of the keystrokes in m_typingLine.
    int m_typingLine = -1;
    std::vector<Person> m_departed; ///< Those who were cut or erased, and may come back.
};

} // namespace fairteams
