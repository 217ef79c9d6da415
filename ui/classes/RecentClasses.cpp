#include "ui/classes/RecentClasses.h"

#include "core/base/Tr.h"

#include <QDir>
#include <QSettings>

namespace fairteams {

namespace {

constexpr auto lastClassKey = "classes/last";
constexpr auto recentClassesKey = "classes/recent";

void storeRecent(const Surroundings& surroundings, QStringList paths)
{
    for (QString& path : paths)
        path = storedPath(surroundings, path);
    surroundings.settings->setValue(recentClassesKey, paths);
}

} // namespace

QString lastClassPath(const Surroundings& surroundings)
{
    return pathFromStored(surroundings, surroundings.settings->value(lastClassKey).toString());
}

void noteOpenClass(const Surroundings& surroundings, const QString& path)
{
    constexpr int mostRecent = 8;
    if (path.isEmpty()) {
        surroundings.settings->remove(lastClassKey);
        return;
    }
    surroundings.settings->setValue(lastClassKey, storedPath(surroundings, path));
    if (isInLibrary(surroundings.dataFolder, path))
        return;
    QStringList paths = QStringList{path} + recentClassPaths(surroundings);
    paths.removeDuplicates();
    storeRecent(surroundings, paths.mid(0, mostRecent));
}

void forgetClass(const Surroundings& surroundings, const QString& path)
{
    if (QStringList paths = recentClassPaths(surroundings); paths.removeAll(path) > 0)
        storeRecent(surroundings, paths);
}

QStringList recentClassPaths(const Surroundings& surroundings)
{
    QStringList paths = surroundings.settings->value(recentClassesKey).toStringList();
    for (QString& path : paths)
        path = pathFromStored(surroundings, path);
    return paths;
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
