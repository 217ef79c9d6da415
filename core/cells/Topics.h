#pragma once

#include "core/cells/ChoiceAnswers.h"
#include "core/cells/GoalColumns.h"

#include <QHash>

namespace fairteams {

/// Every topic that someone present has chosen or that has places of its own, A-Z.
QStringList allTopics(const Roster& roster, const SplitOptions& options);

/// The sizes with which each topic may run.
std::vector<SizeRange> placesOf(const QStringList& topics, const SplitOptions& options);

/// What one person has chosen.
struct Ballot {
    /// Positions of topics: first one for each rank, -1 where they have none that is listed, then those that share a
    /// rank.
    std::vector<int> topics;
    std::vector<int> sharedRanks = {}; ///< Of those last ones.
    bool blank = true;                 ///< They have chosen nothing, so any topic suits them.

    int ranks() const { return count(topics) - count(sharedRanks); }
    /// 0 for a first choice, and ranks() for a topic that they did not choose.
    int rankOf(int topic) const
    {
        const int at = blank ? 0 : static_cast<int>(std::ranges::find(topics, topic) - topics.begin());
        return at < ranks() || at == count(topics) ? std::min(at, ranks()) : sharedRanks[at - ranks()];
    }
};

class BallotReader
{
public:
    BallotReader(const Roster& roster, const SplitOptions& options, const QStringList& topics);

    int ranks() const { return m_answers.ranks(); }
    Ballot of(const Participant& person) const;

private:
    ChoiceAnswers m_answers;
    QHash<QString, int> m_positions;
};

/// For each of the ranges whether it runs, so that together they can hold exactly so many people. It follows `wanted`
/// as far as it can, the earlier entries first. Nothing if no set of them can.
std::optional<std::vector<bool>> topicsToHold(int people, const std::vector<SizeRange>& ranges,
                                              const std::vector<bool>& wanted);

/// Reads "Art=4-12", "Art=12" for at most 12, and "Art=4-" for at least 4.
Result<Places> parsePlaces(const QString& text);

/// A question, where so many topics suggest that the column holds no choices. Else empty.
QString doubtAboutTopics(const Roster& roster, int topics);

/// A question, where two topics are a typing error apart. Else empty.
QString doubtAboutSpelling(const QStringList& topics);

} // namespace fairteams
