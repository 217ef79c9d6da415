#include "ui/teams/cards/BoardGestures.h"

#include "core/edit/CardEdits.h"
#include "core/view/DropText.h"
#include "ui/document/Actions.h"
#include "ui/document/Document.h"
#include "ui/teams/cards/CardBoard.h"
#include "ui/teams/cards/CardHeader.h"
#include "ui/teams/cards/CardList.h"
#include "ui/teams/cards/DropPreview.h"
#include "ui/teams/cards/TeamCard.h"
#include "ui/widgets/Look.h"
#include "ui/widgets/PointerDrag.h"
#include <QAbstractButton>
#include <QApplication>
#include <QMouseEvent>
#include <QScrollBar>

namespace fairteams {
namespace {

/// A finger that has rested for this many milliseconds means to pick something up.
constexpr int pickUpTime = 350;

bool holds(const QWidget& widget, const QPoint& globalPosition)
{
    return widget.isVisible() && widget.rect().contains(widget.mapFromGlobal(globalPosition));
}

} // namespace

BoardGestures::BoardGestures(CardBoard* board, Document* document)
    : QObject(board)
    , m_board(board)
    , m_document(document)
    , m_newPlace(new QWidget(board->widget()))
{
    m_newPlace->setAutoFillBackground(true);
    m_newPlace->setBackgroundRole(QPalette::Link);
    m_newPlace->hide();
    m_edgeScroll.setInterval(16);
    connect(&m_edgeScroll, &QTimer::timeout, this, &BoardGestures::scrollAtEdge);
    // Whoever is being dragged may be gone by now.
    connect(document, &Document::changed, this, [this] {
        if (m_drag != nullptr)
            m_drag->cancel();
    });
}

void BoardGestures::watch(QWidget* part)
{
    part->installEventFilter(this);
}

bool BoardGestures::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::MouseButtonRelease)
        m_press.reset();
    // A touch soon after a tap arrives as a double click alone.
    const bool isPress = event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseButtonDblClick;
    if (!isPress && event->type() != QEvent::MouseMove)
        return false;
    const auto* mouse = static_cast<QMouseEvent*>(event);
    if (mouse->buttons() != Qt::LeftButton)
        return false;

    const QPoint position = mouse->globalPosition().toPoint();
    if (isPress) {
        m_press = {position, isByTouch(*mouse)};
        m_sincePress.start();
        return false;
    }
    if (m_press && (position - m_press->position).manhattanLength() >= QApplication::startDragDistance()) {
        const Press press = *m_press;
        m_press.reset();
        begin(press, position);
    }
    return true;
}

void BoardGestures::begin(const Press& press, const QPoint& now)
{
    const TeamCard* card = m_board->cardAt(press.position);
    const QPoint inList = card == nullptr ? QPoint() : card->list()->viewport()->mapFromGlobal(press.position);
    const bool onList = card != nullptr && holds(*card->list(), press.position);
    const PersonId person = onList ? card->list()->personAt(inList) : PersonId::None;
    const bool onHeader = card != nullptr && card->content().isTeam() && holds(*card->header(), press.position);

    const QPoint way = now - press.position;
    const bool swipes = qAbs(way.y()) > qAbs(way.x()) && m_sincePress.elapsed() < pickUpTime;
    if (press.byTouch && m_board->verticalScrollBar()->maximum() > 0 &&
        (swipes || (person == PersonId::None && !onHeader)))
        swipe(press.position);
    else if (person != PersonId::None && card->list()->buttonAt(inList) == RowButton::None)
        dragPeople(m_board->actedOn(person));
    else if (onHeader && !card->header()->isRenaming())
        dragCard(*card);
    if (m_drag != nullptr)
        emit m_drag->moved(now);
}

PointerDrag* BoardGestures::startDrag(const QString& label)
{
    m_drag = new PointerDrag(label, m_board);
    connect(m_drag, &PointerDrag::ended, this, [this] {
        m_edgeScroll.stop();
        m_drag = nullptr;
    });
    if (!label.isEmpty()) {
        connect(m_drag, &PointerDrag::moved, this, [this](const QPoint& position) {
            m_position = position;
            if (!m_edgeScroll.isActive())
                m_edgeScroll.start();
        });
    }
    return m_drag;
}

void BoardGestures::swipe(const QPoint& from)
{
    QScrollBar* bar = m_board->verticalScrollBar();
    connect(startDrag({}), &PointerDrag::moved, bar,
            [bar, start = bar->value() + from.y()](const QPoint& position) { bar->setValue(start - position.y()); });
}

