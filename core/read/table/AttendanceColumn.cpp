#include "core/read/table/AttendanceColumn.h"

#include "core/model/Words.h"
#include "core/read/table/ColumnProfile.h"
#include "core/read/table/RatingCells.h"
#include "core/read/table/TableHeader.h"

#include <algorithm>

namespace fairteams {

namespace {

enum class Answer { Blank, Yes, No, Cross, Waiting, Count, Other };

Answer answerIn(const QString& cell)
{
    const QString key = wordKey(cell);
    // "No, sorry" and "Yes, see you there" go by their first word.
    const QString first = key.section(u' ', 0, 0);
    const bool sentence =
        first.size() > 1 && first != key && !(cell.mid(first.size()).trimmed() + u'a').front().isLetterOrNumber();
    if (cell.isEmpty())
        return Answer::Blank;
    if (hasWord(Word::Waiting, key))
        return Answer::Waiting;
    if (key == u"x")
        return Answer::Cross;
    if (isWord(Word::Yes, key) || isWord(Word::Coming, key) || (sentence && isWord(Word::Yes, first)))
        return Answer::Yes;
    if (isWord(Word::No, key) || key == u"a" || key == u"none" || (sentence && isWord(Word::No, first)) ||
        hasWord(Word::Out, key) || hasWord(Word::Cancelled, key))
        return Answer::No;
    return isNumberCell(cell) ? Answer::Count : Answer::Other;
}

std::vector<bool> absencesIn(const std::vector<SheetRow>& people, int column, Heading heading)
{
    std::vector<Answer> answers(people.size());
    std::ranges::transform(people, answers.begin(), [=](const SheetRow& row) { return answerIn(row.cell(column)); });
    const auto has = [&](Answer answer) { return std::ranges::count(answers, answer) > 0; };
    const auto isTick = [=](const SheetRow& row) {
        return !row.cell(column).isEmpty() && row.cell(column).front().isSymbol() &&
               answerIn(row.cell(column)) == Answer::Yes;
    };
    // Beside ticks a cross is a no.
    std::ranges::replace(answers, Answer::Cross, std::ranges::any_of(people, isTick) ? Answer::No : Answer::Yes);
    const bool blankIsNo = has(Answer::Yes) && heading.topic == Topic::Attendance;
    std::vector<bool> absent(people.size());
    if (has(Answer::Count))
        return absent;
    for (int at = 0; at < count(people); ++at) {
        const QString cell = people[at].cell(column);
        if (heading.topic == Topic::Absence)
            absent[at] = (answers[at] == Answer::Yes && !isNumberCell(cell) && !isWord(Word::Coming, wordKey(cell))) ||
                         isWord(Word::Absence, wordKey(cell));
        else if (heading.topic == Topic::Status && heading.match != Match::Plain) // "Lunch status: No"
            absent[at] = answers[at] == Answer::Waiting;
        else
            absent[at] = answers[at] == Answer::No || answers[at] == Answer::Waiting ||
                         (answers[at] == Answer::Blank && blankIsNo);
    }
    return absent;
}

} // namespace

TableAttendance readAttendance(const Worksheet& sheet, const TableLayout& layout, const std::vector<SheetRow>& people)
{
    TableAttendance found;
    std::optional<Match> surest;
    bool tied = false;
    const std::vector<ColumnProfile> profiles =
        layout.header < 0 ? profileColumns(sheet, 0) : std::vector<ColumnProfile>();
    for (int column = 0; column < sheet.width; ++column) {
        Heading heading{Topic::Unknown, Match::Plain};
        if (layout.header >= 0)
            heading = headingOf(sheet.rows[layout.header].cell(column));
        else if (profiles[column].isAttendance())
            heading.topic = Topic::Status;
        if (layout.uses(column) || sheet.hides(column) ||
            (heading.topic != Topic::Status && heading.topic != Topic::Attendance && heading.topic != Topic::Absence))
            continue;
        std::vector<bool> absent = absencesIn(people, column, heading);
        const auto absentees = std::ranges::count(absent, true);
        if (absentees == 0)
            continue;
        found.passedOver.push_back(column);
        if (absentees == count(people) || heading.match < surest)
            continue;
        tied = heading.match == surest && (tied || absent != found.absent);
        surest = heading.match;
        found.column = column;
        found.absent = std::move(absent);
    }
    if (tied || found.column < 0)
        return {-1, std::vector<bool>(people.size()), found.passedOver};
    found.passedOver.clear();
    return found;
}

} // namespace fairteams
