#pragma once

#include "core/model/Roster.h"
#include <algorithm>

namespace fairteams {

/// What a line or a row says of one person. Who that is in a class is for an edit to find out.
struct ImportedRow {
    QString name = {};
    std::optional<Rating> rating = {};
    QString unreadRating = {}; ///< What stands for the rating, while it is not one.
    bool leader = false;
    bool absent = false;
    QString email = {};
    QMap<QString, QString> cells = {}; ///< By column name; blank cells are left out.
    NameParts nameParts = {};
    QString mark = {}; ///< As in a Participant.

    /// The rating as a class stores it.
    QString ratingCell() const { return ratingCellOf(*this); }

    bool operator==(const ImportedRow&) const = default;
};

inline std::optional<QString> faultOf(const ImportedRow& row)
{
    return faultOf(row.name, row.unreadRating);
}

/// People as a list or a file gives them. Neither they nor their columns have ids.
struct ImportedTable {
    std::vector<ImportedRow> people = {};
    std::vector<Column> columns = {}; ///< All but the rating.
    QString ratingName = {};          ///< The header over the ratings; empty where they have none of their own.

    int presentCount() const { return static_cast<int>(std::ranges::count(people, false, &ImportedRow::absent)); }

    bool operator==(const ImportedTable&) const = default;
};

/// The teams that a table's people have.
struct ImportedTeams {
    QStringList names = {};
    /// For each round, the place of each person: a position among the names, benchPlace or noPlace.
    std::vector<std::vector<int>> rounds = {};
    QStringList rooms = {}; ///< By team, where the text says so, as are the colours' words.
    QStringList colours = {};
    QString column = {};   ///< The one that they were read from, if it is also among the table's.
    QStringList tags = {}; ///< Those that stand for these teams until they are adopted.

    bool operator==(const ImportedTeams&) const = default;
};

} // namespace fairteams
