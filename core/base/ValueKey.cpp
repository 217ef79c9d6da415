#include "core/base/ValueKey.h"

#include <QHash>
#include <QRegularExpression>
#include <QSet>
#include <algorithm>

namespace fairteams {

QString valueWords(const QString& text)
{
    // "C++" and "B-" keep their signs.
    const QStringView stray(u".,;!\"'“”‘’ ");
    QStringView core(text);
    while (!core.isEmpty() && stray.contains(core.back()))
        core.chop(1);
    while (!core.isEmpty() && stray.sliced(1).contains(core.front()))
        core = core.sliced(1);
    // "I.T." is "IT", and "R & D" is "R&D".
    static const QRegularExpression padding(QStringLiteral(R"((?<=\p{L})\.(?=\p{L})| (?=[&/])|(?<=[&/]) )"));
    QString key = (core.isEmpty() ? text : core.toString()).toCaseFolded();
    const bool isPadded = std::ranges::any_of(key, [](QChar c) { return c == u'.' || c == u'&' || c == u'/'; });
    return isPadded ? key.remove(padding) : key;
}

QString valueKey(const QString& text)
{
    // Single letters stay apart, as "A-B" is no "AB".
    static const QRegularExpression joint(QStringLiteral(R"((?<=\p{L}{2})[ -](?=\p{L}{2}))"));
    static const QHash<QString, QString> initials{{"female", "f"},   {"girl", "f"},     {"male", "m"},
                                                  {"boy", "m"},      {"weiblich", "w"}, {"mädchen", "w"},
                                                  {"männlich", "m"}, {"junge", "m"}};
    QString key = valueWords(text);
    if (key.contains(u' ') || key.contains(u'-'))
        key.remove(joint);
    return initials.value(key, key);
}

QStringList valuesNotIn(QStringList values, const QStringList& known)
{
    QSet<QString> keys;
    for (const QString& value : known)
        keys += valueKey(value);
    values.removeIf([&](const QString& value) { return keys.contains(valueKey(value)); });
    return values;
}

} // namespace fairteams
