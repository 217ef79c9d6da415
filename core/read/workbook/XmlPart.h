#pragma once

#include "core/read/workbook/Zip.h"

#include <QXmlStreamReader>

namespace fairteams {

/// Receives one XML part of a workbook. Names come without their prefixes, which differ between programs.
class XmlVisitor
{
public:
    virtual ~XmlVisitor() = default;

    virtual void enter(QStringView name, const QXmlStreamAttributes& attributes) = 0;
    virtual void leave(QStringView /*name*/) {}
    virtual void text(QStringView /*characters*/) {}
    /// Whether the rest of the part is of no use.
    virtual bool hasEnough() const { return false; }
};

/// Refuses what no spreadsheet writes: a document type, whose entities could expand without end, and deep nesting.
Result<Done> visitPart(ZipArchive& archive, const QString& path, XmlVisitor& visitor);

/// The value of the attribute of that name under any prefix; empty if there is none.
QStringView attributeOf(const QXmlStreamAttributes& attributes, QStringView name);

} // namespace fairteams
