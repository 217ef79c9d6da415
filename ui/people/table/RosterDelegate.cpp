#include "ui/people/table/RosterDelegate.h"

#include "ui/people/AttendanceLook.h"
#include "ui/people/table/RosterModel.h"
#include "ui/widgets/Look.h"
#include "ui/widgets/Tick.h"

#include <QApplication>
#include <QClipboard>
#include <QKeyEvent>
#include <QLineEdit>

namespace fairteams {

void RosterDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    QStyledItemDelegate::paint(painter, option, index);
    const QVariant state = index.data(Qt::CheckStateRole);
    const bool ticked = state.toInt() == Qt::Checked;
    // In a wide column the ticks stay under the title.
    const QRectF cell(option.rect.topLeft(), QSizeF(std::min(option.rect.width(), 56), option.rect.height()));
    const QRectF square(cell.center() - QPointF(8, 8), QSizeF(16, 16));
    if (const QVariant attendance = index.data(RosterModel::AttendanceRole); attendance.isValid())
        paintAttendance(*painter, cell, static_cast<Attendance>(attendance.toInt()), option.palette);
    else if (state.isValid() && index.column() == LeaderColumn)
        paintGlyph(*painter, Glyph::Star, square, ticked ? warningColour(option.palette) : lineColour(option.palette));
    else if (state.isValid())
        paintTickBox(*painter, cell, ticked, option.palette);
    else if (index.column() == HereColumn)
        paintGlyph(*painter, Glyph::Plus, square, mutedColour(option.palette));
}

QWidget* RosterDelegate::createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                                      const QModelIndex& index) const
{
    auto* editor = new QLineEdit(parent);
    editor->setObjectName(QStringLiteral("cellEditor"));
    editor->setAccessibleName(index.data(Qt::AccessibleTextRole).toString());
    return editor;
}

void RosterDelegate::initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const
{
    QStyledItemDelegate::initStyleOption(option, index);
    option->features &= ~QStyleOptionViewItem::HasCheckIndicator;
    // A light selection keeps ticks, stars and warnings readable.
    const QColor selected = blend(option->palette.color(QPalette::Base), accentColour(option->palette), 0.2);
    option->palette.setColor(QPalette::Highlight, selected);
    option->palette.setColor(QPalette::HighlightedText, option->palette.color(QPalette::Text));
}

bool RosterDelegate::eventFilter(QObject* editor, QEvent* event)
{
    if (event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->matches(QKeySequence::Paste)) {
        const QString text = QApplication::clipboard()->text().trimmed();
        if (text.contains(u'\n') || text.contains(u'\t')) {
            emit closeEditor(static_cast<QWidget*>(editor));
            emit blockPasted();
            return true;
        }
    }
    return QStyledItemDelegate::eventFilter(editor, event);
}

} // namespace fairteams
