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
#include "ui/output/paint/TextFit.h"
#include "ui/output/present/WallGames.h"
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
    , m_games(new WallGames(document, surroundings, m_clock, this))
{
    setObjectName(QStringLiteral("presenter"));
    setWindowTitle(tr("Present"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setAttribute(Qt::WA_QuitOnClose, false);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    m_bar->reveal->setChecked(surroundings.settings->value("present/reveal").toBool());
    m_bar->firstNames->setChecked(surroundings.settings->value("present/firstNames").toBool());
    connectBar();
    connect(m_reveal, &Reveal::changed, this, &Presenter::refresh);
    connect(m_clock, &RoundClock::changed, this, &Presenter::refresh);
    connect(m_clock, &RoundClock::changed, this, &Presenter::followWakefulness);
    connect(m_clock, &RoundClock::ranOut, this, [this] {
        if (!isVisible())
            emit timeRanOutUnseen();
    });
    connect(m_clockControls, &ClockControls::scoreTyped, m_games, &WallGames::enter);
    connect(m_games, &WallGames::refused, this, &Presenter::announce);
    connect(document, &Document::changed, this, [this](Changes changes) {
        if (changes.reset)
            m_pick = {};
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
    m_awaitsTeams = m_handout.rounds.empty();
    m_announcement.clear();
    layOut();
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
    const bool withClock = m_clock->isShown() || (view() == SlideView::Fixtures && !m_games->games().isOver());
    m_slides.paint(painter, m_page, ink, m_reveal->concealed(), withClock);
    WallGames::paintButtons(painter, m_slides.scoreButtons(), ink);
    if (m_slides.hasLargeClock())
        m_clock->paintLarge(painter, m_slides.clockBox(), ink);
    else if (withClock)
        m_clock->paint(painter, m_slides.clockBox(), ink);
    if (!m_announcement.isEmpty())
        paintAnnouncement(painter, ink);
}

void Presenter::paintAnnouncement(QPainter& painter, const Ink& ink) const
{
    const double unit = height() / 20.0;
    QColor veil = ink.page;
    veil.setAlphaF(0.85F);
    painter.fillRect(rect(), veil);
    const QRectF panel = QRectF(rect()).adjusted(2 * unit, 6 * unit, -2 * unit, -6 * unit);
    paintRoundBox(painter, panel, unit / 2, ink.card, ink.text, 3);
    paintText(painter, panel.adjusted(unit, unit, -unit, -unit), m_announcement,
              {3.4 * unit, ink.text, true, Qt::AlignHCenter});
}

void Presenter::resizeEvent(QResizeEvent* /*event*/)
{
    layOut();
    m_bar->place();
}

void Presenter::keyPressEvent(QKeyEvent* event)
{
    m_clock->silence();
    if (!m_announcement.isEmpty() && event->key() != Qt::Key_P) {
        announce({});
        // Escape must not also close the wall.
        if (event->key() == Qt::Key_Escape || event->key() == Qt::Key_Space)
            return;
    }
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

void Presenter::mousePressEvent(QMouseEvent* event)
{
    if (m_announcement.isEmpty() && !m_clock->isRinging())
        m_games->click(m_slides.scoreButtons(), event->position());
    announce({});
    m_clock->silence();
    // A touch screen has no moves.
    m_bar->wake();
}

void Presenter::showEvent(QShowEvent* /*event*/)
{
    followWakefulness();
}

void Presenter::hideEvent(QHideEvent* /*event*/)
{
    followWakefulness();
}

void Presenter::followWakefulness()
{
    m_surroundings.keepDisplayAwake(isVisible() || m_clock->countdown().state() == Countdown::State::Running);
}

void Presenter::closeEvent(QCloseEvent* /*event*/)
{
    m_reveal->finish();
    emit closed();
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
    connect(m_bar->pick, &QToolButton::clicked, this, &Presenter::pickSomeone);
    connect(m_bar->question, &QToolButton::clicked, this, &Presenter::editQuestion);
    connect(m_bar->leave, &QToolButton::clicked, this, &QWidget::close);
}

void Presenter::switchView(const QToolButton* clicked)
{
    for (QToolButton* button : {m_bar->games, m_bar->findName, m_bar->largeTimer})
        button->setChecked(button == clicked && button->isChecked());
    layOut();
    goTo(m_round, 0);
}

void Presenter::pickSomeone()
{
    if (m_handout.rounds.empty())
        return;
    std::vector<HandoutEntry> entries = m_handout.rounds[m_round].unplaced;
    for (const Route& route : routesOf(m_handout, Listed::EveryoneHere))
        entries.push_back(route.person);
    // A finished round still holds those who have left since.
    const Programme programme = m_document->programme();
    const RosterIndex index(programme.partAt(m_round).roster);
    std::erase_if(entries,
                  [&](const HandoutEntry& entry) { return index.find(entry.id)->attendance >= Attendance::Absent; });
    People here;
    std::ranges::transform(entries, std::back_inserter(here), &HandoutEntry::id);
    Random random = m_surroundings.random();
    if (const auto picked = std::ranges::find(entries, m_pick.next(here, random), &HandoutEntry::id);
        picked != entries.end())
        announce(picked->name);
}

void Presenter::announce(const QString& text)
{
    m_announcement = text;
    refresh();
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
    m_handout = programme.handout(Audience::Pupils);
    const HandoutGames games = m_handout.firstGames();
    m_bar->games->setEnabled(!games.timetable.empty());
    m_bar->games->setVisible(!games.timetable.empty());
    m_bar->games->setChecked(m_bar->games->isChecked() && !games.timetable.empty());
    m_bar->place();
    layOut();
    if (m_awaitsTeams && !m_handout.rounds.empty()) {
        m_awaitsTeams = false;
        m_revealed.insert({m_round, m_page});
        m_reveal->start(m_slides.teamsOn(m_page));
    }
}

SlideView Presenter::view() const
{
    if (m_bar->largeTimer->isChecked())
        return SlideView::Timer;
    if (m_bar->findName->isChecked())
        return SlideView::FindYourName;
    return m_bar->games->isChecked() ? SlideView::Fixtures : SlideView::Teams;
}

void Presenter::layOut()
{
    const bool showsGames = view() == SlideView::Fixtures && !m_handout.games.empty();
    const HandoutGames games = m_handout.firstGames();
    m_games->follow(games, showsGames);
    m_clockControls->setTakesScores(showsGames && !games.isCircuit());
    if (showsGames)
        m_round = games.current().round;
    m_round = std::max(0, std::min(m_round, count(m_handout.rounds) - 1));
    m_slides = {m_handout, m_round, view(), size()};
    m_page = std::min(m_page, pageCount() - 1);
    refresh();
}

void Presenter::goBack()
{
    if (view() == SlideView::Fixtures)
        m_games->goBack();
    else if (m_page > 0)
        goTo(m_round, m_page - 1);
    else
        goTo(m_round - 1, lastSlide);
}

void Presenter::goOn()
{
    if (m_reveal->isDealing())
        m_reveal->finish();
    else if (view() == SlideView::Fixtures)
        m_games->goOn();
    else if (m_page + 1 < pageCount())
        goTo(m_round, m_page + 1);
    else
        goTo(m_round + 1, 0);
}

void Presenter::goTo(int round, int page)
{
    // A running countdown goes on, as someone may only want a look at the next round.
    if (round != m_round && m_clock->countdown().state() == Countdown::State::Over)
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
        m_reveal->start(m_slides.teamsOn(m_page));
    } else {
        m_reveal->finish();
    }
}

void Presenter::refresh()
{
    const bool more = m_page + 1 < pageCount() || m_round + 1 < count(m_handout.rounds);
    if (view() == SlideView::Fixtures)
        m_bar->showSteps(m_games->games().now > 0, !m_games->games().isOver());
    else
        m_bar->showSteps(m_page > 0 || m_round > 0, more || m_reveal->isDealing());
    setAccessibleName(m_slides.heading());
    const QString spoken =
        !m_announcement.isEmpty() ? m_announcement : m_slides.spokenText(m_page, m_reveal->concealed());
    if (spoken != accessibleDescription())
        setAccessibleDescription(spoken);
    update();
}

} // namespace fairteams
