#pragma once

#include <QByteArray>

#include <QString>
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
    static constexpr int mostSittings = 400;
    static constexpr int mostSaves = 2'000'000'000;

    QString classId;               ///< Lasts through renames and copies to other places.
    std::vector<Sitting> sittings; ///< Oldest first, and only the latest.

    /// For a file that has none: an id and a first save that the same bytes give anywhere.
    static Lineage ofBytes(const QByteArray& bytes);
    /// Whether it is one of those, and has never been saved.
    bool isMadeUp() const { return sittings.size() == 1 && sittings.front().token == classId; }
    /// Whether the other's last save is one of those that led here. False if that is too long ago to tell.
    bool descendsFrom(const Lineage& other) const;
    /// After one more save to this path. A class that has no id gets one.
    Lineage savedTo(const QString& path) const;
    /// For a copy that was chosen over the other, so that it counts as the newer from now on.
    Lineage superseding(const Lineage& other) const;

    bool operator==(const Lineage&) const = default;
};

} // namespace fairteams
