#include "core/cells/ChoiceAnswers.h"

#include "core/base/Limits.h"
#include <QRegularExpression>
#include <algorithm>

namespace fairteams {
namespace {

const QRegularExpression& gridHeader()
{
    static const QRegularExpression header(QStringLiteral(R"(^(.*\S) ?\[([^\[\]]+)\]$)"));
    return header;
}

QString gridTopicOf(const QString& header)
{
    const QRegularExpressionMatch match = gridHeader().match(header);
    return match.hasMatch() ? match.captured(2).trimmed() : header;
}

/// "2", "2nd choice", "Second" or "Wahl 2" as 1, and a tick as 0. None for any other text.
std::optional<int> gridRankOf(const QString& cell)
{
    static const QRegularExpression numbered(QStringLiteral(
        R"(^(?:(?:choice|rank|wahl|wunsch|choix|opción|keuze) |#)?([1-9][0-9]?)(?:st|nd|rd|th|er?|[ºª.])?(?: (?:choice|preference|wahl|wunsch|choix|opción|keuze))?$)"));
    const QString key = valueWords(cell);
    if (const QRegularExpressionMatch match = numbered.match(key); match.hasMatch())
        return match.captured(1).toInt() - 1;
    if (QStringList{"x", "yes", "ja", "sí", "oui", "true", "✓"}.contains(key))
        return 0;
    const QStringList ordinals{"first", "second", "third", "fourth", "fifth", "sixth"};
    const qsizetype ordinal = ordinals.indexOf(QString(key).remove(QStringLiteral(" choice")));
    return ordinal < 0 ? std::nullopt : std::optional(static_cast<int>(ordinal));
}

/// Under "Choice 1", a 3 is the third topic and no rank.
bool namesARank(const QString& header)
{
    static const QRegularExpression rank(
        QStringLiteral(
            R"(choice|prefer|wish|wahl|wunsch|choix|opci[oó]n|keuze|^(?:first|second|third|[0-9]+(?:st|nd|rd|th|\.)?)$)"),
        QRegularExpression::CaseInsensitiveOption);
    return gridTopicOf(header).contains(rank);
}

/// The rank that each cell stands for; empty unless the columns are a grid.
QHash<QString, int> gridRanksOf(const Roster& roster, const std::vector<GoalColumn>& columns)
{
    if (columns.size() < 2 ||
        std::ranges::any_of(columns, [](const GoalColumn& each) { return namesARank(each.column.name); }))
        return {};
    QHash<QString, int> ranks;
    for (const GoalColumn& column : columns) {
        for (const Participant& person : roster.people) {
            const QString cell = column.cellOf(person);
            if (cell.isEmpty() || ranks.contains(cell))
                continue;
            const std::optional<int> rank = gridRankOf(cell);
            if (!rank && !isNoAnswer(cell))
                return {};
            ranks.insert(cell, rank.value_or(limits::maxChoices));
        }
    }
    return ranks;
}

} // namespace

QString gridQuestionOf(const QString& header)
{
    return gridHeader().match(header).captured(1);
}

ChoiceAnswers::ChoiceAnswers(const Roster& roster, std::vector<GoalColumn> columns)
    : m_columns(std::move(columns))
    , m_gridRanks(gridRanksOf(roster, m_columns))
    , m_isGrid(!m_gridRanks.isEmpty())
{
    if (m_isGrid)
        readGrid();
    else
        readQuestions(roster);
    m_ranks = std::min(m_ranks, limits::maxChoices);
}

void ChoiceAnswers::readGrid()
{
    for (const GoalColumn& column : m_columns) {
        const QString topic = gridTopicOf(column.column.name);
        m_questions.push_back({CellValues(CellCounts(), ColumnKind::Text), 0, false, valueKey(topic)});
        m_spellings.insert(valueKey(topic), topic);
    }
    m_ranks = 1;
    for (const int rank : std::as_const(m_gridRanks)) {
        if (rank < limits::maxChoices)
            m_ranks = std::max(m_ranks, rank + 1);
    }
}

void ChoiceAnswers::readQuestions(const Roster& roster)
{
    for (const GoalColumn& column : m_columns) {
        // A topic is known by its words, also where they are "Yes" or "x".
        Column asked = column.column;
        if (asked.kind == ColumnKind::YesOrNo)
            asked.kind = ColumnKind::Category;
        Question question{CellValues(roster, asked), m_ranks};
        question.isRanking = question.values.isRanking();
        m_ranks += question.isRanking ? question.values.depth() : 1;
        for (const auto& [key, spelling] : question.values.spellings().asKeyValueRange()) {
            if (isNoAnswer(spelling))
                m_noAnswers += key;
            else if (!m_spellings.contains(key))
                m_spellings.insert(key, spelling);
        }
        m_questions.push_back(std::move(question));
    }
}

std::vector<RankedTopic> ChoiceAnswers::of(const Participant& person) const
{
    std::vector<RankedTopic> chosen;
    for (int at = 0; at < count(m_columns); ++at) {
        const Question& question = m_questions[at];
        const QString cell = m_columns[at].cellOf(person);
        if (m_isGrid) {
            chosen.push_back({question.topic, m_gridRanks.value(cell, limits::maxChoices)});
            continue;
        }
        const QStringList keys = question.values.keysOf(cell);
        for (int position = 0; position < count(keys); ++position)
            chosen.push_back({keys[position], question.firstRank + (question.isRanking ? position : 0)});
    }
    std::erase_if(chosen,
                  [this](const RankedTopic& each) { return each.rank >= m_ranks || m_noAnswers.contains(each.key); });
    std::ranges::stable_sort(chosen, {}, &RankedTopic::rank);
    return chosen;
}

} // namespace fairteams
