#include "core/read/table/TableRoster.h"

#include "core/model/Limits.h"
#include "core/model/Names.h"
#include "core/model/Tr.h"
#include "core/read/Words.h"
#include "core/read/list/TypedList.h"
#include "core/read/table/ColumnProfile.h"
#include "core/read/table/OwnExport.h"
#include "core/read/table/RatingCells.h"
#include "core/read/table/TableHeader.h"

#include <QHash>

#include <algorithm>
#include <functional>

namespace fairteams {

namespace {

RatingColumn ratingColumnOf(const Worksheet& sheet, const TableLayout& layout, const std::vector<RowVerdict>& verdicts,
                            bool ours)
{
    using enum RatingColumn::Origin;
    QStringList cells;
    for (int at = 0; at < count(verdicts); ++at) {
        if (verdicts[at].skip == Skip::None)
            cells += sheet.rows[at].cell(layout.rating);
    }
    return {cells, ours || sheet.separator.isNull() ? Stored : sheet.separator == u';' ? Semicolons : Text};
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

    Person read(const SheetRow& row)
    {
        const QString leader = row.cell(m_layout.leader);
        const QString email = row.cell(m_layout.email);
        Person person{.name = nameInRow(m_sheet, m_layout, row),
                      .leader = !leader.isEmpty() && !isWord(Word::No, wordKey(leader)) && !isNoMark(leader),
                      .email = email.contains(u'@') ? email : QString()};
        if (!row.cell(m_layout.rating).isEmpty())
            readRating(person, row);
        return person;
    }

    const std::vector<RatingWord>& words() const { return m_words; }
    const QStringList& noMarks() const { return m_noMarks; }

private:
    void readRating(Person& person, const SheetRow& row)
    {
        const QString cell = row.cell(m_layout.rating);
        const Result<Rating> rating = m_ratings.read(cell);
        if (rating) {
            person.rating = *rating;
        } else if (isNoMark(cell)) {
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

void addRowPeople(const Worksheet& sheet, PersonReader& reader, TableReading& reading)
{
    Roster& roster = reading.imported.roster;
    for (int at = 0; at < count(sheet.rows); ++at) {
        const RowVerdict verdict = reading.verdicts[at];
        if (verdict.skip == Skip::None) {
            reading.persons[at] = count(roster.people);
            roster.add(reader.read(sheet.rows[at]));
        } else if (verdict.skip == Skip::Repeat && reading.persons[verdict.sameAs] >= 0) {
            Person& person = roster.people[reading.persons[verdict.sameAs]];
            if (!person.rating && person.unreadRating.isEmpty()) {
                const Person again = reader.read(sheet.rows[at]);
                person.rating = again.rating;
                person.unreadRating = again.unreadRating;
            }
        }
    }
}

/// Keeps every other column that anyone has a cell in, but for a running number.
void addOtherColumns(const Worksheet& sheet, const TableLayout& layout, TableReading& reading)
{
    const QStringList titles = columnTitles(sheet, layout.header);
    const std::vector<ColumnProfile> profiles = profileColumns(sheet, layout.header + 1);
    Roster& roster = reading.imported.roster;
    std::vector<bool> wanted(sheet.width);
    std::vector<bool> used(sheet.width);
    for (int column = 0; column < sheet.width; ++column) {
        const QString header = layout.header < 0 ? QString() : sheet.rows[layout.header].cell(column);
        const bool unnamed = header.isEmpty() ? column < layout.name : isWord(Word::Counter, wordKey(header));
        wanted[column] = !layout.uses(column) && !(unnamed && profiles[column].running);
    }
    for (int at = 0; at < count(sheet.rows); ++at) {
        const QStringList& cells = sheet.rows[at].cells;
        for (int column = 0; column < count(cells) && reading.persons[at] >= 0; ++column) {
            if (wanted[column] && !cells[column].isEmpty()) {
                roster.people[reading.persons[at]].cells.insert(titles[column], cells[column]);
                used[column] = true;
            }
        }
    }
    for (int column = 0; column < sheet.width; ++column) {
        if (used[column])
            roster.columns.push_back({titles[column]});
    }
}

QString quotedTitles(const QStringList& titles, const std::vector<int>& columns)
{
    QStringList quoted;
    for (const int column : columns)
        quoted += Tr::tr("“%1”").arg(titles[column]);
    return joinNames(quoted, 20);
}

/// Says what was guessed, and what was left unread.
QStringList layoutNotes(const Worksheet& sheet, const TableLayout& layout)
{
    const QStringList titles = columnTitles(sheet, layout.header);
    QStringList notes;
    if (sheet.width > 1 && !headingOf(titles[layout.name]).isOfNames()) {
        const std::vector<int> columns =
            layout.lastName < 0 ? std::vector{layout.name} : std::vector{layout.name, layout.lastName};
        notes += Tr::tr("The names are read from %1.").arg(quotedTitles(titles, columns));
    }
    if (layout.header >= 0 && findKnownHeader(sheet).row != layout.header)
        notes += Tr::tr("Row %1 is read as the header.").arg(sheet.rows[layout.header].number);
    for (int column = 0; column < sheet.width && layout.leader < 0; ++column) {
        if (headingOf(titles[column]).topic == Topic::Leader && !layout.uses(column))
            notes += Tr::tr("No leaders are read from “%1”. Mark leaders there with yes or x.").arg(titles[column]);
    }
    const std::vector<int> candidates = layout.rating < 0 ? ratingCandidates(sheet, layout) : std::vector<int>();
    if (!candidates.empty()) {
        notes +=
            (candidates.size() == 1 ? Tr::tr("No ratings are read. If %1 holds them, choose it as the rating column.")
                                    : Tr::tr("No ratings are read. To use some, choose the rating column among %1."))
                .arg(quotedTitles(titles, candidates));
    }
    return notes;
}

QString noMarksNote(QStringList cells)
{
    cells.removeDuplicates();
    for (QString& cell : cells)
        cell = Tr::tr("“%1”").arg(cell);
    return cells.isEmpty() ? QString() : Tr::tr("People marked %1 have no rating.").arg(joinNames(cells));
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
        addRowPeople(sheet, reader, reading);
        addOtherColumns(sheet, layout, reading);
    } else if (const Result<Done> read =
                   readOwnExport(sheet, *ours, std::bind_front(&PersonReader::read, &reader), reading);
               !read) {
        return read.problems();
    }
    if (layout.header >= 0 && layout.rating >= 0)
        reading.imported.roster.ratingName = columnTitles(sheet, layout.header)[layout.rating];
    reading.words = reader.words();
    reading.remarks << layoutNotes(sheet, layout) << noMarksNote(reader.noMarks())
                    << namesakesNote(reading.imported.roster);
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
