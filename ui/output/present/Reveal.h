#pragma once

#include "core/base/Random.h"
#include "core/model/Roster.h"

#include <QTimer>

#include <set>

namespace fairteams {

/// Deals names in one by one, in an order that only chance decides.
class Reveal : public QObject
{
    Q_OBJECT

public:
    explicit Reveal(QObject* parent = nullptr);

    /// Conceals the people and starts to deal.
    void start(People people, Random random);
    void dealOne();
    /// Shows everyone at once.
    void finish();

    bool isDealing() const { return !m_waiting.empty(); }
    std::set<PersonId> concealed() const { return {m_waiting.begin(), m_waiting.end()}; }

signals:
    void changed();

private:
    People m_waiting;
    QTimer m_pace;
};

} // namespace fairteams
