#include "core/read/TextLimits.h"

#include "core/base/Limits.h"
#include "core/base/ReadFile.h"
#include "core/base/Tr.h"

namespace fairteams {

namespace {

constexpr int longestCell = 100'000;
constexpr int mostCellsInLine = 100'000;
constexpr int mostLines = 2'000'000;

Problem endlessCellProblem(int line)
{
    return {Tr::tr("This is far longer than the limit of %L1 characters for a name. Check that it is a list of people.")
                .arg(limits::maxNameLength),
            line};
}

} // namespace

std::optional<Problem> textLimitProblem(QStringView text)
{
    if (text.size() > limits::maxFileBytes)
        return fileSizeProblem();
    int line = 1;
    int cell = 0;
    int cells = 0;
    int tags = 0;
    for (qsizetype at = 0; at < text.size(); ++at) {
        const char16_t c = text[at].unicode();
        const char16_t previous = at > 0 ? text[at - 1].unicode() : u'\0';
        const bool ends = (c >= u'\n' && c <= u'\r') || c == u'\x85' || c == u'\u2028' || c == u'\u2029';
        line += int{ends && (c != u'\n' || previous != u'\r')};
        const bool parts = c == u',' || c == u';' || c == u'\t' || c == u'|';
        const bool tag = c == u'#' && previous == u' ';
        cell = ends || parts || tag ? 0 : cell + 1;
        cells = ends ? 0 : cells + int{parts};
        tags += int{tag};
        if (cells > mostCellsInLine)
            return Problem{Tr::tr("This line is past the limit of 2,000 columns or 10,000 people. Copy less."), line};
        if (cell > longestCell)
            return endlessCellProblem(line);
        if (tags > limits::maxTagUses)
            return tagLimitProblem(line);
        if (line > mostLines)
            return Problem{Tr::tr("This has more than the limit of %L1 lines. Copy just the people.").arg(mostLines)};
    }
    return std::nullopt;
}

Problem peopleLimitProblem(int line)
{
    return {Tr::tr("That is more than the limit of 10,000 people. Split the list into smaller ones."), line};
}

Problem tagLimitProblem(int line)
{
    return {Tr::tr("That is more than the limit of %L1 different tags, or %L2 in all. Remove some.")
                .arg(limits::maxColumns)
                .arg(limits::maxTagUses),
            line};
}

} // namespace fairteams
