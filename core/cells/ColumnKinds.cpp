#include "core/cells/ColumnKinds.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace fairteams {

namespace {

/// What some cells of a column hold.
struct CellSample {
    int cells = 0;
    int numbers = 0;
    int names = 0;
};

/// Each member under their whole name and their first name.
QSet<QString> namesOfMembers(const std::vector<Person>& members)
{
    QSet<QString> names;
    names.reserve(2 * count(members));
    for (const Person& member : members) {
        const QString name = member.name.toCaseFolded();
        names << name << name.left(name.indexOf(u' '));
    }
    return names;
}

bool namesAMember(const QString& cell, const Person& owner, const QSet<QString>& names)
{
    static const QRegularExpression separator(QStringLiteral("[,;/&]"));
    // A column of people's own first names or nicknames is about nobody else.
    return !owner.name.contains(cell, Qt::CaseInsensitive) &&
           std::ranges::any_of(cell.toCaseFolded().split(separator),
                               [&](const QString& part) { return names.contains(part.trimmed()); });
}

ColumnKind kindShownBy(const CellSample& sample)
{
    // Marks have the odd "abs" among them, and some managers or friends are not on the list.
    if (3 * sample.numbers >= 2 * sample.cells)
        return ColumnKind::Number;
    return 2 * sample.names >= sample.cells ? ColumnKind::Names : ColumnKind::Text;
}

} // namespace

void settleColumnKinds(Class& whole)
{
    // This runs after every key that is typed.
    constexpr int mostSampled = 200;
    std::unordered_map<ColumnId, CellSample> samples;
    for (const Column& column : whole.columns) {
        if (!column.isTag() && std::ranges::count(whole.activities, column.id, &Activity::rating) == 0)
            samples[column.id] = {};
    }
    if (samples.empty())
        return;
    const QSet<QString> names = namesOfMembers(whole.members);
    for (const Person& member : whole.members) {
        for (const auto& [column, cell] : member.cells.asKeyValueRange()) {
            const auto found = samples.find(column);
            if (found == samples.end() || found->second.cells == mostSampled)
                continue;
            CellSample& sample = found->second;
            ++sample.cells;
            if (looksLikeNumber(cell))
                ++sample.numbers;
            else if (namesAMember(cell, member, names))
                ++sample.names;
        }
    }
    for (Column& column : whole.columns) {
        if (const auto found = samples.find(column.id); found != samples.end() && found->second.cells > 0)
            column.kind = kindShownBy(found->second);
    }
}

QString freeColumnName(const std::vector<Column>& columns, const QString& wanted)
{
    QString name = wanted;
    const auto isTaken = [&](const Column& column) { return column.name.compare(name, Qt::CaseInsensitive) == 0; };
    for (int number = 2; std::ranges::any_of(columns, isTaken); ++number)
        name = wanted + u' ' + QString::number(number);
    return name;
}

} // namespace fairteams
