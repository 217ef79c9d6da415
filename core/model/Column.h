#pragma once

#include <QString>

namespace fairteams {

/// Follows a column through renames. Never reused within a class.
enum class ColumnId : int { None = 0 };

/// How the cells of a column are read.
enum class ColumnKind {
    Text,     ///< Remarks, ids and timestamps, for which no rule is offered.
    Tag,      ///< A #tag of the typed list: its cells are tagValue or blank, and it is always mixed.
    Number,   ///< Numbers, times or grades, so it can be a rating.
    Names,    ///< People of the class.
    Category, ///< One value, which others share.
    YesOrNo,  ///< Only a yes counts.
    Several,  ///< Any number of values, of equal rank.
    Ranking,  ///< Values in order, the best first.
};

inline const QString tagValue = QStringLiteral("yes");

enum class SourceRole { Other, Name, FirstName, LastName, Email };

/// A column of the spreadsheet that a class came from.
struct SourceColumn {
    QString header;
    SourceRole role = SourceRole::Other;
    ColumnId column = ColumnId::None; ///< The one that holds its cells now, if any does.

    bool operator==(const SourceColumn&) const = default;
};

/// Something that is known of each person, beyond their name and email.
struct Column {
    QString name; ///< Each column of a class has another.
    ColumnKind kind = ColumnKind::Text;
    ColumnId id = ColumnId::None; ///< None until the column is part of a class.
    bool lowerIsBetter = false;
    bool onCards = false;
    bool shownToEveryone = false;
    bool hidden = false;         ///< Left out of the table.
    bool higherIsBetter = false; ///< Said outright, as of the times of a plank.
    bool kindIsChosen = false;   ///< By the user, so its cells no longer decide it.

    bool isTag() const { return kind == ColumnKind::Tag; }
    /// Numbers and other people's names are never for everyone's eyes.
    bool mayBeShown() const { return kind != ColumnKind::Number && kind != ColumnKind::Names; }
    /// Whether its cells are values that people share.
    bool holdsValues() const { return mayBeShown() && kind != ColumnKind::Text; }
    bool isShown() const { return shownToEveryone && mayBeShown(); }

    bool operator==(const Column&) const = default;
};

} // namespace fairteams
