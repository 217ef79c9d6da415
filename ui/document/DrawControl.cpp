#include "ui/document/DrawControl.h"

#include <QScopedValueRollback>

namespace fairteams {

DrawControl::DrawControl(Document* document, QObject* parent)
    : QObject(parent)
    , m_document(document)
    , m_job(document->worker())
{
    m_typingPause.setSingleShot(true);
    m_typingPause.setInterval(300);
    connect(&m_typingPause, &QTimer::timeout, this, &DrawControl::redrawIfChanged);
    connect(document, &Document::changed, this, &DrawControl::follow);
}

void DrawControl::shuffleWithin(Rating tolerance)
{
    m_document->edit(tr("Change the options"), [=](ClassData& data) { data.options.tolerance = tolerance; });
    shuffle();
}

void DrawControl::setRedrawOnChange(bool on)
{
    m_redrawnFor = on ? std::optional(m_document->data()) : std::nullopt;
}

bool DrawControl::showsSearchResult() const
{
    const ClassData& data = m_document->data();
    return m_untouched && data.options.modeFor(data.roster) == Mode::Skill && data.options.tolerance == Rating();
}

void DrawControl::start(Kind kind)
{
    // Whoever chose to break rules wants the same when they shuffle those teams.
    const bool anyway = kind == Kind::Anyway || (kind == Kind::Shuffle && m_untouched && m_kind == Kind::Anyway);
    m_kind = anyway ? Kind::Anyway : kind;
    setRedrawOnChange(m_redrawnFor.has_value());
    m_job.start([request = requestFor(m_document->data(), kind == Kind::Shuffle, anyway),
                 random = m_document->random()](Progress& progress) mutable { return draw(request, random, progress); },
                std::bind_front(&DrawControl::finish, this));
}

void DrawControl::replan()
{
    m_kind = Kind::Replan;
    m_job.start([data = m_document->data(), random = m_document->random()](
                    Progress& progress) mutable { return replanGently(data, random, progress); },
                [this](const Replanned& result) {
                    m_document->edit(tr("Change as little as possible"),
                                     [&](ClassData& data) { data.plan = result.plan; });
                    m_replanned = result;
                    emit changed();
                });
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
    m_replanned.reset();
    m_untouched = false;
    // A result that arrived after an undo would wipe out the steps to redo.
    if (changes.reset || changes.undoOrRedo || !input)
        m_job.cancel();
    else if (m_job.isRunning())
        m_kind == Kind::Replan ? replan() : start(m_kind);
    if (changes.reset)
        setRedrawOnChange(m_redrawnFor.has_value());
    else if (m_redrawnFor)
        m_typingPause.start();
}

void DrawControl::redrawIfChanged()
{
    // A draw after an undo would wipe out the steps to redo, and bar the way further back.
    if (m_redrawnFor && !m_document->undoStack()->canRedo() && callsForRedraw(*m_redrawnFor, m_document->data()))
        create();
}

} // namespace fairteams
