#pragma once

#include "core/base/Problem.h"

namespace fairteams {

/// A class in the user's data folder.
struct LibraryEntry {
    QString name; ///< The file's name where the class's own cannot be read.
    QString path;
};

/// A-Z, damaged files included, and copies of version 1 left out.
std::vector<LibraryEntry> listLibrary(const QString& folder);

bool isInLibrary(const QString& folder, const QString& path);

/// A path in any folder, named after the class, that no file has.
QString freeClassPath(const QString& folder, const QString& className);

/// Makes the folder if need be, for its owner only.
Result<Done> makeLibrary(const QString& folder);

/// The same, and gives a free path in it.
Result<QString> newLibraryPath(const QString& folder, const QString& className);

/// Names the file and its copies after the class, and gives the path. A file that cannot be renamed stays
/// where it is, which does no harm, as the name that is shown is inside it.
QString renameInLibrary(const QString& path, const QString& className);

/// Removes the classes with their copies, and the folder if nothing else is in it.
Result<Done> deleteLibrary(const QString& folder);

} // namespace fairteams
