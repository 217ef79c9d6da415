#pragma once

#include "ui/common/Surroundings.h"
#include "ui/document/Document.h"
#include "ui/roster/PasteFilter.h"
#include "ui/roster/PasteReport.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QStackedWidget;
class QTabBar;
class QToolButton;

namespace fairteams {

class Banner;
class ListEditor;
class PasteSummary;
class PeoplePaster;
class TablePage;

/// The people of the class, as a typed list or a table, with their attendance. The document is up to date after every
/// keystroke in the list. While ratings are hidden it shows only names, A-Z.
class RosterPanel : public QWidget
{
    Q_OBJECT

public:
    RosterPanel(Document* document, const Surroundings& surroundings, QWidget* parent = nullptr);

    void setPasteFilter(const PasteFilter& filter);
    /// Says what came of a list that was opened or dropped, as after a paste.
    void showReport(const PasteReport& report);
    void focusEditor();
    /// Scrolls to the person in the current view and puts the cursor there.
    void showPerson(PersonId id);
    /// Opens the table and puts the cursor in its search field.
    void focusSearch();

signals:
    void importRequested();
    /// Pasted text that should go through the preview.
    void previewRequested(const QString& text);

private:
    enum View { ListView, TableView };

    QLayout* makeHeading();
    QLayout* makeTools();
    void connectPasting();
    void follow(Changes changes);
    void showView();
    void showAttendance();
    void showMessages();
    void showProblem(const Person& person, int problems);
    void showNotes();
    void markAbsent(const People& people, bool absent);
    bool showsList() const;

    Document* m_document;
    std::function<QDate()> m_today;
    QLabel* m_attendance;
    QToolButton* m_everyone;
    QTabBar* m_switch;
    QLineEdit* m_search;
    QStackedWidget* m_views;
    ListEditor* m_list;
    TablePage* m_table;
    PeoplePaster* m_paster;
    PasteSummary* m_summary;
    QLabel* m_hiddenHint;
    Banner* m_banner;
    QString m_lastNotes;
};

} // namespace fairteams
