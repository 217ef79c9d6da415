#include "ui/document/SwapCommand.h"

namespace fairteams {

namespace {

// The parts that come first. The roster is made from them and the activity.
constexpr int rosterParts = 3;

/// Calls `visit` with each part of the class that undo covers, and its number.
template <typename Visit>
void forEachPart(Visit visit)
{
    int number = 0;
    const auto visitAll = [&](auto... parts) { (visit(parts, number++), ...); };
    visitAll(&Class::members, &Class::columns, &Class::nextPersonId, &Class::nextColumnId, &Class::rules,
             &Class::activities, &Class::history, &Class::hasAgenda, &Class::logo);
}

} // namespace

SwapCommand::SwapCommand(Document* document, const QString& text, Class next, Merge merge)
    : QUndoCommand(text)
    , m_document(document)
    , m_merge(merge)
    , m_activity(document->activity())
{
    m_stored.attendanceDate = next.attendanceDate;
    forEachPart([&](auto part, int number) {
        m_holds[number] = next.*part != document->whole().*part;
        if (m_holds[number])
            m_stored.*part = std::move(next.*part);
    });
}

bool SwapCommand::mergeWith(const QUndoCommand* other)
{
    const auto* later = static_cast<const SwapCommand*>(other);
    if (later->text() != text() || later->m_activity != m_activity)
        return false;
    forEachPart([&](auto part, int number) {
        if (later->m_holds[number] && !m_holds[number]) {
            m_stored.*part = later->m_stored.*part;
            m_holds[number] = true;
        }
    });
    return true;
}

void SwapCommand::swap()
{
    Class& live = m_document->m_whole;
    m_document->m_activity = m_activity;
    const Activity& before = live.activity(m_document->activity());
    const std::tuple casting(before.rating, before.leaders, before.away);
    bool rosterTouched = false;
    std::swap(live.attendanceDate, m_stored.attendanceDate);
    forEachPart([&](auto part, int number) {
        if (m_holds[number]) {
            std::swap(live.*part, m_stored.*part);
            rosterTouched |= number < rosterParts;
        }
    });
    const Activity& after = live.activity(m_document->activity());
    m_document->followClass(rosterTouched || casting != std::tie(after.rating, after.leaders, after.away),
                            std::exchange(m_applied, true));
}

} // namespace fairteams
