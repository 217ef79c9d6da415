#include "core/read/list/ChatLog.h"

#include "core/base/Names.h"
#include "core/base/Tr.h"
#include "core/model/Words.h"
#include "core/read/list/Ticks.h"

#include <QHash>
#include <QSet>

#include <algorithm>

namespace fairteams {

namespace {

struct ChatMessage {
    int start = 0; ///< A position among the lines.
    QString sender;
    QStringList lines; ///< Without the stamp.
};

/// Matches "[03/11/2026, 18:02] Ava: " and "03/11/2026, 18:02 - Ava: ", and captures the sender.
QRegularExpressionMatch matchChatStamp(const QString& line)
{
    static const QRegularExpression stamp = typedPattern(
        R"(^(?:\[\d[\d:.,/ -]{8,24}+(?:[AaPp]\.? ?[Mm]\.?[\d,./ ]*+)?\]|)"
        R"(\d{1,4}[./-]\d\d?[./-]\d{1,4},? \d\d?[:.]\d\d(?: ?[AaPp]\.? ?[Mm]\.?)? -) (?:~ ?)?([^:]{1,60}+): ?)");
    return stamp.match(line);
}

std::vector<ChatMessage> chatMessagesIn(const QStringList& lines)
{
    std::vector<ChatMessage> messages;
    for (int at = 0; at < count(lines); ++at) {
        const QString line = lines[at].contains(u':') ? tidiedKeepingTabs(lines[at]) : lines[at];
        if (const QRegularExpressionMatch stamp = matchChatStamp(line); stamp.hasMatch())
            messages.push_back({at, stamp.captured(1).trimmed(), {line.sliced(stamp.capturedLength())}});
        else if (!messages.empty())
            messages.back().lines += line;
    }
    return messages;
}

/// The keys of the entries of a list in the message; empty if it holds none.
QStringList entriesPosted(const ChatMessage& message)
{
    const std::vector<MarkedLine> lines = markLines(message.lines);
    QStringList marked;
    QStringList names;
    for (const MarkedLine& line : lines) {
        if (line.marker != Marker::None && !line.text.isEmpty())
            marked += wordKey(line.text);
        else if (holdsName(line) && !isReplyCell(line.text))
            names += wordKey(line.text);
    }
    if (!marked.isEmpty())
        return marked;
    return names.size() > 1 ? names : QStringList();
}

enum class ChatAnswer { Unclear, Yes, No };

ChatAnswer answerInClause(const QString& clause)
{
    // The letters of "I'll" spell "ill".
    const QString key = wordKey(clause).replace(QStringLiteral("i ll "), QStringLiteral("i will "));
    const QString first = key.section(u' ', 0, 0);
    const bool opensWithWord = first.size() > 1 || first == key;
    if (isWord(Word::Agreeing, key))
        return ChatAnswer::Yes;
    if (hasCross(clause) || hasWord(Word::Out, key) || hasWord(Word::Cancelled, key) || hasWord(Word::Waiting, key) ||
        hasWord(Word::Negation, key) || (opensWithWord && isWord(Word::No, first)))
        return ChatAnswer::No;
    // "I'm in" is coming, and "I'm in Spain" is not.
    const bool coming = isWord(Word::Coming, first) || isWord(Word::Coming, key.section(u' ', -1));
    if (hasTick(clause) || coming || hasWord(Word::Agreeing, key) || (opensWithWord && isWord(Word::Yes, first)))
        return ChatAnswer::Yes;
    return ChatAnswer::Unclear;
}

/// The first clause that answers decides, so "In, but not until 7" is a yes.
ChatAnswer chatAnswerOf(const ChatMessage& message)
{
    static const QRegularExpression clauseEnd = typedPattern(R"([,.;!\n]| but )");
    const QString text = message.lines.join(u'\n').trimmed();
    // "Who is in?" asks, and does not answer.
    if (text.endsWith(u'?'))
        return ChatAnswer::Unclear;
    for (const QString& clause : text.split(clauseEnd, Qt::SkipEmptyParts)) {
        if (const ChatAnswer answer = answerInClause(clause); answer != ChatAnswer::Unclear)
            return answer;
    }
    return ChatAnswer::Unclear;
}

/// Where the messages name the people, as when parents each send their child's name, the senders do not play.
bool areChatReplies(const std::vector<ChatMessage>& messages)
{
    QSet<QString> senders;
    int names = 0;
    for (const ChatMessage& message : messages) {
        if (entriesPosted(message).size() > 1)
            return false;
        senders += message.sender;
        const QString& text = message.lines.first();
        names += int{chatAnswerOf(message) == ChatAnswer::Unclear && holdsName({0, text, text})};
    }
    return senders.size() > 1 && names * 2 <= count(messages);
}

} // namespace

QString withoutChatStamp(const QString& line)
{
    return line.sliced(matchChatStamp(line).capturedLength());
}

bool isChatLog(const QStringList& lines)
{
    return chatMessagesIn(lines).size() > 1;
}

void leaveOutEarlierCopies(QStringList& lines, std::vector<LeftOutLine>& leftOut)
{
    const std::vector<ChatMessage> messages = chatMessagesIn(lines);
    QSet<QString> later;
    for (auto message = messages.rbegin(); message != messages.rend(); ++message) {
        const QStringList entries = entriesPosted(*message);
        const auto repeated = std::ranges::count_if(entries, [&](const QString& key) { return later.contains(key); });
        later.unite({entries.begin(), entries.end()});
        if (repeated == 0 || repeated * 2 < entries.size())
            continue;
        leftOut.push_back(
            {message->start + 1, tidied(lines[message->start]), Tr::tr("A later message has this list again.")});
        std::fill_n(lines.begin() + message->start, message->lines.size(), QString());
    }
}

std::optional<ChatReplies> readChatReplies(const QStringList& lines)
{
    const std::vector<ChatMessage> messages = chatMessagesIn(lines);
    if (!areChatReplies(messages))
        return std::nullopt;
    QHash<QString, ChatAnswer> answers;
    for (const ChatMessage& message : messages) {
        if (const ChatAnswer answer = chatAnswerOf(message); answer != ChatAnswer::Unclear)
            answers[message.sender] = answer;
    }
    ChatReplies replies{{}, {Tr::tr("These are replies in a chat, so their senders are read as the people.")}};
    QSet<QString> seen;
    QStringList unclear;
    for (const ChatMessage& message : messages) {
        if (seen.contains(message.sender))
            continue;
        seen += message.sender;
        if (!answers.contains(message.sender))
            unclear += message.sender;
        const bool absent = answers.value(message.sender) == ChatAnswer::No;
        replies.senders.push_back({message.start + 1, writeTypedEntry({message.sender}, false), {}, absent});
    }
    if (!unclear.isEmpty())
        replies.notes += Tr::tr("Read as here, though they wrote neither yes nor no: %1.").arg(joinNames(unclear));
    return replies;
}

} // namespace fairteams
