#include "ui/output/present/TeamsPicture.h"

#include "ui/output/present/Slides.h"

#include <QPainter>
#include <QtMath>

namespace fairteams {

QImage teamsPicture(const Handout& handout, int round, bool games)
{
    constexpr QSize fullHd(1920, 1080);
    constexpr double crispName = 24;
    constexpr int largestScale = 4;
    const Slides slide =
        games ? Slides(handout, round, SlideView::Fixtures, fullHd) : Slides::allOnOnePage(handout, round, fullHd);
    const int scale = slide.nameSize() > 0 ? std::min(qCeil(crispName / slide.nameSize()), largestScale) : 1;
    QImage picture(fullHd * scale, QImage::Format_RGB32);
    QPainter painter(&picture);
    painter.scale(scale, scale);
    slide.paint(painter, 0, lightInk());
    painter.end();
    return picture;
}

} // namespace fairteams
