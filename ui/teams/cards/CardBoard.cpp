#include "ui/teams/cards/CardBoard.h"

#include "core/view/DropText.h"
#include "ui/document/Actions.h"
#include "ui/teams/cards/CardHeader.h"
#include "ui/teams/cards/PersonMenu.h"
#include "ui/teams/cards/TeamCard.h"
#include "ui/widgets/BannerSlot.h"

#include <QScrollBar>

#include <algorithm>

namespace fairteams {

CardBoard::CardBoard(Document* document, const Surroundings& surroundings, QWidget* parent)
    : QScrollArea(parent)
    , m_document(document)
    , m_surroundings(surroundings)
{
    setObjectName(QStringLiteral("cardBoard"));
    setAccessibleName(tr("Teams"));
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setWidget(new QWidget);
    // Another class has other teams under the same ids.
    connect(document, &Document::changed, this, [this](Changes changes) {
        if (!changes.reset)
            return;
        for (const TeamCard* card : m_cards)
            card->header()->cancelRename();
    });
    m_dragScroll.setInterval(30);
    connect(&m_dragScroll, &QTimer::timeout, this, &CardBoard::scrollWithDrag);
}

TeamCard* CardBoard::makeCard()
{
    auto* card = new TeamCard(widget());
    connect(card, &TeamCard::dropped, this,
            [this, card](const People& people, PersonId onto) { drop(*card, people, onto); });
    connect(card, &TeamCard::hovered, this, [this, card](const People& people, PersonId onto) {
        card->showPreview(
            dropTextFor(m_document->whole(), m_document->shown(), m_round, people, card->content().place, onto));
    });
    connect(card->header(), &CardHeader::renamed, this,
            [this](TeamId team, const QString& name) { renameTeam(*m_document, team, name); });
    connect(card->header(), &CardHeader::lockToggled, this, [this, card] {
        People people(card->content().rows.size());
        std::ranges::transform(card->content().rows, people.begin(), &CardRow::id);
        setLocked(*m_document, m_round, people, !card->content().isLocked());
    });
    connect(card->header(), &QWidget::customContextMenuRequested, this, [this, card](const QPoint& point) {
        if (card->content().isTeam())
            emit teamMenuRequested(card->content().place, card->header()->mapToGlobal(point));
    });
    connectList(card);
    return card;
}

void CardBoard::connectList(TeamCard* card)
{
    CardList* list = card->list();
    connect(list, &CardList::buttonPressed, this,
            [this, card](PersonId person, RowButton button) { press(*card, person, button); });
    connect(list, &CardList::menuRequested, this, &CardBoard::showMenu);
    connect(list, &CardList::currentMoved, this, [this, list](const QRect& row) { reveal(*list, row); });
    connect(list, &CardList::leftByKey, this, [this, card](Qt::Key arrow) { stepFocus(*card, arrow); });
    connect(list, &CardList::selectionReplaced, this, [this, list] {
        for (const TeamCard* other : shownCards()) {
            if (other->list() != list)
                other->list()->clearSelection();
        }
    });
    connect(list, &CardList::dragWanted, this, [this, list](PersonId person) {
        m_dragScroll.start();
        list->drag(person, actedOn(person));
        m_dragScroll.stop();
    });
}

void CardBoard::showCards(int round, const std::vector<CardContent>& cards)
{
    if (m_shown != count(cards))
        forgetLayout();
    m_shown = count(cards);
    m_round = round;
    while (count(m_cards) < m_shown)
        m_cards.push_back(makeCard());
    for (int at = 0; at < count(m_cards); ++at) {
        m_cards[at]->setContent(at < m_shown ? cards[at] : CardContent());
        m_cards[at]->setObjectName(QStringLiteral("card%1").arg(at));
    }
    arrange();
    for (int at = 0; at < count(m_cards); ++at)
        m_cards[at]->setVisible(at < m_shown);
}

void CardBoard::resizeEvent(QResizeEvent* event)
{
    QScrollArea::resizeEvent(event);
    forgetLayout();
    arrange();
}

void CardBoard::arrange()
{
    const CardRoom room{size(), BannerSlot::usualHeight(*this), verticalScrollBar()->sizeHint().width() + 4};
    m_layout = chooseLayout(shownCards(), room, m_layout);
    widget()->resize(placeCards(shownCards(), room, *m_layout));
}

void CardBoard::mark(const People& people, RowMark kind)
{
    const std::set<PersonId> marked(people.begin(), people.end());
    bool revealed = people.empty();
    for (const TeamCard* card : shownCards()) {
        CardList* list = card->list();
        list->setMarked(marked, kind);
        if (const QModelIndex first = revealed ? QModelIndex() : list->members().indexOf(people.front());
            first.isValid()) {
            reveal(*list, list->visualRect(first));
            revealed = true;
        }
    }
}

void CardBoard::focusPerson(PersonId person)
{
    for (const TeamCard* card : shownCards()) {
        CardList* list = card->list();
        if (const QModelIndex index =
                person == PersonId::None ? list->members().index(0) : list->members().indexOf(person);
            index.isValid()) {
            list->selectionModel()->setCurrentIndex(index, QItemSelectionModel::NoUpdate);
            list->setFocus();
            reveal(*list, list->visualRect(index));
            return;
        }
    }
}

void CardBoard::reveal(const CardList& list, const QRect& row)
{
    ensureVisible(0, list.mapTo(widget(), row.center()).y(), 0, BannerSlot::usualHeight(*this) + list.rowHeight());
}

People CardBoard::actedOn(PersonId person) const
{
    People selected;
    for (const TeamCard* card : shownCards())
        std::ranges::copy(card->list()->selectedPeople(), std::back_inserter(selected));
    return std::ranges::count(selected, person) > 0 ? selected : People{person};
}

void CardBoard::select(const People& people)
{
    for (const TeamCard* card : shownCards())
        card->list()->selectPeople(people);
}

void CardBoard::drop(const TeamCard& card, const People& people, PersonId onto)
{
    if (onto == PersonId::None)
        return moveTo(people, card.content().place, people.front());
    swapPeople(*m_document, m_round, people.front(), onto);
    select({});
    focusPerson(people.front());
}

void CardBoard::press(const TeamCard& card, PersonId person, RowButton button)
{
    const CardModel& members = card.list()->members();
    const int teams = count(m_document->shown().plan.rounds[m_round].teams);
    const int from = card.content().place;
    if (button == RowButton::Lock)
        setLocked(*m_document, m_round, actedOn(person), !members.row(members.indexOf(person)).locked);
    else if (button == RowButton::Next)
        moveTo(actedOn(person), from < 0 ? 0 : (from + 1) % teams, person);
    else
        moveTo(actedOn(person), (qMax(from, 0) + teams - 1) % teams, person);
}

void CardBoard::moveTo(const People& people, int place, PersonId focus)
{
    movePeople(*m_document, m_round, people, place);
    select(people.size() > 1 ? people : People());
    focusPerson(focus);
}

void CardBoard::stepFocus(const TeamCard& from, Qt::Key arrow)
{
    const bool sideways = arrow == Qt::Key_Left || arrow == Qt::Key_Right;
    const int step = (arrow == Qt::Key_Left || arrow == Qt::Key_Up ? -1 : 1) * (sideways ? 1 : m_layout->columns);
    const int start = static_cast<int>(std::ranges::find(m_cards, &from) - m_cards.begin());
    for (int at = start + step; at >= 0 && at < m_shown; at += step) {
        const std::vector<CardRow>& rows = m_cards[at]->content().rows;
        if (rows.empty())
            continue;
        const int row = sideways ? from.list()->currentIndex().row() : (step > 0 ? 0 : count(rows));
        select({});
        return focusPerson(rows[qBound(0, row, count(rows) - 1)].id);
    }
}

void CardBoard::showMenu(PersonId person, const QPoint& globalPosition)
{
    auto* menu = new PersonMenu(m_document, actedOn(person), m_surroundings, m_round, this);
    connect(menu, &PersonMenu::moved, this, [this, person] { focusPerson(person); });
    menu->popup(globalPosition);
}

void CardBoard::scrollWithDrag()
{
    constexpr int edge = 30;
    const int y = viewport()->mapFromGlobal(QCursor::pos()).y();
    // At the top, only past the edge: the first cards' headers are there, and people are dropped on them.
    const int step = y < 4 ? -20 : (y > viewport()->height() - edge ? 20 : 0);
    verticalScrollBar()->setValue(verticalScrollBar()->value() + step);
}

} // namespace fairteams
