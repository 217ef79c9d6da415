#include "core/read/workbook/CellFormat.h"

#include <QDateTime>
#include <QRegularExpression>

namespace fairteams {

namespace {

QString dateCellText(double days, bool from1904)
{
    constexpr qint64 secondsADay = 86'400;
    const qint64 seconds = qRound64(days * secondsADay);
    const QDate date = (from1904 ? QDate(1904, 1, 1) : QDate(1899, 12, 30)).addDays(seconds / secondsADay);
    const QString time = QTime(0, 0).addSecs(static_cast<int>(seconds % secondsADay)).toString(Qt::ISODate);
    if (seconds < secondsADay)
        return time;
    return seconds % secondsADay == 0 ? date.toString(Qt::ISODate) : date.toString(Qt::ISODate) + u' ' + time;
}

} // namespace

CellFormat builtInFormat(int id)
{
    if (id == 9 || id == 10)
        return {CellFormat::Kind::Percent};
    const bool date =
        (id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 45 && id <= 47) || (id >= 50 && id <= 58);
    return {date ? CellFormat::Kind::Date : CellFormat::Kind::Number};
}

CellFormat customFormat(QStringView code)
{
    static const QRegularExpression literals(QStringLiteral(R"("[^"]*"|\[[^\]]*\]|[\\_*].)"));
    static const QRegularExpression datePart(QStringLiteral("[dmyhsDMYHS]"));
    constexpr int longestCode = 255;
    const QString bare = code.left(longestCode).toString().remove(literals);
    if (bare.contains(u'%'))
        return {CellFormat::Kind::Percent};
    if (bare.contains(datePart))
        return {CellFormat::Kind::Date};
    return {CellFormat::Kind::Number, bare.count(u'0') == bare.size() ? static_cast<int>(bare.size()) : 0};
}

QString numberCellText(QStringView stored, CellFormat format, bool from1904)
{
    // Spreadsheets show 15 digits, which hides the noise in 7.300000000000001.
    constexpr int shownDigits = 15;
    constexpr double lastDay = 2'958'465;
    bool isNumber = false;
    const double value = stored.toDouble(&isNumber);
    if (!isNumber)
        return stored.trimmed().toString();
    if (format.kind == CellFormat::Kind::Date && value >= 0 && value <= lastDay)
        return dateCellText(value, from1904);
    if (format.kind == CellFormat::Kind::Percent)
        return QString::number(value * 100, 'g', shownDigits) + u'%';
    const QString text = QString::number(value, 'g', shownDigits);
    return value < 0 ? text : text.rightJustified(format.digits, u'0');
}

} // namespace fairteams
