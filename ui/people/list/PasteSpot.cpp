#include "ui/people/list/PasteSpot.h"

#include <QTextBlock>
#include <QTextDocument>

#include <algorithm>

namespace fairteams {

namespace {

QTextBlock blockAt(const QTextCursor& cursor, int position)
{
    return cursor.document()->findBlock(position);
}

bool hasTextBefore(const QTextCursor& cursor)
{
    const QTextBlock block = blockAt(cursor, cursor.selectionStart());
    return !block.text().left(cursor.selectionStart() - block.position()).trimmed().isEmpty();
}

bool hasTextAfter(const QTextCursor& cursor)
{
    const QTextBlock block = blockAt(cursor, cursor.selectionEnd());
    return !block.text().mid(cursor.selectionEnd() - block.position()).trimmed().isEmpty();
}

} // namespace

PasteSpot::PasteSpot(const QTextCursor& cursor)
    : m_line(blockAt(cursor, cursor.selectionStart()).blockNumber())
    , m_afterName(hasTextBefore(cursor))
    , m_beforeName(hasTextAfter(cursor))
    , m_endsLine(cursor.selectedText().endsWith(QChar::ParagraphSeparator))
{
}

bool PasteSpot::takesPeople(const QString& text, const PastedList& read) const
{
    const bool wholeLines = !m_afterName && (!m_beforeName || m_endsLine);
    return read.lines.size() > 1 || (!read.lines.empty() && (wholeLines || text.contains(u'\n')));
}

QString PasteSpot::blockFor(const QString& text, const PastedList& read) const
{
    const bool lineEach = std::ranges::adjacent_find(read.lines) == read.lines.end();
    const bool plain = read.leftOut.empty() && lineEach && readTypedList(text).table == read.table;
    QString block = (plain ? typedLines(text) : toTypedLines(read.table)).join(u'\n');
    if (m_afterName && !block.startsWith(u'\n'))
        block.prepend(u'\n');
    if (m_beforeName && !block.endsWith(u'\n'))
        block += u'\n';
    return block;
}

} // namespace fairteams
