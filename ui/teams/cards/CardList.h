#pragma once

#include "ui/teams/cards/BoardLayout.h"
#include "ui/teams/cards/CardModel.h"
#include <QListView>
#include <map>
#include <optional>
#include <set>

namespace fairteams {

enum class RowButton { None, Lock, Previous, Next };

/// Why rows are lit up.
enum class RowMark { Swap, Found, Moved };

/// The people of one card, in one column or several. Every row has its two arrows in view.
class CardList : public QListView
{
    Q_OBJECT

public:
    explicit CardList(QWidget* parent = nullptr);

    void setRows(std::vector<CardRow> rows, bool lockable);
    const CardModel& members() const { return *m_model; }
    void setLook(const CardLook& look, QSize rowSize);
    const CardLook& look() const { return m_look; }
    QSize rowSize() const { return m_rowSize; }

    /// Until releaseRows(), whoever leaves this card leaves a gap, so that no other name slides under the pointer.
    void holdRows() { m_holding = true; }
    bool holdsRows() const { return m_holding; }
    /// False if none were held.
    bool releaseRows() { return std::exchange(m_holding, false); }
    /// What the gaps say from now on: where their people went.
    void noteDestination(const People& people, const QString& title);
    QString destinationOf(PersonId person) const;

    /// The person at a point of the list, or None.
    PersonId personAt(const QPoint& point) const;
    QRect buttonRect(const QModelIndex& index, RowButton button) const;
    /// A lock that is open shows only under a mouse or the keyboard's focus, so that no finger hits it unseen.
    bool showsLock(const QModelIndex& index) const;
    RowButton buttonAt(const QPoint& point) const;
    /// Where a mouse is over the list, if it is.
    std::optional<QPoint> pointer() const { return m_pointer; }

    /// While one person is dragged over the card, a button for swapping takes the place of each row's arrows.
    void offerSwaps(bool offered);
    bool offersSwaps() const { return m_offersSwaps; }
    QRect swapRect(const QModelIndex& index) const;

    /// Lights these people up, and puts out the others of that kind.
    void setMarked(const std::set<PersonId>& people, RowMark kind);
    std::optional<RowMark> markOf(PersonId person) const;

    People selectedPeople() const;
    /// Those of them who are on this card.
    void selectPeople(const People& people);

signals:
    void buttonPressed(fairteams::PersonId person, fairteams::RowButton button, bool byPointer);
    void menuRequested(fairteams::PersonId person, const QPoint& globalPosition);
    void currentMoved(const QRect& row);
    /// An arrow key points past this card.
    void leftByKey(Qt::Key arrow);
    /// The user began a new selection here, and did not add to one.
    void selectionReplaced();

protected:
    bool viewportEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    QString toolTipFor(RowButton button, const CardRow& row) const;

    CardModel* m_model;
    CardLook m_look;
    QSize m_rowSize{1, 1};
    bool m_lockable = false;
    bool m_holding = false;
    bool m_offersSwaps = false;
    std::map<PersonId, QString> m_destinations;
    std::map<RowMark, People> m_marked;
    std::optional<QPoint> m_pointer;
    std::pair<PersonId, RowButton> m_pressed{PersonId::None, RowButton::None};
};

/// Whether a finger made the event.
bool isByTouch(const QMouseEvent& event);

} // namespace fairteams
