#include "ui/classes/RecentClasses.h"

#include "core/model/Tr.h"

#include <QDir>
#include <QSettings>

namespace fairteams {

namespace {

constexpr auto lastClassKey = "classes/last";
constexpr auto recentClassesKey = "classes/recent";

} // namespace

QString lastClassPath(const Surroundings& surroundings)
{
    return surroundings.settings->value(lastClassKey).toString();
}

void noteOpenClass(const Surroundings& surroundings, const QString& path)
{
    constexpr int mostRecent = 8;
    if (path.isEmpty()) {
        surroundings.settings->remove(lastClassKey);
        return;
    }
    surroundings.settings->setValue(lastClassKey, path);
    if (isInLibrary(surroundings.dataFolder, path))
        return;
    QStringList paths = QStringList{path} + recentClassPaths(surroundings);
    paths.removeDuplicates();
    surroundings.settings->setValue(recentClassesKey, QStringList(paths.mid(0, mostRecent)));
}

void forgetClass(const Surroundings& surroundings, const QString& path)
{
    if (QStringList paths = recentClassPaths(surroundings); paths.removeAll(path) > 0)
        surroundings.settings->setValue(recentClassesKey, paths);
}

QStringList recentClassPaths(const Surroundings& surroundings)
{
    return surroundings.settings->value(recentClassesKey).toStringList();
}

Result<Done> deleteEverything(const Surroundings& surroundings)
{
    QSettings qtSettings(QSettings::UserScope, QStringLiteral("QtProject"));
    for (const char* key : {"FileDialog/history", "FileDialog/lastVisited"})
        qtSettings.remove(key);
    qtSettings.sync();
    surroundings.settings->clear();
    surroundings.settings->sync();
    if (Result<Done> deleted = deleteLibrary(surroundings.dataFolder); !deleted)
        return deleted;
    for (const QSettings* settings : {surroundings.settings, &qtSettings}) {
        if (settings->status() == QSettings::AccessError) {
            return Problem{
                Tr::tr("The classes are deleted, but the settings in “%1” could not be. Delete them by hand.")
                    .arg(QDir::toNativeSeparators(settings->fileName()))};
        }
    }
    return Done{};
}

} // namespace fairteams
