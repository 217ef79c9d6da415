#include "ui/widgets/Banner.h"

#include "ui/widgets/Look.h"

#include <QAccessible>
#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>

namespace fairteams {

Banner::Banner(QWidget* parent)
    : QFrame(parent)
    , m_label(plainLabel())
    , m_row(new QHBoxLayout)
    , m_content(new QHBoxLayout)
    , m_buttons(new QHBoxLayout)
{
    setAttribute(Qt::WA_NoMousePropagation);
    m_label->setWordWrap(true);
    m_label->setMinimumWidth(80);
    m_content->addWidget(m_label, 1);
    m_content->addLayout(m_buttons);
    m_buttons->setAlignment(Qt::AlignLeft);
    m_row->addLayout(m_content, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(spacing::wide, spacing::close, spacing::close, spacing::close);
    column->addLayout(m_row);
    hide();
}

void Banner::showMessage(Tone tone, const QString& text, const std::vector<Offer>& offers)
{
    const bool isNews = text != m_label->text();
    removeOffers();
    m_tone = tone;
    setText(text);
    for (const Offer& offer : offers) {
        auto* button = new QPushButton(withoutShortcut(offer.label));
        button->setAutoDefault(false);
        // It goes once it is clicked, and must not pass the focus on to some other button.
        button->setFocusPolicy(Qt::TabFocus);
        connect(button, &QPushButton::clicked, this, offer.act);
        m_buttons->addWidget(button);
    }
    arrange();
    show();
    update();
    emit changed();
    if (isVisible() && isNews) {
        // Screen readers pass over the changed name of a label, but read out an alert.
        QAccessibleEvent alert(this, QAccessible::Alert);
        QAccessible::updateAccessibility(&alert);
    }
}

void Banner::setText(const QString& text)
{
    m_label->setText(text);
    setAccessibleName(text);
}

void Banner::clear()
{
    if (text().isEmpty())
        return;
    hide();
    setText({});
    removeOffers();
    emit changed();
}

void Banner::removeOffers()
{
    while (const std::unique_ptr<QLayoutItem> item{m_buttons->takeAt(0)}) {
        // The button may be the one whose click led here.
        item->widget()->hide();
        item->widget()->deleteLater();
    }
}

QString Banner::text() const
{
    return m_label->text();
}

void Banner::makeClosable()
{
    auto* close = new QToolButton;
    close->setIcon(icon(Glyph::Close));
    close->setAutoRaise(true);
    close->setToolTip(tr("Close this message"));
    close->setAccessibleName(close->toolTip());
    connect(close, &QToolButton::clicked, this, [this] {
        emit dismissed(text());
        clear();
    });
    m_row->addWidget(close);
}

void Banner::addDetails(QWidget* details)
{
    static_cast<QBoxLayout*>(layout())->insertWidget(0, details);
}

void Banner::paintEvent(QPaintEvent* /*event*/)
{
    QColor accent = accentColour(palette());
    if (m_tone == Tone::Error)
        accent = errorColour(palette());
    else if (m_tone == Tone::Warning)
        accent = warningColour(palette());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(blend(palette().color(QPalette::Base), accent, 0.45));
    painter.setBrush(blend(palette().color(QPalette::Base), accent, 0.1));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
}

void Banner::resizeEvent(QResizeEvent* /*event*/)
{
    arrange();
}

void Banner::arrange()
{
    constexpr int roomForText = 300;
    const bool narrow = !m_buttons->isEmpty() && width() < m_buttons->sizeHint().width() + roomForText;
    m_content->setDirection(narrow ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
}

} // namespace fairteams
