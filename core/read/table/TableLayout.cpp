#include "core/read/table/TableLayout.h"

#include "core/model/Words.h"
#include "core/read/table/ColumnProfile.h"
#include "core/read/table/PreferredNames.h"
#include "core/read/table/RatingCells.h"
#include "core/read/table/TableHeader.h"
#include "core/read/table/TeamColumn.h"
#include "core/read/table/TextColumns.h"

#include <QSet>

#include <QRegularExpression>
#include <algorithm>

namespace fairteams {

namespace {

struct SurveyedColumn : ColumnProfile {
    int index = 0;
    bool titled = false;
    Heading heading;
    QString key; ///< Of the header.
};

using ColumnSurvey = std::vector<SurveyedColumn>;

ColumnSurvey surveyColumns(const Worksheet& sheet, int header)
{
    // Brightspace adds this to the name of every item.
    static const QRegularExpression gradeBookSuffix(QStringLiteral(" Points Grade(?: <[^<>]*>)?$"));
    ColumnSurvey survey;
    survey.reserve(sheet.width);
    for (const ColumnProfile& profile : profileColumns(sheet, header + 1)) {
        // A hidden column is as good as empty, so that it gets no role unasked.
        if (sheet.hides(count(survey))) {
            survey.push_back({ColumnProfile(), count(survey), false, Heading(), QString()});
            continue;
        }
        const QString title = header < 0 ? QString() : sheet.rows[header].cell(count(survey)).remove(gradeBookSuffix);
        survey.push_back({profile, count(survey), !title.isEmpty(), headingOf(title), wordKey(title)});
    }
    return survey;
}

template <typename Test>
std::vector<int> columnsWhere(const ColumnSurvey& survey, Test test)
{
    std::vector<int> found;
    for (const SurveyedColumn& column : survey) {
        if (test(column))
            found.push_back(column.index);
    }
    return found;
}

int firstColumnOf(const std::vector<int>& columns)
{
    return columns.empty() ? -1 : columns.front();
}

/// The column with the plainest header for the topic. One with cells beats one without, as forms leave "Name" blank.
int headedColumn(const ColumnSurvey& survey, Topic topic)
{
    int fullest = 0;
    for (const SurveyedColumn& column : survey)
        fullest = std::max(fullest, column.heading.topic == topic ? column.filled : 0);
    const auto rank = [=](const SurveyedColumn& column) {
        const bool fits = topic == Topic::Email ? column.emails > 0 : column.isMostly(column.texts);
        const bool anonymous = topic == Topic::Name && column.isMostly(column.anonymous);
        const bool counts =
            column.heading.topic == topic && !anonymous && (fits || column.heading.match == Match::Plain);
        // "Child's name" beats "Your name", and whole names beat logins.
        const bool theirs = hasWord(Word::Person, column.key) && column.heading.match != Match::Role;
        // The legal name comes first, as it fills the blanks of the preferred one.
        const bool legal = !hasWord(Word::Preferred, column.key);
        return std::tuple(counts, fits, column.filled * 2 > fullest, !column.isCategory(),
                          !column.isMostly(column.withDigit), legal, topic != Topic::Email && theirs,
                          column.heading.match, topic == Topic::Name && column.isMostly(column.phrases));
    };
    const auto best = std::ranges::max_element(survey, {}, rank);
    return best != survey.end() && std::get<0>(rank(*best)) ? best->index : -1;
}

bool holdsOtherColumn(const Worksheet& sheet, int header, int whole, int part)
{
    const auto holds = [=](const SheetRow& row) {
        return !row.cell(part).isEmpty() && row.cell(whole).size() > row.cell(part).size() &&
               QString(row.cell(whole)).remove(u',').split(u' ').contains(row.cell(part).section(u' ', 0, 0));
    };
    const auto first = sheet.rows.begin() + header + 1;
    const auto sample = std::min<qsizetype>(sheet.rows.end() - first, headerSearchRows);
    return std::count_if(first, first + sample, holds) * 2 > sample;
}

/// Whether each row has a pair of cells of its own in the two columns.
bool pairsDiffer(const Worksheet& sheet, int header, int left, int right)
{
    QSet<QString> pairs;
    for (int at = header + 1; at < count(sheet.rows); ++at)
        pairs += sheet.rows[at].cell(left) + u'\n' + sheet.rows[at].cell(right);
    return count(pairs) == count(sheet.rows) - header - 1;
}

/// Surnames differ more than classes or departments do. Where they repeat, they at least tell namesakes apart.
bool holdsSurnames(const Worksheet& sheet, int header, const SurveyedColumn& first, const SurveyedColumn& next)
{
    constexpr int manyPeople = 8;
    if (next.titled || !next.isMostly(next.texts) || next.isCategory() || next.withDigit > 0 ||
        next.isMostly(next.groups) || first.isMostly(first.phrases) || next.isMostly(next.phrases))
        return false;
    if (next.distinct * 4 >= first.filled * 3 || (first.filled >= manyPeople && next.distinct * 2 > first.filled))
        return true;
    return first.distinct < first.filled && next.distinct * 3 >= first.filled &&
           pairsDiffer(sheet, header, first.index, next.index);
}

/// Beside "Name", a bare "First" or "Last" may head a choice. Gives the column if it holds a part of the name, else -1.
int unlessAChoice(const ColumnSurvey& survey, int whole, int part, int otherPart)
{
    if (whole < 0 || part < 0 || (survey[part].key != u"first" && survey[part].key != u"last"))
        return part;
    const auto isSecond = [](const SurveyedColumn& column) { return column.key == u"second"; };
    const bool complete = otherPart < 0 && survey[whole].isMostly(survey[whole].phrases);
    return complete || std::ranges::any_of(survey, isSecond) ? -1 : part;
}

void guessHeadedNames(const Worksheet& sheet, const ColumnSurvey& survey, TableLayout& layout)
{
    const int whole = headedColumn(survey, Topic::Name);
    const int headedFirst = headedColumn(survey, Topic::FirstName);
    const int headedLast = headedColumn(survey, Topic::LastName);
    const int first = unlessAChoice(survey, whole, headedFirst, headedLast);
    const int last = unlessAChoice(survey, whole, headedLast, headedFirst);
    const int part = std::max(first, last);
    if (first >= 0 && last >= 0 && (whole < 0 || survey[first].texts >= survey[whole].texts)) {
        layout.name = first;
        layout.lastName = last;
    } else if (whole < 0 || part < 0) {
        layout.name = std::max(whole, part);
        // A header that is merged over two columns leaves the second without one.
        if (whole >= 0 && whole + 1 < count(survey) &&
            holdsSurnames(sheet, layout.header, survey[whole], survey[whole + 1]))
            layout.lastName = whole + 1;
    } else if (std::min(first, last) >= 0 || holdsOtherColumn(sheet, layout.header, whole, part)) {
        layout.name = whole;
    } else {
        // Beside "Vorname", "Name" is the last name, and beside "Apellidos", "Nombre" is the first.
        layout.name = first >= 0 ? first : whole;
        layout.lastName = first >= 0 ? whole : last;
    }
}

void guessUnheadedNames(const Worksheet& sheet, const ColumnSurvey& survey, TableLayout& layout)
{
    const auto rank = [](const SurveyedColumn& column) {
        const bool free = column.heading.topic == Topic::Unknown && column.isMostly(column.texts);
        return std::tuple(free, !column.isCategory(), column.isMostly(column.distinct),
                          !column.isMostly(column.withDigit), column.filled > 1);
    };
    const auto best = std::ranges::max_element(survey, {}, rank);
    if (best == survey.end() || !std::get<0>(rank(*best)))
        return;
    layout.name = best->index;
    const auto next = std::find_if(best + 1, survey.end(), [](const SurveyedColumn& each) { return each.filled > 0; });
    const bool lastNames = next != survey.end() && holdsSurnames(sheet, layout.header, *best, *next);
    layout.lastName = lastNames ? next->index : -1;
}

/// Where no column holds names, or only a few values that repeat, people go by their ids or emails.
void preferIds(const ColumnSurvey& survey, TableLayout& layout)
{
    const SurveyedColumn* named = layout.name < 0 ? nullptr : &survey[layout.name];
    if (named != nullptr && !named->isCategory() && named->distinct * 4 > named->filled * 3)
        return;
    const int ids = firstColumnOf(columnsWhere(survey, [&](const SurveyedColumn& column) {
        const bool leading = !column.titled && column.index == 0 &&
                             (column.yearsOrIds || column.running || column.isMostly(column.withDigit));
        return column.filled > 0 && column.distinct == column.filled &&
               (column.heading.topic == Topic::Id || column.emails == column.filled ||
                (leading && named != nullptr && named->distinct * 2 <= named->filled));
    }));
    if (ids >= 0) {
        layout.name = ids;
        layout.lastName = -1;
    }
}

std::vector<int> skillQuestions(const ColumnSurvey& survey, const TableLayout& layout)
{
    return columnsWhere(survey, [&](const SurveyedColumn& column) {
        return !layout.uses(column.index) && column.isMostly(column.numbers + column.scalePoints) &&
               hasWord(Word::Skill, column.key) && !hasWord(Word::NotSkill, column.key);
    });
}

/// "Skill" also heads fields of work, such as design and coding.
bool holdsSubjects(const SurveyedColumn& column)
{
    const int marks = column.numbers + column.levels + column.withDigit;
    return column.filled > 1 && column.isMostly(column.texts) && marks * 4 < column.filled;
}

std::vector<int> plainRatingColumns(const ColumnSurvey& survey, const TableLayout& layout)
{
    const std::vector<int> headed = columnsWhere(survey, [](const SurveyedColumn& column) {
        const bool marks = column.heading.topic == Topic::Mark && column.isMostly(column.numbers);
        return column.heading.match == Match::Plain && !holdsSubjects(column) &&
               (column.heading.topic == Topic::Rating || marks);
    });
    // A lone "Name" over a table is no more a header for the other columns than none is.
    if (!headed.empty() || std::ranges::count(survey, true, &SurveyedColumn::titled) > 1)
        return headed.empty() ? skillQuestions(survey, layout) : headed;
    return columnsWhere(survey, [&](const SurveyedColumn& column) {
        const bool words = column.isMostly(column.levels) && column.levels > column.genders;
        return !layout.uses(column.index) && !column.running && !column.yearsOrIds &&
               (column.isMostly(column.numbers) || words);
    });
}

bool labelsNumbers(const Worksheet& sheet, int at)
{
    const SheetRow& row = sheet.rows[at];
    const auto isValue = [](const QString& cell) {
        return isNumberCell(cell) || isEmailCell(cell) || isNoMark(cell) || suggestedRating(cell);
    };
    if (std::ranges::any_of(row.cells, isValue))
        return false;
    return std::ranges::any_of(surveyColumns(sheet, at), [](const SurveyedColumn& column) {
        return column.titled && column.filled > 1 && column.numbers + column.emails == column.filled;
    });
}

} // namespace

bool TableLayout::uses(int column) const
{
    return column == name || column == lastName || column == rating || column == leader || column == email;
}

int guessHeader(const Worksheet& sheet)
{
    if (const int known = findKnownHeader(sheet).row; known >= 0)
        return known;
    const auto wide = std::ranges::find_if(sheet.rows, [](const SheetRow& row) { return row.filled() > 1; });
    const int at = static_cast<int>(wide - sheet.rows.begin());
    if (at >= std::min(3, count(sheet.rows)))
        return -1;
    return labelsNumbers(sheet, at) || labelsTexts(sheet, at) ? at : -1;
}

TableLayout guessLayout(const Worksheet& sheet, int header)
{
    const ColumnSurvey survey = surveyColumns(sheet, header);
    TableLayout layout{.header = header};
    guessHeadedNames(sheet, survey, layout);
    if (layout.name < 0) {
        guessUnheadedNames(sheet, survey, layout);
        preferIds(survey, layout);
    }
    takePreferredNames(sheet, layout);
    layout.email = headedColumn(survey, Topic::Email);
    if (layout.email < 0) {
        layout.email = firstColumnOf(columnsWhere(
            survey, [](const SurveyedColumn& column) { return !column.titled && column.isMostly(column.emails); }));
    }
    layout.leader = firstColumnOf(columnsWhere(survey, [](const SurveyedColumn& column) {
        return column.heading.topic == Topic::Leader && column.answers == column.filled;
    }));
    const std::vector<int> ratings = plainRatingColumns(survey, layout);
    layout.rating = ratings.size() == 1 ? ratings.front() : -1;
    if (const int team = guessTeamColumn(sheet, layout); !sheet.hides(team))
        layout.team = team;
    return layout;
}

std::vector<int> otherNameColumns(const Worksheet& sheet, const TableLayout& layout)
{
    return columnsWhere(surveyColumns(sheet, layout.header), [&](const SurveyedColumn& column) {
        return layout.lastName < 0 && !layout.uses(column.index) && column.heading.topic == Topic::Name &&
               column.isMostly(column.texts) && !column.isCategory();
    });
}

std::vector<int> ratingCandidates(const Worksheet& sheet, const TableLayout& layout)
{
    const ColumnSurvey survey = surveyColumns(sheet, layout.header);
    const std::vector<int> hinted = columnsWhere(survey, [&](const SurveyedColumn& column) {
        const bool marks = column.heading.topic == Topic::Mark && column.numbers > 0;
        const bool couldRate =
            column.numbers + column.marks + column.levels + column.scalePoints + column.withDigit > 0;
        return !layout.uses(column.index) && couldRate && (column.heading.topic == Topic::Rating || marks);
    });
    if (!hinted.empty())
        return hinted;
    return columnsWhere(survey, [&](const SurveyedColumn& column) {
        const bool counter = column.running && (column.titled || column.index < layout.name);
        return !layout.uses(column.index) && column.heading.topic == Topic::Unknown && !counter &&
               column.isMostly(column.numbers + column.marks + (column.marks > 0 ? column.levels : 0));
    });
}

int guessSheet(const std::vector<Worksheet>& sheets)
{
    const auto rank = [](const Worksheet& sheet) {
        const int header = findKnownHeader(sheet).row;
        const bool headed = header >= 0 && header + 1 < count(sheet.rows);
        return std::tuple(!sheet.hidden, headed, headed ? 0 : count(sheet.rows));
    };
    std::vector<std::tuple<bool, bool, int>> ranks(sheets.size());
    std::ranges::transform(sheets, ranks.begin(), rank);
    return static_cast<int>(std::ranges::max_element(ranks) - ranks.begin());
}

} // namespace fairteams
