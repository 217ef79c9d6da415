#include "ui/teams/cards/TeamCard.h"

#include "ui/teams/cards/CardHeader.h"
#include "ui/teams/cards/CardList.h"
#include "ui/teams/cards/DropPreview.h"
#include "ui/widgets/Look.h"

#include <QDropEvent>
#include <QPainter>

#include <algorithm>

namespace fairteams {

namespace {

constexpr int cardPadding = 11;
constexpr int listInset = 4;
constexpr int footerFlags = Qt::AlignLeft | Qt::AlignAbsolute | Qt::AlignTop | Qt::TextWordWrap;

/// Above and below the list and the footer.
int gapFor(int rowPadding)
{
    return 1 + rowPadding / 2;
}

} // namespace

TeamCard::TeamCard(QWidget* parent)
    : QWidget(parent)
    , m_header(new CardHeader(this))
    , m_list(new CardList(this))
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
    const QString footer = (QStringList{content.figures} + content.counts).join(u'\n').trimmed();
    setAccessibleName(QStringList{content.title, footer, content.warning}.join(u' ').simplified());
    setToolTip(content.counts.isEmpty() ? QString() : plainToolTip(footer));
    arrange();
    update();
}

void TeamCard::setRowPadding(int padding)
{
    if (std::exchange(m_rowPadding, padding) != padding) {
        arrange();
        update();
    }
}

QFont TeamCard::footerFont() const
{
    return scaledFont(font(), 0.9);
}

/// Roomy cards wrap what they count. Tighter ones give each column one line, and the tightest one line to all.
std::vector<TeamCard::FooterLine> TeamCard::footerLines(int width, int rowPadding) const
{
    const QFontMetrics metrics(footerFont());
    const int room = width - 2 * cardPadding;
    std::vector<FooterLine> lines;
    const auto add = [&](const QString& text, const QColor& colour, bool wraps) {
        if (text.isEmpty())
            return;
        if (wraps)
            lines.push_back({text, colour, metrics.boundingRect(0, 0, room, 0, footerFlags, text).height()});
        else
            lines.push_back({metrics.elidedText(text, Qt::ElideRight, room), colour, metrics.height()});
    };
    add(m_content.warning, errorColour(palette()), true);
    for (const QString& counts : rowPadding > 1 ? m_content.counts : QStringList{m_content.counts.join(u" · ")})
        add(counts, mutedColour(palette()), rowPadding >= 5);
    add(m_content.figures, palette().color(QPalette::Text), rowPadding >= 5);
    return lines;
}

int TeamCard::headerHeight(int rowPadding) const
{
    return fontMetrics().height() + 6 + rowPadding;
}

int TeamCard::footerHeight(int width, int rowPadding) const
{
    int text = 0;
    for (const FooterLine& line : footerLines(width, rowPadding))
        text += line.height;
    // Even an empty footer is there, as a place to drop someone.
    return text == 0 ? 6 + 2 * rowPadding : text + 2 * gapFor(rowPadding) + 1;
}

int TeamCard::heightFor(int width, int rowPadding) const
{
    return headerHeight(rowPadding) + 2 * gapFor(rowPadding) +
           count(m_content.rows) * (fontMetrics().height() + rowPadding) + footerHeight(width, rowPadding);
}

void TeamCard::arrange()
{
    m_list->setRowHeight(fontMetrics().height() + m_rowPadding);
    m_header->setGeometry(0, 0, width(), headerHeight(m_rowPadding));
    m_list->setGeometry(listInset, m_header->height() + gapFor(m_rowPadding), width() - 2 * listInset,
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
    const bool joining = m_dropTarget == PersonId::None;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(joining ? QPen(accent, 2) : QPen(edge, 1, m_content.isTeam() ? Qt::SolidLine : Qt::DashLine));
    painter.setBrush(joining ? blend(base, accent, 0.1) : base);
    const double inset = painter.pen().widthF() / 2;
    painter.drawRoundedRect(QRectF(rect()).adjusted(inset, inset, -inset, -inset), 8, 8);

    const std::vector<FooterLine> lines = footerLines(width(), m_rowPadding);
    if (lines.empty())
        return;
    QRect footer = rect().adjusted(cardPadding, height() - footerHeight(width(), m_rowPadding), -cardPadding, 0);
    painter.fillRect(footer.left(), footer.top(), footer.width(), 1, blend(base, lineColour(palette()), 0.6));
    footer.setTop(footer.top() + gapFor(m_rowPadding));
    painter.setFont(footerFont());
    for (const FooterLine& line : lines) {
        painter.setPen(line.colour);
        painter.drawText(footer, footerFlags, line.text);
        footer.setTop(footer.top() + line.height);
    }
}

void TeamCard::showPreview(const DropText& preview)
{
    if (m_preview == nullptr)
        m_preview = new DropPreview(this);
    const QModelIndex onto = m_list->members().indexOf(m_dropTarget.value_or(PersonId::None));
    m_preview->showAt(*this, preview, m_list->visualRect(onto).translated(m_list->pos()));
}

/// Several people can only join.
PersonId TeamCard::dropTarget(const QDropEvent& event) const
{
    const QPoint point = m_list->mapFrom(this, event.position().toPoint());
    const bool maySwap = draggedPeople(event.mimeData()).size() == 1;
    return maySwap && m_list->rect().contains(point) ? m_list->personAt(point) : PersonId::None;
}

void TeamCard::endDrag()
{
    m_dropTarget.reset();
    m_list->setMarked({}, RowMark::Swap);
    if (m_preview != nullptr)
        m_preview->hide();
    update();
}

void TeamCard::dragEnterEvent(QDragEnterEvent* event)
{
    const auto isElsewhere = [this](PersonId person) { return !m_list->members().indexOf(person).isValid(); };
    event->setAccepted(event->source() != nullptr && m_content.place != sidelinePlace &&
                       std::ranges::any_of(draggedPeople(event->mimeData()), isElsewhere));
}

void TeamCard::dragMoveEvent(QDragMoveEvent* event)
{
    const PersonId onto = dropTarget(*event);
    if (std::exchange(m_dropTarget, onto) == onto)
        return;
    m_list->setMarked({onto}, RowMark::Swap);
    update();
    emit hovered(draggedPeople(event->mimeData()), onto);
}

void TeamCard::dragLeaveEvent(QDragLeaveEvent* /*event*/)
{
    endDrag();
}

void TeamCard::dropEvent(QDropEvent* event)
{
    endDrag();
    event->acceptProposedAction();
    emit dropped(draggedPeople(event->mimeData()), dropTarget(*event));
}

} // namespace fairteams
