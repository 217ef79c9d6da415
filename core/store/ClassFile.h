#pragma once

#include "core/model/Class.h"
#include "core/store/ClassFormat.h"
#include "core/store/Lineage.h"

namespace fairteams {

/// Tells one content of a file from any other. Empty where no file can be read.
using Revision = QByteArray;

struct StoredClass {
    Class data;
    Revision revision;
    Lineage lineage;
};

/// Whether the file is meant as a class file, by its suffix or its content, even if it is damaged.
bool isClassFile(const QString& path);

/// Problems do not repeat the path.
Result<StoredClass> loadClass(const QString& path);

Revision revisionOf(const QString& path);

/// A new file is for its owner's eyes only, and one that exists keeps who may use it.
/// Saves provided that the file is still at the revision that was loaded or saved last:
/// what another window or the command line wrote in between is never overwritten. An empty revision makes a new file.
/// The content that is replaced becomes the previous copy. The file's own lineage goes on unless one is given.
Result<Revision> saveClass(const QString& path, const Class& data, const Revision& expected,
                           const std::optional<Lineage>& lineage = {});

/// Saves over whatever class is there. Refuses to replace a damaged or newer file, or one of another kind.
/// From then on the file is a class of its own, which no backup of another class matches.
Result<Revision> replaceClass(const QString& path, const Class& data);

/// Where the last good content before the current one is kept.
QString previousCopyPath(const QString& path);

inline const QString version1CopySuffix = QStringLiteral(".version-1") + classSuffix;

/// Where release 1.1 kept a file of version 1 that it saved over. It goes with its class.
QString version1CopyPath(const QString& path);

/// Where a restore puts a damaged file aside.
QString damagedCopyPath(const QString& path);

/// The copies that belong to a class file, whether they exist or not.
QStringList copiesOf(const QString& path);

/// Whether a file of the user's own happens to have the name of one of those.
bool isForeignFile(const QString& copy);

/// Removes the file and its copies.
Result<Done> deleteClass(const QString& path);

} // namespace fairteams
