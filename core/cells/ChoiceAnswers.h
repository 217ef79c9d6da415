#pragma once

#include "core/cells/CellValues.h"
#include "core/cells/GoalColumns.h"
#include <QSet>

namespace fairteams {

/// A topic that someone has chosen. Several may share a rank.
struct RankedTopic {
    QString key;
    int rank = 0; ///< From 0.
};

/// What people have chosen, however the form asked: a column for each rank, a ranking or ticked boxes in one cell, or a
/// grid with a column for each topic.
class ChoiceAnswers
{
public:
    ChoiceAnswers(const Roster& roster, std::vector<GoalColumn> columns);

    /// How many ranks there are, up to the limit of choices.
    int ranks() const { return m_ranks; }
    bool isGrid() const { return m_isGrid; }
    /// The best first.
    std::vector<RankedTopic> of(const Participant& person) const;
    QString spellingOf(const QString& key) const { return m_spellings.value(key); }

private:
    struct Question {
        CellValues values;
        int firstRank = 0;
        bool isRanking = false;
        QString topic = {}; ///< In a grid, its key.
    };

    void readGrid();
    void readQuestions(const Roster& roster);

    std::vector<GoalColumn> m_columns;
    std::vector<Question> m_questions;
    QHash<QString, QString> m_spellings;
    QSet<QString> m_noAnswers;
    QHash<QString, int> m_gridRanks; ///< By cell.
    bool m_isGrid = false;
    int m_ranks = 0;
};

/// "Rank the sports" of "Rank the sports [Football]"; empty for any other header.
QString gridQuestionOf(const QString& header);

} // namespace fairteams
