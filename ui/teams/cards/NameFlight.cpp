#include "ui/teams/cards/NameFlight.h"

#include "ui/widgets/PointerDrag.h"

#include <QPropertyAnimation>

namespace fairteams {

void flyName(const QString& name, const QRect& from, const QRect& to, QWidget& board)
{
    if (from.isEmpty() || to.isEmpty() || from == to)
        return;

    QWidget* chip = makeNameChip(name, board);
    const QPoint offset(0, (from.height() - chip->height()) / 2);
    auto* flight = new QPropertyAnimation(chip, "pos", chip);
    flight->setDuration(220);
    flight->setEasingCurve(QEasingCurve::InOutQuad);
    flight->setStartValue(from.topLeft() + offset);
    flight->setEndValue(to.topLeft() + offset);
    QObject::connect(flight, &QAbstractAnimation::finished, chip, &QObject::deleteLater);
    flight->start();
    chip->show();
}

} // namespace fairteams
