#include "core/base/Names.h"

#include "core/base/Tr.h"

#include "core/base/Problem.h"
#include <algorithm>

namespace fairteams {

namespace {

bool isInvisible(QChar c)
{
    constexpr QStringView fillers = u"\u034F\u115F\u1160\u2800\u3164\uFFA0\uFFFC";
    // Arabic, Syriac and Mongolian write with some format characters.
    const bool written = (c >= u'\u0600' && c <= u'\u08E2' && c != u'\u061C') || c == u'\u180E';
    const QChar::Category kind = c.category();
    return (kind == QChar::Other_Control && !c.isSpace()) || (kind == QChar::Other_Format && !written) ||
           (c >= fillers.front() && fillers.contains(c));
}

/// A joiner shapes the letters of scripts past Cyrillic, and ties emoji together.
bool joinsOn(QChar joiner, QChar previous)
{
    const bool latin = previous < u'\u0590' || previous.script() == QChar::Script_Latin;
    return (joiner == u'\u200C' || joiner == u'\u200D') && !latin && !previous.isSpace() && !previous.isPunct() &&
           previous.category() != QChar::Other_Format;
}

/// Ordering a run of marks takes quadratic time. No language has a long one, so such text stays as it is.
QString normalizedName(const QString& text, QString::NormalizationForm form)
{
    constexpr int longestRun = 60;
    int run = 0;
    for (const QChar c : text) {
        run = c >= u'\u0300' && (c.isMark() || c.isSurrogate() || c.category() == QChar::Letter_Modifier) ? run + 1 : 0;
        if (run > longestRun)
            return text;
    }
    return text.normalized(form);
}

} // namespace

QString tidied(const QString& text)
{
    if (std::ranges::all_of(text, [](QChar c) { return c >= u' ' && c <= u'~'; }))
        return text.simplified();
    QString visible;
    visible.reserve(text.size());
    for (const QChar c : text) {
        if (!isInvisible(c) || (!visible.isEmpty() && joinsOn(c, visible.back())))
            visible += c;
    }
    return normalizedName(visible, QString::NormalizationForm_C).simplified();
}

QString looseKey(const QString& text)
{
    QString key = normalizedName(tidied(text).toCaseFolded(), QString::NormalizationForm_KD);
    // Only Latin, Greek and Cyrillic accents go: in other scripts the marks are vowels.
    key.removeIf([](QChar c) { return c.unicode() >= 0x300 && c.unicode() <= 0x36F; });
    return key.replace(u'’', u'\'').replace(u'ø', u'o').replace(u'ł', u'l').replace(u'đ', u'd').replace(u'ı', u'i');
}

QString sortKey(const QString& name)
{
    constexpr int numberWidth = 8;
    QString key;
    QString digits;
    const QString loose = looseKey(name) + QChar(1);
    for (const QChar c : loose) {
        if (c.isDigit()) {
            digits += c;
            continue;
        }
        if (!digits.isEmpty())
            key += std::exchange(digits, {}).rightJustified(numberWidth, u'0');
        key += c;
    }
    return key + name;
}

QString freeName(const QString& wanted, const std::function<bool(const QString&)>& isTaken)
{
    if (!isTaken(wanted))
        return wanted;
    const auto numbered = [&](int number) { return QStringLiteral("%1 (%2)").arg(wanted, QString::number(number)); };
    return freeNumberedName(numbered, 2, isTaken);
}

QString freeName(const QString& wanted, const QStringList& taken)
{
    return freeName(wanted, [&](const QString& name) { return taken.contains(name, Qt::CaseInsensitive); });
}

QString freeNumberedName(const std::function<QString(int)>& numbered, int first,
                         const std::function<bool(const QString&)>& isTaken)
{
    int number = first;
    while (isTaken(numbered(number)))
        ++number;
    return numbered(number);
}

QString dotted(QStringList parts)
{
    parts.removeAll(QString());
    return parts.join(QStringLiteral("  ·  "));
}

QString joinNames(const QStringList& names, int most)
{
    if (names.size() < 2)
        return names.value(0);
    const bool commas = std::ranges::any_of(names, [](const QString& name) { return name.contains(u','); });
    const QString separator = commas ? QStringLiteral("; ") : QStringLiteral(", ");
    if (names.size() > most + 1)
        return Tr::tr("%1 and %2 more").arg(names.first(most).join(separator), QString::number(names.size() - most));
    return Tr::tr("%1 and %2").arg(names.first(names.size() - 1).join(separator), names.last());
}

QStringList unbroken(QStringList texts)
{
    return texts.replaceInStrings(QStringLiteral(" "), QString(QChar::Nbsp));
}

int typingDistance(QStringView a, QStringView b, int most)
{
    while (!a.isEmpty() && !b.isEmpty() && a.front() == b.front()) {
        a = a.sliced(1);
        b = b.sliced(1);
    }
    if (a.isEmpty() || b.isEmpty() || most == 0 || std::abs(count(a) - count(b)) > most)
        return std::min(most + 1, std::max(count(a), count(b)));
    int rest = std::min({typingDistance(a.sliced(1), b, most - 1), typingDistance(a, b.sliced(1), most - 1),
                         typingDistance(a.sliced(1), b.sliced(1), most - 1)});
    if (a.size() > 1 && b.size() > 1 && a[0] == b[1] && a[1] == b[0])
        rest = std::min(rest, typingDistance(a.sliced(2), b.sliced(2), most - 1));
    return rest + 1;
}

} // namespace fairteams
