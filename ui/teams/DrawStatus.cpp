#include "ui/teams/DrawStatus.h"

#include "core/objective/Sizes.h"
#include "ui/common/Look.h"

#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

namespace fairteams {

DrawStatus::DrawStatus(Document* document, DrawControl* draws, QWidget* parent)
    : QWidget(parent)
    , m_document(document)
    , m_draws(draws)
    , m_banner(new Banner)
    , m_progress(new QWidget)
{
    m_banner->setObjectName(QStringLiteral("drawProblem"));
    auto* bar = new QProgressBar;
    bar->setAccessibleName(tr("Progress of the search"));
    auto* stop = new QPushButton(tr("Stop"));
    stop->setObjectName(QStringLiteral("stopDraw"));
    stop->setToolTip(tr("Keep the best teams found so far"));
    auto* row = new QHBoxLayout(m_progress);
    row->setContentsMargins({});
    row->addWidget(plainLabel(tr("Looking for the best teams…")));
    row->addWidget(bar, 1);
    row->addWidget(stop);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_progress);
    column->addWidget(m_banner);
    m_progress->hide();

    connect(stop, &QPushButton::clicked, &draws->job(), &BackgroundJob::stop);
    connect(&draws->job(), &BackgroundJob::progressed, this, [this, bar](int percent) {
        bar->setValue(percent);
        m_progress->show();
        show();
    });
    connect(&draws->job(), &BackgroundJob::ended, this, [this] {
        m_progress->hide();
        refresh();
    });
    connect(draws, &DrawControl::changed, this, &DrawStatus::refresh);
    connect(document, &Document::changed, this, &DrawStatus::refresh);
    connect(document, &Document::ratingsHiddenChanged, this, &DrawStatus::refresh);
    refresh();
}

void DrawStatus::refresh()
{
    const std::optional<Problem>& problem = m_draws->problem();
    setVisible(problem || !m_progress->isHidden());
    if (!problem) {
        m_banner->clear();
        return;
    }
    const bool hidden = m_document->ratingsHidden();
    const Result<Sizes> sizes = sizesFor(m_document->data().roster.presentCount(), m_document->data().options);
    const bool aboutSizes = !sizes && sizes.problem() == *problem;
    std::vector<Banner::Offer> offers;
    if (problem->kind == ProblemKind::Impossible)
        offers.push_back({hidden ? tr("Draw anyway") : tr("Draw anyway, breaking as few as possible"),
                          [this] { m_draws->drawAnyway(); }});
    m_banner->showMessage(
        Banner::Tone::Error,
        hidden && !aboutSizes
            ? tr("These teams cannot be made as things stand. To see why, turn off “Hide ratings” when nobody is watching.")
            : problem->text,
        offers);
}

} // namespace fairteams
