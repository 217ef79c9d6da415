#include "ui/document/Document.h"

#include "core/read/rules/RuleText.h"
#include "ui/document/SwapCommand.h"

#include <algorithm>

namespace fairteams {

namespace {

/// Whether a proof of the best spread carries over from one state to the other.
bool posesSameQuestion(const ClassData& before, const ClassData& after)
{
    const auto same = [](const Person& a, const Person& b) {
        return std::tie(a.id, a.rating, a.leader, a.absent, a.cells) ==
               std::tie(b.id, b.rating, b.leader, b.absent, b.cells);
    };
    const auto unpinned = [](Rules rules) {
        std::erase_if(rules, [](const Rule& rule) { return rule.kind == RuleKind::Pin; });
        return rules;
    };
    const bool pinsOnlyAdded =
        after.rules.size() > before.rules.size() && unpinned(before.rules) == unpinned(after.rules);
    return std::ranges::equal(before.roster.people, after.roster.people, same) && before.options == after.options &&
           (before.rules == after.rules || pinsOnlyAdded);
}

} // namespace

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
    if (!posesSameQuestion(m_data, next)) {
        for (Split& round : next.plan.rounds)
            round.provenBest = false;
    }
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
