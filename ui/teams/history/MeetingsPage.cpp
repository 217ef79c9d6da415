#include "ui/teams/history/MeetingsPage.h"

#include "ui/teams/history/HeatMap.h"

#include "ui/widgets/Look.h"
#include <QBoxLayout>
#include <QListWidget>

namespace fairteams {

MeetingsPage::MeetingsPage(QWidget* parent)
    : QWidget(parent)
    , m_heatMap(new HeatMap)
    , m_pairs(new QListWidget)
{
    m_pairs->setObjectName(QStringLiteral("repeatedPairs"));
    m_pairs->setAccessibleName(tr("Pairs who meet again"));
    m_pairs->setWordWrap(true);
    m_pairs->setSpacing(spacing::tight);
    m_pairs->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_pairs->setFixedWidth(16 * fontMetrics().height());
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, spacing::page, 0);
    row->addWidget(m_heatMap, 1);
    row->addWidget(m_pairs);
}

void MeetingsPage::showPlan(const Roster& roster, const Plan& plan, const Repeats& repeats)
{
    const RosterIndex index(roster);
    m_heatMap->setPlan(roster, plan);
    m_pairs->clear();
    for (const RepeatedPair& pair : repeats.pairs)
        m_pairs->addItem(describe(pair, index));
    if (repeats.pairCount > count(repeats.pairs))
        m_pairs->addItem(tr("… and %L1 more.").arg(repeats.pairCount - count(repeats.pairs)));
    m_pairs->setVisible(!repeats.pairs.empty());
}

} // namespace fairteams
