#include "ui/present/Presenter.h"

#include "ui/common/Look.h"
#include "ui/document/Document.h"
#include "ui/present/PresenterBar.h"
#include "ui/present/Reveal.h"
#include "ui/present/RoundClock.h"

#include <QGuiApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QScreen>
#include <QSettings>
#include <QToolButton>

#include <limits>

namespace fairteams {

namespace {

constexpr int lastSlide = std::numeric_limits<int>::max();

QScreen* projectorBeside(QScreen* own)
{
    const QList<QScreen*> screens = QGuiApplication::screens();
    // A mirror is listed as another screen in the same place.
    const auto other = std::ranges::find_if(
        screens, [own](const QScreen* screen) { return !screen->geometry().intersects(own->geometry()); });
    return other != screens.end() ? *other : own;
}

} // namespace

Presenter::Presenter(Document* document, const Surroundings& surroundings, QWidget* parent)
    : QWidget(parent, Qt::Window)
    , m_document(document)
    , m_surroundings(surroundings)
    , m_slides(m_handout, 0, SlideView::Teams, size())
    , m_reveal(new Reveal(this))
    , m_clock(new RoundClock(this))
    , m_bar(new PresenterBar(this))
{
    setObjectName(QStringLiteral("presenter"));
    setWindowTitle(tr("Present"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    m_bar->reveal->setChecked(surroundings.settings->value("present/reveal").toBool());
    m_clock->setMinutes(surroundings.settings->value("present/minutes", m_clock->countdown().minutes()).toInt());
    connectBar();
    connect(m_reveal, &Reveal::changed, this, &Presenter::refresh);
    connect(m_clock, &RoundClock::changed, this, &Presenter::refresh);
    connect(document, &Document::changed, this, [this] {
        if (isVisible())
            followDocument();
    });
}

void Presenter::present(int round, SlideView view)
{
    if (!isVisible()) {
        m_revealed.clear();
        m_bar->findName->setChecked(false);
        fillScreen();
    }
    followDocument();
    m_bar->games->setChecked(view == SlideView::Games && m_bar->games->isEnabled());
    layOut();
    m_bar->games->isChecked() ? goToGames() : goTo(round, 0);
    raise();
    activateWindow();
    setFocus();
    m_bar->wake();
}

void Presenter::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const Ink ink = isDark(palette()) ? darkInk() : lightInk();
    const bool withClock = m_clock->isShown() || view() == SlideView::Games;
    m_slides.paint(painter, m_page, ink, m_reveal->concealed(), withClock);
    if (withClock)
        m_clock->paint(painter, m_slides.clockBox(), ink);
}

void Presenter::resizeEvent(QResizeEvent* /*event*/)
{
    layOut();
    m_bar->place();
}

void Presenter::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    auto* focused = qobject_cast<QToolButton*>(focusWidget());
    if (focused != nullptr && (key == Qt::Key_Return || key == Qt::Key_Enter))
        focused->click();
    else if (key == Qt::Key_Home)
        goTo(0, 0);
    else if (key == Qt::Key_End)
        goTo(lastSlide, lastSlide);
    else if (m_bar->pressKey(key))
        setFocus();
    else
        m_bar->wake();
}

void Presenter::mouseMoveEvent(QMouseEvent* /*event*/)
{
    m_bar->wake();
}

void Presenter::mousePressEvent(QMouseEvent* /*event*/)
{
    // A touch screen has no moves.
    m_bar->wake();
}

void Presenter::closeEvent(QCloseEvent* /*event*/)
{
    m_reveal->finish();
    m_clock->stop();
    if (parentWidget() != nullptr)
        parentWidget()->activateWindow();
}

bool Presenter::focusNextPrevChild(bool next)
{
    m_bar->wake();
    return QWidget::focusNextPrevChild(next);
}

void Presenter::connectBar()
{
    const auto addMinutes = [this](int minutes) {
        m_clock->setMinutes(m_clock->countdown().minutes() + minutes);
        m_surroundings.settings->setValue("present/minutes", m_clock->countdown().minutes());
        m_bar->wake();
    };
    connect(m_bar->previous, &QToolButton::clicked, this, &Presenter::goBack);
    connect(m_bar->next, &QToolButton::clicked, this, &Presenter::goOn);
    connect(m_bar->games, &QToolButton::clicked, this, [this](bool on) {
        m_bar->findName->setChecked(false);
        layOut();
        on ? goToGames() : goTo(m_round, 0);
    });
    connect(m_bar->findName, &QToolButton::clicked, this, [this] {
        m_bar->games->setChecked(false);
        layOut();
        goTo(m_round, 0);
    });
    connect(m_bar->reveal, &QToolButton::clicked, this, &Presenter::setRevealing);
    connect(m_bar->shorter, &QToolButton::clicked, this, [addMinutes] { addMinutes(-1); });
    connect(m_bar->longer, &QToolButton::clicked, this, [addMinutes] { addMinutes(1); });
    connect(m_bar->startOrPause, &QToolButton::clicked, m_clock, &RoundClock::toggle);
    connect(m_bar->stop, &QToolButton::clicked, m_clock, &RoundClock::stop);
    connect(m_bar->leave, &QToolButton::clicked, this, &QWidget::close);
}

void Presenter::fillScreen()
{
    QScreen* projector = projectorBeside(parentWidget() != nullptr ? parentWidget()->screen() : screen());
    setWindowState(Qt::WindowNoState);
    setScreen(projector);
    // Without a window manager nobody else would size the window.
    setGeometry(projector->geometry());
    showFullScreen();
}

void Presenter::followDocument()
{
    const HandoutGames before =
        std::exchange(m_handout, m_document->programme().handout(Audience::Pupils)).firstGames();
    const HandoutGames games = m_handout.firstGames();
    m_bar->games->setEnabled(!games.timetable.empty());
    m_bar->games->setVisible(!games.timetable.empty());
    m_bar->games->setChecked(m_bar->games->isChecked() && !games.timetable.empty());
    m_bar->place();
    layOut();
    if (view() == SlideView::Games &&
        (before.options != games.options || GamesBoard::currentSlot(before) != GamesBoard::currentSlot(games)))
        goToGames();
}

SlideView Presenter::view() const
{
    if (m_bar->findName->isChecked())
        return SlideView::FindYourName;
    return m_bar->games->isChecked() ? SlideView::Games : SlideView::Teams;
}

void Presenter::goToGames()
{
    const HandoutGames games = m_handout.firstGames();
    const auto [round, page] = GamesBoard::currentSlot(games);
    goTo(round, page);
    if (games.options.minutes > 0 && !m_clock->isShown())
        m_clock->setMinutes(games.options.minutes);
}

void Presenter::layOut()
{
    m_round = std::max(0, std::min(m_round, count(m_handout.rounds) - 1));
    m_slides = {m_handout, m_round, view(), size()};
    m_page = std::min(m_page, pageCount() - 1);
    refresh();
}

void Presenter::goBack()
{
    if (m_page > 0)
        goTo(m_round, m_page - 1);
    else
        goTo(m_round - 1, lastSlide);
}

void Presenter::goOn()
{
    if (m_reveal->isDealing())
        m_reveal->finish();
    else if (m_page + 1 < pageCount())
        goTo(m_round, m_page + 1);
    else
        goTo(m_round + 1, 0);
}

void Presenter::goTo(int round, int page)
{
    // A running countdown goes on, as someone may only want a look at the next round.
    const bool otherGames = view() == SlideView::Games && page != m_page;
    if ((round != m_round || otherGames) && m_clock->countdown().state() == Countdown::State::Over)
        m_clock->stop();
    if (std::exchange(m_round, round) != round)
        layOut();
    m_page = std::min(page, pageCount() - 1);
    revealIfNew();
}

void Presenter::setRevealing(bool on)
{
    m_surroundings.settings->setValue("present/reveal", on);
    m_revealed.clear();
    if (on && view() != SlideView::Teams)
        (view() == SlideView::Games ? m_bar->games : m_bar->findName)->click();
    else
        revealIfNew();
}

void Presenter::revealIfNew()
{
    const bool wanted = m_bar->reveal->isChecked() && view() == SlideView::Teams;
    if (wanted && m_revealed.insert({m_round, m_page}).second)
        m_reveal->start(m_slides.peopleOn(m_page), m_surroundings.random());
    else
        m_reveal->finish();
}

void Presenter::refresh()
{
    const bool more = m_page + 1 < pageCount() || m_round + 1 < count(m_handout.rounds);
    m_bar->showSteps(m_page > 0 || m_round > 0, more || m_reveal->isDealing());
    m_bar->showCountdown(m_clock->countdown());
    setAccessibleName(m_slides.heading());
    const QString spoken = m_slides.spokenText(m_page, m_reveal->concealed());
    if (spoken != accessibleDescription())
        setAccessibleDescription(spoken);
    update();
}

} // namespace fairteams
