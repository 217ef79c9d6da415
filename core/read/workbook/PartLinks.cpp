#include "core/read/workbook/PartLinks.h"

#include "core/read/workbook/XmlPart.h"

#include <QDir>

namespace fairteams {

namespace {

struct LinkCollector : XmlVisitor {
    QString folder; ///< Empty, or ends in a slash.
    PartLinks links;

    void enter(QStringView name, const QXmlStreamAttributes& attributes) override
    {
        if (name != u"Relationship")
            return;
        const QString target = attributeOf(attributes, u"Target").toString().replace(u'\\', u'/');
        const QString path = QDir::cleanPath(target.startsWith(u'/') ? target.sliced(1) : folder + target);
        const QString type = attributeOf(attributes, u"Type").toString().section(u'/', -1).toLower();
        if (type == u"worksheet")
            links.worksheets[attributeOf(attributes, u"Id").toString()] = path;
        else if (type == u"sharedstrings")
            links.strings = path;
        else if (type == u"styles")
            links.styles = path;
        else if (type == u"officedocument")
            links.document = path;
    }
};

} // namespace

Result<PartLinks> linksOf(ZipArchive& archive, const QString& path)
{
    LinkCollector collector;
    collector.folder = path.first(path.lastIndexOf(u'/') + 1);
    const QString part = QStringLiteral("%1_rels/%2.rels").arg(collector.folder, path.sliced(collector.folder.size()));
    if (const Result<Done> read = visitPart(archive, part, collector); !read)
        return read.problems();
    return collector.links;
}

QString mainPartOf(ZipArchive& archive)
{
    const Result<PartLinks> links = linksOf(archive, {});
    return links && !links->document.isEmpty() ? links->document : QStringLiteral("xl/workbook.xml");
}

} // namespace fairteams
