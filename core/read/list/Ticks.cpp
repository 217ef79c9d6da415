#include "core/read/list/Ticks.h"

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

} // namespace fairteams
