#include "ui/document/HandingOut.h"

#include "core/base/Tr.h"
#include "core/edit/HistoryEdits.h"

namespace fairteams {

HandingOut::HandingOut(Document* document, const Surroundings& surroundings)
    : m_document(document)
    , m_today(surroundings.today)
    , m_now(surroundings.now)
{
}

void HandingOut::handOut()
{
    record([this](Class& whole, ActivityId open) { fairteams::handOut(whole, open, m_today()); });
}

void HandingOut::recordOnClosing()
{
    record([this](Class& whole, ActivityId) { fairteams::recordOnClosing(whole, m_today()); });
}

void HandingOut::record(const Edit& edit)
{
    std::set<PlanId> known;
    for (const PastDraw& past : m_document->whole().history.draws)
        known.insert(past.plan.id);
    m_document->edit(Tr::tr("Hand out the teams"), edit, Merge::WithLast);
    for (const PastDraw& past : m_document->whole().history.draws) {
        if (!known.contains(past.plan.id))
            m_recorded[past.plan.id] = m_now();
    }
}

void HandingOut::dropFreshEntries(History& history, PlanId plan) const
{
    constexpr int freshSeconds = 5 * 60;
    const auto recorded = m_recorded.find(plan);
    if (recorded == m_recorded.end() || recorded->second.secsTo(m_now()) > freshSeconds)
        return;
    std::erase_if(history.draws, [&](const PastDraw& past) { return past.records(plan) && past.date == m_today(); });
}

} // namespace fairteams
