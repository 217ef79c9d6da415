#pragma once

#include "core/view/CardContent.h"
#include "ui/document/Document.h"
#include "ui/teams/cards/CardLayout.h"
#include "ui/teams/cards/CardList.h"
#include "ui/widgets/Surroundings.h"

#include <QScrollArea>
#include <QTimer>

#include <span>

namespace fairteams {

/// The cards of one round, sized so that all are in view if they can be. What is done on them becomes an edit of the
/// document.
class CardBoard : public QScrollArea
{
    Q_OBJECT

public:
    CardBoard(Document* document, const Surroundings& surroundings, QWidget* parent = nullptr);

    void showCards(int round, const std::vector<CardContent>& cards);
    /// Lets the next cards choose their size afresh. Until then they keep it while they fit, so a move shifts nothing.
    void forgetLayout() { m_layout.reset(); }

    /// Lights these people up, and scrolls to the first.
    void mark(const People& people, RowMark kind);
    /// Without a person, the first card gets the focus.
    void focusPerson(PersonId person);

signals:
    void teamMenuRequested(int team, const QPoint& globalPosition);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    std::span<TeamCard* const> shownCards() const { return std::span(m_cards).first(m_shown); }
    TeamCard* makeCard();
    void connectList(TeamCard* card);
    void arrange();

    /// The selection if the person is part of it, and else the person alone.
    People actedOn(PersonId person) const;
    void select(const People& people);
    void drop(const TeamCard& card, const People& people, PersonId onto);
    void press(const TeamCard& card, PersonId person, RowButton button);
    void moveTo(const People& people, int place, PersonId focus);
    void stepFocus(const TeamCard& from, Qt::Key arrow);
    void showMenu(PersonId person, const QPoint& globalPosition);
    void reveal(const CardList& list, const QRect& row);
    void scrollWithDrag();

    Document* m_document;
    Surroundings m_surroundings;
    int m_round = 0;
    std::vector<TeamCard*> m_cards; ///< Those past m_shown are hidden, as one may still be the source of a drag.
    int m_shown = 0;
    std::optional<CardLayout> m_layout;
    QTimer m_dragScroll;
};

} // namespace fairteams
