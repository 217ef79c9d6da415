#pragma once

#include <QProcess>
#include <QStringList>

namespace fairteams::testing {

/// What one of Poppler's tools makes of a PDF on its standard input.
inline QByteArray popplerOutput(const QString& tool, const QStringList& arguments, const QByteArray& pdf)
{
    QProcess reader;
    reader.start(tool, arguments);
    reader.write(pdf);
    reader.closeWriteChannel();
    reader.waitForFinished();
    return reader.readAllStandardOutput();
}

/// The text of each page as Poppler's pdftotext reads it, in the order in which it was painted.
inline QStringList pdfPages(const QByteArray& pdf)
{
    QStringList pages =
        QString::fromUtf8(popplerOutput("pdftotext", {"-raw", "-enc", "UTF-8", "-", "-"}, pdf)).split(u'\f');
    pages.removeLast();
    return pages;
}

} // namespace fairteams::testing
