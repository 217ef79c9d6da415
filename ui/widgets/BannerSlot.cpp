#include "ui/widgets/BannerSlot.h"

#include "core/base/Problem.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/Look.h"
#include "ui/widgets/Popover.h"

#include <QBoxLayout>
#include <QEvent>
#include <QToolButton>

#include <algorithm>

namespace fairteams {

BannerSlot::BannerSlot(QWidget* window)
    : QWidget(window)
    , m_next(new QToolButton)
{
    setObjectName(QStringLiteral("bannerSlot"));
    setAutoFillBackground(true);
    m_next->setObjectName(QStringLiteral("nextMessage"));
    m_next->setToolTip(tr("Show the next message"));
    m_next->setAccessibleName(m_next->toolTip());
    m_next->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    connect(m_next, &QToolButton::clicked, this, [this] {
        ++m_skipped;
        choose();
    });
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(m_next);
    hide();
}

int BannerSlot::usualHeight(const QWidget& like)
{
    return like.fontMetrics().height() + 32;
}

int BannerSlot::heightWithButton(const QWidget& like)
{
    return usualHeight(like) + 12;
}

void BannerSlot::add(Banner* banner, Qt::Edge edge)
{
    m_edges.insert(banner, edge);
    // A banner shows and hides itself, so it gets a holder that the slot shows and hides.
    auto* holder = new QWidget;
    auto* inside = new QVBoxLayout(holder);
    inside->setContentsMargins({});
    inside->addWidget(banner);
    banner->setVisible(!banner->text().isEmpty());
    // After the button to the next message, so that the one that closes this stays in its place.
    static_cast<QBoxLayout*>(layout())->addWidget(holder, 1);
    m_banners.push_back(banner);
    connect(banner, &Banner::changed, this, [this] {
        m_skipped = 0;
        choose();
    });
    choose();
}

void BannerSlot::floatOver(QWidget* area)
{
    if (m_area != nullptr)
        m_area->removeEventFilter(this);
    m_area = area;
    area->installEventFilter(this);
    place();
}

void BannerSlot::choose()
{
    std::vector<Banner*> waiting = m_banners;
    std::erase_if(waiting, [](const Banner* banner) { return banner->text().isEmpty(); });
    std::ranges::stable_sort(waiting, std::greater(), &Banner::tone);
    const int position = waiting.empty() ? 0 : m_skipped % count(waiting);
    m_shown = waiting.empty() ? nullptr : waiting[position];
    for (Banner* banner : m_banners)
        banner->parentWidget()->setVisible(banner == m_shown);
    m_next->setText(tr("%1 of %2").arg(position + 1).arg(waiting.size()) + QStringLiteral(" ›"));
    m_next->setVisible(waiting.size() > 1);
    setVisible(!waiting.empty());
    place();
}

void BannerSlot::setSidePane(QWidget* pane)
{
    m_side = pane;
    pane->installEventFilter(this);
}

void BannerSlot::setToolBarGap(QWidget* gap)
{
    m_gap = gap;
    gap->installEventFilter(this);
}

void BannerSlot::raiseBelowEditor()
{
    raise();
    for (Popover* editor : parentWidget()->findChildren<Popover*>(Qt::FindDirectChildrenOnly)) {
        if (editor->isVisible())
            stackUnder(editor);
    }
}

bool BannerSlot::placeInToolBar()
{
    if (m_gap == nullptr || m_edges.value(m_shown) != Qt::RightEdge)
        return false;
    QRect room(m_gap->mapTo(parentWidget(), QPoint()), m_gap->size());
    room.adjust(spacing::close, 0, -spacing::close, 0);
    const int high = qMax(heightForWidth(room.width()), minimumSizeHint().height());
    // It may reach into the free end of the menu bar above.
    if (minimumSizeHint().width() > room.width() || high > room.bottom())
        return false;
    setGeometry(room.left(), room.bottom() + 1 - high, room.width(), high);
    raiseBelowEditor();
    return true;
}

void BannerSlot::place()
{
    if (m_area == nullptr || isHidden() || placeInToolBar()) {
        emit sideCovered(0);
        return;
    }
    const Qt::Edge edge = m_edges.value(m_shown, Qt::BottomEdge);
    const QMargins margins(spacing::wide, spacing::close, spacing::wide, spacing::close);
    const int sideWidth = m_side == nullptr || m_side == m_area ? 0 : m_side->rect().marginsRemoved(margins).width();
    const bool atSide = edge == Qt::LeftEdge && minimumSizeHint().width() <= sideWidth &&
                        heightForWidth(sideWidth) <= m_side->height() / 3;
    const QRect area = atSide ? m_side->geometry().marginsRemoved(margins).translated(
                                    m_side->parentWidget()->mapTo(parentWidget(), QPoint()))
                              : m_area->contentsRect().translated(m_area->mapTo(parentWidget(), QPoint()));
    const int high = qMax(hasHeightForWidth() ? heightForWidth(area.width()) : 0, minimumSizeHint().height());
    const bool atTop = edge == Qt::TopEdge && m_shown->tone() == Banner::Tone::Error;
    setGeometry(area.left(), atTop ? area.top() : area.bottom() + 1 - high, area.width(), high);
    raiseBelowEditor();
    emit sideCovered(atSide ? high + spacing::close : 0);
}

bool BannerSlot::event(QEvent* event)
{
    if (event->type() == QEvent::LayoutRequest)
        place();
    return QWidget::event(event);
}

bool BannerSlot::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::Move)
        place();
    return false;
}

} // namespace fairteams
