#include "ui/day/DayPage.h"

#include "core/edit/ActivityEdits.h"
#include "ui/day/DayModel.h"
#include "ui/widgets/BannerSlot.h"
#include "ui/widgets/Icons.h"
#include "ui/widgets/Look.h"
#include <QAction>
#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTableView>

namespace fairteams {

DayPage::DayPage(Document* document, QAction* createAll, QWidget* parent)
    : QWidget(parent)
    , m_document(document)
    , m_model(new DayModel(document, this))
    , m_table(new QTableView)
    , m_title(plainLabel())
    , m_work(hintLabel())
    , m_createAll(new QPushButton(createAll->text()))
    , m_delete(new QPushButton(tr("Delete")))
{
    setObjectName(QStringLiteral("dayPage"));
    // The page must not widen the window while the cards are shown.
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_work->setObjectName(QStringLiteral("dayWork"));
    m_work->setAlignment(Qt::AlignRight | Qt::AlignTop);
    m_work->setFixedHeight(2 * fontMetrics().lineSpacing());
    setUpTable();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, BannerSlot::heightWithButton(*this) + spacing::close);
    column->setSpacing(spacing::close);
    column->addLayout(makeHeading(createAll));
    column->addWidget(m_work);
    column->addWidget(m_table, 1);
    column->addLayout(makeButtons());
    connect(m_model, &DayModel::refused, this, &DayPage::refused);
}

QLayout* DayPage::makeHeading(QAction* createAll)
{
    auto* back = new QPushButton(icon(Glyph::Left), tr("Teams"));
    back->setObjectName(QStringLiteral("leaveDay"));
    connect(back, &QPushButton::clicked, this, &DayPage::left);
    m_title->setFont(scaledFont(font(), typeSize::title, QFont::DemiBold));
    m_createAll->setObjectName(QStringLiteral("createAllButton"));
    m_createAll->setFont(scaledFont(font(), typeSize::lead, QFont::DemiBold));
    m_createAll->setToolTip(createAll->toolTip());
    connect(m_createAll, &QPushButton::clicked, createAll, &QAction::trigger);
    auto* row = new QHBoxLayout;
    row->setSpacing(spacing::wide);
    row->addWidget(back);
    row->addWidget(m_title, 1);
    row->addWidget(m_createAll);
    return row;
}

QLayout* DayPage::makeButtons()
{
    auto* row = new QHBoxLayout;
    for (const bool isBreak : {false, true}) {
        auto* button = new QPushButton(icon(Glyph::Plus), isBreak ? tr("Break") : tr("Activity"));
        button->setObjectName(isBreak ? QStringLiteral("addBreak") : QStringLiteral("addToDay"));
        connect(button, &QPushButton::clicked, this, [=, this] { add(isBreak); });
        row->addWidget(button);
    }
    m_delete->setObjectName(QStringLiteral("deleteFromDay"));
    connect(m_delete, &QPushButton::clicked, this, &DayPage::deleteCurrent);
    row->addStretch();
    row->addWidget(m_delete);
    return row;
}

void DayPage::setUpTable()
{
    m_table->setObjectName(QStringLiteral("dayTable"));
    m_table->setAccessibleName(tr("The day"));
    m_table->setModel(m_model);
    m_table->setShowGrid(false);
    m_table->setAlternatingRowColors(true);
    m_table->setWordWrap(false);
    m_table->setTabKeyNavigation(false);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setEditTriggers(QAbstractItemView::EditKeyPressed | QAbstractItemView::AnyKeyPressed);
    m_table->verticalHeader()->hide();
    m_table->verticalHeader()->setDefaultSectionSize(2 * fontMetrics().height() + spacing::tight);
    QHeaderView* header = m_table->horizontalHeader();
    header->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    header->setHighlightSections(false);
    header->setSectionsClickable(false);
    header->setMinimumSectionSize(4 * fontMetrics().height());
    header->setSectionResizeMode(QHeaderView::Fixed);
    for (const int column : {DayModel::Name, DayModel::Room})
        header->setSectionResizeMode(column, QHeaderView::Stretch);
    setFocusProxy(m_table);
    connect(m_table, &QTableView::clicked, this, &DayPage::click);
    connect(m_table, &QTableView::activated, this, &DayPage::click);
}

void DayPage::refresh()
{
    m_model->refresh();
    for (const int column : {DayModel::Time, DayModel::Length, DayModel::Teams, DayModel::State, DayModel::Done}) {
        m_table->resizeColumnToContents(column);
        m_table->setColumnWidth(column, m_table->columnWidth(column) + spacing::wide);
    }
    const QDate date = m_document->whole().paper.date;
    m_title->setText(date.isNull() ? tr("The day") : tr("The day, %1").arg(QLocale().toString(date, u"d MMMM")));
    const QString work = workText(m_model->rows());
    m_createAll->setEnabled(!work.isEmpty());
    setButtonRole(m_createAll, work.isEmpty() ? ButtonRole::Plain : ButtonRole::Main);
    QStringList sentences{work.isEmpty() ? tr("All teams are up to date.") : work};
    if (m_document->whole().dayOrder().size() < m_model->rows().size())
        sentences += tr("An activity needs a time to be part of the day.");
    m_work->setText(sentences.join(u' '));
    if (!m_table->currentIndex().isValid())
        m_table->setCurrentIndex(m_model->index(m_model->rowOf(m_document->activity()), DayModel::Time));
    m_delete->setEnabled(m_model->rowCount() > 1);
}

void DayPage::click(const QModelIndex& cell)
{
    const ActivityInfo activity = m_model->rows()[cell.row()].info;
    if (cell.flags().testFlag(Qt::ItemIsEditable) && m_table->indexWidget(cell) == nullptr) {
        m_table->edit(cell);
    } else if (cell.column() == DayModel::Teams && !activity.isBreak) {
        m_document->openActivity(activity.id);
        emit left();
    }
}

void DayPage::add(bool isBreak)
{
    Result<ActivityId> added = ActivityId::None;
    m_document->edit(tr("Add an activity"), [&](Class& whole, ActivityId open) {
        const QTime end = endOfDay(whole);
        added = isBreak ? addBreak(whole) : addActivityLike(whole, open);
        if (added)
            setActivityTime(whole, *added, end);
    });
    if (!added) {
        emit refused(added.problem().text);
        return;
    }
    const QModelIndex name = m_model->index(m_model->rowOf(*added), DayModel::Name);
    m_table->setFocus();
    m_table->setCurrentIndex(name);
    m_table->edit(name);
}

void DayPage::deleteCurrent()
{
    if (const QModelIndex current = m_table->currentIndex(); current.isValid()) {
        m_document->edit(tr("Delete an activity"), [id = m_model->rows()[current.row()].info.id](
                                                       Class& whole, ActivityId) { deleteActivity(whole, id); });
    }
}

} // namespace fairteams
