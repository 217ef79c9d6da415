#include "ui/roster/NameCompleter.h"

#include <QAbstractItemView>
#include <QPlainTextEdit>
#include <QRegularExpression>
#include <QStringListModel>
#include <QTextBlock>

namespace fairteams {

NameCompleter::NameCompleter(QPlainTextEdit* editor)
    : QCompleter(editor)
    , m_editor(editor)
    , m_names(new QStringListModel(this))
{
    setModel(m_names);
    setWidget(editor);
    popup()->setAccessibleName(tr("Matching names"));
    connect(this, qOverload<const QString&>(&QCompleter::activated), this, &NameCompleter::insertName);
}

void NameCompleter::suggest(const NameIndex& names)
{
    constexpr int mostSuggestions = 30;
    const QString start = typedStart().selectedText();
    const bool open = !start.isEmpty() && names.withFullName(start.trimmed()).empty();
    m_names->setStringList(open ? names.completions(start, mostSuggestions) : QStringList());
    if (m_names->rowCount() == 0) {
        popup()->hide();
        return;
    }
    QRect place = m_editor->cursorRect().translated(m_editor->viewport()->pos());
    place.setWidth(popup()->sizeHintForColumn(0) + 32);
    complete(place);
    // After a first name that is enough, Enter must start the next rule.
    popup()->setCurrentIndex(names.matching(start.trimmed()).size() == 1 ? QModelIndex()
                                                                         : completionModel()->index(0, 0));
}

bool NameCompleter::takeKey(const QKeyEvent& event)
{
    const int key = event.key();
    const bool enter = key == Qt::Key_Return || key == Qt::Key_Enter;
    if (!popup()->isVisible() || !(enter || key == Qt::Key_Tab || key == Qt::Key_Escape))
        return false;
    const QModelIndex chosen = popup()->currentIndex();
    popup()->hide();
    if (enter && !chosen.isValid())
        return false;
    if (key != Qt::Key_Escape)
        insertName((chosen.isValid() ? chosen : m_names->index(0)).data().toString());
    return true;
}

QTextCursor NameCompleter::typedStart() const
{
    static const QRegularExpression separator(QStringLiteral("[,;]"));
    QTextCursor cursor = m_editor->textCursor();
    cursor.clearSelection();
    const QString line = cursor.block().text();
    const QString before = line.first(cursor.positionInBlock());
    if (!line.sliced(before.size()).section(separator, 0, 0).trimmed().isEmpty())
        return cursor;
    qsizetype start = before.lastIndexOf(separator) + 1;
    while (start < before.size() && before[start].isSpace())
        ++start;
    cursor.setPosition(cursor.block().position() + static_cast<int>(start), QTextCursor::KeepAnchor);
    return cursor;
}

void NameCompleter::insertName(const QString& name)
{
    QTextCursor cursor = typedStart();
    cursor.insertText(name);
    m_editor->setTextCursor(cursor);
}

} // namespace fairteams
