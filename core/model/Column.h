#pragma once

#include <QString>

namespace fairteams {

/// Follows a column through renames. Never reused within a class.
enum class ColumnId : int { None = 0 };

enum class ColumnKind {
    Text,
    Tag,    ///< A #tag of the typed list: its cells are tagValue or blank, and it is always mixed.
    Number, ///< Most of its cells are numbers, times or grades, so it can be a rating.
    Names,  ///< Most of its cells name people of the class.
};

inline const QString tagValue = QStringLiteral("yes");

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
    bool mayBeShown() const { return kind == ColumnKind::Text || kind == ColumnKind::Tag; }
    bool isShown() const { return shownToEveryone && mayBeShown(); }

    bool operator==(const Column&) const = default;
};

} // namespace fairteams
