#pragma once

#include "core/read/list/PastedList.h"

#include <QTextCursor>

namespace fairteams {

/// The place in a list's text where a paste goes.
class PasteSpot
{
public:
    explicit PasteSpot(const QTextCursor& cursor);

    /// Whether the pasted text is people, and not a part of the line at the cursor.
    bool takesPeople(const QString& text, const PastedList& read) const;
    /// The text to insert for them, which never runs into a name that is there. It is the user's own where that reads
    /// as just those people when typed, else one plain line a person.
    QString blockFor(const QString& text, const PastedList& read) const;
    /// The line, counted from 0, from which on they will stand.
    int firstLine() const { return m_line + int{m_afterName}; }

private:
    int m_line;
    bool m_afterName;
    bool m_beforeName;
    bool m_endsLine; ///< The selection ends with a line break.
};

} // namespace fairteams
