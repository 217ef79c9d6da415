#include "core/model/Rating.h"

#include "core/base/Limits.h"
#include "core/base/Tr.h"

#include <QRegularExpression>

namespace fairteams {

bool looksLikeNumber(const QString& text)
{
    // Without a sign or decimals, "7E1" is a class or an id.
    static const QRegularExpression number(
        QStringLiteral("^[-+−]?([0-9]+[.,]?|[0-9]*[.,][0-9]+|[0-9]+([.,][0-9]+[eE][-+]?|[eE][-+])[0-9]{1,2})$"));
    return number.match(text).hasMatch();
}

Result<Rating> parseRating(const QString& text)
{
    static const QRegularExpression thousands(QStringLiteral("^\\+?[1-9][0-9]{0,2},[0-9]{3}$"));
    if (!looksLikeNumber(text))
        return Problem{Tr::tr("“%1” is not a rating. Type a number, such as 8 or 7.5.").arg(text.left(40))};
    const double value = QString(text).replace(u',', u'.').replace(u'−', u'-').toDouble();
    if (value < 0 || value > limits::maxRating || text.size() > 40)
        return Problem{Tr::tr("The rating %1 is out of range. Use a number from 0 to 100000.").arg(text.left(40))};
    const Rating rating{qRound64(value * Rating::scale)};
    if (thousands.match(text).hasMatch()) {
        return Problem{Tr::tr("“%1” could mean %2 or %3. Type one of those.")
                           .arg(text, toText(rating), QString::number(rating.milli))};
    }
    return rating;
}

QString toText(Rating rating, QChar decimalMark)
{
    QString text = QString::number(rating.toDouble(), 'f', QLocale::FloatingPointShortest);
    // Three digits after a comma would read as thousands.
    if (decimalMark == u',' && rating.milli % 10 != 0)
        text += u'0';
    return text.replace(u'.', decimalMark);
}

QString toDisplayText(Rating rating, int decimals)
{
    qint64 step = 1;
    for (int place = decimals; place < 3; ++place)
        step *= 10;
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    const Rating rounded{(rating.milli + step / 2) / step * step};
    return locale.toString(rounded.toDouble(), 'f', QLocale::FloatingPointShortest);
}

Rating meanOf(Rating total, int people)
{
    return {people == 0 ? 0 : (total.milli + people / 2) / people};
}

} // namespace fairteams
