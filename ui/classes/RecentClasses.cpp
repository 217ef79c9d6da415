#include "ui/classes/RecentClasses.h"

#include "core/base/Tr.h"

#include <QCryptographicHash>
#include <QDir>
#include <QSettings>

namespace fairteams {

namespace {

constexpr auto lastClassKey = "classes/last";
constexpr auto recentClassesKey = "classes/recent";

QString openActivityKey(const Surroundings& surroundings, const QString& path)
{
    const QByteArray print =
        QCryptographicHash::hash(storedPath(surroundings, path).toUtf8(), QCryptographicHash::Sha1);
    return QStringLiteral("openActivity/") + QLatin1String(print.first(8).toHex());
}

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

ActivityId lastOpenActivity(const Surroundings& surroundings, const QString& path)
{
    return ActivityId{surroundings.settings->value(openActivityKey(surroundings, path)).toInt()};
}

void noteOpenActivity(const Surroundings& surroundings, const QString& path, ActivityId activity)
{
    surroundings.settings->setValue(openActivityKey(surroundings, path), static_cast<int>(activity));
}

void forgetClass(const Surroundings& surroundings, const QString& path)
{
    surroundings.settings->remove(openActivityKey(surroundings, path));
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
