#include "ui/teams/cards/CardDelegate.h"

#include "ui/teams/cards/CardList.h"
#include "ui/widgets/Look.h"

#include <QPainter>

namespace fairteams {

namespace {

/// A name that is too long for its row takes two smaller lines if it may and they hold it, and else is shortened.
void paintMemberName(QPainter& painter, const QRect& area, const QString& name, bool mayWrap)
{
    constexpr int flags = Qt::AlignLeft | Qt::AlignAbsolute | Qt::AlignVCenter;
    const QString shortened = painter.fontMetrics().elidedText(name, Qt::ElideRight, area.width());
    if (mayWrap && shortened != name) {
        const QFont small = scaledFont(painter.font(), 0.8);
        const QRect needed = QFontMetrics(small).boundingRect(area, flags | Qt::TextWordWrap, name);
        if (needed.width() <= area.width() && needed.height() <= area.height() + 4) {
            painter.setFont(small);
            painter.drawText(area, flags | Qt::TextWordWrap | Qt::TextDontClip, name);
            return;
        }
    }
    painter.drawText(area, flags, shortened);
}

/// They take what the name leaves, and at least a third of the row. Gives their left edge.
int paintDetails(QPainter& painter, const QRect& area, const CardRow& row, const QPalette& palette)
{
    const QFont usual = painter.font();
    const int nameWidth = painter.fontMetrics().horizontalAdvance(row.name) + (row.leader ? area.height() : 0) + 12;
    painter.setFont(scaledFont(usual, 0.9));
    painter.setPen(mutedColour(palette));
    const QString text =
        painter.fontMetrics().elidedText(row.details, Qt::ElideRight, qMax(area.width() - nameWidth, area.width() / 3));
    QRect used;
    painter.drawText(area, Qt::AlignRight | Qt::AlignVCenter, text, &used);
    painter.setFont(usual);
    return used.left() - 6;
}

} // namespace

CardDelegate::CardDelegate(CardList* list)
    : QAbstractItemDelegate(list)
    , m_list(list)
{
}

QSize CardDelegate::sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const
{
    return {1, m_list->rowHeight()};
}

void CardDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const CardRow& row = m_list->members().row(index);
    const QPalette& palette = option.palette;
    const std::optional<RowMark> mark = m_list->markOf(row.id);
    const bool marked = mark == RowMark::Swap;
    const bool selected = option.state.testFlag(QStyle::State_Selected);
    const bool focused = m_list->hasFocus() && m_list->currentIndex() == index;
    const bool hovered = m_list->pointer() && option.rect.contains(*m_list->pointer());
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    if (mark || selected || focused || hovered) {
        const QColor tone = mark == RowMark::Found ? QColor(0xf5c211) : accentColour(palette);
        painter->setPen(mark || focused ? QPen(tone, 1.5) : QPen(Qt::NoPen));
        painter->setBrush(blend(palette.color(QPalette::Base), tone, mark ? 0.3 : (selected ? 0.18 : 0.09)));
        painter->drawRoundedRect(QRectF(option.rect).adjusted(1, 1, -1, -1), 5, 5);
    }

    QRect free = option.rect.adjusted(7, 0, -7, 0);
    const int side = option.fontMetrics.height() - 2;
    const auto putGlyph = [&](Glyph glyph, const QColor& colour) {
        paintGlyph(*painter, glyph, QRect(free.right() - side, free.center().y() - side / 2, side, side), colour);
        free.setRight(free.right() - side - 6);
    };
    const bool active = (focused || hovered) && !marked;
    if (active)
        free.setRight(paintButtons(*painter, palette, index) - 4);
    if (!row.rating.isEmpty()) {
        painter->setPen(mutedColour(palette));
        painter->drawText(free, Qt::AlignRight | Qt::AlignVCenter, row.rating);
        free.setRight(free.right() - option.fontMetrics.horizontalAdvance(row.rating) - 8);
    }
    if (!row.details.isEmpty() && !active)
        free.setRight(paintDetails(*painter, free, row, palette));
    if (marked)
        putGlyph(Glyph::Swap, accentColour(palette));
    if (row.locked && !active)
        putGlyph(Glyph::Lock, mutedColour(palette));
    if (!row.warning.isEmpty())
        putGlyph(Glyph::Warning, errorColour(palette));
    if (row.leader) {
        paintGlyph(*painter, Glyph::Star, QRect(free.left(), free.center().y() - side / 2, side, side),
                   warningColour(palette));
        free.setLeft(free.left() + side + 4);
    }
    painter->setPen(palette.color(QPalette::Text));
    paintMemberName(*painter, free, row.name, !active);
    painter->restore();
}

int CardDelegate::paintButtons(QPainter& painter, const QPalette& palette, const QModelIndex& index) const
{
    const Glyph lock = m_list->members().row(index).locked ? Glyph::Lock : Glyph::Unlock;
    int left = 0;
    for (const auto& [button, glyph] :
         {std::pair(RowButton::Next, Glyph::Right), {RowButton::Previous, Glyph::Left}, {RowButton::Lock, lock}}) {
        if (button == RowButton::Lock && !m_list->isLockable())
            break;
        const QRect frame = m_list->buttonRect(index, button);
        if (m_list->pointer() && frame.contains(*m_list->pointer())) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(blend(palette.color(QPalette::Base), accentColour(palette), 0.28));
            painter.drawRoundedRect(frame, 4, 4);
        }
        paintGlyph(painter, glyph, frame.marginsRemoved(QMargins() + frame.height() / 6), accentColour(palette));
        left = frame.left();
    }
    return left;
}

} // namespace fairteams
