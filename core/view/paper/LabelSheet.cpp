#include "core/view/paper/LabelSheet.h"

#include "core/base/Tr.h"

#include <QLocale>

namespace fairteams {

namespace {

constexpr double inch = 25.4;

} // namespace

QRectF LabelSheet::label(int position) const
{
    const int row = position / columns;
    const QPointF corner = first.topLeft() + QPointF(position % columns * pitch.x(), row * pitch.y());
    return {corner * pointsAMillimetre, first.size() * pointsAMillimetre};
}

QString LabelSheet::description() const
{
    const auto measure = [this](double length) {
        return QLocale().toString(isLetter ? length / inch : length, 'g', 3);
    };
    return (isLetter ? Tr::tr("%1, Letter, %2 × %3 in") : Tr::tr("%1, A4, %2 × %3 mm"))
        .arg(product, measure(first.width()), measure(first.height()));
}

const std::vector<LabelSheet>& labelSheets()
{
    // The measures are those in the product templates of gLabels, and for L7163 those of LibreOffice.
    static const std::vector<LabelSheet> sheets{
        // Self-adhesive name badges, also sold as L4786 and L4787.
        {QStringLiteral("Avery L4785"), false, 2, 5, {18, 13, 80, 50}, {95, 55}},
        // Parcel labels, also J8165.
        {QStringLiteral("Avery L7165"), false, 2, 4, {4.67, 13.04, 99.06, 67.73}, {101.6, 67.73}},
        // Address labels, also J8163.
        {QStringLiteral("Avery L7163"), false, 2, 7, {4.67, 15.15, 99.06, 38.1}, {101.6, 38.1}},
        // Adhesive name badges.
        {QStringLiteral("Avery 5395"),
         true,
         2,
         4,
         {0.6875 * inch, 0.5833 * inch, 3.375 * inch, 2.3333 * inch},
         {3.75 * inch, 2.5 * inch}},
        // Shipping labels, also 8163.
        {QStringLiteral("Avery 5163"),
         true,
         2,
         5,
         {0.1625 * inch, 0.5 * inch, 4 * inch, 2 * inch},
         {4.1875 * inch, 2 * inch}},
    };
    return sheets;
}

} // namespace fairteams
