#include "core/read/table/TableHeader.h"

#include "core/model/Words.h"
#include "core/read/table/RatingCells.h"

#include <QRegularExpression>

#include <algorithm>

namespace fairteams {

namespace {

constexpr int plainNameScore = 6;

std::optional<Heading> plainHeading(const QString& key)
{
    static constexpr std::pair<Word, Heading> meanings[] = {
        {Word::Name, {Topic::Name, Match::Plain}},
        {Word::FirstName, {Topic::FirstName, Match::Plain}},
        {Word::LastName, {Topic::LastName, Match::Plain}},
        {Word::Person, {Topic::Name, Match::Role}},
        {Word::Rating, {Topic::Rating, Match::Plain}},
        {Word::Mark, {Topic::Mark, Match::Plain}},
        {Word::Leader, {Topic::Leader, Match::Plain}},
        {Word::Email, {Topic::Email, Match::Plain}},
        {Word::Status, {Topic::Status, Match::Plain}},
        {Word::Fact, {Topic::Fact, Match::Plain}},
        {Word::SecondSurname, {Topic::Fact, Match::Plain}},
        {Word::Infix, {Topic::Fact, Match::Plain}},
        {Word::Attendance, {Topic::Attendance, Match::Plain}},
        {Word::Attending, {Topic::Attendance, Match::Plain}},
        {Word::Absence, {Topic::Absence, Match::Plain}},
        {Word::Id, {Topic::Id, Match::Plain}},
    };
    for (const auto& [word, heading] : meanings) {
        if (isWord(word, key))
            return heading;
    }
    return std::nullopt;
}

Topic nameTopicWithin(const QString& key)
{
    // "First" and "last" say nothing of names in "First join" or "Last access".
    const bool named = hasWord(Word::Name, key);
    const QString sure = named ? key : QString(key).remove(QStringLiteral("first ")).remove(QStringLiteral("last "));
    const bool first = hasWord(Word::FirstName, sure) && (named || !sure.endsWith(u"first"));
    const bool last = hasWord(Word::LastName, sure) && (named || !sure.endsWith(u"last"));
    if (first != last)
        return first ? Topic::FirstName : Topic::LastName;
    return named || first ? Topic::Name : Topic::Unknown;
}

Topic topicWithin(const QString& key)
{
    const bool theirs = !hasWord(Word::NotTheirs, key);
    if (theirs && hasWord(Word::Email, key))
        return Topic::Email;
    if (const Topic topic = theirs ? nameTopicWithin(key) : Topic::Unknown; topic != Topic::Unknown)
        return topic;
    if (hasWord(Word::Attending, key))
        return Topic::Attendance;
    if (hasWord(Word::Status, key))
        return Topic::Status;
    if (hasWord(Word::Rating, key) || hasWord(Word::Mark, key))
        return Topic::Rating;
    if (hasWord(Word::Id, key))
        return Topic::Id;
    if (hasWord(Word::Fact, key))
        return Topic::Fact;
    return hasWord(Word::Graded, key) ? Topic::Rating : Topic::Unknown;
}

/// What one row would say as a header.
struct HeaderEvidence {
    std::optional<Match> names;
    int nameColumn = -1;
    bool email = false;
    bool rating = false;
    bool fact = false;
    bool id = false;
    bool number = false;
    bool address = false;

