#pragma once

#include "ui/teams/cards/CardModel.h"

#include <QListView>

#include <set>

class QMimeData;

namespace fairteams {

enum class RowButton { None, Lock, Previous, Next };

/// Why rows are lit up.
enum class RowMark { Swap, Found };

/// The people in a drag that began on a card.
People draggedPeople(const QMimeData* data);

/// The people of one card, as tall as all its rows. A row shows its buttons under the pointer or the keyboard focus.
class CardList : public QListView
{
    Q_OBJECT

public:
    explicit CardList(QWidget* parent = nullptr);

    void setRows(std::vector<CardRow> rows, bool lockable);
    const CardModel& members() const { return *m_model; }
    int rowHeight() const { return m_rowHeight; }
    void setRowHeight(int height);
    bool isLockable() const { return m_lockable; }

    /// The person at a point of the list, or None.
    PersonId personAt(const QPoint& point) const;
    QRect buttonRect(const QModelIndex& index, RowButton button) const;
    RowButton buttonAt(const QPoint& point) const;
    /// Where the pointer is over the list, if it is.
    std::optional<QPoint> pointer() const { return m_pointer; }

    void setMarked(const std::set<PersonId>& people, RowMark kind);
    std::optional<RowMark> markOf(PersonId person) const;

    People selectedPeople() const;
    /// Those of them who are on this card.
    void selectPeople(const People& people);

    /// Returns when the drag is over. `held` is the one under the pointer.
    void drag(PersonId held, const People& people);

signals:
    void buttonPressed(fairteams::PersonId person, fairteams::RowButton button);
    void menuRequested(fairteams::PersonId person, const QPoint& globalPosition);
    void currentMoved(const QRect& row);
    /// An arrow key points past this card.
    void leftByKey(Qt::Key arrow);
    /// The user began a new selection here, and did not add to one.
    void selectionReplaced();
    void dragWanted(fairteams::PersonId person);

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
    QString toolTipFor(RowButton button, const CardRow& row) const;

    CardModel* m_model;
    bool m_lockable = false;
    int m_rowHeight = 1;
    People m_marked;
    RowMark m_mark = RowMark::Swap;
    std::optional<QPoint> m_pointer;
    std::pair<PersonId, RowButton> m_pressed{PersonId::None, RowButton::None};
};

} // namespace fairteams
