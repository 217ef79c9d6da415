#include "core/cells/ColumnKinds.h"
#include "core/model/Marks.h"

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
    int letters = 0;
    bool hasSignedLetter = false;
    int times = 0;
    QSet<QString> differentTimes;
};

/// Each person under their whole name and their first name.
QSet<QString> namesOfPeople(const std::vector<Person>& people)
{
    QSet<QString> names;
    names.reserve(2 * count(people));
    for (const Person& person : people) {
        const QString name = person.name.toCaseFolded();
        names << name << name.left(name.indexOf(u' '));
    }
    return names;
}

bool namesSomeoneElse(const QString& cell, const Person& owner, const QSet<QString>& names)
{
    static const QRegularExpression separator(QStringLiteral("[,;/&]"));
    // A column of people's own first names or nicknames is about nobody else.
    return !owner.name.contains(cell, Qt::CaseInsensitive) &&
           std::ranges::any_of(cell.toCaseFolded().split(separator),
                               [&](const QString& part) { return names.contains(part.trimmed()); });
}

void addMark(CellSample& sample, const Mark& mark)
{
    if (mark.kind == MarkKind::LetterGrade) {
        ++sample.letters;
        sample.hasSignedLetter |= mark.written.size() > 1;
    } else if (mark.kind == MarkKind::Time) {
        ++sample.times;
        sample.differentTimes += mark.written;
    } else {
        ++sample.numbers;
    }
}

ColumnKind kindShownBy(const CellSample& sample)
{
    // Bare letters may be sets or a gender, and a few times that many share are slots.
    const int letters = sample.hasSignedLetter ? sample.letters : 0;
    const int times = 3 * count(sample.differentTimes) > sample.times ? sample.times : 0;
    // Marks have the odd "abs" among them, and some managers or friends are not on the list.
    if (3 * (sample.numbers + letters + times) >= 2 * sample.cells)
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
        if (!column.isTag() && !column.kindIsChosen &&
            std::ranges::count(whole.activities, column.id, &Activity::rating) == 0)
            samples[column.id] = {};
    }
    if (samples.empty())
        return;
    const QSet<QString> names = namesOfPeople(whole.people);
    for (const Person& person : whole.people) {
        for (const auto& [column, cell] : person.cells.asKeyValueRange()) {
            const auto found = samples.find(column);
            if (found == samples.end() || found->second.cells == mostSampled)
                continue;
            CellSample& sample = found->second;
            ++sample.cells;
            const Mark mark = readMark(cell);
            if (mark.rating || looksLikeNumber(cell))
                addMark(sample, mark);
            else if (namesSomeoneElse(cell, person, names))
                ++sample.names;
        }
    }
    for (Column& column : whole.columns) {
        if (const auto found = samples.find(column.id); found != samples.end() && found->second.cells > 0)
            column.kind = kindShownBy(found->second);
    }
}

} // namespace fairteams
