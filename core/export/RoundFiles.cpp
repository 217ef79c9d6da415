#include "core/export/RoundFiles.h"

#include <QFile>
#include <QFileInfo>

namespace fairteams {
namespace {

QString pathOfRound(const QString& path, int round)
{
    const QString suffix = QFileInfo(path).suffix();
    const QString stem = suffix.isEmpty() ? path : path.chopped(suffix.size() + 1);
    return QStringLiteral("%1-%2.%3").arg(stem, QString::number(round), suffix.isEmpty() ? "csv" : suffix);
}

bool startsWithLine(const QString& path, const QByteArray& line)
{
    // Reading would use up a pipe.
    QFile file(path);
    if (!QFileInfo(path).isFile())
        return false;
    if (!file.open(QIODevice::ReadOnly))
        return false;
    return file.read(line.size() + 2) == line + "\r\n";
}

} // namespace

RoundFiles roundFiles(const QString& path, int rounds, const QByteArray& header)
{
    RoundFiles files;
    const int numbered = rounds > 1 ? rounds : 0;
    for (int round = 1; round <= numbered; ++round) {
        const QString file = pathOfRound(path, round);
        files.written += file;
        if (QFileInfo::exists(file) && !startsWithLine(file, header))
            files.foreign += file;
    }
    if (numbered == 0)
        files.written += path;
    else if (startsWithLine(path, header))
        files.outdated += path;
    for (int round = numbered + 1; startsWithLine(pathOfRound(path, round), header); ++round)
        files.outdated += pathOfRound(path, round);
    return files;
}

} // namespace fairteams
