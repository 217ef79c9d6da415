#include "ui/people/AttendanceLook.h"

#include "core/base/Tr.h"
#include "ui/widgets/Look.h"
#include "ui/widgets/Tick.h"

#include <QPainter>

namespace fairteams {

void paintAttendance(QPainter& painter, const QRectF& area, Attendance attendance, const QPalette& palette)
{
    paintTickBox(painter, area, attendance == Attendance::Here, palette);
    if (!looksOn(attendance))
        return;
    const QRectF box((area.center() - QPointF(7, 7)).toPoint(), QSizeF(14, 14));
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(warningColour(palette));
    painter.drawRoundedRect(box, 3, 3);
    painter.fillRect(box.adjusted(3, 6, -3, -6), palette.base());
    painter.restore();
}

QString attendanceWords(Attendance attendance)
{
    switch (attendance) {
    case Attendance::NotPlaying:
        return Tr::tr("not playing");
    case Attendance::Absent:
        return Tr::tr("absent");
    case Attendance::Elsewhere:
        return Tr::tr("not in this activity");
    case Attendance::Here:
        break;
    }
    return Tr::tr("here");
}

} // namespace fairteams
