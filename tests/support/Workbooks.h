#pragma once

#include <QByteArray>
#include <QDataStream>
#include <QIODevice>
#include <QList>

namespace fairteams::testing {

struct ZipEntry {
    QByteArray name;
    QByteArray content;
    quint32 claimedSize = 0; ///< What the archive says it unpacks to; the truth if 0.
};

inline quint32 zipChecksum(const QByteArray& bytes)
{
    quint32 sum = ~0U;
    for (const char byte : bytes) {
        sum ^= static_cast<quint8>(byte);
        for (int bit = 0; bit < 8; ++bit)
            sum = (sum >> 1U) ^ ((sum & 1U) * 0xEDB88320U);
    }
    return ~sum;
}

template <typename... Numbers>
QByteArray littleEndian(Numbers... numbers)
{
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream.setByteOrder(QDataStream::LittleEndian);
    (stream << ... << numbers);
    return bytes;
}

/// A zip archive of deflated entries.
inline QByteArray zipOf(const QList<ZipEntry>& entries)
{
    QByteArray files;
    QByteArray directory;
    for (const ZipEntry& entry : entries) {
        // qCompress wraps the deflate stream in a length, a header and a checksum.
        const QByteArray packed =
            entry.content.isEmpty() ? QByteArray("\3\0", 2) : qCompress(entry.content, 1).sliced(6).chopped(4);
        const quint32 size = entry.claimedSize > 0 ? entry.claimedSize : quint32(entry.content.size());
        const QByteArray facts =
            littleEndian(quint16(20), quint16(0), quint16(8), quint32(0), zipChecksum(entry.content),
                         quint32(packed.size()), size, quint16(entry.name.size()), quint16(0));
        directory += "PK\1\2" + littleEndian(quint16(20)) + facts + QByteArray(10, 0) +
                     littleEndian(quint32(files.size())) + entry.name;
        files += "PK\3\4" + facts + entry.name + packed;
    }
    const auto number = quint16(entries.size());
    return files + directory + "PK\5\6" +
           littleEndian(quint32(0), number, number, quint32(directory.size()), quint32(files.size()), quint16(0));
}

/// The parts of an .xlsx workbook with sheets named S1, S2 and so on. Each argument is the XML inside a part's root.
inline QList<ZipEntry> xlsxParts(const QByteArrayList& sheets, const QByteArray& strings = {},
                                 const QByteArray& styles = {}, const QByteArray& book = {})
{
    QByteArray tabs;
    QByteArray links = "<Relationship Id='a' Type='/sharedStrings' Target='strings.xml'/>"
                       "<Relationship Id='b' Type='/styles' Target='styles.xml'/>";
    QList<ZipEntry> parts{{"xl/strings.xml", "<sst>" + strings + "</sst>"},
                          {"xl/styles.xml", "<styleSheet>" + styles + "</styleSheet>"}};
    for (const QByteArray& rows : sheets) {
        const QByteArray name = "S" + QByteArray::number(parts.size() - 1);
        tabs += "<sheet name='" + name + "' r:id='" + name + "'/>";
        links += "<Relationship Id='" + name + "' Type='/worksheet' Target='" + name + ".xml'/>";
        parts += {"xl/" + name + ".xml", "<worksheet><sheetData>" + rows + "</sheetData></worksheet>"};
    }
    parts += {"xl/workbook.xml", "<workbook xmlns:r='r'>" + book + "<sheets>" + tabs + "</sheets></workbook>"};
    parts += {"xl/_rels/workbook.xml.rels", "<Relationships>" + links + "</Relationships>"};
    return parts;
}

/// Worksheet rows of inline text from lines with | between their cells.
inline QByteArray xlsxRows(const QByteArray& lines)
{
    QByteArray rows;
    for (const QByteArray& line : lines.split('\n')) {
        rows += "<row>";
        for (const QByteArray& cell : line.split('|'))
            rows += "<c t='inlineStr'><is><t>" + cell + "</t></is></c>";
        rows += "</row>";
    }
    return rows;
}

/// An .ods workbook around the XML of its tables, in which every prefix is x.
inline QByteArray odsOf(const QByteArray& tables, const QByteArray& manifest = "<manifest/>")
{
    return zipOf({{"mimetype", "application/vnd.oasis.opendocument.spreadsheet"},
                  {"content.xml", "<x:document-content xmlns:x='x'>" + tables + "</x:document-content>"},
                  {"META-INF/manifest.xml", manifest}});
}

} // namespace fairteams::testing
