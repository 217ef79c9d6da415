#include "core/read/list/PastedList.h"

#include "core/base/Limits.h"
#include "core/base/Names.h"
#include "core/base/Tr.h"
#include "core/model/Words.h"
#include "core/read/list/BrokenCells.h"
#include "core/read/list/ChatLog.h"
#include "core/read/list/ListHeadings.h"
#include "core/read/list/ListRatings.h"
#include "core/read/list/NameRuns.h"
#include "core/read/list/Remarks.h"
#include "core/read/list/SetOffTitles.h"
#include "core/read/list/Signups.h"
#include "core/read/list/TeamSections.h"
#include "core/read/list/Ticks.h"

#include <QSet>

#include "core/read/NameTails.h"
#include <algorithm>

namespace fairteams {

namespace {

/// Room for the titles, headings and empty places around the most people.
constexpr int mostOtherLines = 2'000;

/// Takes off what a chat adds to a name: bold, strikes and "(out)".
void readChatMarks(Signup& signup)
{
    static const QRegularExpression struck = typedPattern(R"(^~++([^~]++)~++.{0,60}$)");
    static const QRegularExpression bold = typedPattern(R"(^([*_])([^*_\s][^*_]*+)\1(?![*\p{L}]))");
    static const QRegularExpression remark =
        typedPattern(R"( ?(?|\(([^()]{1,30}+)\)|\[([^\[\]]{1,30}+)\]| [-–—] (\D{1,30}+))$)");
    QString& text = signup.text = signup.text.trimmed();
    if (text.contains(u'“'))
        return;
    if (text.contains(struck) || text.contains(u'\u0336'))
        signup.absent = true;
    text.replace(struck, QStringLiteral("\\1")).remove(u'\u0336').replace(bold, QStringLiteral("\\2"));
    const QRegularExpressionMatch match = remark.match(text);
    if (match.capturedStart() > 0 && saysNotComing(wordKey(match.captured(1)))) {
        text.truncate(match.capturedStart());
        signup.absent = true;
    }
}

void takeGuests(std::vector<Signup>& signups, PastedList& list)
{
    static const QRegularExpression plus =
        typedPattern(R"(^([^:]{0,200}[^\s,;:(+]) ?\(?\+ ?([1-9])\)?(?: \([^()]*+\))?$)");
    QSet<QString> names;
    for (const Signup& signup : signups)
        names += signup.text.toCaseFolded();
    for (Signup& signup : signups) {
        const QRegularExpressionMatch match =
            signup.text.contains(u'+') ? plus.match(signup.text) : QRegularExpressionMatch();
        // Where the host has a line too, this one is the guest's own.
        if (!match.hasMatch() || !looksLikeName(match.captured(1)) || names.contains(match.captured(1).toCaseFolded()))
            continue;
        signup.text = match.captured(1);
        if (!signup.absent)
            list.guests.push_back({signup.text, match.captured(2).toInt()});
    }
}

/// One heading over everyone who plays is a title.
void dropSharedTag(std::vector<Signup>& signups)
{
    const auto differs = [&](const Signup& each) { return !each.absent && each.tag != signups.front().tag; };
    if (std::ranges::none_of(signups, differs)) {
        for (Signup& signup : signups)
            signup.tag.clear();
    }
}

/// Each entry's line is the position of its signup, counted from 1.
std::vector<NumberedEntry> entriesOf(const std::vector<Signup>& signups, const QStringList& texts)
{
    std::vector<NumberedEntry> entries;
    for (int at = 0; at < count(signups); ++at) {
        std::optional<TypedEntry> entry = readTypedEntry(texts[at]);
        if (entry && !signups[at].tag.isEmpty())
            entry->tags += signups[at].tag;
        if (entry)
            entries.push_back({at + 1, std::move(*entry)});
    }
    return entries;
}

/// Makes a column of one text of the signups, if anyone has it. `origins` has each person's signup.
void addSignupColumn(const QString& title, QString Signup::*text, const std::vector<const Signup*>& origins,
                     ImportedTable& table)
{
    bool used = false;
    for (int at = 0; at < count(table.people); ++at) {
        if (const QString& cell = origins[at]->*text; !cell.isEmpty()) {
            table.people[at].cells.insert(title, cell);
            used = true;
        }
    }
    if (used && std::ranges::count(table.columns, title, &Column::name) == 0)
        table.columns.push_back({title});
}

/// Gives the position of each person's signup.
std::vector<int> admitSignups(const std::vector<Signup>& signups, const QStringList& lines, bool marked,
                              PastedList& list)
{
    QStringList texts;
    std::ranges::transform(signups, std::back_inserter(texts), &Signup::text);
    list.ratingsInWords = spellOutRatings(texts);
    std::vector<NumberedEntry> entries = entriesOf(signups, texts);
    std::vector<const Signup*> origins;
    for (NumberedEntry& each : entries) {
        origins.push_back(&signups[each.line - 1]);
        each.line = origins.back()->line;
    }
    const auto sharesLine = [](const NumberedEntry& a, const NumberedEntry& b) { return a.line == b.line; };
    if (!marked && std::ranges::adjacent_find(entries, sharesLine) == entries.end()) {
        leaveOutFrame(entries, lines, list);
        std::erase_if(origins, [&](const Signup* each) {
            return !std::ranges::binary_search(entries, each->line, {}, &NumberedEntry::line);
        });
    }
    admitEntries(entries, list);
    std::vector<int> positions;
    for (int at = 0; at < count(list.table.people); ++at) {
        ImportedRow& person = list.table.people[at];
        person.absent = origins[at]->absent;
        person.email = origins[at]->email;
        positions.push_back(static_cast<int>(origins[at] - signups.data()));
    }
    addSignupColumn(Tr::tr("Details"), &Signup::details, origins, list.table);
    addSignupColumn(noteColumnName(), &Signup::note, origins, list.table);
    return positions;
}

void admitTeams(TeamSections sections, const QStringList& lines, PastedList& list)
{
    readTicks(sections.signups);
    std::ranges::for_each(sections.signups, readChatMarks);
    takeRemarks(sections.signups);
    std::ranges::move(sections.leftOut, std::back_inserter(list.leftOut));
    const std::vector<int> positions = admitSignups(sections.signups, lines, true, list);
    list.teams = std::move(sections.teams);
    for (std::vector<int>& places : list.teams.rounds) {
        std::vector<int> ofPeople;
        ofPeople.reserve(positions.size());
        for (const int position : positions)
            ofPeople.push_back(places[position]);
        places = std::move(ofPeople);
    }
}

void admitPeople(const std::vector<MarkedLine>& marked, const QStringList& lines, PastedList& list)
{
    std::vector<Signup> signups = collectSignups(marked, list.leftOut);
    readTicks(signups);
    readAnswers(signups);
    std::ranges::for_each(signups, readChatMarks);
    takeGuests(signups, list);
    takeRemarks(signups);
    if (!isMarkedList(marked))
        leaveOutSetOffTitles(marked, signups, list.leftOut);
    dropSharedTag(signups);

    QStringList headings;
    QStringList tags;
    for (const int position : admitSignups(signups, lines, isMarkedList(marked), list)) {
        headings += signups[position].heading;
        tags += signups[position].tag;
    }
    tags.removeDuplicates();
    if (ImportedTeams teams = teamsCalled(headings); teams.names.size() > 1) {
        list.headings = std::move(teams);
        list.headings.tags = tags;
    }
}

QStringList firstLinesOf(const QString& text)
{
    constexpr int sampleSize = 20'000;
    const QString sample =
        text.size() > sampleSize ? text.first(std::max<qsizetype>(0, text.lastIndexOf(u'\n', sampleSize))) : text;
    return typedLines(sample);
}

/// A quick bound, so that a text far past the limit is not read first. A name brings at most three separators.
bool holdsFarTooMany(const QStringList& lines)
{
    qsizetype people = 0;
    for (const QString& line : lines) {
        const bool run = line.size() > limits::maxPeople;
        const qsizetype separators = run ? line.count(u',') + line.count(u';') + line.count(u'\t') : 0;
        people += QStringView(line).trimmed().isEmpty() ? 0 : 1 + separators / 3;
    }
    return people > limits::maxPeople + mostOtherLines;
}

} // namespace

PastedList readPastedList(const QString& text, int headerLine)
{
    PastedList list;
    std::optional<Problem> limit = textLimitProblem(text);
    QStringList lines = limit ? QStringList() : typedLines(text);
    if (holdsFarTooMany(lines))
        limit = peopleLimitProblem();
    if (limit) {
        list.problems = {*limit};
        list.tooLong = true;
        return list;
    }
    for (int at = 0; at < std::min(headerLine, count(lines)); ++at) {
        if (const QString line = tidied(std::exchange(lines[at], {})); readTypedEntry(line))
            list.leftOut.push_back(
                {at + 1, line,
                 at + 1 == headerLine ? Tr::tr("It is the header.") : Tr::tr("It stands above the header.")});
    }
    if (const std::optional<ChatReplies> replies = readChatReplies(lines)) {
        admitSignups(replies->senders, lines, true, list);
        list.notes += replies->notes;
        return list;
    }
    leaveOutEarlierCopies(lines, list.leftOut);
    joinBrokenCells(lines);
    const std::vector<MarkedLine> marked = markLines(lines);
    if (std::optional<TeamSections> sections = readTeamSections(marked)) {
        admitTeams(std::move(*sections), lines, list);
    } else {
        admitPeople(marked, lines, list);
        list.notes += sharedLineNotes(list);
    }
    std::ranges::stable_sort(list.leftOut, {}, &LeftOutLine::line);
    return list;
}

QStringList sharedLineNotes(const PastedList& list)
{
    const bool shareALine = !list.lines.empty() && list.lines.front() != list.lines.back() &&
                            std::ranges::adjacent_find(list.lines) != list.lines.end();
    return shareALine ? QStringList{Tr::tr("Names that share a line are read as one person each.")} : QStringList();
}

bool listsTeams(const QString& text)
{
    return readTeamSections(markLines(firstLinesOf(text))).has_value();
}

bool isFromAChat(const QString& text)
{
    return isChatLog(firstLinesOf(text));
}

bool isPlainlyAList(const QString& text)
{
    const std::vector<MarkedLine> lines = markLines(firstLinesOf(text));
    const bool marked = isMarkedList(lines);
    const std::vector<std::optional<ListHeading>> headings = findHeadings(lines, marked);
    QStringList plain;
    int cells = 0;
    int names = 0;
    for (int at = 0; at < count(lines); ++at) {
        const MarkedLine& line = lines[at];
        // "1<tab>Ava" and "1.<tab>Ava<tab>F<tab>7" are rows of a table, as is a header with tabs.
        const bool row = line.whole.count(u'\t') > 1 ||
                         (line.whole.contains(u'\t') &&
                          (line.marker == Marker::None || line.whole.section(u'\t', 0, 0).toInt() > 0));
        cells += int{row};
        names += int{line.marker != Marker::None && !row};
        if (!headings[at])
            plain += line.whole;
    }
    const auto isMail = [](const QString& line) { return !recipientsIn(line).empty(); };
    return (marked && names > 1 && cells == 0) || (!plain.isEmpty() && std::ranges::all_of(plain, isMail)) ||
           (!marked && isWrappedRun(plain));
}

std::vector<ImportedRow> guestPeople(const std::vector<Guests>& guests)
{
    std::vector<ImportedRow> people;
    for (const Guests& each : guests) {
        for (int guest = 1; guest <= each.number; ++guest) {
            people.push_back({.name = each.number == 1
                                          ? Tr::tr("Guest of %1").arg(each.host)
                                          : Tr::tr("Guest %1 of %2").arg(QString::number(guest), each.host)});
        }
    }
    return people;
}

} // namespace fairteams
