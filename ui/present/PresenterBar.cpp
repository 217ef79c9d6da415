#include "ui/present/PresenterBar.h"

#include "ui/common/Look.h"
#include "ui/paint/Ink.h"

#include <QBoxLayout>
#include <QPainter>
#include <QToolButton>

namespace fairteams {

namespace {

QToolButton* presenterButton(const char* objectName, Glyph glyph, const QString& text, Qt::Key key,
                             Qt::ToolButtonStyle style = Qt::ToolButtonTextBesideIcon)
{
    auto* button = new QToolButton;
    button->setObjectName(QLatin1String(objectName));
    button->setIcon(icon(glyph));
    button->setIconSize({20, 20});
    button->setText(text);
    button->setAccessibleName(text);
    button->setToolTip(QStringLiteral("%1 (%2)").arg(text, QKeySequence(key).toString(QKeySequence::NativeText)));
    button->setToolButtonStyle(style);
    button->setAutoRaise(true);
    button->setMinimumSize(32, 30);
    // A click must not take the focus, or the space bar would press the button again and not turn the page.
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QString countdownOffer(int minutes)
{
    return PresenterBar::tr("Count down %1 min").arg(minutes);
}

} // namespace

PresenterBar::PresenterBar(QWidget* screen)
    : QWidget(screen)
    , previous(presenterButton("previousSlide", Glyph::Left, tr("Back"), Qt::Key_Left, Qt::ToolButtonIconOnly))
    , next(presenterButton("nextSlide", Glyph::Right, tr("Next"), Qt::Key_Right, Qt::ToolButtonIconOnly))
    , games(presenterButton("showGames", Glyph::Target, tr("Games"), Qt::Key_G))
    , findName(presenterButton("findName", Glyph::Search, tr("Find your name"), Qt::Key_F))
    , reveal(presenterButton("reveal", Glyph::Shuffle, tr("Reveal one by one"), Qt::Key_R))
    , shorter(presenterButton("shorter", Glyph::Minus, tr("A minute less"), Qt::Key_Minus, Qt::ToolButtonIconOnly))
    , startOrPause(presenterButton("countdown", Glyph::History, tr("Start or pause the countdown"), Qt::Key_T))
    , longer(presenterButton("longer", Glyph::Plus, tr("A minute more"), Qt::Key_Plus, Qt::ToolButtonIconOnly))
    , stop(presenterButton("stopCountdown", Glyph::Undo, tr("Clear the countdown"), Qt::Key_0, Qt::ToolButtonIconOnly))
    , leave(presenterButton("leave", Glyph::Close, tr("Close"), Qt::Key_Escape))
{
    setObjectName(QStringLiteral("presenterBar"));
    setAccessibleName(tr("Controls"));
    games->setCheckable(true);
    findName->setCheckable(true);
    reveal->setCheckable(true);
    shorter->setAutoRepeat(true);
    longer->setAutoRepeat(true);
    // The button keeps the width of its longest text, so that its neighbours stay under the pointer.
    startOrPause->setText(countdownOffer(Countdown::mostMinutes));
    startOrPause->setMinimumWidth(startOrPause->sizeHint().width());
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(10, 4, 10, 4);
    layout->setSpacing(2);
    for (QToolButton* button : {previous, next, games, findName, reveal, shorter, startOrPause, longer, stop, leave}) {
        if (button == games || button == shorter || button == leave)
            layout->addSpacing(14);
        layout->addWidget(button);
    }
    m_awake.setSingleShot(true);
    m_awake.setInterval(4000);
    connect(&m_awake, &QTimer::timeout, this, &PresenterBar::doze);
}

void PresenterBar::wake()
{
    place();
    show();
    parentWidget()->unsetCursor();
    m_awake.start();
}

void PresenterBar::place()
{
    layout()->activate();
    resize(sizeHint());
    move((parentWidget()->width() - width()) / 2, parentWidget()->height() - height() - parentWidget()->height() / 180);
}

void PresenterBar::showSteps(bool canGoBack, bool canGoOn)
{
    previous->setEnabled(canGoBack);
    next->setEnabled(canGoOn);
}

void PresenterBar::showCountdown(const Countdown& countdown)
{
    using enum Countdown::State;
    const QString start = countdownOffer(countdown.minutes());

    startOrPause->setText(countdown.state() == Running  ? tr("Pause")
                          : countdown.state() == Paused ? tr("Resume")
                                                        : start);
    stop->setEnabled(countdown.state() != Off);
}

bool PresenterBar::pressKey(int key)
{
    const QMap<int, QToolButton*> buttons{
        {Qt::Key_Left, previous}, {Qt::Key_Up, previous},  {Qt::Key_PageUp, previous}, {Qt::Key_Backspace, previous},
        {Qt::Key_Right, next},    {Qt::Key_Down, next},    {Qt::Key_PageDown, next},   {Qt::Key_Space, next},
        {Qt::Key_Return, next},   {Qt::Key_Enter, next},   {Qt::Key_F, findName},      {Qt::Key_R, reveal},
        {Qt::Key_Minus, shorter}, {Qt::Key_Plus, longer},  {Qt::Key_Equal, longer},    {Qt::Key_T, startOrPause},
        {Qt::Key_0, stop},        {Qt::Key_Escape, leave}, {Qt::Key_G, games},
    };
    QToolButton* button = buttons.value(key);
    if (button != nullptr)
        button->click();
    return button != nullptr;
}

void PresenterBar::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paintRoundBox(painter, QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 10, palette().base().color(),
                  lineColour(palette()), 1);
}

void PresenterBar::doze()
{
    if (underMouse() || isAncestorOf(parentWidget()->focusWidget())) {
        m_awake.start();
        return;
    }
    hide();
    parentWidget()->setCursor(Qt::BlankCursor);
}

} // namespace fairteams
