#pragma once

#include "core/export/ExportKinds.h"
#include "ui/classes/ClassActions.h"
#include "ui/document/Document.h"
#include <map>

class QActionGroup;
class QMainWindow;
class QMenu;

namespace fairteams {

/// The window's actions, each with its member's name as its object name. They serve menus, toolbar and keys alike.
class Commands : public QObject
{
    Q_OBJECT

public:
    Commands(Document* document, QObject* parent);

    /// Commands that have a button of their own in the window get no entry, only their keys.
    void addMenus(QMainWindow& window, const ClassActions& classes, QMenu* languages) const;
    /// `switcher` stands at the left end.
    void addToolBar(QMainWindow& window, QWidget* switcher);
    /// Its free middle.
    QWidget* toolBarGap() const { return m_toolBarGap; }
    /// Enables what applies to the document now.
    void refresh();

    QAction* const open;
    QAction* const quit;
    QAction* const undo;
    QAction* const redo;
    QAction* const find;
    QAction* const create; ///< Create teams, and once there are some, Shuffle again.
    QAction* const update;
    QAction* const suggestSwap;
    QAction* const addTeam;
    QAction* const emptyTeams;
    QAction* const history;
    QAction* const keepTeams;
    QAction* const addActivity;
    QAction* const planDay;
    QAction* const newYear;
    QAction* const redraw;
    QAction* const hideRatings;
    QAction* const present;
    QAction* const goToPeople;
    QAction* const goToTeams;
    QAction* const previousRound;
    QAction* const nextRound;
    QAction* const print;
    QAction* const copyText;
    QAction* const includeRatings;
    QAction* const copyPicture;
    QAction* const savePdf;
    QAction* const savePicture;
    QAction* const exportPeople;
    QAction* const exportCsv;
    QAction* const exportOtherCsv; ///< In the dialect that Excel does not expect in this region.
    QAction* const guide;
    QAction* const about;
    QActionGroup* const themes;               ///< In the order of Theme.
    std::map<ExportFormat, QAction*> exports; ///< For each row of exportKinds() with a text, named like "export-zoom".

private:
    QAction* make(const QString& name, const QString& text, const QList<QKeySequence>& keys = {});
    QMenu* makeExportMenu(QWidget* parent) const;

    Document* m_document;
    QWidget* m_toolBarGap = nullptr;
    QList<QAction*> m_waysOut; ///< Their places in the toolbar, which is bare until there are people.
};

} // namespace fairteams
