#include "core/read/workbook/Xlsx.h"

#include "core/base/Names.h"
#include "core/read/table/ColumnProfile.h"
#include "core/read/workbook/CellFormat.h"
#include "core/read/workbook/PartLinks.h"
#include "core/read/workbook/XmlPart.h"

#include <QMap>

namespace fairteams {

namespace {

/// Undoes the escapes, such as _x000D_, in which Excel stores characters that XML cannot hold.
QString xlsxText(const QString& stored)
{
    constexpr int escapeLength = 7;
    if (!stored.contains(u"_x"))
        return tidied(stored);
    QString text;
    for (qsizetype at = 0; at < stored.size();) {
        const QStringView next = QStringView(stored).mid(at, escapeLength);
        bool escape = next.size() == escapeLength && next.startsWith(u"_x") && next.endsWith(u'_');
        const char16_t code = escape ? next.sliced(2, 4).toUShort(&escape, 16) : 0;
        text += escape ? QChar(code) : stored[at];
        at += escape ? escapeLength : 1;
    }
    return tidied(text);
}

/// The column of a reference such as "AB7", from 0; -1 if it has no letters.
qint64 xlsxColumn(QStringView reference)
{
    qint64 column = 0;
    for (const QChar c : reference.left(4)) {
        if (c >= u'A' && c <= u'Z')
            column = column * 26 + (c.unicode() - u'A' + 1);
    }
    return column - 1;
}

qint64 xlsxRow(QString reference)
{
    return reference.removeIf([](QChar c) { return !c.isDigit(); }).toInt();
}

bool isHiddenInXlsx(const QXmlStreamAttributes& attributes)
{
    const QStringView hidden = attributeOf(attributes, u"hidden");
    return hidden == u"1" || hidden == u"true";
}

struct XlsxBook : XmlVisitor {
    struct Tab {
        QString name;
        QString link;
        bool hidden;
    };
    std::vector<Tab> tabs;
    int openTab = -1;
    bool from1904 = false;

    void enter(QStringView name, const QXmlStreamAttributes& attributes) override
    {
        const auto value = [&](QStringView key) { return attributeOf(attributes, key).toString(); };
        if (name == u"sheet")
            tabs.push_back({tidied(value(u"name")), value(u"id"), value(u"state").endsWith(u"idden")});
        else if (name == u"workbookView")
            openTab = value(u"activeTab").toInt();
        else if (name == u"workbookPr" && !value(u"date1904").isEmpty())
            from1904 = value(u"date1904") == u"1" || value(u"date1904") == u"true";
    }
};

struct XlsxStyles : XmlVisitor {
    std::vector<CellFormat> formats; ///< By a cell's style number.
    QMap<int, CellFormat> custom;
    bool inCellStyles = false;

    void enter(QStringView name, const QXmlStreamAttributes& attributes) override
    {
        const int id = attributeOf(attributes, u"numFmtId").toInt();
        if (name == u"numFmt")
            custom[id] = customFormat(attributeOf(attributes, u"formatCode"));
        else if (name == u"cellXfs")
            inCellStyles = true;
        else if (name == u"xf" && inCellStyles)
            formats.push_back(custom.value(id, builtInFormat(id)));
    }

    void leave(QStringView name) override
    {
        if (name == u"cellXfs")
            inCellStyles = false;
    }
};

/// Gathers the runs of a string, or a value, without the phonetic guides of Japanese names.
class XlsxRuns : public XmlVisitor
{
public:
    void enter(QStringView name, const QXmlStreamAttributes& /*attributes*/) override
    {
        if (name == u"rPh")
            m_phonetic = true;
        m_inText = !m_phonetic && (name == u"t" || name == u"v");
        // Some programs write an inline string's value a second time.
        m_inValue = name == u"v";
    }

    void leave(QStringView name) override
    {
        if (name == u"rPh")
            m_phonetic = false;
        m_inText = false;
    }

    void text(QStringView characters) override
    {
        if (!m_inText)
            return;
        if (m_inValue)
            m_value += characters;
        else
            m_text += characters;
    }

protected:
    QString takeText()
    {
        const QString value = std::exchange(m_value, {});
        const QString runs = std::exchange(m_text, {});
        return runs.isEmpty() ? value : runs;
    }

private:
    QString m_text;
    QString m_value;
    bool m_inValue = false;
    bool m_inText = false;
    bool m_phonetic = false;
};

struct XlsxStrings : XlsxRuns {
    QStringList strings;

    void leave(QStringView name) override
    {
        XlsxRuns::leave(name);
        if (name == u"si")
            strings += xlsxText(takeText());
    }

    bool hasEnough() const override { return strings.size() > SheetBuilder::maxCells; }
};

/// What the worksheets refer to.
struct XlsxParts {
    PartLinks links;
    XlsxBook book;
    XlsxStyles styles;
    XlsxStrings shared;
};

class XlsxCells : public XlsxRuns
{
public:
    XlsxCells(const XlsxParts& parts, SheetBuilder& builder)
        : m_parts(parts)
        , m_builder(builder)
    {
    }

