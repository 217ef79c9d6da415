#include "ui/people/list/LineEditor.h"

#include "core/edit/people/LineChange.h"
#include "core/read/list/TypedListLine.h"
#include "ui/people/PasteFilter.h"
#include "ui/widgets/Look.h"

#include "ui/people/list/RoomyLayout.h"
#include <QMenu>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QToolTip>
#include <QUndoGroup>

namespace fairteams {

LineEditor::LineEditor(QUndoGroup* undo, QWidget* parent, Lines kind)
    : QPlainTextEdit(parent)
    , m_undo(undo)
{
    if (kind == Lines::Roomy) {
        auto* text = new QTextDocument(this);
        text->setDocumentLayout(new RoomyLayout(text));
        setDocument(text);
        setLineWrapMode(NoWrap);
    }
    setUndoRedoEnabled(false);
    setTabChangesFocus(true);
    connect(document(), &QTextDocument::contentsChange, this, &LineEditor::noteChange);
    connect(this, &QPlainTextEdit::textChanged, this, &LineEditor::reportChange);
}

QStringList LineEditor::lines() const
{
    return document()->toRawText().split(QChar::ParagraphSeparator);
}

void LineEditor::showLines(const QStringList& wanted)
{
    const QStringList shown = lines();
    if (shown == wanted)
        return;
    const QScopedValueRollback showing(m_showing, true);
    const LineChange change = changeBetween(shown, wanted, count(shown));
    const int last = count(shown) - 1;
    if (change.first + change.removed > last) {
        const bool fresh = change.first == 0;
        setPlainText(wanted.join(u'\n'));
        goToLine(fresh ? 0 : change.first);
        horizontalScrollBar()->setValue(0);
        return;
    }
    QTextCursor cursor(document()->findBlockByNumber(change.first));
    cursor.setPosition(document()->findBlockByNumber(change.first + change.removed).position(),
                       QTextCursor::KeepAnchor);
    cursor.insertText((wanted.sliced(change.first, change.added) << QString()).join(u'\n'));
    if (hasFocus())
        goToLine(change.first);
}

void LineEditor::goToLine(int line)
{
    QTextCursor cursor(document()->findBlockByNumber(std::clamp(line, 0, blockCount() - 1)));
    cursor.movePosition(QTextCursor::EndOfBlock);
    setTextCursor(cursor);
}

void LineEditor::setMarks(const QMap<int, QString>& reasons, const QMap<int, QString>& questions)
{
    m_marks = questions;
    m_marks.insert(reasons);
    m_questions = {questions.keyBegin(), questions.keyEnd()};
    m_questions.removeIf([&](int line) { return reasons.contains(line); });
    viewport()->update();
}

std::vector<std::pair<int, QRectF>> LineEditor::visibleLines() const
{
    std::vector<std::pair<int, QRectF>> visible;
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const double top = blockBoundingGeometry(block).translated(contentOffset()).top();
        if (top > viewport()->height())
            break;
        const double margin = block.next().isValid() ? 0 : document()->documentMargin();
        visible.emplace_back(block.blockNumber(),
                             QRectF(0, top, viewport()->width(), blockBoundingRect(block).height() - margin));
    }
    return visible;
}

int LineEditor::lineAt(int y) const
{
    for (const auto& [line, area] : visibleLines()) {
        if (y >= area.top() && y < area.bottom())
            return line;
    }
    return -1;
}

bool LineEditor::canInsertFromMimeData(const QMimeData* source) const
{
    return holdsPlainText(source);
}

void LineEditor::insertFromMimeData(const QMimeData* source)
{
    if (holdsPlainText(source))
        insertPlainText(typedLines(source->text()).join(u'\n'));
    ensureCursorVisible();
}

bool LineEditor::isInSelection(const QPoint& point) const
{
    const int position = cursorForPosition(point).position();
    return textCursor().hasSelection() && position >= textCursor().selectionStart() &&
           position <= textCursor().selectionEnd();
}

void LineEditor::mousePressEvent(QMouseEvent* event)
{
    m_holdsSelection = event->modifiers() != Qt::ShiftModifier && isInSelection(event->pos());
    QMouseEvent moved = onItsLine(*event);
    QPlainTextEdit::mousePressEvent(&moved);
}

