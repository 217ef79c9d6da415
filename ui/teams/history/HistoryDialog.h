#pragma once

#include "ui/document/Document.h"

#include <QDialog>

class QListWidget;
class QPushButton;
class QTabWidget;
class QTextBrowser;

namespace fairteams {

class HeatMap;

/// Shows, restores and deletes past draws. Every change is an undo step of the
/// document. It shows no rating and no rule.
class HistoryDialog : public QDialog
{
    Q_OBJECT

public:
    explicit HistoryDialog(Document* document, QWidget* parent = nullptr);

private:
    QWidget* makeDrawsPage();
    QWidget* makeHeatMapPage();
    QWidget* makeButtons();
    void refresh();
    void showChosenDraw();
    /// The position in the history, which runs the other way round from the list.
    int chosenDraw() const;
    void editHistory(const QString& undoText, const std::function<void(History&)>& change);
    void restoreChosen();
    void undoLast();

    Document* m_document;
    int m_undoable = 0; ///< The steps made here. Earlier ones are not this dialog's to undo.
    QTabWidget* m_tabs;
    QListWidget* m_draws;
    QTextBrowser* m_teams;
    HeatMap* m_heatMap;
    QPushButton* m_restore;
    QPushButton* m_delete;
    QPushButton* m_deleteAll;
    QPushButton* m_undo;
};

} // namespace fairteams
