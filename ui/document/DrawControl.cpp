#include "ui/document/DrawControl.h"

#include "core/edit/Attendance.h"
#include "core/plan/games/Fixtures.h"

#include <QScopedValueRollback>

#include "core/edit/CreateAllTeams.h"
#include "core/edit/DayChanges.h"
#include "core/edit/PlanEdits.h"
#include "core/edit/RuleEdits.h"
#include "core/edit/UpdateTeams.h"
#include "core/plan/repair/PlaceTheRest.h"
#include "core/view/paper/Reprints.h"
#include <algorithm>

namespace fairteams {

DrawControl::DrawControl(Document* document, const Surroundings& surroundings, QObject* parent)
    : QObject(parent)
    , m_document(document)
    , m_handingOut(document, surroundings)
{
    m_newcomerPause.setSingleShot(true);
    m_newcomerPause.setInterval(2000);
    connect(&m_newcomerPause, &QTimer::timeout, this, &DrawControl::seatNewcomersInKeptTeams);
    connect(document, &Document::changed, this, &DrawControl::follow);
}

Outdated DrawControl::outdated() const
{
    if (m_job.isRunning() && m_kind == Kind::Automatic)
        return {};
    return whyOutdated(m_document->whole(), m_document->unfiltered());
}

void DrawControl::update()
{
    const ActivityView& data = m_document->unfiltered();
    start(needsNewDraw(data, whyOutdated(m_document->whole(), data)) ? Kind::Create : Kind::Update);
}

void DrawControl::bendAndCreate(const Rule& rule)
{
    if (m_document->edit(tr("Edit the rules"), [&](Class& whole, ActivityId) { bendRule(whole, rule); }))
        create();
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
    if (kind == Kind::Update)
        startUpdate();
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
    m_replacedHandwork =
        result && m_document->unfiltered().activity.byHand && m_kind != Kind::Day && m_kind != Kind::DayAnyway;
    m_replanned.reset();
    if (result) {
        const QScopedValueRollback applying(m_applying, true);
        bool announced = false;
        const auto watch = connect(m_document, &Document::changed, this, [&announced] { announced = true; });
        const bool adopted = apply(*result);
        disconnect(watch);
        if (!adopted)
            forgetLastDraw();
        if (!announced || !adopted)
            emit changed();
        if (adopted)
            emit drawn();
    } else {
        emit changed();
        if (m_kind != Kind::Automatic)
            emit refused(result.problem());
    }
}

void DrawControl::startDraw(bool shuffle)
{
    const Merge merge = m_kind == Kind::Automatic ? Merge::WithLast : Merge::Never;
    const auto apply = [this, merge, change = m_optionChange](const Draw& drawn) {
        const auto adopt = [&](Class& whole, ActivityId open) {
            if (change)
                change(whole.activity(open).options);
            m_handingOut.dropFreshEntries(whole.history, whole.activity(open).planId);
            // The user is asked before locked teams go, and the new ones are not locked.
            whole.activity(open).info.kept &= whole.activity(open).rounds.empty();
            adoptDraw(whole, open, drawn);
        };
        return m_document->edit(tr("Create teams"), adopt, merge, Meant::Forget);
    };
    ActivityView data = m_document->unfiltered();
    if (m_optionChange)
        m_optionChange(data.options);
    m_handingOut.dropFreshEntries(data.history, data.plan.id);
    m_job.start([request = requestFor(data, shuffle, m_kind == Kind::Anyway),
                 random = m_document->random()](Progress& progress) mutable { return draw(request, random, progress); },
                [this, apply](const Result<Draw>& result) { finish(result, apply); });
}

void DrawControl::startDay()
{
    struct Day {
        Class whole;
        Notes notes;
    };
    Class whole = m_document->whole();
    for (const auto& [activity, state] : activityStates(whole)) {
        if (state == ActivityState::ToRedraw)
            m_handingOut.dropFreshEntries(whole.history, whole.activity(activity).planId);
    }
    const auto create = [whole, open = m_document->activity(), anyway = m_kind == Kind::DayAnyway,
                         random = m_document->random()](Progress& progress) mutable -> Result<Day> {
        const Result<Notes> notes = createAllTeams(whole, anyway, random, progress, peopleToReprint(whole, open));
        if (!notes)
            return notes.problems();
        return Day{std::move(whole), *notes};
    };
    const auto apply = [this](const Day& day) {
        return m_document->edit(
            tr("Create all teams"), [&](Class& live, ActivityId) { live = day.whole; }, Merge::Never, Meant::Forget);
    };
    m_job.start(create, [this, apply](const Result<Day>& result) { finish(result, apply); });
}

void DrawControl::startUpdate()
{
    using Updated = std::pair<Class, Result<Replanned>>;
    const auto adopt = [this](const Updated& updated) {
        const Result<Replanned>& mended = updated.second;
        if (!mended) {
            m_problem = mended.problem();
            emit changed();
            emit refused(mended.problem());
            return;
        }
        const bool hadSeveral = m_document->hasSeveralRounds();
        if (!m_document->edit(tr("Update teams"), [&](Class& whole, ActivityId) { whole = updated.first; }))
            return;
        People people = mended->walkIns;
        people.insert(people.end(), mended->moved.begin(), mended->moved.end());
        if (hadSeveral)
            m_replanned = *mended;
        emit changed();
        if (!hadSeveral && !people.empty())
            emit m_document->seated(people);
    };
    m_job.start(
        [whole = m_document->whole(), activity = m_document->activity(),
         random = m_document->random()](Progress& progress) mutable {
            Result<Replanned> mended = updateTeams(whole, activity, random, progress, peopleToReprint(whole, activity));
            return Updated(std::move(whole), std::move(mended));
        },
        adopt);
}

void DrawControl::startPlacing()
{
    const auto adopt = [this](const Seated& seated) {
        if (!m_document->edit(
                tr("Place the rest"), [&](Class& whole, ActivityId open) { adoptPlan(whole, open, seated.plan); },
                Merge::Never, Meant::Seating))
            return;
        if (!m_document->hasSeveralRounds() || seated.people.empty()) {
            emit m_document->seated(seated.people);
            return;
        }
        m_replanned = Replanned{{}, {}, seated.people, {}};
        emit changed();
    };
    m_job.start([data = m_document->unfiltered(), random = m_document->random()](
                    Progress& progress) mutable { return fairteams::placeTheRest(data, random, progress); },
                adopt);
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
    if (m_document->hasSeveralRounds())
        m_replanned = mended;
    emit changed();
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
        m_handingOut.forget();
    const bool elsewhere = changes.reset || changes.activity;
    const bool input = changes.roster || changes.rules || changes.options;
    // These results cover other activities too, so they must start from the latest state of the class.
    const bool takesAll = m_kind == Kind::Day || m_kind == Kind::DayAnyway || m_kind == Kind::Update;
    const bool isNeedless = m_job.isRunning() && m_kind == Kind::Automatic && !callsForRedraw();
    // A result that arrived after an undo would wipe out the steps to redo.
    if (elsewhere || changes.undoOrRedo || (changes.plan && !input) || isNeedless)
        m_job.cancel();
    else if (m_job.isRunning() && (input || takesAll))
        start(m_kind, m_optionChange);
    if (!elsewhere && !input && !changes.plan)
        return;
    forgetLastDraw();
    // A draw after an undo would wipe out the steps to redo, and bar the way further back.
    if (!elsewhere && !changes.undoOrRedo && input && !m_job.isRunning() && callsForRedraw())
        start(Kind::Automatic);
    if (elsewhere || changes.roster)
        m_newcomerPause.start();
}

bool DrawControl::callsForRedraw() const
{
    const ActivityView& data = m_document->unfiltered();
    if (!m_updatesAutomatically || staysUnlessAsked(data))
        return false;
    const Outdated why = whyOutdated(m_document->whole(), data);
    return why.sizes || why.rounds || why.way;
}

} // namespace fairteams
