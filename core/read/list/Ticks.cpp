#include "core/read/list/Ticks.h"

#include "core/model/Words.h"
#include <algorithm>

namespace fairteams {

namespace {

const QRegularExpression& tickSign()
{
    static const QRegularExpression sign = typedPattern(R"([✅✔✓☑👍][\x{FE0F}\x{1F3FB}-\x{1F3FF}]*+)");
    return sign;
}

const QRegularExpression& crossSign()
{
    static const QRegularExpression sign = typedPattern(R"([❌❎✖✗✘🚫👎][\x{FE0F}\x{1F3FB}-\x{1F3FF}]*+)");
    return sign;
}

} // namespace

bool hasTick(const QString& text)
{
    return text.contains(tickSign());
}

bool hasCross(const QString& text)
{
    return text.contains(crossSign());
}

void readTicks(std::vector<Signup>& signups)
{
    const bool crossesTell = !std::ranges::all_of(signups, hasCross, &Signup::text);
    for (Signup& signup : signups) {
        if (signup.text.contains(u'“') || (!hasTick(signup.text) && !hasCross(signup.text)))
            continue;
        const QString bare = QString(signup.text).remove(tickSign()).remove(crossSign()).trimmed();
        if (bare.isEmpty())
            continue;
        if (crossesTell && hasCross(signup.text))
            signup.absent = true;
        signup.text = bare;
    }
}

void readAnswers(std::vector<Signup>& signups)
{
    static const QRegularExpression answered =
        typedPattern(R"(^([^“]{1,200}?)(?: ?[:,;\t]| [-–—]) ?(\p{L}[\p{L} '’]{0,20}+)[.!]?$)");
    std::vector<std::pair<Signup*, QRegularExpressionMatch>> answers;
    for (Signup& signup : signups) {
        if (const QRegularExpressionMatch match = answered.match(signup.text);
            match.hasMatch() && isReplyCell(match.captured(2)))
            answers.emplace_back(&signup, match);
    }
    const auto comes = [](const QRegularExpressionMatch& match) {
        return meansTicked(match.captured(2)) && !saysNotComing(wordKey(match.captured(2)));
    };
    if (answers.size() * 2 <= signups.size() ||
        std::ranges::none_of(answers, [&](const auto& each) { return comes(each.second); }))
        return;
    for (const auto& [signup, match] : answers) {
        signup->absent |= !comes(match);
        signup->text = match.captured(1);
    }
}

} // namespace fairteams
