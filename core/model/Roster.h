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

enum class Attendance {
    Here,
    NotPlaying, ///< Here all the same, perhaps injured or as the referee.
    Absent,
    Elsewhere, ///< Absent from one activity only. A class never says this of a member.
};

/// A name as a file gave it, in two columns. Ask partsOf(), since the name may have been changed since.
struct NameParts {
    QString first = {};
    QString last = {}; ///< Without a "van der" that had a column of its own.

    bool operator==(const NameParts&) const = default;
};

struct Participant {
    PersonId id = PersonId::None;
    QString name = {};
    std::optional<Rating> rating = {};
    QString unreadRating = {}; ///< What was typed as the rating, while it is not one. It blocks the draw.
    bool leader = false;
    bool absent = false; ///< Takes no part in a draw.
    QString email = {};
    QMap<QString, QString> cells = {};       ///< By column name; blank cells are left out.
    Attendance absence = Attendance::Absent; ///< Why they take no part, while they are `absent`.
    NameParts nameParts = {};

    Attendance attendance() const { return absent ? absence : Attendance::Here; }
    void setAttendance(Attendance now)
    {
        absent = now != Attendance::Here;
        absence = absent ? now : Attendance::Absent;
    }

    bool operator==(const Participant&) const = default;
};

/// The person's cells in these columns, to stand beside their name. A tag, or a lone "yes", reads as the column's name.
QString cellsText(const Participant& person, const std::vector<Column>& columns);

/// People with all that one activity, or one file, says of them.
struct Roster {
    std::vector<Participant> people;
    std::vector<Column> columns; ///< All but the rating.
    int nextId = 1;
    QString ratingName = {};    ///< The header of the column that the ratings came from; empty for a typed list.
    bool lowerIsBetter = false; ///< What the class says of that column.

    /// Appends the person under a new id.
    PersonId add(Participant person);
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
std::optional<QString> faultOf(const Participant& person);

} // namespace fairteams
