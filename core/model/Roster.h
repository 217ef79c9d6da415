#pragma once

#include "core/model/Marks.h"
#include "core/model/Person.h"
#include "core/model/Rating.h"

#include <QMap>
#include <QStringList>

#include <optional>
#include <unordered_map>

namespace fairteams {

/// A person as one activity sees them. Their attendance is that for the activity.
struct Participant : Person {
    std::optional<Rating> rating = {};
    QString unreadRating = {}; ///< Their cell in the rating's column, while that is no rating. It blocks the draw.
    bool leader = false;
    QString mark = {}; ///< That cell, where it says more than the rating does: "6:45", or "abs".

    /// Their mark as a card shows it.
    QString markText() const { return rating && mark.isEmpty() ? toDisplayText(*rating) : mark; }

    bool operator==(const Participant&) const = default;
};

/// The cell as it stands beside a name, where a tick shows as the name of its column.
QString cellText(const Person& person, const Column& column);

/// The person's cells in these columns, to stand beside their name. A tag, or a lone "yes", reads as the column's name.
QString cellsText(const Person& person, const std::vector<Column>& columns);

/// The people of a class as one activity sees them.
struct Roster {
    std::vector<Participant> people;
    std::vector<Column> columns; ///< All but the rating.

    QString ratingName = {};    ///< The name of the activity's rating column; empty if it has none.
    bool lowerIsBetter = false; ///< What the class says of that column, or else what its marks do.
    MarkKind markKind = MarkKind::Number;

    /// Searches the list; use RosterIndex for many look-ups.
    const Participant* find(PersonId id) const;
    Participant* find(PersonId id);
    /// Matches whatever the case.
    const Column* column(const QString& name) const;
    const Column* column(ColumnId id) const;
    int presentCount() const;
    /// Whether anyone who is present has a rating.
    bool hasRatings() const;

    bool operator==(const Roster&) const = default;
};

/// Finds people by id in constant time. The roster must outlive it, unchanged.
class RosterIndex
{
public:
    explicit RosterIndex(const Roster& roster);

    /// The position in the roster, or -1.
    int position(PersonId id) const;
    const Participant* find(PersonId id) const;
    bool isPresent(PersonId id) const;

    /// The name that tells someone on the roster from their namesakes: "Sam Lee (Sales)" where a column that everyone
    /// may see does that, and else "Sam Lee (2)".
    QString nameOf(PersonId id) const;
    QStringList names(const People& people) const;

    /// Those that everyone may see.
    const std::vector<Column>& shownColumns() const { return m_shownColumns; }

private:
    const Roster* m_roster;
    std::unordered_map<PersonId, int> m_positions;
    std::vector<Column> m_shownColumns;
    mutable std::optional<std::unordered_map<PersonId, QString>> m_namesakes; ///< Found when first needed.
};

/// What is wrong with one person's name or rating, if anything.
std::optional<QString> faultOf(const QString& name, const QString& unreadRating = {});

inline std::optional<QString> faultOf(const Participant& person)
{
    return faultOf(person.name, person.unreadRating);
}

} // namespace fairteams
