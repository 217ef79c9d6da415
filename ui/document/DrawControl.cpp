#include "ui/document/DrawControl.h"

#include "core/edit/Attendance.h"
#include "core/plan/day/MendAgenda.h"
#include "core/plan/games/Fixtures.h"

#include <QScopedValueRollback>

#include "core/edit/DayChanges.h"
#include "core/edit/PlanEdits.h"
#include "core/plan/repair/PlaceTheRest.h"
#include <algorithm>

namespace fairteams {

DrawControl::DrawControl(Document* document, QObject* parent)
    : QObject(parent)
    , m_document(document)
{
    m_typingPause.setSingleShot(true);
    m_typingPause.setInterval(300);
    connect(&m_typingPause, &QTimer::timeout, this, &DrawControl::redrawIfChanged);
    m_newcomerPause.setSingleShot(true);
    m_newcomerPause.setInterval(2000);
    connect(&m_newcomerPause, &QTimer::timeout, this, &DrawControl::seatNewcomersInKeptTeams);
    connect(document, &Document::changed, this, &DrawControl::follow);
}

void DrawControl::setRedrawOnChange(bool on)
{
    m_redrawnFor = on ? std::optional(m_document->unfiltered()) : std::nullopt;
}

bool DrawControl::showsSearchResult() const
{
    const ActivityView& data = m_document->unfiltered();
    const Mode mode = data.options.modeFor(data.roster);
    return m_untouched &&
           (mode == Mode::Similar || (mode == Mode::Skill && data.options.tolerance.value_or(Rating()) == Rating()));
}

void DrawControl::start(Kind kind, const OptionChange& change)
{
    m_optionChange = change;
    // Whoever chose to break rules wants the same when they shuffle those teams.
    const bool shufflesBrokenRules = kind == Kind::Shuffle && m_untouched && m_kind == Kind::Anyway;
    if (!shufflesBrokenRules)
        m_kind = kind;
    setRedrawOnChange(m_redrawnFor.has_value());
    if (kind == Kind::Replan)
        startReplan();
    else if (kind == Kind::Place)
        startPlacing();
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
    m_replacedHandwork = result && m_document->unfiltered().activity.byHand;
    m_replanned.reset();
    if (result) {
        const QScopedValueRollback applying(m_applying, true);
        bool announced = false;
        const auto watch = connect(m_document, &Document::changed, this, [&announced] { announced = true; });
        const bool adopted = apply(*result);
        disconnect(watch);
        if (adopted)
            forgetChangedSlips();
        else
            forgetLastDraw();
        if (!announced || !adopted)
            emit changed();
        setRedrawOnChange(m_redrawnFor.has_value());
        if (adopted)
            emit drawn();
    } else {
        emit changed();
        emit refused(result.problem());
    }
}

void DrawControl::startDraw(bool shuffle)
{
    const auto apply = [this, change = m_optionChange](const Draw& drawn) {
        return m_document->edit(tr("Create teams"), [&](Class& whole, ActivityId open) {
            if (change)
                change(whole.activity(open).options);
            adoptDraw(whole, open, drawn);
        });
    };
    ActivityView data = m_document->unfiltered();
    if (m_optionChange)
        m_optionChange(data.options);
    m_job.start([request = requestFor(data, shuffle, m_kind == Kind::Anyway),
                 random = m_document->random()](Progress& progress) mutable { return draw(request, random, progress); },
                [this, apply](const Result<Draw>& result) { finish(result, apply); });
}

void DrawControl::startDay()
{
    const auto apply = [this](const PlannedAgenda& planned) {
        return m_document->edit(tr("Plan the day"), [&](Class& whole, ActivityId) { adoptAgenda(whole, planned); });
    };
    m_job.start([whole = m_document->whole(), anyway = m_kind == Kind::DayAnyway, random = m_document->random()](
                    Progress& progress) mutable { return planAgenda(whole, anyway, random, progress); },
                [this, apply](const Result<PlannedAgenda>& result) { finish(result, apply); });
}

void DrawControl::startReplan()
{
    m_job.start([whole = m_document->whole(), activity = m_document->activity(), random = m_document->random()](
                    Progress& progress) mutable { return mendProgramme(whole, activity, random, progress); },
                [this](const MendedProgramme& mended) {
                    if (m_document->edit(tr("Change as little as possible"),
                                         [&](Class& whole, ActivityId) { adoptMended(whole, mended); }))
                        noteReplanned(mended.people);
                    emit changed();
                });
}

void DrawControl::startPlacing()
{
    const auto adopt = [this](const Seated& seated) {
        if (!m_document->edit(
                tr("Place the rest"), [&](Class& whole, ActivityId open) { adoptPlan(whole, open, seated.plan); },
                Merge::Never, Meant::Seating))
            return;
        if (!handsOutSlips() || seated.people.empty()) {
            emit m_document->seated(seated.people);
            return;
        }
        noteReplanned({{}, {}, {}, seated.people});
        emit changed();
    };
    m_job.start([data = m_document->unfiltered(), random = m_document->random()](
                    Progress& progress) mutable { return fairteams::placeTheRest(data, random, progress); },
                adopt);
}

bool DrawControl::handsOutSlips() const
{
    return m_document->unfiltered().plan.rounds.size() > 1 || m_document->whole().isOnAgenda(m_document->activity());
}

void DrawControl::evenOut()
{
    changeTeams(tr("Even out the teams"), evenOutTeams);
}

void DrawControl::changeTeams(const QString& undoText,
                              const std::function<Replanned(Class&, ActivityId, Random&)>& change)
{
    Random random = m_document->random();
    Replanned mended;
    if (!m_document->edit(undoText, [&](Class& whole, ActivityId open) { mended = change(whole, open, random); }))
        return;
    if (handsOutSlips())
        noteReplanned(mended);
    setRedrawOnChange(m_redrawnFor.has_value());
    emit changed();
}

void DrawControl::noteReplanned(const Replanned& last)
{
    m_unprinted = withEarlierSlips(last, m_unprinted, m_document->unfiltered().roster);
    m_replanned = m_unprinted;
}

void DrawControl::seatNewcomersInKeptTeams()
{
    const ActivityInfo& activity = m_document->unfiltered().activity;
    if (!activity.kept || activity.byHand || m_document->undoStack()->canRedo())
        return;
    Random random = m_document->random();
    People seated;
    m_document->edit(tr("Add to the teams"),
                     [&](Class& whole, ActivityId open) { seated = seatNewcomers(whole, open, random); });
    if (!seated.empty())
        emit m_document->seated(seated);
}

void DrawControl::forgetLastDraw()
{
    m_problem.reset();
    m_notes.clear();
    m_replanned.reset();
    m_untouched = false;
    m_replacedHandwork = false;
}

void DrawControl::follow(Changes changes)
{
    if (m_applying)
        return;
    if (changes.reset)
        forgetChangedSlips();
    const bool elsewhere = changes.reset || changes.activity;
    const bool input = changes.roster || changes.rules || changes.options;
    // These results cover other activities too, so they must start from the latest state of the class.
    const bool takesAll = m_kind == Kind::Day || m_kind == Kind::DayAnyway || m_kind == Kind::Replan;
    // A result that arrived after an undo would wipe out the steps to redo.
    if (elsewhere || changes.undoOrRedo || (changes.plan && !input))
        m_job.cancel();
    else if (m_job.isRunning() && (input || takesAll))
        start(m_kind, m_optionChange);
    if (!elsewhere && !input && !changes.plan)
        return;
    forgetLastDraw();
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
    if (m_redrawnFor && !m_document->undoStack()->canRedo() && callsForRedraw(*m_redrawnFor, m_document->unfiltered()))
        start(Kind::Create);
}

} // namespace fairteams
