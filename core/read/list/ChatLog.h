#pragma once

#include "core/read/list/Signups.h"

namespace fairteams {

/// The line without the time and the sender that a chat puts before a message.
QString withoutChatStamp(const QString& line);

/// Whether the lines hold several messages of a chat.
bool isChatLog(const QStringList& lines);

/// Blanks the messages whose list a later message repeats.
void leaveOutEarlierCopies(QStringList& lines, std::vector<LeftOutLine>& leftOut);

/// The senders of a chat, each once. Those whose last answer is no are absent.
struct ChatReplies {
    std::vector<Signup> senders;
    QStringList notes;
};

/// None unless the lines are messages from several senders that list no people themselves.
std::optional<ChatReplies> readChatReplies(const QStringList& lines);

} // namespace fairteams
