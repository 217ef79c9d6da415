#include "core/read/table/TableRoster.h"

#include "core/base/Limits.h"
#include "core/base/Names.h"
#include "core/base/Tr.h"
#include "core/model/Words.h"
#include "core/read/RatingDoubts.h"
#include "core/read/list/TypedList.h"
#include "core/read/table/AttendanceColumn.h"
#include "core/read/table/ColumnProfile.h"
#include "core/read/table/LayoutNotes.h"
#include "core/read/table/OwnExport.h"
#include "core/read/table/RatingCells.h"
#include "core/read/table/Resubmissions.h"
#include "core/read/table/SkipNotes.h"
#include "core/read/table/StaffRows.h"
#include "core/read/table/TableHeader.h"
#include "core/read/table/TeamColumn.h"

#include <QHash>

#include "core/read/NameTails.h"
#include "core/read/table/SourceColumns.h"
#include <algorithm>
#include <functional>

namespace fairteams {

namespace {

RatingColumn ratingColumnOf(const Worksheet& sheet, const TableLayout& layout, const std::vector<RowVerdict>& verdicts,
                            bool ours)
{
    using enum RatingColumn::Origin;
    const QString header = columnTitles(sheet, layout.header).value(layout.rating);
    QStringList cells;
    for (int at = 0; at < count(verdicts); ++at) {
        if (verdicts[at].skip == Skip::None || verdicts[at].skip == Skip::Repeat)
            cells += sheet.rows[at].cell(layout.rating);
    }
    if (ours || sheet.separator.isNull())
        return {cells, Stored, header};
    return {cells, sheet.separator == u';' ? Semicolons : Text, header};
}

QString withoutMailto(const QString& address)
{
    const QLatin1String scheme("mailto:");
    return address.startsWith(scheme, Qt::CaseInsensitive) ? address.sliced(scheme.size()) : address;
}

/// Reads the cells that have a role.
class PersonReader
{
public:
    PersonReader(const Worksheet& sheet, const TableLayout& layout, const RatingColumn& ratings)
        : m_sheet(sheet)
        , m_layout(layout)
        , m_ratings(ratings)
    {
    }

    ImportedRow read(const SheetRow& row)
    {
        const QString leader = row.cell(m_layout.leader);
        const QString email = row.cell(m_layout.email);
        ImportedRow person{.name = nameInRow(m_sheet, m_layout, row),
                           .leader = meansTicked(leader) && !isNoMark(leader),
                           .email = email.contains(u'@') ? withoutMailto(email) : QString(),
                           .nameParts = namePartsInRow(m_sheet, m_layout, row)};
        if (!row.cell(m_layout.rating).isEmpty())
            readRating(person, row);
        return person;
    }

    const std::vector<RatingWord>& words() const { return m_words; }
    const QStringList& noMarks() const { return m_noMarks; }

private:
    void readRating(ImportedRow& person, const SheetRow& row)
    {
        const QString cell = row.cell(m_layout.rating);
        const Mark* mark = m_ratings.asWritten(cell);
        if (mark != nullptr && mark->unread.isEmpty()) {
            setMark(person, *mark);
            if (!mark->rating)
                m_noMarks += cell;
            return;
        }

        const Result<Rating> rating =
            mark == nullptr ? m_ratings.read(cell) : Problem{faultOf(person.name, cell).value_or(QString())};
        if (rating) {
            person.rating = *rating;
        } else if (isNoMark(cell)) {
            if (cell.front().isLetter())
                person.mark = cell;
            m_noMarks += cell;
        } else {
            noteWord(cell, {rating.problem().text, row.number});
            const auto given = m_layout.ratingWords.find(cell.toCaseFolded());
            if (given == m_layout.ratingWords.end())
                person.unreadRating = cell;
            else
                person.rating = given->second;
        }
    }

