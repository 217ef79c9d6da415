#pragma once

#include "core/model/Roster.h"

#include <QTimer>

#include "core/base/Problem.h"
#include <set>

namespace fairteams {

/// Turns the cards over one by one, within six seconds. A whole team shows at once, so nobody is picked last.
class Reveal : public QObject
{
    Q_OBJECT

public:
    explicit Reveal(QObject* parent = nullptr);

    /// Conceals the people and starts to deal.
    void start(std::vector<People> teams);
    void dealOne();
    /// Shows everyone at once.
    void finish();

    bool isDealing() const { return !m_waiting.empty(); }
    std::set<PersonId> concealed() const;

    /// How long the rest takes.
    std::chrono::milliseconds timeLeft() const { return m_pace.intervalAsDuration() * count(m_waiting); }

signals:
    void changed();

private:
    std::vector<People> m_waiting; ///< The next one last.
    QTimer m_pace;
};

} // namespace fairteams
