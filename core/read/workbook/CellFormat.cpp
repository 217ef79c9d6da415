#include "core/read/workbook/CellFormat.h"

#include <QDateTime>
#include <QRegularExpression>

namespace fairteams {

namespace {

/// Excel takes a typed 6:45 for hours and minutes, and 25:12 for a duration of more than a day. Both show as typed.
QString timeCellText(double days, CellFormat::Kind kind)
{
    const qint64 milliseconds = qRound64(days * 86'400'000);
    const qint64 minutes = milliseconds / 60'000;
    const qint64 rest = milliseconds % 60'000;
    const auto padded = [](qint64 number) { return QString::number(number).rightJustified(2, u'0'); };
    QString hoursAndMinutes = QString::number(minutes / 60) + u':' + padded(minutes % 60);
    if (rest == 0 && (kind == CellFormat::Kind::HoursAndMinutes || days >= 1))
        return hoursAndMinutes;

    const QString fraction = QString::number(static_cast<double>(rest % 1000) / 1000).mid(1);
    return (minutes < 60 ? QString::number(minutes) : hoursAndMinutes) + u':' + padded(rest / 1000) + fraction;
}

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
    if (id == 18 || id == 20)
        return {CellFormat::Kind::HoursAndMinutes};
    if (id == 19 || id == 21 || (id >= 45 && id <= 47))
        return {CellFormat::Kind::Duration};
    if (id == 9 || id == 10)
        return {CellFormat::Kind::Percent};
    const bool date = (id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 50 && id <= 58);
    return {date ? CellFormat::Kind::Date : CellFormat::Kind::Number};
}

CellFormat customFormat(QStringView code)
{
    static const QRegularExpression literals(QStringLiteral(R"("[^"]*"|\[[^\]]*\]|[\\_*].)"));
    static const QRegularExpression datePart(QStringLiteral("[dmyhsDMYHS]"));
    static const QRegularExpression dayPart(QStringLiteral("[dyDY]"));
    constexpr int longestCode = 255;
    const QString bare = code.left(longestCode).toString().remove(literals);
    if (bare.contains(u'%'))
        return {CellFormat::Kind::Percent};
    if (bare.contains(u':') && !bare.contains(dayPart))
        return {bare.contains(u's', Qt::CaseInsensitive) ? CellFormat::Kind::Duration
                                                         : CellFormat::Kind::HoursAndMinutes};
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
    // A moment that is only shown as a time has a date of many days.
    constexpr double longestDuration = 40;
    const bool isTime = format.kind == CellFormat::Kind::HoursAndMinutes || format.kind == CellFormat::Kind::Duration;
    if (isTime && value >= 0 && value < longestDuration)
        return timeCellText(value, format.kind);
    if ((isTime || format.kind == CellFormat::Kind::Date) && value >= 0 && value <= lastDay)
        return dateCellText(value, from1904);
    if (format.kind == CellFormat::Kind::Percent)
        return QString::number(value * 100, 'g', shownDigits) + u'%';
    const QString text = QString::number(value, 'g', shownDigits);
    return value < 0 ? text : text.rightJustified(format.digits, u'0');
}

} // namespace fairteams
