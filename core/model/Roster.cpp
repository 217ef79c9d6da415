#include "core/model/Roster.h"

#include "core/base/Limits.h"
#include "core/base/Tr.h"

#include <algorithm>

#include "core/model/Words.h"
#include <QHash>
#include <QSet>

namespace fairteams {

namespace {

bool tellsApart(const Column& column, const std::vector<const Participant*>& namesakes)
{
    QSet<QString> values;
    for (const Participant* person : namesakes)
        values += person->cells.value(column.id).toCaseFolded();
    return column.isShown() && values.size() == count(namesakes) && !values.contains(QString());
}

std::unordered_map<PersonId, QString> namesakesToldApart(const Roster& roster)
{
    QHash<QString, std::vector<const Participant*>> byName;
    byName.reserve(count(roster.people));
    for (const Participant& person : roster.people)
        byName[person.name.toCaseFolded()].push_back(&person);
    std::unordered_map<PersonId, QString> names;
    for (std::vector<const Participant*>& namesakes : byName) {
        if (namesakes.size() < 2 || namesakes.front()->name.isEmpty())
            continue;
        // By id, so that sorting the list changes nobody's number.
        std::ranges::sort(namesakes, {}, &Participant::id);
        const auto column =
            std::ranges::find_if(roster.columns, [&](const Column& each) { return tellsApart(each, namesakes); });
        for (int number = 0; const Participant* person : namesakes) {
            ++number;
            const QString mark = column == roster.columns.end() ? QString::number(number) : person->cells[column->id];
            names[person->id] = QStringLiteral("%1 (%2)").arg(person->name, mark);
        }
    }
    return names;
}

} // namespace

QString cellText(const Person& person, const Column& column)
{
    QString cell = person.cells.value(column.id);
    if (!column.isTag() && column.kind != ColumnKind::YesOrNo)
        return cell;
    return !cell.isEmpty() && meansTicked(cell) ? column.name : QString();
}

QString cellsText(const Person& person, const std::vector<Column>& columns)
{
    constexpr int longestCell = 30;
    QStringList parts;
    for (const Column& column : columns) {
        const QString text = cellText(person, column);
        if (!text.isEmpty())
            parts += text.size() > longestCell ? text.left(longestCell - 1) + u'…' : text;
    }
    return parts.join(u" · ");
}

const Participant* Roster::find(PersonId id) const
{
    const auto found = std::ranges::find(people, id, &Participant::id);
    return found == people.end() ? nullptr : &*found;
}

Participant* Roster::find(PersonId id)
{
    return const_cast<Participant*>(std::as_const(*this).find(id));
}

const Column* Roster::column(const QString& name) const
{
    const auto found = std::ranges::find_if(
        columns, [&](const Column& each) { return each.name.compare(name, Qt::CaseInsensitive) == 0; });
    return found == columns.end() ? nullptr : &*found;
}

const Column* Roster::column(ColumnId id) const
{
    const auto found = std::ranges::find(columns, id, &Column::id);
    return found == columns.end() ? nullptr : &*found;
}

int Roster::presentCount() const
{
    return static_cast<int>(std::ranges::count(people, Attendance::Here, &Person::attendance));
}

bool Roster::hasRatings() const
{
    return std::ranges::any_of(people, [](const Participant& person) { return person.rating && !person.isOut(); });
}

RosterIndex::RosterIndex(const Roster& roster)
    : m_roster(&roster)
{
    std::ranges::copy_if(roster.columns, std::back_inserter(m_shownColumns), &Column::isShown);
    m_positions.reserve(roster.people.size());
    for (int i = 0; i < count(roster.people); ++i)
        m_positions.emplace(roster.people[i].id, i);
}

int RosterIndex::position(PersonId id) const
{
    const auto found = m_positions.find(id);
    return found == m_positions.end() ? -1 : found->second;
}

const Participant* RosterIndex::find(PersonId id) const
{
    const int at = position(id);
    return at < 0 ? nullptr : &m_roster->people[at];
}

bool RosterIndex::isPresent(PersonId id) const
{
    const Participant* person = find(id);
    return person != nullptr && !person->isOut();
}

QString RosterIndex::nameOf(PersonId id) const
{
    if (!m_namesakes)
        m_namesakes = namesakesToldApart(*m_roster);
    const auto found = m_namesakes->find(id);
    return found == m_namesakes->end() ? find(id)->name : found->second;
}

QStringList RosterIndex::names(const People& people) const
{
    QStringList result;
    for (const PersonId id : people) {
        if (find(id) != nullptr)
            result += nameOf(id);
    }
    return result;
}

std::optional<QString> faultOf(const QString& name, const QString& unreadRating)
{
    if (name.isEmpty())
        return Tr::tr("The name is missing. Type one, or remove this person.");
    if (name.size() > limits::maxNameLength && name.toUcs4().size() > limits::maxNameLength)
        return Tr::tr("This name is longer than the limit of 200 characters. Shorten it.");
    if (!unreadRating.isEmpty()) {
        const bool hasThreeDecimals = unreadRating.section(u'.', 1).size() == 3 && looksLikeNumber(unreadRating);
        if (readMark(unreadRating).rating && !hasThreeDecimals)
            return Tr::tr("“%1” is not written like the other marks. Write them all in one way.").arg(unreadRating);
        if (const Result<Rating> rating = parseRating(unreadRating); !rating)
            return rating.problem().text;
        // A valid number stays unread only where the other ratings put its point in doubt.
        return Tr::tr("Beside the other ratings, the point in “%1” could mark thousands. Type %2 or %3.")
            .arg(unreadRating, QString(unreadRating).remove(u'.'), unreadRating + u'0');
    }
    return std::nullopt;
}

} // namespace fairteams
