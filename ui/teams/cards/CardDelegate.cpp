#include "ui/teams/cards/CardDelegate.h"

#include "ui/teams/cards/CardList.h"
#include "ui/widgets/Look.h"

#include <QPainter>

namespace fairteams {

namespace {

QRect squareIn(const QRect& area, int side)
{
    return {area.center().x() - side / 2 + 1, area.center().y() - side / 2 + 1, side, side};
}

/// They take what the name leaves, and at least a third of the row. Gives their left edge.
int paintDetails(QPainter& painter, const QRect& area, const CardRow& row, const QPalette& palette)
{
    const QFont usual = painter.font();
    const int nameWidth =
        painter.fontMetrics().horizontalAdvance(row.name) + (row.leader ? painter.fontMetrics().height() : 0) + 12;
    painter.setFont(scaledFont(usual, typeSize::note));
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
    return m_list->rowSize();
}

void CardDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    if (m_list->members().isGap(index)) {
        paintGap(*painter, option, index);
    } else {
        paintGround(*painter, option, index);
        if (m_list->offersSwaps())
            paintSwapButton(*painter, option.palette, index);
        else
            paintArrows(*painter, option, index);
        paintPerson(*painter, option, index);
    }
    painter->restore();
}

void CardDelegate::paintGround(QPainter& painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const std::optional<RowMark> mark = m_list->markOf(m_list->members().row(index).id);
    const bool focused = m_list->hasFocus() && m_list->currentIndex() == index;
    const bool hovered = m_list->pointer() && option.rect.contains(*m_list->pointer());
    double share = focused || hovered ? 0.09 : 0;
    if (option.state.testFlag(QStyle::State_Selected))
        share = 0.18;
    if (mark)
        share = mark == RowMark::Moved ? 0.2 : 0.3;
    if (share == 0)
        return;

    const QColor tone = mark == RowMark::Found ? QColor(0xf5c211) : accentColour(option.palette);
    painter.setPen(mark || focused ? QPen(tone, 1.5) : QPen(Qt::NoPen));
    painter.setBrush(blend(option.palette.color(QPalette::Base), tone, share));
    painter.drawRoundedRect(QRectF(option.rect).adjusted(1, 1, -1, -1), 5, 5);
}

void CardDelegate::paintArrows(QPainter& painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const QPalette& palette = option.palette;
    const std::optional<QPoint> pointer = m_list->pointer();
    const bool near =
        (pointer && option.rect.contains(*pointer)) || (m_list->hasFocus() && m_list->currentIndex() == index);
    const QColor colour =
        near ? accentColour(palette) : blend(palette.color(QPalette::Base), mutedColour(palette), 0.72);
    for (const auto& [button, glyph] : {std::pair(RowButton::Previous, Glyph::Left), {RowButton::Next, Glyph::Right}}) {
        const QRect frame = m_list->buttonRect(index, button);
        if (pointer && frame.contains(*pointer)) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(blend(palette.color(QPalette::Base), accentColour(palette), 0.28));
            painter.drawRoundedRect(frame.adjusted(1, 2, -1, -2), 4, 4);
        }
        paintGlyph(painter, glyph, squareIn(frame, frame.width() * 3 / 5), colour);
    }
}

void CardDelegate::paintSwapButton(QPainter& painter, const QPalette& palette, const QModelIndex& index) const
{
    const bool chosen = m_list->markOf(m_list->members().row(index).id) == RowMark::Swap;
    const QRect frame = m_list->swapRect(index).adjusted(2, 2, -2, -2);
    painter.setPen(QPen(accentColour(palette), 1));
    painter.setBrush(chosen ? accentColour(palette) : palette.color(QPalette::Base));
    painter.drawRoundedRect(QRectF(frame).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);
    paintGlyph(painter, Glyph::Swap, squareIn(frame, qMin(frame.height() - 3, m_list->look().arrowWidth * 2 / 3)),
               chosen ? palette.color(QPalette::Base) : accentColour(palette));
}

void CardDelegate::paintPerson(QPainter& painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const CardRow& row = m_list->members().row(index);
    const QPalette& palette = option.palette;
    const int side = option.fontMetrics.height() - 2;
    QRect free = option.rect.adjusted(7, 0, 0, 0);
    free.setRight(m_list->buttonRect(index, RowButton::Previous).left() - 5);

    if (const int width = m_list->look().ratingWidth; width > 0) {
        QFont font = option.font;
        font.setItalic(row.isUnrated);
        painter.setFont(font);
        painter.setPen(blend(palette.color(QPalette::Base), mutedColour(palette), row.isUnrated ? 0.7 : 1));
        painter.drawText(free, Qt::AlignRight | Qt::AlignVCenter, row.rating);
        painter.setFont(option.font);
        free.setRight(free.right() - option.fontMetrics.horizontalAdvance(row.rating) - 6);
    }
    if (m_list->showsLock(index)) {
        const QRect frame = m_list->buttonRect(index, RowButton::Lock);
        paintGlyph(painter, row.locked ? Glyph::Lock : Glyph::Unlock, squareIn(frame, frame.width() - 6),
                   row.locked ? palette.color(QPalette::Text) : mutedColour(palette));
        free.setRight(frame.left());
    }
    if (!row.details.isEmpty())
        free.setRight(paintDetails(painter, free, row, palette));
    if (!row.warning.isEmpty()) {
        paintGlyph(painter, Glyph::Warning, QRect(free.right() - side, free.center().y() - side / 2, side, side),
                   errorColour(palette));
        free.setRight(free.right() - side - 4);
    }
    if (row.leader) {
        paintGlyph(painter, Glyph::Star, QRect(free.left(), free.center().y() - side / 2, side, side),
                   warningColour(palette));
        free.setLeft(free.left() + side + 4);
    }
    painter.setPen(palette.color(QPalette::Text));
    paintFittedText(painter, free, row.name);
}

void CardDelegate::paintGap(QPainter& painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const CardRow& row = m_list->members().row(index);
    const QString team = m_list->destinationOf(row.id);
    if (team.isEmpty())
        return;
    const QRect area = option.rect.adjusted(7, 0, -7, 0);
    QFont font = scaledFont(option.font, typeSize::note);
    font.setItalic(true);
    painter.setFont(font);
    painter.setPen(mutedColour(m_list->palette()));
    painter.drawText(
        area, Qt::AlignLeft | Qt::AlignAbsolute | Qt::AlignVCenter,
        painter.fontMetrics().elidedText(tr("%1 to %2").arg(row.name, team), Qt::ElideMiddle, area.width()));
}

} // namespace fairteams
