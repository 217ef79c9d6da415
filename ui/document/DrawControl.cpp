#include "ui/document/DrawControl.h"

#include <QScopedValueRollback>

#include <algorithm>

namespace fairteams {

namespace {

/// What a change must touch to cause a redraw. Locks are left out: they are set to keep what is on screen.
DrawRequest redrawCause(const ClassData& data)
{
    DrawRequest cause{data.roster, data.rules, data.options};
    std::erase_if(cause.rules, [](const Rule& rule) { return rule.kind == RuleKind::Pin; });
    return cause;
}

} // namespace

DrawControl::DrawControl(Document* document, QObject* parent)
    : QObject(parent)
    , m_document(document)
{
    m_typingPause.setSingleShot(true);
    m_typingPause.setInterval(300);
    connect(&m_typingPause, &QTimer::timeout, this, &DrawControl::redrawIfChanged);
    connect(&m_job, &DrawJob::finished, this, &DrawControl::finish);
    connect(document, &Document::changed, this, &DrawControl::follow);
}

void DrawControl::shuffleWithin(Rating tolerance)
{
    m_document->edit(tr("Change the options"), [=](ClassData& data) { data.options.tolerance = tolerance; });
    shuffle();
}

void DrawControl::setRedrawOnChange(bool on)
{
    m_redrawnFor = on ? std::optional(redrawCause(m_document->data())) : std::nullopt;
}

bool DrawControl::keepsPlayedRounds() const
{
    const ClassData& data = m_document->data();
    const auto played = std::ranges::count_if(data.plan.rounds, &Split::played);
    return played > 0 && played < data.options.rounds;
}

bool DrawControl::showsSearchResult() const
{
    const ClassData& data = m_document->data();
    return m_untouched && data.options.modeFor(data.roster) == Mode::Skill && data.options.tolerance == Rating();
}

void DrawControl::start(Kind kind)
{
    const ClassData& data = m_document->data();
    DrawRequest request{data.roster, data.rules, data.options, data.history};
    if (keepsPlayedRounds()) {
        std::ranges::copy_if(data.plan.rounds, std::back_inserter(request.played), &Split::played);
        request.planId = data.plan.id;
    }
    if (kind == Kind::Shuffle && request.played.size() < data.plan.rounds.size())
        request.avoid = data.plan.rounds[request.played.size()];
    // Whoever chose to break rules wants the same when they shuffle those teams.
    request.mayBreakRules = kind == Kind::Anyway || (kind == Kind::Shuffle && m_untouched && m_kind == Kind::Anyway);
    m_kind = request.mayBreakRules ? Kind::Anyway : kind;
    setRedrawOnChange(m_redrawnFor.has_value());
    m_job.start(std::move(request), m_document->random());
}

void DrawControl::finish(const Result<Draw>& result)
{
    m_problem = result ? std::nullopt : std::optional(result.problem());
    m_notes = result ? result->notes : Notes();
    m_untouched = bool(result);
    if (!result) {
        emit changed();
        emit refused(result.problem());
        return;
    }
    if (result->plan == m_document->data().plan) {
        emit changed();
    } else {
        const QScopedValueRollback applying(m_applying, true);
        m_document->edit(tr("Create teams"), [&](ClassData& data) { data.plan = result->plan; });
    }
    emit drawn();
}

void DrawControl::follow(Changes changes)
{
    const bool input = changes.roster || changes.rules || changes.options;
    if (m_applying || !(input || changes.plan))
        return;
    m_problem.reset();
    m_notes.clear();
    m_untouched = false;
    if (changes.reset || !input)
        m_job.cancel();
    else if (m_job.isRunning())
        start(m_kind);
    if (changes.reset)
        setRedrawOnChange(m_redrawnFor.has_value());
    else if (m_redrawnFor)
        m_typingPause.start();
}

void DrawControl::redrawIfChanged()
{
    const DrawRequest now = redrawCause(m_document->data());
    // A draw after an undo would wipe out the steps to redo, and bar the way further back.
    if (m_redrawnFor && !m_document->undoStack()->canRedo() && now.roster.presentCount() > 1 &&
        std::tie(now.roster, now.rules, now.options) !=
            std::tie(m_redrawnFor->roster, m_redrawnFor->rules, m_redrawnFor->options))
        create();
}

} // namespace fairteams
