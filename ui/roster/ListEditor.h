#pragma once

#include "core/edit/ListTracker.h"
#include "ui/document/Document.h"
#include "ui/roster/LineEditor.h"
#include "ui/roster/PasteFilter.h"

namespace fairteams {

class ListHighlighter;

/// The roster as text, one person a line, with an attendance tick beside each. Every edit reaches the document at once.
/// It is empty while ratings are hidden.
class ListEditor : public LineEditor
{
    Q_OBJECT

public:
    explicit ListEditor(Document* source, QWidget* parent = nullptr);

    void setPasteFilter(const PasteFilter& filter) { m_pasteFilter = filter; }
    /// The text as understood.
    const TypedList& list() const { return m_tracker.list(); }
    void showPerson(PersonId id);
    /// Gives each name in a line, counted from 0, a line of its own.
    void spreadLine(int line);

signals:
    /// list() has changed.
    void understood();
    void attendanceRequested(const fairteams::People& people, bool absent);
    void refused(const QString& reason);

protected:
    void insertFromMimeData(const QMimeData* source) override;
    void keyPressEvent(QKeyEvent* event) override;
    void extendMenu(QMenu& menu) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void commit(int line);
    void follow(Changes changes);
    void showUnderstanding();
    void toggleAttendance(int firstLine, int lastLine);
    void toggleAttendanceAtCursor();
    void clickGutter(int line);
    void paintGutter();
    bool isAbsentOn(int line) const;

    Document* m_source;
    ListTracker m_tracker;
    PasteFilter m_pasteFilter;
    QWidget* m_gutter;
    ListHighlighter* m_highlighter;
    bool m_committing = false;
    bool m_pasting = false;
};

} // namespace fairteams
