#include "ui/teams/cards/TeamCard.h"

#include "core/base/Names.h"
#include "ui/teams/cards/CardHeader.h"
#include "ui/teams/cards/CardList.h"
#include "ui/widgets/Look.h"
#include <QPainter>
#include <QPushButton>
#include <algorithm>

namespace fairteams {
namespace {

constexpr int cardPadding = 11;

} // namespace

TeamCard::TeamCard(QWidget* parent)
    : QWidget(parent)
    , m_header(new CardHeader(this))
    , m_list(new CardList(this))
{
}

void TeamCard::setContent(const CardContent& content)
{
    if (content == m_content)
        return;
    if (content.place != m_content.place || content.team != m_content.team)
        m_list->releaseRows();
    m_content = content;
    m_header->setContent(content);
    m_list->setRows(content.rows, content.lockable);
    m_list->setAccessibleName(content.title);

    const QString footer = (QStringList{content.warning, content.figures} + content.counts).join(u'\n').trimmed();
    setAccessibleName(QStringList{content.title, footer}.join(u' ').simplified());
    setToolTip(content.counts.isEmpty() && content.warning.isEmpty() ? QString() : plainToolTip(footer));

    const bool waits = content.place == noPlace && !content.rows.empty();
    if (waits && m_placeRest == nullptr) {
        m_placeRest = new QPushButton(tr("Place the rest"), this);
        m_placeRest->setObjectName(QStringLiteral("placeRestButton"));
        m_placeRest->setToolTip(tr("Seats those who wait as fairly as possible. Nobody else moves."));
        connect(m_placeRest, &QPushButton::clicked, this, &TeamCard::placeRestWanted);
    }
    if (m_placeRest != nullptr)
        m_placeRest->setVisible(waits);
    arrange();
    update();
}

void TeamCard::place(const QRect& frame, const CardLook& look, int rows, int columns)
{
    if (frame == geometry() && look == m_look && rows == m_rows && columns == m_columns)
        return;
    if (look.scale != m_look.scale)
        setFont(scaledFont(parentWidget()->font(), look.scale));
    m_look = look;
    m_rows = rows;
    m_columns = columns;
    setGeometry(frame);
    arrange();
    update();
}

void TeamCard::arrange()
{
    m_header->setGeometry(0, 0, width(), m_look.headerHeight);
    if (m_placeRest != nullptr) {
        m_placeRest->setFont(scaledFont(parentWidget()->font(), m_look.footerScale() / 0.9));
        const int wide = m_placeRest->sizeHint().width() + 12;
        m_placeRest->setGeometry(width() - wide - 4, 2, wide, m_look.headerHeight - 4);
    }

    const int needed = (m_list->members().rowCount() + m_columns - 1) / m_columns;
    const int rows = m_columns == 1 ? needed : qMax(needed, m_rows);
    const int rowHeight = qMax(1, m_rows * m_look.rowHeight / qMax(rows, m_rows));
    m_list->setLook(m_look, {(width() - 2 * cardInset) / m_columns, rowHeight});
    // A list begins a new column where a row would touch its last pixel.
    m_list->setGeometry(cardInset, m_look.headerHeight + cardInset, width() - 2 * cardInset, rows * rowHeight + 2);
    m_list->setVisible(rows > 0);
}

void TeamCard::setDropTarget(bool target)
{
    if (m_dropTarget == target)
        return;
    m_dropTarget = target;
    update();
}

void TeamCard::leaveEvent(QEvent* /*event*/)
{
    if (!m_list->releaseRows())
        return;
    m_list->setRows(m_content.rows, m_content.lockable);
    arrange();
    update();
    emit rowsReleased();
}

void TeamCard::paintEvent(QPaintEvent* /*event*/)
{
    const QColor base = palette().color(QPalette::Base);
    const QColor accent = accentColour(palette());
    const QColor edge = m_content.warning.isEmpty() ? lineColour(palette()) : errorColour(palette());

    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(m_dropTarget ? QPen(accent, 2) : QPen(edge, 1, m_content.isTeam() ? Qt::SolidLine : Qt::DashLine));
    painter.setBrush(m_dropTarget ? blend(base, accent, 0.1) : base);
    const double inset = painter.pen().widthF() / 2;
    painter.drawRoundedRect(QRectF(rect()).adjusted(inset, inset, -inset, -inset), 8, 8);

    painter.setFont(scaledFont(parentWidget()->font(), m_look.footerScale()));
    if (m_content.isTeam())
        paintFooter(painter);
}

/// A warning takes the rows that are free, or else the footer's first line, so that no card ever grows for it.
void TeamCard::paintFooter(QPainter& painter) const
{
    const int top = height() - m_look.footerHeight();
    const int room = width() - 2 * cardPadding;
    const int listEnd = m_list->isHidden() ? m_look.headerHeight : m_list->geometry().bottom();
    const QRect free(cardPadding, listEnd, room, top - listEnd - 2);
    const auto shortened = [&](const QString& text) {
        return painter.fontMetrics().elidedText(text, Qt::ElideRight, room);
    };

    if (m_list->members().rowCount() == 0) {
        painter.setPen(mutedColour(palette()));
        painter.drawText(QRect(cardPadding, m_look.headerHeight, room, height() - m_look.headerHeight),
                         Qt::AlignCenter | Qt::TextWordWrap, tr("Drag people here"));
        return;
    }

    QStringList lines = m_content.footerLines();
    if (count(lines) > m_look.footerLines) {
        std::ranges::reverse(lines);
        lines = {dotted(lines)};
    }
    const QString warning = QString(m_content.warning).replace(u'\n', u' ');
    const bool warnsInFooter = !warning.isEmpty() && free.height() < m_look.footerLineHeight && !lines.isEmpty();
    if (warnsInFooter) {
        lines.first() = warning;
    } else if (!warning.isEmpty() && free.height() >= m_look.footerLineHeight) {
        constexpr int flags = Qt::AlignLeft | Qt::AlignAbsolute | Qt::AlignBottom | Qt::TextWordWrap;
        const bool fits = painter.fontMetrics().boundingRect(free, flags, warning).height() <= free.height();
        painter.setPen(errorColour(palette()));
        painter.drawText(free, flags, fits ? warning : shortened(warning));
    }
    if (lines.isEmpty())
        return;

    painter.fillRect(cardPadding, top, room, 1, blend(palette().color(QPalette::Base), lineColour(palette()), 0.6));
    for (int line = 0; line < count(lines); ++line) {
        const bool isFigures = line + 1 == count(lines) && !m_content.figures.isEmpty();
        painter.setPen(isFigures ? palette().color(QPalette::Text) : mutedColour(palette()));
        if (line == 0 && warnsInFooter)
            painter.setPen(errorColour(palette()));
        painter.drawText(QRect(cardPadding, top + 2 + line * m_look.footerLineHeight, room, m_look.footerLineHeight),
                         Qt::AlignLeft | Qt::AlignAbsolute | Qt::AlignVCenter, shortened(lines[line]));
    }
}

} // namespace fairteams
