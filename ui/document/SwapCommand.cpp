#include "ui/document/SwapCommand.h"

namespace fairteams {

namespace {

/// Calls `visit` with each part of the class that undo covers and the flag that reports it.
template <typename Visit>
void forEachPart(Visit visit)
{
    visit(&ClassData::roster, &Changes::roster);
    visit(&ClassData::rules, &Changes::rules);
    visit(&ClassData::options, &Changes::options);
    visit(&ClassData::style, &Changes::style);
    visit(&ClassData::plan, &Changes::plan);
    visit(&ClassData::history, &Changes::history);
}

} // namespace

SwapCommand::SwapCommand(Document* document, const QString& text, ClassData next, Merge merge)
    : QUndoCommand(text)
    , m_document(document)
    , m_merge(merge)
{
    m_stored.attendanceDate = next.attendanceDate;
    forEachPart([&](auto part, auto flag) {
        m_changes.*flag = next.*part != document->data().*part;
        if (m_changes.*flag)
            m_stored.*part = std::move(next.*part);
    });
}

bool SwapCommand::mergeWith(const QUndoCommand* other)
{
    const auto* later = static_cast<const SwapCommand*>(other);
    if (later->text() != text())
        return false;
    forEachPart([&](auto part, auto flag) {
        if (later->m_changes.*flag && !(m_changes.*flag)) {
            m_stored.*part = later->m_stored.*part;
            m_changes.*flag = true;
        }
    });
    return true;
}

void SwapCommand::swap()
{
    ClassData& live = m_document->m_data;
    std::swap(live.attendanceDate, m_stored.attendanceDate);
    forEachPart([&](auto part, auto flag) {
        if (m_changes.*flag)
            std::swap(live.*part, m_stored.*part);
    });
    emit m_document->changed(m_changes);
}

} // namespace fairteams
