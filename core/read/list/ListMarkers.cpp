#include "core/read/list/ListMarkers.h"

#include "core/base/Problem.h"
#include "core/model/Marks.h"
#include "core/model/Rating.h"
#include "core/model/Words.h"
#include "core/read/list/ChatLog.h"
#include "core/read/list/NameRuns.h"
#include "core/read/list/Ticks.h"
#include "core/read/list/TypedListLine.h"

#include <QHash>

#include <algorithm>

namespace fairteams {

namespace {

/// How surely the start of a line is a number of the list.
enum class Numbering {
    None,
    Spaced, ///< "1 Ava", "5"
    Loose,  ///< "1-Ava", "1: Ava"
    Plain,  ///< "1. Ava", "1) Ava"
};

struct NumberedStart {
    int at = 0; ///< A position among the lines.
    Numbering style = Numbering::None;
    int number = 0;
    QString rest = {};
};

NumberedStart numberedStart(const QString& line, int at)
{
    static const QRegularExpression start = typedPattern(
        R"(^[#(\[]?([0-9]{1,5})(?:([.)\]°º]++-?(?!\d)|\x{20E3}[.)-]?|\t(?=[\p{L}*]))|( ?[-–—:/](?! ?\d))| (?=[\p{L}*~])|$)\s*+)");
    static const QRegularExpression innerKeycap = typedPattern(R"((?<=\d)\x{FE0F}?\x{20E3}(?=\d)|(?<=\d)\x{FE0F})");
    if (line.front().isLetter())
        return {};
    const QString text = QString(line).replace(QStringLiteral("🔟"), QStringLiteral("10\u20E3")).remove(innerKeycap);
    const QRegularExpressionMatch match = start.match(text);
    if (!match.hasMatch())
        return {};
    Numbering style = Numbering::Spaced;
    if (match.hasCaptured(2))
        style = Numbering::Plain;
    else if (match.hasCaptured(3))
        style = Numbering::Loose;
    return {at, style, match.captured(1).toInt(), text.sliced(match.capturedLength())};
}

/// "1. Ava   4. Dev", from two columns or from a chat that lost its line ends.
QStringList numberedParts(const QString& line)
{
    static const QRegularExpression first = typedPattern(R"(^\d{1,3}[.)]\s?\p{L})");
    static const QRegularExpression next = typedPattern(R"((?<![:,;])[,;]?\s(?=\d{1,3}[.)]\s?\p{L}))");
    if (!line.contains(first))
        return {line};
    const QStringList parts = line.split(next);
    const bool rising = parts.size() > 1 && numberedStart(parts[1], 0).number > numberedStart(parts[0], 0).number;
    return rising && (parts.size() > 2 || line.contains(u'\t') || looksLikeName(numberedStart(parts[1], 0).rest))
               ? parts
               : QStringList{line};
}

std::vector<MarkedLine> filledLines(const QStringList& lines)
{
    std::vector<MarkedLine> filled;
    bool afterBlank = true;
    for (int at = 0; at < count(lines); ++at) {
        const QString line = withoutChatStamp(tidiedKeepingTabs(lines[at]));
        // Empty cells, rules and fences part blocks as blank lines do.
        const bool blank = line.isEmpty() || (!line.front().isLetterOrNumber() && line.size() < 200 &&
                                              !line.startsWith(u'(') && !readTypedEntry(line));
        if (blank) {
            afterBlank = true;
            continue;
        }
        for (const QString& part : numberedParts(line))
            filled.push_back({at + 1, part, part, Marker::None, 0, std::exchange(afterBlank, false)});
        afterBlank = false;
    }
    return filled;
}

/// Drops the starts that only look like numbers of the list, because they fit into no count.
void dropStrayNumbers(std::vector<NumberedStart>& starts)
{
    const auto follows = [](const NumberedStart& a, const NumberedStart& b) {
        return b.number == a.number + 1 && a.style == b.style;
    };
    const auto run = std::ranges::adjacent_find(starts, follows);
    const bool counted = run != starts.end() &&
                         std::ranges::any_of(starts, [](const NumberedStart& each) { return !each.rest.isEmpty(); });
    const Numbering usual = counted ? run->style : Numbering::Plain;
    const bool fromOne = counted && run->number == 1;
    const auto jumps = [](const NumberedStart& a, const NumberedStart& b) { return b.number > a.number + 1; };
    const bool unbroken = std::adjacent_find(run, starts.end(), jumps) == starts.end();
    std::vector<NumberedStart> kept;
    for (auto start = starts.begin(); start != starts.end(); ++start) {
        const int last = kept.empty() ? 0 : kept.back().number;
        const bool next = start->number == last + 1 || (start->number == 1 && start->style == usual);
        // A date or "5-a-side" above the list, unless it is a person who was moved up.
        const bool above =
            fromOne && start < run && start->number != 1 && run - starts.begin() < 3 &&
            (start->style != usual || !looksLikeName(start->rest) || (start->number > count(starts) && unbroken));
        const bool sure =
            start->style == Numbering::Plain || (start->style == Numbering::Loose && usual == Numbering::Loose);
        if (!above && (sure || (fromOne && next && (start >= run || start->style == usual))))
            kept.push_back(*start);
    }
    starts = std::move(kept);
}

/// Takes the emoji off "🧤1. Ava", where such numbers count up. That of a date stands alone.
void dropEmojiBeforeNumbers(std::vector<MarkedLine>& lines)
{
    static const QRegularExpression emoji =
        typedPattern(R"(^[\p{So}\p{Sk}\x{FE0F}\x{200D}\x{1F300}-\x{1FAFF}]++ ?(?=(\d{1,3})(?:[.)]| ?[-–] )(?!\d)))");
    std::vector<NumberedStart> starts;
    for (int at = 0; at < count(lines); ++at) {
        if (const QRegularExpressionMatch match = emoji.match(lines[at].whole); match.hasMatch())
            starts.push_back(
                {at, Numbering::Plain, match.captured(1).toInt(), lines[at].whole.sliced(match.capturedLength())});
    }
    const auto countsOn = [&](int at) {
        return at > 0 && at < count(starts) && starts[at].number == starts[at - 1].number + 1;
    };
    for (int at = 0; at < count(starts); ++at) {
        const bool restarts = starts[at].number == 1 && starts.size() > 1;
        if (!restarts && !countsOn(at) && !countsOn(at + 1))
            continue;
        MarkedLine& line = lines[starts[at].at];
        // A cross still says who is out.
        const QString cross = hasCross(line.whole) ? QStringLiteral(" ❌") : QString();
        line.whole = starts[at].rest + cross;
        line.text = line.whole;
    }
}

void markNumbers(std::vector<MarkedLine>& lines)
{
    std::vector<NumberedStart> starts;
    for (int at = 0; at < count(lines); ++at) {
        if (NumberedStart start = numberedStart(lines[at].whole, at); start.style != Numbering::None)
            starts.push_back(std::move(start));
    }
    dropStrayNumbers(starts);
    for (const NumberedStart& start : starts) {
        lines[start.at].marker = Marker::Number;
        lines[start.at].number = start.number;
        lines[start.at].text = start.rest;
    }
}

/// A star or an emoji is a bullet only where it starts a run of lines with no other name among or below them.
bool startsWholeRun(const std::vector<MarkedLine>& lines, const QString& sign)
{
    const auto has = [&](const MarkedLine& line) { return line.whole.startsWith(sign); };
    const auto first = std::ranges::find_if(lines, has);
    const auto isOther = [&](const MarkedLine& line) { return !has(line) && !line.opensBlock && holdsName(line); };
    const auto signs = std::ranges::count_if(lines, has);
    if (sign.startsWith(u'*') &&
        std::ranges::all_of(lines, [](const MarkedLine& line) { return line.whole.startsWith(u'*'); }))
        return lines.size() > 1;
    return sign != u"*" && signs > 2 && std::none_of(first, lines.end(), isOther);
}

void markBullets(std::vector<MarkedLine>& lines)
{
    static const QRegularExpression bullet = typedPattern(
        R"(^(?:([a-z]\)\s++|[-–—](?:\s++|(?=[\p{L}*]))|[•◦▪▫‣⁃·●○■□☐\x{F0B7}]\x{FE0F}?\s*+)|\* |\*(?=[^*]++$)|\p{So}\x{FE0F}?\s*+))");
    constexpr int mostSigns = 50;
    QHash<QString, bool> signs;
    for (MarkedLine& line : lines) {
        const QRegularExpressionMatch match =
            line.marker == Marker::None ? bullet.match(line.whole) : QRegularExpressionMatch();
        const QString sign = match.captured() == u"* " ? match.captured() : match.captured().trimmed();
        if (match.hasMatch() && !match.hasCaptured(1) && !signs.contains(sign) && signs.size() < mostSigns)
            signs.insert(sign, startsWholeRun(lines, sign));
        if (match.hasCaptured(1) || signs.value(sign)) {
            line.marker = Marker::Bullet;
            line.text = line.whole.sliced(match.capturedLength());
        }
    }
}

/// Where some lines start with a tick and some with a cross, both are markers. They stay in the text, for what they
/// say.
void markTicksAndCrosses(std::vector<MarkedLine>& lines)
{
    const auto ticked = [](const MarkedLine& line) { return hasTick(line.whole.left(2)); };
    const auto crossed = [](const MarkedLine& line) { return hasCross(line.whole.left(2)); };
    if (std::ranges::none_of(lines, ticked) || std::ranges::none_of(lines, crossed))
        return;
    const auto isBareName = [&](const MarkedLine& line) {
        return !line.opensBlock && !ticked(line) && !crossed(line) && holdsName(line);
    };
    // Those who have not answered yet have no sign, and are on the list too.
    const Marker marker = std::ranges::any_of(lines, isBareName) ? Marker::None : Marker::Bullet;
    for (MarkedLine& line : lines) {
        const bool heading = line.whole.endsWith(u':') || isReplyCell(line.whole.section(u'(', 0, 0));
        if (line.marker != Marker::Number && !heading && (ticked(line) || crossed(line))) {
            line.marker = marker;
            line.text = line.whole;
        }
    }
}

/// Beside numbered names, bulleted sentences are the rules of the game, and the other way round.
void unmarkProse(std::vector<MarkedLine>& lines)
{
    const auto holdsMostlyNames = [&](Marker marker) {
        int balance = 0;
        for (const MarkedLine& line : lines) {
            if (line.marker == marker && !line.text.isEmpty())
                balance += holdsName(line) ? 1 : -1;
        }
        return balance > 0;
    };
    const bool numbers = holdsMostlyNames(Marker::Number);
    if (numbers == holdsMostlyNames(Marker::Bullet))
        return;
    for (MarkedLine& line : lines) {
        if (line.marker == (numbers ? Marker::Bullet : Marker::Number) && !line.text.isEmpty() && !holdsName(line))
            line = {line.line, line.whole, line.whole, Marker::None, 0, line.opensBlock};
    }
}

} // namespace

std::vector<MarkedLine> markLines(const QStringList& lines)
{
    std::vector<MarkedLine> marked = filledLines(lines);
    dropEmojiBeforeNumbers(marked);
    markNumbers(marked);
    markBullets(marked);
    markTicksAndCrosses(marked);
    unmarkProse(marked);
    return marked;
}

bool isMarkedList(const std::vector<MarkedLine>& lines)
{
    int marked = 0;
    int names = 0;
    bool fromOne = false;
    for (const MarkedLine& line : lines) {
        marked += int{line.marker != Marker::None};
        if (line.number == 1)
            fromOne = true;
        names += int{line.marker == Marker::None && looksLikeName(line.text) && !saysNotComing(wordKey(line.text))};
    }
    // A title and a place can look like names too.
    return marked > 1 && (fromOne ? names <= marked + 2 : names < marked);
}

bool holdsName(const MarkedLine& line)
{
    static const QRegularExpression extras =
        typedPattern(R"([*~_\p{So}\p{Sk}\x{FE0F}\x{200D}]|\([^()]{0,30}+\)|\+ ?\d$| \d{1,3}/\d{1,3}$)");
    const TypedEntry entry = readTypedEntry(QString(line.text).remove(extras)).value_or(TypedEntry());
    return looksLikeName(entry.name) && (entry.rating.isEmpty() || looksLikeMark(entry.rating));
}

} // namespace fairteams
