#include "ui/teams/cards/CardBoard.h"

#include "core/base/Limits.h"
#include "core/edit/CardEdits.h"
#include "core/edit/TeamEdits.h"
#include "core/view/MovedPeople.h"
#include "ui/document/Actions.h"
#include "ui/teams/cards/AddTeamButton.h"
#include "ui/teams/cards/BoardGestures.h"
#include "ui/teams/cards/CardHeader.h"
#include "ui/teams/cards/NameFlight.h"
#include "ui/teams/cards/PersonMenu.h"
#include "ui/teams/cards/TeamCard.h"
#include "ui/widgets/BannerSlot.h"

#include <QScrollBar>

#include <QGuiApplication>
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
    m_add = new AddTeamButton(widget());
    connect(m_add, &QAbstractButton::clicked, this, [this] {
        addTeam(*m_document);
        const int teams = openTeams(m_document->shown());
        if (teams <= count(m_contents))
            ensureWidgetVisible(m_cards[teams - 1]->header());
    });
    m_gestures = new BoardGestures(this, document);
    m_gestures->watch(widget());
    connect(m_gestures, &BoardGestures::peopleDropped, this, &CardBoard::drop);
}

TeamCard* CardBoard::makeCard()
{
    auto* card = new TeamCard(widget());
    card->setObjectName(QStringLiteral("card%1").arg(m_cards.size()));
    for (QWidget* part : std::initializer_list<QWidget*>{card, card->header(), card->list()->viewport()})
        m_gestures->watch(part);
    connect(card, &TeamCard::placeRestWanted, this, [this] {
        m_pointerIsAtWork = false;
        emit placeRestWanted();
    });
    connect(card, &TeamCard::rowsReleased, this, &CardBoard::arrange);
    connectHeader(card);
    connectList(card);
    return card;
}

void CardBoard::connectHeader(TeamCard* card)
{
    const CardHeader* header = card->header();
    connect(header, &CardHeader::renamed, this, &CardBoard::rename);
    connect(header, &CardHeader::renameNextWanted, this, [this, card](int step) {
        const int next = card->content().place + step;
        if (next < 0 || next >= count(m_contents) || !m_contents[next].isTeam()) {
            card->header()->setFocus();
            return;
        }
        ensureWidgetVisible(m_cards[next]->header());
        m_cards[next]->header()->beginRename();
    });
    connect(header, &CardHeader::moveWanted, this, [this, card](int step) { moveCard(card->content().place, step); });
    connect(header, &CardHeader::removeWanted, this, [this, card] { removeTeam(*m_document, card->content().place); });
    connect(header, &CardHeader::lockToggled, this,
            [this, card] { toggleLock(*m_document, m_round, card->content()); });
    connect(header, &QWidget::customContextMenuRequested, this, [this, card](const QPoint& point) {
        if (card->content().isTeam())
            emit teamMenuRequested(card->content().place, card->header()->mapToGlobal(point));
    });
}

void CardBoard::connectList(TeamCard* card)
{
    CardList* list = card->list();
    connect(list, &CardList::buttonPressed, this, [this, card](PersonId person, RowButton button, bool byPointer) {
        press(*card, person, button, byPointer);
    });
    connect(list, &CardList::menuRequested, this, &CardBoard::showMenu);
    connect(list, &CardList::currentMoved, this, [this, list](const QRect& row) { reveal(*list, row); });
    connect(list, &CardList::leftByKey, this, [this, card](Qt::Key arrow) { stepFocus(*card, arrow); });
    connect(list, &CardList::selectionReplaced, this, [this, list] {
        for (const TeamCard* other : shownCards()) {
            if (other->list() != list)
                other->list()->clearSelection();
        }
    });
}

void CardBoard::showCards(int round, std::vector<CardContent> cards)
{
    const bool sameRound = round == m_round;
    const std::vector<CardContent> before = std::exchange(m_contents, std::move(cards));
    m_round = round;
    while (m_cards.size() < m_contents.size())
        m_cards.push_back(makeCard());
    for (int at = 0; at < count(m_cards); ++at)
        m_cards[at]->setContent(at < count(m_contents) ? m_contents[at] : CardContent());

    arrange();
    for (int at = 0; at < count(m_cards); ++at)
        m_cards[at]->setVisible(at < count(m_contents));
    const int teams = openTeams(m_document->shown());
    const bool isOpen = !m_contents.empty() && !m_document->shown().plan.rounds[round].played;
    m_add->setVisible(isOpen && teams < limits::maxTeams);
    if (before != m_contents)
        markMoved(sameRound ? before : m_contents);
}

