#pragma once

#include "ui/common/Surroundings.h"
#include "ui/document/Document.h"
#include "ui/teams/CardContent.h"
#include "ui/teams/MemberList.h"

#include <QScrollArea>
#include <QTimer>

namespace fairteams {

class TeamCard;

/// The cards of one round, reflowing with the window. What is done on them becomes an edit of the document.
class CardBoard : public QScrollArea
{
    Q_OBJECT

public:
    CardBoard(Document* document, const Surroundings& surroundings, QWidget* parent = nullptr);

    void showCards(int round, const std::vector<CardContent>& cards);
    void markSwap(const People& people);
    /// Without a person, the first card gets the focus.
    void focusPerson(PersonId person);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    TeamCard* makeCard();
    void arrange();
    /// Gives the height that the cards take in a space of this width.
    int placeCards(int space, int columns, bool move);
    int wantedCardWidth() const;
    void press(const TeamCard& card, PersonId person, RowButton button);
    void showMenu(const TeamCard& card, PersonId person, const QPoint& globalPosition);
    void moveTo(PersonId person, int place);
    void reveal(const MemberList& list, const QRect& row);
    void scrollWithDrag();

    Document* m_document;
    Surroundings m_surroundings;
    int m_round = 0;
    std::vector<TeamCard*> m_cards; ///< Those past m_shown are hidden, as one may still be the source of a drag.
    int m_shown = 0;
    QTimer m_dragScroll;
};

} // namespace fairteams
