#include "core/cells/ColumnKinds.h"

#include "core/cells/CellValues.h"
#include "core/model/Marks.h"
#include "core/model/Words.h"
#include <QRegularExpression>
#include <QSet>
#include <map>
#include <set>
#include <span>
#include <unordered_map>

namespace fairteams {

namespace {

/// Marks and names are costly to read, so of a long column this many different cells stand for all.
constexpr int mostSampled = 200;

/// A cell with one of those who have it.
struct OwnedCell {
    QString text;
    const Person* owner = nullptr;
};

struct ColumnCells {
    CellCounts counts;
    std::vector<OwnedCell> sample;
    int filled = 0;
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

/// How many people have a cell of the sample that passes the test.
template <typename Test>
int peopleWhose(const ColumnCells& cells, Test test)
{
    int people = 0;
    for (const OwnedCell& cell : cells.sample)
        people += test(cell) ? cells.counts.value(cell.text) : 0;
    return people;
}

/// Those of the sample whose cell says more than that there is no answer.
int peopleWhoAnswered(const ColumnCells& cells)
{
    return peopleWhose(cells, [](const OwnedCell& cell) { return !isNoAnswer(cell.text); });
}

bool holdsMarks(const ColumnCells& cells)
{
    std::map<MarkKind, int> people;
    int all = 0;
    int differentTimes = 0;
    bool hasSignedLetter = false;
    for (const OwnedCell& cell : cells.sample) {
        const Mark mark = readMark(cell.text);
        if (!mark.rating && isWord(Word::NoMark, wordKey(cell.text)))
            continue;
        all += cells.counts.value(cell.text);
        if (mark.rating || looksLikeNumber(cell.text))
            people[mark.kind] += cells.counts.value(cell.text);
        differentTimes += mark.kind == MarkKind::Time ? 1 : 0;
        hasSignedLetter |= mark.kind == MarkKind::LetterGrade && cell.text.size() > 1;
    }
    // Bare letters may be sets or a gender, and a few times that many share are slots.
    const int letters = hasSignedLetter ? people[MarkKind::LetterGrade] : 0;
    const int times = 3 * differentTimes > people[MarkKind::Time] ? people[MarkKind::Time] : 0;
    const int marks = people[MarkKind::Number] + people[MarkKind::NumberGrade] + letters + times;
    return marks > 0 && 3 * marks >= 2 * all;
}

bool holdsIds(const Column& column, const ColumnCells& cells)
{
    static const QRegularExpression numbered(QStringLiteral(R"(\b(?:no|nr|num|number|nummer|numero)$)"));
    const QString key = wordKey(column.name);
    return (hasWord(Word::Id, key) || key.contains(numbered)) && count(cells.counts) == cells.filled;
}

bool holdsTimestamps(const ColumnCells& cells)
{
    static const QRegularExpression stamp(QStringLiteral(R"(^\d{1,4}[-./]\d\d?[-./]\d{1,4}[ T,]+\d\d?:\d\d:\d\d)"));
    return std::ranges::all_of(cells.sample, [](const OwnedCell& cell) { return cell.text.contains(stamp); });
}

bool holdsYesOrNo(const ColumnCells& cells)
{
    const auto isAnswer = [](const OwnedCell& cell) { return !answerIn(cell.text).isEmpty(); };
    const auto isYes = [](const OwnedCell& cell) { return answerIn(cell.text) == tagValue; };
    const auto isLetter = [](const OwnedCell& cell) { return isWord(Word::Gender, cell.text.toLower()); };
    // "X" beside "Y" are two sets.
    const bool isXAndY = cells.sample.size() == 2 && std::ranges::all_of(cells.sample, isYes) &&
                         std::ranges::count_if(cells.sample, isLetter) == 1 &&
                         cells.sample[0].text.size() + cells.sample[1].text.size() == 2;
    return !isXAndY && std::ranges::all_of(cells.sample, isAnswer) && std::ranges::any_of(cells.sample, isYes);
}

bool holdsPeople(const ColumnCells& cells, const QSet<QString>& names)
{
    static const QRegularExpression separator(QStringLiteral("[,;/&\\n]| (?:and|und|y|with|mit|con) "));
    const int naming = peopleWhose(cells, [&](const OwnedCell& cell) {
        // A column of people's own first names or nicknames is about nobody else.
        return !cell.owner->name.contains(cell.text, Qt::CaseInsensitive) &&
               std::ranges::any_of(cell.text.toCaseFolded().split(separator),
                                   [&](const QString& part) { return names.contains(part.trimmed()); });
    });
    // Some managers or friends are not on the list.
    return naming > 0 && 2 * naming >= peopleWhoAnswered(cells);
}

ColumnKind kindOfValues(const ColumnCells& cells)
{
    // A long column of ids or remarks need not be read.
    const auto mayHoldSeveral = [](const OwnedCell& cell) {
        return cell.text.contains(u';') || cell.text.contains(u',');
    };
    if (count(cells.counts) == cells.filled && cells.filled > mostSampled &&
        std::ranges::none_of(cells.sample, mayHoldSeveral))
        return ColumnKind::Text;
    const CellValues values(cells.counts, ColumnKind::Text);
    int mentions = 0;
    for (const auto& [cell, people] : cells.counts.asKeyValueRange())
        mentions += people * count(values.keysOf(cell));
    if (3 * count(values.spellings()) > 2 * mentions)
        return ColumnKind::Text;
    if (values.depth() == 1)
        return ColumnKind::Category;
    return values.isRanking() ? ColumnKind::Ranking : ColumnKind::Several;
}

ColumnKind kindShownBy(const Column& column, const ColumnCells& cells, const QSet<QString>& names)
{
    if (holdsIds(column, cells) || holdsTimestamps(cells))
        return ColumnKind::Text;
    if (holdsMarks(cells))
        return ColumnKind::Number;
    if (holdsYesOrNo(cells))
        return ColumnKind::YesOrNo;
    return holdsPeople(cells, names) ? ColumnKind::Names : kindOfValues(cells);
}

/// This is asked after every key that is typed. None stands for all.
std::optional<std::set<ColumnId>> changedColumns(const Class& whole, const Class& before)
{
    if (whole.people.size() != before.people.size())
        return std::nullopt;
    std::set<ColumnId> changed;
    for (int at = 0; at < count(whole.people); ++at) {
        const auto& now = whole.people[at].cells;
        const auto& earlier = before.people[at].cells;
        if (now == earlier)
            continue;
        for (const ColumnId column : now.keys() + earlier.keys()) {
            if (now.value(column) != earlier.value(column))
                changed.insert(column);
        }
    }
    return changed;
}

} // namespace

void settleColumnKinds(Class& whole, const Class& before)
{
    const std::optional<std::set<ColumnId>> changed = changedColumns(whole, before);
    std::unordered_map<ColumnId, ColumnCells> columns;
    for (const Column& column : whole.columns) {
        if (!column.isTag() && !column.kindIsChosen && (!changed || changed->contains(column.id)) &&
            std::ranges::count(whole.activities, column.id, &Activity::rating) == 0)
            columns[column.id] = {};
    }
    if (columns.empty())
        return;

    for (const Person& person : whole.people) {
        for (const auto& [column, cell] : person.cells.asKeyValueRange()) {
            const auto found = columns.find(column);
            if (found == columns.end())
                continue;
            ColumnCells& cells = found->second;
            ++cells.filled;
            if (++cells.counts[cell] == 1 && count(cells.sample) < mostSampled)
                cells.sample.push_back({cell, &person});
        }
    }
    const QSet<QString> names = namesOfPeople(whole.people);
    for (Column& column : whole.columns) {
        if (const auto found = columns.find(column.id); found != columns.end() && found->second.filled > 0)
            column.kind = kindShownBy(column, found->second, names);
    }
}

MarkKind markKindOf(const Class& whole, ColumnId column)
{
    std::vector<Mark> marks;
    for (const Person& person : std::span(whole.people).first(std::min(count(whole.people), mostSampled)))
        marks.push_back(readMark(person.cells.value(column)));
    return settleMarks(marks);
}

} // namespace fairteams