void BoardGestures::dragCard(const TeamCard& card)
{
    const int from = card.content().place;
    const int teams = openTeams(m_document->shown());
    if (from >= teams)
        return;
    const auto targetAt = [this, teams](const QPoint& position) {
        const TeamCard* target = m_board->cardAt(position);
        return target != nullptr && target->content().isTeam() && target->content().place < teams ? target : nullptr;
    };
    const PointerDrag* drag = startDrag(card.content().title);
    connect(drag, &PointerDrag::moved, this,
            [=, this](const QPoint& position) { showNewPlace(from, targetAt(position)); });
    connect(drag, &PointerDrag::ended, m_newPlace, &QWidget::hide);
    connect(drag, &PointerDrag::dropped, this, [=, this](const QPoint& position) {
        if (const TeamCard* target = targetAt(position))
            moveTeam(*m_document, from, target->content().place);
    });
}

void BoardGestures::showNewPlace(int from, const TeamCard* target)
{
    constexpr int thickness = 5;
    const bool moves = target != nullptr && target->content().place != from;
    m_newPlace->setVisible(moves);
    if (!moves)
        return;
    const QRect frame = target->geometry();
    const int left = target->content().place < from ? qMax(0, frame.left() - thickness - 2) : frame.right() + 3;
    m_newPlace->setGeometry(left, frame.top(), thickness, frame.height());
    m_newPlace->raise();
}

void BoardGestures::dragPeople(const People& people)
{
    const QString name = RosterIndex(m_document->shown().roster).nameOf(people.front());
    const PointerDrag* drag =
        startDrag(people.size() == 1 ? name : tr("%1 and %2 more").arg(name, QString::number(people.size() - 1)));
    connect(drag, &PointerDrag::moved, this,
            [=, this](const QPoint& position) { showTarget(targetAt(position, people), people); });
    connect(drag, &PointerDrag::ended, this, [this] { showTarget({}, {}); });
    connect(drag, &PointerDrag::dropped, this, [=, this](const QPoint& position) {
        const Target target = targetAt(position, people);
        if (target.isNewTeam)
            emit peopleDropped(people, openTeams(m_document->shown()), PersonId::None);
        else if (target.card != nullptr)
            emit peopleDropped(people, target.card->content().place, target.onto);
    });
}

BoardGestures::Target BoardGestures::targetAt(const QPoint& position, const People& people) const
{
    if (holds(*m_board->viewport(), position) && holds(*m_board->addButton(), position))
        return {.isNewTeam = true};
    TeamCard* card = m_board->cardAt(position);
    if (card == nullptr || card->content().place == sidelinePlace)
        return {};
    const CardList* list = card->list();
    if (std::ranges::all_of(people, [&](PersonId person) { return list->members().indexOf(person).isValid(); }))
        return {};

    const QPoint point = list->viewport()->mapFromGlobal(position);
    const bool swaps =
        people.size() == 1 && holds(*list, position) && list->swapRect(list->indexAt(point)).contains(point);
    return {card, swaps ? list->personAt(point) : PersonId::None};
}

void BoardGestures::showTarget(const Target& target, const People& people)
{
    if (target == m_target)
        return;
    if (m_target.card != nullptr) {
        m_target.card->setDropTarget(false);
        m_target.card->list()->offerSwaps(false);
        m_target.card->list()->setMarked({}, RowMark::Swap);
    }
    m_target = target;
    m_board->addButton()->setDown(target.isNewTeam);
    if (m_preview == nullptr)
        m_preview = new DropPreview(m_board);
    if (target.card == nullptr) {
        m_preview->hide();
        return;
    }

    CardList* list = target.card->list();
    target.card->setDropTarget(target.onto == PersonId::None);
    list->offerSwaps(people.size() == 1);
    list->setMarked({target.onto}, RowMark::Swap);
    const DropText text = dropTextFor(m_document->whole(), m_document->shown(), m_board->round(), people,
                                      target.card->content().place, target.onto);
    m_preview->showBeside(*target.card, text);
}

/// The nearer the edge, the faster. At the top it begins later, since people are dropped on the first headers there.
void BoardGestures::scrollAtEdge()
{
    constexpr int topEdge = 10;
    constexpr int bottomEdge = 44;
    constexpr int fastest = 28;
    const QWidget* view = m_board->viewport();
    const QPoint point = view->mapFromGlobal(m_position);
    const int depth = point.y() < topEdge ? point.y() - topEdge : qMax(0, point.y() - view->height() + bottomEdge);
    if (depth == 0 || point.x() < 0 || m_drag == nullptr)
        return;

    QScrollBar* bar = m_board->verticalScrollBar();
    const int before = bar->value();
    bar->setValue(before + qBound(-fastest, depth / 2 + (depth < 0 ? -3 : 3), fastest));
    if (bar->value() != before)
        emit m_drag->moved(m_position);
}

} // namespace fairteams
