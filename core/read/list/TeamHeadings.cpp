#include "core/read/list/TeamHeadings.h"

#include "core/base/Tr.h"
#include "core/model/Words.h"
#include "core/read/TeamNames.h"
#include "core/read/list/NameRuns.h"
#include "core/read/list/TypedListLine.h"
#include <QRegularExpression>
#include <algorithm>

namespace fairteams {
namespace {

constexpr int longestHeading = 260;

/// A line that could be a heading, taken apart.
struct Candidate {
    TeamHeading heading = {};
    bool setOff = false; ///< By a colon, bold type or a #.
    bool named = false;  ///< Its words say that it is a team.
};

/// Takes "(Red, Hall)", "(total 12, average 4)" and "(5 people)" off the name.
void readBrackets(TeamHeading& heading, bool own)
{
    static const QRegularExpression last = typedPattern(R"( ?\(([^()]*+)\)$)");
    static const QRegularExpression figures =
        typedPattern(R"(^(?:\p{L}++ [\d.,’' -]++(?:(?<=, )|$)){2}$|^\d++(?: \p{L}++)?$)");
    // "Data (2)" is how we tell two names apart.
    const auto isNumberOfNamesake = [&](const QString& inside) { return own && inside.toInt() > 0; };

    QRegularExpressionMatch match = last.match(heading.name);
    if (match.capturedStart() > 0 && match.captured(1).contains(figures) && !isNumberOfNamesake(match.captured(1))) {
        heading.name.truncate(match.capturedStart());
        match = last.match(heading.name);
    }
    if (match.capturedStart() <= 0 || isNumberOfNamesake(match.captured(1)))
        return;
    QStringList words = match.captured(1).split(QStringLiteral(", "));
    if (isColourName(words.first()))
        heading.colour = words.takeFirst();
    else if (!own)
        return;
    heading.room = words.join(QStringLiteral(", "));
    heading.name.truncate(match.capturedStart());
}

TeamHeading::Kind kindOf(const QString& name, bool own)
{
    using enum TeamHeading::Kind;
    if (name == Tr::tr("Not in a team yet"))
        return Waiting;
    if (own && QStringList{Tr::tr("Games"), Tr::tr("Table", "of results"), Tr::tr("Rules")}.contains(name))
        return NoPeople;
    return name != Tr::tr("Bench") && (name == Tr::tr("Not playing") || saysNotComing(wordKey(name))) ? Absent : Team;
}

/// The people after "Group 1:". A number there is a rating, and one word may be the team's own name.
std::optional<QStringList> peopleAfterColon(const QString& rest, bool standsOverNames)
{
    const QStringList people = namesInRun(rest);
    const auto isPerson = [](const QString& text) { return holdsName({0, text, text}); };
    if (!std::ranges::any_of(people, isPerson) || (people.size() == 1 && standsOverNames))
        return std::nullopt;
    return people;
}

std::optional<Candidate> candidateAt(const std::vector<MarkedLine>& lines, int at, bool own)
{
    static const QRegularExpression decoration = typedPattern(R"(^(?:#++ |[^\p{L}\d“"'(]++)|(?:[ :]*+[*_=#-]++)++$)");
    static const QRegularExpression parting = typedPattern(R"([*_]*+(?::[*_]*+| [-–—=] |\t))");
    const MarkedLine& line = lines[at];
    const bool hasNext = at + 1 < count(lines) && !lines[at + 1].opensBlock;

    Candidate candidate;
    TeamHeading& heading = candidate.heading;
    if (own) {
        if (line.marker != Marker::None)
            return std::nullopt;
        heading.name = line.text;
    } else {
        const QRegularExpressionMatch part = parting.match(line.text);
        const QString head = part.hasMatch() ? line.text.left(part.capturedStart()) : line.text;
        const QString rest = part.hasMatch() ? line.text.mid(part.capturedEnd()).trimmed() : QString();
        heading.name = QString(head).remove(decoration).trimmed();
        candidate.setOff = part.hasMatch() || heading.name != head;
        const bool overNames = hasNext && !lines[at + 1].text.contains(parting) && !hasTeamWord(lines[at + 1].text);
        if (const std::optional<QStringList> people = peopleAfterColon(rest, overNames))
            heading.people = *people;
        else if (!rest.isEmpty() && hasTeamWord(heading.name) && rest.front().isLetter())
            heading.name = line.text;
        else if (!rest.isEmpty())
            return std::nullopt;
    }
    if (heading.name.isEmpty() || heading.name.size() > longestHeading)
        return std::nullopt;

    readBrackets(heading, own);
    heading.kind = kindOf(heading.name, own);
    const bool marksOff = candidate.setOff || line.opensBlock || (hasNext && lines[at + 1].marker != line.marker);
    candidate.named =
        hasTeamWord(heading.name) || ((isColourName(heading.name) || !heading.colour.isEmpty()) && marksOff);
    return candidate;
}

/// Without blank lines or colons, "Red", "Blue" and "Yellow" are still nobody's names, where "Green" and "Brown" are.
bool isPlainColour(const QString& name)
{
    return isWord(Word::PlainColour, wordKey(name));
}

/// Whether each block is one word over several whole names, as "Pricing" over "Anna Schmidt" and "Ben Cole" is.
bool hasTopicsOverWholeNames(const std::vector<MarkedLine>& lines)
{
    for (int at = 0; at < count(lines); ++at) {
        const MarkedLine& line = lines[at];
        if (!looksLikeName(line.whole) || line.opensBlock == line.whole.contains(u' '))
            return false;
        const bool hasTwoBelow = at + 2 < count(lines) && !lines[at + 1].opensBlock && !lines[at + 2].opensBlock;
        if (line.opensBlock &&
            (!hasTwoBelow || isWord(Word::Group, wordKey(line.whole)) || isWord(Word::Coming, wordKey(line.whole))))
            return false;
    }
    return true;
}

bool standsOverPeople(const std::vector<MarkedLine>& lines, const std::vector<std::optional<Candidate>>& candidates,
                      int at)
{
    if (!candidates[at]->heading.people.isEmpty())
        return true;
    return at + 1 < count(lines) && !(candidates[at + 1] && candidates[at + 1]->named);
}

} // namespace

bool isOwnText(const std::vector<MarkedLine>& lines)
{
    int paragraphs = 0;
    for (int at = 0; at < count(lines); ++at) {
        const MarkedLine& line = lines[at];
        if (!line.opensBlock) {
            if (!line.whole.startsWith(u"- "))
                return false;
            continue;
        }
        if (line.marker != Marker::None || line.whole.endsWith(u':') || line.whole.contains(u'*') ||
            isWord(Word::Group, wordKey(line.whole)))
            return false;
        const bool hasItems = at + 1 < count(lines) && !lines[at + 1].opensBlock;
        paragraphs += hasItems && kindOf(line.whole, true) == TeamHeading::Kind::Team ? 1 : 0;
    }
    return paragraphs > 1;
}

std::vector<std::optional<TeamHeading>> findTeamHeadings(const std::vector<MarkedLine>& lines)
{
    const bool own = isOwnText(lines);
    std::vector<std::optional<Candidate>> candidates;
    int plainColours = 0;
    for (int at = 0; at < count(lines); ++at) {
        candidates.push_back(candidateAt(lines, at, own));
        plainColours += candidates.back() && isPlainColour(candidates.back()->heading.name) ? 1 : 0;
    }
    for (std::optional<Candidate>& each : candidates) {
        if (each && plainColours > 1 && isColourName(each->heading.name))
            each->named = true;
    }

    if (hasTopicsOverWholeNames(lines)) {
        for (int at = 0; at < count(lines); ++at) {
            if (std::optional<Candidate>& each = candidates[at]; each && lines[at].opensBlock)
                each->named = true;
        }
    }

    std::vector<std::optional<TeamHeading>> headings(lines.size());
    int teams = 0;
    for (int at = 0; at < count(lines); ++at) {
        if (!candidates[at])
            continue;
        const Candidate& candidate = *candidates[at];
        const bool hasItems = at + 1 < count(lines) && !lines[at + 1].opensBlock;
        const bool isTeam = own ? hasItems : candidate.named && standsOverPeople(lines, candidates, at);
        // Once teams have begun, one without people counts too, and so does a heading that is set off.
        const bool setOff =
            candidate.setOff && !lines[at].text.startsWith(u'*') && lines[at].marker == Marker::None &&
            (lines[at].opensBlock || candidate.heading.people.size() > 1 || lines[at].text.endsWith(u':'));
        const bool special =
            candidate.heading.kind != TeamHeading::Kind::Team || candidate.heading.name == Tr::tr("Bench");
        const bool follows = teams > 0 && (candidate.named || (!own && (setOff || (special && lines[at].opensBlock))));
        if (isTeam || follows)
            headings[at] = candidate.heading;
        teams += isTeam && !special ? 1 : 0;
    }
    if (teams < 2)
        headings.clear();
    return headings;
}

} // namespace fairteams
