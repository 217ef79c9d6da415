#include "ui/document/Document.h"

#include "core/edit/Normalise.h"
#include "core/view/LossText.h"
#include "ui/document/UndoStep.h"
#include <QScopedValueRollback>

namespace fairteams {

Document::Document(std::function<Random()> random, QObject* parent)
    : QObject(parent)
    , m_random(std::move(random))
    , m_view(viewOf(m_whole))
    , m_shown(m_view, Audience::Teacher)
{
    useUndoStack(std::make_unique<QUndoStack>());
}

Document::~Document()
{
    // The stacks tell the group when they go, and whoever listens to it may be gone by then.
    m_undoGroup.disconnect();
}

bool Document::edit(const QString& undoText, const Edit& change, Merge merge, Meant meant)
{
    // Timers and finished draws go on while a question is open, and the answer must be about the class as it is.
    if (m_asking)
        return false;
    Class next = m_whole;
    change(next, activity());
    normalise(next, m_whole);
    if (next == m_whole)
        return true;
    if (!mayLose(next, undoText, meant)) {
        // A control may already show what the user asked for.
        announce({});
        return false;
    }
    m_undoStack->push(new UndoStep(this, undoText, ClassChange(m_whole, std::move(next)), merge));
    return true;
}

bool Document::mayLose(const Class& next, const QString& undoText, Meant meant)
{
    const std::vector<Loss> losses = lossOf(m_whole, next, activity(), meant);
    if (losses.empty())
        return true;
    const QScopedValueRollback asking(m_asking, true);
    const quint64 asked = m_changeCount;
    const bool agreed = confirm(lossQuestion(losses, audience()), undoText);
    return agreed && m_changeCount == asked;
}

void Document::followClass(ActivityId activity, bool undoOrRedo)
{
    ActivityView now = viewOf(m_whole, activity);
    const Changes changes{.roster = now.roster != m_view.roster,
                          .rules = now.rules != m_view.rules,
                          .options = now.options != m_view.options,
                          .teams = now.teams != m_view.teams,
                          .plan = now.plan != m_view.plan,
                          .undoOrRedo = undoOrRedo,
                          .activity = now.activity.id != m_view.activity.id};
    m_view = std::move(now);
    announce(changes);
}

void Document::openActivity(ActivityId activity)
{
    if (activity != this->activity() && m_whole.hasActivity(activity) && !m_whole.activity(activity).info.isBreak)
        followClass(activity, false);
}

void Document::reset(Class whole)
{
    constexpr int mostLeftClasses = 16;
    // A class without a name was never saved, and cannot be opened again.
    if (!m_whole.name.isEmpty() && m_undoStack->count() > 0)
        m_leftClasses.push_back({std::move(m_whole), std::move(m_undoStack)});
    m_whole = std::move(whole);
    const Activity& first = m_whole.activities.front();
    m_view = viewOf(m_whole, first.info.isBreak ? ActivityId::None : first.info.id);
    m_shown = ShownView(m_view, audience());

    const auto left = std::ranges::find(m_leftClasses, m_whole, &LeftClass::whole);
    if (left == m_leftClasses.end()) {
        useUndoStack(std::make_unique<QUndoStack>());
    } else {
        useUndoStack(std::move(left->undoStack));
        m_leftClasses.erase(left);
    }
    if (count(m_leftClasses) > mostLeftClasses)
        m_leftClasses.erase(m_leftClasses.begin());
    announce({true, true, true, true, true, true, true});
}

void Document::forgetOtherClasses()
{
    m_leftClasses.clear();
    m_copiedPeople = {};
}

void Document::useUndoStack(std::unique_ptr<QUndoStack> stack)
{
    const std::unique_ptr<QUndoStack> former = std::exchange(m_undoStack, std::move(stack));
    m_undoGroup.addStack(m_undoStack.get());
    m_undoGroup.setActiveStack(m_undoStack.get());
}

void Document::setName(const QString& name)
{
    if (m_whole.name == name)
        return;
    m_whole.name = name;
    m_view.name = name;
    announce({.name = true});
}

void Document::setPaperwork(const Paperwork& paper)
{
    if (std::exchange(m_whole.paper, paper) != paper)
        announce({});
}

void Document::setRatingsHidden(bool hidden)
{
    if (hidden == ratingsHidden())
        return;
    m_shown = ShownView(m_view, hidden ? Audience::Pupils : Audience::Teacher);
    emit ratingsHiddenChanged(hidden);
}

void Document::announce(Changes changes)
{
    ++m_changeCount;
    m_shown = ShownView(m_view, audience());
    if (changes.reset || changes.activity || changes.undoOrRedo)
        emit leavingView();
    emit changed(changes);
}

} // namespace fairteams
