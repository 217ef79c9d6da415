#include "ui/teams/history/HeatMap.h"

#include "core/base/Names.h"
#include "ui/teams/history/HeatMapGrid.h"
#include "ui/teams/history/HeatMapModel.h"
#include "ui/widgets/Look.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>

#include <algorithm>

namespace fairteams {

HeatMap::HeatMap(QWidget* parent)
    : QWidget(parent)
    , m_model(new HeatMapModel(this))
    , m_find(new QLineEdit)
    , m_grid(new HeatMapGrid(m_model))
    , m_summary(plainLabel())
{
    setObjectName("heatMap");
    m_find->setObjectName("heatMapFind");
    m_find->setPlaceholderText(tr("Find a name"));
    m_find->setAccessibleName(m_find->placeholderText());
    m_find->setClearButtonEnabled(true);
    m_grid->setObjectName("heatMapGrid");
    m_grid->setAccessibleName(tr("How often each pair was in one team"));
    m_summary->setObjectName("heatMapSummary");
    m_summary->setWordWrap(true);
    // Room for two lines from the start, so that cells do not move under the pointer.
    m_summary->setMinimumHeight(2 * fontMetrics().lineSpacing());
    m_summary->setAlignment(Qt::AlignTop);
    connect(m_find, &QLineEdit::textChanged, this, &HeatMap::findName);
    connect(m_grid->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &HeatMap::describeCurrent);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_find);
    column->addWidget(m_grid, 1);
    column->addWidget(m_summary);
    setSplits({}, {});
}

void HeatMap::setSplits(const Roster& roster, const std::vector<Split>& splits)
{
    constexpr int mostSeenAtOnce = 36;
    m_model->setCounts(MeetingCounts(roster, splits));
    m_find->setVisible(m_model->rowCount() > mostSeenAtOnce);
    describeCurrent();
}

void HeatMap::setPlan(const Roster& roster, const Plan& plan)
{
    const RosterIndex index(roster);
    std::vector<Split> splits = plan.rounds;
    for (Split& split : splits)
        split = attending(std::move(split), index);
    setSplits(roster, splits);
}

void HeatMap::setHistory(const Roster& roster, const History& history)
{
    std::vector<Split> splits;
    for (const PastDraw& past : history.draws)
        splits.insert(splits.end(), past.plan.rounds.begin(), past.plan.rounds.end());
    setSplits(roster, splits);
}

void HeatMap::findName(const QString& text)
{
    const QString wanted = looseKey(text);
    const QStringList& names = m_model->names();
    const auto found =
        std::ranges::find_if(names, [&](const QString& name) { return looseKey(name).contains(wanted); });
    if (found == names.end()) {
        m_summary->setText(tr("Nobody here has that name."));
        return;
    }
    const int row = static_cast<int>(found - names.begin());
    m_grid->setCurrentIndex(m_model->index(row, row));
    m_grid->scrollTo(m_grid->currentIndex(), QAbstractItemView::PositionAtCenter);
    describeCurrent();
}

void HeatMap::describeCurrent()
{
    const QModelIndex current = m_grid->currentIndex();
    m_summary->setText(current.isValid()
                           ? m_model->summaryOf(current.row())
                           : tr("Each number says how often two people were in one team. Click a row to see whom that "
                                "person has not been with."));
}

} // namespace fairteams
