#include "core/base/ReadFile.h"

#include "core/base/Limits.h"
#include "core/base/Tr.h"

#include <QFile>
#include <QFileInfo>

namespace fairteams {

namespace {

Problem unreadableFile(const QIODevice& device)
{
    return {Tr::tr("This file cannot be read (%1). Close it in other programs, and check that you may open it.")
                .arg(device.errorString())};
}

} // namespace

Result<QByteArray> readFile(const QString& path)
{
    const QFileInfo info(path);
    if (info.isDir())
        return Problem{Tr::tr("This is a folder. Choose a file inside it.")};
    if (!info.exists())
        return Problem{Tr::tr("There is no such file. Check its name and folder.")};
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return unreadableFile(file);
    return readFile(file);
}

Result<QByteArray> readFile(QIODevice& device)
{
    constexpr qint64 blockSize = 65'536;
    QByteArray bytes;
    QByteArray block(blockSize, Qt::Uninitialized);
    while (const qint64 got = device.read(block.data(), blockSize)) {
        if (got < 0)
            return unreadableFile(device);
        if (bytes.append(block.constData(), got).size() > limits::maxFileBytes)
            return fileSizeProblem();
    }
    return bytes;
}

Problem fileSizeProblem()
{
    return {Tr::tr("This is larger than the limit of 20 MB. Copy just the people into a new file.")};
}

} // namespace fairteams
