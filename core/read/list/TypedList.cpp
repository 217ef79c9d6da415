#include "core/read/list/TypedList.h"

#include "core/base/Limits.h"
#include "core/base/Names.h"
#include "core/base/Tr.h"
#include "core/read/RatingDoubts.h"
#include "core/read/list/NameRuns.h"
#include "core/read/table/ColumnProfile.h"

#include <QHash>
#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace fairteams {

namespace {

constexpr int mostTitleLines = 4;
constexpr int mostSkippedLines = mostTitleLines + 2; // With a header and a total.

/// Reads the lines that are not blank, and stops once they are clearly too many.
std::vector<NumberedEntry> numberedEntries(const QStringList& lines)
{
    std::vector<NumberedEntry> entries;
    for (int i = 0; i < count(lines) && count(entries) <= limits::maxPeople + mostSkippedLines; ++i) {
        if (std::optional<TypedEntry> entry = lines[i].isEmpty() ? std::nullopt : readTypedEntry(lines[i]))
            entries.push_back({i + 1, std::move(*entry)});
    }
    return entries;
}

bool isRated(const NumberedEntry& each)
{
    return !each.entry.rating.isEmpty();
}

/// Whether the first entry is several words, without a rating, and a blank line parts it from a block of rated ones.
bool startsWithSetOffLine(const std::vector<NumberedEntry>& entries, const QStringList& lines)
{
    const int below = count(entries) - 1;
    if (below < 3 || entries[1].line == entries[0].line + 1 || entries.back().line - entries[1].line >= below)
        return false;
    const TypedEntry& first = entries[0].entry;
    return first == TypedEntry{first.name} && first.name.contains(u' ') && !lines[entries[0].line - 1].contains(u'“') &&
           std::all_of(entries.begin() + 1, entries.end(), isRated);
}

/// How many entries at the top are titles. Where most look like one, such as "Class 7A" and "Class 7B", none is.
int countTitles(const std::vector<NumberedEntry>& entries, const QStringList& lines)
{
    const auto isTitle = [&](const NumberedEntry& each) { return isTypedTitle(lines[each.line - 1]); };
    const int titles = static_cast<int>(std::ranges::find_if_not(entries, isTitle) - entries.begin());
    if (titles == 0)
        return startsWithSetOffLine(entries, lines) ? 1 : 0;
    return titles <= mostTitleLines && titles * 2 <= count(entries) ? titles : 0;
}

void skipTitlesAndHeader(std::vector<NumberedEntry>& entries, const QStringList& lines, TypedList& list)
{
    auto first = entries.begin();
    for (const auto end = first + countTitles(entries, lines); first != end; ++first)
        list.leftOut.push_back({first->line, tidied(lines[first->line - 1]), Tr::tr("It looks like a title.")});
    if (first != entries.end() && isTypedHeader(lines[first->line - 1])) {
        list.leftOut.push_back({first->line, tidied(lines[first->line - 1]), Tr::tr("It is the header.")});
        ++first;
    }
    entries.erase(entries.begin(), first);
}

void skipTotal(std::vector<NumberedEntry>& entries, const QStringList& lines, TypedList& list)
{
    if (entries.size() < 3)
        return;
    const NumberedEntry& last = entries.back();
    if (!isRated(last) || !isTotalLabel(last.entry.name) || lines[last.line - 1].contains(u'“'))
        return;
    list.leftOut.push_back({last.line, tidied(lines[last.line - 1]), Tr::tr("It looks like a total.")});
    entries.pop_back();
}

void readStarsAsBullets(std::vector<NumberedEntry>& entries, const QStringList& lines)
{
    const auto starred = [&](const NumberedEntry& each) { return tidied(lines[each.line - 1]).startsWith(u'*'); };
    if (entries.size() < 2 || !std::ranges::all_of(entries, starred))
        return;
    for (NumberedEntry& each : entries)
        each.entry = readTypedEntry(lines[each.line - 1], true).value_or(TypedEntry());
}

QStringList namesInTypedLine(const QString& line, bool isOnlyLine)
{
    static const QRegularExpression separator(QStringLiteral("[,;\\t，、]"));
    if (!line.contains(separator))
        return {};
    const QStringList names = namesInLine(line);
    const auto isName = [](const QString& text) {
        const QString name = readTypedEntry(text).value_or(TypedEntry()).name;
        return name.size() > 1 && looksLikeName(name);
    };
    const bool isRow = isOnlyLine && !splitTypedRow(line).isEmpty();
    return isRow || std::ranges::all_of(names, isName) ? names : QStringList();
}

/// "Ava, Ben and Cy" is three people. Among other lines it must look like names, and like no row of a table.
void readRowsOfNames(std::vector<NumberedEntry>& entries, const QStringList& lines)
{
    std::vector<QStringList> rows;
    rows.reserve(entries.size());
    for (const NumberedEntry& each : entries)
        rows.push_back(namesInTypedLine(lines[each.line - 1], entries.size() == 1));
    std::vector<QStringList> filled = rows;
    std::erase(filled, QStringList());
    if (filled.empty() || hasColumns(filled))
        return;

    std::vector<NumberedEntry> people;
    for (int at = 0; at < count(entries); ++at) {
        if (rows[at].isEmpty())
            people.push_back(entries[at]);
        for (NumberedEntry& person : numberedEntries(rows[at]))
            people.push_back({entries[at].line, std::move(person.entry)});
    }
    entries = std::move(people);
}

ImportedTable tableOfEntries(const std::vector<NumberedEntry>& entries)
{
    ImportedTable table;
    QHash<QString, QString> spellings;
    QStringList cells;
    std::vector<Mark> marks;
    for (const NumberedEntry& each : entries) {
        cells += each.entry.rating;
        marks.push_back(readMark(each.entry.rating));
    }
    settleMarks(marks);
    const bool doubt = arePointsInDoubt(cells);
    for (const auto& [line, entry] : entries) {
        ImportedRow person{.name = entry.name, .leader = entry.leader};
        if (doubt && mayGroupThousands(entry.rating))
            person.unreadRating = entry.rating;
        else
            setMark(person, marks[table.people.size()]);
        for (const QString& tag : entry.tags) {
            QString& spelling = spellings[tag.toCaseFolded()];
            if (spelling.isEmpty()) {
                spelling = tag;
                table.columns.push_back({tag, ColumnKind::Tag});
            }
            person.cells.insert(spelling, tagValue);
        }
        table.people.push_back(std::move(person));
    }
    return table;
}

/// A line with several commas that was not read as several people.
int firstCrowdedLine(const std::vector<NumberedEntry>& entries)
{
    const int commas = entries.size() > 1 ? 2 : 1;
    const auto crowded =
        std::ranges::find_if(entries, [&](const NumberedEntry& each) { return each.entry.name.count(u',') >= commas; });
    return crowded == entries.end() ? 0 : crowded->line;
}

/// Among rated lines, an unrated first one may be a title, and "Ava, n/a" a rating that went into the name.
QString strayLineNote(const std::vector<NumberedEntry>& entries)
{
    const auto plainlyRated = [](const NumberedEntry& each) {
        return isRated(each) && !each.entry.name.contains(u',');
    };
    const auto rated = std::ranges::count_if(entries, plainlyRated);
    if (rated < 3 || rated * 2 <= count(entries))
        return {};
    const auto stray = std::ranges::find_if(entries, [&](const NumberedEntry& each) {
        const bool title = &each == &entries.front() && rated + 1 == count(entries);
        return each.entry.rating.isEmpty() && (title || each.entry.name.contains(u','));
    });
    if (stray == entries.end())
        return {};
    return Tr::tr("Line %1 is read as a person called “%2”, without a rating. Mend it if that is wrong.")
        .arg(QString::number(stray->line), stray->entry.name.left(40));
}

/// Captures the name and the number of "Ava 8", "Ava (8)" or "Ava - 8".
QRegularExpressionMatch matchLooseRating(const ImportedRow& person)
{
    static const QRegularExpression loose(
        QStringLiteral(R"(^(.{1,200}?)(?| ?[(\[]([0-9.,]+)[)\]]|(?: ?[-–—=] | [-–—=]| )([0-9.,]+))$)"));
    if (person.rating || !person.unreadRating.isEmpty() || person.name.isEmpty() || person.name.back().isLetter())
        return {};
    const QRegularExpressionMatch match = loose.match(person.name);
    return looksLikeNumber(match.captured(2)) ? match : QRegularExpressionMatch();
}

} // namespace

