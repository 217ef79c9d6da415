#include "ui/people/list/RoomyLayout.h"

#include "ui/widgets/Look.h"
#include <QTextBlock>
#include <QTextLayout>

namespace fairteams {

QRectF RoomyLayout::blockBoundingRect(const QTextBlock& block) const
{
    ensureBlockLayout(block);
    if (!block.isValid() || block.layout()->lineCount() != 1)
        return QPlainTextDocumentLayout::blockBoundingRect(block);
    QTextLine line = block.layout()->lineAt(0);
    const int padding = qMax(0, fingerRowHeight - qRound(line.height()));
    const int above = padding / 2;
    line.setPosition(QPointF(line.x(), above));
    return QPlainTextDocumentLayout::blockBoundingRect(block).adjusted(0, 0, 0, padding - above);
}

} // namespace fairteams