/// Those who have changed cards stay lit until the next change, also after Undo. A draw lights nobody.
void CardBoard::markMoved(const std::vector<CardContent>& before)
{
    constexpr size_t mostLit = 12;
    std::set<PersonId> moved = movedPeople(before, m_contents);
    if (moved.size() > mostLit || !m_document->shown().activity.byHand)
        moved.clear();
    for (const TeamCard* card : shownCards()) {
        card->list()->setMarked(moved, RowMark::Moved);
        card->list()->setMarked({}, RowMark::Swap);
    }
}

void CardBoard::resizeEvent(QResizeEvent* event)
{
    QScrollArea::resizeEvent(event);
    forgetLayout();
    arrange();
}

void CardBoard::leaveEvent(QEvent* /*event*/)
{
    // A drag that is under way keeps what it aims at.
    if (!m_pointerIsAtWork || QGuiApplication::mouseButtons() != Qt::NoButton)
        return;
    m_pointerIsAtWork = false;
    arrange();
}

/// While the pointer is at work, a team that outgrows its card moves closer together, for as long as it can be read,
/// and beyond that while the pointer is on the card whose arrows it clicks.
bool CardBoard::keepsLayout() const
{
    if (!m_layout)
        return false;
    const BoardLayout& layout = *m_layout;
    const int teams = static_cast<int>(std::ranges::count_if(m_contents, &CardContent::isTeam));
    const int trays = count(m_contents) - teams;
    const int tightRow = qRound(0.8 * fontMetrics().height() * layout.look.scale);
    const int rows = m_pointerIsAtWork ? layout.listRows * layout.look.rowHeight / tightRow : layout.listRows;
    const bool isOnArrows = m_pointerIsAtWork && std::ranges::any_of(shownCards(), [](const TeamCard* card) {
                                return card->list()->holdsRows();
                            });
    const auto fits = [&](const CardContent& card) {
        const bool hasFooter = layout.look.footerLines > 0 || card.footerLines().isEmpty();
        return !card.isTeam() || (count(card.rows) <= rows * layout.listColumns && hasFooter);
    };
    return teams == layout.teams && (trays == m_trays || (m_pointerIsAtWork && trays < m_trays)) &&
           (isOnArrows || std::ranges::all_of(m_contents, fits));
}

void CardBoard::arrange()
{
    const BoardRoom room{size(), BannerSlot::heightWithButton(*this), verticalScrollBar()->sizeHint().width() + 4};
    const bool kept = keepsLayout();
    const BoardLayout layout = kept ? m_layout.value_or(BoardLayout()) : chooseLayout(m_contents, room, font());
    m_layout = layout;
    if (!kept)
        m_trays = count(m_contents) - layout.teams;

    int bottom = layout.gridHeight();
    for (TeamCard* card : shownCards()) {
        if (card->content().isTeam()) {
            card->place(layout.teamFrame(card->content().place), layout.look, layout.listRows, layout.listColumns);
            continue;
        }
        const int people = card->list()->members().rowCount();
        card->place(layout.trayFrame(bottom, people), layout.look, layout.trayRows(people), layout.trayColumns);
        bottom = card->geometry().bottom() + 1;
    }
    m_add->setGeometry(layout.addFrame());

    if (bottom > height() || count(m_contents) > layout.teams)
        bottom += room.bannerHeight;
    // A sheet that got shorter would scroll by itself.
    widget()->resize(layout.width, kept && m_pointerIsAtWork ? qMax(bottom, widget()->height()) : bottom);
}

TeamCard* CardBoard::cardAt(const QPoint& globalPosition) const
{
    if (!isVisible() || !viewport()->rect().contains(viewport()->mapFromGlobal(globalPosition)))
        return nullptr;
    for (TeamCard* card : shownCards()) {
        if (card->geometry().contains(widget()->mapFromGlobal(globalPosition)))
            return card;
    }
    return nullptr;
}

QAbstractButton* CardBoard::addButton() const
{
    return m_add;
}

