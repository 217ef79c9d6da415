#include "ui/teams/history/HeatMapGrid.h"

#include "ui/teams/history/HeatMapModel.h"
#include "ui/widgets/Look.h"

#include <QAbstractButton>
#include <QHeaderView>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

#include <algorithm>

namespace fairteams {

namespace {

constexpr int heatLabelGap = 6;

class HeatHeader : public QHeaderView
{
public:
    HeatHeader(Qt::Orientation orientation, QTableView* grid)
        : QHeaderView(orientation, grid)
        , m_grid(grid)
    {
        setSectionResizeMode(QHeaderView::Fixed);
        setMinimumSectionSize(1);
    }

    /// The room for names, from the longest of the first few hundred.
    int depth() const
    {
        const int most = fontMetrics().height() * (orientation() == Qt::Horizontal ? 4 : 9);
        int longest = 0;
        for (int section = 0; section < std::min(count(), 300); ++section)
            longest = std::max(longest, fontMetrics().horizontalAdvance(nameAt(section)));
        return std::min(longest + 2, most) + 2 * heatLabelGap;
    }

    QSize sizeHint() const override { return {depth(), depth()}; }

protected:
    void paintEvent(QPaintEvent* event) override
    {
        QHeaderView::paintEvent(event);
        // The style fills the room after the last name in another colour.
        const int end = length() - offset();
        const QPoint corner = orientation() == Qt::Horizontal ? QPoint(end, 0) : QPoint(0, end);
        QPainter(viewport()).fillRect(QRect(corner, size()), palette().base());
    }

    void paintSection(QPainter* painter, const QRect& rect, int section) const override
    {
        const bool upright = orientation() == Qt::Horizontal;
        const bool current = section == (upright ? m_grid->currentIndex().column() : m_grid->currentIndex().row());
        const QColor base = palette().color(QPalette::Base);
        painter->fillRect(rect, current ? blend(base, accentColour(palette()), 0.18) : base);
        painter->setPen(palette().color(QPalette::Text));
        painter->translate(upright ? rect.bottomLeft() : rect.topLeft());
        painter->rotate(upright ? -90 : 0);
        const QRect room =
            QRect({}, upright ? rect.size().transposed() : rect.size()).adjusted(heatLabelGap, 0, -heatLabelGap, 0);
        painter->drawText(
            room, Qt::AlignVCenter | Qt::AlignAbsolute | (upright ? Qt::AlignLeft : Qt::AlignRight) | Qt::TextDontClip,
            fontMetrics().elidedText(nameAt(section), Qt::ElideRight, room.width()));
    }

private:
    QString nameAt(int section) const { return model()->headerData(section, orientation()).toString(); }

    QTableView* m_grid;
};

class HeatCell : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const int meetings = index.data().toInt();
        const QRectF square = QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5);
        const QColor empty = blend(option.palette.color(QPalette::Base), option.palette.color(QPalette::Text), 0.05);
        const QColor fill = blend(empty, accentColour(option.palette), index.data(HeatMapModel::heatRole).toDouble());
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(Qt::NoPen);
        painter->setBrush(fill);
        if (index.row() != index.column()) {
            painter->drawRoundedRect(square, 2, 2);
        } else {
            painter->setPen(lineColour(option.palette));
            painter->drawLine(square.topLeft(), square.bottomRight());
        }
        painter->setPen(qGray(fill.rgb()) < 125 ? Qt::white : Qt::black);
        painter->setFont(scaledFont(option.font, meetings < 10 ? 1 : 0.8));
        if (meetings > 0)
            painter->drawText(square, Qt::AlignCenter | Qt::TextDontClip, QLocale().toString(meetings));
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter->setPen(QPen(option.palette.color(QPalette::Text), 2));
            painter->setBrush(Qt::NoBrush);
            painter->drawRoundedRect(square.adjusted(0.5, 0.5, -0.5, -0.5), 2, 2);
        }
        painter->restore();
    }
};

} // namespace

HeatMapGrid::HeatMapGrid(HeatMapModel* counts, QWidget* parent)
    : QTableView(parent)
{
    setHorizontalHeader(new HeatHeader(Qt::Horizontal, this));
    setVerticalHeader(new HeatHeader(Qt::Vertical, this));
    setModel(counts);
    setItemDelegate(new HeatCell(this));
    setShowGrid(false);
    setSelectionMode(SingleSelection);
    setTabKeyNavigation(false);
    setCornerButtonEnabled(false);
    // The corner would be painted as a raised button between the flat names.
    findChild<QAbstractButton*>()->setMaximumSize(0, 0);
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    connect(counts, &QAbstractItemModel::modelReset, this, &HeatMapGrid::fitCells);
    connect(selectionModel(), &QItemSelectionModel::currentChanged, this, [this] {
        horizontalHeader()->viewport()->update();
        verticalHeader()->viewport()->update();
    });
}

void HeatMapGrid::resizeEvent(QResizeEvent* event)
{
    fitCells();
    QTableView::resizeEvent(event);
}

void HeatMapGrid::fitCells()
{
    const int people = std::max(1, model()->rowCount());
    const int line = fontMetrics().height();
    const QSize room =
        contentsRect().size() - QSize(verticalHeader()->sizeHint().width() + verticalScrollBar()->sizeHint().width(),
                                      horizontalHeader()->sizeHint().height());
    // Names may stand a little closer than lines of prose, so that a class of 30 fits a small screen.
    const int height = std::clamp(room.height() / people, line * 7 / 8, 2 * line + 4);
    verticalHeader()->setDefaultSectionSize(height);
    horizontalHeader()->setDefaultSectionSize(std::clamp(room.width() / people, line + 1, 3 * line));
}

} // namespace fairteams
