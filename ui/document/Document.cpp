#include "ui/document/Document.h"

#include "core/objective/Proof.h"
#include "core/read/rules/RuleText.h"
#include "ui/document/SwapCommand.h"

namespace fairteams {

Document::Document(std::function<Random()> random, QObject* parent)
    : QObject(parent)
    , m_random(std::move(random))
{
    m_undoStack.setUndoLimit(200);
}

void Document::edit(const QString& undoText, const std::function<void(ClassData&)>& change, Merge merge)
{
    ClassData next = m_data;
    change(next);
    if (next.roster != m_data.roster)
        rebind(next.rules, m_data.roster, next.roster);
    refreshProofs(next);
    auto command = std::make_unique<SwapCommand>(this, undoText, std::move(next), merge);
    if (!command->changesNothing())
        m_undoStack.push(command.release());
}

void Document::reset(ClassData data)
{
    m_undoStack.clear();
    m_data = std::move(data);
    emit changed({true, true, true, true, true, true, true, true});
}

void Document::setName(const QString& name)
{
    if (std::exchange(m_data.name, name) != name)
        emit changed({.name = true});
}

void Document::setRatingsHidden(bool hidden)
{
    if (std::exchange(m_ratingsHidden, hidden) != hidden)
        emit ratingsHiddenChanged(hidden);
}

} // namespace fairteams
