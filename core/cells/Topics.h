#pragma once

#include "core/cells/GoalColumns.h"

#include <QHash>

namespace fairteams {

/// Every topic that someone present has chosen or that has places of its own, A-Z.
QStringList allTopics(const Roster& roster, const SplitOptions& options);

/// The sizes with which each topic may run.
std::vector<SizeRange> placesOf(const QStringList& topics, const SplitOptions& options);

/// What one person has chosen.
struct Ballot {
    std::vector<int> topics; ///< For each column the topic's position; -1 for a blank, or one that is not listed.
    bool blank = true;       ///< They have chosen nothing, so any topic suits them.

    /// 0 for a first choice, and the number of columns for a topic that they did not choose.
    int rankOf(int topic) const
    {
        return blank ? 0 : static_cast<int>(std::ranges::find(topics, topic) - topics.begin());
    }
};

class BallotReader
{
public:
    BallotReader(const Roster& roster, const SplitOptions& options, const QStringList& topics);

    int columns() const { return count(m_columns); }
    Ballot of(const Participant& person) const;

private:
    std::vector<GoalColumn> m_columns;
    QHash<QString, int> m_positions;
};

/// For each of the ranges whether it runs, so that together they can hold exactly so many people. It follows `wanted`
/// as far as it can, the earlier entries first. Nothing if no set of them can.
std::optional<std::vector<bool>> topicsToHold(int people, const std::vector<SizeRange>& ranges,
                                              const std::vector<bool>& wanted);

/// Reads "Art=4-12", "Art=12" for at most 12, and "Art=4-" for at least 4.
Result<Places> parsePlaces(const QString& text);

} // namespace fairteams
