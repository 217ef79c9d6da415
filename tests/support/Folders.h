#pragma once

#include <QDirIterator>
#include <QFile>

namespace fairteams::testing {

/// Empty if the file is missing.
inline QByteArray bytesOfFile(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// Writes a file the way another program would, and gives its path.
inline QString putFile(const QString& path, const QByteArray& bytes)
{
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal("Cannot write %s", qPrintable(path));
    return path;
}

/// The relative paths of all files below a folder, hidden ones too, sorted.
inline QStringList filesBelow(const QString& folder)
{
    QStringList paths;
    for (QDirIterator each(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); each.hasNext();)
        paths += QDir(folder).relativeFilePath(each.next());
    paths.sort();
    return paths;
}

} // namespace fairteams::testing
