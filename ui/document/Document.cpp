#include "ui/document/Document.h"

#include "core/cells/RuleText.h"
#include "core/edit/StoreView.h"
#include "core/objective/Proof.h"
#include "ui/document/SwapCommand.h"

namespace fairteams {

Document::Document(std::function<Random()> random, QObject* parent)
    : QObject(parent)
    , m_random(std::move(random))
{
    m_undoStack.setUndoLimit(200);
    m_worker.setMaxThreadCount(1);
    // The exact search recurses.
    m_worker.setStackSize(8 * 1024 * 1024);
}

void Document::edit(const QString& undoText, const std::function<void(ActivityView&)>& change, Merge merge)
{
    ActivityView next = m_data;
    change(next);
    if (next.roster != m_data.roster)
        rebind(next.rules, m_data.roster, next.roster);
    refreshProofs(next);
    editClass(
        undoText, [&](Class& whole) { storeView(whole, activity(), m_data, next); }, merge);
}

void Document::editClass(const QString& undoText, const std::function<void(Class&)>& change, Merge merge)
{
    Class next = m_whole;
    change(next);
    auto command = std::make_unique<SwapCommand>(this, undoText, std::move(next), merge);
    if (!command->changesNothing())
        m_undoStack.push(command.release());
}

void Document::followClass(bool rosterTouched, bool undoOrRedo)
{
    m_activity = m_whole.activity(m_activity).info.id;
    const bool switched = m_activity != m_data.activity.id;
    rosterTouched |= switched;
    ActivityView now =
        rosterTouched ? viewOf(m_whole, m_activity) : viewOf(m_whole, m_activity, std::move(m_data.roster));
    const Changes changes{.roster = rosterTouched && now.roster != m_data.roster,
                          .rules = now.rules != m_data.rules,
                          .options = now.options != m_data.options,
                          .style = now.style != m_data.style,
                          .plan = now.plan != m_data.plan,
                          .history = now.history != m_data.history,
                          .undoOrRedo = undoOrRedo,
                          .activity = switched};
    m_data = std::move(now);
    announce(changes);
}

void Document::openActivity(ActivityId activity)
{
    if (std::exchange(m_activity, activity) != activity)
        followClass(true, false);
}

void Document::reset(Class whole)
{
    m_undoStack.clear();
    m_whole = std::move(whole);
    m_activity = m_whole.activities.front().info.id;
    m_data = viewOf(m_whole, m_activity);
    announce({true, true, true, true, true, true, true, true});
}

void Document::setName(const QString& name)
{
    m_data.name = name;
    if (std::exchange(m_whole.name, name) != name)
        announce({.name = true});
}

void Document::setRatingsHidden(bool hidden)
{
    if (hidden == ratingsHidden())
        return;
    m_publicPart = hidden ? std::optional(publicPartOf(m_data)) : std::nullopt;
    emit ratingsHiddenChanged(hidden);
}

void Document::announce(Changes changes)
{
    if (m_publicPart)
        m_publicPart = publicPartOf(m_data);
    emit changed(changes);
}

} // namespace fairteams
