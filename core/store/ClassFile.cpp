#include "core/store/ClassFile.h"

#include "core/base/ReadFile.h"
#include "core/base/SafeWrite.h"
#include "core/base/Tr.h"
#include "core/read/Import.h"
#include "core/store/ClassFormat.h"

#include <QCryptographicHash>
#include <QDir>
#include <QLockFile>
#include <QRegularExpression>

namespace fairteams {

namespace {

Revision revisionOfBytes(const QByteArray& bytes)
{
    return bytes.isEmpty() ? Revision() : QCryptographicHash::hash(bytes, QCryptographicHash::Sha256);
}

Result<Done> takeLock(QLockFile& lock, const QString& path)
{
    using namespace std::chrono_literals;
    // A running writer holds its lock file open, so only one that a crash left is ever removed as stale.
    lock.setStaleLockTime(1s);
    if (lock.tryLock(4s))
        return Done{};
    return failedWrite(path, lock.error() == QLockFile::LockFailedError
                                 ? Tr::tr("another program is saving it")
                                 : Tr::tr("its folder is missing, full or read-only"));
}

Result<Done> keepPreviousCopy(const QString& path, const QByteArray& current, const QByteArray& next)
{
    if (current.isEmpty() || current == next)
        return Done{};
    return writeFile(previousCopyPath(path), current, Readers::OwnerOnly);
}

/// Another computer may still run release 1, which cannot open what is saved now. A copy that is there may have been
/// worked on since, so it stays.
Result<Done> keepVersion1Copy(const QString& path, const QByteArray& current)
{
    if (QFileInfo::exists(version1CopyPath(path)) || formatVersionOf(current) != 1)
        return Done{};
    return writeFile(version1CopyPath(path), current, Readers::OwnerOnly);
}

/// What a crash or a pulled stick left of earlier saves. Only the holder of the lock writes such files.
void removeLeftovers(const QString& path)
{
    QDir folder = QFileInfo(path).dir();
    for (const QString& name : folder.entryList({u'*' + classSuffix + QStringLiteral(".*")}, QDir::Files)) {
        if (ownerOfLeftover(name) == QFileInfo(path).fileName())
            folder.remove(name);
    }
}

} // namespace

QString ownerOfLeftover(const QString& fileName)
{
    // QSaveFile adds six letters of random case. A user's own ending, such as .backup or .Backup, is left alone.
    static const QRegularExpression leftover(
        QStringLiteral(R"(^(.+\.fairteams)(\.bak)?\.(?![A-Z]?[a-z]+$|[A-Z]+$)[A-Za-z]{6}$)"));
    return leftover.match(fileName).captured(1);
}

bool isClassFile(const QString& path)
{
    if (path.endsWith(classSuffix, Qt::CaseInsensitive))
        return true;
    // Reading would use up a pipe.
    if (!QFileInfo(path).isFile())
        return false;
    const Result<QByteArray> bytes = readFile(path);
    return bytes && looksLikeClass(*bytes);
}

Result<StoredClass> loadClass(const QString& path)
{
    const Result<QByteArray> bytes = readFile(path);
    if (!bytes)
        return bytes.problems();
    Result<Class> data = decodeClass(*bytes);
    if (!data)
        return data.problems();
    return StoredClass{std::move(*data), revisionOfBytes(*bytes), lineageOf(*bytes)};
}

Revision revisionOf(const QString& path)
{
    const Result<QByteArray> bytes = readFile(path);
    return bytes ? revisionOfBytes(*bytes) : Revision();
}

Result<Revision> saveClass(const QString& path, const Class& data, const Revision& expected,
                           const std::optional<Lineage>& lineage)
{
    const Result<QByteArray> content = encodeClass(data);
    if (!content)
        return content.problems();
    QLockFile lock(path + QStringLiteral(".lock"));
    if (const Result<Done> locked = takeLock(lock, path); !locked)
        return locked.problems();
    const Result<QByteArray> current = QFileInfo(path).isFile() ? readFile(path) : QByteArray();
    if (!current)
        return failedWrite(path, current.problem().text);
    if (revisionOfBytes(*current) != expected) {
        return Problem{Tr::tr("“%1” was changed or removed by another window or program, so it was left as it is.")
                           .arg(QDir::toNativeSeparators(path))};
    }
    removeLeftovers(path);
    const Lineage before = lineageOf(*current);
    if (!lineage && withLineage(*content, before) == *current)
        return expected;
    const QByteArray bytes = withLineage(*content, lineage ? *lineage : before.savedTo(path));
    if (const Result<Done> kept = keepVersion1Copy(path, *current); !kept)
        return kept.problems();
    if (const Result<Done> kept = keepPreviousCopy(path, *current, bytes); !kept)
        return kept.problems();
    if (const Result<Done> written = writeFile(path, bytes, Readers::OwnerOnly); !written)
        return written.problems();
    return revisionOfBytes(bytes);
}

Result<Revision> replaceClass(const QString& path, const Class& data)
{
    const Lineage lineage = Lineage().savedTo(path);
    if (const QFileInfo file(path); !file.isFile() || file.size() == 0)
        return saveClass(path, data, {}, lineage);
    const Result<StoredClass> current = loadClass(path);
    if (!current) {
        return Problem{
            Tr::tr("“%1” is not a class that can be opened, so it is not overwritten. Choose another name. %2")
                .arg(QDir::toNativeSeparators(path), current.problem().text)};
    }
    return saveClass(path, data, current->revision, lineage);
}

QString previousCopyPath(const QString& path)
{
    return path + QStringLiteral(".bak");
}

QString version1CopyPath(const QString& path)
{
    return (path.endsWith(classSuffix, Qt::CaseInsensitive) ? path.chopped(classSuffix.size()) : path) +
           version1CopySuffix;
}

Result<Done> deleteClass(const QString& path)
{
    for (const QString& each :
         {path, previousCopyPath(path), version1CopyPath(path), previousCopyPath(version1CopyPath(path))}) {
        if (QFile file(each); file.exists() && !file.remove()) {
            return Problem{Tr::tr("“%1” could not be deleted (%2). Delete it in your file manager.")
                               .arg(QDir::toNativeSeparators(each), file.errorString())};
        }
    }
    return Done{};
}

} // namespace fairteams
