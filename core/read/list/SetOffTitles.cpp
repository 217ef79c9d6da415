#include "core/read/list/SetOffTitles.h"

#include "core/base/Tr.h"
#include "core/model/Words.h"

#include <QSet>

#include <algorithm>

namespace fairteams {

namespace {

bool signupHoldsName(const Signup& signup)
{
    return holdsName({signup.line, signup.text, signup.text});
}

bool opensWithSetOffTitle(const std::vector<MarkedLine>& lines, const Signup& first)
{
    static const QRegularExpression ofPeople = typedPattern(R"([,;\t@“#]|^\*)");
    if (lines.size() < 4 || first.line != lines[0].line || !lines[1].opensBlock || lines[2].opensBlock)
        return false;
    // The header and known titles have reasons of their own.
    if (isTypedHeader(first.text) || isTypedTitle(first.text))
        return false;
    if (!first.email.isEmpty() || first.text.contains(ofPeople))
        return false;
    return hasWord(Word::Occasion, wordKey(first.text)) || (first.text.contains(u' ') && !signupHoldsName(first));
}

} // namespace

void leaveOutSetOffTitles(const std::vector<MarkedLine>& lines, std::vector<Signup>& signups,
                          std::vector<LeftOutLine>& leftOut)
{
    // Among "Class 7A" and "Player 1", nothing stands out as no name.
    if (std::ranges::count_if(signups, signupHoldsName) * 2 <= count(signups))
        return;
    QSet<int> titles;
    if (opensWithSetOffTitle(lines, signups.front()))
        titles += signups.front().line;
    for (int at = 1; at + 1 < count(lines); ++at) {
        if (lines[at].opensBlock && holdsName(lines[at - 1]) && isTypedTitle(lines[at].whole))
            titles += lines[at].line;
    }
    for (const Signup& signup : signups) {
        if (titles.contains(signup.line))
            leftOut.push_back({signup.line, signup.text, Tr::tr("It looks like a title.")});
    }
    std::erase_if(signups, [&](const Signup& each) { return titles.contains(each.line); });
}

} // namespace fairteams
