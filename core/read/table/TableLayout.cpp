#include "core/read/table/TableLayout.h"

#include "core/model/Names.h"
#include "core/model/Tr.h"
#include "core/read/Words.h"
#include "core/read/table/ColumnProfile.h"
#include "core/read/table/RatingCells.h"
#include "core/read/table/TableHeader.h"

#include <QHash>

#include <algorithm>

namespace fairteams {

namespace {

struct SurveyedColumn : ColumnProfile {
    int index = 0;
    bool titled = false;
    Heading heading;
};

using ColumnSurvey = std::vector<SurveyedColumn>;

ColumnSurvey surveyColumns(const Worksheet& sheet, int header)
{
    ColumnSurvey survey;
    survey.reserve(sheet.width);
    for (const ColumnProfile& profile : profileColumns(sheet, header + 1)) {
        const QString title = header < 0 ? QString() : sheet.rows[header].cell(count(survey));
        survey.push_back({profile, count(survey), !title.isEmpty(), headingOf(title)});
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
    const auto rank = [topic](const SurveyedColumn& column) {
        const bool fits = topic == Topic::Email ? column.emails > 0 : column.isMostly(column.texts);
        const bool counts = column.heading.topic == topic && (fits || column.heading.match == Match::Plain);
        return std::tuple(counts, fits, column.heading.match);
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

void guessHeadedNames(const Worksheet& sheet, const ColumnSurvey& survey, TableLayout& layout)
{
    const int whole = headedColumn(survey, Topic::Name);
    const int first = headedColumn(survey, Topic::FirstName);
    const int last = headedColumn(survey, Topic::LastName);
    const int part = std::max(first, last);
    if (first >= 0 && last >= 0 && (whole < 0 || survey[first].filled >= survey[whole].filled)) {
        layout.name = first;
        layout.lastName = last;
    } else if (whole < 0 || part < 0) {
        layout.name = std::max(whole, part);
    } else if (std::min(first, last) >= 0 || holdsOtherColumn(sheet, layout.header, whole, part)) {
        layout.name = whole;
    } else {
        // Beside "Vorname", "Name" is the last name, and beside "Apellidos", "Nombre" is the first.
        layout.name = first >= 0 ? first : whole;
        layout.lastName = first >= 0 ? whole : last;
    }
}

void guessUnheadedNames(const ColumnSurvey& survey, TableLayout& layout)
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
    const bool lastNames = next != survey.end() && !next->titled && rank(*next) == rank(*best) &&
                           next->withDigit == 0 && next->distinct * 4 >= best->filled * 3 &&
                           !best->isMostly(best->phrases) && !next->isMostly(next->phrases);
    layout.lastName = lastNames ? next->index : -1;
}

std::vector<int> plainRatingColumns(const ColumnSurvey& survey, const TableLayout& layout)
{
    const std::vector<int> headed = columnsWhere(survey, [](const SurveyedColumn& column) {
        const bool marks = column.heading.topic == Topic::Mark && column.isMostly(column.numbers);
        return column.heading.match == Match::Plain && (column.heading.topic == Topic::Rating || marks);
    });
    // A lone "Name" over a table is no more a header for the other columns than none is.
    if (!headed.empty() || std::ranges::count(survey, true, &SurveyedColumn::titled) > 1)
        return headed;
    return columnsWhere(survey, [&](const SurveyedColumn& column) {
        const bool words = column.isMostly(column.levels) && column.levels > column.genders;
        return !layout.uses(column.index) && !column.running && (column.isMostly(column.numbers) || words);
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
    return at < std::min(3, count(sheet.rows)) && labelsNumbers(sheet, at) ? at : -1;
}

TableLayout guessLayout(const Worksheet& sheet, int header)
{
    const ColumnSurvey survey = surveyColumns(sheet, header);
    TableLayout layout{.header = header};
    guessHeadedNames(sheet, survey, layout);
    if (layout.name < 0)
        guessUnheadedNames(survey, layout);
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
    return layout;
}

std::vector<int> ratingCandidates(const Worksheet& sheet, const TableLayout& layout)
{
    const ColumnSurvey survey = surveyColumns(sheet, layout.header);
    const std::vector<int> hinted = columnsWhere(survey, [&](const SurveyedColumn& column) {
        const bool marks = column.heading.topic == Topic::Mark && column.numbers > 0;
        return !layout.uses(column.index) && column.filled > 0 && (column.heading.topic == Topic::Rating || marks);
    });
    if (!hinted.empty())
        return hinted;
    return columnsWhere(survey, [&](const SurveyedColumn& column) {
        const bool counter = column.running && (column.titled || column.index < layout.name);
        return !layout.uses(column.index) && column.heading.topic == Topic::Unknown && !counter &&
               column.isMostly(column.numbers);
    });
}

QStringList columnTitles(const Worksheet& sheet, int header)
{
    constexpr int longestTitle = 200;
    QStringList titles;
    QHash<QString, int> uses;
    for (int column = 0; column < sheet.width; ++column) {
        QString title = header < 0 ? QString() : sheet.rows[header].cell(column).left(longestTitle).trimmed();
        if (title.isEmpty())
            title = Tr::tr("Column %1").arg(columnLetters(column));
        for (int use = ++uses[title.toCaseFolded()]; use > 1; use = ++uses[title.toCaseFolded()])
            title += QStringLiteral(" (%1)").arg(use);
        titles += title;
    }
    return titles;
}

Result<int> findColumn(const QStringList& titles, const QString& wanted)
{
    if (titles.contains(tidied(wanted)))
        return static_cast<int>(titles.indexOf(tidied(wanted)));
    const QString key = looseKey(wanted);
    QStringList holding;
    int numbered = -1;
    for (int column = 0; column < count(titles); ++column) {
        if (looseKey(titles[column]) == key)
            return column;
        if (looseKey(titles[column]).contains(key))
            holding += titles[column];
        if (wanted == columnLetters(column) || wanted == QString::number(column + 1))
            numbered = column;
    }
    // One letter or digit is part of many a header by chance.
    if (numbered >= 0 && (holding.size() != 1 || wanted.size() == 1))
        return numbered;
    if (holding.size() == 1)
        return static_cast<int>(titles.indexOf(holding.first()));
    if (holding.isEmpty())
        return Problem{Tr::tr("There is no column “%1”. The columns are %2.").arg(wanted, joinNames(titles, 40))};
    return Problem{
        Tr::tr("“%1” fits several columns: %2. Name one of them in full.").arg(wanted, joinNames(holding, 40))};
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
