#pragma once

#include "core/edit/people/ListTracker.h"
#include "ui/document/Document.h"
#include "ui/people/PasteFilter.h"
#include "ui/people/PasteReport.h"
#include "ui/people/PersonMenuMaker.h"
#include "ui/people/list/LineEditor.h"

namespace fairteams {

class ListHighlighter;

/// The roster as text, one person a line, with an attendance tick beside each. Every edit reaches the document at once.
/// It is empty while ratings are hidden.
class ListEditor : public LineEditor
{
    Q_OBJECT

public:
    ListEditor(Document* source, std::function<QDate()> today, PersonMenuMaker personMenu, QWidget* parent = nullptr);

    void setPasteFilter(const PasteFilter& filter) { m_pasteFilter = filter; }
    /// The text as understood.
    const TypedList& list() const;
    std::vector<Person> departed() const { return m_tracker.departed(m_source->whole()); }
    void showPerson(PersonId id);
    /// Lights up the lines of these people, and scrolls to the first.
    void markFound(const People& people);
    /// Gives each name in a line, counted from 0, a line of its own.
    void spreadLine(int line);

signals:
    /// list() has changed.
    void understood();
    void attendanceRequested(const fairteams::People& people, bool absent);
    void pasted(const fairteams::PasteReport& report);
    /// The text was not pasted, as the user should first see what it would change.
    void previewRequested(const QString& text);
    void refused(const QString& reason);
    void draggedOut(const fairteams::People& people);

protected:
    QMimeData* createMimeDataFromSelection() const override;
    void insertFromMimeData(const QMimeData* source) override;
    void keyPressEvent(QKeyEvent* event) override;
    QMenu* menuAround(QMenu* textMenu) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void commit(int line);
    void pastePeople(const QString& text, const PastedList& read, const Imported& imported);
    const Roster& roster() const { return m_source->shown().roster; }
    People peopleOn(int line) const;
    void finishCommit(const std::optional<Problem>& refusal);
    People selectedPeople() const;
    void follow(Changes changes);
    void showUnderstanding();
    People peopleAtCursor() const;
    void toggleAttendance(const People& people);
    void clickGutter(int line);
    void paintGutter();
    Attendance attendanceOn(int line) const;
    QString remarkOn(int line, const RosterIndex& index) const;
    bool isBlanked() const { return m_source->audience() != Audience::Teacher; }

    Document* m_source;
    std::function<QDate()> m_today;
    PersonMenuMaker m_personMenu;
    ListTracker m_tracker;
    PasteFilter m_pasteFilter;
    QWidget* m_gutter;
    ListHighlighter* m_highlighter;
    std::optional<RosterIndex> m_index; ///< Of roster(), from its first painting to its next change.
    bool m_committing = false;
    bool m_pasting = false;
    bool m_inserting = false; ///< Text goes in that the tracker is told of afterwards.
};

} // namespace fairteams
