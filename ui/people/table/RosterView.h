#pragma once

#include "ui/people/table/FrozenTable.h"
#include "ui/people/table/RosterModel.h"

#include <QSet>

namespace fairteams {

class ColumnHeader;

/// Shows a RosterModel: one click or the space bar sets a tick, and cells or names can be pasted and dropped. Columns
/// that are hidden, or have been empty since the class was opened, are put away.
class RosterView : public FrozenTable
{
    Q_OBJECT

public:
    RosterView(Document* source, RosterModel* people, QWidget* parent = nullptr);

    ColumnHeader* header() const { return m_header; }
    /// The columns in view, from one on.
    std::vector<int> columnsFrom(int first) const;
    /// Brings back a column that was put away for being empty.
    void reveal(int column);

    /// In the order shown.
    People selectedPeople() const;
    /// The selected people go to the clipboard as the lines that the list has for them.
    void copyPeople();
    void cutPeople();
    /// Pastes cells over the selected ones. Names are passed on, to be matched with the people.
    void paste();
    /// Opens the last row for typing.
    void startAdding();
    /// Flips a column's tick for the selected people.
    void toggleSelected(int column);

signals:
    void removalRequested();
    void columnsArranged();
    void peoplePasted(const QString& text, const fairteams::People& selected);

protected:
    bool event(QEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void commitData(QWidget* editor) override;
    void closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) override;

private:
    void arrangeColumns();
    bool isPutAway(int column);
    int keyOf(int column) const;
    int widthFor(int column) const;
    bool clickTick(const QMouseEvent& event);

    Document* m_source;
    RosterModel* m_people;
    ColumnHeader* m_header;
    QSet<int> m_inUse; ///< By keyOf(), so that no column goes as its last cell is cleared.
    QList<int> m_fittedTo;
};

} // namespace fairteams
