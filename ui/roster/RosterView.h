#pragma once

#include "ui/roster/RosterModel.h"

#include <QTableView>

namespace fairteams {

/// Shows a RosterModel: one click or the space bar sets a tick, and cells or names can be pasted and dropped.
class RosterView : public QTableView
{
    Q_OBJECT

public:
    RosterView(Document* source, RosterModel* people, QWidget* parent = nullptr);

    /// In the order shown.
    People selectedPeople() const;
    /// Pastes cells over the selected ones. Names are passed on, to be matched with the people.
    void paste();
    /// Opens the last row for typing.
    void startAdding();
    /// Flips a column's tick for the selected people.
    void toggleSelected(int column);

signals:
    void removalRequested();
    void peoplePasted(const QString& text, const fairteams::People& selected);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) override;

private:
    void fitColumns();
    bool clickTick(const QMouseEvent& event);

    Document* m_source;
    RosterModel* m_people;
    std::pair<QStringList, bool> m_fittedTo; ///< The titles, and whether anyone had an email.
};

} // namespace fairteams
