#include "ui/teams/CardBoard.h"

#include "ui/common/Look.h"
#include "ui/document/Attendance.h"
#include "ui/document/TeamEdits.h"
#include "ui/teams/CardHeader.h"
#include "ui/teams/TeamCard.h"

#include <QMenu>
#include <QScrollBar>

#include <algorithm>
#include <span>

namespace fairteams {

constexpr int cardGap = 12;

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
    m_dragScroll.setInterval(30);
    connect(&m_dragScroll, &QTimer::timeout, this, &CardBoard::scrollWithDrag);
}

TeamCard* CardBoard::makeCard()
{
    auto* card = new TeamCard(widget());
    MemberList* list = card->list();
    connect(card, &TeamCard::dropped, this, [this, card](PersonId person, PersonId onto) {
        if (onto == PersonId::None)
            movePerson(*m_document, m_round, person, card->content().place);
        else
            swapPeople(*m_document, m_round, person, onto);
        focusPerson(person);
    });
    connect(card->header(), &CardHeader::renamed, this,
            [this, card](const QString& name) { renameTeam(*m_document, card->content().place, name); });
    connect(card->header(), &CardHeader::lockToggled, this, [this, card] {
        People people(card->content().rows.size());
        std::ranges::transform(card->content().rows, people.begin(), &MemberRow::id);
        setLocked(*m_document, m_round, people, !card->content().isLocked());
    });
    connect(list, &MemberList::buttonPressed, this,
            [this, card](PersonId person, RowButton button) { press(*card, person, button); });
    connect(list, &MemberList::menuRequested, this,
            [this, card](PersonId person, const QPoint& at) { showMenu(*card, person, at); });
    connect(list, &MemberList::currentMoved, this, [this, list](const QRect& row) { reveal(*list, row); });
    connect(list, &MemberList::dragging, this,
            [this](bool active) { active ? m_dragScroll.start() : m_dragScroll.stop(); });
    return card;
}

void CardBoard::showCards(int round, const std::vector<CardContent>& cards)
{
    m_round = round;
    m_shown = count(cards);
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

void CardBoard::markSwap(const People& people)
{
    for (TeamCard* card : m_cards)
        card->list()->setMarked(people);
}

void CardBoard::focusPerson(PersonId person)
{
    for (TeamCard* card : std::span(m_cards).first(m_shown)) {
        MemberList* list = card->list();
        if (const QModelIndex index =
                person == PersonId::None ? list->members().index(0) : list->members().indexOf(person);
            index.isValid()) {
            list->setCurrentIndex(index);
            list->setFocus();
            reveal(*list, list->visualRect(index));
            return;
        }
    }
}

void CardBoard::reveal(const MemberList& list, const QRect& row)
{
    ensureVisible(0, list.mapTo(widget(), row.center()).y(), 0, list.rowHeight());
}

void CardBoard::resizeEvent(QResizeEvent* event)
{
    QScrollArea::resizeEvent(event);
    arrange();
}

/// Wide enough for nine names in ten, within reason. The others take two lines.
int CardBoard::wantedCardWidth() const
{
    QStringList names{QString()};
    for (const TeamCard* card : std::span(m_cards).first(m_shown)) {
        for (const MemberRow& row : card->content().rows)
            names += row.name;
    }
    const auto longName = names.begin() + names.size() * 9 / 10;
    std::nth_element(names.begin(), longName, names.end(),
                     [](const QString& a, const QString& b) { return a.size() < b.size(); });
    const int line = fontMetrics().height();
    return qBound(11 * line, fontMetrics().horizontalAdvance(*longName) + 5 * line, 20 * line);
}

void CardBoard::arrange()
{
    // The columns are counted as if the scroll bar were there, so that its coming and going moves no card to another
    // row.
    const int room = width() - verticalScrollBar()->sizeHint().width() - 4;
    const int most = qMax(1, (room + cardGap) / (wantedCardWidth() + cardGap));
    const int rows = qMax(1, (m_shown + most - 1) / most);
    const int columns = qMax(1, rows == 2 ? (m_shown + 1) / 2 : qMin(most, m_shown));
    const int space = placeCards(width(), columns, false) <= height() ? width() : room;
    widget()->resize(space, placeCards(space, columns, true));
}

int CardBoard::placeCards(int space, int columns, bool move)
{
    const int cardWidth = qMin((space + cardGap) / columns - cardGap, 26 * fontMetrics().height());
    int top = 0;
    for (int first = 0; first < m_shown; first += columns) {
        const auto row = std::span(m_cards).subspan(first, qMin(columns, m_shown - first));
        int rowHeight = 0;
        for (const TeamCard* card : row)
            rowHeight = qMax(rowHeight, card->heightForWidth(cardWidth));
        for (int column = 0; move && column < count(row); ++column)
            row[column]->setGeometry(column * (cardWidth + cardGap), top, cardWidth, rowHeight);
        top += rowHeight + cardGap;
    }
    return qMax(0, top - cardGap);
}

void CardBoard::press(const TeamCard& card, PersonId person, RowButton button)
{
    const MemberModel& members = card.list()->members();
    const int teams = count(m_document->data().plan.rounds[m_round].teams);
    const int from = card.content().place;
    if (button == RowButton::Lock)
        setLocked(*m_document, m_round, {person}, !members.row(members.indexOf(person)).locked);
    else if (button == RowButton::Next)
        moveTo(person, from < 0 ? 0 : (from + 1) % teams);
    else
        moveTo(person, (qMax(from, 0) + teams - 1) % teams);
}

void CardBoard::moveTo(PersonId person, int place)
{
    movePerson(*m_document, m_round, person, place);
    focusPerson(person);
}

void CardBoard::showMenu(const TeamCard& card, PersonId person, const QPoint& globalPosition)
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    QMenu* targets = menu->addMenu(tr("&Move to"));
    const ClassData& state = m_document->data();
    for (int team = 0; team < count(state.plan.rounds[m_round].teams); ++team) {
        targets->addAction(withoutShortcut(state.style.name(team)), this, [=, this] { moveTo(person, team); })
            ->setEnabled(team != card.content().place);
    }
    targets->addSeparator();
    targets->addAction(tr("Bench"), this, [=, this] { moveTo(person, benchPlace); })
        ->setEnabled(card.content().place != benchPlace);
    if (card.content().lockable) {
        const bool locked = card.list()->members().row(card.list()->members().indexOf(person)).locked;
        menu->addAction(locked ? tr("Un&lock") : tr("&Lock in this team"), this,
                        [=, this] { setLocked(*m_document, m_round, {person}, !locked); });
    }
    menu->addAction(tr("Mark as &absent"), this,
                    [=, this] { setAbsent(*m_document, {person}, true, m_surroundings.today()); });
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
