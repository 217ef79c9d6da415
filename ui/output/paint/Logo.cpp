#include "ui/output/paint/Logo.h"

#include "core/base/Tr.h"
#include "core/model/LogoLimits.h"

#include <QBuffer>
#include <QImageReader>
#include <QPaintEngine>
#include <QPainter>

namespace fairteams {

Result<QByteArray> logoFromPicture(const QByteArray& file)
{
    const Problem damaged{Tr::tr("This picture is damaged. Choose another copy of it.")};
    QBuffer source;
    source.setData(file);
    QImageReader reader(&source);
    reader.setAutoTransform(true);
    if (reader.format() != "png" && reader.format() != "jpeg")
        return Problem{Tr::tr("This is not a PNG or JPEG picture. Save the logo as one of those.")};
    if (reader.size().isEmpty() || isCutShortJpeg(file))
        return damaged;
    if (const Result<QSize> allowed = logoSizeFor(reader.size()); !allowed)
        return allowed.problem();
    const QImage picture = reader.read();
    if (picture.isNull())
        return damaged;
    QImage logo(*logoSizeFor(picture.size()), QImage::Format_ARGB32);
    logo.fill(Qt::transparent);
    QPainter(&logo).drawImage(logo.rect(),
                              picture.scaled(logo.size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    QBuffer png;
    logo.save(&png, "PNG");
    return png.data();
}

double logoWidth(const QImage& logo, const QSizeF& room)
{
    return logo.isNull() ? 0 : QSizeF(logo.size()).scaled(room, Qt::KeepAspectRatio).width();
}

double paintLogo(QPainter& painter, const QRectF& box, const QImage& logo, const Ink& ink)
{
    if (logo.isNull())
        return 0;
    const QSizeF size = QSizeF(logo.size()).scaled(box.size(), Qt::KeepAspectRatio);
    const QRectF place({box.right() - size.width(), box.center().y() - size.height() / 2}, size);
    if (const double rim = box.height() / 10; ink.page.lightness() < 128)
        paintRoundBox(painter, place.adjusted(-rim, -rim, rim, rim), rim, Qt::white);
    painter.setRenderHints(QPainter::SmoothPixmapTransform | QPainter::LosslessImageRendering);
    // A screen's painter shrinks pictures coarsely.
    const QSize pixels = painter.deviceTransform().mapRect(place).size().toSize();
    const bool shrinks = painter.paintEngine()->type() == QPaintEngine::Raster && pixels.width() < logo.width();
    painter.drawImage(place, shrinks ? logo.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation) : logo);
    return size.width();
}

} // namespace fairteams
