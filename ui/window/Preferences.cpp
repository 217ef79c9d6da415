#include "ui/window/Preferences.h"

#include "core/edit/NewClass.h"
#include "core/store/ClassFormat.h"

#include <QSettings>

namespace fairteams {

Preferences Preferences::load(const QSettings& settings)
{
    const Result<Class> blank = decodeClass(settings.value("window/blankClass").toString().toUtf8());
    return {settings.value("window/geometry").toByteArray(),
            settings.value("window/splitter").toByteArray(),
            static_cast<Theme>(qBound(0, settings.value("window/theme").toInt(), static_cast<int>(Theme::Dark))),
            settings.value("window/ratingsHidden").toBool(),
            settings.value("window/updatesAutomatically", true).toBool(),
            blank ? blank->activities.front() : Activity()};
}

void Preferences::save(QSettings& settings) const
{
    if (const Result<QByteArray> bytes = encodeClass(newClassLike(blankClass)))
        settings.setValue("window/blankClass", QString::fromUtf8(*bytes));
    settings.setValue("window/geometry", geometry);
    settings.setValue("window/splitter", splitter);
    settings.setValue("window/theme", static_cast<int>(theme));
    settings.setValue("window/updatesAutomatically", updatesAutomatically);
    settings.sync();
}

void Preferences::saveRatingsHidden(QSettings& settings, bool hidden)
{
    settings.setValue("window/ratingsHidden", hidden);
    settings.sync();
}

} // namespace fairteams
