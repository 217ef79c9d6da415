#pragma once

#include "core/model/Column.h"
#include "core/model/Rating.h"

#include <QMap>
#include <QStringList>

#include <optional>
#include <unordered_map>

namespace fairteams {

/// Follows a person through renames. Never reused within a class.
enum class PersonId : int { None = 0 };

using People = std::vector<PersonId>;

struct Person {
    PersonId id = PersonId::None;
    QString name = {};
    std::optional<Rating> rating = {};
    QString unreadRating = {}; ///< What was typed as the rating, while it is not one. It blocks the draw.
    bool leader = false;
    bool absent = false; ///< Takes no part in a draw.
    QString email = {};
    QMap<QString, QString> cells = {}; ///< By column name; blank cells are left out.
    bool notPlaying = false; ///< With `absent`: they are here all the same, perhaps injured or as the referee.

    bool operator==(const Person&) const = default;
};

/// People with all that one activity, or one file, says of them.
struct Roster {
    std::vector<Person> people;
    std::vector<Column> columns; ///< All but the rating.
    int nextId = 1;
    QString ratingName = {};    ///< The header of the column that the ratings came from; empty for a typed list.
    bool lowerIsBetter = false; ///< What the class says of that column.

    /// Appends the person under a new id.
    PersonId add(Person person);
    /// Searches the list; use RosterIndex for many look-ups.
    const Person* find(PersonId id) const;
    Person* find(PersonId id);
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
    const Person* find(PersonId id) const;
    bool isPresent(PersonId id) const;
    QStringList names(const People& people) const;

private:
    const Roster* m_roster;
    std::unordered_map<PersonId, int> m_positions;
};

/// What is wrong with one person's name or rating, if anything.
std::optional<QString> faultOf(const Person& person);

} // namespace fairteams
