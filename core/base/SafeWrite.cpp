#include "core/base/SafeWrite.h"

#include "core/base/Names.h"
#include "core/base/Tr.h"

#include <QDir>
#include <QRegularExpression>
#include <QSaveFile>

#ifdef Q_OS_UNIX
#include <unistd.h>
#endif

namespace fairteams {

namespace {

void setReaders(QSaveFile& file, const Readers& readers)
{
    const QFileInfo model(QFileInfo::exists(file.fileName()) ? file.fileName() : readers.like);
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

Result<Done> writeThrough(QSaveFile& file, const ByteProducer& produce, const Readers& readers)
{
    const auto checked = [&](bool done) {
        return done ? Result<Done>(Done{}) : failedWrite(file.fileName(), file.errorString());
    };
    if (!file.open(QIODevice::WriteOnly))
        return checked(false);
    setReaders(file, readers);
    // commit() alone can report success after a failed write, and put a truncated file in place (QTBUG-132332).
    Result<Done> produced =
        produce([&](const QByteArray& bytes) { return checked(file.write(bytes) == bytes.size()); });
    if (!produced)
        return produced;
    if (!file.flush())
        return checked(false);
    return checked(file.commit());
}

} // namespace

Problem failedWrite(const QString& path, const QString& cause)
{
    return {Tr::tr("“%1” could not be written (%2). Check that the disk is connected, has room and allows writing, "
                   "or choose another place.")
                .arg(QDir::toNativeSeparators(path), cause)};
}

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
