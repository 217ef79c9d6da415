#include "core/store/ClassFile.h"

#include "core/base/ReadFile.h"
#include "core/base/SafeWrite.h"
#include "core/base/Tr.h"
#include "core/store/ClassFormat.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLockFile>

namespace fairteams {

namespace {

Revision revisionOfBytes(const QByteArray& bytes)
{
    return bytes.isEmpty() ? Revision() : QCryptographicHash::hash(bytes, QCryptographicHash::Sha256);
}

/// Whether two files differ in nothing but their lineage.
bool hasSameClass(const QByteArray& bytes, const QByteArray& other)
{
    const auto classPart = [](const QByteArray& file) {
        QJsonObject json = QJsonDocument::fromJson(file).object();
        json.remove(u"lineage");
        return json;
    };
    return classPart(bytes) == classPart(other);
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

Result<Done> keepPreviousCopy(const QString& path, const QByteArray& current)
{
    if (current.isEmpty() || isForeignFile(previousCopyPath(path)))
        return Done{};
    const Result<Done> kept = writeFile(previousCopyPath(path), current, {.like = path});
    if (kept)
        return Done{};
    // The user knows the class, and not its copy.
    return Problem{QString(kept.problem().text)
                       .replace(QDir::toNativeSeparators(previousCopyPath(path)), QDir::toNativeSeparators(path))};
}

} // namespace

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
    const Result<QByteArray> bytes = encodeClass(data, lineage ? *lineage : lineageOf(*current).savedTo(path));
    if (!bytes)
        return bytes.problems();
    if (!lineage && hasSameClass(*bytes, *current))
        return expected;
    if (const Result<Done> kept = keepPreviousCopy(path, *current); !kept)
        return kept.problems();
    if (const Result<Done> written = writeFile(path, *bytes, {.like = path}); !written)
        return written.problems();
    return revisionOfBytes(*bytes);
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

QString damagedCopyPath(const QString& path)
{
    return path + QStringLiteral(".damaged");
}

QStringList copiesOf(const QString& path)
{
    return {previousCopyPath(path), damagedCopyPath(path), version1CopyPath(path),
            previousCopyPath(version1CopyPath(path))};
}

bool isForeignFile(const QString& copy)
{
    const Result<QByteArray> bytes = readFile(copy);
    // What a failed disk left of one of ours still begins as it did.
    return QFileInfo::exists(copy) && !copy.endsWith(damagedCopyPath({})) &&
           (!bytes || !(looksLikeClass(*bytes) || bytes->startsWith("{\"")));
}

Result<Done> deleteClass(const QString& path)
{
    QStringList files = copiesOf(path);
    files.removeIf(isForeignFile);
    for (const QString& each : QStringList{path} + files) {
        QFile file(each);
        if (!file.exists())
            continue;
        if (!file.remove()) {
            return Problem{Tr::tr("“%1” could not be deleted (%2). Delete it in your file manager.")
                               .arg(QDir::toNativeSeparators(each), file.errorString())};
        }
    }
    return Done{};
}

} // namespace fairteams
