#include "core/edit/people/CopiedPeople.h"

#include "core/edit/people/ClassRows.h"
#include "core/read/list/TypedList.h"

namespace fairteams {
namespace {

/// A clipboard may change the line ends.
QStringList filledLines(const QString& text)
{
    QStringList lines = typedLines(text);
    lines.removeAll(QString());
    return lines;
}

} // namespace

void CopiedPeople::remember(const QString& text, const Class& whole, ActivityId activity, const People& people)
{
    const std::set<PersonId> chosen(people.begin(), people.end());
    std::vector<Person> copied;
    std::ranges::copy_if(whole.people, std::back_inserter(copied),
                         [&](const Person& person) { return chosen.contains(person.id); });
    m_people = rowsOf(whole, activity, copied);
    m_lines = filledLines(text);
    const auto nameAndRating = [](const ImportedRow& row) { return std::pair(row.name, row.ratingCell()); };
    if (!std::ranges::equal(readTypedList(text).table.people, m_people.people, {}, nameAndRating, nameAndRating))
        *this = {};
}

std::optional<ImportedTable> CopiedPeople::behind(const QString& text) const
{
    if (m_lines.isEmpty() || filledLines(text) != m_lines)
        return std::nullopt;
    return m_people;
}

} // namespace fairteams
