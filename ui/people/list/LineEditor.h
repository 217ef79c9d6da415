#pragma once

#include <QMap>
#include <QPlainTextEdit>
#include <QSet>
#include <QTextBlock>

class QUndoGroup;

namespace fairteams {

/// A text box with one item a line. It leaves undo to the document, and can mark lines that need attention.
class LineEditor : public QPlainTextEdit
{
    Q_OBJECT

public:
    enum class Lines { Wrapped, Roomy };

    explicit LineEditor(QUndoGroup* undo, QWidget* parent = nullptr, Lines kind = Lines::Wrapped);

    QStringList lines() const;
    /// Replaces only the lines that differ, and does not count as an edit.
    void showLines(const QStringList& wanted);
    /// Puts the cursor at the end of a line, counted from 0.
    void goToLine(int line);

    /// Tints lines, counted from 0, and gives each a warning sign with its reason as a tooltip. A question
    /// is marked more gently, as it blocks nothing.
    void setMarks(const QMap<int, QString>& reasons, const QMap<int, QString>& questions = {});
    const QMap<int, QString>& marks() const { return m_marks; }

signals:
    /// The user changed the text, starting no later than this line.
    void edited(int line);

protected:
    /// The lines in view, each with its place in the viewport.
    std::vector<std::pair<int, QRectF>> visibleLines() const;
    /// The line at a height in the viewport, or -1.
    int lineAt(int y) const;
    /// Lets a subclass add to the context menu, or give another, which then owns this one.
    virtual QMenu* menuAround(QMenu* textMenu) { return textMenu; }

    bool canInsertFromMimeData(const QMimeData* source) const override;
    void insertFromMimeData(const QMimeData* source) override;
    bool isInSelection(const QPoint& point) const;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    void noteChange(int position);
    void reportChange();
    QMouseEvent onItsLine(const QMouseEvent& event) const;

    QUndoGroup* m_undo;
    QMap<int, QString> m_marks;
    QSet<int> m_questions; ///< The marked lines that are only asked about.
    int m_changedLine = -1;
    bool m_showing = false;
    bool m_holdsSelection = false;
};

} // namespace fairteams
