#include "core/read/list/ListHeadings.h"

#include "core/base/Problem.h"
#include "core/model/Marks.h"
#include "core/model/Rating.h"
#include "core/model/Words.h"
#include "core/read/list/NameRuns.h"
#include "core/read/list/TypedListLine.h"

#include <algorithm>

namespace fairteams {

namespace {

/// A line that could be a heading, without its decoration.
struct HeadingShape {
    QString words = {};
    QString key = {};
    QString rest = {}; ///< What follows a colon.
    bool colon = false;
    bool bold = false;
    bool counted = false; ///< It ends in the number of its people: "Going (3)".

    bool isSetOff() const { return rest.isEmpty() && (colon || bold); }
};

HeadingShape headingShapeOf(const MarkedLine& line)
{
    static const QRegularExpression bold = typedPattern(R"(^[^\p{L}\d]{0,8}?(?:#++ |([*_=]|--)[^:]*\1[^\p{L}\d]*+$))");
    static const QRegularExpression decoration =
        typedPattern(R"(\([^()]*+\)|\[[^\[\]]*+\]|[^\p{L}\p{M}\d'’/& -]|\x{FE0F})");
    static const QRegularExpression dashes = typedPattern("^[- ]++|[- ]++$");
    static const QRegularExpression tally = typedPattern(R"(\p{L}{2} ?\(\d{1,5}\)$)");
    constexpr int longestHeading = 60;
    const QString head = line.text.section(u':', 0, 0);
    if (line.marker != Marker::None || head.size() > longestHeading || head.contains(u'“') || head.startsWith(u'~'))
        return {};
    const QString words = QString(head).remove(decoration).remove(dashes).simplified();
    const QString rest = line.text.section(u':', 1).remove(u'*').trimmed();
    const bool bare = std::ranges::none_of(rest, [](QChar c) { return c.isLetterOrNumber(); });
    return {words,
            wordKey(words),
            bare ? QString() : rest,
            head.size() < line.text.size(),
            head.contains(bold),
            head.contains(tally)};
}

QString tagOfHeading(const HeadingShape& shape)
{
    static const QRegularExpression gap = typedPattern(R"([^\w\p{M}]++)");
    const bool plain = isWord(Word::Person, shape.key) || isWord(Word::Name, shape.key) ||
                       isWord(Word::Coming, shape.key) || isWord(Word::Attendance, shape.key) ||
                       isWord(Word::Yes, shape.key);
    const QString tag = QString(shape.words).replace(gap, QStringLiteral("-"));
    const std::optional<TypedEntry> typed = readTypedEntry(QStringLiteral("A #") + tag);
    return plain || shape.words.count(u' ') > 2 || !typed || typed->tags != QStringList{tag} ? QString() : tag;
}

class HeadingFinder
{
public:
    HeadingFinder(const std::vector<MarkedLine>& lines, bool markedList)
        : m_lines(lines)
        , m_markedList(markedList)
    {
        for (const MarkedLine& line : lines) {
            m_shapes.push_back(headingShapeOf(line));
            if (!m_rated)
                m_rated = looksLikeMark(readTypedEntry(line.text).value_or(TypedEntry()).rating);
        }
        for (int at = 0; at < count(lines); ++at) {
            m_blocks += int{lines[at].opensBlock};
            m_openers += int{markedList ? opensMarkedRun(at) : lines[at].opensBlock && standsOverNames(at)};
        }
    }

    /// Lines are asked about in order.
    std::optional<ListHeading> headingAt(int at)
    {
        const HeadingShape& shape = m_shapes[at];
        std::optional<ListHeading> heading;
        if (!shape.words.isEmpty())
            heading = shape.rest.isEmpty() ? headingOver(at) : headingBefore(shape);
        if (!m_peopleAbove)
            m_peopleAbove = m_markedList ? m_lines[at].marker != Marker::None : !heading;
        if (heading)
            m_headed = true;
        if (heading && !heading->absent)
            heading->words = shape.words;
        return heading;
    }

private:
    bool opensMarkedRun(int at) const
    {
        return m_lines[at].marker == Marker::None && at + 1 < count(m_lines) && m_lines[at + 1].marker != Marker::None;
    }

    bool standsOverNames(int at) const
    {
        return m_shapes[at].isSetOff() && at + 1 < count(m_lines) && !m_shapes[at + 1].isSetOff();
    }

