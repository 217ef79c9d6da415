#include "ui/teams/DrawStatus.h"

#include "core/edit/RuleEdits.h"
#include "core/objective/Sizes.h"
#include "core/view/TypedRuleChips.h"

namespace fairteams {

DrawStatus::DrawStatus(Document* document, DrawControl* draws, QWidget* parent)
    : Banner(parent)
    , m_document(document)
    , m_draws(draws)
{
    setObjectName(QStringLiteral("drawProblem"));
    connect(&draws->job(), &BackgroundJob::progressed, this, &DrawStatus::showProgress);
    connect(&draws->job(), &BackgroundJob::ended, this, [this] {
        m_showsProgress = false;
        showProblem();
    });
    connect(draws, &DrawControl::changed, this, &DrawStatus::showProblem);
    connect(document, &Document::changed, this, &DrawStatus::showProblem);
    connect(document, &Document::ratingsHiddenChanged, this, &DrawStatus::showProblem);
}

void DrawStatus::showProgress(int percent)
{
    const QString text = tr("Looking for the best teams… %1%").arg(percent);
    // The button must outlive the ticks, or a click on it would be lost.
    if (m_showsProgress)
        setText(text);
    else
        showMessage(Tone::Info, text, {{tr("Stop and keep the best so far"), [this] { m_draws->job().stop(); }}});
    m_showsProgress = true;
}

void DrawStatus::showProblem()
{
    const std::optional<Problem>& problem = m_draws->problem();
    if (m_showsProgress)
        return;
    if (!problem) {
        clear();
        return;
    }
    const Result<Sizes> sizes = sizesFor(m_document->shown().roster.presentCount(), m_document->unfiltered().options);
    const bool mayTell = m_document->audience() == Audience::Teacher || (!sizes && sizes.problem() == *problem);
    std::vector<Offer> offers;
    // No broken rule makes room where the limits cannot hold everyone.
    const bool rulesClash = problem->kind == ProblemKind::Impossible &&
                            sizesFor(m_document->unfiltered().roster, m_document->unfiltered().options);
    const ShownView& shown = m_document->shown();
    if (const std::optional<Rule> rule = rulesClash ? ruleToBend(shown.rules, problem->rules) : std::nullopt)
        offers.push_back({bendOffer(*rule, shown.roster), [this, bent = *rule] { m_draws->bendAndCreate(bent); }});
    else if (rulesClash)
        offers.push_back({mayTell ? tr("Draw anyway, breaking as few as possible") : tr("Draw anyway"),
                          [this] { m_draws->drawAnyway(); }});
    showMessage(
        Tone::Error,
        mayTell
            ? problem->text
            : tr("These teams cannot be made as things stand. To see why, turn off “Hide ratings” when nobody is watching."),
        offers);
}

} // namespace fairteams
