#include "core/model/Words.h"

#include "core/base/Names.h"
#include "core/model/Vocabulary.h"

#include <QHash>

#include "core/model/Column.h"
#include <algorithm>

namespace fairteams {

namespace {

QStringList packedKeys(const char* words)
{
    QStringList keys = QString::fromUtf8(words).split(QStringLiteral(", "));
    for (QString& key : keys)
        key = wordKey(key).remove(u' ');
    return keys;
}

bool isPackedWord(Word kind, const QString& packed)
{
    static const QHash<QString, quint64> kinds = [] {
        QHash<QString, quint64> found;
        for (const WordList& list : wordLists) {
            for (const QString& key : packedKeys(list.words))
                found[key] |= quint64{1} << static_cast<int>(list.kind);
        }
        return found;
    }();
    return (kinds.value(packed) >> static_cast<int>(kind) & 1U) != 0;
}

} // namespace

QString wordKey(const QString& text)
{
    constexpr int longestKey = 200;
    const QString start = text.left(longestKey);
    const bool ascii = std::ranges::all_of(start, [](QChar c) { return c >= u' ' && c <= u'~'; });
    QString loose = ascii ? start.toLower() : looseKey(start).remove(u'\uFE0F');
    QString key = loose;
    for (QChar& c : key) {
        if (!c.isLetterOrNumber())
            c = u' ';
    }
    key = key.simplified();
    return key.isEmpty() ? loose : key;
}

bool isWord(Word kind, const QString& key)
{
    return isPackedWord(kind, key.contains(u' ') ? QString(key).remove(u' ') : key);
}

bool hasWord(Word kind, const QString& key)
{
    constexpr int longestPhrase = 4;
    const QList<QStringView> words = QStringView(key).split(u' ');
    for (qsizetype first = 0; first < words.size(); ++first) {
        QString phrase;
        for (qsizetype last = first; last < std::min(words.size(), first + longestPhrase); ++last) {
            if (isPackedWord(kind, phrase += words[last]))
                return true;
        }
    }
    return false;
}

bool meansTicked(const QString& text)
{
    const QString key = wordKey(text.left(text.indexOf(u',')));
    return !text.isEmpty() && !isWord(Word::No, key) && !isWord(Word::Maybe, key);
}

QString answerIn(const QString& cell)
{
    // "No, sorry" is no.
    const QString key = wordKey(cell.left(cell.indexOf(u',')));
    if (key.size() == 1 && key.front().isLetterOrNumber() && !QStringView(u"xyjn").contains(key.front()))
        return {};
    if (isWord(Word::Yes, key))
        return tagValue;
    if (isWord(Word::No, key))
        return QStringLiteral("no");
    return isWord(Word::Maybe, key) ? QStringLiteral("maybe") : QString();
}

bool saysNotComing(const QString& key)
{
    return isWord(Word::Waiting, key) || isWord(Word::Out, key) || isWord(Word::Cancelled, key);
}

bool isReplyCell(const QString& cell)
{
    const QString key = wordKey(cell);
    if (key.size() == 1)
        return QStringView(u"yn✓✔✅☑✗✘❌").contains(key.front());
    return isWord(Word::Yes, key) || isWord(Word::No, key) || isWord(Word::Coming, key) || saysNotComing(key);
}

std::optional<Rating> suggestedRating(const QString& text)
{
    static const QHash<QString, qint64> levels = [] {
        QHash<QString, qint64> found{{QStringLiteral("f"), 0}};
        for (qint64 level = 1; const char* words : levelWords) {
            for (const QString& key : packedKeys(words))
                found[key] = level;
            ++level;
        }
        return found;
    }();
    constexpr qint64 step = 300;
    const auto found = levels.find(wordKey(text).remove(u' '));
    if (found == levels.end())
        return std::nullopt;
    qint64 shift = 0;
    if (text.endsWith(u'+') || text.endsWith(u'*'))
        shift = step;
    else if (text.endsWith(u'-'))
        shift = -step;
    return Rating{std::max<qint64>(0, Rating::whole(*found).milli + shift)};
}

} // namespace fairteams
