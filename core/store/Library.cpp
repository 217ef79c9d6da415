#include "core/store/Library.h"

#include "core/base/Names.h"
#include "core/base/ReadFile.h"
#include "core/base/SafeWrite.h"
#include "core/base/Tr.h"
#include "core/store/ClassFile.h"
#include "core/store/ClassFormat.h"

#include <QDir>
#include <QJsonDocument>

#include <algorithm>

namespace fairteams {

namespace {

QString listedName(const QFileInfo& file)
{
    const Result<QByteArray> bytes = readFile(file.filePath());
    const QString name = bytes ? QJsonDocument::fromJson(*bytes)["name"].toString() : QString();
    return name.isEmpty() ? file.completeBaseName() : name;
}

} // namespace

std::vector<LibraryEntry> listLibrary(const QString& folder)
{
    const QFileInfoList files = QDir(folder).entryInfoList({u'*' + classSuffix}, QDir::Files, QDir::Name);
    std::vector<LibraryEntry> entries;
    entries.reserve(files.size());
    for (const QFileInfo& file : files) {
        if (!file.fileName().endsWith(version1CopySuffix))
            entries.push_back({listedName(file), file.absoluteFilePath()});
    }
    std::ranges::stable_sort(entries, {}, [](const LibraryEntry& entry) { return sortKey(entry.name); });
    return entries;
}

bool isInLibrary(const QString& folder, const QString& path)
{
    return !path.isEmpty() && QFileInfo(path).absolutePath() == QDir(folder).absolutePath();
}

QString freeClassPath(const QString& folder, const QString& className)
{
    const auto pathOf = [&](const QString& stem) { return QDir(folder).absoluteFilePath(stem + classSuffix); };
    const auto isTaken = [&](const QString& stem) {
        const auto exists = [](const QString& path) { return QFileInfo::exists(path); };
        return exists(pathOf(stem)) || std::ranges::any_of(copiesOf(pathOf(stem)), exists) ||
               pathOf(stem).endsWith(version1CopySuffix);
    };
    return pathOf(freeName(safeFileName(className), isTaken));
}

Result<Done> makeLibrary(const QString& folder)
{
    if (!QDir().mkpath(folder))
        return failedWrite(folder, Tr::tr("the folder cannot be made"));
    QFile::setPermissions(folder,
                          QFile::permissions(folder) & (QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner));
    return Done{};
}

Result<QString> newLibraryPath(const QString& folder, const QString& className)
{
    if (const Result<Done> made = makeLibrary(folder); !made)
        return made.problems();
    return freeClassPath(folder, className);
}

QString renameInLibrary(const QString& path, const QString& className)
{
    const QFileInfo file(path);
    if (file.completeBaseName().compare(safeFileName(className), Qt::CaseInsensitive) == 0)
        return path;
    const QString renamed = freeClassPath(file.path(), className);
    if (!QFile::rename(path, renamed))
        return path;
    const QStringList copies = copiesOf(path);
    for (int copy = 0; copy < count(copies); ++copy) {
        if (!isForeignFile(copies[copy]))
            QFile::rename(copies[copy], copiesOf(renamed)[copy]);
    }
    return renamed;
}

Result<Done> deleteLibrary(const QString& folder)
{
    // An empty path would mean the working folder.
    const QDir library(folder);
    if (folder.isEmpty() || !library.exists())
        return Done{};
    // A copy may have outlived its class.
    for (const QString& name : library.entryList({u'*' + classSuffix + u'*'}, QDir::Files)) {
        const QString owner = name.left(name.lastIndexOf(classSuffix, -1, Qt::CaseInsensitive) + classSuffix.size());
        if (Result<Done> deleted = deleteClass(library.filePath(owner)); !deleted)
            return deleted;
    }
    if (QDir().rmdir(folder))
        return Done{};
    return Problem{Tr::tr("The classes are deleted. “%1” also holds other files, which were left as they are.")
                       .arg(QDir::toNativeSeparators(folder))};
}

} // namespace fairteams
