#pragma once

#include <QByteArray>
#include <QStringList>

namespace fairteams {

/// The files that an export touches. Where a format takes a file a round, they are NAME-1.csv, NAME-2.csv and so on.
struct RoundFiles {
    QStringList written;
    /// What an earlier export of this format under this name left, and this one does not replace. Uploaded beside the
    /// new files, they would put people into teams that are no more.
    QStringList outdated = {};
    /// Those of `written` that exist and are no such export, although the user has not named them.
    QStringList foreign = {};
};

/// `header` is the first line of each file of the format, by which its earlier files are known.
RoundFiles roundFiles(const QString& path, int rounds, const QByteArray& header);

} // namespace fairteams