    bool headsAbsentees(int at) const
    {
        const HeadingShape& shape = m_shapes[at];
        if (saysNotComing(shape.key) || ((shape.colon || shape.counted) && isWord(Word::No, shape.key)))
            return shape.isSetOff() || shape.counted || opensMarkedRun(at) || !isWord(Word::NameToo, shape.key) ||
                   (m_peopleAbove && m_lines[at].opensBlock);
        // Above the first player, "Reserves training" is a title.
        const bool heads = shape.isSetOff() || (m_markedList && opensMarkedRun(at) && m_lines[at + 1].number <= 1);
        return m_peopleAbove && (heads || (m_markedList && opensMarkedRun(at))) &&
               (hasWord(Word::Waiting, shape.key) ||
                (heads && (hasWord(Word::Out, shape.key) || hasWord(Word::Cancelled, shape.key))));
    }

    /// Without a count, a short word such as "In" or "Tak" may be a name.
    bool headsThoseComing(int at) const
    {
        const HeadingShape& shape = m_shapes[at];
        if (shape.counted)
            return isWord(Word::Coming, shape.key) || isWord(Word::Yes, shape.key);
        return !m_markedList && shape.key.size() > 3 && isWord(Word::Coming, shape.key);
    }

    /// "Ava:" among rated people is a person, unless such a line opens each of several blocks.
    bool headsPlainNames(int at) const
    {
        if (!standsOverNames(at))
            return false;
        if (m_lines[at].opensBlock && m_openers > 1 && m_openers + 1 >= m_blocks)
            return true;
        const bool singleStar = m_shapes[at].bold && !m_lines[at].text.startsWith(u"**");
        const bool first = at == 0 || !m_shapes[at - 1].isSetOff();
        return (singleStar && m_lines[at].opensBlock) ||
               (m_shapes[at].colon && !m_rated && first &&
                (m_lines[at].opensBlock || m_headed || (at + 2 < count(m_lines) && !m_shapes[at + 2].colon)));
    }

    std::optional<ListHeading> headingOver(int at) const
    {
        const HeadingShape& shape = m_shapes[at];
        if (headsAbsentees(at))
            return ListHeading{.absent = true, .known = true};
        if (headsThoseComing(at))
            return ListHeading{.known = true};
        if (isWord(Word::Group, shape.key) && at + 1 < count(m_lines))
            return ListHeading{.tag = tagOfHeading(shape), .known = true};
        if (!m_markedList)
            return headsPlainNames(at) ? std::optional(ListHeading{tagOfHeading(shape)}) : std::nullopt;
        const bool starts =
            m_lines[at].opensBlock || !m_peopleAbove || (opensMarkedRun(at) && m_lines[at + 1].number == 1);
        // The line above the only run of names is a title, unless it is set off.
        if (opensMarkedRun(at) &&
            (shape.isSetOff() || (starts && m_openers > 1 && !m_lines[at + 1].opensBlock &&
                                  looksLikeName(shape.words) && (m_peopleAbove || !hasOnlyAbsenteesBelow(at)))))
            return ListHeading{tagOfHeading(shape)};
        return std::nullopt;
    }

    bool hasOnlyAbsenteesBelow(int at) const
    {
        for (int below = at + 1; below < count(m_lines); ++below) {
            if (opensMarkedRun(below))
                return hasWord(Word::Waiting, m_shapes[below].key) || saysNotComing(m_shapes[below].key);
        }
        return true;
    }

    std::optional<ListHeading> headingBefore(const HeadingShape& shape) const
    {
        const QStringList names = namesInRun(shape.rest);
        const bool absent = saysNotComing(shape.key);
        const bool known = absent || isWord(Word::Group, shape.key);
        const auto isName = [](const QString& name) {
            return looksLikeName(name) && !isWord(Word::NoMark, wordKey(name));
        };
        if (!std::ranges::all_of(names, isName) || !(known || (!m_markedList && names.size() > 1)))
            return std::nullopt;
        return ListHeading{absent ? QString() : tagOfHeading(shape), absent, known, names};
    }

    const std::vector<MarkedLine>& m_lines;
    bool m_markedList;
    std::vector<HeadingShape> m_shapes;
    int m_blocks = 0;
    int m_openers = 0; ///< The lines that could head a block of people.
    bool m_rated = false;
    bool m_peopleAbove = false;
    bool m_headed = false;
};

} // namespace

std::vector<std::optional<ListHeading>> findHeadings(const std::vector<MarkedLine>& lines, bool markedList)
{
    HeadingFinder finder(lines, markedList);
    std::vector<std::optional<ListHeading>> headings(lines.size());
    for (int at = 0; at < count(lines); ++at)
        headings[at] = finder.headingAt(at);
    return headings;
}

} // namespace fairteams
