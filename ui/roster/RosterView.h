#pragma once

#include "ui/roster/PasteFilter.h"
#include "ui/roster/RosterModel.h"

#include <QTableView>

namespace fairteams {

/// Shows a RosterModel: one click or the space bar sets a tick, and cells or names can be pasted and dropped.
class RosterView : public QTableView
{
    Q_OBJECT

public:
    RosterView(Document* source, RosterModel* people, QWidget* parent = nullptr);

    void setPasteFilter(const PasteFilter& filter) { m_pasteFilter = filter; }
    /// In the order shown.
    People selectedPeople() const;
    /// Pastes over the selected cells or, where no person is selected, adds people.
    void paste();
    /// Opens the last row for typing.
    void startAdding();
    /// Flips a column's tick for the selected people.
    void toggleSelected(int column);

signals:
    void removalRequested();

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
    void addText(const QString& text);
    bool clickTick(const QMouseEvent& event);

    Document* m_source;
    RosterModel* m_people;
    PasteFilter m_pasteFilter;
    std::pair<QStringList, bool> m_fittedTo; ///< The titles, and whether anyone had an email.
};

} // namespace fairteams