TypedList readTypedList(const QString& text)
{
    return readTypedList(typedLines(text));
}

TypedList readTypedList(const QStringList& lines)
{
    TypedList list;
    std::vector<NumberedEntry> entries = numberedEntries(lines);
    leaveOutFrame(entries, lines, list);
    readStarsAsBullets(entries, lines);
    readRowsOfNames(entries, lines);
    admitEntries(entries, list);
    return list;
}

void leaveOutFrame(std::vector<NumberedEntry>& entries, const QStringList& lines, TypedList& list)
{
    skipTitlesAndHeader(entries, lines, list);
    skipTotal(entries, lines, list);
}

void admitEntries(const std::vector<NumberedEntry>& entries, TypedList& list)
{
    const bool crowd = count(entries) > limits::maxPeople;
    list.table = crowd ? ImportedTable() : tableOfEntries(entries);
    if (crowd || count(list.table.columns) > limits::maxColumns) {
        list.table = {};
        list.problems = {crowd ? peopleLimitProblem(entries[limits::maxPeople].line) : tagLimitProblem()};
        list.tooLong = true;
        return;
    }
    for (int i = 0; i < count(entries); ++i) {
        list.lines.push_back(entries[i].line);
        if (const std::optional<QString> fault = faultOf(list.table.people[i]))
            list.problems.push_back({*fault, entries[i].line});
    }
    list.crowdedLine = firstCrowdedLine(entries);
    if (list.crowdedLine > 0)
        list.notes +=
            Tr::tr("Line %1 is read as one person. If it names several, give each a line.").arg(list.crowdedLine);
    QStringList noMarks;
    for (const ImportedRow& person : list.table.people) {
        if (!person.rating && !person.mark.isEmpty())
            noMarks += person.mark;
    }
    list.notes << noMarksNote(noMarks) << strayLineNote(entries) << yearsOrIdsNote(list.table)
               << namesakesNote(list.table);
    list.notes.removeAll(QString());
    list.looseRatings = !looseRatingsNote(list.table).isEmpty();
}

