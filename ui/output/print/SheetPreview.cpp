#include "ui/output/print/SheetPreview.h"

#include "ui/widgets/Look.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>

namespace fairteams {

namespace {

constexpr int previewMargin = 18;

} // namespace

SheetPreview::SheetPreview(QWidget* parent)
    : QAbstractScrollArea(parent)
{
    setObjectName(QStringLiteral("sheetPreview"));
    setAccessibleName(tr("Preview"));
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumSize(280, 320);
}

void SheetPreview::setSheet(PagedSheet sheet)
{
    if (sheet.kind() != m_sheet.kind())
        verticalScrollBar()->setValue(0);
    m_sheet = std::move(sheet);
    updateScrollBar();
    viewport()->update();
}

void SheetPreview::relabel(const QString& title, QDate date, bool pageNumbers)
{
    m_sheet.relabel(title, date, pageNumbers);
    viewport()->update();
}

void SheetPreview::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), blend(palette().window().color(), Qt::black, isDark(palette()) ? 0.4 : 0.14));
    const int top = verticalScrollBar()->value();
    const int last = std::min(m_sheet.pageCount() - 1, (top + viewport()->height()) / pageStep());
    for (int page = top / pageStep(); page <= last; ++page)
        paintPage(painter, page);
    if (hasFocus()) {
        painter.setPen(QPen(accentColour(palette()), 4));
        painter.drawRect(viewport()->rect());
    }
}

void SheetPreview::resizeEvent(QResizeEvent* /*event*/)
{
    const int page = verticalScrollBar()->value() / std::max(1, verticalScrollBar()->pageStep());
    updateScrollBar();
    verticalScrollBar()->setValue(page * pageStep());
}

void SheetPreview::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Home)
        verticalScrollBar()->triggerAction(QScrollBar::SliderToMinimum);
    else if (event->key() == Qt::Key_End)
        verticalScrollBar()->triggerAction(QScrollBar::SliderToMaximum);
    else
        QAbstractScrollArea::keyPressEvent(event);
}

QSize SheetPreview::shownPageSize() const
{
    // The scroll bar's room is always kept, so that its coming and going does not resize the page.
    const QSize room = size() - QSize(2 * previewMargin + verticalScrollBar()->sizeHint().width(), 2 * previewMargin);
    return m_sheet.pageSize().scaled(room, Qt::KeepAspectRatio).toSize();
}

int SheetPreview::pageStep() const
{
    return shownPageSize().height() + previewMargin;
}

void SheetPreview::updateScrollBar()
{
    verticalScrollBar()->setRange(0, std::max(0, m_sheet.pageCount() * pageStep() + previewMargin - height()));
    verticalScrollBar()->setPageStep(pageStep());
    verticalScrollBar()->setSingleStep(pageStep() / 12);
}

void SheetPreview::paintPage(QPainter& painter, int page) const
{
    const QSize shown = shownPageSize();
    const int top = std::max(previewMargin, (height() - m_sheet.pageCount() * pageStep() + previewMargin) / 2);
    const QRect paper(
        {(viewport()->width() - shown.width()) / 2, top + page * pageStep() - verticalScrollBar()->value()}, shown);
    for (int spread = 1; spread <= 3; ++spread)
        painter.fillRect(paper.adjusted(-spread, 1 - spread, spread, spread + 1), QColor(0, 0, 0, 14));
    painter.fillRect(paper, Qt::white);
    painter.save();
    painter.translate(paper.topLeft());
    const double scale = shown.width() / m_sheet.pageSize().width();
    painter.scale(scale, scale);
    m_sheet.paintGuides(painter);
    m_sheet.paint(painter, page);
    painter.restore();
}

} // namespace fairteams
