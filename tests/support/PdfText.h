#pragma once

#include <QProcess>
#include <QStringList>

namespace fairteams::testing {

/// The text of each page as Poppler's pdftotext reads it, in the order in which it was painted.
inline QStringList pdfPages(const QByteArray& pdf)
{
    QProcess reader;
    reader.start(QStringLiteral("pdftotext"), {"-raw", "-enc", "UTF-8", "-", "-"});
    reader.write(pdf);
    reader.closeWriteChannel();
    reader.waitForFinished();
    QStringList pages = QString::fromUtf8(reader.readAllStandardOutput()).split(u'\f');
    pages.removeLast();
    return pages;
}

} // namespace fairteams::testing
