#include "ui/document/DrawControl.h"

#include "core/edit/Attendance.h"
#include "core/plan/day/MendAgenda.h"
#include "core/plan/games/Fixtures.h"

#include <QScopedValueRollback>

#include <algorithm>

namespace fairteams {

DrawControl::DrawControl(Document* document, QObject* parent)
    : QObject(parent)
    , m_document(document)
    , m_job(document->worker())
{
    m_typingPause.setSingleShot(true);
    m_typingPause.setInterval(300);
    connect(&m_typingPause, &QTimer::timeout, this, &DrawControl::redrawIfChanged);
    m_newcomerPause.setSingleShot(true);
    m_newcomerPause.setInterval(2000);
    connect(&m_newcomerPause, &QTimer::timeout, this, &DrawControl::seatNewcomersInKeptTeams);
    connect(document, &Document::changed, this, &DrawControl::follow);
}

void DrawControl::shuffleWithin(Rating tolerance)
{
    m_document->edit(tr("Change the options"), [=](ActivityView& data) { data.options.tolerance = tolerance; });
    shuffle();
}

void DrawControl::setRedrawOnChange(bool on)
{
    m_redrawnFor = on ? std::optional(m_document->data()) : std::nullopt;
}

bool DrawControl::showsSearchResult() const
{
    const ActivityView& data = m_document->data();
    const Mode mode = data.options.modeFor(data.roster);
    return m_untouched && (mode == Mode::Similar || (mode == Mode::Skill && data.options.tolerance == Rating()));
}

/// Empty if nothing of worth would be lost.
QString DrawControl::questionBeforeDraw() const
{
    const ActivityView& data = m_document->data();
    if (scoreCount(requestFor(data, false, false).plan) < scoreCount(data.plan))
        return tr("These teams have scores. Drawing new teams deletes them.");
    if (data.activity.kept && !data.plan.rounds.empty())
        return tr("You chose to keep these teams. Draw new ones all the same?");
    if (!keepsPlayedRounds() && std::ranges::any_of(data.plan.rounds, &Split::played))
        return tr("These rounds are finished. Draw new ones in their place?");
    return {};
}

void DrawControl::startIfWanted(Kind kind)
{
    if (const QString question = questionBeforeDraw();
        question.isEmpty() || m_document->confirm(question, tr("Draw new teams")))
        start(kind);
}

void DrawControl::start(Kind kind)
{
    // Whoever chose to break rules wants the same when they shuffle those teams.
    m_kind = kind == Kind::Shuffle && m_untouched && m_kind == Kind::Anyway ? Kind::Anyway : kind;
    setRedrawOnChange(m_redrawnFor.has_value());
    if (kind == Kind::Replan)
        startReplan();
    else if (kind == Kind::Day || kind == Kind::DayAnyway)
        startDay();
    else
        startDraw(kind == Kind::Shuffle);
}

template <typename Outcome, typename Apply>
void DrawControl::finish(const Result<Outcome>& result, Apply apply)
{
    m_problem = result ? std::nullopt : std::optional(result.problem());
    m_notes = result ? result->notes : Notes();
    m_untouched = bool(result);
    m_replanned.reset();
    if (result) {
        forgetChangedSlips();
        const QScopedValueRollback applying(m_applying, true);
        bool announced = false;
        const auto watch = connect(m_document, &Document::changed, this, [&announced] { announced = true; });
        apply(*result);
        disconnect(watch);
        if (!announced)
            emit changed();
        setRedrawOnChange(m_redrawnFor.has_value());
        emit drawn();
    } else {
        emit changed();
        emit refused(result.problem());
    }
}

void DrawControl::startDraw(bool shuffle)
{
    const auto apply = [this](const Draw& drawn) {
        m_document->edit(tr("Create teams"), [&](ActivityView& data) { adopt(data, drawn); });
    };
    m_job.start([request = requestFor(m_document->data(), shuffle, m_kind == Kind::Anyway),
                 random = m_document->random()](Progress& progress) mutable { return draw(request, random, progress); },
                [this, apply](const Result<Draw>& result) { finish(result, apply); });
}

void DrawControl::startDay()
{
    const auto apply = [this](const PlannedAgenda& planned) {
        m_document->editClass(tr("Plan the day"), [&](Class& whole) { whole = planned.whole; });
    };
    m_job.start([whole = m_document->whole(), anyway = m_kind == Kind::DayAnyway, random = m_document->random()](
                    Progress& progress) mutable { return planAgenda(whole, anyway, random, progress); },
                [this, apply](const Result<PlannedAgenda>& result) { finish(result, apply); });
}

void DrawControl::startReplan()
{
    m_job.start(
        [whole = m_document->whole(), activity = m_document->activity(),
         random = m_document->random()](Progress& progress) mutable {
            const Replanned mended = mendProgramme(whole, activity, random, progress);
            return std::pair(std::move(whole), mended);
        },
        [this](const std::pair<Class, Replanned>& result) {
            m_document->editClass(tr("Change as little as possible"), [&](Class& whole) { whole = result.first; });
            noteReplanned(result.second);
            emit changed();
        });
}

void DrawControl::changeTeams(const QString& undoText, const std::function<Replanned(ActivityView&, Random&)>& change)
{
    Random random = m_document->random();
    Replanned mended;
    m_document->edit(undoText, [&](ActivityView& data) { mended = change(data, random); });
    noteReplanned(mended);
    setRedrawOnChange(m_redrawnFor.has_value());
    emit changed();
}

void DrawControl::noteReplanned(const Replanned& last)
{
    m_replanned = m_unprinted = withEarlierSlips(last, m_unprinted, m_document->data().roster);
}

void DrawControl::seatNewcomersInKeptTeams()
{
    if (!m_document->data().activity.kept || m_document->undoStack()->canRedo())
        return;
    Random random = m_document->random();
    People seated;
    m_document->edit(tr("Add to the teams"), [&](ActivityView& data) { seated = seatNewcomers(data, random); });
    if (!seated.empty())
        emit m_document->seated(seated);
}

void DrawControl::follow(Changes changes)
{
    if (m_applying)
        return;
    if (changes.reset)
        forgetChangedSlips();
    const bool elsewhere = changes.reset || changes.activity;
    const bool input = changes.roster || changes.rules || changes.options;
    // These results replace the whole class, so they must start from its latest state.
    const bool takesAll = m_kind == Kind::Day || m_kind == Kind::DayAnyway || m_kind == Kind::Replan;
    // A result that arrived after an undo would wipe out the steps to redo.
    if (elsewhere || changes.undoOrRedo || (changes.plan && !input))
        m_job.cancel();
    else if (m_job.isRunning() && (input || takesAll))
        start(m_kind);
    if (!elsewhere && !input && !changes.plan)
        return;
    m_problem.reset();
    m_notes.clear();
    m_replanned.reset();
    m_untouched = false;
    if (elsewhere)
        setRedrawOnChange(m_redrawnFor.has_value());
    else if (m_redrawnFor)
        m_typingPause.start();
    if (elsewhere || changes.roster)
        m_newcomerPause.start();
}

void DrawControl::redrawIfChanged()
{
    // A draw after an undo would wipe out the steps to redo, and bar the way further back.
    if (m_redrawnFor && !m_document->undoStack()->canRedo() && callsForRedraw(*m_redrawnFor, m_document->data()))
        start(Kind::Create);
}

} // namespace fairteams