void CardBoard::dragPeople(const People& people)
{
    if (isVisible() && !m_contents.empty())
        m_gestures->dragPeople(people);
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

void CardBoard::focusPerson(PersonId person, bool scroll)
{
    for (const TeamCard* card : shownCards()) {
        CardList* list = card->list();
        if (const QModelIndex index =
                person == PersonId::None ? list->members().index(0) : list->members().indexOf(person);
            index.isValid()) {
            list->selectionModel()->setCurrentIndex(index, QItemSelectionModel::NoUpdate);
            list->setFocus();
            if (scroll)
                reveal(*list, list->visualRect(index));
            return;
        }
    }
}

void CardBoard::reveal(const CardList& list, const QRect& row)
{
    ensureVisible(0, list.mapTo(widget(), row.center()).y(), 0,
                  BannerSlot::heightWithButton(*this) + list.rowSize().height());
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

void CardBoard::drop(const People& people, int place, PersonId onto)
{
    m_pointerIsAtWork = true;
    if (onto != PersonId::None)
        swapPeople(*m_document, m_round, people.front(), onto);
    else if (place == count(m_document->shown().plan.rounds[m_round].teams))
        addTeam(*m_document, m_round, people);
    else
        movePeople(*m_document, m_round, people, place);
    select({});
    focusPerson(people.front(), false);
}

void CardBoard::press(const TeamCard& card, PersonId person, RowButton button, bool byPointer)
{
    CardList* list = card.list();
    const People people = actedOn(person);
    if (button == RowButton::Lock) {
        setLocked(*m_document, m_round, people, !list->members().row(list->members().indexOf(person)).locked);
        return;
    }

    const int teams = count(m_document->shown().plan.rounds[m_round].teams);
    const int from = card.content().place;
    const int next = from < 0 ? 0 : (from + 1) % teams;
    const int place = button == RowButton::Next ? next : (qMax(from, 0) + teams - 1) % teams;
    m_pointerIsAtWork = byPointer;
    if (byPointer) {
        list->holdRows();
        list->noteDestination(people, m_document->shown().teams.name(place));
    }

    const QRect start = rowOf(person);
    movePeople(*m_document, m_round, people, place);
    select({});
    if (people.size() > 1)
        select(people);
    focusPerson(person, !byPointer);
    flyName(RosterIndex(m_document->shown().roster).nameOf(person), start, rowOf(person), *this);
}

QRect CardBoard::rowOf(PersonId person) const
{
    for (const TeamCard* card : shownCards()) {
        const CardList* list = card->list();
        if (const QModelIndex index = list->members().indexOf(person); index.isValid())
            return list->visualRect(index).translated(list->mapTo(window(), QPoint()));
    }
    return {};
}

/// "Research, Development" is one name. A list names this team and those after it.
void CardBoard::rename(TeamId team, const QString& text)
{
    const ActivityView& shown = m_document->shown();
    const int position = shown.teams.positionOf(team);
    const int left = openTeams(shown) - position;
    const QStringList names = namesInList(text);
    if (position >= 0 && text == shown.teams.name(position))
        return;

    if (position >= 0 && count(names) <= left && count(names) >= qBound(2, openTeams(shown), 3)) {
        nameTeams(*m_document, position, names);
    } else if (const std::optional<Problem> objection =
                   position < 0 ? std::nullopt : objectionToName(shown, team, text)) {
        emit refused(objection->text);
    } else {
        renameTeam(*m_document, team, text);
    }
}

void CardBoard::moveCard(int team, int step)
{
    const int teams = openTeams(m_document->shown());
    if (team >= teams || team + step < 0 || team + step >= teams)
        return;
    moveTeam(*m_document, team, team + step);
    m_cards[team + step]->header()->setFocus();
    ensureWidgetVisible(m_cards[team + step]->header());
}

void CardBoard::stepFocus(const TeamCard& from, Qt::Key arrow)
{
    const bool sideways = arrow == Qt::Key_Left || arrow == Qt::Key_Right;
    const int direction = arrow == Qt::Key_Left || arrow == Qt::Key_Up ? -1 : 1;
    const BoardLayout layout = m_layout.value_or(BoardLayout());
    const auto after = [&](int at) {
        // Below the last row of teams come the trays, one by one.
        if (sideways || at >= layout.teams)
            return at + direction;
        return qMin(at + direction * layout.columns, layout.teams);
    };

    const int start = static_cast<int>(std::ranges::find(m_cards, &from) - m_cards.begin());
    for (int at = after(start); at >= 0 && at < count(m_contents); at = after(at)) {
        const std::vector<CardRow>& rows = m_contents[at].rows;
        if (rows.empty())
            continue;
        const int end = direction > 0 ? 0 : count(rows);
        const int row = sideways ? from.list()->currentIndex().row() : end;
        select({});
        focusPerson(rows[qBound(0, row, count(rows) - 1)].id);
        return;
    }
}

void CardBoard::showMenu(PersonId person, const QPoint& globalPosition)
{
    auto* menu = new PersonMenu(m_document, actedOn(person), m_surroundings, m_round, this);
    connect(menu, &PersonMenu::moved, this, [this, person] { focusPerson(person); });
    menu->popup(globalPosition);
}

} // namespace fairteams
