#include "core/model/LogoLimits.h"

#include "core/base/Limits.h"
#include "core/base/Tr.h"

#include <QtEndian>

namespace fairteams {

Result<QSize> logoSizeFor(const QSize& picture)
{
    if (qint64{picture.width()} * picture.height() > qint64{limits::maxPictureMegapixels} * 1'000'000) {
        return Problem{Tr::tr("This picture has more than %1 million pixels. Choose a smaller copy of it.")
                           .arg(limits::maxPictureMegapixels)};
    }
    const QSize room = picture.boundedTo({limits::maxLogoWidth, limits::maxLogoHeight});
    return picture.scaled(room, Qt::KeepAspectRatio).expandedTo({1, 1});
}

bool isCutShortJpeg(const QByteArray& bytes)
{
    if (!bytes.startsWith("\xFF\xD8"))
        return false;
    // The segments before the first scan are skipped, since a thumbnail in one of them has an end of its own.
    qsizetype at = 2;
    while (at + 4 <= bytes.size() && bytes[at] == '\xFF' && bytes[at + 1] != '\xDA')
        at += bytes[at + 1] == '\xFF' ? 1 : 2 + qFromBigEndian<quint16>(bytes.constData() + at + 2);
    return bytes.indexOf("\xFF\xD9", at) < 0;
}

bool isStorableLogo(const QByteArray& png)
{
    // The signature and the start of the first chunk, which goes on with the width and the height.
    const QByteArray start = QByteArray::fromHex("89504e470d0a1a0a0000000d49484452");
    if (!png.startsWith(start) || png.size() < start.size() + 8 || png.size() > limits::maxLogoBytes)
        return false;
    const auto width = qFromBigEndian<qint32>(png.constData() + start.size());
    const auto height = qFromBigEndian<qint32>(png.constData() + start.size() + 4);
    return width > 0 && width <= limits::maxLogoWidth && height > 0 && height <= limits::maxLogoHeight;
}

} // namespace fairteams
