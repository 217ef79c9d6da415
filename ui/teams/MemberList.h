#pragma once

#include "ui/teams/MemberModel.h"

#include <QListView>

class QMimeData;

namespace fairteams {

enum class RowButton { None, Lock, Previous, Next };

/// The person in a drag that began on a card, or None.
PersonId draggedPerson(const QMimeData* data);

/// The people of one card, as tall as all its rows. A row shows its buttons under the pointer or the keyboard focus.
class MemberList : public QListView
{
    Q_OBJECT

public:
    explicit MemberList(QWidget* parent = nullptr);

    void setRows(std::vector<MemberRow> rows, bool lockable);
    const MemberModel& members() const { return *m_model; }
    int rowHeight() const { return fontMetrics().height() + 11; }
    bool isLockable() const { return m_lockable; }

    /// The person at a point of the list, or None.
    PersonId personAt(const QPoint& point) const;
    QRect buttonRect(const QModelIndex& index, RowButton button) const;
    RowButton buttonAt(const QPoint& point) const;
    /// Where the pointer is over the list, if it is.
    std::optional<QPoint> pointer() const { return m_pointer; }

    /// Marks people as one side of a swap.
    void setMarked(const People& people);
    bool isMarked(PersonId person) const;

signals:
    void buttonPressed(fairteams::PersonId person, fairteams::RowButton button);
    void menuRequested(fairteams::PersonId person, const QPoint& globalPosition);
    void currentMoved(const QRect& row);
    void dragging(bool active);

protected:
    bool viewportEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void startDrag(Qt::DropActions supportedActions) override;

private:
    QString toolTipFor(RowButton button, const MemberRow& row) const;

    MemberModel* m_model;
    bool m_lockable = false;
    People m_marked;
    std::optional<QPoint> m_pointer;
    std::pair<PersonId, RowButton> m_pressed{PersonId::None, RowButton::None};
};

} // namespace fairteams
