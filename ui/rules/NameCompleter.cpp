#include "ui/rules/NameCompleter.h"

#include <QApplication>
#include <QPlainTextEdit>
#include <QRegularExpression>
#include <QScreen>
#include <QTextBlock>

namespace fairteams {

NameCompleter::NameCompleter(QPlainTextEdit* editor)
    : QListWidget(editor)
    , m_editor(editor)
{
    setObjectName(QStringLiteral("nameSuggestions"));
    setAccessibleName(tr("Matching names"));
    setWindowFlags(Qt::ToolTip | Qt::WindowDoesNotAcceptFocus);
    setAttribute(Qt::WA_ShowWithoutActivating);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(this, &QListWidget::itemClicked, this, [this](const QListWidgetItem* item) { insertName(item->text()); });
}

void NameCompleter::suggest(const NameIndex& names)
{
    constexpr int mostSuggestions = 30;
    const QString start = typedStart().selectedText();
    clear();
    if (!start.isEmpty() && names.withFullName(start.trimmed()).size() != 1)
        addItems(names.completions(start, mostSuggestions));
    if (count() > 0)
        place();
    setVisible(count() > 0);
    // After a first name that is enough, Enter must start the next rule.
    setCurrentRow(names.matching(start.trimmed()).size() == 1 ? -1 : 0);
}

void NameCompleter::place()
{
    constexpr int mostRows = 7;
    const QRect cursor = m_editor->cursorRect().translated(m_editor->viewport()->mapToGlobal(QPoint()));
    QRect area(cursor.bottomLeft() + QPoint(0, 3),
               QSize(sizeHintForColumn(0) + 32, qMin(count(), mostRows) * sizeHintForRow(0) + 2 * frameWidth() + 2));
    const QRect room = m_editor->screen()->availableGeometry();
    area.moveRight(qMin(area.right(), room.right()));
    if (area.bottom() > room.bottom())
        area.moveBottom(cursor.top() - 3);
    setGeometry(area);
}

bool NameCompleter::takeKey(const QKeyEvent& event)
{
    const int key = event.key();
    if (key == Qt::Key_Down || key == Qt::Key_Up) {
        setCurrentRow(qBound(0, currentRow() + (key == Qt::Key_Down ? 1 : -1), count() - 1));
        return true;
    }
    const bool enter = key == Qt::Key_Return || key == Qt::Key_Enter;
    if (!enter && key != Qt::Key_Tab && key != Qt::Key_Escape)
        return false;
    hide();
    if (enter && currentRow() < 0)
        return false;
    if (key != Qt::Key_Escape)
        insertName(item(qMax(0, currentRow()))->text());
    return true;
}

bool NameCompleter::eventFilter(QObject* watched, QEvent* event)
{
    const QEvent::Type type = event->type();
    // Tab would move the focus before the editor saw it.
    if (type == QEvent::KeyPress && watched == m_editor)
        return takeKey(*static_cast<QKeyEvent*>(event));
    const bool pressedOutside =
        type == QEvent::MouseButtonPress && watched->isWidgetType() && static_cast<QWidget*>(watched)->window() != this;
    if (pressedOutside || (watched == m_editor && (type == QEvent::FocusOut || type == QEvent::Hide)) ||
        (watched == m_editor->window() && type == QEvent::Move))
        hide();
    return false;
}

void NameCompleter::showEvent(QShowEvent* event)
{
    qApp->installEventFilter(this);
    QListWidget::showEvent(event);
}

void NameCompleter::hideEvent(QHideEvent* event)
{
    qApp->removeEventFilter(this);
    QListWidget::hideEvent(event);
}

QTextCursor NameCompleter::typedStart() const
{
    static const QRegularExpression separator(QStringLiteral("[,;:]"));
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
    hide();
    QTextCursor cursor = typedStart();
    cursor.insertText(name);
    m_editor->setTextCursor(cursor);
}

} // namespace fairteams
