#pragma once

#include "ui/document/DrawControl.h"
#include "ui/widgets/Surroundings.h"

#include <QMainWindow>

class QSplitter;

namespace fairteams {

class Banner;
class ClassKeeper;
class Commands;
class Opening;
class RosterPanel;
class Sharing;
class TeamsPanel;

/// Joins the parts of the window around one document.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    explicit MainWindow(const Surroundings& surroundings);
    ~MainWindow() override;
    Q_DISABLE_COPY_MOVE(MainWindow)

    Document& document() { return m_document; }
    DrawControl& draws() { return m_draws; }

    /// A list, a table or a class.
    void openFile(const QString& path);
    /// Reads it in the background, so that a drive that does not answer holds nothing up.
    void reopenLastClass();
    bool isOpeningClass() const;
    /// Before the system signs out or shuts down: saves what is waiting and, if it may, asks about unsaved work.
    /// False if the user wants to stay.
    bool mayEndSession(bool mayAsk);

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    void layOut();
    QWidget* makeTeamsPane();
    void addBars();
    void placeNotices(QWidget* teamsPane);
    void connectEditing();
    void connectTeams();
    void connectActivities();
    void connectSharing();
    void connectViews();
    void connectSession();
    void restorePreferences();
    void savePreferences();

    Surroundings m_surroundings;
    Document m_document;
    DrawControl m_draws;
    Commands* m_commands;
    ClassKeeper* m_keeper;
    Banner* m_banner;
    Banner* m_openingBanner;
    Banner* m_sharingBanner;
    Opening* m_opening;
    Sharing* m_sharing;
    RosterPanel* m_roster;
    TeamsPanel* m_teams;
    QSplitter* m_splitter;
    bool m_mayClose = false; ///< The user has agreed, and changed nothing since.
};

} // namespace fairteams
