#include "core/cells/Numbers.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace fairteams {

Strengths::Strengths(const Roster& roster, Unrated unrated)
    : m_kind(roster.markKind)
{
    std::optional<Rating> lowest;
    Rating highest;
    for (const Participant& person : roster.people) {
        if (roster.lowerIsBetter && person.rating) {
            lowest = std::min(lowest.value_or(*person.rating), *person.rating);
            highest = std::max(highest, *person.rating);
        }
    }
    if (lowest)
        m_mirror = Rating{lowest->milli + highest.milli};
    Rating total;
    int rated = 0;
    for (const Participant& person : roster.people) {
        if (unrated == Unrated::Average && person.rating && !person.isOut()) {
            total.milli += of(person).milli;
            ++rated;
        }
    }
    m_standIn = meanOf(total, rated);
}

Rating Strengths::of(const Participant& person) const
{
    if (!person.rating)
        return m_standIn;
    return m_mirror ? Rating{m_mirror->milli - person.rating->milli} : *person.rating;
}

std::optional<qint64> numberIn(const QString& cell)
{
    static const QRegularExpression thousands(QStringLiteral("^[-+−]?[1-9][0-9]{0,2}(,[0-9]{3})+$"));
    constexpr double largest = 1e9;
    QString text = cell;
    if (text.contains(u',') && thousands.match(text).hasMatch())
        text.remove(u',');
    if (!looksLikeNumber(text)) {
        const std::optional<Rating> mark = readMark(cell).rating;
        return mark ? std::optional(mark->milli) : std::nullopt;
    }
    const double value = text.replace(u',', u'.').replace(u'−', u'-').toDouble();
    return std::abs(value) <= largest ? std::optional(qRound64(value * Rating::scale)) : std::nullopt;
}

NumberColumn readNumbers(const GoalColumn& column, const Roster& roster)
{
    NumberColumn read;
    std::vector<std::optional<qint64>> cells;
    std::vector<qint64> present;
    qint64 total = 0;
    for (const Participant& person : roster.people) {
        const QString cell = column.cellOf(person);
        const std::optional<qint64> number = cells.emplace_back(cell.isEmpty() ? std::nullopt : numberIn(cell));
        if (number && !person.isOut())
            total += present.emplace_back(*number);
        else if (!cell.isEmpty() && !person.isOut())
            read.unread.push_back(person.id);
    }
    read.numbers = count(present);
    const double mean = static_cast<double>(total) / qMax(read.numbers, 1);
    for (const std::optional<qint64>& number : cells)
        read.values.push_back(number.value_or(qRound64(mean)));
    // In one order, so that sorting the list cannot change the last digit.
    std::ranges::sort(present);
    double squares = 0;
    for (const qint64 value : present)
        squares += (static_cast<double>(value) - mean) * (static_cast<double>(value) - mean);
    read.deviation = std::sqrt(squares / qMax(roster.presentCount(), 1));
    return read;
}

} // namespace fairteams
