#pragma once

#include "core/store/JsonField.h"

#include <QByteArray>

#include <vector>

namespace fairteams {

/// A run of saves by one start of the program to one file.
struct Sitting {
    QString token;    ///< Random: it tells nothing of the computer or the time.
    int lastSave = 0; ///< Saves are numbered through the life of the class.

    bool operator==(const Sitting&) const = default;
};

/// Which class a file holds, and which saves led to it. It tells the newer of two copies without a clock, and belongs
/// to the file, so that undo leaves it alone.
struct Lineage {
    QString classId;               ///< Lasts through renames and copies to other places. Empty in a file of version 1.
    std::vector<Sitting> sittings; ///< Oldest first, and only the latest.

    /// Whether the other's last save is one of those that led here. False if that is too long ago to tell.
    bool descendsFrom(const Lineage& other) const;
    /// After one more save to this path. A class that has no id gets one.
    Lineage savedTo(const QString& path) const;
    /// For a copy that was chosen over the other, so that it counts as the newer from now on.
    Lineage superseding(const Lineage& other) const;

    bool operator==(const Lineage&) const = default;
};

inline constexpr QStringView lineageKey = u"lineage";

Lineage decodeLineage(const JsonField& root);

/// That of a class file's bytes; none if they are damaged.
Lineage lineageOf(const QByteArray& bytes);

/// Adds it to what encodeClass() gave.
QByteArray withLineage(const QByteArray& bytes, const Lineage& lineage);

} // namespace fairteams
