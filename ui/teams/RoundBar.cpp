#include "ui/teams/RoundBar.h"

#include "ui/document/Actions.h"
#include "ui/widgets/Icons.h"
#include "ui/widgets/Look.h"
#include "ui/widgets/ShortenedLabel.h"
#include "ui/widgets/ViewSwitch.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>

#include "core/plan/games/Fixtures.h"
#include <algorithm>

namespace fairteams {

RoundBar::RoundBar(Document* document, QWidget* parent)
    : QWidget(parent)
    , m_document(document)
    , m_quality(new ShortenedLabel)
    , m_views(new ViewSwitch)
    , m_rounds(new QTabBar)
    , m_played(new QCheckBox(tr("Finished")))
{
    m_quality->setObjectName(QStringLiteral("repeats"));
    m_quality->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_views->setObjectName(QStringLiteral("planViews"));
    m_views->setAccessibleName(tr("View of the plan"));
    for (const QString& label : {tr("Teams"), tr("By person"), tr("Who meets")})
        m_views->addTab(label);
    m_rounds->setObjectName(QStringLiteral("roundTabs"));
    m_rounds->setAccessibleName(tr("Rounds"));
    m_rounds->setExpanding(false);
    m_rounds->setDrawBase(false);
    m_played->setObjectName(QStringLiteral("played"));
    m_played->setToolTip(tr("A round that is finished is never drawn again."));

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(spacing::wide);
    row->addWidget(m_rounds);
    row->addWidget(m_played);
    m_quality->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    row->addWidget(m_quality, 1);
    row->addWidget(m_views);
    setFixedHeight(fontMetrics().height() + 12);

    connect(m_views, &QTabBar::currentChanged, this, &RoundBar::choiceChanged);
    connect(m_rounds, &QTabBar::currentChanged, this, &RoundBar::choiceChanged);
    connect(m_played, &QCheckBox::clicked, this, [this](bool played) { setPlayed(*m_document, round(), played); });
}

void RoundBar::refresh()
{
    const QSignalBlocker quiet(this);
    const std::vector<Split>& rounds = m_document->shown().plan.rounds;
    while (m_rounds->count() > count(rounds))
        m_rounds->removeTab(m_rounds->count() - 1);
    for (int at = m_rounds->count(); at < count(rounds); ++at) {
        const QString name = tr("Round %1").arg(at + 1);
        m_rounds->addTab(at == 0 ? name : QString::number(at + 1));
        m_rounds->setAccessibleTabName(at, name);
    }
    for (int at = 0; at < count(rounds); ++at) {
        if (m_rounds->tabIcon(at).isNull() == rounds[at].played)
            m_rounds->setTabIcon(at, rounds[at].played ? icon(Glyph::Check) : QIcon());
    }
    // A tab bar that changes while it is hidden does not tell its layout, and would come back with no height.
    m_rounds->updateGeometry();
    const bool several = !rounds.empty() && m_document->hasSeveralRounds();
    if (!several)
        m_views->setCurrentIndex(static_cast<int>(PlanView::Cards));
    m_played->setChecked(!rounds.empty() && rounds[round()].played);
    m_rounds->setVisible(view() == PlanView::Cards && rounds.size() > 1);
    m_played->setVisible(view() == PlanView::Cards);
    setVisible(several);
}

void RoundBar::setQuality(const QString& text)
{
    m_quality->setText(text);
}

void RoundBar::showFirstUnplayed()
{
    m_rounds->setCurrentIndex(static_cast<int>(std::ranges::count_if(m_document->shown().plan.rounds, &Split::played)));
}

void RoundBar::step(int rounds)
{
    m_rounds->setCurrentIndex(round() + rounds);
}

int RoundBar::round() const
{
    return qMax(0, m_rounds->currentIndex());
}

PlanView RoundBar::view() const
{
    return static_cast<PlanView>(m_views->currentIndex());
}

} // namespace fairteams
