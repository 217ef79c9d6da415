#pragma once

#include "ui/common/Surroundings.h"
#include "ui/roster/RosterView.h"

class QMenu;

namespace fairteams {

/// The roster table with its commands, in a row of buttons below it and in its menus.
class TablePage : public QWidget
{
    Q_OBJECT

public:
    TablePage(Document* source, Surroundings surroundings, QWidget* parent = nullptr);

    RosterModel* model() const { return m_model; }
    RosterView* view() const { return m_view; }

signals:
    /// Something to tell the user about the last command.
    void refused(const QString& reason);
    void done(const QString& outcome);

private:
    QAction* addCommand(const char* name, const QString& text, const std::function<void()>& act);
    void layOut();
    void updateCommands();
    void showCellMenu(const QPoint& position);
    void showHeaderMenu(const QPoint& position);
    void addColumnCommands(QMenu& menu, int column);
    std::optional<QString> askColumnName(const QString& title, const QString& oldName);
    void addColumn();
    void removeSelected();
    void addRule(RuleKind kind);

    Document* m_source;
    Surroundings m_surroundings;
    RosterModel* m_model;
    RosterView* m_view;
    QAction* m_addColumn;
    QAction* m_together;
    QAction* m_apart;
    QAction* m_remove;
};

} // namespace fairteams
