#include "core/base/SafeWrite.h"

#include "core/base/Names.h"
#include "core/base/Tr.h"

#include <QDir>
#include <QRegularExpression>
#include <QSaveFile>

#ifdef Q_OS_UNIX
#include <QRandomGenerator>
#include <filesystem>
#include <unistd.h>
#endif

namespace fairteams {

namespace {

void setReaders(QFileDevice& file, const QString& path, const Readers& readers)
{
    const QFileInfo model(QFileInfo::exists(path) ? path : readers.like);
    if (!model.exists()) {
        if (!readers.like.isEmpty())
            file.setPermissions(QFile::ReadOwner | QFile::WriteOwner);
        return;
    }
    // Qt reports the rights of whoever asks as those of the "user", and would add them to the owner's.
    file.setPermissions(model.permissions() & ~(QFile::ReadUser | QFile::WriteUser | QFile::ExeUser));
#ifdef Q_OS_UNIX
    // The new file has the writer's group. Whoever is not in the old one may not give it that, and leaves it so.
    std::ignore = fchown(file.handle(), static_cast<uid_t>(-1), model.groupId());
#endif
}

/// The file is open without a buffer, so that a write which fails says why.
Result<Done> fillFile(QFileDevice& file, const QString& path, const ByteProducer& produce, const Readers& readers)
{
    setReaders(file, path, readers);
    return produce([&](const QByteArray& bytes) -> Result<Done> {
        // A write that is cut short tells nothing, but the next one does.
        for (QByteArrayView rest = bytes; !rest.isEmpty();) {
            const qint64 written = file.write(rest.data(), rest.size());
            if (written <= 0)
                return failedWrite(path, file.errorString());
            rest = rest.sliced(written);
        }
        return Done{};
    });
}

Result<Done> writeThrough(QSaveFile& file, const ByteProducer& produce, const Readers& readers)
{
    const QString path = file.fileName();
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered)) {
#ifdef Q_OS_LINUX
        // QSaveFile starts with a file that has no name, which a Windows share refuses in a way that Qt does not
        // expect.
        if (file.error() == QFile::OpenError && QFileInfo(QFileInfo(path).path()).isWritable())
            return writeBesideAndRename(path, produce, readers);
#endif
        return failedWrite(path, file.errorString());
    }
    // commit() alone can report success after a failed write, and put a truncated file in place (QTBUG-132332).
    if (Result<Done> filled = fillFile(file, path, produce, readers); !filled || file.commit())
        return filled;
    if (file.error() != QFile::RenameError)
        return failedWrite(path, file.errorString());
    return Problem{
        Tr::tr(
            "“%1” could not be replaced (%2). If it is open in another program, such as Excel, close it there. Or choose another name.")
            .arg(QDir::toNativeSeparators(path), file.errorString())};
}

} // namespace

Problem failedWrite(const QString& path, const QString& cause)
{
    return {Tr::tr("“%1” could not be written (%2). Check that the disk is connected, has room and allows writing, "
                   "or choose another place.")
                .arg(QDir::toNativeSeparators(path), cause)};
}

#ifdef Q_OS_LINUX
Result<Done> writeBesideAndRename(const QString& path, const ByteProducer& produce, const Readers& readers)
{
    const QString target = QFileInfo::exists(path) ? QFileInfo(path).canonicalFilePath() : path;
    QFile file(target + u'.' + QString::number(QRandomGenerator::system()->generate(), 36));
    if (!file.open(QIODevice::WriteOnly | QIODevice::NewOnly | QIODevice::Unbuffered))
        return failedWrite(path, file.errorString());
    Result<Done> written = fillFile(file, path, produce, readers);
    std::error_code error;
    if (written && fsync(file.handle()) != 0)
        error.assign(errno, std::generic_category());
    file.close();
    if (written && !error)
        std::filesystem::rename(file.filesystemFileName(), QFile(target).filesystemFileName(), error);
    if (written && !error)
        return written;
    file.remove();
    return error ? failedWrite(path, QString::fromStdString(error.message())) : written;
}
#endif

Result<Done> writeFile(const QString& path, const QByteArray& bytes, const Readers& readers)
{
    return streamToFile(
        path, [&](const ByteSink& write) { return write(bytes); }, readers, Attempts::Several);
}

Result<Done> streamToFile(const QString& path, const ByteProducer& produce, const Readers& readers, Attempts attempts,
                          const Pause& pause)
{
    if (const QFileInfo target(path); target.exists() && !target.isFile())
        return failedWrite(path, Tr::tr("it is a folder or a device"));
    constexpr int longestPauseMs = 800;
    for (int pauseMs = 50;; pauseMs *= 2) {
        QSaveFile file(path);
        Result<Done> written = writeThrough(file, produce, readers);
        // On Windows the last step, the rename, fails while a sync client or a virus scanner has the file open.
        if (written || attempts == Attempts::One || file.error() != QFile::RenameError || pauseMs > longestPauseMs)
            return written;
        pause(pauseMs);
    }
}

Result<Done> writeFiles(const QStringList& paths, const QByteArrayList& contents)
{
    for (int file = 0; file < count(paths); ++file) {
        if (Result<Done> written = writeFile(paths[file], contents[file]); !written)
            return written;
    }
    return Done{};
}

QString safeFileName(const QString& text)
{
    static const QRegularExpression forbidden(QStringLiteral(R"([<>:"/\\|?*])"));
    static const QRegularExpression looseEnds(QStringLiteral("^[-. ]+|[-. ]+$"));
    static const QRegularExpression device(QStringLiteral(R"(^(con|prn|aux|nul|com\d|lpt\d) *(\.|$))"),
                                           QRegularExpression::CaseInsensitiveOption);
    // At three bytes each, this many leave room for suffixes within the usual 255 bytes.
    constexpr int mostCharacters = 60;
    QString name = tidied(text).replace(forbidden, QStringLiteral("-")).left(mostCharacters);
    if (!name.isEmpty() && name.back().isHighSurrogate())
        name.chop(1);
    name.remove(looseEnds);
    if (device.match(name).hasMatch())
        name.prepend(u'_');
    return name.isEmpty() ? Tr::tr("Teams") : name;
}

} // namespace fairteams
