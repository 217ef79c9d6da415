#include "ui/output/present/Presenter.h"

#include "ui/document/Document.h"
#include "ui/output/present/ClockControls.h"
#include "ui/output/present/PresenterBar.h"
#include "ui/output/present/Projector.h"
#include "ui/output/present/Reveal.h"
#include "ui/output/present/RoundClock.h"
#include "ui/widgets/Look.h"

#include <QKeyEvent>
#include <QPainter>
#include <QSettings>
#include <QToolButton>

#include "core/edit/TeamEdits.h"
#include <limits>

namespace fairteams {

namespace {

constexpr int lastSlide = std::numeric_limits<int>::max();

} // namespace

Presenter::Presenter(Document* document, const Surroundings& surroundings, QWidget* parent)
    : QWidget(parent, Qt::Window)
    , m_document(document)
    , m_surroundings(surroundings)
    , m_slides(m_handout, 0, SlideView::Teams, size())
    , m_reveal(new Reveal(this))
    , m_clock(new RoundClock(this))
    , m_bar(new PresenterBar(this))
    , m_clockControls(new ClockControls(m_bar, m_clock, surroundings.settings))
    , m_projector(new Projector(this))
{
    setObjectName(QStringLiteral("presenter"));
    setWindowTitle(tr("Present"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    m_bar->reveal->setChecked(surroundings.settings->value("present/reveal").toBool());
    m_bar->firstNames->setChecked(surroundings.settings->value("present/firstNames").toBool());
    connectBar();
    connect(m_reveal, &Reveal::changed, this, &Presenter::refresh);
    connect(m_clock, &RoundClock::changed, this, &Presenter::refresh);
    connect(m_clock, &RoundClock::ranOut, this, [this] {
        if (!isVisible())
            emit timeRanOutUnseen();
    });
    connect(document, &Document::changed, this, [this] {
        if (isVisible())
            followDocument();
    });
}

void Presenter::present(int round, SlideView wanted)
{
    if (!isVisible()) {
        if (m_clock->isShown())
            round = m_round;
        m_revealed.clear();
        m_bar->findName->setChecked(false);
        // Whoever left a running timer comes back to it.
        m_bar->largeTimer->setChecked(m_bar->largeTimer->isChecked() && m_clock->isShown());
        m_projector->show();
    }
    followDocument();
    m_bar->games->setChecked(wanted == SlideView::Fixtures && !m_bar->largeTimer->isChecked() &&
                             m_bar->games->isEnabled());
    layOut();
    if (view() == SlideView::Fixtures)
        goToGames();
    else
        goTo(round, 0);
    raise();
    activateWindow();
    setFocus();
    m_bar->wake();
}

void Presenter::stopTimer()
{
    m_clock->stop();
}

void Presenter::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    if (m_clock->isRinging()) {
        m_clock->paintAlarm(painter, rect(), 0);
        return;
    }
    const Ink ink = isDark(palette()) ? darkInk() : lightInk();
    const bool withClock = m_clock->isShown() || view() == SlideView::Fixtures;
    m_slides.paint(painter, m_page, ink, m_reveal->concealed(), withClock);
    if (view() == SlideView::Timer && !m_handout.rounds.empty())
        m_clock->paintLarge(painter, m_slides.clockBox(), ink);
    else if (withClock)
        m_clock->paint(painter, m_slides.clockBox(), ink);
}

void Presenter::resizeEvent(QResizeEvent* /*event*/)
{
    layOut();
    m_bar->place();
}

void Presenter::keyPressEvent(QKeyEvent* event)
{
    m_clock->silence();
    if (m_clockControls->pressKey(*event))
        return;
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
    m_clock->silence();
    // A touch screen has no moves.
    m_bar->wake();
}

void Presenter::showEvent(QShowEvent* /*event*/)
{
    m_surroundings.keepDisplayAwake(true);
}

void Presenter::hideEvent(QHideEvent* /*event*/)
{
    m_surroundings.keepDisplayAwake(false);
}

void Presenter::closeEvent(QCloseEvent* /*event*/)
{
    m_reveal->finish();
    if (m_clock->countdown().state() == Countdown::State::Over)
        m_clock->stop();
    else if (m_clock->countdown().state() == Countdown::State::Running)
        emit closedWithTimerRunning();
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
    connect(m_bar->previous, &QToolButton::clicked, this, &Presenter::goBack);
    connect(m_bar->next, &QToolButton::clicked, this, &Presenter::goOn);
    for (const QToolButton* button : {m_bar->games, m_bar->findName, m_bar->largeTimer})
        connect(button, &QToolButton::clicked, this, [this, button] { switchView(button); });
    connect(m_bar->reveal, &QToolButton::clicked, this, &Presenter::setRevealing);
    connect(m_bar->firstNames, &QToolButton::clicked, this, [this](bool on) {
        m_surroundings.settings->setValue("present/firstNames", on);
        followDocument();
    });
    connect(m_bar->question, &QToolButton::clicked, this, &Presenter::editQuestion);
    connect(m_bar->leave, &QToolButton::clicked, this, &QWidget::close);
}

void Presenter::switchView(const QToolButton* clicked)
{
    for (QToolButton* button : {m_bar->games, m_bar->findName, m_bar->largeTimer})
        button->setChecked(button == clicked && button->isChecked());
    layOut();
    if (view() == SlideView::Fixtures)
        goToGames();
    else
        goTo(m_round, 0);
}

void Presenter::editQuestion()
{
    const ActivityInfo activity = m_document->programme().partAt(m_round).activity;
    const std::optional<QString> typed =
        m_surroundings.askText(this, tr("Question"), tr("What to show above the large timer:"), activity.question);
    if (!typed)
        return;
    m_document->edit(tr("Change the question"),
                     [&](Class& whole, ActivityId) { setQuestion(whole, activity.id, -1, *typed); });
    m_bar->largeTimer->setChecked(true);
    switchView(m_bar->largeTimer);
}

void Presenter::followDocument()
{
    const Programme programme =
        m_bar->firstNames->isChecked() ? m_document->programme().byFirstNames() : m_document->programme();
    const HandoutGames before = std::exchange(m_handout, programme.handout(Audience::Pupils)).firstGames();
    const HandoutGames games = m_handout.firstGames();
    m_bar->games->setEnabled(!games.timetable.empty());
    m_bar->games->setVisible(!games.timetable.empty());
    m_bar->games->setChecked(m_bar->games->isChecked() && !games.timetable.empty());
    m_bar->place();
    layOut();
    if (view() == SlideView::Fixtures &&
        (before.options != games.options || GamesBoard::currentSlot(before) != GamesBoard::currentSlot(games)))
        goToGames();
}

SlideView Presenter::view() const
{
    if (m_bar->largeTimer->isChecked())
        return SlideView::Timer;
    if (m_bar->findName->isChecked())
        return SlideView::FindYourName;
    return m_bar->games->isChecked() ? SlideView::Fixtures : SlideView::Teams;
}

void Presenter::goToGames()
{
    const HandoutGames games = m_handout.firstGames();
    const auto [round, page] = GamesBoard::currentSlot(games);
    goTo(round, page);
    if (games.options.minutes > 0 && !m_clock->isShown())
        m_clock->setLength(std::chrono::minutes(games.options.minutes));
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
    const bool otherGames = view() == SlideView::Fixtures && page != m_page;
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
        switchView(nullptr);
    else
        revealIfNew();
}

void Presenter::revealIfNew()
{
    const bool wanted = m_bar->reveal->isChecked() && view() == SlideView::Teams;
    if (wanted && !m_revealed.contains({m_round, m_page})) {
        m_revealed.insert({m_round, m_page});
        m_reveal->start(m_slides.peopleOn(m_page), m_surroundings.random());
    } else {
        m_reveal->finish();
    }
}

void Presenter::refresh()
{
    const bool more = m_page + 1 < pageCount() || m_round + 1 < count(m_handout.rounds);
    m_bar->showSteps(m_page > 0 || m_round > 0, more || m_reveal->isDealing());
    setAccessibleName(m_slides.heading());
    const QString spoken = m_slides.spokenText(m_page, m_reveal->concealed());
    if (spoken != accessibleDescription())
        setAccessibleDescription(spoken);
    update();
}

} // namespace fairteams
