#pragma once

#include "core/base/Problem.h"

#include <QByteArray>
#include <QHash>

#include <memory>

struct zip;

namespace fairteams {

/// A zip archive in memory. All reads together stay within the limit for unpacked bytes, whatever sizes it claims.
class ZipArchive
{
public:
    static Result<ZipArchive> open(const QByteArray& bytes);

    /// Neither case nor the kind of slash matters in a path.
    bool contains(const QString& path) const;
    /// A part that is missing counts as damage.
    Result<QByteArray> read(const QString& path);

private:
    ZipArchive() = default;

    QByteArray m_bytes;
    std::shared_ptr<zip> m_zip;
    QHash<QString, quint64> m_parts;
    qint64 m_unpacked = 0;
};

Problem damagedWorkbook();
Problem lockedWorkbook();

} // namespace fairteams
