#include "ui/document/UndoStep.h"

namespace fairteams {

UndoStep::UndoStep(Document* document, const QString& text, ClassChange change, Merge merge)
    : QUndoCommand(text)
    , m_document(document)
    , m_merge(merge)
    , m_activity(document->activity())
{
    m_changes.push_back(std::move(change));
}

void UndoStep::undo()
{
    for (auto change = m_changes.rbegin(); change != m_changes.rend(); ++change)
        change->swapWith(m_document->m_whole);
    m_wasUndone = true;
    m_document->followClass(m_activity, true);
}

void UndoStep::redo()
{
    for (ClassChange& change : m_changes)
        change.swapWith(m_document->m_whole);
    m_document->followClass(m_activity, m_wasUndone);
}

bool UndoStep::mergeWith(const QUndoCommand* other)
{
    const auto* later = static_cast<const UndoStep*>(other);
    const bool goesOn = m_merge != Merge::Never && later->m_merge == m_merge && later->text() == text();
    if (later->m_activity != m_activity || !(goesOn || later->m_merge == Merge::WithLast))
        return false;
    m_changes.insert(m_changes.end(), later->m_changes.begin(), later->m_changes.end());
    return true;
}

} // namespace fairteams
