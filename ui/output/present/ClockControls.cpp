#include "ui/output/present/ClockControls.h"

#include "ui/output/present/PresenterBar.h"
#include "ui/output/present/RoundClock.h"

#include "core/plan/games/Fixtures.h"
#include <QKeyEvent>
#include <QLineEdit>
#include <QSettings>
#include <QToolButton>
#include <QToolTip>

namespace fairteams {

ClockControls::ClockControls(PresenterBar* bar, RoundClock* clock, QSettings* settings)
    : QObject(bar)
    , m_bar(bar)
    , m_clock(clock)
    , m_settings(settings)
{
    using namespace std::chrono_literals;
    const double minutes =
        std::clamp<double>(settings->value("present/minutes").toDouble(), 0, Countdown::longest.count());
    clock->setLength(std::chrono::seconds(qRound(60 * minutes)));
    showClock();
    connect(clock, &RoundClock::changed, this, &ClockControls::showClock);
    connect(bar->shorter, &QToolButton::clicked, this, [this] { setLength(m_clock->countdown().length() - 1min); });
    connect(bar->longer, &QToolButton::clicked, this, [this] { setLength(m_clock->countdown().length() + 1min); });
    connect(bar->startOrPause, &QToolButton::clicked, this, [this] {
        if (m_bar->length->isModified())
            startTyped();
        else
            m_clock->toggle();
    });
    connect(bar->stop, &QToolButton::clicked, clock, &RoundClock::stop);
}

bool ClockControls::pressKey(const QKeyEvent& event)
{
    const int key = event.key();
    if (m_bar->window()->focusWidget() == m_bar->length) {
        if (key == Qt::Key_Return || key == Qt::Key_Enter)
            startTyped();
        else if (key == Qt::Key_Escape)
            leaveField();
        return true;
    }
    if (key < (m_takesScores ? Qt::Key_0 : Qt::Key_1) || key > Qt::Key_9)
        return false;
    m_bar->wake();
    m_bar->length->setFocus();
    m_bar->length->setText(QString::number(key - Qt::Key_0));
    m_bar->length->setModified(true);
    return true;
}

void ClockControls::setLength(std::chrono::seconds length)
{
    m_clock->setLength(length);
    m_settings->setValue("present/minutes", m_clock->countdown().length().count() / 60.0);
    leaveField();
    m_bar->wake();
}

void ClockControls::startTyped()
{
    const Result<std::chrono::seconds> length = parseLength(m_bar->length->text());
    if (const Result<GameScore> score = parseScore(m_bar->length->text()); !length && score && m_takesScores) {
        leaveField();
        emit scoreTyped(*score);
        return;
    }
    if (!length) {
        m_bar->length->selectAll();
        QToolTip::showText(m_bar->length->mapToGlobal(QPoint(0, -2 * m_bar->height())), length.problem().text,
                           m_bar->length);
        return;
    }
    m_clock->stop();
    setLength(*length);
    m_clock->toggle();
}

void ClockControls::leaveField()
{
    if (m_bar->window()->focusWidget() == m_bar->length)
        m_bar->window()->setFocus();
    m_bar->length->setModified(false);
    showClock();
}

void ClockControls::showClock()
{
    m_bar->showCountdown(m_clock->countdown());
}

} // namespace fairteams
