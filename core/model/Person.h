#pragma once

#include "core/model/Column.h"
#include <QMap>
#include <QString>
#include <vector>

namespace fairteams {

/// Follows a person through renames. Never reused within a class.
enum class PersonId : int { None = 0 };

using People = std::vector<PersonId>;

enum class Attendance {
    Here,
    NotPlaying, ///< Here all the same, perhaps injured or as the referee.
    Absent,
    Elsewhere, ///< Absent from one activity only. Only that activity's view says this of someone.
};

/// A name as a file gave it, in two columns. Ask partsOf(), since the name may have been changed since.
struct NameParts {
    QString first = {};
    QString last = {}; ///< Without a "van der" that had a column of its own.

    bool operator==(const NameParts&) const = default;
};

struct Person {
    PersonId id = PersonId::None;
    QString name = {};
    QString email = {};
    Attendance attendance = Attendance::Here;
    QMap<ColumnId, QString> cells = {}; ///< As typed; blank cells are left out.
    NameParts nameParts = {};
    /// By header: the cells of their spreadsheet that nothing else holds as written. Under a blank header stands the
    /// name that they were read as, if that is written differently.
    QMap<QString, QString> sourceCells = {};

    /// Takes no part in a draw.
    bool isOut() const { return attendance != Attendance::Here; }

    void setCell(ColumnId column, const QString& text)
    {
        if (text.isEmpty())
            cells.remove(column);
        else
            cells.insert(column, text);
    }

    bool operator==(const Person&) const = default;
};

} // namespace fairteams
