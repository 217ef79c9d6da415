#pragma once

#include "core/model/Class.h"
#include "core/read/ImportedTable.h"

namespace fairteams {

/// Remembers whom the last copied text stood for. The clipboard gets only the lines, but a paste of them, in any
/// activity or class, brings all that was known of those people, and puts each mark in the column that it came from.
class CopiedPeople
{
public:
    /// The text has them in the order of the class. Only one of whole lines stands for its people.
    void remember(const QString& text, const Class& whole, ActivityId activity, const People& people);
    /// None for any other text.
    std::optional<ImportedTable> behind(const QString& text) const;

private:
    QStringList m_lines;
    ImportedTable m_people;
};

} // namespace fairteams
