#pragma once

#include "ui/document/Document.h"
#include "ui/widgets/Surroundings.h"

namespace fairteams {

/// Notes when teams are handed out, and which entries of the history are so fresh that a redraw replaces them.
class HandingOut
{
public:
    HandingOut(Document* document, const Surroundings& surroundings);

    /// The teams were presented, printed, copied, exported or scored.
    void handOut();
    /// The class is about to be closed.
    void recordOnClosing();
    void forget() { m_recorded.clear(); }

    /// Takes out the fresh entries of this plan.
    void dropFreshEntries(History& history, PlanId plan) const;

private:
    void record(const Edit& edit);

    Document* m_document;
    std::function<QDate()> m_today;
    std::function<QDateTime()> m_now;
    std::map<PlanId, QDateTime> m_recorded; ///< When each plan first entered the history.
};

} // namespace fairteams
