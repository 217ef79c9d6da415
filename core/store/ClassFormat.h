#pragma once

#include "core/model/Class.h"
#include "core/store/Lineage.h"

namespace fairteams {

// docs/class-file.md describes the format.
constexpr int classFormatVersion = 3;
inline const QString classFormatName = QStringLiteral("fairteams-class");
inline const QString classSuffix = QStringLiteral(".fairteams");

/// Refuses a class that decodeClass() would not read back, such as one past a limit.
Result<QByteArray> encodeClass(const Class& whole, const Lineage& lineage = {});

/// Upgrades a file of an earlier version. Refuses a damaged file and one from a newer version, with the reason.
Result<Class> decodeClass(const QByteArray& bytes);

/// That of a class file's bytes. A file without one, as of version 1, gets one that its bytes decide, so that all its
/// copies are known as one class.
Lineage lineageOf(const QByteArray& bytes);

/// Whether the bytes are meant as a class file, whole or not, rather than as a list of people.
bool looksLikeClass(const QByteArray& bytes);

} // namespace fairteams
