#include "core/model/Names.h"

#include "core/model/Tr.h"

#include <algorithm>

namespace fairteams {

QString tidied(const QString& text)
{
    QString result = text.normalized(QString::NormalizationForm_C);
    result.removeIf([](QChar c) {
        return c == u'\u200B' || c == u'\uFEFF' || c == u'\u00AD' ||
               (c.category() == QChar::Other_Control && !c.isSpace());
    });
    return result.simplified();
}

QString looseKey(const QString& text)
{
    QString key = tidied(text).toCaseFolded().normalized(QString::NormalizationForm_KD);
    // Only Latin, Greek and Cyrillic accents go: in other scripts the marks are vowels.
    key.removeIf([](QChar c) { return c.unicode() >= 0x300 && c.unicode() <= 0x36F; });
    return key.replace(u'’', u'\'');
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

} // namespace fairteams
