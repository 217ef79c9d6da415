#pragma once

#include "core/read/workbook/Zip.h"

#include <QMap>

namespace fairteams {

/// The paths of the parts that one part of an .xlsx workbook refers to.
struct PartLinks {
    QString document;
    QString strings;
    QString styles;
    QMap<QString, QString> worksheets; ///< By the id of the link.
};

/// The relationships of a part, or with an empty path those of the whole package.
Result<PartLinks> linksOf(ZipArchive& archive, const QString& path);

/// The part that the package names as its document; the usual path where it names none.
QString mainPartOf(ZipArchive& archive);

} // namespace fairteams
