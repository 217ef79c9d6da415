#pragma once

#include "ui/teams/cards/BoardLayout.h"
#include "ui/teams/cards/CardList.h"
#include "ui/widgets/Surroundings.h"
#include <QScrollArea>
#include <span>

class QAbstractButton;

namespace fairteams {

class AddTeamButton;
class BoardGestures;
class Document;
class TeamCard;

/// The cards of one round, as large as the room allows. What is done on them becomes an edit of the document.
class CardBoard : public QScrollArea
{
    Q_OBJECT

public:
    CardBoard(Document* document, const Surroundings& surroundings, QWidget* parent = nullptr);

    void showCards(int round, std::vector<CardContent> cards);
    /// Lets the next cards choose their size afresh. Until then they keep their frames, so a move shifts nothing.
    void forgetLayout() { m_layout.reset(); }

    void select(const People& people);
    /// Lights these people up, and scrolls to the first.
    void mark(const People& people, RowMark kind);
    /// Without a person, the first card gets the focus.
    void focusPerson(PersonId person, bool scroll = true);
    /// Takes over people whom the pointer holds elsewhere.
    void dragPeople(const People& people);

    int round() const { return m_round; }
    /// Null where no card is in view.
    TeamCard* cardAt(const QPoint& globalPosition) const;
    QAbstractButton* addButton() const;
    /// The selection if the person is part of it, and else the person alone.
    People actedOn(PersonId person) const;

signals:
    void teamMenuRequested(int team, const QPoint& globalPosition);
    void placeRestWanted();
    void refused(const QString& reason);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    std::span<TeamCard* const> shownCards() const { return std::span(m_cards).first(m_contents.size()); }
    TeamCard* makeCard();
    void connectHeader(TeamCard* card);
    void connectList(TeamCard* card);

    bool keepsLayout() const;
    void arrange();
    void markMoved(const std::vector<CardContent>& before);

    void drop(const People& people, int place, PersonId onto);
    void press(const TeamCard& card, PersonId person, RowButton button, bool byPointer);
    void rename(TeamId team, const QString& text);
    void moveCard(int team, int step);
    void stepFocus(const TeamCard& from, Qt::Key arrow);
    void showMenu(PersonId person, const QPoint& globalPosition);
    void reveal(const CardList& list, const QRect& row);
    /// Within the window. Empty if they are on no card.
    QRect rowOf(PersonId person) const;

    Document* m_document;
    Surroundings m_surroundings;
    int m_round = 0;
    std::vector<CardContent> m_contents;
    std::vector<TeamCard*> m_cards; ///< Those past the contents are hidden, as one may still be handling a click.
    AddTeamButton* m_add = nullptr;
    BoardGestures* m_gestures = nullptr;
    std::optional<BoardLayout> m_layout;
    int m_trays = 0;                ///< For which the layout was chosen.
    bool m_pointerIsAtWork = false; ///< It has moved someone, and has not left the board since.
};

} // namespace fairteams
