#pragma once

#include "ui/document/Document.h"
#include "ui/people/PasteFilter.h"
#include "ui/people/PasteReport.h"
#include "ui/people/PersonMenuMaker.h"
#include "ui/widgets/Surroundings.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QPushButton;
class QStackedWidget;
class QTabBar;

namespace fairteams {

class AttendanceBar;
class Banner;
class BannerSlot;
class ListEditor;
class PasteSummary;
class PeoplePaster;
class RosterNotes;
class TablePage;

/// The people of the class, as a typed list, a table or a register from A to Z. The document is up to date after every
/// keystroke in the list. While ratings are hidden it shows only the register.
class RosterPanel : public QWidget
{
    Q_OBJECT

public:
    /// `round` gives the round on screen, in which a person's menu moves them.
    RosterPanel(Document* document, const Surroundings& surroundings, std::function<int()> round,
                QWidget* parent = nullptr);

    /// Answers to what the user just did go first.
    void addAnswersTo(BannerSlot& slot);
    void addNotesTo(BannerSlot& slot);

    void setPasteFilter(const PasteFilter& filter);
    /// Says what came of a list that was opened or dropped, as after a paste.
    void showReport(const PasteReport& report);
    void focusEditor();
    /// Scrolls to the person in the current view and puts the cursor there.
    void showPerson(PersonId id);
    void focusSearch();
    void closeTable();
    /// As if the clipboard were pasted into the list.
    void paste();
    void setShowsExample(bool example);

signals:
    void importRequested();
    void clearingExampleRequested();
    /// Pasted text that should go through the preview.
    void previewRequested(const QString& text);
    /// The table, which needs the whole window, has opened or closed.
    void tableOpened(bool open);
    void draggedOut(const fairteams::People& people);
    /// The name that is looked for; blank for none.
    void sought(const QString& text);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    enum View { ListView, TableView, RegisterView };

    PersonMenuMaker personMenuMaker(const Surroundings& surroundings);
    QLayout* makeHeading();
    QLayout* makeTools();
    void connectPasting();
    void connectAnswers();
    void connectDragging();
    void follow(Changes changes);
    void showView();
    void showTools();
    void search();
    void goToFound();
    void markAbsent(const People& people, bool absent);
    bool showsList() const;

    Document* m_document;
    std::function<QDate()> m_today;
    std::function<int()> m_round;
    AttendanceBar* m_attendance;
    QPushButton* m_back;
    QTabBar* m_switch;
    QLineEdit* m_search;
    QPushButton* m_import;
    QPushButton* m_clearExample;
    QLabel* m_signs;
    QStackedWidget* m_views;
    ListEditor* m_list;
    TablePage* m_table;
    QWidget* m_tableButtons;
    PeoplePaster* m_paster;
    PasteSummary* m_summary;
    RosterNotes* m_notes;
    Banner* m_answer;
    View m_sideView = ListView; ///< The one to come back to from the table.
};

} // namespace fairteams