    bool hasSupport() const { return email || rating || fact; }
};

HeaderEvidence headerEvidence(const SheetRow& row)
{
    HeaderEvidence evidence;
    for (int column = 0; column < count(row.cells); ++column) {
        const QString& cell = row.cells[column];
        const bool address = cell.contains(u'@') && !cell.contains(u' ');
        const bool number = isNumberCell(cell);
        const Heading heading = address || number || cell.isEmpty() ? Heading() : headingOf(cell);
        const bool plain = heading.match == Match::Plain;
        // "Present" and "Absent" stand in cells as often as over them.
        const bool answer = heading.topic == Topic::Attendance || heading.topic == Topic::Absence;
        evidence.fact |= heading.isOfNames()
                             ? plain && evidence.names == Match::Plain
                             : plain && !answer && heading.topic != Topic::Rating && heading.topic != Topic::Email;
        if (heading.isOfNames() && evidence.names < heading.match) {
            evidence.names = heading.match;
            evidence.nameColumn = column;
        }
        evidence.email |= heading.topic == Topic::Email;
        evidence.rating |= plain && heading.topic == Topic::Rating;
        evidence.id |= heading.topic == Topic::Id;
        evidence.number |= number;
        evidence.address |= address;
    }
    return evidence;
}

/// "Student" down a column of roles is no header.
bool recursNearby(const Worksheet& sheet, int at, int column)
{
    const auto same = [&](int other) {
        return other >= 0 && other < count(sheet.rows) && sheet.rows[other].cell(column) == sheet.rows[at].cell(column);
    };
    return same(at - 1) || same(at + 1);
}

int headerScore(const Worksheet& sheet, int at)
{
    const SheetRow& row = sheet.rows[at];
    const HeaderEvidence evidence = headerEvidence(row);
    const int support = 2 * int{evidence.email} + 2 * int{evidence.rating} + int{evidence.fact};
    if (evidence.address || (evidence.number && (!evidence.names || support == 0) && evidence.names != Match::Plain))
        return 0;
    if (!evidence.names)
        return row.filled() > 1 && (evidence.email || evidence.rating || (evidence.id && at < 3)) && at < 10
                   ? std::max(1, support)
                   : 0;
    // One word alone, or a word that is no plain header, may well be a person further down.
    const bool alone = row.filled() == 1;
    if (evidence.names == Match::Plain)
        return at < 10 || !alone ? plainNameScore + support : 0;
    if (recursNearby(sheet, at, evidence.nameColumn) || (alone && (at > 0 || evidence.names == Match::Partial)))
        return 0;
    const bool atTop = std::all_of(sheet.rows.begin(), sheet.rows.begin() + at,
                                   [&](const SheetRow& above) { return above.filled() < row.filled(); });
    if (!atTop && support <= 0)
        return 0;
    return (evidence.names == Match::Role ? 4 : 3) + support;
}

} // namespace

Heading headingOf(const QString& header)
{
    static const QRegularExpression remark(
        QStringLiteral(R"(\([^()]*\)|\[[^\[\]]*\]|\d+ ?(?:-|–|to|bis|à|a) ?\d+$|(?:/|out of|sur|von) ?\d+$)"));
    constexpr int longestHeader = 200;
    const QString key = wordKey(header);
    if (const std::optional<Heading> heading = plainHeading(key))
        return *heading;
    const bool remarked = header.contains(u'(') || header.contains(u'[') || (!key.isEmpty() && key.back().isDigit());
    const auto bare = remarked ? plainHeading(wordKey(header.left(longestHeader).remove(remark))) : std::nullopt;
    if (bare && !hasWord(Word::NotTheirs, key))
        return *bare;
    // A register counts its pupils in the header, and a form numbers a second "Name".
    if (key.section(u' ', 0, 0).toInt() > 1 && isWord(Word::Person, key.section(u' ', 1)))
        return {Topic::Name, Match::Role};
    if (remarked && isWord(Word::Name, key.chopped(key.isEmpty() ? 0 : 1).trimmed()))
        return {Topic::Name, Match::Partial};
    return {topicWithin(key), Match::Partial};
}

HeaderGuess findKnownHeader(const Worksheet& sheet)
{
    // A "Name" in a preamble has the real header close behind. Further down, another table begins.
    constexpr int preambleRows = 8;
    HeaderGuess best;
    for (int at = 0; at < std::min(count(sheet.rows), headerSearchRows); ++at) {
        if (best.score >= plainNameScore && at > best.row + preambleRows)
            break;
        if (const int score = headerScore(sheet, at); score > best.score)
            best = {at, score};
    }
    return best;
}

bool isClearHeader(const SheetRow& row)
{
    const HeaderEvidence evidence = headerEvidence(row);
    return evidence.names == Match::Plain && evidence.hasSupport() && !evidence.address;
}

} // namespace fairteams