    void enter(QStringView name, const QXmlStreamAttributes& attributes) override
    {
        XlsxRuns::enter(name, attributes);
        if (name == u"c") {
            const qint64 column = xlsxColumn(attributeOf(attributes, u"r"));
            m_column = column < 0 ? m_column + 1 : column;
            m_type = attributeOf(attributes, u"t").toString();
            m_style = attributeOf(attributes, u"s").toUInt();
            m_formula = false;
        } else if (name == u"row") {
            m_row = std::max<qint64>(m_row + 1, attributeOf(attributes, u"r").toInt());
            m_column = -1;
            if (isHiddenInXlsx(attributes))
                m_builder.hideRow();
        } else if (name == u"col" && isHiddenInXlsx(attributes)) {
            const qint64 first = attributeOf(attributes, u"min").toInt();
            m_builder.hideColumns(first - 1, attributeOf(attributes, u"max").toInt() - first + 1);
        } else if (name == u"mergeCell") {
            const QString range = attributeOf(attributes, u"ref").toString();
            m_builder.mergeDown(xlsxColumn(range.section(u':', 0, 0)), xlsxRow(range.section(u':', 0, 0)),
                                xlsxRow(range.section(u':', 1)));
        } else if (name == u"f") {
            m_formula = true;
        }
    }

    void leave(QStringView name) override
    {
        XlsxRuns::leave(name);
        if (name == u"c" && m_column >= 0)
            m_builder.setCell(m_column, cellText(takeText()));
        else if (name == u"row")
            m_builder.endRow(m_row);
    }

    bool hasEnough() const override { return m_builder.isFull() || m_damaged; }
    bool isDamaged() const { return m_damaged; }

private:
    QString cellText(const QString& stored)
    {
        // A formula that was never calculated must not pass for a blank.
        if (stored.isEmpty())
            return m_formula && m_type != u"str" ? uncalculatedCell : QString();
        if (m_type == u"s") {
            m_damaged = stored.toUInt() >= m_parts.shared.strings.size();
            return m_parts.shared.strings.value(stored.toUInt());
        }
        if (m_type == u"b")
            return stored == u"0" ? QStringLiteral("FALSE") : QStringLiteral("TRUE");
        if (!m_type.isEmpty() && m_type != u"n")
            return xlsxText(stored);
        const std::vector<CellFormat>& formats = m_parts.styles.formats;
        return tidied(
            numberCellText(stored, m_style < formats.size() ? formats[m_style] : CellFormat(), m_parts.book.from1904));
    }

    const XlsxParts& m_parts;
    SheetBuilder& m_builder;
    qint64 m_row = 0;
    qint64 m_column = -1;
    QString m_type;
    uint m_style = 0;
    bool m_formula = false;
    bool m_damaged = false;
};

Result<Done> loadXlsxParts(ZipArchive& archive, XlsxParts& parts)
{
    const QString bookPath = mainPartOf(archive);
    Result<PartLinks> links = linksOf(archive, bookPath);
    if (!links)
        return links.problems();
    parts.links = std::move(*links);
    Result<Done> done = visitPart(archive, bookPath, parts.book);
    if (done && archive.contains(parts.links.styles))
        done = visitPart(archive, parts.links.styles, parts.styles);
    if (done && archive.contains(parts.links.strings))
        done = visitPart(archive, parts.links.strings, parts.shared);
    return done;
}

} // namespace

bool isXlsx(ZipArchive& archive)
{
    // Word and PowerPoint files have a main part too, and that of an .xlsb is no XML.
    const QString bookPath = mainPartOf(archive);
    if (!archive.contains(bookPath) || bookPath.endsWith(u".bin", Qt::CaseInsensitive))
        return false;
    const Result<PartLinks> links = linksOf(archive, bookPath);
    return bookPath.startsWith(u"xl/", Qt::CaseInsensitive) || (links && !links->worksheets.isEmpty());
}

Result<std::vector<Worksheet>> readXlsx(ZipArchive& archive)
{
    XlsxParts parts;
    if (const Result<Done> loaded = loadXlsxParts(archive, parts); !loaded)
        return loaded.problems();
    SheetBuilder builder;
    for (const XlsxBook::Tab& tab : parts.book.tabs) {
        // Tabs that hold only a chart have no worksheet.
        const QString path = parts.links.worksheets.take(tab.link);
        if (path.isEmpty() || builder.isFull())
            continue;
        Worksheet& sheet = builder.startSheet(tab.name);
        sheet.hidden = tab.hidden;
        sheet.wasOpen = &tab - parts.book.tabs.data() == parts.book.openTab;
        XlsxCells cells(parts, builder);
        if (const Result<Done> read = visitPart(archive, path, cells); !read)
            return read.problems();
        if (cells.isDamaged())
            return damagedWorkbook();
    }
    return builder.finish();
}

} // namespace fairteams
