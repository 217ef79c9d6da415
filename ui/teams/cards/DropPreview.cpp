#include "ui/teams/cards/DropPreview.h"

#include "ui/widgets/Look.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>

namespace fairteams {

DropPreview::DropPreview(QWidget* board)
    : QWidget(board->window())
    , m_action(plainLabel())
    , m_figures(plainLabel())
    , m_warnings(plainLabel())
{
    setObjectName(QStringLiteral("dropPreview"));
    setAttribute(Qt::WA_TransparentForMouseEvents);
    m_action->setFont(scaledFont(font(), typeSize::note, QFont::DemiBold));
    m_action->setForegroundRole(QPalette::Link);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(QMargins(10, 6, 10, 6) + shadowWidth);
    column->setSpacing(spacing::tight);
    for (QLabel* label : {m_action, m_figures, m_warnings}) {
        label->setWordWrap(true);
        column->addWidget(label);
    }
    for (QLabel* label : {m_figures, m_warnings})
        label->setFont(scaledFont(font(), typeSize::note));
}

void DropPreview::showBeside(const QWidget& card, const DropText& preview)
{
    constexpr int mostWarnings = 3;
    QPalette red;
    red.setColor(QPalette::WindowText, errorColour(palette()));
    m_warnings->setPalette(red);
    m_action->setText(preview.action);
    m_figures->setText(preview.figures.join(u'\n'));
    m_warnings->setText(preview.warnings.mid(0, mostWarnings).join(u'\n'));
    m_figures->setVisible(!preview.figures.isEmpty());
    m_warnings->setVisible(!preview.warnings.isEmpty());
    layout()->invalidate();

    const int wide = qMax(card.width(), 12 * fontMetrics().height()) + 2 * shadowWidth;
    const int high = heightForWidth(wide);
    const QPoint origin = card.mapTo(parentWidget(), QPoint());
    int top = origin.y() + card.height() + 3 - shadowWidth;
    if (top + high > parentWidget()->height())
        top = qMax(0, origin.y() - high + shadowWidth - 3);
    setGeometry(qMin(origin.x() - shadowWidth, parentWidget()->width() - wide), top, wide, high);
    raise();
    show();
}

void DropPreview::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const QRect panel = rect().marginsRemoved(QMargins() + shadowWidth);
    paintShadow(painter, panel);
    painter.setPen(QPen(m_warnings->isHidden() ? accentColour(palette()) : errorColour(palette()), 1.5));
    painter.setBrush(palette().base());
    painter.drawRoundedRect(QRectF(panel).adjusted(1, 1, -1, -1), 7, 7);
}

} // namespace fairteams
