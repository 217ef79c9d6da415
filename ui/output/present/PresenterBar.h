#pragma once

#include "core/view/Countdown.h"

#include <QTimer>
#include <QWidget>

class QLineEdit;
class QToolButton;

namespace fairteams {

/// The presenter's controls. They show when woken and leave after a few seconds, taking the mouse pointer with them.
class PresenterBar : public QWidget
{
    Q_OBJECT

public:
    explicit PresenterBar(QWidget* screen);

    void wake();
    /// Centres the bar at the foot of the screen. Where that is narrow, buttons lose their words.
    void place();
    void showSteps(bool canGoBack, bool canGoOn);
    void showCountdown(const Countdown& countdown);
    /// Presses the button that a key stands for, even while the bar is away. False if there is none.
    bool pressKey(int key);

    QToolButton* const previous;
    QToolButton* const next;
    QToolButton* const games;
    QToolButton* const findName;
    QToolButton* const reveal;
    QToolButton* const firstNames;
    QToolButton* const pick;
    QToolButton* const shorter;
    QLineEdit* const length;
    QToolButton* const longer;
    QToolButton* const startOrPause;
    QToolButton* const stop;
    QToolButton* const largeTimer;
    QToolButton* const question;
    QToolButton* const leave;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void doze();

    QTimer m_awake;
};

} // namespace fairteams
