#pragma once

#include "core/base/Problem.h"

#include <QDateTime>
#include <QStringList>

#include <functional>

namespace fairteams {

/// A class that has changed in both places.
struct Conflict {
    QString name;
    QDateTime incomingSaved;
    QDateTime presentSaved;
};

enum class Winner { Incoming, Present, Neither };

using ConflictJudge = std::function<Winner(const Conflict&)>;

/// The names of the classes, by what became of them.
struct Carried {
    QStringList updated = {}; ///< New at the target, or newer than what was there.
    QStringList same = {};
    QStringList older = {};   ///< The target's own is newer, or was chosen.
    QStringList skipped = {}; ///< Both have changed, and neither was chosen.
    QStringList copies = {};  ///< The names under which the losers of conflicts are kept.
    Problems problems = {};
};

/// Makes the target folder hold the newer copy of each of these classes. The files themselves are only read. Classes
/// are matched by their id or, where one has none yet, by name.
Carried carryClasses(const QStringList& files, const QString& folder, const ConflictJudge& judge);

/// What happened, in whole sentences.
QString describe(const Carried& carried);

} // namespace fairteams