QStringList leftOutNotes(const std::vector<LeftOutLine>& lines)
{
    constexpr int mostNotes = 30;
    QStringList notes;
    for (int at = 0; at < std::min(count(lines), mostNotes); ++at) {
        notes += Tr::tr("Line %1, “%2”, is left out. %3")
                     .arg(QString::number(lines[at].line), lines[at].text.left(60), lines[at].reason);
    }
    if (count(lines) > mostNotes)
        notes += Tr::tr("Further lines that are left out: %L1.").arg(count(lines) - mostNotes);
    return notes;
}

QStringList toTypedLines(const ImportedTable& table)
{
    QSet<QString> tags;
    for (const Column& column : table.columns) {
        if (column.isTag())
            tags += column.name;
    }
    // Stars on every line would read as bullets.
    const bool needsMarkers = table.people.size() > 1 && std::ranges::all_of(table.people, &ImportedRow::leader);
    const auto ratingOf = [](const ImportedRow& person) { return typedRating(person); };
    QStringList cells;
    std::ranges::transform(table.people, std::back_inserter(cells), ratingOf);
    const bool doubt = arePointsInDoubt(cells);
    QStringList lines;
    for (const ImportedRow& person : table.people) {
        TypedEntry entry{person.name, ratingOf(person), person.leader, person.cells.keys()};
        if (doubt && person.rating && mayGroupThousands(entry.rating))
            entry.rating += u'0';
        entry.tags.removeIf([&](const QString& column) { return !tags.contains(column); });

        lines += (needsMarkers ? QStringLiteral("- ") : QString()) + writeTypedEntry(entry, lines.isEmpty());
    }
    return lines;
}

void setTypedRating(ImportedRow& person, const QString& text)
{
    setMark(person, readMark(text));
}

QString noMarksNote(QStringList words)
{
    for (QString& word : words)
        word = Tr::tr("“%1”").arg(word.left(40));
    words.removeDuplicates();
    return words.isEmpty() ? QString() : Tr::tr("People marked %1 have no rating.").arg(joinNames(words));
}

QString namesakesNote(const ImportedTable& table)
{
    QHash<QString, int> seen;
    QStringList shared;
    for (const ImportedRow& person : table.people) {
        if (person.name.isEmpty())
            continue;
        if (++seen[person.name.toCaseFolded()] == 2)
            shared += person.name.left(limits::maxNameLength);
    }
    if (shared.isEmpty())
        return {};
    std::ranges::stable_sort(shared);
    return Tr::tr("%1 are on the list more than once. Each counts as a person.", nullptr, count(shared))
        .arg(joinNames(shared, 3));
}

QString looseRatingsNote(const ImportedTable& table)
{
    QStringList stems;
    QString example;
    for (const ImportedRow& person : table.people) {
        if (const QRegularExpressionMatch match = matchLooseRating(person); match.hasMatch()) {
            stems += match.captured(1);
            if (example.isEmpty())
                example = person.name;
        }
    }
    const auto rated =
        std::ranges::count_if(table.people, [](const ImportedRow& each) { return each.rating.has_value(); });
    if (!stems.isEmpty() && rated * 2 > count(table.people))
        return Tr::tr("“%1” ends in a number, which is not read as a rating.").arg(example);
    // "Player 1", "Player 2" and so on are told apart by nothing but their numbers.
    if (count(stems) * 2 <= count(table.people) || stems.count(stems.first()) == stems.size())
        return {};
    return Tr::tr("Most names end in a number, as “%1” does. The numbers are not read as ratings.").arg(example);
}

ImportedTable withLooseRatingsRead(ImportedTable table)
{
    for (ImportedRow& person : table.people) {
        if (const QRegularExpressionMatch match = matchLooseRating(person); match.hasMatch()) {
            setTypedRating(person, match.captured(2));
            person.name = match.captured(1);
        }
    }
    return table;
}

} // namespace fairteams