void LineEditor::mouseDoubleClickEvent(QMouseEvent* event)
{
    QMouseEvent moved = onItsLine(*event);
    QPlainTextEdit::mouseDoubleClickEvent(&moved);
}

/// Qt takes a point in the padding of a line for its start or its end.
QMouseEvent LineEditor::onItsLine(const QMouseEvent& event) const
{
    QPointF point = event.position();
    for (const auto& [line, area] : visibleLines()) {
        if (lineWrapMode() == NoWrap && point.y() >= area.top() && point.y() < area.bottom())
            point.setY(area.center().y());
    }
    return {event.type(), point, event.globalPosition(), event.button(), event.buttons(), event.modifiers()};
}

void LineEditor::mouseMoveEvent(QMouseEvent* event)
{
    // Qt would drag the text, and on X11 that drag can keep the pointer for good.
    if (m_holdsSelection && event->buttons() != Qt::NoButton)
        return;
    QMouseEvent moved = onItsLine(*event);
    QPlainTextEdit::mouseMoveEvent(&moved);
}

void LineEditor::keyPressEvent(QKeyEvent* event)
{
    if (event->matches(QKeySequence::Undo))
        m_undo->undo();
    else if (event->matches(QKeySequence::Redo))
        m_undo->redo();
    else if (event->matches(QKeySequence::InsertLineSeparator))
        insertPlainText(QStringLiteral("\n"));
    else
        QPlainTextEdit::keyPressEvent(event);
}

void LineEditor::focusOutEvent(QFocusEvent* event)
{
    QPlainTextEdit::focusOutEvent(event);
    // One long line must not leave the start of all others out of view.
    horizontalScrollBar()->setValue(0);
}

void LineEditor::contextMenuEvent(QContextMenuEvent* event)
{
    const QTextCursor clicked = cursorForPosition(viewport()->mapFromGlobal(event->globalPos()));
    const bool byMouse = event->reason() == QContextMenuEvent::Mouse;
    if (byMouse &&
        (clicked.position() < textCursor().selectionStart() || clicked.position() > textCursor().selectionEnd()))
        setTextCursor(clicked);
    QMenu* menu = createStandardContextMenu();
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const auto replace = [menu](const char* name, QAction* action) {
        auto* own = menu->findChild<QAction*>(QLatin1String(name));
        menu->insertAction(own, action);
        menu->removeAction(own);
    };
    replace("edit-undo", m_undo->createUndoAction(menu));
    replace("edit-redo", m_undo->createRedoAction(menu));
    menuAround(menu)->popup(byMouse ? event->globalPos() : viewport()->mapToGlobal(cursorRect().bottomLeft()));
}

void LineEditor::paintEvent(QPaintEvent* event)
{
    QPainter painter(viewport());
    for (const auto& [line, area] : visibleLines()) {
        if (!m_marks.contains(line))
            continue;
        const int side = fontMetrics().height() - 2;
        const QColor colour = m_questions.contains(line) ? warningColour(palette()) : errorColour(palette());
        painter.fillRect(area, blend(palette().color(QPalette::Base), colour, 0.13));
        paintGlyph(painter, Glyph::Warning,
                   {area.right() - side - 4, area.top() + (lineWrapMode() == NoWrap ? (area.height() - side) / 2 : 1),
                    1.0 * side, 1.0 * side},
                   colour);
    }
    painter.end();
    QPlainTextEdit::paintEvent(event);
}

bool LineEditor::viewportEvent(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QPlainTextEdit::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(), plainToolTip(m_marks.value(lineAt(help->y()))), this);
    return true;
}

void LineEditor::noteChange(int position)
{
    // A change from the end of one line on may leave that line as it was.
    const QTextBlock block = document()->findBlock(position);
    if (!m_showing)
        m_changedLine = std::max(0, block.blockNumber()) + (position > block.position() ? 1 : 0);
}

void LineEditor::reportChange()
{
    if (m_changedLine >= 0)
        emit edited(std::exchange(m_changedLine, -1));
}

} // namespace fairteams
