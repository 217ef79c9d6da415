#include "ui/teams/settings/QuickRating.h"

#include "ui/widgets/Look.h"
#include "ui/widgets/ViewSwitch.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QStyledItemDelegate>
#include <QTableWidget>

#include "core/edit/PersonEdits.h"
#include <algorithm>

namespace fairteams {

namespace {

constexpr int shortScale = 5;
constexpr int longScale = 10;

/// Paints a person's name, then a round button for each step of the scale.
class ScaleDelegate : public QStyledItemDelegate
{
public:
    ScaleDelegate(const Document* document, QTableWidget* grid)
        : QStyledItemDelegate(grid)
        , m_document(document)
        , m_grid(grid)
    {
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const QPalette& palette = option.palette;
        const QColor base = palette.color(QPalette::Base);
        const QColor text = palette.color(QPalette::Text);
        painter->save();
        painter->fillRect(option.rect,
                          blend(base, accentColour(palette), index.row() == m_grid->currentRow() ? 0.14 : 0));
        if (index.column() == 0) {
            const QRect free = option.rect.adjusted(10, 0, -4, 0);
            painter->setPen(text);
            painter->drawText(free, Qt::AlignLeft | Qt::AlignVCenter,
                              option.fontMetrics.elidedText(index.data().toString(), Qt::ElideRight, free.width()));
        } else {
            const bool chosen = m_document->shown().roster.people[index.row()].rating == Rating::whole(index.column());
            const double radius = option.rect.height() / 2.0 - 2;
            painter->setRenderHint(QPainter::Antialiasing);
            painter->setPen(chosen ? accentColour(palette) : lineColour(palette));
            painter->setBrush(chosen ? accentColour(palette) : base);
            painter->drawEllipse(QRectF(option.rect).center(), radius, radius);
            painter->setPen(chosen ? base : mutedColour(palette));
            painter->drawText(option.rect, Qt::AlignCenter, QString::number(index.column()));
        }
        painter->restore();
    }

private:
    const Document* m_document;
    const QTableWidget* m_grid;
};

void showRow(QTableWidget& grid, int row, const RosterIndex& index, const Participant& person)
{
    const QString name = index.nameOf(person.id);
    auto* item = new QTableWidgetItem(person.rating ? QStringLiteral("%1: %2").arg(name, person.markText()) : name);
    grid.setItem(row, 0, item);
}

} // namespace

QuickRating::QuickRating(Document* document, QWidget* parent)
    : QDialog(parent)
    , m_document(document)
    , m_grid(new QTableWidget(count(document->shown().roster.people), 1))
{
    setWindowTitle(tr("Quick rating"));
    m_grid->setObjectName(QStringLiteral("ratingGrid"));
    m_grid->setAccessibleName(tr("People to rate"));
    m_grid->setItemDelegate(new ScaleDelegate(document, m_grid));
    m_grid->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_grid->setSelectionMode(QAbstractItemView::SingleSelection);
    m_grid->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_grid->setTabKeyNavigation(false);
    m_grid->setShowGrid(false);
    m_grid->verticalHeader()->hide();
    m_grid->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 10);
    m_grid->horizontalHeader()->hide();
    m_grid->horizontalHeader()->setDefaultSectionSize(fontMetrics().height() + 12);
    m_grid->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_grid->installEventFilter(this);
    const Roster& roster = document->shown().roster;
    const RosterIndex index(roster);
    for (int row = 0; row < count(roster.people); ++row)
        showRow(*m_grid, row, index, roster.people[row]);
    m_grid->setCurrentCell(0, 0);
    connect(m_grid, &QTableWidget::cellClicked, this, [this](int row, int column) {
        // The list must not scroll under the pointer.
        m_grid->setAutoScroll(false);
        if (column > 0)
            rate(row, Rating::whole(column));
        m_grid->setAutoScroll(true);
    });

    auto* scale = new ViewSwitch;
    scale->setAccessibleName(tr("Scale"));
    for (const int highest : {shortScale, longScale})
        scale->addTab(tr("1 to %1").arg(highest));
    connect(scale, &QTabBar::currentChanged, this, [this](int tab) { showScale(tab == 0 ? shortScale : longScale); });
    showScale(shortScale);
    if (std::ranges::any_of(roster.people,
                            [](const Participant& each) { return each.rating > Rating::whole(shortScale); }))
        scale->setCurrentIndex(1);

    auto* buttons = new QDialogButtonBox;
    buttons->addButton(tr("Done"), QDialogButtonBox::AcceptRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    auto* foot = new QHBoxLayout;
    foot->addWidget(scale);
    foot->addWidget(buttons);
    auto* column = new QVBoxLayout(this);
    column->addWidget(
        hintLabel(tr("Press or click a number for each person. Higher is stronger, and the key 0 is 10.")));
    column->addWidget(m_grid, 1);
    column->addLayout(foot);
    m_grid->setFocus();
    resize(30 * fontMetrics().height(), parent->window()->height() * 9 / 10);
}

void QuickRating::showScale(int highest)
{
    m_grid->setColumnCount(1 + highest);
}

void QuickRating::rate(int row, std::optional<Rating> rating)
{
    m_document->edit(
        tr("Rate people"),
        [&](Class& whole, ActivityId open) {
            setRating(whole, open, whole.people[row].id, rating ? toText(*rating) : QString());
        },
        Merge::ListTyping);
    const Roster& roster = m_document->shown().roster;
    showRow(*m_grid, row, RosterIndex(roster), roster.people[row]);
    m_grid->setCurrentCell(qMin(row + 1, m_grid->rowCount() - 1), 0);
    m_grid->viewport()->update();
}

bool QuickRating::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::KeyPress || m_grid->currentRow() < 0)
        return false;
    const auto* press = static_cast<QKeyEvent*>(event);
    const int digit = press->text().size() == 1 ? press->text().front().digitValue() : -1;
    if (digit < 0 && press->key() != Qt::Key_Delete)
        return false;
    if (digit < 0)
        rate(m_grid->currentRow(), std::nullopt);
    else
        rate(m_grid->currentRow(), Rating::whole(digit == 0 ? longScale : digit));
    return true;
}

} // namespace fairteams
