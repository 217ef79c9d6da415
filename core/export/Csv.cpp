#include "core/export/Csv.h"

#include <QRegularExpression>

namespace fairteams {

namespace {

QByteArray csvCell(const OutputCell& cell, CsvDialect dialect, FormulaGuard guard)
{
    // Every usual separator is quoted, so that no reader can split a name by guessing the wrong one.
    static const QRegularExpression needsQuotes(QStringLiteral("[\",;\t\r\n]"));
    if (const Rating* number = std::get_if<Rating>(&cell))
        return toText(*number, QLatin1Char(dialect.decimalMark)).toUtf8();
    QString text = std::get<QString>(cell);
    if (guard == FormulaGuard::On && needsFormulaGuard(text))
        text.prepend(u'\'');
    return text.contains(needsQuotes) ? '"' + text.toUtf8().replace('"', "\"\"") + '"' : text.toUtf8();
}

} // namespace

bool needsFormulaGuard(const QString& text)
{
    // Text that already starts with ' before such a sign gets another, as a reader takes one off.
    static const QRegularExpression formula(QStringLiteral("^'*[-=+@\t\r＝＋－＠]"));
    return text.contains(formula);
}

CsvDialect csvDialectFor(const QLocale& locale)
{
    if (locale.decimalPoint() == u',')
        return semicolonCsv;
    const bool swiss = locale.territory() == QLocale::Switzerland || locale.territory() == QLocale::Liechtenstein;
    return swiss ? CsvDialect{';', '.'} : commaCsv;
}

QByteArray csvBytes(const OutputTable& table, CsvDialect dialect, FormulaGuard guard)
{
    QByteArray bytes;
    for (const OutputRow& row : table) {
        QByteArrayList cells;
        for (const OutputCell& cell : row)
            cells += csvCell(cell, dialect, guard);
        bytes += cells.join(dialect.separator) + "\r\n";
    }
    return bytes;
}

QByteArray excelCsv(const OutputTable& table, CsvDialect dialect)
{
    return "\xEF\xBB\xBF" + csvBytes(table, dialect);
}

} // namespace fairteams
