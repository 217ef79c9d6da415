#pragma once

#include "core/cells/GoalColumns.h"

namespace fairteams {

/// The ratings as a draw counts them: turned round where lower is better, and with a stand-in where there is none.
class Strengths
{
public:
    Strengths(const Roster& roster, Unrated unrated);

    Rating of(const Participant& person) const;
    /// Where lower is better: the rating that counts as this strength.
    std::optional<Rating> turnedBack(Rating strength) const
    {
        return m_mirror ? std::optional(Rating{m_mirror->milli - strength.milli}) : std::nullopt;
    }
    Rating standIn() const { return m_standIn; }
    MarkKind kind() const { return m_kind; }
    /// A strength as the mark that it stands for, in the language of the column.
    QString asMark(Rating strength) const { return figureText(turnedBack(strength).value_or(strength), m_kind); }

private:
    MarkKind m_kind;
    std::optional<Rating> m_mirror; ///< The highest rating plus the lowest, where lower is better.
    Rating m_standIn;
};

/// A cell as a number in thousandths. Unlike a rating it may be negative, or as large as a thousand million.
std::optional<qint64> numberIn(const QString& cell);

/// A column to even out, over those who are present. A cell without a number counts as the average.
struct NumberColumn {
    std::vector<qint64> values; ///< By position in the roster, in thousandths.
    double deviation = 0;       ///< The standard deviation, in thousandths.
    int numbers = 0;            ///< The cells that hold one.
    People unread = {};         ///< Those whose cell holds something else.
};

NumberColumn readNumbers(const GoalColumn& column, const Roster& roster);

} // namespace fairteams
