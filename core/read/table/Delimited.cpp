#include "core/read/table/Delimited.h"

#include "core/base/Names.h"

#include <QRegularExpression>

#include <algorithm>

namespace fairteams {

namespace {

bool endsRecord(QChar c)
{
    return c == u'\n' || c == u'\r';
}

bool holdsAnyOf(QStringView text, QStringView characters)
{
    return std::ranges::any_of(characters, [text](QChar c) { return text.contains(c); });
}

QString withoutFormulaGuard(const QString& cell)
{
    static const QRegularExpression guarded(QStringLiteral("^'+[-=+@\t\r＝＋－＠]"));
    return cell.startsWith(u'\'') && cell.contains(guarded) ? cell.sliced(1) : cell;
}

/// Whether the text was saved by a program that puts every name between quotes.
bool quotesItsText(QStringView text)
{
    const QStringView start = text.left(4'000).trimmed();
    const QChar end = start.contains(u'\n') ? u'\n' : u'\r';
    const qsizetype quoted = start.count(QString(end) + u'"');
    return start.startsWith(u'"') || (quoted > 2 && quoted == start.count(end));
}

class CellScanner
{
public:
    CellScanner(QStringView text, QChar separator)
        : m_text(text)
        , m_separator(separator)
        , m_clipboard(separator == u'\t' && !quotesItsText(text))
    {
    }

    bool atEnd() const { return m_at >= m_text.size(); }
    int line() const { return m_line; }

    QString readCell()
    {
        const qsizetype start = afterPadding(m_at);
        if (const std::optional<qsizetype> close = closingQuote(start)) {
            const QStringView inner = m_text.sliced(start + 1, *close - start - 1);
            m_line += static_cast<int>(inner.count(u'\n') + inner.count(u'\r') - inner.count(u"\r\n"));
            m_at = afterPadding(*close + 1);
            return inner.toString().replace(QStringLiteral("\"\""), QStringLiteral("\""));
        }
        m_at = start;
        while (!endsCell(m_at))
            ++m_at;
        return m_text.sliced(start, m_at - start).toString();
    }

    /// Steps over what ended the cell, and tells whether the row goes on.
    bool nextCell()
    {
        if (atEnd())
            return false;
        const bool more = m_text[m_at] == m_separator;
        m_at += m_text.sliced(m_at).startsWith(u"\r\n") ? 2 : 1;
        m_line += more ? 0 : 1;
        return more;
    }

private:
    bool endsCell(qsizetype at) const
    {
        return at >= m_text.size() || m_text[at] == m_separator || endsRecord(m_text[at]);
    }

    qsizetype afterPadding(qsizetype at) const
    {
        while (!endsCell(at) && m_text[at].isSpace())
            ++at;
        return at;
    }

    std::optional<qsizetype> closingQuote(qsizetype open) const
    {
        if (open >= m_text.size() || m_text[open] != u'"')
            return std::nullopt;
        qsizetype close = m_text.indexOf(u'"', open + 1);
        while (close >= 0 && m_text.sliced(close).startsWith(u"\"\""))
            close = m_text.indexOf(u'"', close + 2);
        if (close < 0 || !endsCell(afterPadding(close + 1)))
            return std::nullopt;
        return m_clipboard && !needsQuotes(m_text.sliced(open + 1, close - open - 1)) ? std::nullopt
                                                                                      : std::optional(close);
    }

    /// Spreadsheets quote few cells of tabbed text. Other quotes are the user's, and must not swallow rows.
    static bool needsQuotes(QStringView inner)
    {
        const bool spansRows = inner.contains(u'\t') && holdsAnyOf(inner, u"\r\n");
        return inner.isEmpty() || (!spansRows && holdsAnyOf(inner, u"\r\n\t\",;"));
    }

    QStringView m_text;
    QChar m_separator;
    bool m_clipboard;
    qsizetype m_at = 0;
    int m_line = 1;
};

void scanRow(CellScanner& scanner, SheetBuilder& builder)
{
    const int line = scanner.line();
    int column = 0;
    do {
        const QString cell = scanner.readCell();
        if (!cell.isEmpty())
            builder.setCell(column, tidied(withoutFormulaGuard(cell)));
        ++column;
    } while (scanner.nextCell() && !builder.isFull());
    builder.endRow(line, 1, column);
}

} // namespace

std::optional<QChar> declaredSeparator(QStringView text)
{
    const bool declared =
        text.size() > 5 && text.startsWith(u"sep=", Qt::CaseInsensitive) && !endsRecord(text[4]) && endsRecord(text[5]);
    return declared ? std::optional(text[4]) : std::nullopt;
}

Result<Worksheet> splitDelimited(QStringView text, QChar separator, int mostRows)
{
    CellScanner scanner(declaredSeparator(text) ? text.sliced(5) : text, separator);
    SheetBuilder builder;
    builder.startSheet({});
    while (!scanner.atEnd() && !builder.isFull() && builder.rowCount() < mostRows)
        scanRow(scanner, builder);
    Result<std::vector<Worksheet>> sheets = builder.finish();
    if (!sheets)
        return sheets.problems();
    Worksheet sheet = sheets->empty() ? Worksheet() : std::move(sheets->front());
    sheet.separator = separator;
    return sheet;
}

} // namespace fairteams
