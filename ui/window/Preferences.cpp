#include "ui/window/Preferences.h"

#include "core/store/ClassFormat.h"

#include <QSettings>

namespace fairteams {

Preferences Preferences::load(const QSettings& settings)
{
    const Result<ClassData> blank = decodeClass(settings.value("window/blankClass").toString().toUtf8());
    return {settings.value("window/geometry").toByteArray(),
            settings.value("window/splitter").toByteArray(),
            static_cast<Theme>(qBound(0, settings.value("window/theme").toInt(), static_cast<int>(Theme::Dark))),
            settings.value("window/ratingsHidden").toBool(),
            settings.value("window/redrawOnChange").toBool(),
            blank ? *blank : ClassData()};
}

void Preferences::save(QSettings& settings) const
{
    ClassData blank;
    blank.options = blankClass.options;
    blank.options.mix.clear();
    blank.options.tolerance = {};
    blank.style.bibs = blankClass.style.bibs;
    blank.style.naming = blankClass.style.naming == Naming::Own ? Naming::Numbered : blankClass.style.naming;
    if (const Result<QByteArray> bytes = encodeClass(blank))
        settings.setValue("window/blankClass", QString::fromUtf8(*bytes));
    settings.setValue("window/geometry", geometry);
    settings.setValue("window/splitter", splitter);
    settings.setValue("window/theme", static_cast<int>(theme));
    settings.setValue("window/ratingsHidden", ratingsHidden);
    settings.setValue("window/redrawOnChange", redrawOnChange);
    settings.sync();
}

} // namespace fairteams
