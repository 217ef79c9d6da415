#pragma once

#include "ui/people/PersonMenuMaker.h"
#include "ui/people/table/RosterView.h"
#include "ui/widgets/Surroundings.h"

class QLabel;
class QToolButton;

namespace fairteams {

/// The roster table with its menus and commands.
class TablePage : public QWidget
{
    Q_OBJECT

public:
    TablePage(Document* source, Surroundings surroundings, PersonMenuMaker personMenu, QWidget* parent = nullptr);

    RosterModel* model() const { return m_model; }
    RosterView* view() const { return m_view; }
    /// A row of buttons for the commands. The caller gives it a place.
    QWidget* makeButtons();

signals:
    /// Something to tell the user about the last command.
    void refused(const QString& reason);
    void done(const QString& outcome);

private:
    QAction* addCommand(const char* name, const QString& text, const std::function<void()>& act);
    void updateCommands();
    void showCellMenu(const QPoint& position);
    void showColumnMenu(int column, const QPoint& globalPosition);
    void listPutAwayColumns();
    void bringBack(int column);
    void addColumn();
    void removeSelected();
    void addRule(RuleKind kind);

    Document* m_source;
    Surroundings m_surroundings;
    PersonMenuMaker m_personMenu;
    RosterModel* m_model;
    RosterView* m_view;
    QLabel* m_hint;
    QMenu* m_putAway;
    QMenu* m_columnMenu = nullptr;
    QAction* m_addColumn;
    QAction* m_together;
    QAction* m_apart;
    QAction* m_remove;
};

} // namespace fairteams
