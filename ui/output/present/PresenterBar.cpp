#include "ui/output/present/PresenterBar.h"

#include "ui/output/paint/Ink.h"
#include "ui/widgets/Look.h"

#include <QBoxLayout>
#include <QLineEdit>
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

} // namespace

PresenterBar::PresenterBar(QWidget* screen)
    : QWidget(screen)
    , previous(presenterButton("previousSlide", Glyph::Left, tr("Back"), Qt::Key_Left, Qt::ToolButtonIconOnly))
    , next(presenterButton("nextSlide", Glyph::Right, tr("Next"), Qt::Key_Right, Qt::ToolButtonIconOnly))
    , games(presenterButton("showGames", Glyph::Target, tr("Games"), Qt::Key_G))
    , findName(presenterButton("findName", Glyph::Search, tr("Find your name"), Qt::Key_F))
    , reveal(presenterButton("reveal", Glyph::Shuffle, tr("Reveal"), Qt::Key_R))
    , firstNames(presenterButton("firstNames", Glyph::Group, tr("First names"), Qt::Key_N))
    , pick(presenterButton("pickSomeone", Glyph::Star, tr("Pick someone"), Qt::Key_P))
    , shorter(presenterButton("shorter", Glyph::Minus, tr("A minute less"), Qt::Key_Minus, Qt::ToolButtonIconOnly))
    , length(new QLineEdit)
    , longer(presenterButton("longer", Glyph::Plus, tr("A minute more"), Qt::Key_Plus, Qt::ToolButtonIconOnly))
    , startOrPause(presenterButton("countdown", Glyph::History, tr("Start or pause the countdown"), Qt::Key_T))
    , stop(presenterButton("stopCountdown", Glyph::Undo, tr("Clear the countdown"), Qt::Key_0, Qt::ToolButtonIconOnly))
    , largeTimer(presenterButton("largeTimer", Glyph::Present, tr("Large timer"), Qt::Key_L))
    , question(presenterButton("editQuestion", Glyph::Pencil, tr("Question…"), Qt::Key_Q))
    , leave(presenterButton("leave", Glyph::Close, tr("Close"), Qt::Key_Escape))
{
    setObjectName(QStringLiteral("presenterBar"));
    setAccessibleName(tr("Controls"));
    for (QToolButton* button : {games, findName, reveal, firstNames, largeTimer})
        button->setCheckable(true);
    shorter->setAutoRepeat(true);
    longer->setAutoRepeat(true);
    length->setObjectName(QStringLiteral("countdownLength"));
    length->setAccessibleName(tr("Length of the countdown"));
    length->setToolTip(tr("Type minutes, or minutes and seconds such as 2:30, and press Enter."));
    length->setAlignment(Qt::AlignCenter);
    length->setFixedWidth(fontMetrics().horizontalAdvance(QStringLiteral("000:00")) + 20);
    // The button keeps the width of its longest text, so that its neighbours stay under the pointer.
    for (const QString& text : {tr("Pause"), tr("Resume"), tr("Start")}) {
        startOrPause->setText(text);
        startOrPause->setMinimumWidth(std::max(startOrPause->minimumWidth(), startOrPause->sizeHint().width()));
    }
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(spacing::wide, spacing::close, spacing::wide, spacing::close);
    layout->setSpacing(spacing::tight);
    for (QWidget* control :
         std::initializer_list<QWidget*>{previous, next, games, findName, reveal, firstNames, pick, shorter, length,
                                         longer, startOrPause, stop, largeTimer, question, leave}) {
        if (control == games || control == shorter || control == leave)
            layout->addSpacing(spacing::wide);
        layout->addWidget(control);
    }
    m_awake.setSingleShot(true);
    m_awake.setInterval(4000);
    connect(&m_awake, &QTimer::timeout, this, &PresenterBar::doze);
}

void PresenterBar::wake()
{
    if (isHidden())
        place();
    show();
    parentWidget()->unsetCursor();
    m_awake.start();
}

void PresenterBar::place()
{
    const QList<QToolButton*> leastNeededWordsFirst{leave,      question, reveal, firstNames,
                                                    largeTimer, findName, pick,   games};
    for (QToolButton* button : leastNeededWordsFirst)
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    for (QToolButton* button : leastNeededWordsFirst) {
        if (sizeHint().width() > parentWidget()->width())
            button->setToolButtonStyle(Qt::ToolButtonIconOnly);
    }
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
    if (const QString text = lengthText(countdown.length()); !length->isModified() && length->text() != text)
        length->setText(text);
    if (countdown.state() == Running)
        startOrPause->setText(tr("Pause"));
    else if (countdown.state() == Paused)
        startOrPause->setText(tr("Resume"));
    else
        startOrPause->setText(tr("Start"));
    stop->setEnabled(countdown.state() != Off);
}

bool PresenterBar::pressKey(int key)
{
    const QMap<int, QToolButton*> buttons{
        {Qt::Key_Left, previous}, {Qt::Key_Up, previous},  {Qt::Key_PageUp, previous}, {Qt::Key_Backspace, previous},
        {Qt::Key_Right, next},    {Qt::Key_Down, next},    {Qt::Key_PageDown, next},   {Qt::Key_Space, next},
        {Qt::Key_Return, next},   {Qt::Key_Enter, next},   {Qt::Key_F, findName},      {Qt::Key_R, reveal},
        {Qt::Key_Minus, shorter}, {Qt::Key_Plus, longer},  {Qt::Key_Equal, longer},    {Qt::Key_T, startOrPause},
        {Qt::Key_0, stop},        {Qt::Key_Escape, leave}, {Qt::Key_G, games},         {Qt::Key_N, firstNames},
        {Qt::Key_L, largeTimer},  {Qt::Key_Q, question},   {Qt::Key_P, pick},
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
