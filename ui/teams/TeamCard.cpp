#include "ui/teams/TeamCard.h"

#include "ui/common/Look.h"
#include "ui/teams/CardHeader.h"
#include "ui/teams/MemberList.h"

#include <QDropEvent>
#include <QPainter>

namespace fairteams {

namespace {

constexpr int cardPadding = 12;
constexpr int listInset = 5;
constexpr int footerGap = 7;
constexpr int footerFlags = Qt::AlignLeft | Qt::AlignAbsolute | Qt::AlignTop | Qt::TextWordWrap;

} // namespace

TeamCard::TeamCard(QWidget* parent)
    : QWidget(parent)
    , m_header(new CardHeader(this))
    , m_list(new MemberList(this))
{
    setAcceptDrops(true);
}

void TeamCard::setContent(const CardContent& content)
{
    if (content == m_content)
        return;
    m_content = content;
    m_header->setContent(content);
    m_list->setRows(content.rows, content.lockable);
    m_list->setAccessibleName(content.title);
    setAccessibleName(
        QStringList{content.title, content.figures, content.counts, content.warning}.join(u' ').simplified());
    arrange();
    update();
}

QFont TeamCard::footerFont() const
{
    return scaledFont(font(), 0.93);
}

int TeamCard::textHeight(const QString& text, int width) const
{
    return text.isEmpty()
               ? 0
               : QFontMetrics(footerFont()).boundingRect(0, 0, width - 2 * cardPadding, 0, footerFlags, text).height() +
                     2;
}

int TeamCard::footerHeight(int width) const
{
    const int text = textHeight(m_content.figures, width) + textHeight(m_content.counts, width) +
                     textHeight(m_content.warning, width);
    // Even an empty footer is there, as a place to drop someone.
    return text == 0 ? m_list->rowHeight() : text + 2 * footerGap;
}

int TeamCard::heightForWidth(int width) const
{
    return m_header->sizeHint().height() + 2 * listInset + count(m_content.rows) * m_list->rowHeight() +
           footerHeight(width);
}

void TeamCard::arrange()
{
    m_header->setGeometry(0, 0, width(), m_header->sizeHint().height());
    m_list->setGeometry(listInset, m_header->height() + listInset, width() - 2 * listInset,
                        count(m_content.rows) * m_list->rowHeight());
    m_list->setVisible(!m_content.rows.empty());
}

void TeamCard::resizeEvent(QResizeEvent* /*event*/)
{
    arrange();
}

void TeamCard::paintEvent(QPaintEvent* /*event*/)
{
    const QColor base = palette().color(QPalette::Base);
    const QColor accent = accentColour(palette());
    const QColor edge = m_content.warning.isEmpty() ? lineColour(palette()) : errorColour(palette());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(m_joining ? QPen(accent, 2) : QPen(edge, 1, m_content.isTeam() ? Qt::SolidLine : Qt::DashLine));
    painter.setBrush(m_joining ? blend(base, accent, 0.1) : base);
    const double inset = painter.pen().widthF() / 2;
    painter.drawRoundedRect(QRectF(rect()).adjusted(inset, inset, -inset, -inset), 8, 8);

    QRect footer(cardPadding, height() - footerHeight(width()), width() - 2 * cardPadding, footerHeight(width()));
    painter.setFont(footerFont());
    if (m_joining) {
        painter.setPen(accent);
        painter.drawText(footer, Qt::AlignCenter, tr("Drop to move here"));
        return;
    }
    if (!m_content.figures.isEmpty() || !m_content.counts.isEmpty())
        painter.fillRect(footer.left(), footer.top(), footer.width(), 1, blend(base, lineColour(palette()), 0.6));
    footer.setTop(footer.top() + footerGap);
    for (const auto& [text, colour] : {std::pair(m_content.warning, errorColour(palette())),
                                       {m_content.counts, mutedColour(palette())},
                                       {m_content.figures, palette().color(QPalette::Text)}}) {
        painter.setPen(colour);
        painter.drawText(footer, footerFlags, text);
        footer.setTop(footer.top() + textHeight(text, width()));
    }
}

PersonId TeamCard::dropTarget(const QDropEvent& event) const
{
    const QPoint point = m_list->mapFrom(this, event.position().toPoint());
    return m_list->rect().contains(point) ? m_list->personAt(point) : PersonId::None;
}

void TeamCard::showDrop(bool joining, PersonId onto)
{
    m_joining = joining;
    m_list->setMarked({onto});
    update();
}

void TeamCard::dragEnterEvent(QDragEnterEvent* event)
{
    const PersonId person = draggedPerson(event->mimeData());
    event->setAccepted(event->source() != nullptr && person != PersonId::None &&
                       !m_list->members().indexOf(person).isValid());
}

void TeamCard::dragMoveEvent(QDragMoveEvent* event)
{
    showDrop(dropTarget(*event) == PersonId::None, dropTarget(*event));
}

void TeamCard::dragLeaveEvent(QDragLeaveEvent* /*event*/)
{
    showDrop(false, PersonId::None);
}

void TeamCard::dropEvent(QDropEvent* event)
{
    showDrop(false, PersonId::None);
    event->acceptProposedAction();
    emit dropped(draggedPerson(event->mimeData()), dropTarget(*event));
}

} // namespace fairteams
