#pragma once

#include "core/model/Roster.h"
#include <QElapsedTimer>
#include <QPointer>
#include <QTimer>
#include <optional>

namespace fairteams {

class CardBoard;
class Document;
class DropPreview;
class PointerDrag;
class TeamCard;

/// What a pointer that is held down does on the board: it drags people, drags a card by its header or, if it is a
/// finger, scrolls. A drop on a card moves, and only one on a row's swap button swaps.
class BoardGestures : public QObject
{
    Q_OBJECT

public:
    BoardGestures(CardBoard* board, Document* document);

    /// A gesture may begin on this part of the board.
    void watch(QWidget* part);
    /// The pointer is already down, wherever that is.
    void dragPeople(const People& people);

signals:
    /// `place` is one past the last team for a drop on "+ Team". `onto` is None unless they swap.
    void peopleDropped(const fairteams::People& people, int place, fairteams::PersonId onto);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Press {
        QPoint position;
        bool byTouch = false;
    };

    struct Target {
        TeamCard* card = nullptr;
        PersonId onto = PersonId::None;
        bool isNewTeam = false;

        bool operator==(const Target&) const = default;
    };

    void begin(const Press& press, const QPoint& now);
    PointerDrag* startDrag(const QString& label);
    void swipe(const QPoint& from);
    void dragCard(const TeamCard& card);
    Target targetAt(const QPoint& position, const People& people) const;
    void showTarget(const Target& target, const People& people);
    void showNewPlace(int from, const TeamCard* target);
    void scrollAtEdge();

    CardBoard* m_board;
    Document* m_document;
    std::optional<Press> m_press;
    QElapsedTimer m_sincePress;
    QPointer<PointerDrag> m_drag;
    QPoint m_position;
    Target m_target;
    DropPreview* m_preview = nullptr; ///< Made by the first drag.
    QWidget* m_newPlace;              ///< A bar where a dragged card would go.
    QTimer m_edgeScroll;
};

} // namespace fairteams