    void noteWord(const QString& cell, const Problem& problem)
    {
        const int position = m_wordPositions.value(cell.toCaseFolded(), count(m_words));
        if (position == count(m_words)) {
            m_wordPositions.insert(cell.toCaseFolded(), position);
            m_words.push_back({cell, problem});
        }
        ++m_words[position].people;
    }

    const Worksheet& m_sheet;
    const TableLayout& m_layout;
    RatingColumn m_ratings;
    std::vector<RatingWord> m_words;
    QHash<QString, int> m_wordPositions;
    QStringList m_noMarks;
};

/// One row for each person, with the latest of their answers.
std::vector<SheetRow> rowsOfPeople(const Worksheet& sheet, const TableLayout& layout, TableReading& reading)
{
    std::vector<std::vector<int>> answers;
    for (int at = 0; at < count(sheet.rows); ++at) {
        const RowVerdict verdict = reading.verdicts[at];
        if (verdict.skip == Skip::None) {
            reading.persons[at] = count(answers);
            answers.push_back({at});
        } else if (verdict.skip == Skip::Repeat && reading.persons[verdict.sameAs] >= 0) {
            answers[reading.persons[verdict.sameAs]].push_back(at);
        }
    }
    std::vector<SheetRow> rows(answers.size());
    std::ranges::transform(answers, rows.begin(),
                           [&](const std::vector<int>& each) { return latestAnswers(sheet, layout, each); });
    return rows;
}

/// Keeps every other column that anyone has a cell in, but for a running number.
void addOtherColumns(const Worksheet& sheet, const TableLayout& layout, const std::vector<SheetRow>& people,
                     ImportedTable& table)
{
    const QStringList titles = columnTitles(sheet, layout.header);
    const std::vector<ColumnProfile> profiles = profileColumns(sheet, layout.header + 1);
    std::vector<bool> wanted(sheet.width);
    std::vector<bool> used(sheet.width);
    for (int column = 0; column < sheet.width; ++column) {
        const QString header = layout.header < 0 ? QString() : sheet.rows[layout.header].cell(column);
        const bool unnamed = header.isEmpty() ? column < layout.name : isWord(Word::Counter, wordKey(header));
        const bool hidden = sheet.hides(column) && column != layout.team;
        wanted[column] = !layout.uses(column) && !hidden && !(unnamed && profiles[column].running);
    }
    for (int at = 0; at < count(people); ++at) {
        const QStringList& cells = people[at].cells;
        for (int column = 0; column < count(cells); ++column) {
            if (wanted[column] && !cells[column].isEmpty()) {
                table.people[at].cells.insert(titles[column], cells[column]);
                used[column] = true;
            }
        }
    }
    for (int column = 0; column < sheet.width; ++column) {
        if (used[column])
            table.columns.push_back({titles[column]});
    }
}

void markAbsentees(const Worksheet& sheet, const TableLayout& layout, const std::vector<SheetRow>& people,
                   TableReading& reading)
{
    const TableAttendance attendance = readAttendance(sheet, layout, people);
    for (int at = 0; at < count(people); ++at)
        reading.imported.table.people[at].absent = attendance.absent[at];
    // Whoever ticks a skipped row wants that person to play.
    for (const int at : layout.overruled) {
        if (reading.persons[at] >= 0)
            reading.imported.table.people[reading.persons[at]].absent = false;
    }
    reading.imported.hasAttendance = attendance.column >= 0;
    reading.remarks += attendanceNote(sheet, layout, attendance, reading.imported.table);
}

void markStaffAbsent(const Worksheet& sheet, const TableLayout& layout, const std::vector<SheetRow>& people,
                     TableReading& reading)
{
    const StaffRows staff = findStaff(sheet, layout, people);
    QStringList names;
    for (const int at : staff.people) {
        ImportedRow& person = reading.imported.table.people[at];
        person.absent = true;
        names += person.name;
    }
    if (names.isEmpty())
        return;
    reading.imported.hasAttendance = true;
    reading.remarks += Tr::tr("Marked absent as staff, going by the column “%1”: %2.")
                           .arg(columnTitles(sheet, layout.header)[staff.column], joinNames(names));
}

/// In our own export every row under the header is a person, whatever they are called.
std::vector<RowVerdict> ownVerdicts(const Worksheet& sheet, const TableLayout& layout)
{
    std::vector<RowVerdict> verdicts(sheet.rows.size());
    verdicts[layout.header].skip = Skip::Header;
    for (const int at : layout.overruled)
        verdicts[at].skip = at == layout.header ? Skip::Header : Skip::Unticked;
    return verdicts;
}

} // namespace

Result<TableReading> readTable(const Worksheet& sheet, const TableLayout& layout)
{
    if (layout.name < 0)
        return Problem{Tr::tr("No column of names was found. Head it “Name”, or choose the name column.")};
    const std::optional<OwnExport> ours = asOwnExport(sheet, layout);
    TableReading reading;
    reading.verdicts = ours ? ownVerdicts(sheet, layout) : judgeRows(sheet, layout);
    reading.persons.assign(sheet.rows.size(), -1);
    const int rounds = ours && ours->round >= 0 ? limits::maxRounds : 1;
    if (std::ranges::count(reading.verdicts, Skip::None, &RowVerdict::skip) > limits::maxPeople * rounds)
        return peopleLimitProblem();
    PersonReader reader(sheet, layout, ratingColumnOf(sheet, layout, reading.verdicts, ours.has_value()));
    if (!ours) {
        const std::vector<SheetRow> people = rowsOfPeople(sheet, layout, reading);
        for (const SheetRow& row : people)
            reading.imported.table.people.push_back(reader.read(row));
        addOtherColumns(sheet, layout, people, reading.imported.table);
        noteSourceColumns(sheet, layout, people, reading.imported);
        if (layout.team >= 0)
            reading.imported.teams = teamsInColumn(sheet, layout, people);
        if (!layout.allRows) {
            markAbsentees(sheet, layout, people, reading);
            markStaffAbsent(sheet, layout, people, reading);
        }
    } else if (const Result<Done> read =
                   readOwnExport(sheet, *ours, std::bind_front(&PersonReader::read, &reader), reading);
               !read) {
        return read.problems();
    }
    // Our own export heads the ratings "Rating", whichever column of the class they came from.
    if (layout.header >= 0 && layout.rating >= 0 && !ours)
        reading.imported.table.ratingName = columnTitles(sheet, layout.header)[layout.rating];
    if (!ours)
        takeRemarks(reading.imported.table);
    reading.words = reader.words();
    reading.remarks << layoutNotes(sheet, layout) << noMarksNote(reader.noMarks())
                    << namesakesNote(reading.imported.table);
    if (std::ranges::count(reading.verdicts, Skip::Repeat, &RowVerdict::skip) > 0)
        reading.remarks += Tr::tr("Where someone has several rows, the later answer counts.");
    if (layout.header < 0)
        reading.remarks += yearsOrIdsNote(reading.imported.table);
    reading.remarks.removeAll(QString());
    reading.imported.notes = skipNotes(sheet, layout, reading.verdicts) + reading.remarks;
    return reading;
}

Problems faultsOf(const Worksheet& sheet, const TableLayout& layout, const TableReading& reading)
{
    Problems problems;
    for (int at = 0; at < count(sheet.rows); ++at) {
        if (reading.verdicts[at].isFault())
            problems.push_back({skipReason(sheet, reading.verdicts[at]), sheet.rows[at].number});
    }
    const QString title = columnTitles(sheet, layout.header).value(layout.rating);
    for (const RatingWord& word : reading.words) {
        if (!layout.ratingWords.contains(word.text.toCaseFolded()))
            problems.push_back({Tr::tr("In the column “%1”: %2").arg(title, word.problem.text), word.problem.line});
    }
    std::ranges::stable_sort(problems, {}, &Problem::line);
    return problems;
}

} // namespace fairteams
