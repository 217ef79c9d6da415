#pragma once

#include "core/store/ClassFile.h"
#include <QStringList>

namespace fairteams {

/// How a class in one folder stands to its twin in another.
enum class Twin {
    Missing,
    Damaged,
    Same,
    Older,   ///< The class has all that the twin has, and more.
    Newer,   ///< The other way round.
    Changed, ///< Both have changes of their own.
};

struct ClassPair {
    QString name;
    StoredClass source;
    Twin state = Twin::Missing;
    QString twinPath = {};
    StoredClass twin = {}; ///< Unless it is missing or damaged.
};

struct Comparison {
    std::vector<ClassPair> pairs;
    Problems problems; ///< One for each class that cannot be read, or whose twin is from a later version.
};

/// Finds for each class in `from` its twin in `to`: by id, or by name where a file has no id that can be read. No twin
/// is matched twice. It only reads.
Comparison compareFolders(const QString& from, const QString& to);

/// The names of the classes, by what became of them.
struct Carried {
    QStringList copied = {};
    QStringList same = {};
    QStringList newerThere = {}; ///< Not copied, since the backup's is newer.
    QStringList setAside = {};   ///< The names under which twins with changes of their own are kept.
    Problems problems = {};
};

/// Puts these classes into the folder, in the place of their twins. A twin with changes of its own is kept as another
/// class, and a damaged one under its damagedCopyPath().
Carried copyClasses(const std::vector<ClassPair>& pairs, const QString& folder);

/// Copies all classes, but for those whose backup is newer.
Carried backUp(const QString& library, const QString& backupFolder);

/// What happened, in whole sentences.
QString describe(const Carried& carried);

} // namespace fairteams
