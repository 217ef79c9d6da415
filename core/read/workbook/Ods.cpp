#include "core/read/workbook/Ods.h"

#include "core/base/Names.h"
#include "core/read/workbook/CellFormat.h"
#include "core/read/workbook/XmlPart.h"

#include <QSet>

#include <algorithm>

namespace fairteams {

namespace {

bool odsPartHolds(ZipArchive& archive, const QString& path, QByteArrayView text)
{
    const Result<QByteArray> part = archive.read(path);
    return part && part->contains(text);
}

qint64 odsRepeats(const QXmlStreamAttributes& attributes, QStringView name)
{
    return std::max(1, attributeOf(attributes, name).toInt());
}

/// The stored value of a number, date or truth cell. What it shows is rounded and follows a locale.
QString odsValue(const QXmlStreamAttributes& attributes)
{
    const QStringView type = attributeOf(attributes, u"value-type");
    if (type == u"date")
        return attributeOf(attributes, u"date-value")
            .toString()
            .remove(QStringLiteral("T00:00:00"))
            .replace(u'T', u' ');
    if (type == u"boolean")
        return attributeOf(attributes, u"boolean-value").toString().toUpper();
    const bool error = std::ranges::any_of(attributes, [](const QXmlStreamAttribute& each) {
        return each.name() == u"value-type" && each.value() == u"error";
    });
    if (error || type == u"string")
        return {};
    return numberCellText(attributeOf(attributes, u"value"),
                          {type == u"percentage" ? CellFormat::Kind::Percent : CellFormat::Kind::Number});
}

class OdsCells : public XmlVisitor
{
public:
    explicit OdsCells(SheetBuilder& builder)
        : m_builder(builder)
    {
    }

    void enter(QStringView name, const QXmlStreamAttributes& attributes) override
    {
        if (m_cellDepth > 0)
            enterInCell(name);
        else if (name == u"table-cell" || name == u"covered-table-cell")
            startCell(attributes);
        else if (name == u"table-row")
            startRow(attributes);
        else if (name == u"table-column")
            describeColumns(attributes);
        else if (name == u"table")
            startTable(attributes);
        else if (name == u"style")
            m_style = attributeOf(attributes, u"name").toString();
        else if (name == u"table-properties" && attributeOf(attributes, u"display") == u"false")
            m_hiddenStyles += m_style;
    }

    void leave(QStringView name) override
    {
        if (m_cellDepth > 0) {
            if (m_cellDepth <= 2)
                m_inParagraph = false;
            if (--m_cellDepth == 0)
                endCell();
        } else if (name == u"table-row") {
            m_builder.endRow(m_row, m_rowRepeats);
            m_row += m_rowRepeats;
            m_column = 0;
        }
    }

    void text(QStringView characters) override
    {
        if (m_inParagraph)
            m_shown += characters;
    }

    bool hasEnough() const override { return m_builder.isFull(); }

private:
    void startTable(const QXmlStreamAttributes& attributes)
    {
        m_builder.startSheet(tidied(attributeOf(attributes, u"name").toString())).hidden =
            m_hiddenStyles.contains(attributeOf(attributes, u"style-name").toString());
        m_row = 1;
        m_column = 0;
        m_columnsDescribed = 0;
    }

    void describeColumns(const QXmlStreamAttributes& attributes)
    {
        const qint64 repeats = odsRepeats(attributes, u"number-columns-repeated");
        if (attributeOf(attributes, u"visibility") == u"collapse")
            m_builder.hideColumns(m_columnsDescribed, repeats);
        m_columnsDescribed += repeats;
    }

    void startRow(const QXmlStreamAttributes& attributes)
    {
        m_rowRepeats = odsRepeats(attributes, u"number-rows-repeated");
        if (const QStringView shown = attributeOf(attributes, u"visibility");
            shown == u"collapse" || shown == u"filter")
            m_builder.hideRow();
    }

    void startCell(const QXmlStreamAttributes& attributes)
    {
        m_cellDepth = 1;
        m_columnRepeats = odsRepeats(attributes, u"number-columns-repeated");
        m_builder.mergeDown(m_column, m_row, m_row + odsRepeats(attributes, u"number-rows-spanned") - 1);
        m_value = odsValue(attributes);
        m_shown.clear();
    }

    /// Only the cell's own paragraphs count, not those of a comment or a drawing in it.
    void enterInCell(QStringView name)
    {
        if (m_cellDepth == 1 && name == u"p")
            m_inParagraph = true;
        ++m_cellDepth;
        if (m_inParagraph && (name == u"p" || name == u"s" || name == u"tab" || name == u"line-break"))
            m_shown += u' ';
    }

    void endCell()
    {
        const QString shown = tidied(m_shown);
        const bool paddedId =
            shown.startsWith(u'0') && shown.toULongLong() > 0 && shown.toULongLong() == m_value.toULongLong();
        m_builder.setCell(m_column, m_value.isEmpty() || paddedId ? shown : tidied(m_value), m_columnRepeats);
        m_column += m_columnRepeats;
    }

    SheetBuilder& m_builder;
    QString m_style;
    QSet<QString> m_hiddenStyles;
    qint64 m_row = 1;
    qint64 m_rowRepeats = 1;
    qint64 m_column = 0;
    qint64 m_columnRepeats = 1;
    qint64 m_columnsDescribed = 0;
    int m_cellDepth = 0;
    bool m_inParagraph = false;
    QString m_value;
    QString m_shown;
};

} // namespace

bool isOds(ZipArchive& archive)
{
    return odsPartHolds(archive, QStringLiteral("mimetype"), "opendocument.spreadsheet");
}

Result<std::vector<Worksheet>> readOds(ZipArchive& archive)
{
    if (odsPartHolds(archive, QStringLiteral("META-INF/manifest.xml"), "encryption-data"))
        return lockedWorkbook();
    SheetBuilder builder;
    OdsCells cells(builder);
    if (const Result<Done> read = visitPart(archive, QStringLiteral("content.xml"), cells); !read)
        return read.problems();
    return builder.finish();
}

} // namespace fairteams
