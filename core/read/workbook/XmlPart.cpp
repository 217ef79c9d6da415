#include "core/read/workbook/XmlPart.h"

#include <QBuffer>
#include <QStringConverter>

namespace fairteams {

Result<Done> visitPart(ZipArchive& archive, const QString& path, XmlVisitor& visitor)
{
    constexpr int maxDepth = 100;
    Result<QByteArray> bytes = archive.read(path);
    if (!bytes)
        return bytes.problems();
    // The reader expands entities inside the declaration before it reports one. UTF-16 and UTF-32 only add zeros.
    if (QByteArray(*bytes).replace(QByteArrayView("\0", 1), "").contains("<!DOCTYPE"))
        return damagedWorkbook();
    // From a device the reader decodes a block at a time.
    QBuffer buffer(&*bytes);
    buffer.open(QIODevice::ReadOnly);
    QXmlStreamReader xml(&buffer);
    for (int depth = 0; !xml.atEnd() && !visitor.hasEnough();) {
        const QXmlStreamReader::TokenType token = xml.readNext();
        depth += int{xml.isStartElement()} - int{xml.isEndElement()};
        // In an encoding such as UTF-7 the search above would miss it.
        const QByteArray encoding =
            token == QXmlStreamReader::StartDocument ? xml.documentEncoding().toLatin1() : QByteArray();
        if (depth > maxDepth || (!encoding.isEmpty() && !QStringConverter::encodingForName(encoding.constData())))
            return damagedWorkbook();
        if (token == QXmlStreamReader::StartElement)
            visitor.enter(xml.name(), xml.attributes());
        else if (token == QXmlStreamReader::EndElement)
            visitor.leave(xml.name());
        else if (token == QXmlStreamReader::Characters)
            visitor.text(xml.text());
    }
    return xml.hasError() ? Result<Done>(damagedWorkbook()) : Done();
}

QStringView attributeOf(const QXmlStreamAttributes& attributes, QStringView name)
{
    for (const QXmlStreamAttribute& attribute : attributes) {
        if (attribute.name() == name)
            return attribute.value();
    }
    return {};
}

} // namespace fairteams
