#include "core/model/ActivityInfo.h"

#include "core/base/Names.h"
#include "core/base/Tr.h"

#include "core/base/Limits.h"
#include <QRegularExpression>

namespace fairteams {

QString ActivityInfo::wordsFor(PersonId person, bool leader) const
{
    return dotted({leader ? leaderWord : QString(), roles.value(person)});
}

Result<QTime> parseTime(const QString& text)
{
    static const QRegularExpression pattern(
        QStringLiteral(R"(^([0-9]{1,2})[:.h]?([0-9]{2})? ?(?:([ap])\.?m?\.?|h|uhr)?$)"));
    const QString typed = text.simplified().toLower();
    const QRegularExpressionMatch match = pattern.match(typed);
    const int hour = match.captured(1).toInt();
    const QString half = match.captured(3);
    constexpr int earliestMorning = 6;
    const bool isShortForAfternoon = match.capturedLength(1) == 1 && hour > 0 && hour < earliestMorning;
    const int afternoon = half == u'p' || (half.isEmpty() && isShortForAfternoon) ? 12 : 0;
    const QTime time((half.isEmpty() ? hour : hour % 12) + afternoon, match.captured(2).toInt());
    if (typed.isEmpty())
        return QTime();
    if (!match.hasMatch() || !time.isValid() || (!half.isEmpty() && hour > 12))
        return Problem{Tr::tr("“%1” is not a time of day. Type one such as 9:30 or 14:00.").arg(text.left(40))};
    return time;
}

Result<int> parseMinutes(const QString& text)
{
    static const QRegularExpression pattern(
        QStringLiteral(R"(^(?:([0-9]{1,2}) ?[:h] ?)?([0-9]{0,4}) ?(?:m|min\p{L}*\.?)?$)"));
    const QRegularExpressionMatch match = pattern.match(text.simplified().toLower());
    const int minutes = 60 * match.captured(1).toInt() + match.captured(2).toInt();
    if (!match.hasMatch() || minutes > limits::maxRoundMinutes)
        return Problem{Tr::tr("“%1” is not a length. Type the minutes of one round, such as 20.").arg(text.left(40))};
    return minutes;
}

QString withTime(QTime time, const QString& text)
{
    return (time.toString(u"HH:mm") + u' ' + text).trimmed();
}

} // namespace fairteams
