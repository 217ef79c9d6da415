#include "ui/people/table/ColumnHeader.h"

#include "ui/people/table/FrozenTable.h"
#include "ui/people/table/RosterModel.h"
#include "ui/widgets/Look.h"

#include <QMouseEvent>
#include <QPainter>

namespace fairteams {

namespace {

constexpr int headingMargin = 4;
constexpr int arrowSide = 12;

QFont titleFont(const QFont& font)
{
    return scaledFont(font, 1, QFont::DemiBold);
}

QFont usesFont(const QFont& font)
{
    return scaledFont(font, typeSize::note);
}

} // namespace

ColumnHeader::ColumnHeader(FrozenTable* table)
    : QHeaderView(Qt::Horizontal, table)
    , m_table(table)
{
    setAccessibleName(tr("Column headings"));
    setContextMenuPolicy(Qt::PreventContextMenu);
    setMouseTracking(true);
    setFocusProxy(table);
}

QString ColumnHeader::textOf(int section, int role) const
{
    return model()->headerData(section, Qt::Horizontal, role).toString();
}

int ColumnHeader::widthFor(int section) const
{
    const int title = QFontMetrics(titleFont(font())).horizontalAdvance(textOf(section, Qt::DisplayRole));
    const int uses = QFontMetrics(usesFont(font())).horizontalAdvance(textOf(section, RosterModel::UsesRole));
    return qMax(title + arrowSide + headingMargin, uses) + 2 * headingMargin + 4;
}

QSize ColumnHeader::sizeHint() const
{
    return {length(), 2 * fontMetrics().height() + 2 * headingMargin};
}

void ColumnHeader::openMenu(int section)
{
    if (section >= 0)
        emit menuRequested(section, viewport()->mapToGlobal(QPoint(qMax(0, m_table->leftOf(section)), height())));
}

void ColumnHeader::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), palette().window());
    // The frozen ones come last.
    for (int section = count() - 1; section >= 0; --section) {
        if (!isSectionHidden(section) && m_table->leftOf(section) < width())
            paintHeading(painter, section);
    }
    painter.fillRect(0, height() - 1, width(), 1, lineColour(palette()));
}

void ColumnHeader::paintHeading(QPainter& painter, int section) const
{
    const QRect area(m_table->leftOf(section), 0, sectionSize(section), height());
    const QColor ground = palette().color(QPalette::Window);
    painter.fillRect(area, section == m_hovered ? blend(ground, accentColour(palette()), 0.12) : ground);
    painter.fillRect(area.right(), 0, 1, height(), lineColour(palette()));
    const auto write = [&](const QRect& line, const QFont& face, const QColor& colour, int role) {
        painter.setFont(face);
        painter.setPen(colour);
        painter.drawText(line, Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(textOf(section, role), Qt::ElideRight, line.width()));
    };
    const QRect top(area.left() + headingMargin, headingMargin, area.width() - 2 * headingMargin,
                    fontMetrics().height());
    write(top.adjusted(0, 0, -arrowSide - 2, 0), titleFont(font()), palette().color(QPalette::WindowText),
          Qt::DisplayRole);
    write(top.translated(0, top.height()), usesFont(font()), accentColour(palette()), RosterModel::UsesRole);
    paintGlyph(painter, Glyph::Down,
               QRect(top.right() - arrowSide, top.center().y() - arrowSide / 2 + 1, arrowSide, arrowSide),
               mutedColour(palette()));
}

void ColumnHeader::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton && cursor().shape() == Qt::SplitHCursor)
        QHeaderView::mousePressEvent(event);
    else
        openMenu(m_table->columnSeenAt(event->pos().x()));
}

void ColumnHeader::mouseMoveEvent(QMouseEvent* event)
{
    // The edges that have scrolled beneath the frozen headings are not to be dragged.
    if (event->buttons() == Qt::NoButton && offset() > 0 && event->pos().x() < m_table->frozenWidth())
        unsetCursor();
    else
        QHeaderView::mouseMoveEvent(event);
    m_hovered = m_table->columnSeenAt(event->pos().x());
    viewport()->update();
}

void ColumnHeader::leaveEvent(QEvent* /*event*/)
{
    m_hovered = -1;
    viewport()->update();
}

} // namespace fairteams
