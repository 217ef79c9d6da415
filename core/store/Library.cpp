#include "core/store/Library.h"

#include "core/base/Names.h"
#include "core/base/ReadFile.h"
#include "core/base/SafeWrite.h"
#include "core/base/Tr.h"
#include "core/read/Import.h"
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
    const QString stem = QDir(folder).absoluteFilePath(safeFileName(className));
    QString path = stem + classSuffix;
    const auto isTaken = [&] {
        return QFileInfo::exists(path) || QFileInfo::exists(previousCopyPath(path)) ||
               QFileInfo::exists(version1CopyPath(path)) || path.endsWith(version1CopySuffix);
    };
    for (int number = 2; isTaken(); ++number)
        path = stem + u' ' + QString::number(number) + classSuffix;
    return path;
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
    QFile::rename(previousCopyPath(path), previousCopyPath(renamed));
    QFile::rename(version1CopyPath(path), version1CopyPath(renamed));
    return renamed;
}

void sweepLibrary(const QString& folder)
{
    QDir library(folder);
    for (const QString& name : library.entryList(QDir::Files)) {
        if (const QString owner = ownerOfLeftover(name); !owner.isEmpty() && !library.exists(owner))
            library.remove(name);
    }
}

Result<Done> deleteLibrary(const QString& folder)
{
    // An empty path would mean the working folder.
    if (folder.isEmpty() || QDir(folder).removeRecursively())
        return Done{};
    return Problem{Tr::tr("Some files in “%1” could not be deleted. Delete that folder in your file manager.")
                       .arg(QDir::toNativeSeparators(folder))};
}

} // namespace fairteams
