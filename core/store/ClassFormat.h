#pragma once

#include "core/model/Class.h"

namespace fairteams {

// docs/class-file.md describes the format.
constexpr int classFormatVersion = 2;
inline const QString classFormatName = QStringLiteral("fairteams-class");
inline const QString classSuffix = QStringLiteral(".fairteams");

/// Refuses a class that decodeClass() would not read back, such as one past a limit.
Result<QByteArray> encodeClass(const Class& data);

/// Upgrades a file of an earlier version. Refuses a damaged file and one from a newer version, with the reason.
Result<Class> decodeClass(const QByteArray& bytes);

/// The version that a class file says it has; 0 if it is damaged.
int formatVersionOf(const QByteArray& bytes);

/// Whether the bytes are meant as a class file, whole or not, rather than as a list of people.
bool looksLikeClass(const QByteArray& bytes);

} // namespace fairteams
