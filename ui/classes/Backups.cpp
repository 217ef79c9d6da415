#include "ui/classes/Backups.h"

#include "core/base/Tr.h"

#include <QFileInfo>
#include <QLocale>

namespace fairteams {

namespace {

QStringList classFilesIn(const QString& folder)
{
    QStringList files;
    for (const LibraryEntry& entry : listLibrary(folder))
        files += entry.path;
    return files;
}

/// `incomingIsOwn` tells which side is among the saved classes.
ConflictJudge askingUser(const Surroundings& surroundings, QWidget* window, bool incomingIsOwn)
{
    return [=](const Conflict& conflict) {
        const auto when = [&](bool incoming) {
            return QLocale().toString(incoming ? conflict.incomingSaved : conflict.presentSaved, QLocale::ShortFormat);
        };
        const QString question = Tr::tr("“%1” has changed both here (saved %2) and in the backup (saved %3). Which one "
                                        "do you want to go on with? The other is kept as a copy.")
                                     .arg(conflict.name, when(incomingIsOwn), when(!incomingIsOwn));
        const int button = surroundings.choose(
            window, question, {Tr::tr("The one here"), Tr::tr("The one in the backup"), Tr::tr("Decide later")});
        if (button == 2)
            return Winner::Neither;
        return (button == 0) == incomingIsOwn ? Winner::Incoming : Winner::Present;
    };
}

} // namespace

std::optional<Carried> backUpAll(const Surroundings& surroundings, QWidget* window)
{
    const QStringList files = classFilesIn(surroundings.dataFolder);
    if (files.isEmpty())
        return Carried{.problems = {{Tr::tr("No class is saved yet. Save one first.")}}};
    const QString folder = surroundings.folderToUse(window, Tr::tr("Folder for the backup, such as on a stick"));
    if (folder.isEmpty())
        return std::nullopt;
    return carryClasses(files, folder, askingUser(surroundings, window, true));
}

std::optional<Carried> bringInBackup(const Surroundings& surroundings, QWidget* window)
{
    const QString folder = surroundings.folderToUse(window, Tr::tr("Folder that holds the backup"));
    if (folder.isEmpty())
        return std::nullopt;
    const QStringList files = classFilesIn(folder);
    if (files.isEmpty())
        return Carried{.problems = {{Tr::tr("That folder holds no classes. Choose the one that you backed up to.")}}};
    if (const Result<Done> made = makeLibrary(surroundings.dataFolder); !made)
        return Carried{.problems = made.problems()};
    return carryClasses(files, surroundings.dataFolder, askingUser(surroundings, window, false));
}

} // namespace fairteams
